#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "spelunk/dawdler/generate.hpp"
#include "spelunk/wumpus/cave.hpp"

/// The commands and their options, free of the argument parser, which is slow to compile.
namespace spelunk::cli {

enum ExitStatus : std::uint8_t { done = 0, program_failed = 1, bad_usage = 2 };

inline constexpr wumpus::Level default_level = wumpus::Level::hard;

struct AdviseOptions {
  std::string notes = "-";
  wumpus::Level level = default_level;
  std::optional<std::string> why;
  bool whole_proof = false;
  int effort = 1;
  bool certain = false;
  bool json = false;
};
ExitStatus advise_wumpus(const AdviseOptions& options);

ExitStatus play_tiles(const std::optional<std::string>& maze);

ExitStatus solve_tiles(const std::optional<std::string>& maze, bool json);
ExitStatus solve_dawdler();
ExitStatus solve_wumpus();

struct GenerateOptions {
  std::optional<std::uint64_t> seed;
  bool json = false;
};
ExitStatus generate_tiles(int width, int height, const GenerateOptions& options);
ExitStatus generate_dawdler(const dawdler::Recipe& recipe, const GenerateOptions& options);
ExitStatus generate_wumpus(wumpus::Level level, const GenerateOptions& options);

struct JudgeOptions {
  std::vector<std::string> worlds;
  std::vector<std::string> program;
  double time_limit = 2;
  std::optional<std::int64_t> step_limit;
  std::optional<int> jobs;
  bool json = false;
};
ExitStatus judge_dawdler(const JudgeOptions& options);

/// The caves to judge a bot on, where no files are given.
struct DealOptions {
  std::optional<wumpus::Level> level;  ///< It also overrides the level that a file names.
  std::uint64_t seed = 0;
  int count = 100;
};
ExitStatus judge_wumpus(const JudgeOptions& options, const DealOptions& deals);

}  // namespace spelunk::cli
