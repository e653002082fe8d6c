#pragma once

#include <string>
#include <vector>

#include "judge/dialogue.hpp"
#include "spelunk/dawdler/referee.hpp"

namespace spelunk::judge {

/// Reads the program's output word by word, so spacing and line ends do not matter.
class DawdlerDialogue : public Dialogue {
 public:
  DawdlerDialogue(const dawdler::Dungeon& dungeon, std::int64_t step_limit);

  std::string opening() override;
  Reply hear(std::string_view line) override;
  std::optional<std::string> awaited() const override;
  std::int64_t steps() const override { return referee_.steps(); }

 private:
  enum class Stage : std::uint8_t { move, height, width, rows, finished };

  std::optional<std::string> hear_move(std::string_view word, std::string& answer);
  std::optional<std::string> hear_size(std::string_view word);
  std::optional<std::string> hear_row(std::string_view word);

  dawdler::Referee referee_;
  std::int64_t step_limit_;
  Stage stage_ = Stage::move;
  Point size_;
  std::vector<std::string> rows_;
};

}  // namespace spelunk::judge
