#include "support/proof_checker.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "support/slow_twin.hpp"

namespace spelunk::wumpus::slow {
namespace {

using enum Content;

void require(bool holds, const std::string& flaw) {
  if (!holds) throw std::logic_error(flaw);
}

bool within(Cells some, Cells all) { return (some - all).empty(); }

Door turn(Door entry, Content hallway) {
  Layout layout;
  layout.set(entry.cell, hallway == slash ? Kind::slash : Kind::backslash);
  return doors_after(layout, entry).back();
}

/// What has been shown within one case.
class Checker {
 public:
  Checker(const Notes& notes, std::optional<Door> shot)
      : notes_(notes), shot_(shot), lairs_(notes.unseen()), pits_(notes.unseen()) {
    for (const Cell cell : notes.layout.rooms) known_[cell] = room;
    for (const Cell cell : notes.layout.slashes) known_[cell] = slash;
    for (const Cell cell : notes.layout.backslashes) known_[cell] = backslash;
  }

  /// Only the root of a proof of safety may be split on a hazard, and it must be.
  void check(const Case& argument, bool on_hazard) {
    require(on_hazard == (argument.split && argument.split->on == Split::On::hazard),
            "a wrong split");
    Outcome outcome = Outcome::narrows;
    for (const Step& step : argument.steps) {
      require(outcome == Outcome::narrows, "a step after the case was closed");
      outcome = take(step);
      require(outcome == step.outcome, "a wrong outcome");
      give_hazards_rooms();
    }
    require(argument.split.has_value() == (outcome == Outcome::narrows), "an open case");
    if (!argument.split) return;
    for (const Assumption answer : answers(*argument.split, argument.steps)) {
      const auto branch = std::find_if(argument.cases.begin(), argument.cases.end(),
                                       [&](const Case& one) { return one.assumption == answer; });
      require(branch != argument.cases.end(), "a missing case");
      Checker inner = *this;
      inner.assume(answer);
      require(!branch->lair || inner.lairs_ == Cells::only(*branch->lair), "a wrong lair");
      inner.check(*branch, false);
    }
  }

 private:
  bool may_be(Cell cell, Content kind) const { return known_[cell].value_or(kind) == kind; }
  Cells lair() const { return lairs_.size() == 1 ? lairs_ : Cells{}; }

  void assume(Assumption answer) {
    const auto [cell, content] = answer;
    known_[cell] = content == wumpus || content == pit ? room : content;
    if (content == wumpus) lairs_ = Cells::only(cell);
    if (content == pit) sure_pits_ |= Cells::only(cell);
    if (known_[cell] != room) {
      lairs_ -= Cells::only(cell);
      pits_ -= Cells::only(cell);
    }
    give_hazards_rooms();
  }

  void give_hazards_rooms() {
    for (int round = 0; round < 2; ++round) {
      if (notes_.rules == Rules::pure) {
        lairs_ -= sure_pits_;
        pits_ -= lair();
      }
      if (pits_.size() == 2) sure_pits_ |= pits_;
    }
    if (sure_pits_.size() >= 2) pits_ &= sure_pits_;
    for (const Cell cell : lair() | sure_pits_) known_[cell] = room;
  }

  std::vector<Assumption> answers(Split split, const std::vector<Step>& steps) const {
    std::vector<Assumption> all;
    Cells lairs = split.on == Split::On::lair ? lairs_ : Cells{};
    Cells pits;
    if (split.on == Split::On::kind) {
      for (const Content kind : {room, slash, backslash}) {
        if (may_be(split.cell, kind)) all.push_back({split.cell, kind});
      }
    } else if (split.on == Split::On::hazard) {
      lairs = lairs_ & Cells::only(split.cell);
      pits = pits_ & Cells::only(split.cell);
    } else if (split.on == Split::On::pit) {
      require(!steps.empty() && steps.back().rule == Rule::slime_source, "no list of pits");
      pits = steps.back().places;
    }
    for (const Cell cell : lairs) all.push_back({cell, wumpus});
    for (const Cell cell : pits) all.push_back({cell, pit});
    return all;
  }

  /// The cells that a corridor enters, up to the first that is not known to be a hallway.
  std::vector<Cell> known_path(Door door) const {
    std::vector<Cell> path;
    for (int flown = 0; flown <= 2 * cell_count; ++flown) {
      const Door entry = step(door);
      path.push_back(entry.cell);
      if (may_be(entry.cell, room)) break;
      door = turn(entry, known_[entry.cell].value());
    }
    return path;
  }

  /// The cells that, if they are rooms, are surely next to one of `rooms`.
  Cells beside(Cells rooms) const {
    Cells found;
    for (const Door door : Doors::of(rooms).list()) found |= Cells::only(known_path(door).back());
    return found;
  }

  Cells known_rooms(Cells cells) const {
    for (const Cell cell : cells) {
      if (known_[cell] != room) cells -= Cells::only(cell);
    }
    return cells;
  }

