#pragma once

#include <vector>

#include "dawdler/hypothesis.hpp"

namespace spelunk::dawdler {

/// One hypothesis for each way to label the falls that nothing has ruled out, so the true one is
/// always among them. A labelling forks only at a fall that finds a trapdoor or joins two charts,
/// which keeps them few. Its methods throw InputError when none is left.
class Belief {
 public:
  explicit Belief(const Observation& start);

  void observe(Heading heading, const Observation& observation);

  /// To be called when nothing unentered can be reached under `open()[which]`. A legal dungeon
  /// can be walked all over, so that hypothesis has seen the whole of one or is false.
  void close(std::size_t which);

  /// The hypotheses that may have more to explore.
  const std::vector<Hypothesis>& open() const { return open_; }

  /// The hypotheses that are a whole legal dungeon each.
  const std::vector<Hypothesis>& whole() const { return whole_; }

 private:
  void check_some_left() const;

  std::vector<Hypothesis> open_;
  std::vector<Hypothesis> whole_;
};

}  // namespace spelunk::dawdler
