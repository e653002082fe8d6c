#include "spelunk/dawdler/map.hpp"

namespace spelunk::dawdler {

std::vector<std::string> map_rows(const Dungeon& dungeon) {
  const Box box = dungeon.map_box();
  std::vector<std::string> rows(static_cast<std::size_t>(box.height()),
                                std::string(static_cast<std::size_t>(box.width()), '#'));
  const auto put = [&](Point point, char symbol) {
    const Point local = point - box.low;
    rows[static_cast<std::size_t>(local.y)][static_cast<std::size_t>(local.x)] = symbol;
  };
  box.for_each([&](Point point) {
    if (dungeon.is_open(point)) put(point, '.');
  });
  put(dungeon.start, 'S');
  for (std::size_t label = 0; label < dungeon.trapdoors.size(); ++label) {
    put(dungeon.trapdoors[label].door, static_cast<char>('A' + label));
    put(dungeon.trapdoors[label].endpoint, static_cast<char>('a' + label));
  }
  return rows;
}

std::string to_text(const Dungeon& dungeon) {
  const std::vector<std::string> rows = map_rows(dungeon);
  std::string text = std::to_string(rows.size()) + ' ' + std::to_string(rows[0].size()) + '\n';
  for (const std::string& row : rows) text.append(row).push_back('\n');
  return text;
}

}  // namespace spelunk::dawdler
