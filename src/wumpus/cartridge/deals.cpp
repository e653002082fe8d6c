#include "spelunk/wumpus/deals.hpp"

#include <algorithm>

#include "wumpus/cartridge/candidates.hpp"

namespace spelunk::wumpus {
namespace {

/// A bat moves only by carrying the player off, from a room that the player has seen. So if a deal
/// has no bat in a seen room, none can have come to one. If it has, either may be anywhere by now.
DealList with_bats_of(const Notes& notes, Flights flights, DealList deals) {
  std::erase_if(deals, [&](const SeededDeal& deal) {
    const Cells met = deal.dealt.bat_rooms() & notes.seen();
    return met != notes.bats && (flights == Flights::none || met.empty());
  });
  return deals;
}

}  // namespace

std::optional<DealAdvice> advise_from_deals(const Notes& notes, Level level, Flights flights) {
  DealList deals = with_bats_of(notes, flights, deals_that_fit(notes, level));
  if (deals.empty()) return std::nullopt;
  std::sort(deals.begin(), deals.end(), [](const SeededDeal& one, const SeededDeal& other) {
    return one.first_seed < other.first_seed;
  });

  const Candidates candidates(notes, deals, level);
  DealAdvice found{
      0, candidates.size(), 0, deals.front().first_seed, Cells::all(), candidates.advice()};
  for (const SeededDeal& deal : deals) {
    found.seeds += deal.seeds;
    found.bats &= deal.dealt.bat_rooms();
  }
  found.caves_without_flight =
      static_cast<int>(caves_of(with_bats_of(notes, Flights::none, deals)).size());
  return found;
}

}  // namespace spelunk::wumpus
