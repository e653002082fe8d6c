#pragma once

#include <functional>
#include <string>
#include <vector>

#include "cli/common_options.hpp"
#include "cli/json.hpp"
#include "judge/trial.hpp"

namespace spelunk::cli {

struct JudgeOptions {
  std::vector<std::string> worlds;
  std::vector<std::string> program;
  double time_limit = 2;
  std::optional<std::int64_t> step_limit;
  std::optional<int> jobs;
  bool json = false;
};

/// The caves to judge a bot on, where no files are given.
struct DealOptions {
  std::optional<wumpus::Rules> rules;
  std::optional<wumpus::Level> level;  ///< It also overrides the level that a file names.
  std::uint64_t seed = 0;
  int count = 100;
};

ExitStatus judge_dawdler(const JudgeOptions& options);
ExitStatus judge_wumpus(const JudgeOptions& options, const DealOptions& deals);

/// One game's side of a run of the judge: its worlds, and what it has to say of the results.
class Docket {
 public:
  virtual ~Docket() = default;

  virtual std::size_t size() const = 0;
  virtual std::string name(std::size_t world) const = 0;

  /// Called from several threads at once, each time for another world.
  virtual judge::Outcome try_case(std::size_t world, const judge::Command& program,
                                  judge::Seconds time_limit) = 0;

  /// The world's text, if it fits a screen.
  virtual std::string picture(std::size_t world) const = 0;

  /// What follows "N of M accepted".
  virtual std::string summary(const std::vector<judge::Outcome>& outcomes) const = 0;

  /// Adds the game's own fields to the report and its cases.
  virtual void extend(Json& report) const = 0;
};

ExitStatus run_judge(Docket& docket, const JudgeOptions& options);

}  // namespace spelunk::cli
