#pragma once

#include <string>
#include <vector>

#include "cli/json.hpp"
#include "cli/judging_options.hpp"
#include "judge/stress.hpp"

namespace spelunk::cli {

/// One game's side of a run of `stress`.
struct Campaign {
  GameKind game;
  judge::WorldSource worlds;

  /// What `judge GAME` needs, besides the limits and the saved file, to repeat a failure.
  std::vector<std::string> arguments{};

  std::string assumptions{};  ///< Such as ", under the pure rules on hard".
  Json fields = Json::object();
};

ExitStatus run_stress(const Campaign& campaign, const StressOptions& options);

}  // namespace spelunk::cli
