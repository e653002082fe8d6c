#include "wumpus/witnesses.hpp"

namespace spelunk::wumpus {

void Witnesses::add(const Cave& cave, const Sketch& bounds) {
  lairs_ |= Cells::only(cave.wumpus);
  pits_ |= cave.pits;
  pitless_ |= ~cave.pits;
  misses_ |= Doors::of(Cells::all()) - cave.hits();

  for (const Cell from : cave.hazards()) {
    const bool is_wumpus = from == cave.wumpus;
    const Cells& shown = is_wumpus ? lairs_ : pits_;
    const Cells places = bounds.trails[is_wumpus ? fresh_blood : ooze].sources.may;
    for (const Cell to : places - cave.hazards()) {
      if (!shown.has(to)) move_hazard(cave, from, to, bounds);
    }
  }
}

void Witnesses::move_hazard(const Cave& cave, Cell from, Cell to, const Sketch& bounds) {
  Cave moved = cave;
  if (from == cave.wumpus) {
    moved.wumpus = to;
  } else {
    moved.pits = (cave.pits - Cells::only(from)) | Cells::only(to);
  }
  moved.layout.set(to, Kind::room);
  for (const Kind left_behind : kinds_of_cell) {
    moved.layout.set(from, left_behind);
    if (moved.leaves_clues_of(notes_)) return add(moved, bounds);
  }
}

}  // namespace spelunk::wumpus
