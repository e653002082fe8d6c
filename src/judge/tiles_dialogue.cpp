#include "judge/tiles_dialogue.hpp"

#include "grid/text.hpp"

namespace spelunk::judge {

TilesDialogue::TilesDialogue(tiles::Game game, std::string keys) : keys_(std::move(keys)) {
  std::size_t typed = 0;
  const auto type = [&]() -> std::optional<std::string> {
    if (typed == keys_.size()) return std::nullopt;
    return keys_.substr(typed++, 1);
  };
  play_in_lines(game, type, [&](std::string_view text) {
    for (const std::string_view line : words_of(text, "\n")) {
      cues_.push_back({std::string(trim(line)), typed});
    }
  });
}

std::string TilesDialogue::opening() { return key_lines(keys_); }

Dialogue::Reply TilesDialogue::hear(std::string_view line) {
  constexpr std::size_t longest_quote = 80;
  line = trim(line);
  if (!line.empty()) output_.emplace_back(line);
  for (const std::string_view word : words_of(line)) {
    const std::string_view rest(word.begin(), line.end());
    if (met_ == cues_.size()) {
      given_ = rest;
      return {"", "printed " + quote(rest, longest_quote) + " after the game had ended"};
    }
    const std::vector<std::string_view> due = words_of(cues_[met_].text);
    if (word != due[words_met_]) {
      given_ += rest;
      return {"", when() + ": expected " + quote(cues_[met_].text, longest_quote) + ", but got " +
                      quote(given_, longest_quote)};
    }
    given_.append(word).push_back(' ');
    if (++words_met_ == due.size()) {
      ++met_;
      words_met_ = 0;
      given_.clear();
    }
  }
  return {};
}

std::optional<std::string> TilesDialogue::awaited() const {
  if (met_ == cues_.size()) return std::nullopt;
  return '"' + cues_[met_].text + "\" " + when();
}

std::int64_t TilesDialogue::steps() const {
  return static_cast<std::int64_t>(met_ == cues_.size() ? keys_.size() : cues_[met_].typed);
}

std::string TilesDialogue::when() const {
  if (steps() == 0) return "at the start";
  return "after move " + std::to_string(steps()) + " (" + printable(keys_.substr(steps() - 1, 1)) +
         ')';
}

std::string key_lines(std::string_view keys) {
  std::string lines;
  for (const char key : keys) lines += {key, '\n'};
  return lines;
}

}  // namespace spelunk::judge
