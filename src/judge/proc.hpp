#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

/// What Linux's /proc tells of a running program. A process that has just gone reads as empty.
namespace spelunk::judge {

using Seconds = std::chrono::duration<double>;

struct Process {
  std::string folder;                ///< Such as "/proc/12/".
  std::vector<std::string> threads;  ///< Such as "/proc/12/task/13/".
};

/// `root` and all its descendants, parents first.
std::vector<Process> family_of(pid_t root);

/// The children of the thread with this folder.
std::vector<pid_t> children_of(const std::string& thread);

struct Usage {
  Seconds cpu_time{};
  std::int64_t memory = 0;  ///< In bytes that were touched, not just reserved.
};

/// The CPU time includes children that have been waited for. The memory is the most that any one
/// process has held or, where it passes `memory_limit`, what they all hold now.
Usage usage_of(const std::vector<Process>& family, std::int64_t memory_limit);

/// The most that this process has held, in bytes.
std::int64_t own_peak_memory();

std::string proc_file(const std::string& path);
std::string proc_link(const std::string& path);

std::vector<std::string> proc_folder(const std::string& folder);

}  // namespace spelunk::judge
