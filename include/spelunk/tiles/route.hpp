#pragma once

#include <optional>
#include <vector>

#include "spelunk/tiles/maze.hpp"

namespace spelunk::tiles {

/// A route of the fewest moves from the start to a winning tile. Linear in the tiles.
std::optional<std::vector<Heading>> shortest_route(const Maze& maze);

}  // namespace spelunk::tiles
