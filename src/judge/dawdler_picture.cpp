#include "judge/dawdler_picture.hpp"

#include <algorithm>

#include "judge/panels.hpp"
#include "spelunk/dawdler/map.hpp"

namespace spelunk::judge {
namespace {

using Rows = std::vector<std::string>;

std::string path_picture(const dawdler::Dungeon& dungeon, const DawdlerDialogue& dialogue) {
  const Rows map = map_rows(dungeon);
  Rows trail = map;
  const Point corner = dungeon.map_box().low;
  const auto mark = [&](Point point, char symbol) {
    trail[point.y - corner.y][point.x - corner.x] = symbol;
  };
  dawdler::Referee referee(dungeon);
  for (const Heading step : dialogue.path()) {
    mark(referee.position(), "^>v<"[index(step)]);
    referee.step(step);
  }
  const Point end = referee.position();
  mark(end, '@');
  std::string legend = "  @ is where it stood";
  const std::optional<Heading> refused = parse_heading(dialogue.last_word().value_or(""));
  if (refused && !dungeon.is_open(neighbour(end, *refused))) {
    mark(neighbour(end, *refused), 'X');
    legend += ", and X the wall that it hit";
  }
  if (!dialogue.path().empty()) legend += ". An arrow shows how it last left a cell";
  return side_by_side({{"The dungeon", map}, {"Its path", trail}}, end - corner) + legend + ".\n";
}

struct Comparison {
  Rows right;
  Rows marks{};  ///< X where the given map differs.
  std::vector<Point> differences{};
};

Comparison compared(Rows right, const Rows& given) {
  const auto square = [](const Rows& rows, Point at) {
    return at.y < std::ssize(rows) && at.x < std::ssize(rows[at.y]) ? rows[at.y][at.x] : ' ';
  };
  Comparison found{std::move(right)};
  // The rows that it never gave are not news.
  for (Point at; at.y < std::ssize(given); ++at.y) {
    std::string& marks = found.marks.emplace_back();
    for (at.x = 0; square(given, at) != ' ' || square(found.right, at) != ' '; ++at.x) {
      const bool differs = square(given, at) != square(found.right, at);
      marks += differs ? 'X' : '.';
      if (differs) found.differences.push_back(at);
    }
  }
  return found;
}

Rows with_other_labels(Rows rows) {
  for (std::string& row : rows) {
    for (char& symbol : row) {
      if (symbol == 'A' || symbol == 'a') {
        ++symbol;
      } else if (symbol == 'B' || symbol == 'b') {
        --symbol;
      }
    }
  }
  return rows;
}

}  // namespace

std::string picture_of(const dawdler::Dungeon& dungeon, const DawdlerDialogue& dialogue) {
  const Rows& given = dialogue.rows();
  if (given.empty()) return path_picture(dungeon, dialogue);
  const Comparison nearer = std::min(compared(map_rows(dungeon), given),
                                     compared(with_other_labels(map_rows(dungeon)), given),
                                     [](const Comparison& one, const Comparison& other) {
                                       return one.differences.size() < other.differences.size();
                                     });
  std::vector<Panel> panels{{"The right map", nearer.right}, {"Its map", given}};
  if (nearer.differences.empty()) return side_by_side(panels);
  panels.push_back({"Differences", nearer.marks});
  return side_by_side(panels, nearer.differences.front());
}

}  // namespace spelunk::judge
