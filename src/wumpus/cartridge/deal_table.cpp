#include "wumpus/cartridge/deal_table.hpp"

namespace spelunk::wumpus {
namespace {

std::vector<TabledDeal> tabulate(Level level) {
  std::vector<TabledDeal> table;
  std::vector<Attempt::Result> results;
  table.reserve(cartridge_seeds);
  std::vector<std::uint16_t> attempt_from(cartridge_seeds);

  // The states form one cycle, so each layout is the one before it, moved on by a cell.
  std::uint16_t seed = 0;
  std::uint16_t after_layout = seed;
  Layout layout = draw_layout(level, after_layout);
  bool is_new = true;
  for (int count = 0; count < cartridge_seeds; ++count) {
    if (is_new) {
      table.push_back({Attempt(layout, after_layout)});
      results.push_back(table.back().dealt.settle());
      draw_cell(layout, level, after_layout);
    }
    attempt_from[seed] = static_cast<std::uint16_t>(table.size() - 1);
    is_new = draw_kind(level, seed).has_value();
  }

  for (int first = cartridge_seeds; first-- > 0;) {
    std::size_t attempt = attempt_from[first];
    while (results[attempt] == Attempt::Result::start_over) {
      attempt = attempt_from[table[attempt].dealt.random_state];
    }
    if (results[attempt] == Attempt::Result::hangs) continue;
    ++table[attempt].seeds;
    table[attempt].first_seed = static_cast<std::uint16_t>(first);
  }
  std::erase_if(table, [](const TabledDeal& deal) { return deal.seeds == 0; });
  return table;
}

template <Level OfLevel>
const std::vector<TabledDeal>& kept_table() {
  static const std::vector<TabledDeal> table = tabulate(OfLevel);
  return table;
}

}  // namespace

bool TabledDeal::fits(const Notes& notes) const {
  const Cells seen = notes.seen();
  const Cave& cave = dealt.cave;
  return seen.has(dealt.start) && cave.layout.within(seen) == notes.layout &&
         (cave.hazards() & seen).empty() && cave.leaves_clues_of(notes);
}

const std::vector<TabledDeal>& deal_table(Level level) {
  if (level == Level::easy) return kept_table<Level::easy>();
  return level == Level::hard ? kept_table<Level::hard>() : kept_table<Level::pro>();
}

DealList deals_that_fit(const Notes& notes, Level level) {
  DealList fitting;
  for (const TabledDeal& deal : deal_table(level)) {
    if (deal.fits(notes)) fitting.push_back(&deal);
  }
  return fitting;
}

}  // namespace spelunk::wumpus
