#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "spelunk/tiles/maze.hpp"

namespace spelunk::tiles {

/// A route of the fewest moves from the start to a winning tile. Linear in the tiles.
std::optional<std::vector<Heading>> shortest_route(const Maze& maze);

/// The same from any tile to the nearest that is `wanted`, without winning on the way.
std::optional<std::vector<Heading>> shortest_route(const Maze& maze, Point from,
                                                   const std::function<bool(Point)>& wanted);

}  // namespace spelunk::tiles
