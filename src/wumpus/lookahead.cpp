#include "wumpus/lookahead.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <span>

namespace spelunk::wumpus {
static double P(const char*n,double d){auto*e=getenv(n);return e?atof(e):d;}
static const double THIN=P("THIN",24),WIDE=P("WIDE",2),C0=P("C0",0),DEPTH=P("DEPTH",3),ROOTW=P("ROOTW",6);
namespace {

/// Caves visited. A search that passes this falls back on guesses.
constexpr std::int64_t work_limit = 30'000'000;

/// A cave, with what the search asks of it worked out.
struct World {
  Layout layout;
  Cells blood;
  Cells slime;
  Cells hazards;
  Doors hits;
  double weight = 0;
  bool winnable = false;

  static constexpr std::size_t sights = 6;

  /// What a visit to `cell` shows, as a number.
  std::size_t sight(Cell cell) const {
    if (!layout.rooms.has(cell)) return layout.slashes.has(cell) ? 4 : 5;
    return (blood.has(cell) ? 1U : 0U) + (slime.has(cell) ? 2U : 0U);
  }
};

World to_world(const WeightedCave& one, const Notes& notes) {
  const Cave& cave = one.cave;
  Layout walkable = cave.layout;
  walkable.rooms -= cave.pits;
  const bool winnable = walkable.walk(notes.footing()).cells().has(cave.wumpus);
  return {cave.layout, cave.blood(), cave.slime(), cave.hazards(), cave.hits(), one.weight, winnable};
}

/// What the player knows: the cells seen, and the worlds that agree with them.
struct Knowledge {
  Cells seen;
  Doors reach;  ///< Doors that the player is known to be able to get to.
  std::vector<const World*> worlds;
};

/// The weights of the worlds in which each move in reach wins or loses at once.
struct Stakes {
  explicit Stakes(const Knowledge& knowledge) {
    moves = knowledge.reach & Doors::of(~knowledge.seen).across();
    const Cells entries = moves.across().cells();
    for (const World* world : knowledge.worlds) {
      total += world->weight;
      for (const Cell cell : world->hazards & entries) fatal[cell] += world->weight;
      if (!world->winnable) continue;
      winnable += world->weight;
      for (const Cell cell : world->hazards & entries) forfeit[cell] += world->weight;
      const Doors hitting = world->hits & moves;
      for (const Heading side : headings) {
        for (const Cell cell : hitting.on(side)) {
          best_shot = std::max(best_shot, hits[index(side)][cell] += world->weight);
        }
      }
    }
    for (const Cell cell : entries) steps.push_back(cell);
    std::stable_sort(steps.begin(), steps.end(), [&](Cell one, Cell other) { return fatal[one] < fatal[other]; });
    // A step with no risk only adds to what is known, so no other need be tried first.
    if (!steps.empty() && fatal[steps[0]] == 0) safe = true;
  }

  Doors moves;
  std::vector<Cell> steps;  ///< Safest first.
  bool safe = false;
  double total = 0;
  double winnable = 0;
  double best_shot = 0;
  std::array<double, cell_count> fatal{};
  std::array<double, cell_count> forfeit{};  ///< Of the winnable worlds alone.
  std::array<std::array<double, cell_count>, 4> hits{};
};

class Lookahead {
 public:
  Lookahead(const Notes& notes, const Weighing& weighing, Level level, int effort)
      : weighing_(&weighing), level_(level), work_left_(effort * work_limit), exact_(weighing.has_all_caves) {
    worlds_.reserve(weighing.caves.size());
    for (const WeightedCave& cave : weighing.caves) worlds_.push_back(to_world(cave, notes));
    root_ = {notes.seen(), notes.layout.walk(notes.footing()), {}};
    for (const World& world : worlds_) root_.worlds.push_back(&world);
  }

