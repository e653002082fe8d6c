#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "spelunk/dawdler/dungeon.hpp"

namespace spelunk::test {

struct Exploration {
  std::int64_t steps = 0;
  std::optional<std::string> fault;
};

/// Plays the built-in explorer against the referee, in one process.
Exploration explore(const dawdler::Dungeon& dungeon);

/// Every single area of `cells` cells, with the start and up to two trapdoors placed in every way,
/// legal or not.
void for_each_dungeon(int cells, const std::function<void(const dawdler::Dungeon&)>& visit);

/// A dungeon of any family, size up to the contest's, and number of trapdoors.
dawdler::Dungeon varied_dungeon(std::uint64_t seed);

}  // namespace spelunk::test
