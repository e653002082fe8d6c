#include "spelunk/dawdler/referee.hpp"

#include <algorithm>

#include "grid/text.hpp"
#include "spelunk/dawdler/map.hpp"

namespace spelunk::dawdler {
namespace {

using Rows = std::vector<std::string>;

Rows relabelled(Rows rows) {
  constexpr std::string_view from = "AaBb";
  constexpr std::string_view to = "BbAa";
  for (std::string& row : rows) {
    for (char& symbol : row) {
      if (const auto at = from.find(symbol); at != std::string_view::npos) symbol = to[at];
    }
  }
  return rows;
}

struct Differences {
  std::int64_t count = 0;
  std::string first;
};

Differences compare(const Rows& given, const Rows& right) {
  Differences found;
  for (std::size_t y = 0; y < right.size(); ++y) {
    for (std::size_t x = 0; x < right[y].size(); ++x) {
      if (given[y][x] == right[y][x] || ++found.count > 1) continue;
      found.first = "row " + std::to_string(y + 1) + ", column " + std::to_string(x + 1) + " is " +
                    quote(given[y].substr(x, 1)) + " and should be " + quote(right[y].substr(x, 1));
    }
  }
  return found;
}

}  // namespace

std::optional<Observation> Referee::step(Heading heading) {
  if (!dungeon_->is_open(neighbour(at_, heading))) return std::nullopt;
  ++steps_;
  at_ = neighbour(at_, heading);
  Observation observation = look();
  if (const Trapdoor* trapdoor = dungeon_->trapdoor_at(at_)) {
    at_ = trapdoor->endpoint;
    observation.landing = dungeon_->exits(at_);
  }
  return observation;
}

std::optional<std::string> Referee::fault_in_map(const Rows& rows) const {
  const Rows right = map_rows(*dungeon_);
  const auto same_size = [](const auto& one, const auto& other) {
    return one.size() == other.size();
  };
  if (!std::equal(rows.begin(), rows.end(), right.begin(), right.end(), same_size)) {
    return "the map has the wrong size";
  }
  const Differences plain = compare(rows, right);
  const Differences swapped = compare(rows, relabelled(right));
  const Differences& nearer = swapped.count < plain.count ? swapped : plain;
  if (nearer.count == 0) return std::nullopt;
  return "the map is wrong in " + counted(nearer.count, "square") + ": " + nearer.first;
}

}  // namespace spelunk::dawdler
