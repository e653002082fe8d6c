#include "dawdler/planner.hpp"

#include <set>
#include <stdexcept>
#include <utility>

namespace spelunk::dawdler {
namespace {

template <typename Visit>
Walk walk_through(const std::vector<Visit>& visits, std::size_t last, Heading then) {
  Walk walk{then};
  for (; last != 0; last = visits[last].parent) walk.push_back(visits[last].heading);
  return walk;
}

}  // namespace

Walk Planner::to_nearest_unentered(const Hypothesis& hypothesis) {
  for (const Visit& visit : visits_) visited_[visit.place.chart][visit.place.point] = 0;
  visits_.clear();
  const auto visit = [&](const Visit& next) {
    char& visited = visited_[next.place.chart].reach(next.place.point);
    if (std::exchange(visited, 1) == 0) visits_.push_back(next);
  };
  visit({hypothesis.here()});
  for (std::size_t from = 0; from < visits_.size(); ++from) {
    for (const Heading heading : headings) {
      const Place next = neighbour(visits_[from].place, heading);
      const Square square = hypothesis.at(next);
      if (square == Square::unentered) return walk_through(visits_, from, heading);
      if (square != Square::wall) visit({hypothesis.after_entering(next), from, heading});
    }
  }
  return {};
}

Walk to_tell_apart(const Hypothesis& one, const Hypothesis& other) {
  struct Visit {
    std::pair<Place, Place> places;
    std::size_t parent = 0;
    Heading heading = Heading::north;
  };
  std::vector<Visit> visits{{{one.here(), other.here()}}};
  std::set visited{visits[0].places};
  for (std::size_t from = 0; from < visits.size(); ++from) {
    for (const Heading heading : headings) {
      const Place first = neighbour(visits[from].places.first, heading);
      const Place second = neighbour(visits[from].places.second, heading);
      if (one.at(first) == Square::wall) continue;
      if (one.shown_by(first) != other.shown_by(second)) return walk_through(visits, from, heading);
      const std::pair places{one.after_entering(first), other.after_entering(second)};
      if (visited.insert(places).second) visits.push_back({places, from, heading});
    }
  }
  throw std::logic_error(
      "two legal dungeons look alike on every walk; docs/solvers.md says why not");
}

}  // namespace spelunk::dawdler
