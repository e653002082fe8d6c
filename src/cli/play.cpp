#include "cli/commands.hpp"
#include "cli/common_options.hpp"
#include "cli/io.hpp"
#include "cli/worlds.hpp"
#include "spelunk/tiles/game.hpp"

namespace spelunk::cli {
namespace {

ExitStatus play_tiles(const std::optional<std::string>& maze) {
  if (maze == "-") throw InputError("the maze cannot come from stdin, which carries the moves");
  tiles::Game game(load_maze(maze));
  // At a terminal, the echo of the player's Enter ends the prompt's line.
  const bool echoed = stdin_is_terminal() && stdout_is_terminal();
  LineReader input;
  try {
    while (!game.over()) {
      print(game.message().append(tiles::Game::prompt()).append(echoed ? "" : "\n"));
      const std::optional<std::string> line = input.next();
      if (!line && echoed) print("\n");
      if (!line) throw InputError("the input ended before victory");
      game.enter(*line);
    }
  } catch (const InputError& error) {
    throw located("-", InputError(error.what(), input.lines_read()));
  }
  print(game.message());
  return done;
}

}  // namespace

void declare_play(Verb& verb) {
  auto& maze = verb.variable<std::optional<std::string>>();
  Options game = verb.game("tiles", "Tile Traveller: type n, e, s or w to find the goal",
                           "spelunk play tiles", [&] { return play_tiles(maze); });
  add_maze(game, maze);
  game.flag("--plain", verb.variable<bool>(), "Play in plain lines, as this game always does");
}

}  // namespace spelunk::cli
