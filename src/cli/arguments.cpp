#include "cli/arguments.hpp"

#include <algorithm>
#include <charconv>
#include <functional>
#include <stdexcept>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "grid/text.hpp"
#include "spelunk/tiles/maze.hpp"

namespace spelunk::cli {
namespace {

/// The parser alone would read "010" as octal, wrap "-1" round and let "nan" through a range.
template <typename Number>
CLI::Validator number(Number low, Number high) {
  const auto normalise = [=](std::string& text) {
    Number value{};
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    if (error != std::errc{} || stop != end || !(value >= low && value <= high)) {
      return fmt::format("expected a number from {} to {}, but got {}", low, high, quote(text));
    }
    text = fmt::to_string(value);
    return std::string();
  };
  return {normalise, ""};
}

/// Declares every command, and holds the options that parsing fills in.
class CommandLine {
 public:
  explicit CommandLine(std::vector<std::string> program) {
    judge_.program = std::move(program);
    app_.set_version_flag("--version", "spelunk " SPELUNK_VERSION);
    app_.footer(
        "Each command takes a game, and has help of its own. For example:\n"
        "  spelunk advise wumpus examples/blind-shot.txt\n"
        "  spelunk judge dawdler -- ./my-solution\n"
        "  spelunk play tiles --help");
    add_advise(add_verb("advise", "Say what is certain in a position, and what to do"));
    add_play(add_verb("play", "Play a game"));
    add_solve(add_verb("solve", "Let the built-in player solve a game"));
    add_generate(add_verb("generate", "Print a new world"));
    add_judge(add_verb("judge", "Judge a program"));
  }

