#include "cli/wumpus_report.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include <fmt/color.h>

namespace spelunk::cli {
namespace {

using namespace wumpus;
using Colour = fmt::terminal_color;

struct Mark {
  std::string_view symbol;
  std::string_view meaning;
  Colour colour;
  Cells cells;
};

using Marks = std::array<Mark, 6>;

/// Each unseen cell gets exactly one.
Marks marks_for(const Certainty& found) {
  const Cells lair = found.maybe_wumpus.size() == 1 ? found.maybe_wumpus : Cells{};
  const Cells either = found.maybe_wumpus & found.maybe_pit;
  return {{{"ok", "safe", Colour::bright_cyan, found.safe},
           {"W!", "the Wumpus", Colour::bright_magenta, lair},
           {"P!", "a pit", Colour::bright_yellow, found.sure_pits},
           {"W?", "maybe the Wumpus", Colour::magenta, found.maybe_wumpus - either - lair},
           {"P?", "maybe a pit", Colour::yellow, found.maybe_pit - either - found.sure_pits},
           {"WP?", "maybe either", Colour::bright_black, either - lair - found.sure_pits}}};
}

class Board {
 public:
  Board(const Notes& notes, const Advice& advice, bool colour)
      : notes_(notes), best_(advice.best), marks_(marks_for(advice.certainty)), colour_(colour) {}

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
    const bool advised = best_ && best_->move.cell == cell;
    if (advised) style |= fmt::emphasis::bold;
    text = advised ? '[' + text + ']' : ' ' + text;
    return paint(text, style) + std::string(width - text.size(), ' ');
  }

  std::string legend() const {
    std::vector<std::string> entries;
    for (const Mark& mark : marks_) {
      if (mark.cells.any()) {
        entries.push_back(fmt::format("{} {}", paint(mark.symbol, fg(mark.colour)), mark.meaning));
      }
    }
    if (best_) entries.emplace_back("[ ] go here");
    return fmt::format("{}\n", fmt::join(entries, "   "));
  }

  Notes notes_;
  std::optional<Route> best_;
  Marks marks_;
  bool colour_;
};

template <typename Items>
std::string list_line(std::string_view title, const Items& items) {
  constexpr std::size_t per_line = 16;
  std::string text = fmt::format("{:<15}", title);
  std::size_t count = 0;
  for (const auto item : items) {
    if (count > 0 && count % per_line == 0) text += fmt::format("\n{:15}", "");
    text += ' ' + name(item);
    ++count;
  }
  return text + (count == 0 ? " none\n" : "\n");
}

}  // namespace

std::string wumpus_report(const Notes& notes, const Advice& advice, bool colour) {
  const Certainty& found = advice.certainty;
  std::string text = Board(notes, advice, colour).draw() + '\n';
  text += list_line("Safe:", found.safe);
  text += list_line("Wumpus can be:", found.maybe_wumpus);
  text += list_line("Pits can be:", found.maybe_pit);
  text += list_line("Sure shots:", found.sure_shots.list());
  text += '\n' + to_sentence(notes, advice) + '\n';
  if (!found.complete) {
    text +=
        "\nThe work limit cut the search short. What is called safe or sure is proven,\n"
        "but more may be: --effort 10 searches ten times as long.\n";
  }
  if (notes.bats.any()) {
    text +=
        "\nThese notes show a bat, and the pure rules have none. On the cartridge the\n"
        "Wumpus may also be in a pit, which this advice rules out.\n";
  }
  return text;
}

}  // namespace spelunk::cli
