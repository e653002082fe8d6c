#include "spelunk/dawdler/explorer.hpp"

#include <algorithm>

#include "dawdler/belief.hpp"
#include "dawdler/planner.hpp"

namespace spelunk::dawdler {

struct Explorer::State {
  Belief belief;
  Planner planner;
  Walk walk;

  /// Leaves `walk` empty only when one whole hypothesis is all that is left.
  void plan() {
    while (walk.empty() && !belief.open().empty()) {
      const std::vector<Hypothesis>& open = belief.open();
      const auto simplest = std::min_element(
          open.begin(), open.end(),
          [](const Hypothesis& one, const Hypothesis& other) { return one.size() < other.size(); });
      walk = planner.to_nearest_unentered(*simplest);
      if (walk.empty()) belief.close(static_cast<std::size_t>(simplest - open.begin()));
    }
    if (walk.empty() && belief.whole().size() > 1) {
      walk = to_tell_apart(belief.whole()[0], belief.whole()[1]);
    }
  }
};

Explorer::Explorer(const Observation& start)
    : state_(std::make_unique<State>(State{Belief(start), {}, {}})) {}
Explorer::Explorer(Explorer&& other) noexcept = default;
Explorer& Explorer::operator=(Explorer&& other) noexcept = default;
Explorer::~Explorer() = default;

std::optional<Heading> Explorer::next() {
  state_->plan();
  if (state_->walk.empty()) return std::nullopt;
  return state_->walk.back();
}

void Explorer::observe(const Observation& observation) {
  Belief& belief = state_->belief;
  const auto count = [&] { return belief.open().size() + belief.whole().size(); };
  const std::size_t before = count();
  belief.observe(state_->walk.back(), observation);
  state_->walk.pop_back();
  // The hypothesis that the walk was planned on may be gone.
  if (observation.landing || count() != before) state_->walk.clear();
}

Dungeon Explorer::map() const { return state_->belief.whole().at(0).dungeon().value(); }

}  // namespace spelunk::dawdler
