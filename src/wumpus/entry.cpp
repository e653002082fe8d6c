#include "wumpus/entry.hpp"

#include <algorithm>
#include <string>

#include "spelunk/grid/input_error.hpp"
#include "spelunk/wumpus/cells.hpp"

namespace spelunk::wumpus {
namespace {

// Each ends with the two bytes of a no-break space, as web pages have.
constexpr std::string_view padding = " \t\"|\xC2\xA0";
constexpr std::string_view separators = " \t\"|,;\xC2\xA0";

std::optional<int> parse_label(std::string_view word) {
  return word.starts_with('.') ? std::nullopt : parse_count(trim(word, ".:)"));
}

std::ptrdiff_t count_of(char mark, std::string_view text) {
  return std::count(text.begin(), text.end(), mark);
}

}  // namespace

Entry::Entry(const Line& source)
    : line(source.number), text(source.text.substr(0, source.text.find('#'))) {
  for (const char mark : {'\t', ',', ';'}) {
    if (count_of(mark, text) > 0) delimiter = mark;
  }
  const std::string_view bare = trim(text);
  if (count_of('|', bare) > columns && bare.starts_with('|') && bare.ends_with('|')) {
    delimiter = '|';
    text = bare.substr(1, bare.size() - 2);
  }
  words = words_of(text, separators);
  if (!words.empty()) label = parse_label(words.front());
  if (!label) return;

  std::string_view rest = trim(text.substr(words.front().end() - text.begin()), " \"");
  if (rest.starts_with(delimiter)) rest.remove_prefix(1);
  label_fields = count_of(delimiter, text) - count_of(delimiter, rest);
  text = rest;
  anchored = true;
  words.erase(words.begin());
  if (!words.empty() && parse_label(words.back()) == label) {
    text = text.substr(0, words.back().begin() - text.begin());
    words.pop_back();
  }
}

bool Entry::is_silent() const {
  if (blank()) return delimiter == 0 || text.size() < columns - 1;
  return !label && trim(text, " |-+=:_").empty();
}

bool Entry::is_column_letters() const {
  if (words.size() < columns) return false;
  std::string letters;
  for (auto word = words.end() - columns; word != words.end(); ++word) letters += upper_case(*word);
  constexpr std::string_view expected = "ABCDEFGH";
  if (letters == expected) return true;
  if (std::is_permutation(letters.begin(), letters.end(), expected.begin(), expected.end())) {
    throw InputError("the column letters must run from a to h, west to east", line);
  }
  return false;
}

void Entry::align_under(const Entry& letters) {
  anchored = true;
  const std::string_view column_a = *(letters.words.end() - columns);
  const std::string_view margin = letters.text.substr(0, column_a.begin() - letters.text.begin());
  for (auto spare = count_of(delimiter, margin) - label_fields; spare > 0; --spare) {
    const auto end = text.find(delimiter);
    if (end == std::string_view::npos || !trim(text.substr(0, end), padding).empty()) return;
    text.remove_prefix(end + 1);
  }
}

Fields Entry::fields() const {
  if (words.empty()) return Fields(columns);
  // With a full row of words, extra separators can only be padding.
  if (words.size() >= columns || delimiter == 0) return words;
  Fields all;
  for (std::size_t start = 0; start <= text.size();) {
    const auto end = std::min(text.find(delimiter, start), text.size());
    all.push_back(trim(text.substr(start, end - start), padding));
    start = end + 1;
  }
  return all;
}

}  // namespace spelunk::wumpus
