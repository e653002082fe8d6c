#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "spelunk/grid/heading.hpp"

namespace spelunk::dawdler {

/// What the player learns on entering a cell.
struct Observation {
  Exits exits;
  std::optional<Exits> landing;  ///< After a fall, the exits of the endpoint.

  bool operator==(const Observation&) const = default;
};

/// The protocol's line, such as "#.#. trap .###", without a line end.
std::string to_line(const Observation& observation);

/// Throws InputError.
Observation parse_observation(std::string_view line);

}  // namespace spelunk::dawdler
