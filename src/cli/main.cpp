#include <cstdio>
#include <cstdlib>
#include <exception>

#include "cli/arguments.hpp"
#include "terminal/background.hpp"

int main(int argc, char** argv) {
  spelunk::cli::ExitStatus status = spelunk::cli::bad_usage;
  try {
    status = spelunk::cli::run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::fprintf(stderr, "spelunk: %s\n", error.what());
  }
  if (spelunk::terminal::searches_running > 0) std::quick_exit(status);
  return status;
}
