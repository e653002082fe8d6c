#include <csignal>

#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/worlds.hpp"
#include "grid/text.hpp"
#include "spelunk/dawdler/explorer.hpp"
#include "spelunk/dawdler/map.hpp"
#include "spelunk/tiles/route.hpp"

namespace spelunk::cli {
namespace {

dawdler::Observation read_observation(LineReader& input) {
  while (const std::optional<std::string> line = input.next()) {
    if (!trim(*line).empty()) return dawdler::parse_observation(*line);
  }
  throw InputError("the referee hung up before the map was complete");
}

}  // namespace

ExitStatus solve_tiles(const std::optional<std::string>& maze, bool json) {
  const std::vector<Heading> route = tiles::shortest_route(load_maze(maze)).value();
  if (json) {
    print_json({{"moves", route.size()}, {"route", letters(route)}});
  } else {
    std::string lines;
    for (const Heading step : route) lines += {letter(step), '\n'};
    print(lines);
  }
  return done;
}

ExitStatus solve_dawdler() {
  // A referee that stops listening is an error to report, not a reader that has seen enough.
  std::signal(SIGPIPE, SIG_IGN);
  LineReader input;
  try {
    dawdler::Explorer explorer(read_observation(input));
    while (const std::optional<Heading> step = explorer.next()) {
      print(std::string{letter(*step), '\n'});
      explorer.observe(read_observation(input));
    }
    print("done\n" + to_text(explorer.map()));
  } catch (const InputError& error) {
    throw located("-", InputError(error.what(), input.lines_read()));
  }
  return done;
}

}  // namespace spelunk::cli
