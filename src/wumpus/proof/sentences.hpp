#pragma once

#include <string>
#include <vector>

#include "spelunk/wumpus/proof.hpp"

namespace spelunk::wumpus::proof {

/// "g2 is a room or a /". The assumptions are answers to one split.
std::string clause(const std::vector<Assumption>& alternatives);

/// What a case supposes, and where that puts the Wumpus.
std::string clause(const Case& branch);

/// What a step says, with no capital and no full stop.
std::string clause(const Step& step);

/// A clause with both. A cell's name keeps its small letter.
std::string sentence(std::string clause);

}  // namespace spelunk::wumpus::proof
