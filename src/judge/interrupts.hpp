#pragma once

#include <sys/types.h>

#include <functional>

/// A judged program has a process group of its own, which Ctrl-C does not reach. These functions
/// keep a list of the groups, to kill them when the judge is ended by a signal.
namespace spelunk::judge {

/// Call before starting any thread.
void kill_children_on_interrupt();

/// Lists the group whose leader `spawn` starts. An interrupt waits for this to return.
pid_t start_guarded(const std::function<pid_t()>& spawn);

/// Kills the group and takes it off the list. Reap the leader only after this.
void kill_guarded(pid_t leader);

}  // namespace spelunk::judge
