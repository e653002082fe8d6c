#include "spelunk/tiles/generate.hpp"

#include <cstdio>
#include <random>

#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "spelunk/dawdler/map.hpp"

namespace spelunk::cli {
namespace {

template <typename Make>
ExitStatus generate(const GenerateOptions& options, Make make) {
  const std::uint64_t seed = options.seed ? *options.seed : std::random_device()();
  Random random(seed);
  const std::string world = to_text(make(random));
  if (options.json) {
    print_json({{"seed", seed}, {"world", world}});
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
                  [&](Random& random) { return tiles::generate_maze(width, height, random); });
}

ExitStatus generate_dawdler(const dawdler::Recipe& recipe, const GenerateOptions& options) {
  return generate(options, [&](Random& random) { return generate_dungeon(recipe, random); });
}

}  // namespace spelunk::cli
