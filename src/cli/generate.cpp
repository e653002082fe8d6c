#include "spelunk/tiles/generate.hpp"

#include <cstdio>
#include <random>

#include "cli/commands.hpp"
#include "cli/common_options.hpp"
#include "cli/json.hpp"
#include "grid/text.hpp"
#include "report/cave_json.hpp"
#include "spelunk/dawdler/generate.hpp"
#include "spelunk/dawdler/map.hpp"

namespace spelunk::cli {
namespace {

struct GenerateOptions {
  std::optional<std::uint64_t> seed;
  bool json = false;
};

/// `make` returns the world's text, and may add fields to the JSON report.
template <typename Make>
ExitStatus generate(const GenerateOptions& options, Make make) {
  const std::uint64_t seed = options.seed ? *options.seed : std::random_device()();
  Random random(seed);
  Json report{{"seed", seed}};
  const std::string world = make(random, report);
  if (options.json) {
    report["world"] = world;
    print_json(report);
    return done;
  }
  print(world);
  if (!options.seed) {
    std::fputs(("To make this one again, add --seed " + std::to_string(seed) + '\n').c_str(),
               stderr);
  }
  return done;
}

ExitStatus generate_tiles(int width, int height, const GenerateOptions& options) {
  return generate(options, [&](Random& random, Json& /*report*/) {
    return to_text(tiles::generate_maze(width, height, random));
  });
}

ExitStatus generate_dawdler(const dawdler::Recipe& recipe, const GenerateOptions& options) {
  return generate(options, [&](Random& random, Json& /*report*/) {
    return to_text(generate_dungeon(recipe, random));
  });
}

ExitStatus generate_wumpus(wumpus::Level level, const GenerateOptions& options) {
  return generate(options, [&](Random& random, Json& report) {
    const wumpus::Deal dealt = deal(level, random);
    report.update({{"rules", "pure"}, {"level", name(level)}});
    report.update(report::to_json(dealt.cave));
    report.update({{"bats", Json::array()}, {"start", wumpus::name(dealt.start)}});
    return to_text(wumpus::CaveFile{dealt, level});
  });
}

}  // namespace

void declare_generate(Verb& verb) {
  auto& options = verb.variable<GenerateOptions>();

  auto& recipe = verb.variable<dawdler::Recipe>();
  Options dungeon = verb.game("dawdler", "Print a legal dungeon",
                              "spelunk generate dawdler --family twins --cells 60 --seed 1",
                              [&] { return generate_dawdler(recipe, options); });
  dungeon
      .number("--cells", recipe.cells, 1, dawdler::max_cells,
              "Exactly this many, trapdoors included")
      .show_default();
  dungeon.number("--traps", recipe.traps, 0, dawdler::max_trapdoors, "0, 1 or 2").show_default();
  dungeon.text("--family", recipe.family, listed(dawdler::families(), "or"));

  auto& size = verb.variable(Point{5, 5});
  Options maze = verb.game("tiles", "Print a maze that can be won",
                           "spelunk generate tiles --width 8 --height 5 --seed 1",
                           [&] { return generate_tiles(size.x, size.y, options); });
  maze.number("--width", size.x, 1, tiles::max_side, "In tiles").show_default();
  maze.number("--height", size.y, 1, tiles::max_side, "In tiles").show_default();

  auto& level = verb.variable(wumpus::default_level);
  Options cave = verb.game("wumpus", "Deal a cave", "spelunk generate wumpus --level pro --seed 1",
                           [&] { return generate_wumpus(level, options); });
  add_rules(cave, verb.variable<wumpus::Rules>(), level);

  for (Options game : {dungeon, maze, cave}) {
    add_seed(game, options.seed, "The same seed gives the same world everywhere");
    game.json(options.json);
  }
}

}  // namespace spelunk::cli
