#include <fmt/format.h>

#include "cli/judging.hpp"
#include "cli/worlds.hpp"
#include "judge/dawdler_dialogue.hpp"
#include "judge/dawdler_suite.hpp"
#include "spelunk/dawdler/map.hpp"

namespace spelunk::cli {
namespace {

class DawdlerDocket : public Docket {
 public:
  explicit DawdlerDocket(const JudgeOptions& options) : step_limit_(options.step_limit) {
    if (options.worlds.empty()) worlds_ = judge::dawdler_suite();
    for (const std::string& path : world_files(options.worlds)) {
      worlds_.push_back({path, with_file(path, dawdler::max_dungeon_bytes, [&](std::string_view text) { return admit(text); })});
    }
  }

  std::size_t size() const override { return worlds_.size(); }
  std::string name(std::size_t world) const override { return worlds_[world].name; }

  judge::Outcome try_case(std::size_t world, const judge::Command& program, judge::Seconds time_limit) override {
    judge::DawdlerDialogue dialogue(worlds_[world].dungeon, step_limit_.value_or(dawdler::contest_steps));
    return run_trial(dialogue, program, time_limit);
  }

  std::string picture(std::size_t world) const override {
    const Box map = worlds_[world].dungeon.map_box();
    return map.width() <= 80 && map.height() <= 50 ? to_text(worlds_[world].dungeon) : "";
  }

  std::string summary(const std::vector<judge::Outcome>& outcomes) const override {
    double steps = 0;
    double cells = 0;
    for (std::size_t world = 0; world < size(); ++world) {
      if (outcomes[world].failed()) continue;
      steps += static_cast<double>(outcomes[world].steps);
      cells += worlds_[world].dungeon.cell_count();
    }
    return cells == 0 ? "." : fmt::format(", at {:.2f} steps a cell.", steps / cells);
  }

  void extend(Json& report) const override {
    for (std::size_t world = 0; world < size(); ++world) {
      report["cases"][world]["cells"] = worlds_[world].dungeon.cell_count();
    }
  }

 private:
  dawdler::Dungeon admit(std::string_view text) const {
    dawdler::Dungeon dungeon = dawdler::parse_dungeon(text);
    if (dungeon.cell_count() <= dawdler::contest_cells || step_limit_) return dungeon;
    throw InputError(fmt::format(
        "the statement guarantees at most {} cells, but this dungeon has {}; to judge beyond the "
        "contest's limits, give a --step-limit",
        dawdler::contest_cells, dungeon.cell_count()));
  }

  std::optional<std::int64_t> step_limit_;
  std::vector<judge::NamedDungeon> worlds_;
};

}  // namespace

ExitStatus judge_dawdler(const JudgeOptions& options) {
  DawdlerDocket docket(options);
  return run_judge(docket, options);
}

}  // namespace spelunk::cli
