// Measures how many certainties get a proof, in how many lines and how much processor time, and
// checks each proof. Usage: bench_wumpus_proofs [GAMES_A_LEVEL [FIRST_SEED]]

#include <ctime>
#include <map>
#include <string>

#include <fmt/format.h>

#include "spelunk/wumpus/advice.hpp"
#include "spelunk/wumpus/clash.hpp"
#include "support/proof_checker.hpp"
#include "support/wumpus_claims.hpp"
#include "timings.hpp"

namespace {

using namespace spelunk;
using namespace spelunk::wumpus;

constexpr int few_unseen = 8;

double processor_ms() { return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

struct Row {
  bench::Timings times;
  bench::Timings sizes;  ///< Of the results that were found.

  void print(const std::string& title) {
    if (sizes.count() == 0) return;
    fmt::print("{:<38}{:>7}{:>7}{:>8}{:>5}{:>6}{:>9.2f}{:>6.1f}{:>7.0f}\n", title, times.count(),
               sizes.count(), sizes.median(), sizes.quantile(0.9), sizes.quantile(1),
               times.median(), times.quantile(0.99), times.quantile(1));
  }
};

class Survey {
 public:
  void add(const std::string& source, const test::WumpusClaims& claims) {
    for (const test::WumpusClaim& claim : claims) add(source, claim);
  }

  void add_blind(const std::string& source, const test::WumpusClaims& shots) {
    for (const test::WumpusClaim& shot : shots) {
      if (shot.notes.unseen().size() <= few_unseen) measure(shot, rows_[source + ": blind shots"]);
    }
  }

  void add_advised(const Notes& notes) {
    const Advice advice = advise_certain(notes);
    if (!advice.best) return;
    const Door move = advice.best->route.move;
    measure(advice.best->shoot ? test::WumpusClaim{notes, move}
                               : test::WumpusClaim{notes, move.across().cell},
            rows_["fixtures: advised moves"]);
  }

  void add_clash(const Notes& notes) {
    const double start = processor_ms();
    const std::optional<Clash> clash = find_clash(notes);
    if (!clash) return;
    Row& row = rows_["mistyped fixtures: minimal clashes"];
    row.times.add(processor_ms() - start);
    if (clash->minimal) row.sizes.add(clash->cells.size());
  }

  int print() {
    fmt::print("{:<52}{:^19}{:^22}\n", "", "lines or cells", "ms");
    fmt::print("{:<38}  asked  found  median  90%  most   median   99%  worst\n", "");
    for (auto& [title, row] : rows_) row.print(title);
    fmt::print("{} unsound\n", unsound_);
    return unsound_ == 0 ? 0 : 1;
  }

 private:
  void measure(const test::WumpusClaim& claim, Row& row) {
    const double start = processor_ms();
    const Explanation why = claim.explain();
    const std::size_t lines = why.proof ? to_lines(claim.notes, *why.proof).size() : 0;
    row.times.add(processor_ms() - start);
    if (why.proof) row.sizes.add(static_cast<double>(lines));
    if (why.counterexample || (why.proof && !slow::flaw_in(claim.notes, *why.proof).empty()))
      ++unsound_;
  }

  void add(const std::string& source, const test::WumpusClaim& claim) {
    const Cell* cell = std::get_if<Cell>(&claim.subject);
    if (cell == nullptr) {
      measure(claim, rows_[source + ": sure shots"]);
      return;
    }
    const Notes& notes = claim.notes;
    const Doors clean = Doors::of(notes.layout.rooms - notes.blood - notes.slime);
    const bool plain = notes.layout.follow(clean).across().cells().has(*cell);
    measure(claim, rows_[source + (plain ? ": safe, by a clean room" : ": safe, otherwise")]);
  }

  std::map<std::string, Row> rows_;
  int unsound_ = 0;
};

}  // namespace

int main(int argc, char** argv) {
  const std::uint64_t games = argc > 1 ? std::stoull(argv[1]) : 300;
  const std::uint64_t first_seed = argc > 2 ? std::stoull(argv[2]) : 1'000'000;

  Survey survey;
  survey.add("fixtures", test::certainties_in_fixtures());
  Random random(first_seed);
  for (const Notes& notes : test::wumpus_positions()) {
    survey.add_advised(notes);
    for (int round = 0; round < 10; ++round) survey.add_clash(test::mistyped(notes, random));
  }
  for (const Notes& notes : test::wumpus_positions("blind-shot")) {
    survey.add_blind("fixtures", test::claims_of(notes, {}, deduce(notes).sure_shots));
  }
  for (const Level level : {Level::easy, Level::hard, Level::pro}) {
    for (std::uint64_t seed = first_seed; seed < first_seed + games; ++seed) {
      survey.add("games", test::certainties_in_game(level, seed));
      survey.add_blind("games", test::blind_shots_in_game(level, seed));
    }
  }
  return survey.print();
}
