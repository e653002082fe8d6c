#pragma once

#include <optional>
#include <string>
#include <vector>

#include "report/json.hpp"
#include "spelunk/wumpus/advice.hpp"
#include "spelunk/wumpus/deals.hpp"
#include "spelunk/wumpus/explanation.hpp"

namespace spelunk::report {

/// The explanation of a cell's safety or of a shot.
struct Why {
  std::string subject;  ///< "g1" or "f2E"
  bool is_shot = false;
  wumpus::Explanation explanation;
};

/// What follows from the cartridge's deals.
struct DealsReport {
  std::optional<wumpus::DealAdvice> found;    ///< Nothing if none of the level's fits.
  std::vector<wumpus::Level> other_levels{};  ///< Then, the levels on which one does.
};

struct WumpusReport {
  wumpus::Level level;
  wumpus::Notes notes;
  wumpus::Advice advice;  ///< From the rules alone.
  std::optional<Why> why{};
  std::optional<DealsReport> deals{};  ///< Under the cartridge's rules.
};

struct Query {
  wumpus::Level level = wumpus::default_level;
  std::optional<std::string> why{};  ///< A cell or a shot to explain, in place of the advised move.
  int effort = 1;
  bool certain = false;  ///< No odds, gambles, proof or deals.
  wumpus::Flights flights = wumpus::Flights::unknown;
};

/// Throws InputError on a bad question, or with the cells to check where no cave fits.
WumpusReport report_on(const wumpus::Notes& notes, const Query& query);

/// `certain` leaves out the advised move.
Json to_json(const WumpusReport& report, bool certain);

}  // namespace spelunk::report
