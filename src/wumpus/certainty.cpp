#include "spelunk/wumpus/certainty.hpp"

#include <algorithm>

#include "spelunk/grid/input_error.hpp"
#include "wumpus/odds/census.hpp"
#include "wumpus/search.hpp"
#include "wumpus/witnesses.hpp"

namespace spelunk::wumpus {
namespace {

constexpr std::int64_t first_budget = 500;

/// A search node takes about as long as this many states of a census.
constexpr std::int64_t states_a_node = 2;

/// This keeps a census under 200 MB.
constexpr std::int64_t most_states = 3'000'000;

/// Asks of each hazard's place and each miss whether some cave has it. A cave answers many such
/// questions at once, and a proof that there is none tightens the sketch for all the rest.
class Inquiry {
 public:
  Inquiry(const Notes& notes, std::int64_t work_limit)
      : notes_(notes),
        moves_(notes.moves()),
        work_limit_(work_limit),
        sketch_(notes),
        witnesses_(notes) {
    narrow();
  }

  Certainty run() {
    // Easy questions go first, since their answers often settle the hard ones.
    for (std::int64_t budget = first_budget; has_questions() && work_left() > 0; budget *= 8) {
      ask_all(budget);
    }
    Certainty found;
    found.maybe_wumpus = found.maybe_pit = notes_.unseen();
    // Without a witness the notes may fit no cave, and then the proofs would hold of anything.
    found.witness = witness_;
    if (witness_) {
      found.maybe_wumpus = fresh().sources.may;
      found.maybe_pit = pits().may;
      found.safe = notes_.unseen() - found.maybe_wumpus - found.maybe_pit;
      found.sure_pits = pits().must;
      found.sure_shots = moves_ & fresh().doors.must.across();
    }
    found.complete = !has_questions();
    found.work = work();
    return found;
  }

 private:
  const Trail& fresh() const { return sketch_.trails[fresh_blood]; }
  const Bounds<Cells>& pits() const { return sketch_.trails[ooze].sources; }
  std::int64_t work() const { return search_.work() + counting_work_; }
  std::int64_t work_left() const { return work_limit_ - work(); }

  Cells open_lairs() const { return fresh().sources.may - witnesses_.lairs(); }
  Cells open_pits() const { return pits().may - witnesses_.pits(); }
  Cells constant_pits() const { return pits().open() - witnesses_.pitless(); }
  Doors open_shots() const { return moves_ - witnesses_.misses() - fresh().doors.must.across(); }
  bool has_questions() const {
    return (open_lairs() | open_pits() | constant_pits()).any() || open_shots().any();
  }

  void ask_all(std::int64_t budget) {
    for (const Cell cell : open_lairs()) {
      if (open_lairs().has(cell)) ask(Claim::starts_at(fresh_blood, cell), budget);
    }
    for (const Cell cell : open_pits()) {
      if (open_pits().has(cell)) ask(Claim::starts_at(ooze, cell), budget);
    }
    for (const Cell cell : constant_pits()) {
      if (constant_pits().has(cell)) ask(Claim::starts_at(ooze, cell).negated(), budget);
    }
    for (const Door shot : open_shots().list()) {
      if (open_shots().has(shot))
        ask(Claim::leaves_by(fresh_blood, shot.across()).negated(), budget);
    }
  }

  void ask(const Claim& claim, std::int64_t budget) {
    Sketch supposed = sketch_;
    claim.impose(supposed);
    search_.prefer(open_lairs(), open_pits());
    Search::Result result = search_.find(supposed, std::min(budget, work_left()));
    if (result.cut_short && budget > first_budget) result = count(claim, supposed, budget);
    if (result.cave) {
      witness_ = result.cave;
      witnesses_.add(*result.cave, sketch_);
    } else if (!result.cut_short) {
      claim.negated().impose(sketch_);
      narrow();
    }
  }

  /// A search tries each winding of each trail in turn, which takes long where they are bound to
  /// cross. A census takes all windings at once, and stays small when there is no cave.
  Search::Result count(const Claim& claim, Sketch supposed, std::int64_t budget) {
    if (!supposed.narrow()) return {};
    const Sweep sweep(notes_, supposed);
    const std::int64_t states = states_a_node * std::min(8 * budget, work_left());
    const Census census(notes_, sweep, Level::easy, std::min(states, most_states));
    counting_work_ += census.states() / states_a_node;
    if (census.gave_up()) return {std::nullopt, true};
    if (census.caves() == 0) return {};
    // A census may hold more caves than its sketch does.
    Random random(1);
    for (int tries = 0; tries < 100; ++tries) {
      if (const Cave cave = census.draw(random); claim.holds_in(cave)) return {cave};
    }
    return {std::nullopt, true};
  }

  void narrow() {
    if (sketch_.narrow()) return;
    throw InputError(
        "no cave fits these notes under the pure rules; check the blood, the slime and the slant "
        "of each hallway");
  }

  Notes notes_;
  Doors moves_;
  std::int64_t work_limit_;
  std::int64_t counting_work_ = 0;
  Sketch sketch_;
  Search search_;
  Witnesses witnesses_;
  std::optional<Cave> witness_;
};

}  // namespace

Certainty deduce(const Notes& notes, std::int64_t work_limit) {
  return Inquiry(notes, work_limit).run();
}

}  // namespace spelunk::wumpus
