#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "spelunk/dawdler/generate.hpp"

/// The commands and their options, free of the argument parser, which is slow to compile.
namespace spelunk::cli {

enum ExitStatus : std::uint8_t { done = 0, program_failed = 1, bad_usage = 2 };

struct AdviseOptions {
  std::string notes = "-";
  std::string rules = "pure";
  std::string level = "hard";
  int effort = 1;
  bool certain = false;
  bool json = false;
};
ExitStatus advise_wumpus(const AdviseOptions& options);

ExitStatus play_tiles(const std::optional<std::string>& maze);

ExitStatus solve_tiles(const std::optional<std::string>& maze, bool json);
ExitStatus solve_dawdler();

struct GenerateOptions {
  std::optional<std::uint64_t> seed;
  bool json = false;
};
ExitStatus generate_tiles(int width, int height, const GenerateOptions& options);
ExitStatus generate_dawdler(const dawdler::Recipe& recipe, const GenerateOptions& options);

struct JudgeOptions {
  std::vector<std::string> worlds;
  std::vector<std::string> program;
  double time_limit = 2;
  std::optional<std::int64_t> step_limit;
  std::optional<int> jobs;
  bool json = false;
};
ExitStatus judge_dawdler(const JudgeOptions& options);

}  // namespace spelunk::cli
