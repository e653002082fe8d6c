#include "wumpus/table.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "spelunk/grid/input_error.hpp"
#include "wumpus/entry.hpp"

namespace spelunk::wumpus {
namespace {

constexpr std::size_t width = columns;
constexpr std::size_t height = rows;

bool filled(std::string_view field) { return !field.empty(); }

/// A row with a typing mistake still counts, so that the mistake is reported and not skipped.
bool is_row(const Entry& entry, const IsCell& is_cell) {
  if (entry.words.empty()) return entry.delimiter != 0 || entry.label.value_or(rows + 1) <= rows;
  const auto cells = std::count_if(entry.words.begin(), entry.words.end(), is_cell);
  return 2 * static_cast<std::size_t>(cells) > entry.words.size();
}

/// The rows between the headings and any closing remarks, blank ones included.
std::vector<Entry> candidate_rows(std::string_view text, const IsCell& is_cell) {
  std::vector<Entry> found;
  std::optional<Entry> letters;
  std::optional<Entry> remark;
  bool started = false;
  for (const Line& line : lines_of(text)) {
    Entry entry(line);
    if (entry.is_silent()) continue;
    if (!started && entry.is_column_letters()) letters = entry;
    if (!is_row(entry, is_cell)) {
      if (!started) found.clear();
      if (started && !remark) remark = std::move(entry);
    } else if (!remark) {
      started = started || !entry.blank();
      if (letters) entry.align_under(*letters);
      found.push_back(std::move(entry));
    } else if (!entry.blank()) {
      throw InputError(quote(trim(remark->text)) + " is not a row of cells; start remarks with #",
                       remark->line);
    }
  }
  return found;
}

/// A row of empty fields is either padding or eight unseen cells. Keeps as many as the board needs.
void drop_spare_blank_rows(std::vector<Entry>& found) {
  const auto blank = [](const Entry& entry) { return entry.blank(); };
  const auto blanks = static_cast<std::size_t>(std::count_if(found.begin(), found.end(), blank));
  if (found.size() <= height) return;
  if (found.size() - blanks >= height) {
    std::erase_if(found, blank);
    return;
  }
  const auto run = std::find_if(found.begin(), found.end(), blank);
  if (!std::all_of(run, run + static_cast<std::ptrdiff_t>(blanks), blank)) {
    throw InputError(
        "cannot tell which empty rows are part of the cave; put a ? in those that are, or number "
        "the rows",
        run->line);
  }
  found.erase(run, run + static_cast<std::ptrdiff_t>(found.size() - height));
}

void check_rows(const std::vector<Entry>& found) {
  if (found.empty()) {
    throw InputError("found no rows; a cave is 6 rows of 8 cells, with spaces between the cells");
  }
  if (found.size() > height) {
    throw InputError("a cave has only 6 rows, and this is the seventh from line " +
                         std::to_string(found.front().line),
                     found[height].line);
  }
  for (std::size_t row = 0; row < found.size(); ++row) {
    if (found[row].label && *found[row].label != static_cast<int>(row) + 1) {
      throw InputError("this is row " + std::to_string(row + 1) + ", but it is numbered " +
                           std::to_string(*found[row].label) + "; rows run from 1 to 6",
                       found[row].line);
    }
  }
  if (found.size() < height) {
    throw InputError("the file ends after " + counted(std::ssize(found), "row") +
                         ", counting from line " + std::to_string(found.front().line) +
                         "; a cave has 6",
                     found.back().line);
  }
}

/// Editors strip trailing tabs. That can have happened only if no row has one left, and unseen
/// cells are left empty throughout.
bool may_have_lost_tabs(const std::vector<Entry>& found) {
  return std::all_of(found.begin(), found.end(), [](const Entry& entry) {
    return (entry.delimiter == '\t' || entry.words.empty()) && !entry.text.ends_with('\t') &&
           entry.text.find('?') == std::string_view::npos;
  });
}

/// The number of fields up to the last that is filled.
std::size_t filled_width(const Fields& fields) {
  return static_cast<std::size_t>(fields.rend() -
                                  std::find_if(fields.rbegin(), fields.rend(), filled));
}

/// An empty row and a full one read the same wherever the board begins.
bool shows_no_place(const Fields& fields) {
  const auto count = std::count_if(fields.begin(), fields.end(), filled);
  return count == 0 || count == columns;
}

/// Where a spreadsheet's board is not in the corner, drops the empty columns to its left. A margin
/// runs down every row; one row that is too long is a mistake.
void drop_left_margin(std::vector<Fields>& split) {
  std::size_t widest = width;
  for (const Fields& fields : split) widest = std::max(widest, filled_width(fields));
  const auto margin = static_cast<std::ptrdiff_t>(widest - width);
  const auto has_margin = [&](const Fields& fields) {
    return fields.size() >= widest && std::none_of(fields.begin(), fields.begin() + margin, filled);
  };
  for (const Fields& fields : split) {
    if (!has_margin(fields) && !shows_no_place(fields)) return;
  }
  for (Fields& fields : split) {
    if (has_margin(fields)) fields.erase(fields.begin(), fields.begin() + margin);
  }
}

/// Whether there are empty columns on both sides, and more than the board needs.
bool could_start_further_east(const std::vector<Fields>& split) {
  bool could = false;
  for (const Fields& fields : split) {
    if (shows_no_place(fields)) continue;
    if (fields.size() <= width || filled(fields.front())) return false;
    could = true;
  }
  return could;
}

}  // namespace

Table find_table(std::string_view text, const IsCell& is_cell) {
  std::vector<Entry> found = candidate_rows(text, is_cell);
  drop_spare_blank_rows(found);
  check_rows(found);

  std::vector<Fields> split(height);
  std::transform(found.begin(), found.end(), split.begin(), std::mem_fn(&Entry::fields));
  if (may_have_lost_tabs(found)) {
    for (Fields& fields : split) fields.resize(std::max(fields.size(), width));
  }
  drop_left_margin(split);
  if (!found.front().anchored && could_start_further_east(split)) {
    throw InputError(
        "cannot tell which empty columns are part of the cave; put a ? in those that are, or "
        "letter the columns",
        found.front().line);
  }

  Table table;
  for (std::size_t row = 0; row < height; ++row) {
    const Fields& fields = split[row];
    if (fields.size() < width || filled_width(fields) > width) {
      throw InputError("this row has " + counted(std::ssize(fields), "cell") + "; a cave has 8",
                       found[row].line);
    }
    table[row].line = found[row].line;
    std::copy_n(fields.begin(), width, table[row].fields.begin());
  }
  return table;
}

}  // namespace spelunk::wumpus
