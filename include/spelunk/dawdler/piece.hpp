#pragma once

#include <optional>
#include <string>
#include <vector>

#include "spelunk/grid/point.hpp"

namespace spelunk::dawdler {

/// What a piece shows besides the statement's # . S A a B b.
namespace symbol {
inline constexpr char unseen = ' ';
inline constexpr char unexplored = '?';     ///< Open, and entering it may show something new.
inline constexpr char some_trapdoor = 'T';  ///< A or B, but it is not known which.
inline constexpr char some_endpoint = 't';
}  // namespace symbol

/// From this step on, until a later stroke covers it, the square shows this symbol.
struct Stroke {
  int step = 0;
  Point point;
  char symbol = symbol::unseen;
};

/// A part of the map whose squares are known relative to one another, through all of a game.
/// (0, 0) is where the player first stood on it. Looking at any step is linear in its squares.
struct Piece {
  struct Join {
    int step = 0;
    std::size_t into = 0;  ///< An earlier piece, which shows this one from then on.
  };

  std::vector<Stroke> strokes;  ///< In order of step.
  std::optional<Join> join;

  bool is_shown_at(int step) const {
    return strokes.front().step <= step && (!join || step < join->step);
  }

  /// The smallest box round what it shows.
  Box box_at(int step) const;

  /// The square that was drawn last, to keep in sight where not all of it fits.
  Point focus_at(int step) const;

  /// The symbols inside `window`.
  std::vector<std::string> rows_at(int step, const Box& window) const;
};

/// A square of one of the pieces.
struct Spot {
  std::size_t piece = 0;
  Point point;

  bool operator==(const Spot&) const = default;
};

}  // namespace spelunk::dawdler
