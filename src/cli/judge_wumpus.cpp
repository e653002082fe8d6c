#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "cli/judging.hpp"
#include "cli/worlds.hpp"
#include "judge/wumpus_dialogue.hpp"
#include "report/cave_json.hpp"
#include "spelunk/wumpus/hunter.hpp"

namespace spelunk::cli {
namespace {

using namespace wumpus;

constexpr std::int64_t default_step_limit = 10'000;

struct Game {
  std::string name;
  Deal deal;
  Level level = Level::hard;
  bool won = false;
  bool avoidable = false;  ///< Lost, though deduction alone would have won.
  std::optional<Ending> ending{};
};

/// The Wilson interval, at 95%.
std::array<double, 2> interval(double wins, double games) {
  constexpr double z = 1.96;
  const double centre = wins + z * z / 2;
  const double spread = z * std::sqrt(wins * (games - wins) / games + z * z / 4);
  return {std::max(0.0, (centre - spread) / (games + z * z)),
          std::min(1.0, (centre + spread) / (games + z * z))};
}

class WumpusDocket : public Docket {
 public:
  WumpusDocket(const JudgeOptions& options, const DealOptions& deals)
      : step_limit_(options.step_limit.value_or(default_step_limit)) {
    for (const std::string& path : world_files(options.worlds)) {
      const CaveFile file = with_file(path, max_notes_bytes, report::parse_cave_or_json);
      games_.push_back({path, file.deal, deals.level.value_or(file.level.value_or(default_level))});
    }
    const Level level = deals.level.value_or(default_level);
    for (int game = 0; options.worlds.empty() && game < deals.count; ++game) {
      Random random(deals.seed + game);
      games_.push_back({fmt::format("{}-seed{}", wumpus::name(level), deals.seed + game),
                        deal(level, random), level});
    }
  }

  std::size_t size() const override { return games_.size(); }
  std::string name(std::size_t world) const override { return games_[world].name; }

  judge::Outcome try_case(std::size_t world, const judge::Command& program,
                          judge::Seconds time_limit) override {
    Game& game = games_[world];
    judge::WumpusDialogue dialogue(game.deal, game.level, step_limit_);
    judge::Outcome outcome = run_trial(dialogue, program, time_limit);
    if (outcome.failed()) return outcome;
    game.ending = dialogue.ending();
    game.won = game.ending == Ending::won;
    game.avoidable = !game.won && deduction_wins(game.deal);
    outcome.message = wumpus::name(game.ending.value());
    if (game.avoidable) outcome.message += ", but deduction alone would have won";
    return outcome;
  }

  std::string picture(std::size_t world) const override {
    return to_text(CaveFile{games_[world].deal, games_[world].level});
  }

  std::string summary(const std::vector<judge::Outcome>& /*outcomes*/) const override {
    const auto [low, high] = interval(count(&Game::won), total());
    return fmt::format(
        ", under the pure rules.\nWon {} of {}: {:.1f}% (95% interval {:.1f}% to {:.1f}%).\n"
        "Lost games that deduction alone would have won: {}.",
        count(&Game::won), total(), 100 * count(&Game::won) / total(), 100 * low, 100 * high,
        count(&Game::avoidable));
  }

  void extend(Json& report) const override {
    for (std::size_t world = 0; world < size(); ++world) {
      const Game& game = games_[world];
      report["cases"][world].update(
          {{"level", wumpus::name(game.level)},
           {"result", game.ending ? Json(wumpus::name(*game.ending)) : Json()},
           {"avoidable", game.avoidable}});
    }
    report["rules"] = "pure";
    report["win_rate"] = count(&Game::won) / total();
    report["win_interval"] = interval(count(&Game::won), total());
  }

 private:
  double total() const { return static_cast<double>(size()); }
  double count(bool Game::*flag) const {
    return static_cast<double>(std::count_if(games_.begin(), games_.end(), std::mem_fn(flag)));
  }

  std::int64_t step_limit_;
  std::vector<Game> games_;
};

}  // namespace

ExitStatus judge_wumpus(const JudgeOptions& options, const DealOptions& deals) {
  WumpusDocket docket(options, deals);
  return run_judge(docket, options);
}

}  // namespace spelunk::cli
