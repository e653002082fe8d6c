#include "cli/arguments.hpp"

#include <algorithm>
#include <charconv>
#include <functional>
#include <stdexcept>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "grid/text.hpp"
#include "spelunk/tiles/maze.hpp"
#include "spelunk/wumpus/advice.hpp"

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
  explicit CommandLine(std::vector<std::string> program) : program_(std::move(program)) {
    app_.set_version_flag("--version", "spelunk " SPELUNK_VERSION);
    app_.footer(
        "Each command takes a game, and has help of its own. For example:\n"
        "  spelunk advise wumpus examples/blind-shot.txt\n"
        "  spelunk judge dawdler -- ./my-solution\n"
        "  spelunk play tiles --help");
    add_verb("advise", "Say what is certain in a position, and what to do",
             &CommandLine::add_advise);
    add_verb("play", "Play a game", &CommandLine::add_play);
    add_verb("solve", "Let the built-in player solve a game", &CommandLine::add_solve);
    add_verb("generate", "Print a new world", &CommandLine::add_generate);
    add_verb("judge", "Judge a program", &CommandLine::add_judge);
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

  /// A verb's games are declared only once it is named: all of them would take longer than most
  /// commands do.
  void add_verb(const std::string& name, const std::string& summary,
                void (CommandLine::*add_games)(CLI::App&)) {
    CLI::App* const verb = app_.require_subcommand(0, 1)->add_subcommand(name, summary)->footer("");
    verb->preparse_callback([=, this](std::size_t /*arguments*/) { (this->*add_games)(*verb); });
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

  static void add_rules(CLI::App& game, const std::function<void(wumpus::Level)>& set_level) {
    game.add_option("--rules")
        ->description("No bats, and the Wumpus is never in a pit")
        ->check(CLI::IsMember({"pure"}));
    game.add_option_function<std::string>(
            "--level",
            [=](const std::string& word) { set_level(wumpus::parse_level(word).value()); },
            "How common hallways are; hard by default")
        ->check(CLI::IsMember({"easy", "hard", "pro"}, CLI::ignore_case));
  }

  void add_maze(CLI::App& game) {
    game.add_option("MAZE", maze_, "A maze in the micromouse text format; else the assignment's");
  }

  void add_advise(CLI::App& verb) {
    CLI::App& game = add_game(
        verb, "wumpus", "Find what is certain in Hunt the Wumpus, the odds and the best move",
        "spelunk advise wumpus examples/blind-shot.txt\n\n"
        "Notes are 6 rows of 8 cells: ? unseen, . clean, b blood, s slime, bs both,\n"
        "/ and \\ hallways. Add @ where you stand.",
        [this] { return advise_wumpus(advise_); });
    game.add_option("NOTES", advise_.notes, "What you have seen; else stdin");
    add_rules(game, [this](wumpus::Level level) { advise_.level = level; });
    game.add_option("--why", advise_.why,
                    "Explain a cell (g1) or a shot (f2E), not the advised move");
    game.add_flag("--whole-proof", advise_.whole_proof, "Do not fold a long proof");
    game.add_option("--effort", advise_.effort, "Multiplies each limit on work")
        ->transform(number(1, wumpus::max_effort));
    game.add_flag("--certain", advise_.certain, "Only what is certain: no odds, gambles or proof");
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
    CLI::App& hunt =
        add_game(verb, "wumpus", "Hunt, speaking the line protocol on stdin and stdout",
                 "spelunk judge wumpus -- spelunk solve wumpus", solve_wumpus);
    add_rules(hunt, [](wumpus::Level /*level*/) {});
    hunt.get_option("--level")->description("The referee's first line overrides this");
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

    CLI::App& cave =
        add_game(verb, "wumpus", "Deal a cave", "spelunk generate wumpus --level pro --seed 1",
                 [this] { return generate_wumpus(level_, generate_); });
    add_rules(cave, [this](wumpus::Level level) { level_ = level; });

    for (CLI::App* game : {&dawdler, &tiles, &cave}) {
      game->add_option("--seed", generate_.seed, "The same seed gives the same world everywhere")
          ->transform(number<std::uint64_t>(0, UINT64_MAX));
      add_json(*game, generate_.json);
    }
  }

  static void add_judging(CLI::App& game, JudgeOptions& options, const std::string& step_limit) {
    game.add_option("WORLD", options.worlds, "Files or folders of worlds; else the built-in ones");
    game.add_option("--time-limit", options.time_limit, "CPU seconds for each world")
        ->transform(number(0.001, 86400.0))
        ->capture_default_str();
    game.add_option("--step-limit", options.step_limit, step_limit)
        ->transform(number(0, 1'000'000'000));
    game.add_option("--jobs", options.jobs,
                    "Worlds at a time; at most, and else, one for each core")
        ->transform(number(1, 128));
    add_json(game, options.json);
  }

  JudgeOptions with_program(JudgeOptions options) const {
    if (program_.empty()) throw usage_error("name the program to judge after --");
    options.program = program_;
    return options;
  }

  void add_judge(CLI::App& verb) {
    add_judging(add_game(verb, "dawdler", "Referee the program after -- in Dungeon Dawdler",
                         "spelunk judge dawdler -- python3 my_solution.py",
                         [this] { return judge_dawdler(with_program(judge_dawdler_)); }),
                judge_dawdler_, "Else the contest's 100,000; also allows over 500 cells");

    CLI::App& hunt = add_game(verb, "wumpus", "Referee the bot after --, and measure its win rate",
                              "spelunk judge wumpus --level pro --count 500 -- python3 my_bot.py",
                              [this] { return judge_wumpus(with_program(judge_wumpus_), deals_); });
    // One game may hold several long searches.
    judge_wumpus_.time_limit = 120;
    add_judging(hunt, judge_wumpus_, "Else 10,000");
    add_rules(hunt, [this](wumpus::Level level) { deals_.level = level; });
    hunt.add_option("--count", deals_.count, "Caves to deal, if no WORLD is given")
        ->excludes("WORLD")
        ->transform(number(1, 1'000'000))
        ->capture_default_str();
    hunt.add_option("--seed", deals_.seed, "The first cave's seed; the rest follow on")
        ->excludes("WORLD")
        ->transform(number<std::uint64_t>(0, UINT64_MAX))
        ->capture_default_str();
  }

  CLI::App app_{"Play, map, prove and judge grid dungeons that the player cannot see.", "spelunk"};
  Command command_;
  std::vector<std::string> program_;

  AdviseOptions advise_;
  GenerateOptions generate_;
  JudgeOptions judge_dawdler_;
  JudgeOptions judge_wumpus_;
  DealOptions deals_;
  wumpus::Level level_ = default_level;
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
