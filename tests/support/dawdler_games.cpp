#include "support/dawdler_games.hpp"

#include <algorithm>
#include <set>

#include "spelunk/dawdler/explorer.hpp"
#include "spelunk/dawdler/generate.hpp"
#include "spelunk/dawdler/map.hpp"
#include "spelunk/dawdler/referee.hpp"

namespace spelunk::test {
namespace {

using namespace dawdler;
using Polyomino = std::vector<Point>;

std::set<Polyomino> polyominoes(int cells) {
  if (cells == 1) return {Polyomino{Point{}}};
  std::set<Polyomino> all;
  for (const Polyomino& smaller : polyominoes(cells - 1)) {
    for (const Point cell : smaller) {
      for (const Heading heading : headings) {
        const Point added = neighbour(cell, heading);
        if (std::count(smaller.begin(), smaller.end(), added) > 0) continue;
        Polyomino grown = smaller;
        grown.push_back(added);
        std::sort(grown.begin(), grown.end());
        const Point corner = grown.front();
        for (Point& point : grown) point = point - corner;
        all.insert(grown);
      }
    }
  }
  return all;
}

void add_trapdoors(Dungeon& dungeon, const Polyomino& shape,
                   const std::function<void(const Dungeon&)>& visit) {
  visit(dungeon);
  if (dungeon.trapdoors.size() == max_trapdoors) return;
  Polyomino free = shape;
  std::erase(free, dungeon.start);
  for (const auto& [door, endpoint] : dungeon.trapdoors) {
    std::erase(free, door);
    std::erase(free, endpoint);
  }
  for (const Point door : free) {
    // Swapping the labels gives the same dungeon.
    if (!dungeon.trapdoors.empty() && door < dungeon.trapdoors[0].door) continue;
    for (const Point endpoint : free) {
      if (endpoint == door) continue;
      dungeon.trapdoors.push_back({door, endpoint});
      add_trapdoors(dungeon, shape, visit);
      dungeon.trapdoors.pop_back();
    }
  }
}

}  // namespace

Exploration explore(const Dungeon& dungeon) {
  Referee referee(dungeon);
  Explorer explorer(referee.look());
  const std::int64_t step_limit = contest_steps + std::int64_t{20} * dungeon.ground.box().area();
  while (const std::optional<Heading> step = explorer.next()) {
    const std::optional<Observation> observation = referee.step(*step);
    if (!observation) return {referee.steps(), "walked into a wall"};
    if (referee.steps() > step_limit) return {referee.steps(), "never finished"};
    explorer.observe(*observation);
  }
  return {referee.steps(), referee.fault_in_map(map_rows(explorer.map()))};
}

void for_each_dungeon(int cells, const std::function<void(const Dungeon&)>& visit) {
  for (const Polyomino& shape : polyominoes(cells)) {
    Box box;
    for (const Point point : shape) box = box.including(point);
    Dungeon dungeon{Grid<Ground>(box), {}, {}};
    for (const Point point : shape) dungeon.ground[point] = Ground::open;
    for (const Point start : shape) {
      dungeon.start = start;
      add_trapdoors(dungeon, shape, visit);
    }
  }
}

Dungeon varied_dungeon(std::uint64_t seed) {
  Random random(seed);
  const int traps = std::min(random.below(8), max_trapdoors);
  const int most_cells = random.pick(std::array{15, 60, contest_cells});
  return generate_dungeon({"", random.between(5, most_cells), traps}, random);
}

}  // namespace spelunk::test