  Prospect run() {
    const Stakes stakes(root_);
    const Chances& chances = weighing_->odds.chances;
    Prospect best;
    for (const Door shot : stakes.moves.list()) {
      if (chances.shot(shot) > best.win_chance + tie) best = {chances.shot(shot), false, true, {}};
      if (best.shoot && chances.shot(shot) > best.win_chance - tie) best.doors |= Doors::only(shot);
    }
    std::size_t tried = 0;
    for (const Cell cell : stakes.steps) {
      // The odds know the risk better than a sample does.
      const double survival = 1 - chances.wumpus(cell) - chances.pit(cell);
      const double survivors = stakes.total - stakes.fatal[cell];
      if (survival <= best.win_chance + tie || survivors <= tie * stakes.total) continue;
      if (!weighing_->has_all_caves && ++tried > ROOTW) break;
      const double chance = survival * value_of_step(root_, cell, 0, 0) / survivors;
      if (chance > best.win_chance + tie) best = {chance, false, false, stakes.moves & Doors::of(Cells::only(cell)).across()};
      if (survival == 1) break;
    }
    best.optimal = exact_;
    return best;
  }

 private:
  /// Chances closer than this differ only by rounding.
  static constexpr double tie = 1e-12;

  /// The weight of the worlds that are won, with the best play that the search finds.
  double value(const Knowledge& knowledge, int gambles) {
    const auto [entry, is_new] = values_.try_emplace({knowledge.seen.bits(), knowledge.worlds.front()});
    if (is_new) entry->second = search(knowledge, gambles);
    return entry->second;
  }

  double search(const Knowledge& knowledge, int gambles) {
    work_left_ -= std::ssize(knowledge.worlds) + 20;
    const Stakes stakes(knowledge);
    if (stakes.steps.empty()) return 0;
    if (work_left_ < 0) exact_ = false;
    const bool sampled = !weighing_->has_all_caves;
    if (work_left_ < 0 || (sampled && (knowledge.worlds.size() < THIN || (gambles >= DEPTH && !stakes.safe)))) return guess(stakes, knowledge.worlds.size());

    double best = stakes.best_shot;
    std::size_t tried = 0;
    for (const Cell cell : stakes.steps) {
      const double ceiling = stakes.winnable - stakes.forfeit[cell];
      if (ceiling > best * (1 + tie)) best = std::max(best, value_of_step(knowledge, cell, ceiling - best, gambles + (stakes.safe ? 0 : 1)));
      if (stakes.safe || (sampled && ++tried == WIDE)) break;
    }
    return best;
  }

  /// Gives up, and returns 0, once the winnable worlds lost weigh more than `slack`, if it is set.
  double value_of_step(const Knowledge& knowledge, Cell cell, double slack, int gambles) {
    std::array<Knowledge, World::sights> outcomes;
    std::array<double, World::sights> winnable{};
    for (const World* world : knowledge.worlds) {
      if (world->hazards.has(cell)) continue;
      const std::size_t sight = world->sight(cell);
      outcomes[sight].worlds.push_back(world);
      if (world->winnable) winnable[sight] += world->weight;
    }
    double won = 0;
    double lost = 0;
    for (std::size_t sight = 0; sight < World::sights; ++sight) {
      if (winnable[sight] == 0) continue;
      Knowledge& next = outcomes[sight];
      next.seen = knowledge.seen | Cells::only(cell);
      next.reach = next.worlds.front()->layout.within(next.seen).walk(knowledge.reach);
      const double part = value(next, gambles);
      won += part;
      lost += winnable[sight] - part;
      if (slack > 0 && lost > slack) return 0;
    }
    return won;
  }

  /// Where the search stops: the better of firing, and of taking the safest step and then winning
  /// as often as is usual.
  double guess(const Stakes& stakes, std::size_t count) const {
    constexpr std::array usual_chances{0.97, 0.92, 0.84};
    const double usual = usual_chances[static_cast<std::size_t>(level_)] + C0;
    const double survivors = stakes.winnable - stakes.forfeit[stakes.steps.front()];
    // A few caves often agree by luck.
    const double trust = static_cast<double>(count) / static_cast<double>(count + 3);
    const double shot = trust * stakes.best_shot;
    return std::max(shot, survivors * (usual + (1 - usual) * shot / stakes.total));
  }

  const Weighing* weighing_;
  Level level_;
  std::int64_t work_left_;
  bool exact_;
  std::vector<World> worlds_;
  Knowledge root_;

  /// The cells seen and any one world fix all the others.
  std::map<std::pair<std::uint64_t, const World*>, double> values_;
};

}  // namespace

Prospect look_ahead(const Notes& notes, const Weighing& weighing, Level level, int effort) {
  return Lookahead(notes, weighing, level, effort).run();
}

}  // namespace spelunk::wumpus
