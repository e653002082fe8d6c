// The explorer's CPU time a step and its memory a cell as dungeons grow, beside the cost of the
// pipes that carry a step. Usage: bench_dawdler_scale [MOST_CELLS]

#include <malloc.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <ctime>
#include <new>
#include <stdexcept>

#include <fmt/format.h>

#include "spelunk/dawdler/explorer.hpp"
#include "spelunk/dawdler/generate.hpp"
#include "spelunk/dawdler/referee.hpp"

namespace {

std::size_t heap_now = 0;
std::size_t heap_peak = 0;

}  // namespace

void* operator new(std::size_t size) {
  void* block = std::malloc(size);
  if (block == nullptr) throw std::bad_alloc();
  heap_now += malloc_usable_size(block);
  heap_peak = std::max(heap_peak, heap_now);
  return block;
}

[[gnu::noinline]] void operator delete(void* block) noexcept {
  heap_now -= malloc_usable_size(block);
  std::free(block);
}

void operator delete(void* block, std::size_t /*size*/) noexcept { operator delete(block); }

namespace spelunk::bench {
namespace {

double cpu_microseconds() { return 1e6 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

/// The CPU time that a player spends on writing a move and reading the answer.
double pipe_microseconds() {
  constexpr int steps = 50'000;
  std::array<int, 2> moves{};
  std::array<int, 2> answers{};
  std::array<char, 8> line{};
  if (pipe(moves.data()) != 0 || pipe(answers.data()) != 0) throw std::runtime_error("no pipes");
  if (fork() == 0) {
    close(moves[1]);
    while (read(moves[0], line.data(), 2) > 0 && write(answers[1], line.data(), line.size()) > 0) {
    }
    _exit(0);
  }
  close(answers[1]);
  const double start = cpu_microseconds();
  for (int step = 0; step < steps; ++step) {
    if (write(moves[1], line.data(), 2) <= 0 || read(answers[0], line.data(), line.size()) <= 0) {
      throw std::runtime_error("the pipes broke");
    }
  }
  const double time = cpu_microseconds() - start;
  close(moves[1]);
  wait(nullptr);
  return time / steps;
}

struct Cost {
  double microseconds = 0;
  double steps = 0;
  double cells_mapped = 0;
  double most_bytes_a_cell = 0;

  /// The time includes the referee's, and the memory includes the finished map.
  void add(const dawdler::Dungeon& dungeon, int cells) {
    const std::size_t heap_before = heap_peak = heap_now;
    const double start = cpu_microseconds();
    dawdler::Referee referee(dungeon);
    dawdler::Explorer explorer(referee.look());
    while (const std::optional<Heading> step = explorer.next()) {
      explorer.observe(referee.step(*step).value());
    }
    microseconds += cpu_microseconds() - start;
    steps += static_cast<double>(referee.steps());
    cells_mapped += cells;
    most_bytes_a_cell =
        std::max(most_bytes_a_cell, static_cast<double>(heap_peak - heap_before) / cells);
  }
};

void print_row(const std::string& family, int most_cells) {
  fmt::print("{:<9}", family);
  Random random(1);
  for (int cells = dawdler::contest_cells; cells <= most_cells; cells *= 10) {
    Cost cost;
    for (int round = 0; round < std::clamp(200'000 / cells, 2, 100); ++round) {
      cost.add(dawdler::generate_dungeon({family, cells}, random), cells);
    }
    fmt::print("{:>10.2f}{:>6.2f}{:>5.0f}", cost.steps / cost.cells_mapped,
               cost.microseconds / cost.steps, cost.most_bytes_a_cell);
  }
  fmt::print("\n");
}

}  // namespace
}  // namespace spelunk::bench

int main(int argc, char** argv) try {
  const int most_cells = argc > 1 ? std::stoi(argv[1]) : 500'000;
  fmt::print("The pipes take {:.2f} microseconds a step.\n\n", spelunk::bench::pipe_microseconds());
  fmt::print("Steps a cell, microseconds a step and the most bytes a cell\n{:<9}", "cells");
  for (int cells = spelunk::dawdler::contest_cells; cells <= most_cells; cells *= 10) {
    fmt::print("{:>21}", cells);
  }
  fmt::print("\n");
  for (const std::string& family : spelunk::dawdler::families()) {
    spelunk::bench::print_row(family, most_cells);
  }
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
