#pragma once

#include <array>
#include <functional>
#include <string_view>

#include "spelunk/wumpus/cells.hpp"

namespace spelunk::wumpus {

struct TableRow {
  int line = 0;
  std::array<std::string_view, columns> fields;  ///< Empty where the file leaves a field empty.
};

using Table = std::array<TableRow, rows>;
using IsCell = std::function<bool(std::string_view)>;

/// Finds the board in a typed or exported file, among titles, labels, comments and blank rows.
/// `is_cell` tells rows from prose. Throws InputError where the board's place is in doubt.
Table find_table(std::string_view text, const IsCell& is_cell);

}  // namespace spelunk::wumpus
