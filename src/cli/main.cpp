#include <cstdio>
#include <exception>

#include "cli/arguments.hpp"

int main(int argc, char** argv) {
  try {
    return spelunk::cli::run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::fprintf(stderr, "spelunk: %s\n", error.what());
    return spelunk::cli::bad_usage;
  }
}
