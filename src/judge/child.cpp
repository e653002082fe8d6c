#include "judge/child.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <system_error>

#include "judge/group_time.hpp"
#include "judge/interrupts.hpp"

namespace spelunk::judge {
namespace {

constexpr std::size_t kept_error_bytes = 2048;

struct Pipe {
  Pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
      throw std::system_error(errno, std::generic_category(), "cannot open a pipe");
    }
    reader = Descriptor(ends[0]);
    writer = Descriptor(ends[1]);
  }

  Descriptor reader;
  Descriptor writer;
};

Descriptor without_blocking(Descriptor descriptor) {
  fcntl(descriptor.number(), F_SETFL, O_NONBLOCK);
  return descriptor;
}

pid_t spawn(Command command, int input, int output, int errors) {
  std::vector<char*> arguments;
  for (std::string& word : command) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, errors, STDERR_FILENO);
  sigset_t none;
  sigemptyset(&none);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);

  pid_t pid = 0;
  const int error =
      posix_spawnp(&pid, arguments[0], &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    throw std::system_error(error, std::generic_category(), "cannot start " + command[0]);
  }
  return pid;
}

/// False if there was nothing to read.
bool read_some(Descriptor& source, std::string& text) {
  std::array<char, 16384> buffer;
  const ssize_t count = read(source.number(), buffer.data(), buffer.size());
  if (count == 0) source.close();
  if (count > 0) text.append(buffer.data(), static_cast<std::size_t>(count));
  return count > 0;
}

Seconds to_seconds(timeval time) {
  return std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
}

}  // namespace

Child::Child(const Command& command) {
  Pipe input;
  Pipe output;
  Pipe errors;
  pid_ = start_guarded([&] {
    return spawn(command, input.reader.number(), output.writer.number(), errors.writer.number());
  });
  exit_watch_ = Descriptor(static_cast<int>(syscall(SYS_pidfd_open, pid_, 0)));
  if (!exit_watch_.is_open()) {
    const int error = errno;
    finish();
    throw std::system_error(error, std::generic_category(), "cannot watch " + command[0]);
  }
  input_ = without_blocking(std::move(input.writer));
  input_keeper_ = std::move(input.reader);
  output_ = without_blocking(std::move(output.reader));
  error_output_ = without_blocking(std::move(errors.reader));
}

Child::~Child() { finish(); }

void Child::send(std::string_view text) {
  const bool pipe_was_full = !unsent_.empty();
  unsent_ += text;
  if (!pipe_was_full) flush();
}

void Child::hang_up() {
  hanging_up_ = true;
  flush();
}

void Child::flush() {
  if (!unsent_.empty()) {
    const ssize_t count = write(input_.number(), unsent_.data(), unsent_.size());
    if (count > 0) unsent_.erase(0, static_cast<std::size_t>(count));
  }
  if (unsent_.empty() && hanging_up_) input_.close();
}

bool Child::wait(std::chrono::milliseconds patience, std::string& output) {
  const auto read_errors = [&] {
    const bool any = read_some(error_output_, errors_);
    if (errors_.size() > kept_error_bytes) errors_.erase(0, errors_.size() - kept_error_bytes);
    return any;
  };
  // The pipes may never close, if it left a child holding them. What they hold now is all.
  if (ending_) return read_some(output_, output) || read_errors();

  std::array<pollfd, 4> watched{{{output_.number(), POLLIN, 0},
                                 {error_output_.number(), POLLIN, 0},
                                 {exit_watch_.number(), POLLIN, 0},
                                 {unsent_.empty() ? -1 : input_.number(), POLLOUT, 0}}};
  poll(watched.data(), watched.size(), static_cast<int>(patience.count()));
  if (watched[0].revents != 0) read_some(output_, output);
  if (watched[1].revents != 0) read_errors();
  if (watched[2].revents != 0) finish();
  if (watched[3].revents != 0) flush();
  return true;
}

Seconds Child::cpu_time() const {
  if (ending_) return ending_->cpu_time;
  return group_cpu_time(pid_);
}

Ending Child::finish() {
  if (!ending_) {
    kill_guarded(pid_);
    int status = 0;
    rusage usage{};
    wait4(pid_, &status, 0, &usage);
    ending_ = {status, to_seconds(usage.ru_utime) + to_seconds(usage.ru_stime)};
  }
  return *ending_;
}

}  // namespace spelunk::judge
