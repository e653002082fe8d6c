#pragma once

#include <csignal>
#include <fstream>
#include <span>
#include <stdexcept>

#include "export/programs/validator.hpp"
#include "judge/dialogue.hpp"

namespace spelunk::package {

using Fault = std::optional<std::string>;

/// The first fault in the submission's output, which is stdin. It is sent `replies` as it goes.
inline Fault first_fault(judge::Dialogue& dialogue, std::ostream& replies) {
  constexpr std::streamsize longest_line = 1 << 20;
  std::string line(longest_line + 1, '\0');
  replies << dialogue.opening() << std::flush;
  while (std::cin.getline(line.data(), longest_line + 1)) {
    const auto length = static_cast<std::size_t>(std::cin.gcount() - (std::cin.eof() ? 0 : 1));
    const judge::Dialogue::Reply reply = dialogue.hear({line.data(), length});
    if (reply.fault) return reply.fault;
    replies << reply.text << std::flush;
  }
  if (!std::cin.eof()) return "printed a line of over 1 MiB";
  if (const auto awaited = dialogue.awaited()) return "the output ended before " + *awaited;
  return std::nullopt;
}

/// An output validator's `main`. `judge` is given the text of the test's input file.
inline int validate_output(std::span<char*> arguments,
                           const std::function<Fault(const std::string&)>& judge) {
  return exit_status([&] {
    if (arguments.size() < 4) throw std::runtime_error("expected INPUT ANSWER FEEDBACK_FOLDER");
    std::ifstream input(arguments[1]);
    if (!input) throw std::runtime_error(std::string("cannot read ") + arguments[1]);
    // A submission that stops listening is judged on what it wrote.
    std::signal(SIGPIPE, SIG_IGN);
    const Fault fault = judge(all_of(input));
    if (!fault) return valid;
    std::ofstream(std::string(arguments[3]) + "/judgemessage.txt") << *fault << '\n';
    return invalid;
  });
}

}  // namespace spelunk::package
