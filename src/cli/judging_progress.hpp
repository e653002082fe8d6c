#pragma once

#include <unistd.h>

#include <chrono>
#include <cstdio>
#include <string>

namespace spelunk::cli {

/// One line on stderr that is rewritten as work goes on, if that is a terminal.
class ProgressLine {
 public:
  ProgressLine() = default;
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { clear(); }

  /// Text that comes too soon after the last is dropped.
  void show(const std::string& text) {
    const Clock::time_point now = Clock::now();
    if (!wanted_ || (width_ > 0 && now - shown_at_ < std::chrono::milliseconds(50))) return;
    draw(text);
    shown_at_ = now;
  }

  /// Call before printing anything else.
  void clear() {
    if (width_ > 0) draw("");
  }

 private:
  using Clock = std::chrono::steady_clock;

  void draw(const std::string& text) {
    std::fprintf(stderr, "\r%-*s\r%s", width_, "", text.c_str());
    width_ = static_cast<int>(text.size());
  }

  bool wanted_ = isatty(STDERR_FILENO) != 0;
  int width_ = 0;
  Clock::time_point shown_at_;
};

}  // namespace spelunk::cli
