#include "spelunk/wumpus/referee.hpp"

namespace spelunk::wumpus {

Sight Referee::look() const {
  const Cell cell = at_hand_.cells().first();
  Sight sight{cell, {}, cave_.blood().has(cell), cave_.slime().has(cell)};
  for (const Door door : at_hand_.list()) sight.exits.add(door.side);
  return sight;
}

bool Referee::take(Action action) {
  const Door door{at_hand_.cells().first(), action.heading};
  if (action.shoot) {
    ending_ = (cave_.hits() & at_hand_).has(door) ? Ending::won : Ending::missed;
    return true;
  }
  if (!at_hand_.has(door)) return false;
  ++steps_;
  const Door entry = door.across();
  at_hand_ = cave_.layout.at_hand(Doors::only(entry));
  if (entry.cell == cave_.wumpus) ending_ = Ending::eaten;
  if (cave_.pits.has(entry.cell)) ending_ = Ending::fell;
  return true;
}

}  // namespace spelunk::wumpus
