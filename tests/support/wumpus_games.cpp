#include "support/wumpus_games.hpp"

namespace spelunk::test {

using namespace wumpus;

Notes nearly_explored(Random& random, int unseen_count) {
  const wumpus::Deal dealt = deal(random.pick(levels), random);
  const wumpus::Cave& cave = dealt.cave;
  const wumpus::Cell start = dealt.start;
  Cells unseen = cave.hazards();
  while (unseen.size() < unseen_count) {
    const Cell next = random.pick(Doors::of(unseen).list()).across().cell;
    if (next != start) unseen |= Cells::only(next);
  }
  Notes notes = cave.notes_on(~unseen);
  if (random.one_in(2)) notes.player = Doors::of(Cells::only(start));
  return notes;
}

void play_safe_steps(Level level, std::uint64_t seed, const Deduce& deduce) {
  Random random(seed);
  const wumpus::Deal dealt = deal(level, random);
  const wumpus::Cave& cave = dealt.cave;
  const wumpus::Cell start = dealt.start;
  Cells seen;
  for (Door entry{start};;) {
    seen |= Cells::only(entry.cell);
    Notes notes = cave.notes_on(seen);
    notes.player = notes.layout.at_hand(Doors::only(entry));
    const Certainty found = deduce(notes, cave);
    const Doors safe_entries = notes.moves().across() & found.safe;
    if (found.sure_shots.any() || !safe_entries.any()) return;
    entry = random.pick(safe_entries.list());
  }
}

}  // namespace spelunk::test
