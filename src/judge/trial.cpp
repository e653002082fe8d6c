#include "judge/trial.hpp"

#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <cstring>

#include <fmt/format.h>

#include "grid/text.hpp"

namespace spelunk::judge {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t longest_line = std::size_t{8} << 20U;
constexpr std::chrono::milliseconds clock_check_interval(200);
constexpr Seconds longest_idle(2.5);

class Trial {
 public:
  Trial(Dialogue& dialogue, const Command& program, Seconds time_limit)
      : dialogue_(&dialogue), child_(program), time_limit_(time_limit) {}

  Outcome run() {
    child_.send(dialogue_->opening());
    while (child_.wait(clock_check_interval, output_)) {
      if (const auto fault = hear_whole_lines()) return outcome(Verdict::wrong_answer, *fault);
      if (const auto excess = check_clocks()) return outcome(Verdict::time_limit, *excess);
    }
    // A last line counts even without its line end.
    output_ += '\n';
    if (const auto fault = hear_whole_lines()) return outcome(Verdict::wrong_answer, *fault);
    return judge_ending(child_.finish());
  }

 private:
  Outcome outcome(Verdict verdict, std::string message) const {
    return {verdict, dialogue_->steps(), std::move(message)};
  }

  std::optional<std::string> hear_whole_lines() {
    std::size_t start = 0;
    for (auto end = output_.find('\n', scanned_); end != std::string::npos;
         start = end + 1, end = output_.find('\n', start)) {
      Dialogue::Reply reply = dialogue_->hear(std::string_view(output_).substr(start, end - start));
      if (reply.fault) return std::move(reply.fault);
      child_.send(reply.text);
      spoke_ = true;
    }
    output_.erase(0, start);
    scanned_ = output_.size();
    if (output_.size() > longest_line) return "a line never ends: " + quote(output_);
    if (start > 0 && !dialogue_->awaited()) child_.hang_up();
    return std::nullopt;
  }

  std::string over_cpu_limit() const {
    return fmt::format("used more than {} s of CPU time", time_limit_.count());
  }

  std::optional<std::string> check_clocks() {
    const Clock::time_point now = Clock::now();
    if (now - checked_at_ < clock_check_interval) return std::nullopt;
    checked_at_ = now;
    const Seconds cpu_time = child_.cpu_time();
    if (cpu_time > time_limit_) return over_cpu_limit();

    // A program that waits uses no CPU time, so the wall clock has to end it.
    const bool worked = cpu_time != cpu_time_;
    if (std::exchange(spoke_, false) || worked) active_at_ = now;
    cpu_time_ = cpu_time;
    const Seconds allowance = 3 * time_limit_ + std::chrono::seconds(2) +
                              dialogue_->steps() * std::chrono::milliseconds(1);
    if (now - active_at_ > std::min(time_limit_ + Seconds(0.5), longest_idle)) {
      const std::optional<std::string> awaited = dialogue_->awaited();
      if (!awaited) return "the answer is right, but the program does not exit";
      return fmt::format(
          "went silent while the judge waited for {}; does it flush after each line?", *awaited);
    }
    if (now - started_at_ > allowance) {
      return fmt::format("still running after {:.1f} s on the wall clock", allowance.count());
    }
    return std::nullopt;
  }

  Outcome judge_ending(const Ending& ending) const {
    if (ending.cpu_time > time_limit_) return outcome(Verdict::time_limit, over_cpu_limit());
    if (WIFSIGNALED(ending.status)) {
      const int signal = WTERMSIG(ending.status);
      return crash(fmt::format("killed by signal {} ({})", signal, strsignal(signal)));
    }
    if (WEXITSTATUS(ending.status) != 0) {
      return crash(fmt::format("exited with status {}", WEXITSTATUS(ending.status)));
    }
    if (const auto awaited = dialogue_->awaited()) {
      return outcome(Verdict::wrong_answer, "exited while the judge waited for " + *awaited);
    }
    return outcome(Verdict::accepted, "");
  }

  Outcome crash(std::string message) const {
    const std::vector<std::string_view> lines = words_of(child_.errors(), "\r\n");
    if (!lines.empty()) message += "; its stderr ends " + quote(lines.back(), 200);
    return outcome(Verdict::run_time_error, std::move(message));
  }

  Dialogue* dialogue_;
  Child child_;
  Seconds time_limit_;
  std::string output_;       ///< What the dialogue has yet to hear.
  std::size_t scanned_ = 0;  ///< How much of that is known to hold no line end.

  Clock::time_point started_at_ = Clock::now();
  Clock::time_point checked_at_ = started_at_;
  Clock::time_point active_at_ = started_at_;
  Seconds cpu_time_{};
  bool spoke_ = false;
};

}  // namespace

std::string_view code(Verdict verdict) {
  constexpr std::array<std::string_view, 4> codes{"AC", "WA", "TLE", "RTE"};
  return codes.at(static_cast<std::size_t>(verdict));
}

Outcome run_trial(Dialogue& dialogue, const Command& program, Seconds time_limit) {
  return Trial(dialogue, program, time_limit).run();
}

}  // namespace spelunk::judge
