#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "judge/child.hpp"
#include "judge/dialogue.hpp"

namespace spelunk::judge {

enum class Verdict : std::uint8_t { accepted, wrong_answer, time_limit, run_time_error };

/// "AC", "WA", "TLE" or "RTE".
std::string_view code(Verdict verdict);

struct Outcome {
  Verdict verdict = Verdict::accepted;
  std::int64_t steps = 0;
  std::string message;

  bool failed() const { return verdict != Verdict::accepted; }
};

/// Runs `program` through one game. The first fault in what it wrote decides, and only then how it
/// ended. Throws std::system_error if it cannot be started.
Outcome run_trial(Dialogue& dialogue, const Command& program, Seconds time_limit);

}  // namespace spelunk::judge
