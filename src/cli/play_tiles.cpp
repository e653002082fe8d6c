#include "cli/common_options.hpp"
#include "cli/io.hpp"
#include "cli/play.hpp"
#include "cli/tiles_options.hpp"
#include "cli/worlds.hpp"

namespace spelunk::cli {
namespace {

ExitStatus play_tiles(const std::optional<std::string>& maze, tiles::FollowUps follow_ups) {
  if (maze == "-") throw InputError("the maze cannot come from stdin, which carries the moves");
  tiles::Game game(load_maze(maze), follow_ups);
  LineReader input;
  try {
    tiles::play_in_lines(
        game, [&] { return input.next(); }, print, stdin_is_terminal() && stdout_is_terminal());
    if (!game.won()) throw InputError("the input ended before victory");
  } catch (const InputError& error) {
    throw located("-", InputError(error.what(), input.lines_read()));
  }
  return done;
}

}  // namespace

void declare_play_tiles(Verb& verb) {
  auto& maze = verb.variable<std::optional<std::string>>();
  auto& follow_ups = verb.variable<tiles::FollowUps>();
  Options game = verb.game("tiles", "Tile Traveller: type n, e, s or w to find the goal",
                           "spelunk play tiles", [&] { return play_tiles(maze, follow_ups); });
  add_maze(game, maze);
  add_follow_ups(game, follow_ups);
  game.flag("--plain", verb.variable<bool>(), "Play in plain lines, as this game always does");
}

}  // namespace spelunk::cli
