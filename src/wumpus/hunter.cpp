#include "spelunk/wumpus/hunter.hpp"

#include "spelunk/grid/input_error.hpp"
#include "spelunk/wumpus/referee.hpp"

namespace spelunk::wumpus {

Hunter::Hunter(Level level, Rules rules) : level_(level) { notes_.rules = rules; }

void Hunter::observe(const Sight& sight) {
  if (sight.bat && notes_.rules == Rules::pure) throw InputError("the pure rules have no bats");
  const Notes before = notes_;
  note(notes_, sight);
  const bool changed = before.seen().has(sight.cell) &&
                       (notes_.layout != before.layout || notes_.blood != before.blood ||
                        notes_.slime != before.slime);
  bool astray = expected_entry_ && !notes_.player.has(*expected_entry_);
  if (astray && before.bats.has(expected_entry_->cell)) {
    notes_.bats -= Cells::only(expected_entry_->cell);
    planned_.clear();
    astray = false;
  }
  if (changed || astray) {
    throw InputError("the referee contradicts itself: this is not where the last step leads");
  }
}

std::optional<Action> Hunter::next_certain() {
  if (planned_.empty()) adopt(advise_promptly(notes_).best);
  if (planned_.empty()) return std::nullopt;
  return pop();
}

Action Hunter::next() {
  if (planned_.empty()) adopt(choose_plan(notes_, level_));
  // Only the arrow can end a game that is lost.
  if (planned_.empty()) return {notes_.player.list().front().side, true};
  return pop();
}

void Hunter::adopt(const std::optional<Plan>& plan) {
  if (!plan) return;
  for (const Heading step : plan->route.steps) planned_.push_back({step, false});
  planned_.push_back({plan->route.move.side, plan->shoot});
}

Action Hunter::pop() {
  const Action action = planned_.front();
  planned_.pop_front();
  expected_entry_ = Door{notes_.player.cells().first(), action.heading}.across();
  return action;
}

bool deduction_wins(const Deal& deal) {
  Referee referee(deal);
  Hunter hunter(Level::hard, deal.rules);  // What is certain is the same on every level.
  while (!referee.ending()) {
    hunter.observe(referee.look());
    const std::optional<Action> action = hunter.next_certain();
    if (!action || !referee.take(*action)) return false;
  }
  return referee.ending() == Ending::won;
}

}  // namespace spelunk::wumpus
