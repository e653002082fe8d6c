#pragma once

#include "spelunk/wumpus/cave.hpp"

namespace spelunk::wumpus {

/// All that a player with a perfect memory knows. Hints and reviews see nothing else.
struct Position {
  Notes notes;  ///< With the hallways that Express ran through, though it does not draw them.
  Level level = default_level;
  bool express = false;

  /// The door by which an action toward `heading` leaves the player's cell.
  Door door_toward(Heading heading) const { return {notes.player.cells().first(), heading}; }

  bool operator==(const Position&) const = default;
};

}  // namespace spelunk::wumpus
