#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "spelunk/dawdler/dungeon.hpp"
#include "spelunk/grid/random.hpp"

namespace spelunk::test {

struct Exploration {
  std::int64_t steps = 0;
  std::optional<std::string> fault;
};

/// Plays the built-in explorer against the referee, in one process.
Exploration explore(const dawdler::Dungeon& dungeon);

/// The steps of a yardstick: a walker that is told where it lands, and always goes to the nearest
/// cell that it has not entered.
std::int64_t steps_when_told(const dawdler::Dungeon& dungeon);

/// Every single area of `cells` cells, with the start and up to two trapdoors placed in every way,
/// legal or not.
void for_each_dungeon(int cells, const std::function<void(const dawdler::Dungeon&)>& visit);

/// A dungeon of any family, size up to the contest's, and number of trapdoors.
dawdler::Dungeon varied_dungeon(std::uint64_t seed);

/// A legal dungeon within the contest's size, a few small changes away from `dungeon`.
dawdler::Dungeon mutated(const dawdler::Dungeon& dungeon, Random& random);

}  // namespace spelunk::test