  /// Where corridors that leave by `doors` may end, if they leave no cell by a `barred` door.
  Cells reach(const Doors& doors, Doors barred = {}) const {
    Cells ends;
    for (std::vector<Door> pending = doors.list(); !pending.empty();) {
      const Door door = pending.back();
      pending.pop_back();
      if (barred.has(door)) continue;
      barred |= Doors::only(door);
      const Door entry = step(door);
      if (may_be(entry.cell, room)) ends |= Cells::only(entry.cell);
      for (const Content hallway : {slash, backslash}) {
        if (may_be(entry.cell, hallway)) pending.push_back(turn(entry, hallway));
      }
    }
    return ends;
  }

  Cells lairs_for(const Step& step, const Doors& barred) const {
    const Cells next_to_spared = beside(step.spared);
    const Cells bloodless = notes_.layout.rooms - notes_.blood;
    Cells lairs = lairs_ - next_to_spared - beside(known_rooms(next_to_spared));
    for (const Cell clue : step.clues) {
      const Cells near = reach(Doors::of(Cells::only(clue))) | Cells::only(clue);
      lairs &= reach(Doors::of(near - next_to_spared - bloodless - lair()), barred);
    }
    return lairs;
  }

  Cells pits_for(const Doors& doors, Cells spared) const {
    return (reach(doors) & pits_) - beside(spared);
  }

  Cells both_pits_for(const Step& step) const {
    if (step.clues.empty()) return pits_ - beside(step.spared);
    std::vector<Cells> groups;
    for (const Cell clue : step.clues) {
      groups.push_back(pits_for(Doors::of(Cells::only(clue)), step.spared));
    }
    if (groups.size() == 1 && sure_pits_.any()) groups.push_back(sure_pits_);
    require(groups.size() == 2 && (groups[0] & groups[1]).empty(), "one pit could do");
    return groups[0] | groups[1];
  }

  static void narrow(Cells& candidates, Cells shown, const Step& step) {
    require(step.places == shown && step.struck == candidates - shown, "wrong places");
    candidates = shown;
  }

  void check_rooms_named(const Step& step) const {
    const bool of_blood = step.rule == Rule::blood_spills || step.rule == Rule::blood_source ||
                          step.rule == Rule::arrow_corridor;
    const Cells stained = of_blood ? notes_.blood : notes_.slime;
    require(within(step.clues, stained), "a clue that the notes lack");
    require(within(step.spared, notes_.layout.rooms - stained), "a room that is not spared");
  }

  void check_blood_spills(const Step& step) const {
    const Cells near = known_rooms(beside(lair()));
    require(within(step.places, near), "a room that is not next to the Wumpus");
    const Cells stained = step.places.any() ? beside(step.places) : near;
    require(step.spared.any() && within(step.spared, stained), "no spill");
  }

  void take_slime_door(const Step& step) {
    require(notes_.rules == Rules::pure, "the Wumpus may be in that pit");
    require(step.door && step.clues == Cells::only(step.door->cell), "no door");
    const Doors door = Doors::only(step.door.value());
    require(pits_for(Doors::of(step.clues) - door, step.spared).empty(), "another way for slime");
    doors_to_pits_ |= door;
  }

  Outcome take(const Step& step) {
    check_rooms_named(step);
    switch (step.rule) {
      case Rule::blood_spills: check_blood_spills(step); return Outcome::impossible;
      case Rule::slime_spills:
        require(within(step.places, sure_pits_) && (beside(step.places) & step.spared).any(),
                "no spill");
        return Outcome::impossible;
      case Rule::blood_source:
        narrow(lairs_, lairs_for(step, doors_to_pits_), step);
        return lairs_.empty() ? Outcome::impossible : Outcome::narrows;
      case Rule::slime_source:
        require(
            step.clues.size() == 1 && step.places == pits_for(Doors::of(step.clues), step.spared),
            "wrong places");
        if (step.places.size() == 1) sure_pits_ |= step.places;
        return step.places.empty() ? Outcome::impossible : Outcome::narrows;
      case Rule::both_pits: narrow(pits_, both_pits_for(step), step); return Outcome::narrows;
      case Rule::slime_door: take_slime_door(step); return Outcome::narrows;
      case Rule::crowded:
        require(lairs_.empty() || pits_.size() < 2 || sure_pits_.size() > 2, "room enough");
        return Outcome::impossible;
      case Rule::arrow_flight:
        require(shot_ && step.path == known_path(*shot_) && lair().has(step.path.back()), "a miss");
        return Outcome::hit;
      case Rule::arrow_corridor:
        require(shot_ && lairs_for(step, doors_to_pits_ | Doors::only(*shot_)).empty(),
                "another way for blood");
        return Outcome::hit;
    }
    throw std::logic_error("no such rule");
  }

  Notes notes_;
  std::optional<Door> shot_;
  std::array<std::optional<Content>, cell_count> known_{};  ///< Each cell's kind.
  Cells lairs_;
  Cells pits_;
  Cells sure_pits_;
  Doors doors_to_pits_;
};

}  // namespace

std::string flaw_in(const Notes& notes, const Proof& proof) {
  try {
    Checker(notes, proof.shot).check(proof.root, !proof.shot);
  } catch (const std::logic_error& flaw) {
    return flaw.what();
  }
  return "";
}

}  // namespace spelunk::wumpus::slow
