#include "support/terminal.hpp"

#include <chrono>
#include <stdexcept>
#include <thread>

namespace spelunk::test {

Terminal::Terminal(const Shell& shell, const std::string& script) : shell_(&shell) {
  shell.write("terminal.sh", script + "\necho status $?\nsleep 600\n");
  tmux("new-session -d -x 80 -y 24 'exec env LC_ALL=C.UTF-8 sh terminal.sh' </dev/null");
}

Terminal::~Terminal() { tmux("kill-server"); }

void Terminal::press(const std::string& keys) const { tmux("send-keys " + keys); }

void Terminal::resize(int width, int height) const {
  tmux("resize-window -x " + std::to_string(width) + " -y " + std::to_string(height));
}

std::string Terminal::await(const std::string& text) const {
  using namespace std::chrono_literals;
  const auto deadline = std::chrono::steady_clock::now() + 30s;
  for (;; std::this_thread::sleep_for(10ms)) {
    std::string screen = tmux("capture-pane -p");
    // A second look, since the first may have caught the screen half drawn.
    if (screen.find(text) != std::string::npos && screen == tmux("capture-pane -p")) return screen;
    if (std::chrono::steady_clock::now() > deadline)
      throw std::runtime_error("no \"" + text + "\" in:\n" += screen);
  }
}

std::string Terminal::styled() const { return tmux("capture-pane -p -e"); }

std::string Terminal::tmux(const std::string& arguments) const {
  return shell_->run("SHELL=/bin/sh tmux -u -f /dev/null -S tmux.socket " + arguments).out;
}

}  // namespace spelunk::test
