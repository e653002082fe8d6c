#pragma once

#include <string>
#include <vector>

#include "spelunk/grid/random.hpp"
#include "spelunk/tiles/game.hpp"

/// Whole games of Tile Traveller to type at a program, as one character for each line. Each
/// function takes a game that has not begun.
namespace spelunk::judge {

struct NamedKeys {
  std::string name;
  std::string keys;
};

/// Between them, these games press n, e, s and w in both cases on every tile in reach, pull and
/// leave every lever, and play again. The short ones come first. On the assignment's maze each is
/// under its limit of 200 moves.
std::vector<NamedKeys> tiles_suite(const tiles::Game& game);

/// The whole game nearest to `keys`: a key that its prompt does not offer is left out, a question
/// that is passed over gets n, and a shortest route leads on to the end.
std::string whole_game(const tiles::Game& game, std::string_view keys);

/// About `count` keys at random, and then on to the end.
std::string random_game(const tiles::Game& game, int count, Random& random);

}  // namespace spelunk::judge
