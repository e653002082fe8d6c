#pragma once

#include <cstddef>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "spelunk/wumpus/cave.hpp"
#include "spelunk/wumpus/certainty.hpp"
#include "spelunk/wumpus/proof.hpp"

namespace spelunk::wumpus {

enum class Finding : std::uint8_t {
  proven,     ///< It is certain, and `proof` says why.
  refuted,    ///< It fails in `counterexample`, a cave that fits the notes.
  too_long,   ///< Search shows that it is certain, but no proof short enough to follow was found.
  cut_short,  ///< The work limit left the question open.
  no_cave,    ///< No cave fits the notes, so there is nothing to explain.
};

struct Explanation {
  Finding finding = Finding::cut_short;
  std::optional<Proof> proof{};
  std::optional<Cave> counterexample{};
};

/// Why `cell` holds no hazard, or a cave in which it does. The work limit is in the units of
/// `deduce`. A higher one finds more proofs, and shorter ones.
Explanation explain_safe(const Notes& notes, Cell cell,
                         std::int64_t work_limit = default_work_limit);

/// Why an arrow fired through `shot` hits, or a cave in which it misses.
Explanation explain_shot(const Notes& notes, Door shot,
                         std::int64_t work_limit = default_work_limit);

inline constexpr std::size_t whole_proof = std::numeric_limits<std::size_t>::max();

/// The proof in plain words, indented, in lines of at most 80 columns. If that takes more than
/// `max_lines`, cases are folded, and the lines say how much is left out. The claim always stays.
std::vector<std::string> to_lines(const Notes& notes, const Proof& proof,
                                  std::size_t max_lines = whole_proof);

/// The parts of those lines, for other ways of showing a proof: what it claims, ...
std::string claim_of(const Proof& proof);

/// ... what a case supposes, as in "If g2 is a room", ...
std::string condition_of(const Case& branch);

/// ... and what one of its steps says, as a sentence.
std::string to_sentence(const Step& step);

}  // namespace spelunk::wumpus
