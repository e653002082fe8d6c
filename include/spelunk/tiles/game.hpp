#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "spelunk/tiles/maze.hpp"

namespace spelunk::tiles {

/// The assignment's usual sequels.
struct FollowUps {
  bool levers = false;      ///< Each entry to a tile with a lever offers a coin.
  bool play_again = false;  ///< Each victory offers a new game.

  bool operator==(const FollowUps&) const = default;
};

/// As a record's `options`: "levers", "play-again".
std::vector<std::string> to_words(FollowUps follow_ups);

/// Takes either case. Throws InputError on any other word.
FollowUps parse_follow_ups(const std::vector<std::string>& words);

enum class Question : std::uint8_t { direction, lever, play_again, none };

/// The assignment as a dialogue: show `message()` and, until `over()`, show `prompt()` and pass
/// the player's line to `enter`.
class Game {
 public:
  explicit Game(Maze maze, FollowUps follow_ups = {});

  const Maze& maze() const { return maze_; }
  FollowUps follow_ups() const { return follow_ups_; }
  Point at() const { return at_; }
  int coins() const { return coins_; }
  Question question() const { return question_; }

  /// Also while the game asks whether to play again.
  bool won() const { return maze_.tiles[at_].wins; }
  bool over() const { return question_ == Question::none; }

  /// What the game says before its next prompt, in whole lines. It may be empty.
  const std::string& message() const { return message_; }

  /// Empty once the game is over.
  std::string_view prompt() const;

  /// `line` is without its line end. To a yes-or-no question, all but y and Y mean no.
  void enter(std::string_view line);

 private:
  void move(std::optional<Heading> heading);
  void answer_lever(bool pulled);
  void begin();
  void look_round();

  Maze maze_;
  FollowUps follow_ups_;
  Point at_;
  int coins_ = 0;
  Question question_ = Question::direction;
  std::string message_;
};

/// Plays until the game is over or `read` has no more lines. `echoed` means that the player's own
/// Enter ends each prompt's line, as at a terminal.
void play_in_lines(Game& game, const std::function<std::optional<std::string>()>& read,
                   const std::function<void(std::string_view)>& show, bool echoed = false);

}  // namespace spelunk::tiles
