#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <utility>

#include "core/limits.hpp"
#include "front/terminal/console.hpp"
#include "front/terminal/pictures.hpp"
#include "text/strings.hpp"

namespace recreo::terminal {
namespace {

class LineReader {
 public:
  std::optional<Input> read() {
    if (unread_.empty() && !ended_) refill();
    const std::size_t end = unread_.find('\n');
    // One byte past the limit is enough to have the line refused.
    line_ += unread_.substr(0, std::min(end, limits::typed_line_bytes + 1 - line_.size()));
    unread_.remove_prefix(end == unread_.npos ? unread_.size() : end + 1);
    if (end == unread_.npos && !ended_) return std::nullopt;
    if (end == unread_.npos && line_.empty()) return Input{};
    if (line_.ends_with('\r') && line_.size() <= limits::typed_line_bytes) line_.pop_back();
    return Input{Input::Kind::line, std::exchange(line_, {})};
  }

 private:
  void refill() {
    pollfd input{STDIN_FILENO, POLLIN, 0};
    if (::poll(&input, 1, 0) <= 0) return;
    const ssize_t count = ::read(STDIN_FILENO, buffer_.data(), buffer_.size());
    if (count > 0) unread_ = {buffer_.data(), static_cast<std::size_t>(count)};
    ended_ = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
  }

  std::array<char, 1 << 16> buffer_{};
  std::string_view unread_;
  std::string line_;
  bool ended_ = false;
};

// While it lives, the terminal echoes nothing that is typed except the newline.
class NoEcho {
 public:
  NoEcho() : is_terminal_(::tcgetattr(STDIN_FILENO, &before_) == 0) {
    termios quiet = before_;
    quiet.c_lflag = (quiet.c_lflag & ~ECHO) | ECHONL;
    if (is_terminal_) ::tcsetattr(STDIN_FILENO, TCSANOW, &quiet);
  }
  NoEcho(const NoEcho&) = delete;
  NoEcho& operator=(const NoEcho&) = delete;
  ~NoEcho() {
    if (is_terminal_) ::tcsetattr(STDIN_FILENO, TCSANOW, &before_);
  }

 private:
  termios before_{};
  bool is_terminal_;
};

class LineConsole final : public Console {
 public:
  LineConsole(const Printer& printer, bool pictures) : printer_(printer), pictures_(pictures) {}

  [[nodiscard]] bool is_full_screen() const override { return false; }

  void show(Screen screen) override {
    if (!pictures_) return;
    const OutputDevice& device = printer_.device();
    Panel panel;
    panel.add_gap();
    if (screen.picture) {
      panel.add(printed_picture(*screen.picture, device));
      if (!screen.report.empty()) panel.add_gap();
    }
    panel.add_paragraph(joined(screen.status, " · ").in(device.language), device.columns);
    panel.add(report_panel(screen.report, device));
    printer_.print(panel);
  }

  void tell(const Text& message, Style style) override { printer_.print(message, style); }
  void forget_messages() override {}
  void prompt(const Text& question, bool secret) override {
    if (secret) no_echo_.emplace();
    printer_.write(encoded(question.in(printer_.device().language), printer_.device()));
  }
  std::optional<Input> read() override { return reader_.read(); }

  void answered(const Input& input, bool typed) override {
    const bool secret = no_echo_.has_value();
    no_echo_.reset();
    const bool is_line = input.kind == Input::Kind::line;
    if (typed && is_line && printer_.device().is_terminal && ::isatty(STDIN_FILENO) == 1) return;
    // Echoes an answer that the terminal did not. A key or a click gets only a newline, as the next message
    // describes the move.
    constexpr std::size_t longest = 60;
    const std::string echo = is_line && !secret ? input.text.substr(0, longest) : "";
    printer_.write(encoded(printable(echo), printer_.device()) + '\n');
  }

 private:
  // The menu and each game open their own console, and what one has read ahead belongs to the next.
  static inline LineReader reader_;
  Printer printer_;
  bool pictures_;
  std::optional<NoEcho> no_echo_;
};

}  // namespace

std::unique_ptr<Console> line_console(const Printer& printer, bool pictures) {
  return std::make_unique<LineConsole>(printer, pictures);
}

}  // namespace recreo::terminal
