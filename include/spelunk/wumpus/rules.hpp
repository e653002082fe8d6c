#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace spelunk::wumpus {

enum class Rules : std::uint8_t {
  pure,       ///< No bats, and the Wumpus is never in a pit.
  cartridge,  ///< Those of the TI-99/4A program of 1980.
};

inline constexpr std::array rule_sets{Rules::pure, Rules::cartridge};

constexpr std::string_view name(Rules rules) { return rules == Rules::pure ? "pure" : "cartridge"; }

}  // namespace spelunk::wumpus
