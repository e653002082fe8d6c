#pragma once

#include <string>

#include "spelunk/wumpus/advice.hpp"

namespace spelunk::cli {

/// The board with the findings on it, the findings as lists, and what to do.
std::string wumpus_report(const wumpus::Notes& notes, const wumpus::Advice& advice, bool colour);

}  // namespace spelunk::cli
