#include "dawdler/belief.hpp"

#include <algorithm>

#include "spelunk/grid/input_error.hpp"

namespace spelunk::dawdler {
namespace {

void walk_all(std::vector<Hypothesis>& hypotheses, Heading heading, Exits exits) {
  for (auto it = hypotheses.begin(); it != hypotheses.end();) {
    it = it->walk(heading, exits) ? it + 1 : hypotheses.erase(it);
  }
}

void fall_all(std::vector<Hypothesis>& hypotheses, Heading heading, Exits exits, Exits landing) {
  std::vector<Hypothesis> survivors;
  const auto keep_if_it_fits = [&](Hypothesis hypothesis, std::size_t label) {
    if (hypothesis.fall(heading, exits, label, landing)) survivors.push_back(std::move(hypothesis));
  };
  for (Hypothesis& hypothesis : hypotheses) {
    if (const auto known = hypothesis.label_at(neighbour(hypothesis.here(), heading))) {
      keep_if_it_fits(std::move(hypothesis), *known);
      continue;
    }
    // The labels are interchangeable, so the first fall is always the first trapdoor.
    if (hypothesis.trapdoor_count() > 0) keep_if_it_fits(hypothesis, 1);
    keep_if_it_fits(std::move(hypothesis), 0);
  }
  hypotheses = std::move(survivors);
}

}  // namespace

Belief::Belief(const Observation& start) : open_{Hypothesis(start.exits)} {
  if (start.landing) throw InputError("the start cannot be a trapdoor");
}

void Belief::observe(Heading heading, const Observation& observation) {
  for (std::vector<Hypothesis>* hypotheses : {&open_, &whole_}) {
    if (observation.landing) {
      fall_all(*hypotheses, heading, observation.exits, *observation.landing);
    } else {
      walk_all(*hypotheses, heading, observation.exits);
    }
  }
  check_some_left();
}

void Belief::close(std::size_t which) {
  Hypothesis closed = std::move(open_[which]);
  open_.erase(open_.begin() + static_cast<std::ptrdiff_t>(which));
  if (closed.dungeon()) {
    whole_.push_back(std::move(closed));
  } else if (closed.trapdoor_count() == max_trapdoors) {
    // Two regions that share no trapdoor are a single area only if their trapdoors touch.
    for (const Heading heading : headings) {
      Hypothesis joined = closed;
      if (joined.put_trapdoors_side_by_side(heading) && joined.dungeon()) {
        whole_.push_back(std::move(joined));
      }
    }
  }
  check_some_left();
}

void Belief::check_some_left() const {
  if (open_.empty() && whole_.empty()) {
    throw InputError("the referee contradicts itself: no legal dungeon fits all that it has said");
  }
}

}  // namespace spelunk::dawdler
