#include "judge/tiles_suite.hpp"

#include <algorithm>
#include <set>

#include "spelunk/tiles/route.hpp"

namespace spelunk::judge {
namespace {

using tiles::Question;

constexpr std::string_view direction_keys = "neswNESW";

char key_for(Heading heading, bool capital = false) {
  return direction_keys[index(heading) + (capital ? headings.size() : 0)];
}

/// Plays a game and keeps the keys.
class Typist {
 public:
  explicit Typist(tiles::Game game) : game_(std::move(game)) {}

  const tiles::Game& game() const { return game_; }
  std::ptrdiff_t count() const { return std::ssize(keys_); }

  void press(char key) {
    keys_ += key;
    game_.enter({&key, 1});
  }

  /// Pulls a lever on one visit and leaves it on the next.
  void move(char key) {
    press(key);
    if (game_.question() != Question::lever) return;
    const bool pull = pulled_.erase(game_.at()) == 0;
    if (pull) pulled_.insert(game_.at());
    press(pull ? 'y' : 'n');
  }

  /// Walks to the nearest tile that is `wanted`, without winning on the way. False if none is.
  bool walk_to(const std::function<bool(Point)>& wanted, bool capitals = false) {
    const auto route = shortest_route(game_.maze(), game_.at(), wanted);
    if (!route) return false;
    for (const Heading step : *route) move(key_for(step, capitals));
    return true;
  }

  bool wins(Point tile) const { return game_.maze().tiles[tile].wins; }

  void win(bool capitals = false) {
    if (game_.question() == Question::lever) press('n');
    walk_to([&](Point tile) { return wins(tile); }, capitals);
  }

  /// Presses each direction key that does not win, and steps back after each move.
  void try_every_key() {
    const Point home = game_.at();
    for (const bool capital : {false, true}) {
      for (const Heading heading : headings) {
        if (game_.maze().tiles[home].exits.has(heading) && wins(neighbour(home, heading))) continue;
        move(key_for(heading, capital));
        if (game_.at() != home) move(key_for(opposite(heading)));
      }
    }
  }

  /// Ends the game, and returns all its keys.
  std::string finish() {
    win();
    if (!game_.over()) press('n');
    return keys_;
  }

 private:
  tiles::Game game_;
  std::string keys_;
  std::set<Point> pulled_;
};

/// As the assignment counts: from 1, and from the south-west.
std::string tile_name(const tiles::Maze& maze, Point tile) {
  return std::to_string(tile.x + 1) + '-' + std::to_string(maze.tiles.box().height() - tile.y);
}

/// A game for each tile of a small maze, or for each part of a large one. Returns the tiles.
std::set<Point> add_tours(const tiles::Game& game, std::vector<NamedKeys>& suite) {
  constexpr std::int64_t most_tours = 16;
  const std::int64_t share = (game.maze().tiles.box().area() + most_tours - 1) / most_tours;
  std::set<Point> toured;
  while (true) {
    Typist typist(game);
    const auto is_new = [&](Point tile) { return !typist.wins(tile) && !toured.contains(tile); };
    if (!typist.walk_to(is_new)) return toured;
    const std::string name =
        (share == 1 ? "keys-on-" : "keys-from-") + tile_name(game.maze(), typist.game().at());
    for (std::int64_t count = 0; count < share && typist.walk_to(is_new); ++count) {
      toured.insert(typist.game().at());
      typist.try_every_key();
    }
    suite.push_back({name, typist.finish()});
  }
}

/// A game for each key that wins from `tile`, since no game can press two of them.
void add_endings(const tiles::Game& game, Point tile, std::vector<NamedKeys>& suite) {
  for (const Heading heading : headings) {
    if (!game.maze().tiles[tile].exits.has(heading)) continue;
    if (!game.maze().tiles[neighbour(tile, heading)].wins) continue;
    for (const bool capital : {false, true}) {
      Typist typist(game);
      typist.walk_to([&](Point other) { return other == tile; }, capital);
      typist.move(key_for(heading, capital));
      suite.push_back({"win-" + std::string(name(heading)) + "-from-" +
                           tile_name(game.maze(), tile) + (capital ? "-in-capitals" : ""),
                       typist.finish()});
    }
  }
}

std::string three_games(const tiles::Game& game) {
  Typist typist(game);
  for (const bool capitals : {false, true}) {
    typist.win(capitals);
    typist.press('y');
    typist.try_every_key();
  }
  return typist.finish();
}

}  // namespace

std::vector<NamedKeys> tiles_suite(const tiles::Game& game) {
  std::vector<NamedKeys> suite;
  for (const Point tile : add_tours(game, suite)) add_endings(game, tile, suite);
  if (game.follow_ups().play_again) suite.push_back({"three-games", three_games(game)});
  std::stable_sort(suite.begin(), suite.end(), [](const NamedKeys& one, const NamedKeys& other) {
    return one.keys.size() < other.keys.size();
  });
  return suite;
}

std::string whole_game(const tiles::Game& game, std::string_view keys) {
  Typist typist(game);
  const auto asked = [&] { return typist.game().question(); };
  for (const char key : keys) {
    const bool answers = key == 'y' || key == 'n';
    while (!answers && asked() != Question::direction && asked() != Question::none) {
      typist.press('n');
    }
    if (typist.game().over()) break;
    if (key != 'y' || asked() != Question::direction) typist.press(key);
  }
  return typist.finish();
}

std::string random_game(const tiles::Game& game, int count, Random& random) {
  Typist typist(game);
  // Single keys would seldom get far from the start.
  const auto area = static_cast<int>(game.maze().tiles.box().area());
  const auto by_chance = [&](Point /*tile*/) { return random.one_in(area); };
  while (typist.count() < count && !typist.game().over()) {
    const Question question = typist.game().question();
    if (question == Question::play_again) {
      typist.press('y');
    } else if (question == Question::lever) {
      typist.press(random.one_in(3) ? 'n' : 'y');
    } else if (random.one_in(12)) {
      typist.walk_to(by_chance, random.one_in(2));
    } else {
      typist.press(random.pick(direction_keys));
    }
  }
  return typist.finish();
}

}  // namespace spelunk::judge
