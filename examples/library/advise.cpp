// Reads Hunt the Wumpus notes from stdin, and says where the Wumpus may be and what to do.

#include <iostream>
#include <iterator>
#include <spelunk/grid/input_error.hpp>
#include <spelunk/wumpus/advice.hpp>

namespace wumpus = spelunk::wumpus;

int main() {
  const std::string text(std::istreambuf_iterator<char>(std::cin), {});
  try {
    const wumpus::Notes notes = wumpus::parse_notes(text);
    const wumpus::Advice advice = wumpus::advise(notes, wumpus::Level::hard);
    if (advice.forecast) {
      const wumpus::Chances& chances = advice.forecast->odds.chances;
      for (const wumpus::Cell cell : advice.certainty.maybe_wumpus)
        std::cout << wumpus::name(cell) << ' ' << wumpus::to_percent(chances.wumpus(cell)) << '\n';
    }
    std::cout << to_sentence(notes, advice) << '\n';
  } catch (const spelunk::InputError& error) {
    if (error.line() > 0) std::cerr << "line " << error.line() << ": ";
    std::cerr << error.what() << '\n';
    return 2;
  }
}
