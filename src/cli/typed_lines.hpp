#pragma once

#include <functional>
#include <optional>
#include <string>

namespace spelunk::cli {

/// The next line of stdin, or nothing at its end.
using ReadLine = std::function<std::optional<std::string>()>;

/// Runs a game in plain lines, and blames stdin for any InputError. `keep` saves the game and says
/// what went wrong: it is called before each wait for a person, and once at the end.
void with_typed_lines(
    const std::function<void(const ReadLine&)>& play,
    const std::function<std::string()>& keep = [] { return std::string(); });

}  // namespace spelunk::cli
