#include "report/cave_json.hpp"

#include "grid/text.hpp"
#include "spelunk/grid/input_error.hpp"

namespace spelunk::report {
namespace {

using namespace wumpus;

/// Writes the cave out as text, so that one reader checks both forms.
CaveFile from_json(const Json& cave) {
  if (!cave.value("bats", Json::array()).empty()) throw InputError("the pure rules have no bats");
  const std::optional<Level> level = parse_level(cave.value("level", ""));
  if (cave.value("rules", "pure") != "pure" || (cave.contains("level") && !level)) {
    throw InputError(R"("rules" must be pure, and "level" easy, hard or pro)");
  }
  std::string marks;
  for (const std::string row : cave.at("grid")) marks += row.size() == columns ? row : "?";
  if (marks.size() != cell_count || !trim(marks, "./\\").empty()) {
    throw InputError(R"("grid" must be 6 strings of 8 characters, each . / or \)");
  }
  const auto mark = [&](const std::string& cell_name, char symbol) {
    const std::optional<Cell> cell = parse_cell(cell_name);
    if (!cell || marks[*cell] != '.')
      throw InputError(quote(cell_name) + " is not a room of its own");
    marks[*cell] = symbol;
  };
  mark(cave.at("wumpus"), 'W');
  mark(cave.at("start"), 'S');
  for (const Json& pit : cave.at("pits")) mark(pit, 'P');

  std::string text;
  for (const Cell cell : Cells::all())
    text += {marks[cell], cell % columns == columns - 1 ? '\n' : ' '};
  return {parse_cave(text).deal, level};
}

}  // namespace

Json to_json(const Cave& cave) {
  std::vector<std::string> grid(rows);
  for (const Cell cell : Cells::all()) grid[cell / columns] += symbol(cave.layout.kind_of(cell));
  return {{"grid", grid}, {"wumpus", name(cave.wumpus)}, {"pits", names(cave.pits)}};
}

CaveFile parse_cave_or_json(std::string_view text) {
  if (!trim(without_byte_order_mark(text), " \t\r\n").starts_with('{')) return parse_cave(text);
  try {
    return from_json(Json::parse(text));
  } catch (const Json::exception& error) {
    throw InputError(printable(error.what()));
  }
}

}  // namespace spelunk::report
