#include "system/process/supervisor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <optional>

#include "system/process/descendants.hpp"

namespace recreo {
namespace {

constexpr int watch_milliseconds = 20;

// Leaves open only `descriptors`, as 0, 1, 2 and so on. A supervisor that held another program's pipes would
// hide their closing.
void renumber(std::vector<int> descriptors) {
  const int count = static_cast<int>(descriptors.size());
  for (int& descriptor : descriptors) descriptor = ::fcntl(descriptor, F_DUPFD, count);
  for (int number = 0; number < count; ++number) ::dup2(descriptors[number], number);
  ::closefrom(count);
}

void report(int line, Ending ending) { ::send(line, &ending, sizeof ending, MSG_NOSIGNAL); }

void block_signals(bool blocked) {
  sigset_t all;
  ::sigfillset(&all);
  ::sigprocmask(blocked ? SIG_BLOCK : SIG_UNBLOCK, &all, nullptr);
}

[[noreturn]] void become_program(Launch launch, int line) {
  ::setpgid(0, 0);
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
  const rlimit no_core_file{};
  ::setrlimit(RLIMIT_CORE, &no_core_file);
  // Signals that are ignored or blocked would stay so across exec.
  for (int signal = 1; signal <= SIGSYS; ++signal) std::signal(signal, SIG_DFL);
  block_signals(false);

  for (std::string& setting : launch.environment) ::putenv(setting.data());
  std::vector<char*> arguments;
  arguments.reserve(launch.command.size() + 1);
  for (std::string& word : launch.command) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  if (launch.folder.empty() || ::chdir(launch.folder.c_str()) == 0) ::execv(arguments[0], arguments.data());
  report(line, {Ending::Cause::cannot_start, errno});
  ::_exit(1);
}

// The cap is on memory in use. A limit on address space would stop runtimes such as Java's from starting, as
// they reserve far more than they touch, and could not add up a program's children.
std::optional<Ending> watch(pid_t program, std::uint64_t memory_bytes, int line) {
  Descendants descendants;
  pollfd owner{line, POLLIN, 0};
  while (::poll(&owner, 1, watch_milliseconds) <= 0) {
    int status = 0;
    for (pid_t ended = 0; (ended = ::waitpid(-1, &status, WNOHANG)) > 0;) {
      if (ended != program) continue;
      return WIFSIGNALED(status) ? Ending{Ending::Cause::signal, WTERMSIG(status)}
                                 : Ending{Ending::Cause::exit, WEXITSTATUS(status)};
    }
    std::uint64_t used = 0;
    for (const Descendant& descendant : descendants.list()) used += descendant.resident_bytes;
    if (used > memory_bytes) return Ending{Ending::Cause::memory};
  }
  return std::nullopt;
}

// One generation at a time: the id of an unreaped child cannot have passed to a stranger.
void kill_all(pid_t program) {
  ::kill(-program, SIGKILL);
  Descendants descendants;
  while (true) {
    pid_t ended = 0;
    while ((ended = ::waitpid(-1, nullptr, WNOHANG)) > 0) continue;
    if (ended < 0) return;
    for (const Descendant& descendant : descendants.list()) {
      if (descendant.parent == ::getpid()) ::kill(descendant.id, SIGKILL);
    }
    ::poll(nullptr, 0, 1);
  }
}

}  // namespace

void supervise(const Launch& launch, std::uint64_t memory_bytes, std::vector<int> wires, int line) noexcept {
  block_signals(true);
  std::signal(SIGCHLD, SIG_DFL);
  ::setsid();  // away from the terminal, its keyboard and its Ctrl-C
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);
  wires.push_back(line);
  renumber(wires);
  line = static_cast<int>(wires.size()) - 1;
  ::fcntl(line, F_SETFD, FD_CLOEXEC);

  const pid_t program = ::fork();
  if (program == 0) become_program(launch, line);
  if (program < 0) {
    report(line, {Ending::Cause::cannot_start, errno});
    ::_exit(1);
  }
  for (int wire = 0; wire < line; ++wire) ::close(wire);

  const std::optional<Ending> ending = watch(program, memory_bytes, line);
  kill_all(program);
  if (ending) report(line, *ending);
  ::_exit(0);
}

}  // namespace recreo
