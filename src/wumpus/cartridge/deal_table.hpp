#pragma once

#include <cstdint>
#include <vector>

#include "wumpus/cartridge/dealer.hpp"

namespace spelunk::wumpus {

/// A deal of the cartridge. A seed that starts over ends in another's deal, so several share one.
struct TabledDeal {
  /// Whether a player who began here can have seen and survived what `notes` show, bats aside.
  bool fits(const Notes& notes) const;

  Attempt dealt;
  int seeds = 0;
  std::uint16_t first_seed = 0;
};

/// Every deal of a level. It is worked out on first use, and kept: up to 4 MB a level.
const std::vector<TabledDeal>& deal_table(Level level);

using DealList = std::vector<const TabledDeal*>;

/// The deals of `level` that fit `notes`, bats aside.
DealList deals_that_fit(const Notes& notes, Level level);

}  // namespace spelunk::wumpus
