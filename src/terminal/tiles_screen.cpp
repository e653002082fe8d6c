#include "terminal/tiles_screen.hpp"

#include "terminal/tiles_picture.hpp"

namespace spelunk::terminal {

TilesScreen::TilesScreen(tiles::Journey& journey, Saver& saver)
    : journey_(&journey), saver_(&saver), notice_(saver.keep(journey.record())) {}

void TilesScreen::draw(Canvas& canvas) const {
  const std::size_t turn = journey_->last_turn();
  const int bottom = canvas.height() - 4;
  canvas.title("Tile Traveller", journey_->progress(turn));
  const Point prompt_end = draw_tiles_dialogue(canvas, bottom, *journey_, turn);
  canvas.put(canvas.write(prompt_end, typed_), ' ', inverse);
  draw_tiles_map(canvas, bottom, *journey_, turn, TilesShown::visited);

  const bool has_levers = journey_->game().follow_ups().levers;
  const std::string legend =
      std::string("@ you  ? not visited  S start") + (has_levers ? "  L lever" : "");
  if (notice_.empty()) canvas.write({1, bottom + 1}, legend, dim);
  canvas.paragraph({1, bottom + 1}, canvas.width() - 2, notice_);
  std::vector<KeyHelp> keys{{"Y/N Enter", "answer"}};
  if (journey_->game().question() == tiles::Question::direction) {
    keys = {{"N/E/S/W Enter", "travel"}, {"Arrows", "travel at once"}};
  }
  keys.insert(keys.end(), {{"Tab", "save"}, {"Esc", "quit"}});
  canvas.help(keys);
}

bool TilesScreen::press(Key pressed) {
  constexpr std::size_t longest_line = 30;
  const std::optional<Heading> arrow = arrow_heading(pressed);
  if (arrow && journey_->game().question() == tiles::Question::direction) {
    enter({letter(*arrow)});
  } else if (pressed == key::enter) {
    enter(typed_);
  } else if (pressed == key::backspace && !typed_.empty()) {
    typed_.pop_back();
  } else if (pressed == '\t') {
    notice_ = saver_->save(journey_->record());
  } else if (pressed >= ' ' && typed_.size() < longest_line) {
    typed_ += static_cast<char>(pressed);
  }
  return pressed != key::escape && !journey_->game().over();
}

void TilesScreen::enter(const std::string& line) {
  journey_->enter(line);
  typed_.clear();
  const Record record = journey_->record();
  notice_ = saver_->keep(record);
  if (notice_.empty()) notice_ = record.message;
}

}  // namespace spelunk::terminal
