#pragma once

#include <algorithm>
#include <cstdint>

namespace spelunk::dawdler {

/// Lets a search that grows with the dungeon run at a constant cost a step: each step earns some
/// work, and a search may begin once the last one is paid for. Work is counted in cells looked at.
class Allowance {
 public:
  /// Earns a step's work, and returns whether a search may begin.
  bool earn() {
    balance_ = std::min<std::int64_t>(balance_, 0) + work_a_step;
    return balance_ > 0;
  }

  void spend(std::int64_t work) { balance_ -= work; }

 private:
  static constexpr int work_a_step = 400;

  std::int64_t balance_ = 0;
};

}  // namespace spelunk::dawdler
