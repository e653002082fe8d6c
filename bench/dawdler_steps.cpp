// Counts the explorer's steps on the practice set beside two peers, then checks it on generated
// dungeons. Usage: bench_dawdler_steps [DUNGEONS [FIRST_SEED]]

#include <fstream>
#include <map>

#include <fmt/format.h>

#include "spelunk/dawdler/map.hpp"
#include "support/dawdler_games.hpp"
#include "support/files.hpp"
#include "timings.hpp"

namespace spelunk::bench {
namespace {

struct Totals {
  double cells = 0;
  double ours = 0;
  double jury = 0;
  double nearest = 0;
};

void compare_on_practice_set() {
  std::map<std::string, Totals> groups;
  std::ifstream table(test::fixture("dawdler/steps.tsv"));
  std::string name;
  std::getline(table, name);
  for (Totals row; table >> name >> row.cells >> row.jury >> row.nearest;) {
    const auto dungeon =
        dawdler::parse_dungeon(test::read_text(test::fixture("dawdler") / (name + ".txt")));
    row.ours = static_cast<double>(test::explore(dungeon).steps);
    for (Totals* group : {&groups["(all)"], &groups[name.substr(0, name.find('-'))],
                          &groups[fmt::format("{} trapdoors", dungeon.trapdoors.size())]}) {
      *group = {group->cells + row.cells, group->ours + row.ours, group->jury + row.jury,
                group->nearest + row.nearest};
    }
  }
  fmt::print("Steps a cell  spelunk     jury  nearest\n");
  for (const auto& [group, sum] : groups) {
    fmt::print("{:<12}{:>9.2f}{:>9.2f}{:>9.2f}\n", group, sum.ours / sum.cells,
               sum.jury / sum.cells, sum.nearest / sum.cells);
  }
}

bool check_generated(std::uint64_t count, std::uint64_t first_seed) {
  int wrong = 0;
  std::int64_t most_steps = 0;
  Timings times;
  for (std::uint64_t seed = first_seed; seed < first_seed + count; ++seed) {
    const dawdler::Dungeon dungeon = test::varied_dungeon(seed);
    test::Exploration result;
    times.add(milliseconds_for([&] { result = test::explore(dungeon); }));
    most_steps = std::max(most_steps, result.steps);
    if (!result.fault) continue;
    ++wrong;
    fmt::print("seed {}: {}\n{}", seed, *result.fault, to_text(dungeon));
  }
  fmt::print(
      "\n{} generated dungeons: {} wrong, at most {} steps, {:.2f} ms at the 99th percentile\n",
      count, wrong, most_steps, times.quantile(0.99));
  return wrong == 0;
}

}  // namespace
}  // namespace spelunk::bench

int main(int argc, char** argv) {
  spelunk::bench::compare_on_practice_set();
  const std::uint64_t count = argc > 1 ? std::stoull(argv[1]) : 100'000;
  return spelunk::bench::check_generated(count, argc > 2 ? std::stoull(argv[2]) : 0) ? 0 : 1;
}
