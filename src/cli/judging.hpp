#pragma once

#include <functional>
#include <string>
#include <vector>

#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "judge/trial.hpp"

namespace spelunk::cli {

/// One game's side of a run of the judge: its worlds, and what it has to say of the results.
class Docket {
 public:
  virtual ~Docket() = default;

  virtual std::size_t size() const = 0;
  virtual std::string name(std::size_t world) const = 0;

  /// Called from several threads at once, each time for another world.
  virtual judge::Outcome try_case(std::size_t world, const judge::Command& program, judge::Seconds time_limit) = 0;

  /// The world's text, if it fits a screen.
  virtual std::string picture(std::size_t world) const = 0;

  /// What follows "N of M accepted".
  virtual std::string summary(const std::vector<judge::Outcome>& outcomes) const = 0;

  /// Adds the game's own fields to the report and its cases.
  virtual void extend(Json& report) const = 0;
};

ExitStatus run_judge(Docket& docket, const JudgeOptions& options);

}  // namespace spelunk::cli
