#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string_view>

#include "spelunk/wumpus/notes.hpp"

namespace spelunk::bench {

/// Small, usual and tenfold. A job with only one size has zeros after it.
using Sizes = std::array<int, 3>;

struct Measured {
  double ours = 0;   ///< In milliseconds.
  double other = 0;  ///< The peer's or the bare limit's on the same input, if there is one.
};

/// Prints a row of medians over several fresh seeds. `unit` says what the sizes count.
void print_row(std::string_view job, std::string_view unit, const Sizes& sizes,
               std::string_view other,
               const std::function<Measured(int size, std::uint64_t seed)>& measure);

/// A cave has one size, so what grows is the part that is unseen.
inline constexpr Sizes unseen_cells{10, 25, 40};
/// A position from a game on the hard level, with about that many.
wumpus::Notes position_with(int unseen, std::uint64_t seed);

void time_commands();
void time_library();

}  // namespace spelunk::bench
