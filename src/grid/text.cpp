#include "grid/text.hpp"

#include <algorithm>
#include <charconv>

#include "spelunk/grid/input_error.hpp"

namespace spelunk {
namespace {

std::string escaped(std::string_view text, unsigned highest_plain) {
  constexpr std::string_view hex = "0123456789ABCDEF";
  std::string shown;
  for (const char byte : text) {
    const auto code = static_cast<unsigned char>(byte);
    if (code >= ' ' && code <= highest_plain) {
      shown += byte;
    } else {
      shown += {'\\', 'x', hex[code / 16U], hex[code % 16U]};
    }
  }
  return shown;
}

}  // namespace

std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  return text.starts_with(mark) ? text.substr(mark.size()) : text;
}

std::vector<Line> lines_of(std::string_view file) {
  if (file.find('\0') != std::string_view::npos) {
    throw InputError("this is not UTF-8 text (perhaps UTF-16, or a workbook); save it as UTF-8");
  }
  std::string_view rest = without_byte_order_mark(file);
  std::vector<Line> lines;
  for (int number = 1; !rest.empty(); ++number) {
    const auto is_line_end = [](char byte) { return byte == '\r' || byte == '\n'; };
    const std::string_view text(rest.begin(), std::find_if(rest.begin(), rest.end(), is_line_end));
    if (!text.empty()) lines.push_back({number, text});
    rest.remove_prefix(text.size());
    if (rest.starts_with('\r')) rest.remove_prefix(1);
    if (rest.starts_with('\n')) rest.remove_prefix(1);
  }
  return lines;
}

std::string_view trim(std::string_view text, std::string_view padding) {
  const auto first = text.find_first_not_of(padding);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(padding) - first + 1);
}

std::vector<std::string_view> words_of(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> words;
  auto start = text.find_first_not_of(separators);
  while (start != std::string_view::npos) {
    const auto end = text.find_first_of(separators, start);
    words.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(separators, end);
  }
  return words;
}

std::string upper_case(std::string_view text) {
  std::string upper(text);
  for (char& byte : upper) {
    if (byte >= 'a' && byte <= 'z') byte = static_cast<char>(byte - 'a' + 'A');
  }
  return upper;
}

std::optional<int> parse_count(std::string_view text) {
  int count = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, count);
  if (error != std::errc{} || stop != end || text.starts_with('-')) return std::nullopt;
  return count;
}

std::string printable(std::string_view text) { return escaped(text, 0xFF); }

std::string quote(std::string_view text, std::size_t longest) {
  return '"' + escaped(text.substr(0, longest), '~') + (text.size() > longest ? "...\"" : "\"");
}

std::string counted(std::int64_t count, std::string_view noun) {
  std::string text = std::to_string(count);
  for (auto end = text.size(); end > 3; end -= 3) text.insert(end - 3, 1, ',');
  return text + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

std::string listed(const std::vector<std::string>& items, std::string_view conjunction) {
  std::string list;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) list += i + 1 < items.size() ? ", " : ' ' + std::string(conjunction) + ' ';
    list += items[i];
  }
  return list;
}

}  // namespace spelunk
