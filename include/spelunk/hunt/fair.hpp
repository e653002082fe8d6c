#pragma once

#include <vector>

#include "spelunk/hunt/game_id.hpp"
#include "spelunk/wumpus/explanation.hpp"
#include "spelunk/wumpus/protocol.hpp"

namespace spelunk::wumpus {

/// The first of `random`'s deals that the built-in player wins by safe steps and a sure shot. That
/// is one to three games' work on average.
Deal deal_fair(Level level, Random& random);

/// The same for the cartridge: the first such deal from this ID's seed on, bats and all, without
/// the help of knowing its deals.
GameId next_fair_cartridge(GameId id);

enum class Difficulty : std::uint8_t { gentle, tricky, fiendish };

std::string_view name(Difficulty difficulty);

/// A position with no safe step, the lair unknown, and yet a sure shot.
struct Puzzle {
  Deal deal;
  std::vector<Action> opening;  ///< Safe steps from the start of the deal to the position.
  Notes notes;
  Doors sure_shots;
  Proof proof;          ///< The shortest that was found for any of them.
  int proof_lines = 0;  ///< Besides its claim.

  Difficulty difficulty() const;
};

/// The first of `random`'s deals that leads to one. It takes tens of milliseconds as a rule.
Puzzle find_puzzle(Level level, Random& random);

}  // namespace spelunk::wumpus
