#include "front/play/user_interface.hpp"

#include <unistd.h>

#include <algorithm>
#include <utility>

#include "scene/layout.hpp"
#include "system/interrupt.hpp"
#include "text/strings.hpp"

namespace recreo::play {
namespace {

using Clock = std::chrono::steady_clock;
using std::chrono::milliseconds;

std::unique_ptr<terminal::Console> open_console(const Presentation& presentation) {
  const Printer printer(presentation.json ? STDERR_FILENO : STDOUT_FILENO, presentation.language,
                        presentation.plain);
  if (!presentation.json && is_interactive() && printer.device().moves_cursor) {
    if (auto console = screen_console(printer.device())) return console;
  }
  return line_console(printer, !presentation.json || printer.device().is_terminal);
}

}  // namespace

bool is_interactive() { return ::isatty(STDIN_FILENO) == 1 && ::isatty(STDOUT_FILENO) == 1; }

bool asks_to_leave(const Input& input) { return input.kind == Input::Kind::end || folded(input.text) == "q"; }

Text no_display() {
  return say("There is no display for a window, so everything is shown here.",
             "No hay pantalla para abrir una ventana, así que todo se muestra aquí.");
}

UserInterface::UserInterface(const Presentation& presentation)
    : presentation_(presentation), console_(open_console(presentation)), windows_(presentation.full_window) {}

bool UserInterface::is_animated() const {
  return is_full_screen() || (windows_.is_open() && ::isatty(STDIN_FILENO) == 1);
}

void UserInterface::show(Screen screen, const Drawer& drawer) {
  if (drawer && presentation_.window && !windows_.was_closed() && !windows_.show(drawer(language()))) {
    presentation_.window = false;
    warn(no_display());
  }
  if (drawer)
    windows_.set_status(mapped(screen.status, [&](const Text& fact) { return fact.in(language()); }));
  // Whoever looks only at the window reads the report's sentences there.
  for (const Block& block : screen.report) {
    if (const auto* const paragraph = std::get_if<Paragraph>(&block))
      windows_.tell(paragraph->text.in(language()), false);
  }
  if (is_full_screen()) walk_trail(screen);
  console_->show(std::move(screen));
}

void UserInterface::show_street(Screen screen) {
  Grid street = std::get<Grid>(*screen.picture);
  trail_from(std::exchange(last_seen_, street.pieces), street);
  show(std::move(screen), [&](Language language) { return draw(street, language); });
}

void UserInterface::begin_game() {
  forget_messages();
  last_seen_.clear();
}

void UserInterface::forget_messages() {
  console_->forget_messages();
  windows_.forget_messages();
}

void UserInterface::warn(const Text& warning) {
  if (is_full_screen()) return tell({warning}, styles::warning);
  Printer(STDERR_FILENO, language(), presentation_.plain).print(warning);
}

void UserInterface::show_in_second_window(const Picture& picture) {
  windows_.show_chart(draw(picture, language()));
}

// Shows a piece that has just moved on each spot that it came through.
void UserInterface::walk_trail(const Screen& screen) {
  const Grid* const grid = screen.picture ? std::get_if<Grid>(&*screen.picture) : nullptr;
  for (std::size_t i = 0; grid != nullptr && i < grid->pieces.size(); ++i) {
    for (const Spot spot : grid->pieces[i].trail) {
      if (early_) return;
      Screen frame = screen;
      std::get<Grid>(*frame.picture).pieces[i].spot = spot;
      console_->show(std::move(frame));
      early_ = pause(milliseconds(80));
    }
  }
}

void UserInterface::tell(const std::vector<Text>& messages, Style style) {
  for (const Text& message : messages) {
    if (message.empty()) continue;
    console_->tell(message, style);
    windows_.tell(message.in(language()), style == styles::warning);
  }
}

Input UserInterface::ask(const Text& question, bool secret) {
  console_->prompt(question, secret);
  windows_.prompt(question.in(language()), secret);
  const Answer answer = *wait(std::nullopt);
  console_->answered(answer.input, answer.typed);
  windows_.answered();
  return answer.input;
}

bool UserInterface::confirm(const Text& question) {
  // Arrow keys and clicks are moves that came too late, and are skipped. `s` is yes only in Spanish: in
  // English it is a late move south.
  Input input{Input::Kind::key};
  while (input.kind == Input::Kind::key || input.kind == Input::Kind::click)
    input = ask(say("{} (y/N): ", "{} (s/N): ", question));
  const std::string word = folded(input.text);
  return word == "y" || word == "yes" || word == "si" || (word == "s" && language() == Language::spanish);
}

std::optional<Input> UserInterface::pause(milliseconds time) {
  const std::optional<Answer> answer = wait(time);
  return answer ? std::optional(answer->input) : std::nullopt;
}

std::optional<UserInterface::Answer> UserInterface::wait(std::optional<milliseconds> time) {
  // Waits a second at a time, since a signal that arrives just before a wait does not interrupt it.
  constexpr milliseconds longest(1000);
  const Clock::time_point deadline = time ? Clock::now() + *time : Clock::time_point::max();
  if (early_) return Answer{*std::exchange(early_, std::nullopt), false};
  while (interruption() == 0) {
    if (const std::optional<Input> input = console_->read()) return Answer{*input};
    const auto left =
        std::chrono::ceil<milliseconds>(std::min<Clock::duration>(deadline - Clock::now(), longest));
    if (left.count() <= 0) return std::nullopt;
    if (const std::optional<Input> input = windows_.wait(left)) return Answer{*input, false};
  }
  return Answer{};
}

}  // namespace recreo::play
