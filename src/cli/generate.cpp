#include "spelunk/tiles/generate.hpp"

#include <cstdio>
#include <random>

#include "cli/commands.hpp"
#include "cli/cave_json.hpp"
#include "spelunk/dawdler/map.hpp"

namespace spelunk::cli {
namespace {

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

}  // namespace

ExitStatus generate_tiles(int width, int height, const GenerateOptions& options) {
  return generate(options,
                  [&](Random& random, Json& /*report*/) { return to_text(tiles::generate_maze(width, height, random)); });
}

ExitStatus generate_dawdler(const dawdler::Recipe& recipe, const GenerateOptions& options) {
  return generate(options, [&](Random& random, Json& /*report*/) { return to_text(generate_dungeon(recipe, random)); });
}

ExitStatus generate_wumpus(wumpus::Level level, const GenerateOptions& options) {
  return generate(options, [&](Random& random, Json& report) {
    const wumpus::Deal dealt = deal(level, random);
    report.update({{"rules", "pure"}, {"level", name(level)}});
    report.update(to_json(dealt.cave));
    report.update({{"bats", Json::array()}, {"start", wumpus::name(dealt.start)}});
    return to_text(wumpus::CaveFile{dealt, level});
  });
}

}  // namespace spelunk::cli
