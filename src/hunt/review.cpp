#include "spelunk/hunt/review.hpp"

#include <algorithm>
#include <cmath>

#include "grid/text.hpp"
#include "hunt/appraiser.hpp"

namespace spelunk::wumpus {
namespace {

std::string points(double chance) {
  const std::int64_t whole = std::llround(100 * std::abs(chance));
  return whole == 0 ? "under 1 point" : counted(whole, "point");
}

std::string summarise(const Review& review) {
  const auto count = [&](Grade grade) {
    return std::count_if(review.moves.begin(), review.moves.end(),
                         [=](const Appraisal& move) { return move.grade == grade; });
  };
  const std::int64_t mistakes = count(Grade::needless_risk) + count(Grade::missed_sure_shot);
  const std::int64_t gambles = count(Grade::best_gamble) + count(Grade::gamble);
  const bool exact = !review.moves.empty() && review.moves.front().exact;

  std::string text = "Skill: ";
  text += mistakes == 0
              ? "no mistakes."
              : counted(mistakes, "mistake") + ", which cost " + points(review.given_up) + '.';
  if (gambles > 0) text += ' ' + counted(gambles, "gamble") + " besides.";
  return text + " Luck: from a win chance of " + to_phrase(review.first_chance, exact, exact) +
         " at the start, the cave " + (review.luck < 0 ? "took " : "gave you ") +
         points(review.luck) + '.';
}

}  // namespace

std::string_view name(Grade grade) {
  constexpr std::array<std::string_view, 5> names{"safe", "best gamble", "gamble", "needless risk",
                                                  "missed sure shot"};
  return names[static_cast<std::size_t>(grade)];
}

Review review(const Hunt& hunt) {
  Appraiser appraiser;
  Review found;
  found.first_chance = appraiser.win_chance(hunt.moments().front().position);
  for (std::size_t move = 0; move < hunt.actions().size(); ++move) {
    found.moves.push_back(appraiser.appraise(hunt.moments()[move].position, hunt.actions()[move]));
    found.given_up += found.moves.back().cost;
  }
  if (hunt.over()) {
    found.last_chance = hunt.now().ending == Ending::won ? 1 : 0;
  } else {
    found.last_chance = appraiser.win_chance(hunt.now().position);
  }
  found.luck = found.last_chance - found.first_chance + found.given_up;
  found.summary = summarise(found);
  return found;
}

std::string to_sentence(const Appraisal& appraisal) {
  std::string text(name(appraisal.grade));
  text[0] = upper_case(text)[0];
  text += ": win chance " + to_phrase(appraisal.win_chance, appraisal.exact, appraisal.exact);
  if (appraisal.cost > 0) text += ", of which it cost " + points(appraisal.cost);
  return text + '.';
}

}  // namespace spelunk::wumpus
