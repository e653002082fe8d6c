#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/descriptor.hpp"

namespace spelunk::judge {

using Command = std::vector<std::string>;
using Seconds = std::chrono::duration<double>;

struct Ending {
  int status = 0;  ///< As waitpid() gives it.
  Seconds cpu_time{};
};

/// A program under test, on pipes and in a process group of its own. The whole group is killed
/// with this object. Only `wait` blocks.
class Child {
 public:
  /// Starts it without a shell. Throws std::system_error if it cannot.
  explicit Child(const Command& command);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  /// What the pipe cannot take now is sent by later calls of `wait`.
  void send(std::string_view text);

  /// Ends its input, once all that was sent has gone.
  void hang_up();

  /// Waits at most `patience` for news, and adds what it printed to `output`. False once it has
  /// exited and all its output has been read.
  bool wait(std::chrono::milliseconds patience, std::string& output);

  /// Of the whole group. It reads all of /proc, so ask seldom.
  Seconds cpu_time() const;

  /// The last of what it wrote to stderr.
  const std::string& errors() const { return errors_; }

  /// Kills what is left of the group.
  Ending finish();

 private:
  void flush();

  pid_t pid_ = 0;
  Descriptor input_;
  Descriptor input_keeper_;  ///< The child's end. While we hold it too, writing raises no SIGPIPE.
  Descriptor output_;
  Descriptor error_output_;
  Descriptor exit_watch_;
  std::string unsent_;
  std::string errors_;
  bool hanging_up_ = false;
  std::optional<Ending> ending_;
};

}  // namespace spelunk::judge
