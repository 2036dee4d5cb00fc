#include "front/terminal/curses_terminal.hpp"

#define NCURSES_NOMACROS
#include <curses.h>
#include <poll.h>
#include <unistd.h>

#include <clocale>
#include <cstdio>

#include "text/strings.hpp"

namespace recreo::terminal {
namespace {

OutputDevice::Colours start_colours(OutputDevice::Colours wanted) {
  if (wanted == OutputDevice::Colours::none || !has_colors() || start_color() == ERR || COLORS < 8)
    return OutputDevice::Colours::none;
  use_default_colors();
  return COLORS >= 1 << 24 ? OutputDevice::Colours::direct
         : COLORS >= 256   ? OutputDevice::Colours::indexed
                           : OutputDevice::Colours::basic;
}

void set_style(Style style, OutputDevice::Colours colours) {
  constexpr int own_colour = -1;
  int pair = 0;
  if (colours != OutputDevice::Colours::none) {
    pair = std::max(
        0, alloc_pair(style.ink == palette::none ? own_colour : ink_number(style.ink, style.paper, colours),
                      style.paper == palette::none ? own_colour : colour_number(style.paper, colours)));
  }
  // With eight colours, bold black comes out as grey.
  const bool bold = style.bold && (colours != OutputDevice::Colours::basic || style.paper == palette::none);
  wattr_set(stdscr, (bold ? A_BOLD : A_NORMAL) | (style.faint ? A_DIM : A_NORMAL), 0, &pair);
}

}  // namespace

std::unique_ptr<CursesTerminal> CursesTerminal::open(const OutputDevice& device) {
  OutputDevice usable = device;
  // The user's own locale may not be installed, and ncurses needs one to write UTF-8.
  usable.unicode = device.unicode && (std::setlocale(LC_CTYPE, "C.UTF-8") != nullptr ||
                                      std::setlocale(LC_CTYPE, "") != nullptr);
  SCREEN* const screen = newterm(nullptr, stdout, stdin);
  if (screen == nullptr) return nullptr;
  auto terminal = std::make_unique<CursesTerminal>(screen, usable);
  return tigetstr("cup") != nullptr ? std::move(terminal) : nullptr;
}

CursesTerminal::CursesTerminal(::screen* screen, const OutputDevice& device)
    : screen_(screen), device_(device) {
  device_.colours = start_colours(device.colours);
  cbreak();
  noecho();
  keypad(stdscr, true);
  nodelay(stdscr, true);
  set_escdelay(50);
}

CursesTerminal::~CursesTerminal() {
  endwin();
  delscreen(screen_);
}

OutputDevice CursesTerminal::device() const {
  OutputDevice device = device_;
  device.columns = COLS;
  return device;
}

int CursesTerminal::height() { return LINES; }

void CursesTerminal::paint(const Panel& panel, int cursor_row, int cursor_col) const {
  werase(stdscr);
  for (int row = 0; row < std::min(panel.height(), LINES); ++row) {
    const Panel::Row& glyphs = panel.rows()[row];
    for (int col = 0; col < std::min<int>(glyphs.size(), COLS); ++col) {
      set_style(glyphs[col].style, device_.colours);
      std::u32string letters;
      glyphs[col].append_to(letters);
      mvwaddstr(stdscr, row, col, encoded(utf8(letters), device_).c_str());
    }
  }
  wmove(stdscr, cursor_row, std::min(cursor_col, COLS - 1));
  wrefresh(stdscr);
}

std::optional<Keystroke> CursesTerminal::next_key() {
  constexpr int control = 0x1F;
  const int code = wgetch(stdscr);
  switch (code) {
    case ERR: return std::nullopt;
    case KEY_UP: return Key::up;
    case KEY_DOWN: return Key::down;
    case KEY_LEFT: return Key::left;
    case KEY_RIGHT: return Key::right;
    case KEY_HOME: return Key::home;
    case KEY_END: return Key::end;
    case KEY_ENTER:
    case '\n': return Key::enter;
    case KEY_BACKSPACE:
    case '\b':
    case '\x7F': return Key::backspace;
    case '\033':
    case 'U' & control:
    case 'W' & control: return Key::escape;
    case 'D' & control: return end_of_input;
    default: return code >= ' ' && code < KEY_MIN ? std::string(1, static_cast<char>(code)) : "";
  }
}

bool CursesTerminal::has_hung_up() {
  pollfd input{STDIN_FILENO, 0, 0};
  return ::poll(&input, 1, 0) > 0;
}

}  // namespace recreo::terminal
