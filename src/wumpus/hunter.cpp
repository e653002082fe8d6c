#include "spelunk/wumpus/hunter.hpp"

#include "spelunk/grid/input_error.hpp"
#include "spelunk/wumpus/referee.hpp"

namespace spelunk::wumpus {
namespace {

Kind kind_with(Exits exits) {
  if (exits.has(Heading::north) && exits.has(Heading::south)) return Kind::room;
  return exits.has(Heading::north) == exits.has(Heading::west) ? Kind::slash : Kind::backslash;
}

}  // namespace

void Hunter::observe(const Sight& sight) {
  const Cells here = Cells::only(sight.cell);
  const Notes before = notes_;
  notes_.layout.set(sight.cell, kind_with(sight.exits));
  notes_.blood = (notes_.blood - here) | (sight.blood ? here : Cells{});
  notes_.slime = (notes_.slime - here) | (sight.slime ? here : Cells{});
  const bool changed = before.seen().has(sight.cell) && notes_ != before;

  notes_.player = {};
  for (const Heading side : headings) {
    if (sight.exits.has(side)) notes_.player |= Doors::only({sight.cell, side});
  }
  if (changed || (expected_entry_ && !notes_.player.has(*expected_entry_))) {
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
  Hunter hunter(Level::hard);  // What is certain is the same on every level.
  while (!referee.ending()) {
    hunter.observe(referee.look());
    const std::optional<Action> action = hunter.next_certain();
    if (!action || !referee.take(*action)) return false;
  }
  return referee.ending() == Ending::won;
}

}  // namespace spelunk::wumpus
