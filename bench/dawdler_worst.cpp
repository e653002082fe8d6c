// Mutates dungeons to raise the explorer's steps, starting from each family in turn.
// Usage: bench_dawdler_worst [MUTATIONS [SEED]]

#include <fmt/format.h>

#include "spelunk/dawdler/generate.hpp"
#include "spelunk/dawdler/map.hpp"
#include "support/dawdler_games.hpp"

namespace spelunk::bench {
namespace {

using dawdler::Dungeon;

struct Case {
  Dungeon dungeon;
  test::Exploration result;
};

/// Climbs from the worst of some generated dungeons. A wrong map ends the climb.
Case climb(const std::string& family, int mutations, Random& random) {
  Case worst;
  for (int round = 0; round < mutations && !worst.result.fault; ++round) {
    const bool fresh = round <= mutations / 10;
    Dungeon dungeon =
        fresh ? dawdler::generate_dungeon({family}, random) : test::mutated(worst.dungeon, random);
    const test::Exploration result = test::explore(dungeon);
    if (result.fault || result.steps >= worst.result.steps) worst = {std::move(dungeon), result};
  }
  return worst;
}

}  // namespace
}  // namespace spelunk::bench

int main(int argc, char** argv) {
  using namespace spelunk;
  const int mutations = argc > 1 ? std::stoi(argv[1]) : 1500;
  Random random(argc > 2 ? std::stoull(argv[2]) : 0);
  bench::Case worst;
  for (const std::string& family : dawdler::families()) {
    bench::Case found = bench::climb(family, mutations, random);
    fmt::print("{:<9}{:>7} steps\n", family, found.result.steps);
    if (found.result.fault || found.result.steps > worst.result.steps) worst = std::move(found);
    if (worst.result.fault) break;
  }
  fmt::print("\n{}\n{}", worst.result.fault.value_or("The worst:"), to_text(worst.dungeon));
  return worst.result.fault ? 1 : 0;
}
