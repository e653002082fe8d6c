// Makes a world of each game from a seed, and lets the built-in player loose in it. Put a player of
// your own in its place to try it without a process or a protocol in between.

#include <iostream>
#include <spelunk/dawdler/explorer.hpp>
#include <spelunk/dawdler/generate.hpp>
#include <spelunk/dawdler/map.hpp>
#include <spelunk/dawdler/referee.hpp>
#include <spelunk/tiles/game.hpp>
#include <spelunk/tiles/generate.hpp>
#include <spelunk/tiles/route.hpp>
#include <spelunk/wumpus/hunter.hpp>
#include <spelunk/wumpus/referee.hpp>

namespace {

void hunt(spelunk::Random random) {
  using namespace spelunk::wumpus;
  Referee referee(deal(Level::easy, random));
  Hunter hunter(Level::easy);
  do {
    hunter.observe(referee.look());
  } while (referee.take(hunter.next()) && !referee.ending());
  std::cout << "wumpus: " << name(referee.ending().value()) << " after " << referee.steps()
            << " steps\n";
}

void dawdle(spelunk::Random random) {
  using namespace spelunk::dawdler;
  const Dungeon dungeon = generate_dungeon({.family = "cave", .cells = 40}, random);
  Referee referee(dungeon);
  Explorer explorer(referee.look());
  while (const auto step = explorer.next()) explorer.observe(referee.step(*step).value());
  std::cout << "dawdler: " << referee.fault_in_map(map_rows(explorer.map())).value_or("mapped")
            << " after " << referee.steps() << " steps\n";
}

void travel(spelunk::Random random) {
  using namespace spelunk::tiles;
  Game game(generate_maze(8, 5, random));
  const std::vector<spelunk::Heading> route = shortest_route(game.maze()).value();
  for (const spelunk::Heading step : route) game.enter(std::string{letter(step)});
  std::cout << "tiles: " << (game.won() ? "won" : "lost") << " after " << route.size()
            << " steps\n";
}

}  // namespace

int main() {
  const spelunk::Random random(1);
  hunt(random);
  dawdle(random);
  travel(random);
}
