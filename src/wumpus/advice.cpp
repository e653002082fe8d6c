#include "spelunk/wumpus/advice.hpp"

#include <algorithm>
#include <cstdlib>

#include "wumpus/lookahead.hpp"

namespace spelunk::wumpus {
namespace {

/// Where a move is certain, the look-ahead has only the chance of winning to estimate.
constexpr std::size_t caves_to_forecast = 300;
const std::size_t caves_to_choose = getenv("M")?atoi(getenv("M")):3000;

/// Whether the Wumpus is out of reach even if each unseen cell is as open as it could be.
bool is_sealed_off(const Notes& notes, const Certainty& certainty) {
  Layout generous = notes.layout;
  generous.rooms |= notes.unseen() - certainty.sure_pits;
  return (generous.walk(notes.footing()).cells() & certainty.maybe_wumpus).empty();
}

std::optional<Plan> plan_for(const Notes& notes, bool shoot, const Doors& moves) {
  std::optional<Route> route = shortest_route(notes, moves);
  if (!route) return std::nullopt;
  return Plan{shoot, std::move(*route)};
}

}  // namespace

Advice advise_certain(const Notes& notes, std::int64_t work_limit) {
  const Certainty certainty = deduce(notes, work_limit);
  if (auto plan = plan_for(notes, true, certainty.sure_shots)) {
    return {certainty, Verdict::shoot, std::move(plan), {}};
  }
  if (auto plan = plan_for(notes, false, Doors::of(certainty.safe).across())) {
    return {certainty, Verdict::step, std::move(plan), {}};
  }
  return {certainty, is_sealed_off(notes, certainty) ? Verdict::lost : Verdict::gamble, {}, {}};
}

Advice advise(const Notes& notes, Level level, int effort) {
  Advice advice = advise_certain(notes, effort * default_work_limit);
  const bool must_choose = advice.verdict == Verdict::gamble;
  const std::size_t sample_size = (must_choose ? caves_to_choose : caves_to_forecast) * std::min(effort, 100);
  const Weighing weighing = weigh(notes, advice.certainty, level, effort, sample_size);
  if (weighing.caves.empty()) return advice;

  if (advice.verdict == Verdict::shoot) {
    advice.forecast = {weighing.odds, 1, true};
  } else if (is_sealed_off(notes, advice.certainty)) {
    advice.forecast = {weighing.odds, 0, true};
  } else {
    const Prospect prospect = look_ahead(notes, weighing, level, effort);
    advice.forecast = {weighing.odds, prospect.win_chance, prospect.optimal};
    if (must_choose && prospect.optimal && prospect.win_chance == 0) {
      advice.verdict = Verdict::lost;
    } else if (must_choose) {
      // A sample may hold no cave that can be won, and yet the player has to do something.
      advice.best = plan_for(notes, prospect.shoot, prospect.doors.any() ? prospect.doors : notes.moves());
    }
  }
  return advice;
}

}  // namespace spelunk::wumpus
