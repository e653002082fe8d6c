#pragma once

#include <array>
#include <optional>
#include <vector>

#include "spelunk/dawdler/dungeon.hpp"
#include "spelunk/dawdler/observation.hpp"

namespace spelunk::dawdler {

enum class Square : std::uint8_t {
  unknown,
  wall,
  unentered,  ///< Seen to be open, so floor or a trapdoor.
  floor,
  trapdoor,
};

/// A square of one of a hypothesis's charts.
struct Place {
  std::size_t chart = 0;
  Point point;

  auto operator<=>(const Place&) const = default;
};

inline Place neighbour(Place place, Heading heading) {
  return {place.chart, neighbour(place.point, heading)};
}

/// What the observations say if the falls so far are labelled in one way.
///
/// The walks from the start and from each endpoint are drawn on a chart each, since how they lie
/// to one another is not known. A trapdoor that appears on two charts joins them into one.
///
/// A method that returns false has found a contradiction, and leaves the hypothesis unusable.
class Hypothesis {
 public:
  static constexpr std::size_t max_charts = 1 + max_trapdoors;

  explicit Hypothesis(Exits start);

  /// Takes in a step that did not end in a fall.
  [[nodiscard]] bool walk(Heading heading, Exits exits);

  /// Takes in a step into the trapdoor with `label`, which is at most `trapdoor_count()`.
  [[nodiscard]] bool fall(Heading heading, Exits exits, std::size_t label, Exits landing);

  /// Joins the charts of the two trapdoors, with the second next to the first.
  [[nodiscard]] bool put_trapdoors_side_by_side(Heading heading);

  /// The dungeon, if all is on one chart, all is entered and it is legal.
  std::optional<Dungeon> dungeon() const;

  Place here() const { return here_; }
  std::size_t trapdoor_count() const { return trapdoors_.size(); }
  std::optional<std::size_t> label_at(Place place) const;
  Square at(Place place) const { return charts_[place.chart].get(place.point); }

  /// Where a step into `place` ends.
  Place after_entering(Place place) const;

  /// What a step into `place` shows, once it has been entered.
  Observation shown_by(Place place) const;

  /// The open squares on all charts. The hypothesis with the fewest explains the most.
  int size() const { return size_; }

 private:
  struct KnownTrapdoor {
    Place door;
    Place endpoint;
  };

  bool draw(Place place, Square square);
  bool enter(Place place, Square square, Exits exits);
  bool join(Place kept, Place moved);

  std::array<Grid<Square>, max_charts> charts_;
  std::vector<KnownTrapdoor> trapdoors_;
  Place start_;
  Place here_;
  int size_ = 0;
};

}  // namespace spelunk::dawdler
