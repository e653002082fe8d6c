#pragma once

#include <cstdint>
#include <optional>

#include "spelunk/wumpus/protocol.hpp"

namespace spelunk::wumpus {

/// Runs one game under the pure rules.
class Referee {
 public:
  explicit Referee(const Deal& deal) : cave_(deal.cave), at_hand_(Doors::of(Cells::only(deal.start))) {}

  /// What is seen where the player stands.
  Sight look() const;

  /// False, and nothing happens, if it is a step into a hallway's wall. A shot at one misses.
  [[nodiscard]] bool take(Action action);

  std::optional<Ending> ending() const { return ending_; }
  std::int64_t steps() const { return steps_; }

 private:
  Cave cave_;
  Doors at_hand_;
  std::optional<Ending> ending_;
  std::int64_t steps_ = 0;
};

}  // namespace spelunk::wumpus
