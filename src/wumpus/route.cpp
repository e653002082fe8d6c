#include "spelunk/wumpus/route.hpp"

#include <algorithm>

namespace spelunk::wumpus {

std::optional<Route> shortest_route(const Notes& notes, const Doors& moves) {
  const Layout& layout = notes.layout;
  // Ring n holds the doors that are at hand after n steps and no fewer.
  std::vector<Doors> rings{notes.footing()};
  for (Doors reached = rings.back(); !(rings.back() & moves).any(); reached |= rings.back()) {
    rings.push_back(layout.at_hand(rings.back().across()) - reached);
    if (!rings.back().any()) return std::nullopt;
  }

  Route route;
  route.move = (rings.back() & moves).list().front();
  Door door = route.move;
  for (rings.pop_back(); !rings.empty(); rings.pop_back()) {
    door = (layout.at_hand(Doors::only(door)).across() & rings.back()).list().front();
    route.steps.push_back(door.side);
  }
  std::reverse(route.steps.begin(), route.steps.end());
  route.from = door.cell;
  return route;
}

}  // namespace spelunk::wumpus
