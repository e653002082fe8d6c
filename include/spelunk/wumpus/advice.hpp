#pragma once

#include <optional>
#include <string>

#include "spelunk/wumpus/certainty.hpp"
#include "spelunk/wumpus/route.hpp"

namespace spelunk::wumpus {

enum class Verdict : std::uint8_t {
  shoot,   ///< A shot is sure.
  step,    ///< No shot is, but a safe cell is in reach.
  gamble,  ///< Neither.
  lost,    ///< The Wumpus is proven to be out of reach.
};

struct Advice {
  Certainty certainty;
  Verdict verdict = Verdict::gamble;
  std::optional<Route> best;  ///< To the nearest sure shot or, failing that, safe step.
};

/// Throws InputError if no cave fits the notes.
Advice advise(const Notes& notes, std::int64_t work_limit = default_work_limit);

/// What to do and how to walk there, in a sentence.
std::string to_sentence(const Notes& notes, const Advice& advice);

}  // namespace spelunk::wumpus
