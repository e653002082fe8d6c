// Tile Traveller as a student might write it in C: from the statement alone, with prompts that end
// no line, and without flushing.

#include <array>
#include <cctype>
#include <cstdio>
#include <cstdlib>
#include <string>

#include "planted.hpp"

namespace spelunk::planted {
namespace {

class Traveller {
 public:
  Traveller(std::string_view bug, bool levers) : bug_(bug), levers_(levers) {}

  void play() {
    x_ = y_ = 1;
    if (bug_ != "keeps-coins") coins_ = 0;
    for (int moves = 0; x_ != 3 || y_ != 1; ++moves) {
      if (bug_ == "short-history" && moves == 60) std::abort();
      describe();
      if (!move(ask("Direction: "))) std::puts("Not a valid direction!");
    }
    std::puts(levers_ ? ("Victory! Total coins " + std::to_string(coins_) + '.').c_str()
                      : "Victory!");
  }

  static char ask(const char* prompt) {
    std::fputs(prompt, stdout);
    char key = 0;
    if (std::scanf(" %c", &key) != 1) std::exit(1);
    return key;
  }

 private:
  std::string_view ways() const {
    constexpr std::array<std::string_view, 9> by_column{"N",  "NES", "ES", "N", "SW",
                                                        "EW", "N",   "NS", "SW"};
    return by_column.at((x_ - 1) * 3 + y_ - 1);
  }

  void describe() const {
    constexpr std::array names{"(N)orth", "(E)ast", "(S)outh", "(W)est"};
    const char* before = "You can travel: ";
    for (const char way : ways()) {
      std::printf("%s%s", before, names.at(std::string_view("NESW").find(way)));
      before = " or ";
    }
    std::puts(".");
  }

  bool move(char key) {
    const bool exact = bug_ == "capital-only" && key == 'w' && x_ == 3;
    const auto way = static_cast<char>(exact ? key : std::toupper(key));
    const bool gap = bug_ == "missing-wall" && x_ == 2 && y_ == 2 && way == 'N';
    if (ways().find(way) == std::string_view::npos && !gap) return false;
    x_ += (way == 'E' ? 1 : 0) - (way == 'W' ? 1 : 0);
    y_ += (way == 'N' ? 1 : 0) - (way == 'S' ? 1 : 0);
    if (levers_ && (y_ == 2 || (x_ == 2 && y_ == 3)) && ask("Pull a lever (y/n): ") == 'y') {
      std::printf("You received 1 coin, your total is now %d.\n", ++coins_);
    }
    return true;
  }

  std::string_view bug_;
  bool levers_;
  int x_ = 1;
  int y_ = 1;
  int coins_ = 0;
};

}  // namespace

void run_tiles(std::string_view bug, bool follow_ups) {
  Traveller traveller(bug, follow_ups);
  do {
    traveller.play();
  } while (follow_ups && Traveller::ask("Play again (y/n): ") == 'y');
}

}  // namespace spelunk::planted
