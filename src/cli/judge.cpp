#include <algorithm>

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/worlds.hpp"
#include "judge/dawdler_dialogue.hpp"
#include "judge/dawdler_suite.hpp"
#include "judge/interrupts.hpp"
#include "judge/trial.hpp"
#include "judge/workers.hpp"
#include "spelunk/dawdler/map.hpp"

namespace spelunk::cli {
namespace {

using judge::NamedDungeon;
using judge::Outcome;

std::vector<NamedDungeon> load_dungeons(const JudgeOptions& options) {
  if (options.worlds.empty()) return judge::dawdler_suite();
  std::vector<NamedDungeon> worlds;
  for (const std::string& path : world_files(options.worlds)) {
    with_file(path, dawdler::max_dungeon_bytes, [&](std::string_view text) {
      worlds.push_back({path, dawdler::parse_dungeon(text)});
      const int cells = worlds.back().dungeon.cell_count();
      if (cells > dawdler::contest_cells && !options.step_limit) {
        throw InputError(fmt::format(
            "the statement guarantees at most {} cells, but this dungeon has {}; to judge beyond "
            "the contest's limits, give a --step-limit",
            dawdler::contest_cells, cells));
      }
    });
  }
  return worlds;
}

bool failed(const Outcome& outcome) { return outcome.verdict != judge::Verdict::accepted; }

std::string case_line(const NamedDungeon& world, const Outcome& outcome) {
  return fmt::format("{:<3} {:>7} steps  {}{}{}\n", code(outcome.verdict), outcome.steps,
                     display_name(world.name), failed(outcome) ? ": " : "", outcome.message);
}

std::string summary(const std::vector<NamedDungeon>& worlds, const std::vector<Outcome>& outcomes) {
  std::int64_t accepted = 0;
  std::int64_t steps = 0;
  std::int64_t cells = 0;
  std::string first_failure;
  for (std::size_t number = 0; number < worlds.size(); ++number) {
    const auto& [name, dungeon] = worlds[number];
    if (!failed(outcomes[number])) {
      ++accepted;
      steps += outcomes[number].steps;
      cells += dungeon.cell_count();
    } else if (first_failure.empty()) {
      const Box map = dungeon.map_box();
      const bool fits_a_screen = map.width() <= 80 && map.height() <= 50;
      first_failure = fmt::format("\nThe first failure is {}: {}\n{}", display_name(name),
                                  outcomes[number].message, fits_a_screen ? to_text(dungeon) : "");
    }
  }
  std::string text = fmt::format("{}\n{} of {} accepted", first_failure, accepted, worlds.size());
  if (accepted > 0) {
    text += fmt::format(", at {:.2f} steps a cell",
                        static_cast<double>(steps) / static_cast<double>(cells));
  }
  return text + ".\n";
}

Json to_json(const std::vector<NamedDungeon>& worlds, const std::vector<Outcome>& outcomes) {
  Json cases = Json::array();
  for (std::size_t number = 0; number < worlds.size(); ++number) {
    cases.push_back({{"world", worlds[number].name},
                     {"verdict", code(outcomes[number].verdict)},
                     {"steps", outcomes[number].steps},
                     {"cells", worlds[number].dungeon.cell_count()},
                     {"message", outcomes[number].message}});
  }
  return {{"cases", std::move(cases)}};
}

}  // namespace

ExitStatus judge_dawdler(const JudgeOptions& options) {
  if (options.program.empty()) {
    throw InputError("name the program to judge after --, as in: spelunk judge dawdler -- ./mine");
  }
  const std::vector<NamedDungeon> worlds = load_dungeons(options);
  std::vector<Outcome> outcomes(worlds.size());
  judge::kill_children_on_interrupt();
  judge::run_on_workers(
      worlds.size(), options.jobs.value_or(judge::core_count()),
      [&](std::size_t number) {
        judge::DawdlerDialogue dialogue(worlds[number].dungeon,
                                        options.step_limit.value_or(dawdler::contest_steps));
        outcomes[number] = run_trial(dialogue, options.program, judge::Seconds(options.time_limit));
      },
      [&](std::size_t number) {
        if (!options.json) print(case_line(worlds[number], outcomes[number]));
      });

  if (options.json) {
    print_json(to_json(worlds, outcomes));
  } else {
    print(summary(worlds, outcomes));
  }
  return std::any_of(outcomes.begin(), outcomes.end(), failed) ? program_failed : done;
}

}  // namespace spelunk::cli
