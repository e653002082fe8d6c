// The judge beside the least that any judge must do: bare pipes on one core, and a bare loop that
// starts a program and waits for it. The program is this one, in its role of pacer.

#include <fcntl.h>
#include <sched.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <functional>
#include <stdexcept>
#include <string>

#include <fmt/format.h>

#include "support/files.hpp"
#include "support/shell.hpp"
#include "timings.hpp"

namespace {

using namespace spelunk;

constexpr int round_trips = 200'000;
constexpr int tiny_worlds = 1000;
constexpr int rounds = 7;

void say(int descriptor, std::string_view text) {
  if (write(descriptor, text.data(), text.size()) < 0) throw std::runtime_error("cannot write");
}

bool hear(int descriptor) {
  std::array<char, 64> line;
  return read(descriptor, line.data(), line.size()) > 0;
}

/// Walks to and fro in a dungeon of two cells, and maps it.
void pace(int steps) {
  hear(STDIN_FILENO);
  for (int step = 0; step < steps; ++step) {
    say(STDOUT_FILENO, step % 2 == 0 ? "E\n" : "W\n");
    hear(STDIN_FILENO);
  }
  say(STDOUT_FILENO, "done\n3 4\n####\n#S.#\n####\n");
}

pid_t start_pacer(int steps, int input, int output) {
  std::string path = test::built_file("bench_judge_speed");
  std::string count = std::to_string(steps);
  const std::array<char*, 3> arguments{path.data(), count.data(), nullptr};
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  pid_t pid = 0;
  const int error = posix_spawn(&pid, path.c_str(), &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::runtime_error("cannot start " + path);
  return pid;
}

void bare_pipes() {
  std::array<int, 2> down{};
  std::array<int, 2> up{};
  if (pipe2(down.data(), O_CLOEXEC) != 0 || pipe2(up.data(), O_CLOEXEC) != 0) {
    throw std::runtime_error("cannot open a pipe");
  }
  const pid_t pacer = start_pacer(round_trips, down[0], up[1]);
  for (int trip = 0; trip <= round_trips; ++trip) {
    say(down[1], "#.## ok\n");
    hear(up[0]);
  }
  waitpid(pacer, nullptr, 0);
  for (const int end : {down[0], down[1], up[0], up[1]}) close(end);
}

void bare_spawns() {
  const int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
  for (int run = 0; run < tiny_worlds; ++run) waitpid(start_pacer(0, nothing, nothing), nullptr, 0);
  close(nothing);
}

/// What it starts inherits that.
void stay_on_this_core() {
  cpu_set_t only;
  CPU_ZERO(&only);
  CPU_SET(sched_getcpu(), &only);
  sched_setaffinity(0, sizeof only, &only);
}

struct Contender {
  std::string name;
  std::function<void()> run;
  bench::Timings timings{};
};

/// The first is the yardstick. They take turns, so that all meet the same noise.
void race(std::string_view unit, int count, std::vector<Contender> contenders) {
  for (int round = 0; round < rounds; ++round) {
    for (Contender& each : contenders) each.timings.add(bench::milliseconds_for(each.run));
  }
  for (Contender& each : contenders) {
    fmt::print("{:<24} {:>8.0f} {} a second {:>5.0f}%\n", each.name,
               1000 * count / each.timings.median(), unit,
               100 * contenders.front().timings.median() / each.timings.median());
  }
}

}  // namespace

int main(int argc, char** argv) {
  if (argc == 2) {
    pace(std::stoi(argv[1]));
    return 0;
  }
  stay_on_this_core();
  const test::Shell shell;
  for (int world = 0; world < tiny_worlds; ++world) {
    shell.write(fmt::format("tiny/{}.txt", world), "3 4\n####\n#S.#\n####\n");
  }
  const auto judge = [&](std::string_view arguments, int steps) {
    const std::string command = fmt::format(
        R"(spelunk judge dawdler {0} --time-limit 60 --step-limit {1} -- "$BUILD"/bench_judge_speed {1})",
        arguments, steps);
    return [&shell, command] {
      if (shell.run(command).status != 0) throw std::runtime_error("failed: " + command);
    };
  };

  fmt::print("On one core; medians of {} rounds, with the judge's start-up.\n", rounds);
  race("round trips", round_trips,
       {{"bare pipes", bare_pipes},
        {"judge", judge("tiny/0.txt", round_trips)},
        {"judge --record", judge("tiny/0.txt --record games/", round_trips)}});
  race("programs", tiny_worlds,
       {{"bare spawn and wait", bare_spawns}, {"judge on tiny dungeons", judge("tiny", 0)}});
}
