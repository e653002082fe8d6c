#pragma once

#include <array>
#include <vector>

#include "dawdler/hypothesis.hpp"

namespace spelunk::dawdler {

/// Steps to take, the first one last.
using Walk = std::vector<Heading>;

class Planner {
 public:
  /// A shortest walk into an unentered square, known trapdoors being short cuts. Empty if there is
  /// none. Costs as much as the squares that are nearer.
  Walk to_nearest_unentered(const Hypothesis& hypothesis);

 private:
  struct Visit {
    Place place;
    std::size_t parent = 0;
    Heading heading = Heading::north;
  };

  std::vector<Visit> visits_;
  std::array<Grid<char>, Hypothesis::max_charts> visited_;
};

/// A shortest walk on whose last step two whole hypotheses predict different things.
Walk to_tell_apart(const Hypothesis& one, const Hypothesis& other);

}  // namespace spelunk::dawdler
