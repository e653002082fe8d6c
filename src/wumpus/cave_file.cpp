#include "spelunk/wumpus/cave_file.hpp"

#include <map>

#include "grid/text.hpp"
#include "spelunk/grid/input_error.hpp"
#include "spelunk/wumpus/protocol.hpp"
#include "wumpus/table.hpp"

namespace spelunk::wumpus {
namespace {

bool is_symbol(std::string_view word) {
  return word.size() == 1 && trim(word, "./\\WPSwps").empty();
}

std::optional<Level> level_named_in(std::string_view text) {
  for (const Line& line : lines_of(text)) {
    const std::string upper = upper_case(line.text.substr(0, line.text.find('#')));
    const std::vector<std::string_view> words = words_of(upper, " \t,;\"");
    if (words.size() < 2 || words[0] != "WUMPUS" || (words[1] != "PURE" && words[1] != "CARTRIDGE"))
      continue;
    const std::optional<Level> level = words.size() == 3 ? parse_level(words[2]) : std::nullopt;
    if (level && words[1] == "PURE") return level;
    throw InputError(R"(expected "wumpus pure" and easy, hard or pro)", line.number);
  }
  return std::nullopt;
}

}  // namespace

CaveFile parse_cave(std::string_view text) {
  std::map<char, Cells> marked;
  Cell cell = 0;
  for (const TableRow& row : find_table(text, is_symbol)) {
    for (const std::string_view field : row.fields) {
      if (!is_symbol(field)) {
        throw InputError(name(cell) + " is " + quote(field) + "; a cave's cell is . / \\ W P or S",
                         row.line);
      }
      marked[upper_case(field)[0]] |= Cells::only(cell++);
    }
  }
  if (marked['W'].size() != 1 || marked['P'].size() != 2 || marked['S'].size() != 1) {
    throw InputError("a cave has one Wumpus (W), two pits (P) and one start (S)");
  }
  const Layout layout{~(marked['/'] | marked['\\']), marked['/'], marked['\\']};
  const Deal deal{{layout, marked['W'].first(), marked['P']}, marked['S'].first()};
  if ((deal.cave.blood() | deal.cave.slime()).has(deal.start)) {
    throw InputError("the start, " + name(deal.start) + ", must be free of blood and slime");
  }
  return {deal, level_named_in(text)};
}

std::string to_text(const CaveFile& file) {
  const Cave& cave = file.deal.cave;
  std::string text = file.level ? to_greeting(*file.level) + '\n' : "";
  for (const Cell cell : Cells::all()) {
    char mark = symbol(cave.layout.kind_of(cell));
    if (cell == cave.wumpus) mark = 'W';
    if (cave.pits.has(cell)) mark = 'P';
    if (cell == file.deal.start) mark = 'S';
    text += {mark, cell % columns == columns - 1 ? '\n' : ' '};
  }
  return text;
}

}  // namespace spelunk::wumpus
