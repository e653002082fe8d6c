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

/// Digs or fills a square, or moves a mark, or takes a trapdoor away.
void change(Dungeon& dungeon, Random& random) {
  std::vector<Point> cells;
  dungeon.map_box().for_each([&](Point point) {
    if (dungeon.is_open(point)) cells.push_back(point);
  });
  if (cells.empty()) return;
  std::vector<Point*> marks{&dungeon.start};
  for (auto& [door, endpoint] : dungeon.trapdoors) marks.insert(marks.end(), {&door, &endpoint});
  const Point cell = random.pick(cells);
  const Heading side = random.pick(headings);
  Point& mark = *random.pick(marks);
  switch (random.below(5)) {
    case 0: dungeon.ground.reach(cell) = Ground::wall; break;
    case 1: dungeon.ground.reach(neighbour(cell, side)) = Ground::open; break;
    case 2: mark = cell; break;
    case 3: mark = neighbour(mark, side); break;
    default:
      if (dungeon.trapdoors.size() == max_trapdoors) {
        dungeon.trapdoors.pop_back();
      } else {
        dungeon.trapdoors.push_back({cell, random.pick(cells)});
      }
  }
}

}  // namespace

Exploration explore(const Dungeon& dungeon) {
  Referee referee(dungeon);
  Explorer explorer(referee.look());
  const std::int64_t step_limit = contest_steps + std::int64_t{20} * dungeon.cell_count();
  while (const std::optional<Heading> step = explorer.next()) {
    const std::optional<Observation> observation = referee.step(*step);
    if (!observation) return {referee.steps(), "walked into a wall"};
    if (referee.steps() > step_limit) return {referee.steps(), "never finished"};
    explorer.observe(*observation);
  }
  return {referee.steps(), referee.fault_in_map(map_rows(explorer.map()))};
}

std::int64_t steps_when_told(const Dungeon& dungeon) {
  const auto after_entering = [&](Point point) {
    const Trapdoor* trapdoor = dungeon.trapdoor_at(point);
    return trapdoor == nullptr ? point : trapdoor->endpoint;
  };
  std::set entered{dungeon.start};
  std::int64_t steps = 0;
  std::vector<std::pair<Point, int>> queue{{dungeon.start, 0}};
  std::set queued{dungeon.start};
  for (std::size_t done = 0; done < queue.size();) {
    const auto [from, distance] = queue[done++];
    for (const Heading heading : headings) {
      const Point next = neighbour(from, heading);
      if (!dungeon.is_open(next)) continue;
      const Point end = after_entering(next);
      if (entered.insert(next).second) {
        entered.insert(end);
        steps += distance + 1;
        queue = {{end, 0}};
        queued = {end};
        done = 0;
        break;
      }
      if (queued.insert(end).second) queue.emplace_back(end, distance + 1);
    }
  }
  return steps;
}

void for_each_dungeon(int cells, const std::function<void(const Dungeon&)>& visit) {
  for (const Polyomino& shape : polyominoes(cells)) {
    Dungeon dungeon;
    for (const Point point : shape) dungeon.ground.reach(point) = Ground::open;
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

Dungeon mutated(const Dungeon& dungeon, Random& random) {
  while (true) {
    Dungeon mutant = dungeon;
    for (int changes = random.between(1, 3); changes > 0; --changes) change(mutant, random);
    if (mutant.cell_count() <= contest_cells && !find_flaw(mutant)) return mutant;
  }
}

}  // namespace spelunk::test