  ExitStatus run(const std::vector<std::string>& arguments) {
    try {
      app_.parse(std::vector(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::Success& request) {
      app_.exit(request);
      return done;
    } catch (const CLI::ParseError& error) {
      throw usage_error(error.what());
    }
    if (!command_) throw usage_error("");
    return command_();
  }

 private:
  using Command = std::function<ExitStatus()>;

  /// Where the command is unfinished, naming the choices helps more than the parser's `cause`.
  std::runtime_error usage_error(std::string cause) const {
    std::string path = "spelunk";
    const CLI::App* deepest = &app_;
    while (!deepest->get_subcommands().empty()) {
      deepest = deepest->get_subcommands().front();
      path += ' ' + deepest->get_name();
    }
    std::vector<std::string> choices;
    for (const CLI::App* choice : deepest->get_subcommands({}))
      choices.push_back(choice->get_name());
    if (!choices.empty()) cause = "after \"" + path + "\", expected " + listed(choices, "or");
    return std::runtime_error(printable(cause) + "; see " + path + " --help");
  }

  CLI::App& add_verb(const std::string& name, const std::string& summary) {
    return *app_.require_subcommand(0, 1)->add_subcommand(name, summary)->footer("");
  }

  CLI::App& add_game(CLI::App& verb, const std::string& game, const std::string& summary,
                     const std::string& example, const Command& command) {
    return *verb.add_subcommand(game, summary)
                ->footer("Example:\n  " + example)
                ->callback([this, command] { command_ = command; });
  }

  static void add_json(CLI::App& game, bool& json) {
    game.add_flag("--json", json, "Print one JSON document");
  }

  void add_maze(CLI::App& game) {
    game.add_option("MAZE", maze_, "A maze in the micromouse text format; else the assignment's");
  }

  void add_advise(CLI::App& verb) {
    CLI::App& game =
        add_game(verb, "wumpus", "Find the safe cells and the sure shots in Hunt the Wumpus",
                 "spelunk advise wumpus examples/blind-shot.txt\n\n"
                 "Notes are 6 rows of 8 cells: ? unseen, . clean, b blood, s slime, bs both,\n"
                 "/ and \\ hallways. Add @ where you stand.",
                 [this] { return advise_wumpus(advise_); });
    game.add_option("NOTES", advise_.notes, "What you have seen; else stdin");
    game.add_option("--rules", advise_.rules, "No bats, and the Wumpus is never in a pit")
        ->check(CLI::IsMember({"pure"}))
        ->capture_default_str();
    game.add_option("--level", advise_.level, "What is certain is the same on every level")
        ->transform(CLI::IsMember({"easy", "hard", "pro"}, CLI::ignore_case))
        ->capture_default_str();
    game.add_option("--effort", advise_.effort, "Multiplies the work limit")
        ->transform(number(1, 1'000'000));
    game.add_flag("--certain", advise_.certain, "Leave the advised move out of --json");
    add_json(game, advise_.json);
  }

  void add_play(CLI::App& verb) {
    CLI::App& game = add_game(verb, "tiles", "Tile Traveller: type n, e, s or w to find the goal",
                              "spelunk play tiles", [this] { return play_tiles(maze_); });
    add_maze(game);
    game.add_flag("--plain")->description("Play in plain lines, as this game always does");
  }

  void add_solve(CLI::App& verb) {
    add_game(verb, "dawdler", "Map a dungeon, speaking the contest's protocol on stdin and stdout",
             "spelunk judge dawdler -- spelunk solve dawdler", solve_dawdler);
    CLI::App& tiles = add_game(verb, "tiles", "Print a shortest winning route, a letter a line",
                               "spelunk solve tiles | spelunk play tiles",
                               [this] { return solve_tiles(maze_, json_); });
    add_maze(tiles);
    add_json(tiles, json_);
  }

  void add_generate(CLI::App& verb) {
    CLI::App& dawdler = add_game(verb, "dawdler", "Print a legal dungeon",
                                 "spelunk generate dawdler --family twins --cells 60 --seed 1",
                                 [this] { return generate_dawdler(recipe_, generate_); });
    dawdler.add_option("--cells", recipe_.cells, "Exactly this many, trapdoors included")
        ->transform(number(1, dawdler::max_cells))
        ->capture_default_str();
    dawdler.add_option("--traps", recipe_.traps, "0, 1 or 2")
        ->transform(number(0, dawdler::max_trapdoors))
        ->capture_default_str();
    dawdler.add_option("--family", recipe_.family, listed(dawdler::families(), "or"));

    CLI::App& tiles = add_game(verb, "tiles", "Print a maze that can be won",
                               "spelunk generate tiles --width 8 --height 5 --seed 1",
                               [this] { return generate_tiles(size_.x, size_.y, generate_); });
    tiles.add_option("--width", size_.x, "In tiles")
        ->transform(number(1, tiles::max_side))
        ->capture_default_str();
    tiles.add_option("--height", size_.y, "In tiles")
        ->transform(number(1, tiles::max_side))
        ->capture_default_str();

    for (CLI::App* game : {&dawdler, &tiles}) {
      game->add_option("--seed", generate_.seed, "The same seed gives the same world everywhere")
          ->transform(number<std::uint64_t>(0, UINT64_MAX));
      add_json(*game, generate_.json);
    }
  }

  void add_judge(CLI::App& verb) {
    CLI::App& game = add_game(verb, "dawdler", "Referee the program after -- in Dungeon Dawdler",
                              "spelunk judge dawdler -- python3 my_solution.py",
                              [this] { return judge_dawdler(judge_); });
    game.add_option("WORLD", judge_.worlds, "Dungeon files or folders; else the built-in suite");
    game.add_option("--time-limit", judge_.time_limit, "CPU seconds for each dungeon")
        ->transform(number(0.001, 86400.0))
        ->capture_default_str();
    game.add_option("--step-limit", judge_.step_limit,
                    "Else the contest's 100,000; also allows over 500 cells")
        ->transform(number(0, 1'000'000'000));
    game.add_option("--jobs", judge_.jobs, "Dungeons at a time; else one for each core")
        ->transform(number(1, 128));
    add_json(game, judge_.json);
  }

  CLI::App app_{"Play, map, prove and judge grid dungeons that the player cannot see.", "spelunk"};
  Command command_;

  AdviseOptions advise_;
  GenerateOptions generate_;
  JudgeOptions judge_;
  dawdler::Recipe recipe_;
  Point size_{5, 5};
  std::optional<std::string> maze_;
  bool json_ = false;
};

}  // namespace

ExitStatus run(std::vector<std::string> arguments) {
  // The judged program's own arguments are not ours to parse.
  std::vector<std::string> program;
  const auto dashes = std::find(arguments.begin(), arguments.end(), "--");
  if (dashes != arguments.end() && arguments.front() == "judge") {
    program.assign(dashes + 1, arguments.end());
    arguments.erase(dashes, arguments.end());
  }
  return CommandLine(std::move(program)).run(arguments);
}

}  // namespace spelunk::cli
