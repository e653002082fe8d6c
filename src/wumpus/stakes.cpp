#include "wumpus/stakes.hpp"

#include <algorithm>

namespace spelunk::wumpus {
namespace {

bool can_be_won(const Cave& cave, const Notes& notes) {
  return cave.layout.within(~cave.pits).walk(notes.footing()).cells().has(cave.wumpus);
}

}  // namespace

World::World(const WeightedCave& one, const Notes& notes)
    : layout(one.cave.layout),
      blood(one.cave.blood()),
      slime(one.cave.slime()),
      hazards(one.cave.hazards()),
      hits(one.cave.hits()),
      weight(one.weight),
      winnable(can_be_won(one.cave, notes)) {}

Stakes::Stakes(const Situation& situation)
    : moves(situation.reach & Doors::of(~situation.seen).across()) {
  const Cells entries = moves.across().cells();
  std::array<std::array<double, cell_count>, headings.size()> hits{};
  for (const World* world : situation.worlds) {
    total += world->weight;
    for (const Cell cell : world->hazards& entries) fatal[cell] += world->weight;
    if (!world->winnable) continue;
    winnable += world->weight;
    for (const Cell cell : world->hazards& entries) forfeit[cell] += world->weight;
    const Doors hitting = world->hits & moves;
    for (const Heading side : headings) {
      for (const Cell cell : hitting.on(side)) {
        best_shot = std::max(best_shot, hits[index(side)][cell] += world->weight);
      }
    }
  }
  for (const Cell cell : entries) steps.push_back(cell);
  std::stable_sort(steps.begin(), steps.end(),
                   [&](Cell one, Cell other) { return fatal[one] < fatal[other]; });
}

}  // namespace spelunk::wumpus
