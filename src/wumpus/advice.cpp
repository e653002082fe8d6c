#include "spelunk/wumpus/advice.hpp"

#include "grid/text.hpp"

namespace spelunk::wumpus {
namespace {

/// Whether the Wumpus is out of reach even if each unseen cell is as open as it could be.
bool is_sealed_off(const Notes& notes, const Certainty& certainty) {
  Layout generous = notes.layout;
  generous.rooms |= notes.unseen() - certainty.sure_pits;
  return (generous.walk(notes.footing()).cells() & certainty.maybe_wumpus).empty();
}

std::string directions_for(const Notes& notes, const Route& route) {
  const std::string place = name(route.move.cell);
  if (route.steps.empty() && notes.player.any()) return "Where you stand, at " + place + ", ";
  if (route.steps.empty()) return "From " + place + ", ";
  std::vector<std::string> steps;
  steps.reserve(route.steps.size());
  for (const Heading step : route.steps) steps.emplace_back(name(step));
  return "From " + name(route.from) + " walk " + listed(steps, "and") + " to " + place + ", then ";
}

}  // namespace

Advice advise(const Notes& notes, std::int64_t work_limit) {
  const Certainty certainty = deduce(notes, work_limit);
  if (auto route = shortest_route(notes, certainty.sure_shots)) {
    return {certainty, Verdict::shoot, std::move(route)};
  }
  if (auto route = shortest_route(notes, Doors::of(certainty.safe).across())) {
    return {certainty, Verdict::step, std::move(route)};
  }
  return {certainty, is_sealed_off(notes, certainty) ? Verdict::lost : Verdict::gamble, {}};
}

std::string to_sentence(const Notes& notes, const Advice& advice) {
  if (advice.best) {
    const Door move = advice.best->move;
    const std::string heading(name(move.side));
    return directions_for(notes, *advice.best) +
           (advice.verdict == Verdict::shoot
                ? "fire " + heading + ": the arrow hits in every cave that fits."
                : "step " + heading + " into " + name(move.across().cell) + ", which is safe.");
  }
  if (advice.verdict == Verdict::lost) {
    return "This game cannot be won: no walk and no arrow can get to the Wumpus.";
  }
  return advice.certainty.complete
             ? "No step in reach is safe and no shot is sure: any move is a gamble."
             : "No step in reach was proven safe, and no shot sure.";
}

}  // namespace spelunk::wumpus
