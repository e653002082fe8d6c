#pragma once

#include <string>
#include <vector>

#include "judge/dialogue.hpp"
#include "spelunk/tiles/game.hpp"

namespace spelunk::judge {

/// The program is the game: this types moves and compares what it prints, word by word.
///
/// All the moves are typed at once, as from a file. So the program need not flush, and a prompt
/// need not end its line.
class TilesDialogue : public Dialogue {
 public:
  /// A line that a right program prints.
  struct Cue {
    std::string text;
    std::size_t typed = 0;  ///< How many keys have been read before it.
  };

  /// `keys` has one character for each line to type.
  TilesDialogue(tiles::Game game, std::string keys);

  std::string opening() override;
  Reply hear(std::string_view line) override;
  std::optional<std::string> awaited() const override;
  bool has_more_to_say() const override { return false; }

  /// The keys that lead to the first line that the program has yet to get right.
  std::int64_t steps() const override;

  const std::vector<Cue>& cues() const { return cues_; }
  std::size_t cues_met() const { return met_; }

  /// The lines that it printed, but for blank ones.
  const std::vector<std::string>& output() const { return output_; }

  /// After a fault, what it printed in place of the next cue.
  const std::string& given() const { return given_; }

 private:
  std::string when() const;

  std::string keys_;
  std::vector<Cue> cues_;
  std::size_t met_ = 0;
  std::size_t words_met_ = 0;  ///< Of the next cue.
  std::string given_;
  std::vector<std::string> output_;
};

/// The input that types `keys`, one to a line.
std::string key_lines(std::string_view keys);

}  // namespace spelunk::judge
