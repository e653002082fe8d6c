#pragma once

#include <array>
#include <optional>

#include "spelunk/wumpus/cave.hpp"

namespace spelunk::wumpus {

/// A number for each question that a player may bet on.
struct Chances {
  static constexpr std::size_t size = std::size_t{6} * cell_count;
  static constexpr std::size_t wumpus_at(Cell cell) { return cell; }
  static constexpr std::size_t pit_at(Cell cell) { return cell_count + cell; }
  static constexpr std::size_t hit_by(Door shot) { return (2 + index(shot.side)) * cell_count + shot.cell; }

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

  /// If exact, the number of caves that fit. Else the odds are estimated from a sample.
  std::optional<double> caves;
  double error = 0;  ///< The widest half-width of the estimates' 95% intervals.

  bool exact() const { return caves.has_value(); }
};

}  // namespace spelunk::wumpus
