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
  Cells bats{};  ///< Bats' rooms that the steps enter. Each may carry the player off.
};

/// The shortest walk to any of `moves`, if the player can get to one. Under the cartridge's rules
/// it is the shortest of those that meet the fewest bats.
std::optional<Route> shortest_route(const Notes& notes, const Doors& moves);

}  // namespace spelunk::wumpus
