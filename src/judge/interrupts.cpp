#include "judge/interrupts.hpp"

#include <csignal>
#include <mutex>
#include <set>
#include <shared_mutex>
#include <thread>

namespace spelunk::judge {
namespace {

struct Groups {
  std::shared_mutex starting;  ///< Shared by workers, so that they can start programs at once.
  std::mutex listing;
  std::set<pid_t> leaders;
};

Groups& groups() {
  // Never destroyed: the watching thread outlives main().
  static auto* const all = new Groups;
  return *all;
}

void kill_group(pid_t leader) {
  kill(-leader, SIGKILL);
  kill(leader, SIGKILL);  // It may have moved to another group.
}

}  // namespace

void kill_children_on_interrupt() {
  sigset_t endings;
  sigemptyset(&endings);
  for (const int ending : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    struct sigaction action {};
    sigaction(ending, nullptr, &action);
    // Under nohup, a hang-up is to be ignored.
    if (action.sa_handler != SIG_IGN) sigaddset(&endings, ending);
  }
  pthread_sigmask(SIG_BLOCK, &endings, nullptr);
  std::thread([endings] {
    int ending = 0;
    sigwait(&endings, &ending);
    const std::scoped_lock lock(groups().starting, groups().listing);
    for (const pid_t leader : groups().leaders) kill_group(leader);
    pthread_sigmask(SIG_UNBLOCK, &endings, nullptr);
    raise(ending);
  }).detach();
}

pid_t start_guarded(const std::function<pid_t()>& spawn) {
  const std::shared_lock starting(groups().starting);
  const pid_t leader = spawn();
  const std::lock_guard listing(groups().listing);
  groups().leaders.insert(leader);
  return leader;
}

void kill_guarded(pid_t leader) {
  const std::lock_guard listing(groups().listing);
  kill_group(leader);
  groups().leaders.erase(leader);
}

}  // namespace spelunk::judge
