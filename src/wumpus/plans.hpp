#pragma once

#include <optional>
#include <utility>

#include "spelunk/wumpus/advice.hpp"

namespace spelunk::wumpus {

/// The way to the nearest of `moves`, to fire or step through it.
inline std::optional<Plan> plan_for(const Notes& notes, bool shoot, const Doors& moves) {
  std::optional<Route> route = shortest_route(notes, moves);
  if (!route) return std::nullopt;
  return Plan{shoot, std::move(*route)};
}

inline bool meets_no_bat(const std::optional<Plan>& plan) {
  return plan && plan->route.bats.empty();
}

}  // namespace spelunk::wumpus
