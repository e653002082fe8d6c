#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "grid/text.hpp"

namespace spelunk::wumpus {

using Fields = std::vector<std::string_view>;

/// A line of a file that holds a board, without its comment and its row number.
struct Entry {
  explicit Entry(const Line& source);

  bool blank() const { return words.empty() && !label; }

  /// Comments, spaces and ruled lines say nothing at all.
  bool is_silent() const;

  /// Throws InputError if the letters are out of order.
  bool is_column_letters() const;

  /// Drops the empty fields that stand left of column a in `letters`.
  void align_under(const Entry& letters);

  /// Its words or, where their places matter, all its fields.
  Fields fields() const;

  int line = 0;
  std::string_view text;
  std::optional<int> label;
  Fields words;
  char delimiter = 0;               ///< What separates fields, if more than spaces do.
  std::ptrdiff_t label_fields = 0;  ///< How many were cut from the start of `text`.
  bool anchored = false;            ///< Whether a row number or column letters fix its first cell.
};

}  // namespace spelunk::wumpus
