#pragma once

#include "spelunk/grid/random.hpp"
#include "spelunk/tiles/maze.hpp"

namespace spelunk::tiles {

/// A maze that starts in the south-west, as the assignment's does, and is won on the tile
/// furthest from there. Throws InputError unless it has two tiles or more and is within `max_side`.
Maze generate_maze(int width, int height, Random& random);

/// Puts a lever on about one in six of the tiles that are neither the start nor a goal, and on at
/// least one if there is such a tile.
void scatter_levers(Maze& maze, Random& random);

}  // namespace spelunk::tiles
