#include "cli/judging.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "judge/interrupts.hpp"
#include "judge/workers.hpp"

namespace spelunk::cli {
namespace {

using judge::Outcome;

std::string case_line(const std::string& world, const Outcome& outcome) {
  return fmt::format("{:<3} {:>7} steps  {}{}{}\n", code(outcome.verdict), outcome.steps,
                     display_name(world), outcome.message.empty() ? "" : ": ", outcome.message);
}

std::string closing_lines(const Docket& docket, const std::vector<Outcome>& outcomes) {
  std::string text;
  const auto failure = std::find_if(outcomes.begin(), outcomes.end(), std::mem_fn(&Outcome::failed));
  if (failure != outcomes.end()) {
    const auto world = static_cast<std::size_t>(failure - outcomes.begin());
    text = fmt::format("\nThe first failure is {}: {}\n{}", display_name(docket.name(world)),
                       failure->message, docket.picture(world));
  }
  const auto failures = std::count_if(failure, outcomes.end(), std::mem_fn(&Outcome::failed));
  return fmt::format("{}\n{} of {} accepted{}\n", text, std::ssize(outcomes) - failures, outcomes.size(),
                     docket.summary(outcomes));
}

Json to_json(const Docket& docket, const std::vector<Outcome>& outcomes) {
  Json report{{"cases", Json::array()}};
  for (std::size_t world = 0; world < outcomes.size(); ++world) {
    report["cases"].push_back({{"world", docket.name(world)},
                               {"verdict", code(outcomes[world].verdict)},
                               {"steps", outcomes[world].steps},
                               {"message", outcomes[world].message}});
  }
  docket.extend(report);
  return report;
}

}  // namespace

ExitStatus run_judge(Docket& docket, const JudgeOptions& options) {
  std::vector<Outcome> outcomes(docket.size());
  judge::kill_children_on_interrupt();
  judge::run_on_workers(
      docket.size(), options.jobs.value_or(judge::core_count()),
      [&](std::size_t world) {
        outcomes[world] = docket.try_case(world, options.program, judge::Seconds(options.time_limit));
      },
      [&](std::size_t world) {
        if (!options.json) print(case_line(docket.name(world), outcomes[world]));
      });

  if (options.json) {
    print_json(to_json(docket, outcomes));
  } else {
    print(closing_lines(docket, outcomes));
  }
  return std::any_of(outcomes.begin(), outcomes.end(), std::mem_fn(&Outcome::failed)) ? program_failed : done;
}

}  // namespace spelunk::cli
