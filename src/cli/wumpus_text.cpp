#include "cli/wumpus_text.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "cli/board.hpp"
#include "grid/text.hpp"

namespace spelunk::cli {
namespace {

using namespace wumpus;

constexpr std::size_t screen_width = 80;
constexpr std::size_t folded_proof_lines = 24;

/// `pieces` in as few lines as they fit, those after the first indented as far as `title`.
template <typename Pieces>
std::string wrapped(const std::string& title, const Pieces& pieces, std::string_view gap) {
  std::string text;
  std::string line = title;
  for (const std::string_view piece : pieces) {
    if (line.size() + gap.size() + piece.size() > screen_width) {
      text += std::exchange(line, std::string(title.size(), ' ')) + '\n';
    }
    line.append(line.size() > title.size() ? gap : "").append(piece);
  }
  return text + line + '\n';
}

std::string paragraph(const std::string& text) { return '\n' + wrapped("", words_of(text), " "); }

/// With odds, the likeliest come first. Those in `sure` are proven.
template <typename Items, typename Set, typename Item>
std::string list_line(std::string_view title, const Items& items, const Set& sure,
                      const Chances* chances, double (Chances::*chance_of)(Item) const) {
  std::vector<Item> sorted;
  sorted.reserve(items.size());
  for (const Item item : items) sorted.push_back(item);
  if (chances != nullptr) {
    std::stable_sort(sorted.begin(), sorted.end(), [&](Item one, Item other) {
      return (chances->*chance_of)(one) > (chances->*chance_of)(other) + 1e-9;
    });
  }
  std::vector<std::string> entries;
  for (const Item item : sorted) {
    entries.push_back(name(item));
    if (chances != nullptr)
      entries.back() += ' ' + to_percent((chances->*chance_of)(item), sure.has(item));
  }
  if (entries.empty()) entries.emplace_back("none");
  return wrapped(fmt::format("{:<13}", title), entries, chances != nullptr ? "  " : " ");
}

std::string basis_of(const Odds& odds) {
  if (odds.caves) return "exact, over " + counted(*odds.caves, "cave");
  if (odds.exact) return "exact";
  return fmt::format("sampled, each to within {:.1f} points at 95%", 100 * odds.error);
}

std::string findings(const Notes& notes, const Advice& advice) {
  const Certainty& found = advice.certainty;
  const Chances* const chances = advice.forecast ? &advice.forecast->odds.chances : nullptr;
  const Cells lair = found.maybe_wumpus.size() == 1 ? found.maybe_wumpus : Cells{};
  std::string text = list_line("Safe:", found.safe, Cells{}, nullptr, &Chances::pit);
  text += list_line("Sure shots:", found.sure_shots.list(), Doors{}, nullptr, &Chances::shot);
  text += list_line("Wumpus:", found.maybe_wumpus, lair, chances, &Chances::wumpus);
  text += list_line("Pits:", found.maybe_pit, found.sure_pits, chances, &Chances::pit);
  if (chances == nullptr) return text;

  std::vector<Door> others = (notes.moves() - found.sure_shots).list();
  std::erase_if(others, [&](Door shot) { return chances->shot(shot) == 0; });
  if (!others.empty()) text += list_line("Other shots:", others, Doors{}, chances, &Chances::shot);
  return text + fmt::format("{:<13}{}\n", "Odds:", basis_of(advice.forecast->odds));
}

std::string outlook(const Advice& advice) {
  if (!advice.forecast || advice.verdict == Verdict::shoot || advice.verdict == Verdict::lost)
    return "";
  const double chance = advice.forecast->win_chance;
  if (advice.forecast->optimal && chance == 0) return " Even so, this game cannot be won.";
  return advice.forecast->optimal
             ? " This is optimal: the chance of winning is " + to_percent(chance, chance == 1) + '.'
             : " Looking ahead on a sample of caves puts the chance of winning near " +
                   to_percent(std::clamp(chance, 0.01, 0.99)) + '.';
}

std::string reasons(const Notes& notes, const Why& why, bool whole, bool colour) {
  const Explanation& explanation = why.explanation;
  const std::string claim =
      why.is_shot ? "the shot " + why.subject + " is sure" : why.subject + " is safe";
  if (explanation.proof) {
    const std::vector<std::string> lines =
        to_lines(notes, *explanation.proof, whole ? whole_proof : folded_proof_lines);
    const bool folded = lines != to_lines(notes, *explanation.proof);
    return fmt::format("\n{}\n{}", fmt::join(lines, "\n"),
                       folded ? "Add --whole-proof to see every case.\n" : "");
  }
  if (explanation.counterexample) {
    return paragraph(
               why.is_shot
                   ? "The shot " + why.subject +
                         " is not sure. It misses in this cave, which fits your notes:"
                   : why.subject +
                         " is not safe. It holds a hazard in this cave, which fits your notes:") +
           '\n' + draw_cave(notes, *explanation.counterexample, colour);
  }
  return paragraph(
      explanation.finding == Finding::too_long
          ? "A complete search shows that " + claim +
                ", but no proof short enough to follow was found. A higher --effort may find one."
          : "The work limit came before the answer to whether " + claim + '.');
}

}  // namespace

std::string to_text(const WumpusReport& report, bool whole_proof, bool colour) {
  const auto& [level, notes, advice, why] = report;
  std::string text = fmt::format("Hunt the Wumpus: pure rules, level {}\n\n{}\n{}", name(level),
                                 draw_findings(notes, advice, colour), findings(notes, advice));
  text += paragraph(to_sentence(notes, advice) + outlook(advice));
  if (why) text += reasons(notes, *why, whole_proof, colour);
  if (!advice.certainty.complete) {
    text += paragraph(
        "The work limit cut the search short. What is called safe or sure is proven, but more may "
        "be: --effort 10 searches ten times as long.");
  }
  if (notes.bats.any()) {
    text += paragraph(
        "These notes show a bat, and the pure rules have none. On the cartridge the Wumpus may "
        "also be in a pit, which this advice rules out.");
  }
  return text;
}

}  // namespace spelunk::cli
