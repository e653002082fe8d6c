// Plays the built-in hunter on freshly dealt caves, and checks that what it calls 70% happens 70%
// of the time. Usage: bench_wumpus_wins [GAMES_A_LEVEL [FIRST_SEED]]

#include <array>
#include <cmath>
#include <stdexcept>

#include <fmt/format.h>

#include "spelunk/wumpus/hunter.hpp"
#include "spelunk/wumpus/referee.hpp"

namespace spelunk::bench {
namespace {

using namespace wumpus;

/// Forecasts in tenths, beside what came of them.
class Calibration {
 public:
  void add(double chance, bool happened) {
    if (chance < 1e-9 || chance > 1 - 1e-9) return;
    Bin& bin = bins_.at(static_cast<std::size_t>(10 * chance));
    bin = {bin.count + 1, bin.called + chance, bin.happened + (happened ? 1 : 0)};
  }

  void print(std::string_view title) const {
    fmt::print("\n{:<16} count  called  happened\n", title);
    for (const auto& [count, called, happened] : bins_) {
      if (count > 0)
        fmt::print("{:>22}{:>7.1f}%{:>9.1f}%\n", count, 100 * called / count,
                   100 * happened / count);
    }
  }

 private:
  struct Bin {
    double count = 0;
    double called = 0;
    double happened = 0;
  };
  std::array<Bin, 10> bins_{};
};

struct Results {
  double wins = 0;
  double deduced = 0;
  Calibration odds;
  Calibration win_chances;
  Calibration early_win_chances;
};

/// Forecasts are taken at the tenth cell and at the first gamble, so that each game counts once.
void play(const Deal& dealt, Level level, Results& results) {
  Referee referee(dealt);
  Hunter hunter(level);
  std::optional<Forecast> forecast;
  std::optional<Forecast> early;
  Notes stuck;
  while (!referee.ending()) {
    hunter.observe(referee.look());
    if (!early && hunter.notes().seen().size() == 10)
      early = advise(hunter.notes(), level).forecast;
    std::optional<Action> action;
    if (!forecast) action = hunter.next_certain();
    if (!forecast && !action) forecast = advise(stuck = hunter.notes(), level).forecast;
    if (!referee.take(action ? *action : hunter.next()))
      throw std::logic_error("walked into a wall");
  }
  const bool won = referee.ending() == Ending::won;
  results.wins += won ? 1 : 0;
  results.deduced += forecast ? 0 : 1;
  if (early) results.early_win_chances.add(early->win_chance, won);
  if (!forecast) return;

  const Chances& chances = forecast->odds.chances;
  results.win_chances.add(forecast->win_chance, won);
  for (const Cell cell : stuck.unseen()) {
    results.odds.add(chances.wumpus(cell), dealt.cave.wumpus == cell);
    results.odds.add(chances.pit(cell), dealt.cave.pits.has(cell));
  }
  for (const Door shot : stuck.moves().list())
    results.odds.add(chances.shot(shot), dealt.cave.hits().has(shot));
}

}  // namespace
}  // namespace spelunk::bench

int main(int argc, char** argv) {
  using namespace spelunk;
  const int games = argc > 1 ? std::stoi(argv[1]) : 2000;
  const std::uint64_t first_seed = argc > 2 ? std::stoull(argv[2]) : 2'000'000;

  bench::Results results;
  fmt::print("level   won  at 95%  by deduction alone\n");
  for (const wumpus::Level level : wumpus::levels) {
    results.wins = results.deduced = 0;
    for (int game = 0; game < games; ++game) {
      Random random(first_seed + game);
      bench::play(deal(level, random), level, results);
    }
    const double rate = results.wins / games;
    fmt::print("{:<5}{:>5.1f}%   ±{:.1f}{:>19.1f}%\n", name(level), 100 * rate,
               196 * std::sqrt(rate * (1 - rate) / games), 100 * results.deduced / games);
    std::fflush(stdout);
  }
  results.odds.print("Odds");
  results.win_chances.print("Win, at a gamble");
  results.early_win_chances.print("Win, at 10 cells");
}
