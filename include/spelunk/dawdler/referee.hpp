#pragma once

#include <optional>
#include <string>
#include <vector>

#include "spelunk/dawdler/dungeon.hpp"
#include "spelunk/dawdler/observation.hpp"

namespace spelunk::dawdler {

/// The squares in which two maps differ or that only one has, in reading order.
std::vector<Point> differences(const std::vector<std::string>& one,
                               const std::vector<std::string>& other);

/// Runs one game in a legal dungeon, which must outlive it.
class Referee {
 public:
  explicit Referee(const Dungeon& dungeon) : dungeon_(&dungeon), at_(dungeon.start) {}

  /// What is seen from the cell where the player stands.
  Observation look() const { return {dungeon_->exits(at_), std::nullopt}; }

  /// Nothing if a wall is in the way.
  std::optional<Observation> step(Heading heading);

  /// The right map, under the labelling that is nearer to `rows`.
  std::vector<std::string> nearer_map(const std::vector<std::string>& rows) const;

  /// How `rows` differ from the right map under the nearer labelling. Nothing if they are right.
  std::optional<std::string> fault_in_map(const std::vector<std::string>& rows) const;

  Box map_box() const { return dungeon_->map_box(); }
  Point position() const { return at_; }
  std::int64_t steps() const { return steps_; }

 private:
  const Dungeon* dungeon_;
  Point at_;
  std::int64_t steps_ = 0;
};

}  // namespace spelunk::dawdler
