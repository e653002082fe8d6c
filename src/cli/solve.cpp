#include <csignal>
#include <functional>

#include "cli/commands.hpp"
#include "cli/common_options.hpp"
#include "cli/json.hpp"
#include "cli/typed_lines.hpp"
#include "cli/worlds.hpp"
#include "export/dawdler_player.hpp"
#include "grid/text.hpp"
#include "spelunk/tiles/route.hpp"
#include "spelunk/wumpus/hunter.hpp"

namespace spelunk::cli {
namespace {

using Listen = std::function<std::string()>;

/// Runs a player against the referee on stdin and stdout, and blames that for any InputError.
ExitStatus converse(const std::function<void(const Listen&)>& player) {
  // A referee that stops listening is an error to report, not a reader that has seen enough.
  std::signal(SIGPIPE, SIG_IGN);
  with_typed_lines([&](const ReadLine& read) {
    player([&] {
      while (std::optional<std::string> line = read()) {
        if (!trim(*line).empty()) return std::move(*line);
      }
      throw InputError("the referee hung up before the game was over");
    });
  });
  return done;
}

ExitStatus solve_tiles(const std::optional<std::string>& maze, bool json) {
  const std::vector<Heading> route = tiles::shortest_route(load_maze(maze)).value();
  if (json) {
    print_json({{"moves", route.size()}, {"route", report::letters(route)}});
  } else {
    std::string lines;
    for (const Heading step : route) lines += {letter(step), '\n'};
    print(lines);
  }
  return done;
}

ExitStatus solve_dawdler() {
  return converse([](const Listen& listen) {
    const auto flush_and_listen = [&] {
      print("");
      return listen();
    };
    dawdler::explore_in_lines(flush_and_listen, print_later);
    print("");
  });
}

ExitStatus solve_wumpus() {
  return converse([](const Listen& listen) {
    const wumpus::Greeting greeting = wumpus::parse_greeting(listen());
    wumpus::Hunter hunter(greeting.level, greeting.rules);
    for (std::string line = listen(); !wumpus::parse_ending(line); line = listen()) {
      hunter.observe(wumpus::parse_sight(line));
      print(to_line(hunter.next()) + '\n');
    }
  });
}

}  // namespace

void declare_solve(Verb& verb) {
  verb.game("dawdler", "Map a dungeon, speaking the contest's protocol on stdin and stdout",
            "spelunk judge dawdler -- spelunk solve dawdler", solve_dawdler);

  auto& maze = verb.variable<std::optional<std::string>>();
  auto& json = verb.variable<bool>();
  Options route = verb.game("tiles", "Print a shortest winning route, a letter a line",
                            "spelunk solve tiles | spelunk play tiles",
                            [&] { return solve_tiles(maze, json); });
  add_maze(route, maze);
  route.json(json);

  Options hunt = verb.game("wumpus", "Hunt, speaking the line protocol on stdin and stdout",
                           "spelunk judge wumpus -- spelunk solve wumpus\n\n"
                           "The referee's first line overrides --rules and --level.",
                           solve_wumpus);
  add_rules(hunt, verb.variable<wumpus::Rules>(), verb.variable<wumpus::Level>());
}

}  // namespace spelunk::cli
