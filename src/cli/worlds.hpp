#pragma once

#include <optional>
#include <string>
#include <vector>

#include "spelunk/tiles/maze.hpp"

namespace spelunk::cli {

/// The maze in a file or, with none, the assignment's.
tiles::Maze load_maze(const std::optional<std::string>& path);

/// `paths`, with each folder replaced by the worlds in it and below it, in order of name.
std::vector<std::string> world_files(const std::vector<std::string>& paths);

}  // namespace spelunk::cli
