#include <cmath>

#include "../timings.hpp"
#include "spelunk/dawdler/generate.hpp"
#include "spelunk/dawdler/map.hpp"
#include "spelunk/hunt/hint.hpp"
#include "spelunk/record/record.hpp"
#include "spelunk/tiles/generate.hpp"
#include "spelunk/tiles/route.hpp"
#include "support/dawdler_games.hpp"
#include "table.hpp"

namespace spelunk::bench {
namespace {

/// Times `call` on what `make` gives for each size and seed.
template <typename Make, typename Call>
void time_call(std::string_view name, std::string_view unit, const Sizes& sizes, Make make,
               Call call) {
  print_row(name, unit, sizes, "", [&](int size, std::uint64_t seed) {
    const auto input = make(size, seed);
    return Measured{milliseconds_for([&] { call(input); })};
  });
}

dawdler::Dungeon dungeon_with(int cells, std::uint64_t seed) {
  Random random(seed);
  return dawdler::generate_dungeon({"", cells}, random);
}

tiles::Maze maze_with(int tiles, std::uint64_t seed) {
  Random random(seed);
  const auto side = static_cast<int>(std::lround(std::sqrt(tiles)));
  return tiles::generate_maze(side, side, random);
}

Record record_with(int actions, std::uint64_t seed) {
  return {GameKind::dawdler,
          {},
          to_text(dungeon_with(500, seed)),
          std::vector<std::string>(actions, "N")};
}

template <typename Make>
auto as_text(Make make) {
  return [make](int size, std::uint64_t seed) { return to_text(make(size, seed)); };
}

}  // namespace

void time_library() {
  using wumpus::Notes;
  time_call("`deduce`", "unseen", unseen_cells, position_with,
            [](const Notes& notes) { deduce(notes); });
  time_call("`advise`", "unseen", unseen_cells, position_with,
            [](const Notes& notes) { advise(notes, wumpus::Level::hard); });
  time_call("`give_hint`, why", "unseen", unseen_cells, position_with,
            [](const Notes& notes) { give_hint({notes}, wumpus::HintStep::why); });
  time_call("`Explorer`", "cells", {50, 500, 5000}, dungeon_with, test::explore);
  time_call("`parse_dungeon`", "cells", {50, 500, 5000}, as_text(dungeon_with),
            dawdler::parse_dungeon);
  time_call("`parse_maze`", "tiles", {9, 256, 2560}, as_text(maze_with), tiles::parse_maze);
  time_call("`shortest_route`", "tiles", {9, 256, 2560}, maze_with,
            [](const tiles::Maze& maze) { shortest_route(maze); });
  time_call("`parse_record`", "actions", {100, 1000, 10'000}, as_text(record_with), parse_record);
}

}  // namespace spelunk::bench
