#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "spelunk/wumpus/doors.hpp"

namespace spelunk::wumpus {

/// The rules of inference. docs/proofs.md states each in full.
enum class Rule : std::uint8_t {
  blood_spills,  ///< The Wumpus's blood would reach `spared`, through the room in `places` if any.
  slime_spills,  ///< The pit in `places` would slime `spared`.
  blood_source,  ///< Only from `places` can blood reach all of `clues` and none of `spared`.
  slime_source,  ///< Only from `places` can slime reach the clue and none of `spared`.
  both_pits,     ///< The clues need a pit each, or one besides a known pit: both are in `places`.
  slime_door,    ///< The clue's slime can come only through `door`, which so leads to a pit.
  crowded,       ///< Too few cells are left for the Wumpus and two pits.
  arrow_flight,  ///< The arrow flies along `path`, which ends in the Wumpus's room.
  arrow_corridor,  ///< Blood can reach `clues` only if the arrow's corridor ends at the Wumpus.
};

enum class Outcome : std::uint8_t {
  narrows,     ///< The case goes on.
  impossible,  ///< No cave fits the case.
  hit,         ///< The arrow hits in every cave that fits the case.
};

/// One use of one rule. Fields that the rule does not mention are empty.
struct Step {
  Rule rule = Rule::crowded;
  Cells clues{};   ///< Seen rooms whose blood or slime has to come from somewhere.
  Cells spared{};  ///< Seen rooms that it must not reach.
  Outcome outcome = Outcome::narrows;
  Cells places{};
  Cells struck{};  ///< Where the hazard could be before the step, and cannot after.
  std::optional<Door> door{};
  std::vector<Cell> path{};
};

enum class Content : std::uint8_t { room, slash, backslash, wumpus, pit };

/// What a case supposes of one cell. A `room` may hold a hazard.
struct Assumption {
  Cell cell = 0;
  Content content = Content::room;

  bool operator==(const Assumption&) const = default;
};

/// A question whose possible answers are the cases.
struct Split {
  enum class On : std::uint8_t {
    hazard,  ///< Which hazard is in `cell`, if it is not safe?
    kind,    ///< Is `cell` a room, a `/` or a `\`?
    lair,    ///< Where is the Wumpus?
    pit,     ///< Which pit slimes `cell`? The step before lists the places.
  };

  On on = On::lair;
  Cell cell = 0;
};

/// An assumption and what follows from it. Either the last step closes the case, or it is split.
struct Case {
  Assumption assumption{};     ///< Means nothing at the root.
  std::optional<Cell> lair{};  ///< Set if the assumption leaves one place of several to the Wumpus.
  std::vector<Step> steps{};
  std::optional<Split> split{};
  std::vector<Case> cases{};
};

/// Why a shot hits or a cell is safe, in every cave that fits the notes.
struct Proof {
  std::optional<Door> shot;  ///< If none, the root is split on the hazard in the safe cell.
  Case root;

  Cell safe_cell() const { return root.split.value_or(Split{}).cell; }
};

}  // namespace spelunk::wumpus
