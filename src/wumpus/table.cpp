#include "wumpus/table.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "grid/text.hpp"
#include "spelunk/grid/input_error.hpp"

namespace spelunk::wumpus {
namespace {

using Fields = std::vector<std::string_view>;

constexpr std::size_t width = columns;
constexpr std::size_t height = rows;
constexpr std::string_view padding = " \t\"|";
constexpr std::string_view separators = " \t\"|,;";

/// A line of the file, without its comment and its row number.
struct Entry {
  int line = 0;
  std::string_view text;
  std::optional<int> label;
  Fields words;
  char delimiter = 0;  ///< What separates fields, if more than spaces do.

  bool blank() const { return words.empty() && !label; }
};

bool filled(std::string_view field) { return !field.empty(); }

std::optional<int> parse_label(std::string_view word) {
  return word.starts_with('.') ? std::nullopt : parse_count(trim(word, ".:)"));
}

Entry read_entry(const Line& line) {
  Entry entry;
  entry.line = line.number;
  entry.text = line.text.substr(0, line.text.find('#'));
  for (const char delimiter : {'\t', ',', ';'}) {
    if (entry.text.find(delimiter) != std::string_view::npos) entry.delimiter = delimiter;
  }
  entry.words = words_of(entry.text, separators);
  if (!entry.words.empty()) entry.label = parse_label(entry.words.front());
  if (entry.label) {
    const std::string_view rest(entry.words.front().end(), entry.text.end());
    entry.text = trim(rest, " \"");
    if (entry.text.starts_with(entry.delimiter)) entry.text.remove_prefix(1);
    entry.words.erase(entry.words.begin());
  }
  if (entry.label && !entry.words.empty() && parse_label(entry.words.back()) == entry.label) {
    entry.text = {entry.text.begin(), entry.words.back().begin()};
    entry.words.pop_back();
  }
  return entry;
}

bool is_column_letters(const Entry& entry) {
  if (entry.words.size() < width) return false;
  std::string letters;
  for (auto word = entry.words.end() - width; word != entry.words.end(); ++word) {
    letters += upper_case(*word);
  }
  constexpr std::string_view expected = "ABCDEFGH";
  if (letters == expected) return true;
  if (std::is_permutation(letters.begin(), letters.end(), expected.begin(), expected.end())) {
    throw InputError("the column letters must run from a to h, west to east", entry.line);
  }
  return false;
}

/// A row with a typing mistake still counts, so that the mistake is reported and not skipped.
bool is_row(const Entry& entry, const IsCell& is_cell) {
  if (entry.words.empty()) return entry.delimiter != 0 || entry.label.value_or(rows + 1) <= rows;
  const auto cells = std::count_if(entry.words.begin(), entry.words.end(), is_cell);
  return 2 * static_cast<std::size_t>(cells) > entry.words.size();
}

/// Takes from an unnumbered row the empty fields that stand left of column a in `letters`.
void align_under(const Entry& letters, Entry& entry) {
  if (entry.label || entry.delimiter == 0) return;
  const auto delimiters_in = [&](std::string_view text) {
    return std::count(text.begin(), text.end(), entry.delimiter);
  };
  const std::string_view column_a = *(letters.words.end() - width);
  for (auto spare = delimiters_in({letters.text.begin(), column_a.begin()});
       spare > 0 && delimiters_in(entry.text) >= columns && entry.text.starts_with(entry.delimiter);
       --spare) {
    entry.text.remove_prefix(1);
  }
}

/// Comments, spaces and ruled lines say nothing at all.
bool is_silent(const Entry& entry) {
  if (entry.blank()) return entry.delimiter == 0 || entry.text.size() < width - 1;
  return !entry.label && trim(entry.text, " |-+=:_").empty();
}

/// The rows between the headings and any closing remarks, blank ones included.
std::vector<Entry> candidate_rows(std::string_view text, const IsCell& is_cell) {
  std::vector<Entry> found;
  std::optional<Entry> letters;
  std::optional<Entry> remark;
  bool started = false;
  for (const Line& line : lines_of(text)) {
    Entry entry = read_entry(line);
    if (is_silent(entry)) continue;
    if (!started && is_column_letters(entry)) letters = entry;
    if (!is_row(entry, is_cell)) {
      if (!started) found.clear();
      if (started && !remark) remark = std::move(entry);
    } else if (!remark) {
      started = started || !entry.blank();
      if (letters) align_under(*letters, entry);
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
  if (found.size() > height) throw InputError("a cave has only 6 rows", found[height].line);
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

Fields fields_of(const Entry& entry) {
  if (entry.words.empty()) return Fields(width);
  // With a full row of words, extra separators can only be padding.
  if (entry.words.size() >= width || entry.delimiter == 0) return entry.words;
  Fields fields;
  for (std::size_t start = 0; start <= entry.text.size();) {
    const auto end = std::min(entry.text.find(entry.delimiter, start), entry.text.size());
    fields.push_back(trim(entry.text.substr(start, end - start), padding));
    start = end + 1;
  }
  // Editors strip trailing tabs. Notes that spell out their unseen cells have lost none.
  const bool spelled_out = entry.text.find('?') != std::string_view::npos;
  if (entry.delimiter == '\t' && !spelled_out && fields.size() < width) fields.resize(width);
  return fields;
}

/// The number of fields up to the last that is filled.
std::size_t filled_width(const Fields& fields) {
  return static_cast<std::size_t>(fields.rend() -
                                  std::find_if(fields.rbegin(), fields.rend(), filled));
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
  const auto shows_no_place = [](const Fields& fields) {
    const auto count =
        static_cast<std::size_t>(std::count_if(fields.begin(), fields.end(), filled));
    return count == 0 || count == width;
  };
  for (const Fields& fields : split) {
    if (!has_margin(fields) && !shows_no_place(fields)) return;
  }
  for (Fields& fields : split) {
    if (has_margin(fields)) fields.erase(fields.begin(), fields.begin() + margin);
  }
}

}  // namespace

Table find_table(std::string_view text, const IsCell& is_cell) {
  std::vector<Entry> found = candidate_rows(text, is_cell);
  drop_spare_blank_rows(found);
  check_rows(found);

  std::vector<Fields> split(height);
  std::transform(found.begin(), found.end(), split.begin(), fields_of);
  drop_left_margin(split);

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
