// Times `spelunk advise wumpus` beside clingo, each as a whole process, on the same positions.
// Usage: bench_wumpus_peer [FOLDER_OF_NOTES]

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <fstream>
#include <map>
#include <stdexcept>

#include <fmt/format.h>

#include "spelunk/wumpus/cave.hpp"
#include "support/files.hpp"
#include "timings.hpp"

namespace spelunk::bench {
namespace {

using namespace wumpus;

constexpr int peer_cut_off_seconds = 5;
constexpr int repeats = 5;
constexpr int full_repeats = 3;

/// Returns the exit status.
int run_quietly(std::vector<std::string> command) {
  std::vector<char*> arguments(command.size() + 1);
  std::transform(command.begin(), command.end(), arguments.begin(),
                 [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
  pid_t pid = 0;
  const int error = posix_spawnp(&pid, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::runtime_error("cannot start " + command[0]);
  int status = 0;
  waitpid(pid, &status, 0);
  return WEXITSTATUS(status);
}

std::string facts_for(const Notes& notes) {
  std::string facts;
  for (const Cell cell : notes.layout.rooms) facts += fmt::format("seen({},room).", cell);
  for (const Cell cell : notes.layout.slashes) facts += fmt::format("seen({},slash).", cell);
  for (const Cell cell : notes.layout.backslashes) facts += fmt::format("seen({},back).", cell);
  for (const Cell cell : notes.blood) facts += fmt::format("blood({}).", cell);
  for (const Cell cell : notes.slime) facts += fmt::format("slime({}).", cell);
  return facts;
}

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
  const std::string facts = test::built_file("position.lp");
  const std::string rules = test::source_file("bench/peer.lp");
  const std::string spelunk = test::built_file("spelunk");
  std::ofstream(facts) << facts_for(parse_notes(test::read_text(file)));
  const auto time_ours = [&](std::vector<std::string> command) {
    command.insert(command.begin(), {spelunk, "advise", "wumpus", file, "--json"});
    return milliseconds_for([&] {
      if (run_quietly(command) != 0) throw std::runtime_error("spelunk failed on " + file.string());
    });
  };
  Row row;
  for (int repeat = 0; repeat < repeats; ++repeat) {
    row.ours.add(time_ours({"--certain"}));
    if (repeat < full_repeats) row.full.add(time_ours({"--level", level_in(file.stem())}));
    if (row.peer.total() > 1000) continue;
    row.peer.add(milliseconds_for([&] {
      constexpr int found_all = 30;
      const int status = run_quietly({"clingo", rules, facts, "--enum-mode=brave", "--quiet=1",
                                      fmt::format("--time-limit={}", peer_cut_off_seconds)});
      row.cut_off = status == found_all ? 0 : 1;
    }));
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
