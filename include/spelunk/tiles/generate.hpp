#pragma once

#include "spelunk/grid/random.hpp"
#include "spelunk/tiles/maze.hpp"

namespace spelunk::tiles {

/// A maze that starts in the south-west, as the assignment's does, and is won on the tile
/// furthest from there. Throws InputError unless it has two tiles or more and is within `max_side`.
Maze generate_maze(int width, int height, Random& random);

}  // namespace spelunk::tiles
