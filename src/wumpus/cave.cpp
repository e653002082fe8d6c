#include "spelunk/wumpus/cave.hpp"

#include <array>

namespace spelunk::wumpus {
namespace {

/// Each cell's chance of being a room, in 24ths, which also split evenly between the two hallways.
constexpr int shares = 24;
constexpr std::array room_shares{18, 12, 8};

Cell draw_unused(Cells& used, Random& random) {
  Cell cell = random.below(cell_count);
  while (used.has(cell)) cell = random.below(cell_count);
  used |= Cells::only(cell);
  return cell;
}

Layout draw_layout(Level level, Cells rooms, Random& random) {
  Layout layout{rooms, {}, {}};
  for (const Cell cell : ~rooms) {
    const int share = random.below(shares);
    if (share < room_shares.at(static_cast<std::size_t>(level))) {
      layout.rooms |= Cells::only(cell);
    } else {
      (share % 2 == 0 ? layout.slashes : layout.backslashes) |= Cells::only(cell);
    }
  }
  return layout;
}

}  // namespace

Notes Cave::notes_on(Cells seen) const {
  Notes notes;
  notes.layout = {layout.rooms & seen, layout.slashes & seen, layout.backslashes & seen};
  notes.blood = blood() & seen;
  notes.slime = slime() & seen;
  return notes;
}

Deal deal(Level level, Random& random) {
  while (true) {
    Cells used;
    draw_unused(used, random);
    draw_unused(used, random);
    const Cells pits = used;
    const Cell wumpus = draw_unused(used, random);
    const Cell start = draw_unused(used, random);
    const Cave cave{draw_layout(level, used, random), wumpus, pits};
    if (!(cave.blood() | cave.slime()).has(start)) return {cave, start};
  }
}

}  // namespace spelunk::wumpus
