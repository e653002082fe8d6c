// Times `spelunk advise wumpus` beside clingo, each as a whole process, on the same positions.
// Usage: bench_wumpus_peer [FOLDER_OF_NOTES]

#include <sys/resource.h>

#include <map>
#include <stdexcept>

#include <fmt/format.h>

#include "clingo.hpp"
#include "processes.hpp"
#include "spelunk/wumpus/cave.hpp"
#include "support/files.hpp"
#include "timings.hpp"

namespace spelunk::bench {
namespace {

using namespace wumpus;

constexpr int repeats = 5;
constexpr int full_repeats = 3;

std::string level_in(const std::string& file_name) {
  for (const Level level : levels) {
    if (file_name.find(name(level)) != std::string::npos) return std::string(name(level));
  }
  return "hard";
}

struct Row {
  Timings ours;
  Timings peer;
  Timings full;
  int cut_off = 0;
};

/// The median of a few runs each, taken in turn. The peer's slow runs are not repeated.
Row time_position(const std::filesystem::path& file) {
  const std::string spelunk = test::built_file("spelunk");
  const std::vector<std::string> peer = clingo_on(parse_notes(test::read_text(file)));
  const auto time_ours = [&](std::vector<std::string> command) {
    command.insert(command.begin(), {spelunk, "advise", "wumpus", file, "--json"});
    const Run run = run_quietly(command);
    if (run.status != 0) throw std::runtime_error("spelunk failed on " + file.string());
    return run.milliseconds;
  };
  Row row;
  for (int repeat = 0; repeat < repeats; ++repeat) {
    row.ours.add(time_ours({"--certain"}));
    if (repeat < full_repeats) row.full.add(time_ours({"--level", level_in(file.stem())}));
    if (row.peer.total() > 1000) continue;
    constexpr int found_all = 30;
    const Run run = run_quietly(peer);
    row.peer.add(run.milliseconds);
    row.cut_off = run.status == found_all ? 0 : 1;
  }
  return row;
}

void compare(const std::filesystem::path& folder) {
  std::map<std::string, Row> kinds;
  for (const auto& file : test::text_files(folder)) {
    Row timed = time_position(file);
    const std::string name = file.stem();
    for (Row* row : {&kinds[name.substr(0, name.find('-'))], &kinds["(all)"]}) {
      row->ours.add(timed.ours.median());
      row->peer.add(timed.peer.median());
      row->full.add(timed.full.median());
      row->cut_off += timed.cut_off;
    }
  }
  constexpr std::string_view layout = "{:<10}{:>6}{:>10}{:>10}{:>8}{:>10}{:>10}{:>8}{:>9}\n";
  fmt::print("Milliseconds. clingo is cut off at {} s, so its totals are lower bounds.\n",
             peer_cut_off_seconds);
  fmt::print(layout, "kind", "count", "median", "clingo", "ratio", "total", "clingo", "ratio",
             "cut off");
  const auto rounded = [](double value) {
    return fmt::format("{:.{}f}", value, value < 10 ? 2 : 1);
  };
  for (auto& [kind, row] : kinds) {
    fmt::print(layout, kind, row.ours.count(), rounded(row.ours.median()),
               rounded(row.peer.median()), rounded(row.peer.median() / row.ours.median()),
               rounded(row.ours.total()), rounded(row.peer.total()),
               rounded(row.peer.total() / row.ours.total()), row.cut_off);
  }

  Row& all = kinds["(all)"];
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  fmt::print("\nFull advice, in ms and in clingo's medians. No process took over {} MB.\n",
             usage.ru_maxrss / 1024);
  for (const double share : {0.5, 0.9, 0.98, 1.0}) {
    const double time = all.full.quantile(share);
    fmt::print("{:>4.0f}%{:>10.1f}{:>10.2f}\n", 100 * share, time, time / all.peer.median());
  }
}

}  // namespace
}  // namespace spelunk::bench

int main(int argc, char** argv) {
  spelunk::bench::compare(argc > 1 ? argv[1] : spelunk::test::fixture("wumpus"));
}
