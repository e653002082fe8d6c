#pragma once

#include <optional>
#include <string>

#include "cli/json.hpp"
#include "spelunk/wumpus/advice.hpp"
#include "spelunk/wumpus/explanation.hpp"

namespace spelunk::cli {

/// The explanation of a cell's safety or of a shot.
struct Why {
  std::string subject;  ///< "g1" or "f2E"
  bool is_shot = false;
  wumpus::Explanation explanation;
};

struct WumpusReport {
  wumpus::Level level;
  wumpus::Notes notes;
  wumpus::Advice advice;
  std::optional<Why> why;
};

std::string to_text(const WumpusReport& report, bool whole_proof, bool colour);

/// `certain` leaves out the advised move.
Json to_json(const WumpusReport& report, bool certain);

}  // namespace spelunk::cli
