#include "judge/dawdler_dialogue.hpp"

#include <fmt/format.h>

#include "grid/text.hpp"

namespace spelunk::judge {

DawdlerDialogue::DawdlerDialogue(const dawdler::Dungeon& dungeon, std::int64_t step_limit)
    : referee_(dungeon), step_limit_(step_limit) {}

std::string DawdlerDialogue::opening() { return to_line(referee_.look()) + '\n'; }

Dialogue::Reply DawdlerDialogue::hear(std::string_view line) {
  Reply reply;
  for (const std::string_view word : words_of(line)) {
    switch (stage_) {
      case Stage::move: reply.fault = hear_move(word, reply.text); break;
      case Stage::height:
      case Stage::width: reply.fault = hear_size(word); break;
      case Stage::rows: reply.fault = hear_row(word); break;
      case Stage::finished: reply.fault = "printed " + quote(word) + " after the map"; break;
    }
    if (reply.fault) break;
  }
  return reply;
}

std::optional<std::string> DawdlerDialogue::awaited() const {
  switch (stage_) {
    case Stage::move: return fmt::format("step {} or \"done\"", steps() + 1);
    case Stage::height:
    case Stage::width: return "the size of the map";
    case Stage::rows: return fmt::format("row {} of the map", rows_.size() + 1);
    case Stage::finished: break;
  }
  return std::nullopt;
}

std::optional<std::string> DawdlerDialogue::hear_move(std::string_view word, std::string& answer) {
  if (word == "done") {
    stage_ = Stage::height;
    return std::nullopt;
  }
  const std::optional<Heading> heading = parse_heading(word);
  if (!heading) {
    return fmt::format("step {}: expected N, E, S, W or done, but got {}", steps() + 1,
                       quote(word));
  }
  if (steps() == step_limit_) return "took more than " + counted(step_limit_, "step");
  const std::optional<dawdler::Observation> observation = referee_.step(*heading);
  if (!observation) {
    const Point at = referee_.position() - referee_.map_box().low;
    return fmt::format("step {}: walked {} into a wall, from row {}, column {} of the map",
                       steps() + 1, name(*heading), at.y + 1, at.x + 1);
  }
  answer.append(to_line(*observation)).push_back('\n');
  return std::nullopt;
}

std::optional<std::string> DawdlerDialogue::hear_size(std::string_view word) {
  const std::optional<int> count = parse_count(word);
  if (!count) return "expected the height and the width of the map, but got " + quote(word);
  if (stage_ == Stage::height) {
    size_.y = *count;
    stage_ = Stage::width;
    return std::nullopt;
  }
  size_.x = *count;
  stage_ = Stage::rows;
  const Box right = referee_.map_box();
  if (size_ == Point{right.width(), right.height()}) return std::nullopt;
  return fmt::format("the map is {} by {} and should be {} by {} (height by width)", size_.y,
                     size_.x, right.height(), right.width());
}

std::optional<std::string> DawdlerDialogue::hear_row(std::string_view word) {
  if (std::ssize(word) != size_.x) {
    return fmt::format("row {} of the map has {} and should have {}", rows_.size() + 1,
                       counted(std::ssize(word), "square"), size_.x);
  }
  rows_.emplace_back(word);
  if (std::ssize(rows_) < size_.y) return std::nullopt;
  stage_ = Stage::finished;
  return referee_.fault_in_map(rows_);
}

}  // namespace spelunk::judge
