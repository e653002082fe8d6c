#pragma once

#include <deque>
#include <optional>

#include "spelunk/wumpus/advice.hpp"
#include "spelunk/wumpus/protocol.hpp"

namespace spelunk::wumpus {

/// The built-in player: it keeps notes, and does as they advise. Its methods throw InputError once
/// no cave fits what it has been told.
class Hunter {
 public:
  explicit Hunter(Level level, Rules rules = Rules::pure);

  /// To be called at the start and after each step.
  void observe(const Sight& sight);

  /// The next action toward a safe step or a sure shot, if there is one.
  std::optional<Action> next_certain();

  /// That, or else the next toward the best gamble.
  Action next();

  const Notes& notes() const { return notes_; }

 private:
  void adopt(const std::optional<Plan>& plan);
  Action pop();

  Level level_;
  Notes notes_;
  std::deque<Action> planned_;
  std::optional<Door> expected_entry_;
};

/// Whether safe steps and a sure shot are enough to win.
bool deduction_wins(const Deal& deal);

}  // namespace spelunk::wumpus
