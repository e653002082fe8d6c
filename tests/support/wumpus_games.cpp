#include "support/wumpus_games.hpp"

namespace spelunk::test {

using namespace wumpus;

void play_safe_steps(Level level, std::uint64_t seed, const Deduce& deduce) {
  Random random(seed);
  const auto [cave, start] = deal(level, random);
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
