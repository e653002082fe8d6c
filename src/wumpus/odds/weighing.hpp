#pragma once

#include <vector>

#include "spelunk/wumpus/certainty.hpp"
#include "spelunk/wumpus/odds.hpp"
#include "wumpus/odds/weighted_cave.hpp"

namespace spelunk::wumpus {

struct Weighing {
  Odds odds;
  std::vector<WeightedCave> caves;  ///< Empty if sampling found none, and then there are no odds.
  bool has_all_caves = false;       ///< Else they are a sample, of weight 1 each.
};

/// Counts the caves where that is affordable, and else samples them. `sample_size` caves are
/// returned if there are too many to list.
Weighing weigh(const Notes& notes, const Certainty& certainty, Level level, int effort, std::size_t sample_size);

}  // namespace spelunk::wumpus
