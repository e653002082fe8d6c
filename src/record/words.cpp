#include "record/words.hpp"

#include <algorithm>
#include <charconv>

#include "spelunk/grid/input_error.hpp"

namespace spelunk {
namespace {

bool is_bare(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
         (letter >= '0' && letter <= '9') || letter == '-' || letter == '=';
}

std::string unescaped(std::string_view word, int line) {
  std::string text;
  for (std::size_t at = 0; at < word.size(); ++at) {
    if (word[at] != '\\') {
      text += word[at];
      continue;
    }
    const std::string_view escape = word.substr(at, 4);
    const char* const end = escape.data() + escape.size();
    unsigned char byte = 0;
    if (escape.size() < 4 || escape[1] != 'x' ||
        std::from_chars(escape.data() + 2, end, byte, 16).ptr != end) {
      throw InputError(R"(expected \x and two hex digits, but got )" + quote(escape), line);
    }
    text += static_cast<char>(byte);
    at += 3;
  }
  return text;
}

}  // namespace

std::string to_word(std::string_view text) {
  if (!text.empty() && std::all_of(text.begin(), text.end(), is_bare)) return std::string(text);
  constexpr std::string_view digits = "0123456789abcdef";
  std::string word = "\"";
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte >= ' ' && byte <= '~' && letter != '"' && letter != '\\') {
      word += letter;
    } else {
      word += {'\\', 'x', digits[byte / 16], digits[byte % 16]};
    }
  }
  return word + '"';
}

void read_words(const Line& line, std::vector<std::string>& texts) {
  constexpr std::string_view gaps = " \t,;";
  for (std::string_view rest = trim(line.text, gaps); !rest.empty();) {
    std::size_t end = 0;
    if (rest[0] == '"') {
      end = rest.find('"', 1);
      if (end == std::string_view::npos) throw InputError("a quote is not closed", line.number);
      texts.push_back(unescaped(rest.substr(1, end++ - 1), line.number));
    } else {
      end = std::min(rest.find_first_of(gaps), rest.size());
      texts.emplace_back(rest.substr(0, end));
    }
    rest = trim(rest.substr(end), gaps);
  }
}

}  // namespace spelunk
