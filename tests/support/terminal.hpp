#pragma once

#include <string>

#include "support/shell.hpp"

namespace spelunk::test {

/// A script running in a pseudo-terminal of 80 by 24, with tmux as the emulator. When the script
/// ends, "status N" is printed below it.
class Terminal {
 public:
  Terminal(const Shell& shell, const std::string& script);
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal();

  /// Keys as tmux names them: "Up Up q Enter C-c".
  void press(const std::string& keys) const;
  void resize(int width, int height) const;

  /// The screen, once it shows `text`. Throws, with the screen, if it does not within 30 seconds.
  std::string await(const std::string& text) const;
  /// The screen as it is, with the codes for its colours.
  std::string styled() const;

 private:
  std::string tmux(const std::string& arguments) const;

  const Shell* shell_;
};

}  // namespace spelunk::test
