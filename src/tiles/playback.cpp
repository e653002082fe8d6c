#include "spelunk/tiles/playback.hpp"

#include <algorithm>

#include "grid/text.hpp"
#include "record/replaying.hpp"

namespace spelunk::tiles {
namespace {

/// Reads lines a word at a time.
class WordCursor {
 public:
  explicit WordCursor(const std::vector<std::string>& lines) : lines_(&lines) { advance(); }

  /// Empty at the end.
  std::string_view word() const { return word_; }
  std::size_t line() const { return line_; }

  void advance() {
    constexpr std::string_view blanks = " \t\r";
    for (column_ += word_.size(); line_ < lines_->size(); ++line_, column_ = 0) {
      const std::string_view text = (*lines_)[line_];
      column_ = text.find_first_not_of(blanks, column_);
      if (column_ == std::string_view::npos) continue;
      word_ = text.substr(column_, text.find_first_of(blanks, column_) - column_);
      return;
    }
    word_ = {};
  }

  Excerpt excerpt() const {
    constexpr std::size_t lines_before = 4;
    constexpr std::size_t longest = 120;
    const auto clipped = [&](std::string_view text) { return printable(text.substr(0, longest)); };
    Excerpt excerpt;
    for (std::size_t nth = line_ - std::min(line_, lines_before); nth < line_; ++nth) {
      excerpt.lines.push_back(clipped((*lines_)[nth]));
    }
    const std::string_view text = word_.empty() ? word_ : std::string_view((*lines_)[line_]);
    const std::size_t skipped = column_ - std::min(column_, longest);
    excerpt.lines.push_back(clipped(text.substr(skipped, column_ - skipped)));
    excerpt.word = clipped(word_);
    excerpt.rest = clipped(text.substr(column_ + word_.size()));
    return excerpt;
  }

 private:
  const std::vector<std::string>* lines_;
  std::size_t line_ = 0;
  std::size_t column_ = 0;
  std::string_view word_;
};

std::optional<Mismatch> first_mismatch(const Journey& journey,
                                       const std::vector<std::string>& output) {
  std::vector<std::string> lines;
  std::vector<std::size_t> turn_of_line;
  for (std::size_t nth = 0; nth < journey.turns().size(); ++nth) {
    const Journey::Turn& turn = journey.turns()[nth];
    const std::string text = turn.message + std::string(turn.prompt);
    for (const std::string_view line : words_of(text, "\n")) lines.emplace_back(line);
    turn_of_line.resize(lines.size(), nth);
  }
  turn_of_line.push_back(journey.last_turn());

  WordCursor right(lines);
  WordCursor given(output);
  for (; right.word() == given.word(); right.advance(), given.advance()) {
    if (right.word().empty()) return std::nullopt;
  }
  return Mismatch{turn_of_line[right.line()], right.excerpt(), given.excerpt()};
}

}  // namespace

Playback::Playback(const Record& record)
    : journey(Game(world_of(record, parse_maze), parse_follow_ups(record.options))),
      ending(tell_outcome(record)),
      failed(is_failure(record)) {
  for (std::size_t nth = 0; nth < record.actions.size(); ++nth) {
    if (journey.game().over()) throw damaged_action(record, nth, "comes after the game is over");
    journey.enter(record.actions[nth]);
  }
  if (failed) mismatch = first_mismatch(journey, record.answer);
}

std::size_t Playback::turn_of(std::size_t frame) const {
  if (!is_ending(frame)) return frame;
  return mismatch ? mismatch->turn : journey.last_turn();
}

}  // namespace spelunk::tiles
