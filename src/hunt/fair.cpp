#include "spelunk/hunt/fair.hpp"

#include "spelunk/hunt/hunt.hpp"
#include "spelunk/wumpus/certainty.hpp"
#include "spelunk/wumpus/hunter.hpp"

namespace spelunk::wumpus {
namespace {

/// A deal that takes more search than this is passed over, so that nobody waits for it.
constexpr std::int64_t glance = 3000;

Notes standing_at_start(const Deal& deal, Cells seen) {
  Notes notes = deal.cave.notes_on(seen);
  notes.player = Doors::of(Cells::only(deal.start));
  return notes;
}

/// The cells that can be walked to from the start through `open` ones.
Cells reach(const Deal& deal, Cells open) {
  return deal.cave.layout.within(open).walk(Doors::of(Cells::only(deal.start))).cells();
}

bool is_puzzle(const Notes& notes, const Certainty& certainty) {
  return certainty.complete && certainty.maybe_wumpus.size() > 1 && certainty.sure_shots.any() &&
         (notes.moves().across().cells() & certainty.safe).empty();
}

/// Whether taking every safe step ends in a puzzle. Most deals do not, so this takes many steps at
/// once, and searches only where the clues alone do not show that a step is safe.
bool leads_to_puzzle(const Deal& deal) {
  const Cave& cave = deal.cave;
  const Cells clean = cave.layout.rooms - cave.blood() - cave.slime();
  for (Cells seen = Cells::only(deal.start);;) {
    const Doors corridors = cave.layout.follow(Doors::of(seen & clean));
    const Cells plain = reach(deal, seen | corridors.across().cells());
    if (plain != seen) {
      seen = plain;
      continue;
    }
    const Notes notes = standing_at_start(deal, seen);
    const Certainty certainty = deduce(notes, glance);
    if (certainty.maybe_wumpus.size() == 1) return false;
    const Cells next = reach(deal, seen | certainty.safe);
    if (next == seen) return is_puzzle(notes, certainty);
    seen = next;
  }
}

std::optional<Puzzle> puzzle_in(const Deal& deal, Level level) {
  Hunt hunt(Setup{deal, level});
  hunt.walk_safe_steps();
  const Notes& notes = hunt.now().position.notes;
  const Certainty certainty = deduce(notes, glance);
  if (!is_puzzle(notes, certainty)) return std::nullopt;

  std::optional<Puzzle> puzzle;
  for (const Door shot : certainty.sure_shots.list()) {
    const std::optional<Proof> proof = explain_shot(notes, shot).proof;
    if (!proof) continue;
    const int lines = static_cast<int>(to_lines(notes, *proof).size()) - 1;
    if (!puzzle || lines < puzzle->proof_lines)
      puzzle = Puzzle{deal, hunt.actions(), notes, certainty.sure_shots, *proof, lines};
  }
  return puzzle;
}

}  // namespace

Deal deal_fair(Level level, Random& random) {
  for (;;) {
    Deal dealt = deal(level, random);
    if (deduction_wins(dealt)) return dealt;
  }
}

std::string_view name(Difficulty difficulty) {
  constexpr std::array<std::string_view, 3> names{"gentle", "tricky", "fiendish"};
  return names[static_cast<std::size_t>(difficulty)];
}

Difficulty Puzzle::difficulty() const {
  if (proof_lines <= 3) return Difficulty::gentle;
  return proof_lines <= 9 ? Difficulty::tricky : Difficulty::fiendish;
}

Puzzle find_puzzle(Level level, Random& random) {
  for (;;) {
    const Deal dealt = deal(level, random);
    if (!leads_to_puzzle(dealt)) continue;
    if (std::optional<Puzzle> puzzle = puzzle_in(dealt, level)) return std::move(*puzzle);
  }
}

}  // namespace spelunk::wumpus
