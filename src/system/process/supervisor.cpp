#include "system/process/supervisor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <optional>

#include "system/process/disk_use.hpp"

namespace recreo {
namespace {

// Leaves open only the descriptors of `wiring`, as 0, 1, 2 and so on. A supervisor that held another
// program's pipes would hide their closing.
void renumber(Wiring& wiring) {
  std::vector<int*> descriptors;
  for (std::vector<int>* list : {&wiring.wires, &wiring.outputs}) {
    for (int& descriptor : *list) descriptors.push_back(&descriptor);
  }
  descriptors.push_back(&wiring.channel);
  const int count = static_cast<int>(descriptors.size());
  for (int* descriptor : descriptors) *descriptor = ::fcntl(*descriptor, F_DUPFD, count);
  for (int number = 0; number < count; ++number)
    *descriptors[number] =
        ::dup3(*descriptors[number], number, number < std::ssize(wiring.wires) ? 0 : O_CLOEXEC);
  ::closefrom(count);
}

void report(int channel, ProcessExit ending) { ::send(channel, &ending, sizeof ending, MSG_NOSIGNAL); }

void block_signals(bool blocked) {
  sigset_t all;
  ::sigfillset(&all);
  ::sigprocmask(blocked ? SIG_BLOCK : SIG_UNBLOCK, &all, nullptr);
}

[[noreturn]] void become_program(Launch launch, std::uint64_t memory_bytes, int channel) {
  ::setpgid(0, 0);
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
  const rlimit no_core_file{};
  ::setrlimit(RLIMIT_CORE, &no_core_file);
  const rlimit largest_file{memory_bytes, memory_bytes};  // acts at once, while DiskUse looks once a tick
  if (launch.sandboxed) ::setrlimit(RLIMIT_FSIZE, &largest_file);
  // Signals that are ignored or blocked would stay so across exec.
  for (int signal = 1; signal <= SIGSYS; ++signal) std::signal(signal, SIG_DFL);
  block_signals(false);

  for (std::string& setting : launch.environment) ::putenv(setting.data());
  std::vector<char*> arguments;
  arguments.reserve(launch.command.size() + 1);
  for (std::string& word : launch.command) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  if (launch.folder.empty() || ::chdir(launch.folder.c_str()) == 0) ::execv(arguments[0], arguments.data());
  report(channel, {ProcessExit::Cause::cannot_start, errno});
  ::_exit(1);
}

ProcessExit ending_of(int status, bool sandboxed) {
  if (WIFSIGNALED(status)) return {ProcessExit::Cause::signal, WTERMSIG(status)};
  // Bubblewrap passes on a signal as a shell does, in an exit code that is 128 more.
  const int signal = WEXITSTATUS(status) - 128;
  if (sandboxed && ((signal >= SIGILL && signal <= SIGTERM) || signal == SIGXFSZ))
    return {ProcessExit::Cause::signal, signal};
  return {ProcessExit::Cause::exit, WEXITSTATUS(status)};
}

bool has_bytes(int pipe) {
  pollfd sign{pipe, POLLIN, 0};
  return ::poll(&sign, 1, 0) > 0 && (sign.revents & POLLIN) != 0;
}

// The cap is on memory in use. A limit on address space would stop runtimes such as Java's from starting, as
// they reserve far more than they touch, and could not add up a program's children.
std::optional<ProcessExit> watch(pid_t program, bool sandboxed, std::uint64_t memory_bytes,
                                 std::optional<DiskUse>& disk, const Wiring& wiring, OwnClock& clock) {
  sigset_t child_ended;
  ::sigemptyset(&child_ended);
  ::sigaddset(&child_ended, SIGCHLD);
  const int endings = ::signalfd(-1, &child_ended, SFD_NONBLOCK);
  Descendants descendants;
  std::array<pollfd, 2> signs{{{wiring.channel, POLLIN, 0}, {endings, POLLIN, 0}}};
  while (::poll(signs.data(), signs.size(), OwnClock::tick.count()) <= 0 || signs[0].revents == 0) {
    signalfd_siginfo taken{};
    while (::read(endings, &taken, sizeof taken) > 0) continue;
    int status = 0;
    for (pid_t ended = 0; (ended = ::waitpid(-1, &status, WNOHANG)) > 0;) {
      if (ended == program) return ending_of(status, sandboxed);
    }
    const std::vector<Descendant> processes = descendants.list();
    clock.advance(processes, std::ranges::any_of(wiring.outputs, has_bytes));
    std::uint64_t used = 0;
    for (const Descendant& process : processes) used += process.resident_bytes;
    if (used > memory_bytes) return ProcessExit{ProcessExit::Cause::memory};
    if (disk && disk->is_over_limit(processes)) return ProcessExit{ProcessExit::Cause::signal, SIGXFSZ};
  }
  return std::nullopt;
}

// Kills only direct children, again and again, as orphans become children. A child's id cannot be reused
// until it is reaped, so no unrelated process is hit.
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

void supervise(const Launch& launch, std::uint64_t memory_bytes, const Wiring& wiring,
               OwnClock& clock) noexcept {
  block_signals(true);
  std::signal(SIGCHLD, SIG_DFL);
  ::setsid();  // away from the terminal, its keyboard and its Ctrl-C
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);
  Wiring ours = wiring;
  renumber(ours);

  std::optional<DiskUse> disk;
  if (launch.sandboxed) disk.emplace(launch.folder, memory_bytes);
  std::array<int, 2> started{};
  const pid_t program = ::pipe2(started.data(), O_CLOEXEC) == 0 ? ::fork() : -1;
  if (program == 0) become_program(launch, memory_bytes, ours.channel);
  if (program < 0) {
    report(ours.channel, {ProcessExit::Cause::cannot_start, errno});
    ::_exit(1);
  }
  for (const int wire : ours.wires) ::close(wire);
  // Until its exec closes this pipe, the program is a copy of Recreo, whose memory is not to be counted.
  ::close(started[1]);
  pollfd exec{started[0], POLLIN, 0};
  ::poll(&exec, 1, -1);

  const std::optional<ProcessExit> ending = watch(program, launch.sandboxed, memory_bytes, disk, ours, clock);
  kill_all(program);
  if (ending) report(ours.channel, *ending);
  ::_exit(0);
}

}  // namespace recreo
