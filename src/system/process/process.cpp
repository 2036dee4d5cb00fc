#include "system/process/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <tuple>
#include <utility>

#include "core/error.hpp"
#include "system/process/sandbox.hpp"

namespace recreo {
namespace {

constexpr std::size_t tail_bytes = 2048;
constexpr int clearing_milliseconds = 5000;

void require(bool succeeded) {
  if (succeeded) return;
  throw Error(
      say("Cannot start another process: {}.", "No se puede iniciar otro proceso: {}.", reason_for(errno)));
}

// The end to read, and the end to write.
std::pair<Descriptor, Descriptor> make_pipe() {
  std::array<int, 2> ends{};
  require(::pipe2(ends.data(), O_CLOEXEC) == 0);
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

std::pair<Descriptor, Descriptor> make_channel() {
  std::array<int, 2> ends{};
  require(::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) == 0);
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

// Appends one pipeful at most, and closes the pipe at its end.
std::size_t read_some(Descriptor& pipe, std::string& bytes) {
  std::array<char, 1 << 16> buffer;
  const ssize_t count = ::read(pipe.get(), buffer.data(), buffer.size());
  if (count == 0) pipe = Descriptor();
  if (count <= 0) return 0;
  bytes.append(buffer.data(), count);
  return count;
}

Launch as_started(const Launch& launch) {
  if (!launch.sandboxed) return launch;
  require_sandbox(launch);
  return {.command = sandbox_command(launch), .folder = launch.folder, .sandboxed = true};
}

}  // namespace

Process::Process(const Launch& launch, std::uint64_t memory_bytes) {
  const Launch started = as_started(launch);
  Descriptor its_output;
  Descriptor its_stderr;
  Descriptor its_channel;
  std::tie(input_far_end_, input_) = make_pipe();
  std::tie(output_, its_output) = make_pipe();
  std::tie(stderr_, its_stderr) = make_pipe();
  std::tie(channel_, its_channel) = make_channel();
  for (const Descriptor* ours : {&input_, &output_, &stderr_}) ::fcntl(ours->get(), F_SETFL, O_NONBLOCK);
  const Descriptor nothing(::open("/dev/null", O_RDONLY | O_CLOEXEC));
  require(static_cast<bool>(nothing));

  const int errors = (launch.errors_as_output ? its_output : its_stderr).get();
  const Wiring wiring{launch.side_channel
                          ? std::vector{nothing.get(), errors, errors, input_far_end_.get(), its_output.get()}
                          : std::vector{input_far_end_.get(), its_output.get(), errors},
                      {output_.get(), stderr_.get()},
                      its_channel.get()};
  supervisor_ = ::fork();
  require(supervisor_ >= 0);
  if (supervisor_ == 0) supervise(started, memory_bytes, wiring, clock_);
}

Process::~Process() {
  ::shutdown(channel_.get(), SHUT_WR);
  // The supervisor closes the channel once it has killed everything. If that takes too long, it is killed
  // itself.
  pollfd hang_up{channel_.get(), 0, 0};
  while (::poll(&hang_up, 1, clearing_milliseconds) < 0 && errno == EINTR) continue;
  if (hang_up.revents == 0) ::kill(supervisor_, SIGKILL);
  while (::waitpid(supervisor_, nullptr, 0) < 0 && errno == EINTR) continue;
}

Heard Process::next_line(Seconds deadline, const GoOn& go_on, std::size_t longest) {
  for (std::size_t searched = 0;;) {
    const std::string_view rest = std::string_view(received_).substr(taken_);
    const std::string_view line = rest.substr(0, rest.find('\n', std::exchange(searched, rest.size())));
    if (line.size() > longest) return {Heard::What::flood, std::string(line.substr(0, longest))};
    if (line.size() < rest.size()) {
      taken_ += line.size() + 1;
      return {Heard::What::line, std::string(line)};
    }
    if (ending_) return {Heard::What::end, std::string(rest)};
    if (own_time() > deadline) return {Heard::What::nothing, std::string(rest)};
    received_.erase(0, std::exchange(taken_, 0));
    wait_a_tick(go_on);
  }
}

std::optional<ProcessExit> Process::wait_for_end(Seconds deadline, const GoOn& go_on) {
  while (!ending_ && own_time() <= deadline) {
    received_.clear();
    taken_ = 0;
    wait_a_tick(go_on);
  }
  return ending_;
}

void Process::wait_a_tick(const GoOn& go_on) {
  if (go_on && !go_on()) throw Interrupted();
  std::array<pollfd, 4> signs{{{output_.get(), POLLIN, 0},
                               {stderr_.get(), POLLIN, 0},
                               {channel_.get(), POLLIN, 0},
                               {unsent_.empty() ? -1 : input_.get(), POLLOUT, 0}}};
  clock_.set_awaited(true);
  const int ready = ::poll(signs.data(), signs.size(), OwnClock::tick.count());
  clock_.set_awaited(false);
  if (ready <= 0) return;
  send({});
  const auto [on_output, on_stderr, on_channel, on_input] = signs;
  if (on_channel.revents != 0 && !ending_) {
    // If the supervisor died without reporting, the program was killed with it.
    ProcessExit ending{ProcessExit::Cause::signal, SIGKILL};
    ::recv(channel_.get(), &ending, sizeof ending, MSG_DONTWAIT);
    ending_ = ending;
  }
  if (on_output.revents != 0) read_some(output_, received_);
  while (ending_ && read_some(output_, received_) > 0) continue;
  if (on_stderr.revents != 0) read_stderr();
}

void Process::send(std::string_view bytes) {
  unsent_ += bytes;
  const ssize_t count = unsent_.empty() ? 0 : ::write(input_.get(), unsent_.data(), unsent_.size());
  if (count > 0) unsent_.erase(0, count);
  if (is_input_over_ && unsent_.empty()) input_ = Descriptor();
}

void Process::close_input() {
  is_input_over_ = true;
  send({});
}

std::size_t Process::unread_input() const {
  int count = 0;
  ::ioctl(input_far_end_.get(), FIONREAD, &count);
  return count;
}

void Process::read_stderr() {
  stderr_bytes_ += read_some(stderr_, stderr_tail_);
  if (stderr_tail_.size() > tail_bytes) stderr_tail_.erase(0, stderr_tail_.size() - tail_bytes);
}

std::string Process::stderr_tail() {
  read_stderr();
  return stderr_tail_;
}

Text describe_signal(int signal) {
  const char* const abbreviation = ::sigabbrev_np(signal);
  const std::string name =
      abbreviation != nullptr ? std::string("SIG") + abbreviation : std::to_string(signal);
  switch (signal) {
    case SIGSEGV:
      return say("{} (a bad index or pointer, or endless recursion)",
                 "{} (un índice o puntero inválido, o recursión sin fin)", name);
    case SIGFPE: return say("{} (a division by zero)", "{} (una división por cero)", name);
    case SIGABRT:
      return say("{} (an uncaught exception or a failed assertion)",
                 "{} (una excepción sin capturar o una aserción fallida)", name);
    case SIGXFSZ: return say("{} (it wrote too much to files)", "{} (escribió demasiado en archivos)", name);
    default: return verbatim(name);
  }
}

}  // namespace recreo
