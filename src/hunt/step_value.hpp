#pragma once

#include "spelunk/hunt/position.hpp"
#include "spelunk/wumpus/certainty.hpp"

namespace spelunk::wumpus {

struct WinChance {
  double chance = 0;
  bool exact = true;
};

/// The chance of winning by stepping through `move` and playing as advised from there.
WinChance value_of_step(const Position& position, const Certainty& certainty, Door move);

}  // namespace spelunk::wumpus
