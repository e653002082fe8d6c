#include "dawdler/hypothesis.hpp"

#include <algorithm>
#include <utility>

#include "grid/text.hpp"
#include "spelunk/grid/input_error.hpp"

namespace spelunk::dawdler {
namespace {

bool is_open(Square square) { return square != Square::unknown && square != Square::wall; }

}  // namespace

Hypothesis::Hypothesis(Exits start) { enter(start_, Square::floor, start); }

bool Hypothesis::walk(Heading heading, Exits exits) {
  here_ = neighbour(here_, heading);
  return enter(here_, Square::floor, exits);
}

bool Hypothesis::fall(Heading heading, Exits exits, std::size_t label, Exits landing) {
  const Place door = neighbour(here_, heading);
  if (label_at(door).value_or(label) != label || !enter(door, Square::trapdoor, exits))
    return false;
  if (label == trapdoors_.size()) trapdoors_.push_back({door, {1 + label, {}}});
  if (!join(trapdoors_[label].door, door)) return false;
  here_ = trapdoors_[label].endpoint;
  return enter(here_, Square::floor, landing);
}

bool Hypothesis::put_trapdoors_side_by_side(Heading heading) {
  return join(neighbour(trapdoors_[0].door, heading), trapdoors_[1].door);
}

std::optional<Dungeon> Hypothesis::dungeon() const {
  const Grid<Square>& chart = charts_[start_.chart];
  Dungeon dungeon{Grid<Ground>(chart.box()), start_.point, {}};
  int entered = 0;
  chart.box().for_each([&](Point point) {
    if (chart[point] != Square::floor && chart[point] != Square::trapdoor) return;
    dungeon.ground[point] = Ground::open;
    ++entered;
  });
  if (entered != size_) return std::nullopt;
  for (const auto& [door, endpoint] : trapdoors_) {
    dungeon.trapdoors.push_back({door.point, endpoint.point});
  }
  if (find_flaw(dungeon)) return std::nullopt;
  return dungeon;
}

std::optional<std::size_t> Hypothesis::label_at(Place place) const {
  for (std::size_t label = 0; label < trapdoors_.size(); ++label) {
    if (trapdoors_[label].door == place) return label;
  }
  return std::nullopt;
}

Place Hypothesis::after_entering(Place place) const {
  const std::optional<std::size_t> label = label_at(place);
  return label ? trapdoors_[*label].endpoint : place;
}

Observation Hypothesis::shown_by(Place place) const {
  const auto exits_of = [&](Place centre) {
    Exits exits;
    for (const Heading heading : headings) {
      if (is_open(at(neighbour(centre, heading)))) exits.add(heading);
    }
    return exits;
  };
  if (at(place) != Square::trapdoor) return {exits_of(place), std::nullopt};
  return {exits_of(place), exits_of(after_entering(place))};
}

bool Hypothesis::draw(Place place, Square square) {
  Grid<Square>& chart = charts_[place.chart];
  // A chart has slack for growth, and a wrong one can overlay two parts of the dungeon.
  if (chart.box().area() > 16 * max_squares) {
    throw InputError("the map is past the limit of " + counted(max_squares, "square"));
  }
  Square& drawn = chart.reach(place.point);
  if (drawn == Square::unknown) {
    drawn = square;
    size_ += is_open(square) ? 1 : 0;
  } else if (drawn == Square::unentered && is_open(square)) {
    drawn = square;
  }
  return drawn == square || (square == Square::unentered && is_open(drawn));
}

bool Hypothesis::enter(Place place, Square square, Exits exits) {
  return draw(place, square) && std::all_of(headings.begin(), headings.end(), [&](Heading side) {
           return draw(neighbour(place, side), exits.has(side) ? Square::unentered : Square::wall);
         });
}

/// Takes the two places to be the same square.
bool Hypothesis::join(Place kept, Place moved) {
  if (kept.chart == moved.chart) return kept == moved;
  const auto carried = [&](Place place) {
    if (place.chart != moved.chart) return place;
    return Place{kept.chart, place.point + kept.point - moved.point};
  };

  const Grid<Square> chart = std::exchange(charts_[moved.chart], Grid<Square>());
  bool fits = true;
  chart.box().for_each([&](Point point) {
    if (!fits || chart[point] == Square::unknown) return;
    size_ -= is_open(chart[point]) ? 1 : 0;
    fits = draw(carried({moved.chart, point}), chart[point]);
  });

  here_ = carried(here_);
  start_ = carried(start_);
  std::vector<Place> marks{start_};
  for (KnownTrapdoor& trapdoor : trapdoors_) {
    trapdoor = {carried(trapdoor.door), carried(trapdoor.endpoint)};
    marks.insert(marks.end(), {trapdoor.door, trapdoor.endpoint});
  }
  std::sort(marks.begin(), marks.end());
  return fits && std::adjacent_find(marks.begin(), marks.end()) == marks.end();
}

}  // namespace spelunk::dawdler
