#include "cli/commands.hpp"
#include "cli/judging.hpp"

namespace spelunk::cli {
namespace {

void add_judging(Options& game, JudgeOptions& options, const std::string& step_limit) {
  game.text("WORLD", options.worlds, "Files or folders of worlds; else the built-in ones");
  game.number("--time-limit", options.time_limit, 0.001, 86400.0, "CPU seconds for each world")
      .show_default();
  game.number("--step-limit", options.step_limit, 0, 1'000'000'000, step_limit);
  game.number("--jobs", options.jobs, 1, 128,
              "Worlds at a time; at most, and else, one for each core");
  game.json(options.json);
}

}  // namespace

void declare_judge(Verb& verb) {
  auto& mapping = verb.variable<JudgeOptions>();
  mapping.program = verb.program();
  Options dungeons = verb.game("dawdler", "Referee the program after -- in Dungeon Dawdler",
                               "spelunk judge dawdler -- python3 my_solution.py",
                               [&] { return judge_dawdler(mapping); });
  add_judging(dungeons, mapping, "Else the contest's 100,000; also allows over 500 cells");

  auto& hunting = verb.variable(mapping);
  auto& deals = verb.variable<DealOptions>();
  Options hunt = verb.game("wumpus", "Referee the bot after --, and measure its win rate",
                           "spelunk judge wumpus --level pro --count 500 -- python3 my_bot.py",
                           [&] { return judge_wumpus(hunting, deals); });
  // One game may hold several long searches.
  hunting.time_limit = 120;
  add_judging(hunt, hunting, "Else 10,000");
  add_rules(hunt, deals.rules, deals.level);
  hunt.number("--count", deals.count, 1, 1'000'000, "Caves to deal, if no WORLD is given")
      .excludes("WORLD")
      .show_default();
  add_seed(hunt, deals.seed, "The first cave's seed; the rest follow on")
      .excludes("WORLD")
      .show_default();
}

}  // namespace spelunk::cli
