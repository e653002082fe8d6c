#include "wumpus/slow_twin.hpp"

#include <array>

namespace spelunk::wumpus::slow {
namespace {

Heading other_end(const Layout& layout, Door door) {
  using enum Heading;
  constexpr std::array slash{west, south, east, north};
  constexpr std::array backslash{east, north, west, south};
  return (layout.slashes.has(door.cell) ? slash : backslash)[index(door.side)];
}

Cell room_beyond(const Layout& layout, Door door) {
  Door entry = step(door);
  while (!layout.rooms.has(entry.cell)) entry = step({entry.cell, other_end(layout, entry)});
  return entry.cell;
}

Cells within_one(const Layout& layout, Cells sources) {
  Cells reached = sources;
  for (const Cell source : sources) {
    for (const Heading side : headings) reached |= Cells::only(room_beyond(layout, {source, side}));
  }
  return reached;
}

class Listing {
 public:
  explicit Listing(const Notes& notes) : notes_(notes) {
    found_.sure_shots = moves(notes);
    found_.sure_pits = notes.unseen();
    list_layouts(notes.layout);
    found_.safe = notes.unseen() - found_.maybe_wumpus - found_.maybe_pit;
  }

  const Certainty& found() const { return found_; }

 private:
  void list_layouts(Layout layout) {
    const Cells undecided = ~layout.cells();
    if (undecided.empty()) return list_hazards(layout);
    for (const Kind kind : kinds_of_cell) {
      layout.set(undecided.first(), kind);
      list_layouts(layout);
    }
  }

  void list_hazards(const Layout& layout) {
    const Cells places = layout.rooms & notes_.unseen();
    for (const Cell wumpus : places) {
      const Cells blood = within_one(layout, within_one(layout, Cells::only(wumpus)));
      if ((blood & notes_.seen()) != notes_.blood) continue;
      for (const Cell one : places) {
        for (const Cell other : places) {
          const Cells pits = Cells::only(one) | Cells::only(other);
          if (one >= other || pits.has(wumpus)) continue;
          if ((within_one(layout, pits) & notes_.seen()) == notes_.slime)
            take(layout, wumpus, pits);
        }
      }
    }
  }

  void take(const Layout& layout, Cell wumpus, Cells pits) {
    found_.maybe_wumpus |= Cells::only(wumpus);
    found_.maybe_pit |= pits;
    found_.sure_pits &= pits;
    for (const Door shot : found_.sure_shots.list()) {
      if (!hits(layout, shot, wumpus)) found_.sure_shots -= Doors::only(shot);
    }
  }

  /// An arrow in a ring of hallways never lands.
  static bool hits(const Layout& layout, Door shot, Cell wumpus) {
    Door entry = step(shot);
    for (int flown = 0; flown < 2 * cell_count && !layout.rooms.has(entry.cell); ++flown) {
      entry = step({entry.cell, other_end(layout, entry)});
    }
    return entry.cell == wumpus;
  }

  Notes notes_;
  Certainty found_;
};

}  // namespace

Door step(Door door) {
  constexpr std::array east_by{0, 1, 0, columns - 1};
  constexpr std::array south_by{rows - 1, 0, 1, 0};
  const int column = (door.cell % columns + east_by[index(door.side)]) % columns;
  const int row = (door.cell / columns + south_by[index(door.side)]) % rows;
  return {row * columns + column, opposite(door.side)};
}

std::vector<Door> doors_after(const Layout& layout, Door entry) {
  if (layout.rooms.has(entry.cell)) return Doors::of(Cells::only(entry.cell)).list();
  return {entry, {entry.cell, other_end(layout, entry)}};
}

Doors moves(const Notes& notes) {
  Doors tried;
  Doors found;
  for (std::vector<Door> pending = notes.footing().list(); !pending.empty();) {
    const Door door = pending.back();
    pending.pop_back();
    if (tried.has(door)) continue;
    tried |= Doors::only(door);
    if (notes.unseen().has(step(door).cell)) {
      found |= Doors::only(door);
    } else {
      for (const Door next : doors_after(notes.layout, step(door))) pending.push_back(next);
    }
  }
  return found;
}

std::optional<Certainty> deduce(const Notes& notes) {
  const Certainty found = Listing(notes).found();
  if (found.maybe_wumpus.empty()) return std::nullopt;
  return found;
}

}  // namespace spelunk::wumpus::slow
