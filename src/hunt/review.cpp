#include "spelunk/hunt/review.hpp"

#include <cmath>

#include "grid/text.hpp"
#include "hunt/appraiser.hpp"

namespace spelunk::wumpus {
namespace {

std::string points(double chance) {
  const std::int64_t whole = std::llround(100 * std::abs(chance));
  return whole == 0 ? "under 1 point" : counted(whole, "point");
}

std::string tell_skill(const Review& review) {
  std::int64_t mistakes = 0;
  std::int64_t gambles = 0;
  for (const Appraisal& move : review.moves) {
    if (move.grade != Grade::safe) ++(is_mistake(move.grade) ? mistakes : gambles);
  }
  std::string text = "Skill: " + (mistakes == 0 ? "no mistakes" : counted(mistakes, "mistake"));
  if (review.given_up > 0) text += ", at a cost of " + points(review.given_up);
  return text + (gambles > 0 ? ", and " + counted(gambles, "gamble") + '.' : ".");
}

std::string tell_luck(const Review& review) {
  const bool exact = !review.moves.empty() && review.moves.front().exact;
  return "Luck: from a win chance of " + to_phrase(review.first_chance, exact, exact) +
         " at the start, the cave " + (review.luck < 0 ? "took " : "gave you ") +
         points(review.luck) + '.';
}

/// In a cave that needs no guess, all that safe steps gain was certain to come.
std::string tell_luck_of_risks(const Review& review) {
  const std::vector<Appraisal>& moves = review.moves;
  double luck = 0;
  for (std::size_t move = 0; move < moves.size(); ++move) {
    const double next = move + 1 < moves.size() ? moves[move + 1].win_chance : review.last_chance;
    if (moves[move].grade != Grade::safe) luck += next - moves[move].win_chance + moves[move].cost;
  }
  if (std::abs(luck) < 0.005) return "Luck: none, and this cave needed none.";
  return "Luck: this cave needed none, but your risks went " + points(luck) +
         (luck < 0 ? " worse" : " better") + " than their odds.";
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
  for (std::size_t move = 0; move < hunt.actions().size(); ++move) {
    found.moves.push_back(appraiser.appraise(hunt.moments()[move].position, hunt.actions()[move]));
    found.given_up += found.moves.back().cost;
  }
  if (hunt.over()) {
    found.last_chance = hunt.now().ending == Ending::won ? 1 : 0;
  } else {
    found.last_chance = appraiser.win_chance(hunt.now().position);
  }
  found.first_chance = found.moves.empty() ? found.last_chance : found.moves[0].win_chance;
  found.luck = found.last_chance - found.first_chance + found.given_up;
  const std::optional<GameId>& id = hunt.setup().id;
  const bool fair = id && (id->dealer == Dealer::fair || id->dealer == Dealer::puzzle);
  found.summary = tell_skill(found) + ' ' + (fair ? tell_luck_of_risks(found) : tell_luck(found));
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
