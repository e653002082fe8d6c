#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace spelunk::wumpus {

enum class Rules : std::uint8_t {
  pure,       ///< No bats, and the Wumpus is never in a pit.
  cartridge,  ///< Those of the TI-99/4A program of 1980.
};

inline constexpr std::array rule_sets{Rules::pure, Rules::cartridge};

constexpr std::string_view name(Rules rules) { return rules == Rules::pure ? "pure" : "cartridge"; }

/// The rules that `text` names, in either case.
std::optional<Rules> parse_rules(std::string_view text);

}  // namespace spelunk::wumpus
