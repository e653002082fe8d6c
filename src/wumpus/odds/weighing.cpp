#include "wumpus/odds/weighing.hpp"

#include <algorithm>
#include <cmath>

#include "wumpus/odds/census.hpp"
#include "wumpus/odds/survey.hpp"

namespace spelunk::wumpus {
namespace {

constexpr int always_counted_cells = 20;
constexpr double most_listed_caves = 20'000;

/// Past this, an attempt to count would seldom finish within the states allowed.
constexpr int hopeful_cells = 27;
constexpr std::int64_t hopeful_states = 300'000;

/// This bounds the memory at any effort.
constexpr std::int64_t most_states = 20'000'000;

constexpr double sampling_error = 0.01;
constexpr std::int64_t sampled_layouts = 25'000'000;

std::int64_t states_allowed(const Notes& notes, const Sketch& sketch, int effort) {
  if (notes.unseen().size() <= always_counted_cells) return most_states;
  // Each further cell about doubles the states.
  const int reach = hopeful_cells + std::ilogb(effort);
  return sketch.undecided().size() > reach ? 0 : std::min(most_states, effort * hopeful_states);
}

double weight_of(const Cave& cave, Cells unseen, Level level) {
  double weight = 1;
  for (const Cell cell : unseen) weight *= chance_of(cave.layout.kind_of(cell), level);
  return weight;
}

}  // namespace

Weighing weigh(const Notes& notes, const Certainty& certainty, Level level, int effort, std::size_t sample_size) {
  Sketch sketch(notes);
  sketch.trails[fresh_blood].sources.may = certainty.maybe_wumpus;
  sketch.trails[ooze].sources = {certainty.sure_pits, certainty.maybe_pit};
  Weighing result;
  if (!certainty.witness || !sketch.narrow()) return result;
  Random random(1);

  if (const std::int64_t states = states_allowed(notes, sketch, effort); states > 0) {
    const Sweep sweep(notes, sketch);
    const Census census(notes, sweep, level, states);
    if (!census.gave_up()) {
      result.odds = {census.weigh().divided_by(census.weight()), census.caves()};
      result.has_all_caves = census.caves() <= most_listed_caves * std::min(effort, 50);
      if (result.has_all_caves) {
        for (const Cave& cave : census.list()) result.caves.push_back({cave, weight_of(cave, notes.unseen(), level)});
      } else {
        while (result.caves.size() < sample_size) result.caves.push_back({census.draw(random), 1});
      }
      return result;
    }
  }

  const SurveyGoal goal{sampling_error / std::sqrt(effort), static_cast<double>(sample_size), effort * sampled_layouts};
  const Survey sampled = survey(notes, sketch, level, *certainty.witness, goal, random);
  result.odds = {sampled.chances, std::nullopt, sampled.error};
  result.caves = resampled(sampled.caves, sample_size, random);
  return result;
}

}  // namespace spelunk::wumpus
