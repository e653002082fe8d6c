#pragma once

#include <stdexcept>
#include <string>

namespace spelunk {

/// Input that the library refuses. `what()` is the cause, worded for whoever wrote the input.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& cause, int line = 0)
      : std::runtime_error(cause), line_(line) {}

  /// Counted from 1; 0 where no single line is to blame.
  int line() const { return line_; }

 private:
  int line_;
};

}  // namespace spelunk
