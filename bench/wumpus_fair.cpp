// Times a no-guess cave, a puzzle and a review, beside a game of the built-in player.
// Usage: bench_wumpus_fair [SEEDS_A_LEVEL [FIRST_SEED]]

#include <array>
#include <functional>
#include <string>

#include <fmt/format.h>

#include "spelunk/hunt/fair.hpp"
#include "spelunk/hunt/review.hpp"
#include "spelunk/wumpus/hunter.hpp"
#include "timings.hpp"

namespace {

using namespace spelunk;
using namespace spelunk::wumpus;

Hunt played(Level level, Random& random) {
  const Deal dealt = deal(level, random);
  Referee referee(dealt);
  Hunter hunter(level);
  Hunt hunt(Setup{dealt, level});
  while (!hunt.over()) {
    hunter.observe(referee.look());
    const Action action = hunter.next();
    if (!referee.take(action) || !hunt.take(action)) break;
  }
  return hunt;
}

}  // namespace

int main(int argc, char** argv) {
  const std::uint64_t seeds = argc > 1 ? std::stoull(argv[1]) : 200;
  const std::uint64_t first_seed = argc > 2 ? std::stoull(argv[2]) : 2'000'000;

  fmt::print("level  job         mean ms  median ms  worst ms  played games\n");
  for (const Level level : levels) {
    double game_time = 0;
    const auto time = [&](std::string_view job, std::uint64_t count, const auto& action) {
      bench::Timings times;
      for (std::uint64_t seed = first_seed; seed < first_seed + count; ++seed) {
        Random random(seed);
        times.add(bench::milliseconds_for([&] { action(random); }));
      }
      const double mean = times.total() / static_cast<double>(count);
      if (game_time == 0) game_time = mean;
      fmt::print("{:<7}{:<10}{:>9.1f}{:>11.1f}{:>10.0f}{:>14.2f}\n", name(level), job, mean,
                 times.median(), times.quantile(1), mean / game_time);
    };
    std::array<int, 3> grades{};
    time("game", seeds, [&](Random& random) { played(level, random); });
    time("no-guess", seeds, [&](Random& random) { deal_fair(level, random); });
    time("puzzle", seeds, [&](Random& random) {
      ++grades[static_cast<std::size_t>(find_puzzle(level, random).difficulty())];
    });
    time("reviewed", seeds / 10 + 1, [&](Random& random) { review(played(level, random)); });
    fmt::print("       puzzles: {} gentle, {} tricky, {} fiendish\n", grades[0], grades[1],
               grades[2]);
  }
}
