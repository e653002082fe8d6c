#include "cli/typed_lines.hpp"

#include "cli/io.hpp"

namespace spelunk::cli {

void with_typed_lines(const std::function<void(const ReadLine&)>& play,
                      const std::function<std::string()>& keep) {
  const auto keep_or_warn = [&] {
    if (const std::string trouble = keep(); !trouble.empty()) print_aside(trouble);
  };
  // Saving after each line of a pipe would take quadratic time.
  const bool is_typed = stdin_is_terminal();
  LineReader input;
  try {
    play([&] {
      if (is_typed) keep_or_warn();
      return input.next();
    });
  } catch (const InputError& error) {
    keep_or_warn();
    throw located("-", InputError(error.what(), input.lines_read()));
  }
  if (const std::string trouble = keep(); !trouble.empty()) throw std::runtime_error(trouble);
}

}  // namespace spelunk::cli
