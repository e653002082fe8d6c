#pragma once

#include <cstddef>
#include <cstdint>
#include <random>

namespace spelunk {

/// Seeded randomness that is the same on every platform. The standard fixes the engine's output
/// but not that of its distributions, so those are not used.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  /// From 0 to `count` - 1. The bias is below 2^-32.
  int below(int count) { return static_cast<int>(engine_() % static_cast<std::uint64_t>(count)); }

  /// From `low` to `high`, both included.
  int between(int low, int high) { return low + below(high - low + 1); }

  std::uint64_t bits() { return engine_(); }

  /// At least 0, and below 1.
  double fraction() { return static_cast<double>(engine_() >> 11U) * 0x1p-53; }

  bool one_in(int count) { return below(count) == 0; }

  /// `items` must not be empty.
  template <typename Items>
  auto pick(const Items& items) {
    return items[static_cast<std::size_t>(below(static_cast<int>(items.size())))];
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace spelunk
