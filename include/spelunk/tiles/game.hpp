#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "spelunk/tiles/maze.hpp"

namespace spelunk::tiles {

/// The assignment as a dialogue: show `message()` and, until `over()`, show `prompt()` and pass
/// the player's line to `enter`.
class Game {
 public:
  explicit Game(Maze maze) : maze_(std::move(maze)), at_(maze_.start) {}

  bool over() const { return maze_.tiles[at_].wins; }

  /// Whole lines.
  std::string message() const;

  static std::string_view prompt() { return "Direction: "; }

  /// `line` is without its line end.
  void enter(std::string_view line);

 private:
  Maze maze_;
  Point at_;
  bool refused_ = false;
};

}  // namespace spelunk::tiles
