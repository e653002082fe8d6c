#pragma once

#include "spelunk/wumpus/certainty.hpp"

namespace spelunk::wumpus {

enum class Wanted : std::uint8_t { all_moves, any_move };

/// Like `deduce`, but it asks only about the steps and shots in reach, and with `any_move` stops at
/// the first that it proves. It is `complete` if it has what was wanted. It takes on trust that a
/// cave fits the notes, so there may be no witness, and it need not notice if none does.
Certainty deduce_moves(const Notes& notes, Wanted wanted,
                       std::int64_t work_limit = default_work_limit);

}  // namespace spelunk::wumpus
