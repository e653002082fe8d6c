// The built-in explorer, with the mistakes that contestants make round it.

#include <algorithm>
#include <cstdlib>
#include <iostream>

#include "planted.hpp"
#include "spelunk/dawdler/explorer.hpp"
#include "spelunk/dawdler/map.hpp"

namespace spelunk::planted {
namespace {

using dawdler::Dungeon;

bool touch(Point one, Point other) {
  return std::abs(one.x - other.x) + std::abs(one.y - other.y) == 1;
}

void muddle_two_trapdoors(Dungeon& map, std::string_view bug) {
  dawdler::Trapdoor& first = map.trapdoors[0];
  dawdler::Trapdoor& second = map.trapdoors[1];
  const bool alike = map.exits(first.door) == map.exits(second.door) &&
                     map.exits(first.endpoint) == map.exits(second.endpoint);
  if (bug == "one-trapdoor" || (bug == "look-alike" && alike)) {
    map.trapdoors.pop_back();
  } else if (bug == "adjacent" && touch(first.door, second.door)) {
    // Nothing beyond a trapdoor is explored.
    map.ground.reach(second.door) = dawdler::Ground::wall;
    map.trapdoors.pop_back();
  } else if (bug == "crossed-labels" &&
             (first.door < second.door) != (first.endpoint < second.endpoint)) {
    // The trapdoors and the endpoints are each lettered in the order of a scan.
    std::swap(first.endpoint, second.endpoint);
  } else if (bug == "lands-beside-other" && touch(first.endpoint, second.door) &&
             touch(second.endpoint, first.door)) {
    // It falls from one to the other for ever.
    std::abort();
  }
}

std::vector<std::string> draw(Dungeon map, std::string_view bug) {
  if (map.trapdoors.size() == 2) muddle_two_trapdoors(map, bug);
  std::vector<std::string> rows = map_rows(map);
  if (bug == "not-minimal") {
    // The bounds also take in each endpoint's first guess: that the fall led nowhere.
    const bool overhangs = std::any_of(map.trapdoors.begin(), map.trapdoors.end(), [&](auto trap) {
      return trap.door.y + (map.start.y - trap.endpoint.y) >= map.map_box().high.y;
    });
    if (overhangs) rows.push_back(rows.back());
  }
  if (bug == "small-array" && rows[0].size() > 32) std::abort();
  if (bug == "filled-pillar") {
    // A wall that is open on all four sides is taken for a cell.
    map.map_box().for_each([&](Point at) {
      const auto open = [&](Heading side) { return map.is_open(neighbour(at, side)); };
      const Point square = at - map.map_box().low;
      if (!map.is_open(at) && std::all_of(headings.begin(), headings.end(), open)) {
        rows[square.y][square.x] = '.';
      }
    });
  }
  return rows;
}

dawdler::Observation listen() {
  std::string line;
  std::getline(std::cin, line);
  return dawdler::parse_observation(line);
}

}  // namespace

void map_dungeon(std::string_view bug) {
  if (bug == "no-flush") {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
  }
  dawdler::Explorer explorer(listen());
  while (const std::optional<Heading> step = explorer.next()) {
    std::cout << letter(*step) << '\n';
    const dawdler::Observation seen = listen();
    if (bug == "steps-back" && seen.landing && !seen.landing->has(opposite(*step))) {
      // It backtracks as if it had not fallen.
      std::cout << letter(opposite(*step)) << '\n';
      listen();
    }
    explorer.observe(seen);
  }
  const std::vector<std::string> rows = draw(explorer.map(), bug);
  std::pair size(rows.size(), rows[0].size());
  if (bug == "width-first") std::swap(size.first, size.second);
  std::cout << "done\n" << size.first << ' ' << size.second << '\n';
  for (const std::string& row : rows) std::cout << row << '\n';
}

}  // namespace spelunk::planted
