#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "spelunk/dawdler/expedition.hpp"

namespace spelunk::dawdler {

/// A program's map beside the right one.
struct MapCheck {
  std::vector<std::string> right;  ///< Under the labelling that is nearer to the given map.
  std::vector<std::string> given;  ///< In printable ASCII. The rows may differ in length.
  std::vector<Point> differences;  ///< In reading order, with the squares that only one map has.
};

/// A record played out, so that its frames can be seen in any order: the start, each step and,
/// if the game has an outcome, its ending. Time and memory are linear in the record.
struct Playback {
  /// Throws InputError if the record is damaged.
  explicit Playback(const Record& record);

  int frames() const { return game.steps() + (ending.empty() ? 1 : 2); }
  int step_of(int frame) const { return std::min(frame, game.steps()); }
  bool is_ending(int frame) const { return frame > game.steps(); }
  std::string caption(int frame) const;

  Expedition game;
  std::string ending;
  bool failed = false;
  std::optional<Heading> blocked;  ///< A last move, into a wall.
  std::optional<MapCheck> maps;
};

}  // namespace spelunk::dawdler
