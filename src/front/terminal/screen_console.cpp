#include <algorithm>
#include <deque>
#include <utility>

#include "front/terminal/console.hpp"
#include "front/terminal/curses_terminal.hpp"
#include "front/terminal/pictures.hpp"
#include "text/strings.hpp"

namespace recreo::terminal {
namespace {

constexpr int margin = 1;
constexpr int most_message_rows = 5;
constexpr Colour title_colour = rgb(0x1D4F91);

class ScreenConsole final : public Console {
 public:
  explicit ScreenConsole(std::unique_ptr<CursesTerminal> terminal) : terminal_(std::move(terminal)) {}

  [[nodiscard]] bool is_full_screen() const override { return true; }
  void show(Screen screen) override { screen_ = std::move(screen); }

  void tell(const Text& message, Style style) override {
    messages_.push_back({message, style});
    if (messages_.size() > most_message_rows) messages_.pop_front();
  }
  void forget_messages() override { messages_.clear(); }
  void prompt(const Text& question, bool secret) override {
    question_ = question;
    secret_ = secret;
  }

  // The screen is painted only here, when no key is waiting, so keys typed ahead cost no repaints.
  std::optional<Input> read() override {
    while (const std::optional<Keystroke> stroke = CursesTerminal::next_key()) {
      if (*stroke == Keystroke(CursesTerminal::end_of_input)) {
        if (editor_.typed().empty()) return Input{};
      } else if (std::optional<Input> input = editor_.take(*stroke)) {
        return input;
      }
    }
    if (CursesTerminal::has_hung_up()) return Input{};
    paint();
    return std::nullopt;
  }

  void answered(const Input& /*input*/, bool /*typed*/) override {
    question_ = {};
    for (Message& message : messages_) message.style = styles::quiet;
  }

 private:
  struct Message {
    Text text;
    Style style;
  };

  // The newest `rows` rows.
  [[nodiscard]] Panel messages_panel(int rows, const OutputDevice& device) const {
    Panel all;
    for (const Message& message : messages_)
      all.add_paragraph(message.text.in(device.language), device.columns, message.style);
    all.drop_first(all.height() - rows);
    return all;
  }

  void paint() const {
    OutputDevice device = terminal_->device();
    const int columns = device.columns;
    const int height = CursesTerminal::height();
    device.columns = std::max(1, columns - 2 * margin);

    Panel page;
    page.fill(0, 0, {columns, 1}, {U' ', lettering_on(title_colour)});
    page.write(0, margin, screen_.picture ? title_of(*screen_.picture).in(device.language) : "Recreo",
               lettering_on(title_colour));

    Panel words;
    words.add_paragraph(joined(screen_.status, " · ").in(device.language), device.columns, styles::strong);
    const Panel report = report_panel(screen_.report, device);
    const bool cramped = report.width() > device.columns || report.height() > height - 3;
    words.add(cramped && !screen_.brief.empty() ? report_panel(screen_.brief, device) : report);
    // Few messages come with a report, so they get one row and the picture gets the rest.
    const int message_rows = screen_.report.empty() && height >= 12 ? 3 : 1;
    const int room = height - 2 - message_rows - words.height();
    const Panel picture =
        screen_.picture ? picture_panel(*screen_.picture, {device.columns, room}, device) : screen_.banner;
    if (picture.height() <= room && (screen_.picture || picture.width() <= device.columns)) {
      const bool airy = picture.height() + 2 <= room;
      page.paste(airy ? 2 : 1, margin, picture);
      if (airy) page.add_gap();
    }
    page.paste(page.height(), margin, words);

    const int prompt_row =
        std::min(height - 1, page.height() + (screen_.report.empty() ? most_message_rows : 2));
    const Panel messages = messages_panel(std::max(1, prompt_row - page.height()), device);
    page.drop_from(std::max(0, prompt_row - messages.height()));
    page.paste(std::max(0, prompt_row - messages.height()), margin, messages);

    // A line too long for the screen keeps its end, where the cursor is, in sight.
    const std::u32string line = code_points(question_.in(device.language) + editor_.shown(secret_));
    const std::size_t hidden = line.size() - std::min<std::size_t>(line.size(), device.columns);
    terminal_->paint(page, prompt_row,
                     page.write(prompt_row, margin, utf8(line.substr(hidden)), styles::strong));
  }

  std::unique_ptr<CursesTerminal> terminal_;
  Screen screen_;
  std::deque<Message> messages_;
  Text question_;
  bool secret_ = false;
  LineEditor editor_;
};

}  // namespace

std::unique_ptr<Console> screen_console(const OutputDevice& device) {
  std::unique_ptr<CursesTerminal> terminal = CursesTerminal::open(device);
  return terminal ? std::make_unique<ScreenConsole>(std::move(terminal)) : nullptr;
}

}  // namespace recreo::terminal
