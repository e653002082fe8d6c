#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "spelunk/dawdler/dungeon.hpp"
#include "spelunk/grid/input_error.hpp"

namespace spelunk::dawdler {

inline constexpr std::size_t max_dungeon_bytes = std::size_t{64} << 20U;

/// The rows of the smallest map that shows all the walls. The first trapdoor is A.
std::vector<std::string> map_rows(const Dungeon& dungeon);

/// The statement's answer format: "h w", then the rows.
std::string to_text(const Dungeon& dungeon);

/// The same text a line at a time, each with its line end, since a map can be mostly wall.
void for_each_line(const Dungeon& dungeon, const std::function<void(std::string_view)>& write);

/// An error that one square of a map shows.
struct SquareError : InputError {
  SquareError(Point square, const std::string& what, int line)
      : InputError("column " + std::to_string(square.x + 1) + ": " + what, line),
        where(square),
        cause(what) {}

  Point where;
  std::string cause;
};

/// Reads that format. Throws InputError on a malformed file or a dungeon with a flaw.
Dungeon parse_dungeon(std::string_view text);

}  // namespace spelunk::dawdler
