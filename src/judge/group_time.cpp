#include "judge/group_time.hpp"

#include <unistd.h>

#include <filesystem>
#include <fstream>

#include "grid/text.hpp"

namespace spelunk::judge {

std::chrono::duration<double> group_cpu_time(pid_t group) {
  // The fields of proc(5)'s stat, counted from the one after the program's name.
  constexpr std::size_t group_field = 2;
  constexpr std::size_t first_time_field = 11;
  constexpr std::size_t last_time_field = 14;

  double ticks = 0;
  for (const auto& process : std::filesystem::directory_iterator("/proc")) {
    if (!parse_count(process.path().filename().string())) continue;
    std::string stat;
    std::getline(std::ifstream(process.path() / "stat"), stat, '\0');
    const auto fields = words_of(std::string_view(stat).substr(stat.rfind(')') + 1));
    if (fields.size() <= last_time_field || parse_count(fields[group_field]) != group) continue;
    for (std::size_t field = first_time_field; field <= last_time_field; ++field) {
      ticks += parse_count(fields[field]).value_or(0);
    }
  }
  return std::chrono::duration<double>(ticks / static_cast<double>(sysconf(_SC_CLK_TCK)));
}

}  // namespace spelunk::judge
