#pragma once

#include <vector>

#include "dawdler/allowance.hpp"
#include "dawdler/chooser.hpp"
#include "dawdler/survey.hpp"

namespace spelunk::dawdler {

/// Decides where to walk next under one hypothesis.
class Planner {
 public:
  /// Empty only if nothing that needs entering is in reach. `has_rivals` says whether another
  /// labelling of the falls may still have to be refuted.
  Walk plan(const Hypothesis& hypothesis, bool has_rivals);

 private:
  Walk plan_against_a_twin_trapdoor(const Hypothesis& hypothesis);
  Walk to_nearest(const Goal& goal, Survey::Falls falls);
  Walk to_trapdoor(const Hypothesis& hypothesis, int most_steps);

  Survey survey_;
  Chooser chooser_;
  Allowance allowance_;
  std::vector<std::size_t> options_;
};

}  // namespace spelunk::dawdler
