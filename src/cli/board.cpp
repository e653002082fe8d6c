#include "cli/board.hpp"

#include <array>
#include <vector>

#include <fmt/color.h>

namespace spelunk::cli {
namespace {

using namespace wumpus;
using Colour = fmt::terminal_color;

/// What to show in some unseen cells.
struct Mark {
  std::string_view symbol;
  std::string_view meaning;
  Colour colour;
  Cells cells;
};

class Board {
 public:
  Board(const Notes& notes, std::vector<Mark> marks, Cells advised, bool colour)
      : notes_(notes), marks_(std::move(marks)), advised_(advised), colour_(colour) {}

  std::string draw() const {
    std::string text = "    a     b     c     d     e     f     g     h\n";
    for (int row = 0; row < rows; ++row) {
      text += fmt::format("{}  ", row + 1);
      for (int column = 0; column < columns; ++column) text += draw_cell(row * columns + column);
      text.erase(text.find_last_not_of(' ') + 1);
      text += '\n';
    }
    return text + '\n' + legend();
  }

 private:
  std::string paint(std::string_view text, const fmt::text_style& style) const {
    return fmt::format(colour_ ? style : fmt::text_style{}, "{}", text);
  }

  std::string draw_cell(Cell cell) const {
    constexpr std::size_t width = 6;
    std::string text = token(notes_, cell);
    fmt::text_style style;
    if (notes_.slime.has(cell)) style = fg(Colour::green);
    if (notes_.blood.has(cell)) style = fg(Colour::red);
    for (const Mark& mark : marks_) {
      if (!mark.cells.has(cell)) continue;
      text = mark.symbol;
      style = fg(mark.colour);
    }
    if (advised_.has(cell)) {
      style |= fmt::emphasis::bold;
      text = '[' + text + ']';
    } else if (!text.starts_with('(')) {
      text.insert(0, 1, ' ');
    }
    return paint(text, style) + std::string(width - text.size(), ' ');
  }

  std::string legend() const {
    std::vector<std::string> entries;
    for (const Mark& mark : marks_) {
      if (mark.cells.empty() || mark.meaning.empty()) continue;
      entries.push_back(fmt::format("{} {}", paint(mark.symbol, fg(mark.colour)), mark.meaning));
    }
    if (advised_.any()) entries.emplace_back("[ ] go here");
    return fmt::format("{}\n", fmt::join(entries, "  "));
  }

  Notes notes_;
  std::vector<Mark> marks_;
  Cells advised_;
  bool colour_;
};

}  // namespace

std::string draw_findings(const Notes& notes, const Advice& advice, bool colour) {
  const Certainty& found = advice.certainty;
  const Cells lair = found.maybe_wumpus.size() == 1 ? found.maybe_wumpus : Cells{};
  const Cells either = found.maybe_wumpus & found.maybe_pit;
  std::vector<Mark> marks{
      {"ok", "safe", Colour::bright_cyan, found.safe},
      {"W!", "Wumpus", Colour::bright_magenta, lair},
      {"P!", "pit", Colour::bright_yellow, found.sure_pits},
      {"W?", "maybe Wumpus", Colour::magenta, found.maybe_wumpus - either - lair},
      {"P?", "maybe pit", Colour::yellow, found.maybe_pit - either - found.sure_pits},
      {"WP?", "maybe either", Colour::bright_black, either - lair - found.sure_pits}};
  const Cells advised = advice.best ? Cells::only(advice.best->route.move.cell) : Cells{};
  return Board(notes, std::move(marks), advised, colour).draw();
}

std::string draw_cave(const Notes& notes, const Cave& cave, bool colour) {
  const Layout supposed = cave.layout.within(notes.unseen() - cave.hazards());
  std::vector<Mark> marks{{"(W)", "Wumpus", Colour::bright_magenta, Cells::only(cave.wumpus)},
                          {"(P)", "pit", Colour::bright_yellow, cave.pits},
                          {"(.)", "empty room", Colour::bright_black, supposed.rooms},
                          {"(/)", "", Colour::bright_black, supposed.slashes},
                          {"(\\)", "", Colour::bright_black, supposed.backslashes}};
  return Board(notes, std::move(marks), {}, colour).draw();
}

}  // namespace spelunk::cli
