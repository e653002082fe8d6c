#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "spelunk/wumpus/cave.hpp"

namespace spelunk::wumpus {

/// A number for each question that a player may bet on.
struct Chances {
  static constexpr std::size_t size = std::size_t{7} * cell_count;
  static constexpr std::size_t wumpus_at(Cell cell) { return cell; }
  static constexpr std::size_t pit_at(Cell cell) { return cell_count + cell; }
  static constexpr std::size_t both_at(Cell cell) { return std::size_t{6} * cell_count + cell; }
  static constexpr std::size_t hit_by(Door shot) {
    return (2 + index(shot.side)) * cell_count + shot.cell;
  }

  double wumpus(Cell cell) const { return values[wumpus_at(cell)]; }
  double pit(Cell cell) const { return values[pit_at(cell)]; }
  double shot(Door move) const { return values[hit_by(move)]; }

  Chances divided_by(double whole) const {
    Chances shares = *this;
    for (double& value : shares.values) value /= whole;
    return shares;
  }

  std::array<double, size> values{};
};

struct Odds {
  Chances chances;  ///< For the unseen cells, and the moves in reach.

  /// The chance that entering `cell` loses. On the cartridge it may hold both hazards.
  double risk(Cell cell) const {
    return chances.wumpus(cell) + chances.pit(cell) - chances.values[Chances::both_at(cell)];
  }

  bool exact = false;  ///< Else they are estimated from a sample.
  double error = 0;    ///< The widest half-width of the estimates' 95% intervals.

  /// How many caves fit, if the odds are exact and that is at most 2^53.
  std::optional<std::int64_t> caves;
};

}  // namespace spelunk::wumpus
