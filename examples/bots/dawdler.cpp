// A starter for Dungeon Dawdler:
//   g++ -std=c++20 -O2 dawdler.cpp -o starter && spelunk stress dawdler -- ./starter
//
// It maps any dungeon of up to 500 cells that has no trapdoors. What to do after a fall is the
// problem, and is left to you.

#include <algorithm>
#include <array>
#include <cstdlib>
#include <iostream>
#include <map>
#include <string>

namespace {

struct Step {
  char out;
  char back;
  int dx;
  int dy;
};

constexpr std::array<Step, 4> steps{
    {{'N', 'S', 0, -1}, {'E', 'W', 1, 0}, {'S', 'N', 0, 1}, {'W', 'E', -1, 0}}};

/// From (x, y) to its letter on the map, for all but the walls.
using Squares = std::map<std::pair<int, int>, char>;

/// The walls to the north, east, south and west, such as "#.#.".
std::string listen() {
  std::string walls;
  std::string event;
  std::cin >> walls >> event;
  if (event == "trap") {
    std::cerr << "fell through a trapdoor\n";
    std::exit(1);
  }
  return walls;
}

std::string walk(char heading) {
  std::cout << heading << '\n' << std::flush;
  return listen();
}

/// Visits all that is new beyond this cell, and comes back to it.
void explore(Squares& squares, int x, int y, const std::string& walls) {
  for (std::size_t side = 0; side < walls.size(); ++side) {
    const auto [out, back, dx, dy] = steps.at(side);
    if (walls[side] == '.' && squares.try_emplace({x + dx, y + dy}, '.').second) {
      explore(squares, x + dx, y + dy, walk(out));
      walk(back);
    }
  }
}

void print_map(const Squares& squares) {
  const int left = squares.begin()->first.first - 1;
  const int right = squares.rbegin()->first.first + 1;
  int top = 0;
  int bottom = 0;
  for (const auto& [point, letter] : squares) {
    top = std::min(top, point.second - 1);
    bottom = std::max(bottom, point.second + 1);
  }
  std::cout << bottom - top + 1 << ' ' << right - left + 1 << '\n';
  for (int y = top; y <= bottom; ++y) {
    for (int x = left; x <= right; ++x)
      std::cout << (squares.contains({x, y}) ? squares.at({x, y}) : '#');
    std::cout << '\n';
  }
}

}  // namespace

int main() {
  Squares squares{{{0, 0}, 'S'}};
  explore(squares, 0, 0, listen());
  std::cout << "done\n";
  print_map(squares);
}
