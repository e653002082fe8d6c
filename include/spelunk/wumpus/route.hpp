#pragma once

#include <optional>
#include <vector>

#include "spelunk/wumpus/notes.hpp"

namespace spelunk::wumpus {

/// A walk through seen cells that ends at a door into the unknown.
struct Route {
  Cell from = 0;
  std::vector<Heading> steps;  ///< They lead to `move.cell`, and do not include the move.
  Door move;
};

/// The shortest walk to any of `moves`, if the player can get to one.
std::optional<Route> shortest_route(const Notes& notes, const Doors& moves);

}  // namespace spelunk::wumpus
