#pragma once

#include <sys/types.h>

#include <array>
#include <string>
#include <vector>

namespace spelunk::judge {

using Command = std::vector<std::string>;

/// Starts `command` without a shell, with `streams` as its stdin, stdout and stderr. It leads a new
/// process group, adopts its own orphans so that they stay its descendants, and dies with the
/// calling thread. Throws std::system_error if it cannot be started.
pid_t spawn(Command command, const std::array<int, 3>& streams);

}  // namespace spelunk::judge
