#pragma once

#include <fstream>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "spelunk/wumpus/notes.hpp"
#include "support/files.hpp"

namespace spelunk::bench {

inline constexpr int peer_cut_off_seconds = 5;

inline std::string facts_for(const wumpus::Notes& notes) {
  std::string facts;
  for (const int cell : notes.layout.rooms) facts += fmt::format("seen({},room).", cell);
  for (const int cell : notes.layout.slashes) facts += fmt::format("seen({},slash).", cell);
  for (const int cell : notes.layout.backslashes) facts += fmt::format("seen({},back).", cell);
  for (const int cell : notes.blood) facts += fmt::format("blood({}).", cell);
  for (const int cell : notes.slime) facts += fmt::format("slime({}).", cell);
  return facts;
}

/// The command by which clingo finds what is certain. It holds until the next call.
inline std::vector<std::string> clingo_on(const wumpus::Notes& notes) {
  const std::string facts = test::built_file("position.lp");
  std::ofstream(facts) << facts_for(notes);
  return {"clingo",    test::source_file("bench/peer.lp"),
          facts,       "--enum-mode=brave",
          "--quiet=1", fmt::format("--time-limit={}", peer_cut_off_seconds)};
}

}  // namespace spelunk::bench
