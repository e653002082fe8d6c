#pragma once

#include <string>
#include <vector>

#include "spelunk/dawdler/dungeon.hpp"
#include "spelunk/grid/random.hpp"

namespace spelunk::dawdler {

struct Recipe {
  std::string family;         ///< Empty for any that suits.
  int cells = contest_cells;  ///< Exactly this many, trapdoors included.
  int traps = max_trapdoors;
};

/// The families that can be made with `traps` trapdoors. The adversarial ones need both.
std::vector<std::string> families(int traps = max_trapdoors);

/// A legal dungeon. Throws InputError if there is none to this recipe.
Dungeon generate_dungeon(const Recipe& recipe, Random& random);

}  // namespace spelunk::dawdler
