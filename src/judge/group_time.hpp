#pragma once

#include <sys/types.h>

#include <chrono>

namespace spelunk::judge {

/// The CPU time of the live processes of a group and of the children that they have waited for, so
/// that a program started by a script counts too.
std::chrono::duration<double> group_cpu_time(pid_t group);

}  // namespace spelunk::judge
