#pragma once

#include <memory>
#include <optional>

#include "spelunk/dawdler/dungeon.hpp"
#include "spelunk/dawdler/observation.hpp"

namespace spelunk::dawdler {

/// The built-in player. Call `next` and `observe` in turn until there is no next step.
/// Each throws InputError once no legal dungeon fits what was observed.
class Explorer {
 public:
  explicit Explorer(const Observation& start);
  Explorer(Explorer&& other) noexcept;
  Explorer& operator=(Explorer&& other) noexcept;
  ~Explorer();

  /// Nothing once just one legal map fits.
  std::optional<Heading> next();

  /// What came of the step that `next` gave.
  void observe(const Observation& observation);

  /// The dungeon, once there is no next step.
  Dungeon map() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace spelunk::dawdler
