#include "grade/running/screen.hpp"

#include <algorithm>
#include <utility>

#include "grade/running/step_limit.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace recreo::grade {
namespace {

constexpr int most_columns = 250;
constexpr std::size_t most_rows = 300;
constexpr int tab_width = 8;

// A byte that begins no UTF-8 is a character of the console's code page.
std::size_t length_of_character(std::string_view text) {
  const auto first = static_cast<unsigned char>(text[0]);
  const std::size_t length = first < 0xC2 ? 1 : first < 0xE0 ? 2 : first < 0xF0 ? 3 : 4;
  for (std::size_t i = 1; i < length; ++i) {
    if (i == text.size() || (text[i] & 0xC0) != 0x80) return 1;
  }
  return length;
}

std::uint32_t take_character(std::string_view& text) {
  const std::size_t length = length_of_character(text);
  std::uint32_t bytes = 0;
  for (std::size_t i = 0; i < length; ++i)
    bytes |= std::uint32_t{static_cast<unsigned char>(text[i])} << (8 * i);
  text.remove_prefix(length);
  return bytes;
}

bool is_figure(std::uint32_t bytes) { return bytes >= '0' && bytes <= '9'; }
// Letters with an accent begin with the byte C3.
bool is_letter(std::uint32_t bytes) {
  return ((bytes | 0x20) >= 'a' && (bytes | 0x20) <= 'z') || (bytes & 0xFF) == 0xC3;
}
bool is_of_word(std::uint32_t bytes) { return is_figure(bytes) || is_letter(bytes); }

int next_parameter(std::string_view& numbers) {
  const std::string_view digits = numbers.substr(0, numbers.find(';'));
  numbers.remove_prefix(std::min(numbers.size(), digits.size() + 1));
  return digits_as<std::uint16_t>(digits);
}

}  // namespace

void Screen::write(std::string_view text) {
  while (!text.empty()) {
    std::size_t plain = 0;
    while (plain < text.size() && static_cast<unsigned char>(text[plain]) >= ' ') ++plain;
    if (plain > 0) put(text.substr(0, plain));
    if (plain == text.size()) return;
    const char control = text[plain];
    text.remove_prefix(plain + 1);
    switch (control) {
      case '\x1b': obey_escape(text); break;
      case '\n': new_line(); break;
      case '\b': jump(row_, column_ - 1); break;
      case '\r':
        if (!text.starts_with('\n')) jump(row_, 0);
        break;
      case '\t':
        if (!has_jumped_) unread_ += ' ';
        column_ = std::min(most_columns, (column_ / tab_width + 1) * tab_width);
        break;
      default: break;  // such as the bell
    }
  }
}

void Screen::obey_escape(std::string_view& text) {
  if (text.empty()) return;
  const char kind = text[0];
  std::size_t last = 0;
  if (kind == '[') {
    for (last = 1; last < text.size() && text[last] >= ' ' && text[last] < '@';) ++last;
    if (last < text.size()) obey(text[last], text.substr(1, last - 1));
  } else if (kind == ']') {  // the window's title
    last = text.find_first_of("\a\\\n");
  } else if (kind == '(') {  // a set of characters
    last = 1;
  } else if (kind == 'c') {
    erase_in_screen(2);
  } else if (kind == '7' || kind == '8') {
    obey(kind == '7' ? 's' : 'u', {});
  }
  text.remove_prefix(last < text.size() ? last + 1 : text.size());
}

void Screen::obey(char command, std::string_view numbers) {
  const int mode = next_parameter(numbers);
  const int count = std::max(1, mode);
  switch (command) {
    case 'A': return jump(row_ - count, column_);
    case 'B': return jump(row_ + count, column_);
    case 'C': return jump(row_, column_ + count);
    case 'D': return jump(row_, column_ - count);
    case 'E': return jump(row_ + count, 0);
    case 'F': return jump(row_ - count, 0);
    case 'G': return jump(row_, count - 1);
    case 'J': return erase_in_screen(mode);
    case 'K': return erase_in_row(mode);
    case 's': saved_ = {row_, column_}; return;
    case 'u': return jump(saved_.first, saved_.second);
    case 'H':
    case 'f':
      jump(count - 1, next_parameter(numbers) - 1);
      is_placing_ = is_placing_ || row_ + column_ > 0;
      return;
    default: return;  // such as a colour
  }
}

void Screen::put(std::string_view text) {
  if (!has_jumped_) unread_ += text;
  if (rows_.size() > most_rows) rows_.erase(rows_.begin());
  Row& row = rows_[row_];
  const auto width = std::ssize(row.cells);
  const bool replaces = column_ < width && !is_there_already(row, text);
  row.cells.resize(std::clamp<std::ptrdiff_t>(column_ + std::ssize(text), width, most_columns));
  for (; !text.empty() && column_ < most_columns; ++column_) {
    if (replaces && column_ < width) make_room(row);
    row.cells[column_] = {take_character(text), run_};
  }
  row.cells.resize(std::max<std::ptrdiff_t>(width, column_));
  row.is_placed = row.is_placed || is_placing_;
  if (has_jumped_) written_.insert(row_);
}

// As when a line is printed again with one more letter.
bool Screen::is_there_already(const Row& row, std::string_view text) const {
  auto cell = row.cells.begin() + column_;
  for (; cell != row.cells.end() && !text.empty(); ++cell) {
    if (cell->bytes != take_character(text)) return false;
  }
  return cell == row.cells.end() || !is_of_word(cell->bytes) || !is_of_word((cell - 1)->bytes);
}

// A person reads through what is left of older text, so it must not run into the new. A word that is written
// over goes whole. Text that lands on a word from the side was not meant for that row, whose old text goes.
void Screen::make_room(Row& row) {
  std::vector<Cell>& cells = row.cells;
  const Cell old = cells[column_];
  if (!is_of_word(old.bytes)) return;
  if (old.run >= first_unread_run_ && written_.contains(row_)) note_written_rows();
  const auto is_old_word = [&](int at) {
    return at >= 0 && at < std::ssize(cells) && cells[at].run == old.run && is_of_word(cells[at].bytes);
  };
  if (is_letter(old.bytes) && (is_old_word(column_ - 1) || column_ != run_column_)) {
    count_steps(cells.size() / 16);
    for (Cell& cell : cells) {
      if (cell.run == old.run && cell.run < first_jumped_run_) cell = {};
    }
  }
  for (int at = column_ + 1; is_old_word(at); ++at) cells[at] = {};
}

void Screen::new_line() {
  if (!has_jumped_) unread_ += '\n';
  ++row_;
  ++run_;
  run_column_ = column_ = 0;
  is_placing_ = false;
}

void Screen::jump(int row, int column) {
  constexpr int lowest_row = 1 << 24;
  row = std::clamp(row, 0, lowest_row);
  column = std::clamp(column, 0, most_columns);
  if (row == row_ && column == column_) return;
  row_ = row;
  run_column_ = column_ = column;
  ++run_;
  if (!std::exchange(has_jumped_, true)) first_unread_run_ = first_jumped_run_ = run_;
}

void Screen::erase_in_row(int mode) {
  const auto row = rows_.find(row_);
  if (row == rows_.end()) return;
  std::vector<Cell>& cells = row->second.cells;
  const auto cursor = cells.begin() + std::min<std::ptrdiff_t>(column_, std::ssize(cells));
  const auto first = mode == 0 ? cursor : cells.begin();
  const auto last = mode == 1 ? cursor : cells.end();
  count_steps(cells.size() / 16);
  if (written_.contains(row_) && std::any_of(first, last, [](Cell cell) { return cell.bytes != ' '; }))
    note_written_rows();
  std::fill(first, last, Cell{});
}

void Screen::erase_in_screen(int mode) {
  note_written_rows();
  if (mode == 1) {
    rows_.erase(rows_.begin(), rows_.lower_bound(row_));
  } else if (mode == 0 && row_ + column_ > 0) {
    rows_.erase(rows_.upper_bound(row_), rows_.end());
  } else {
    rows_.clear();
    if (!unread_.ends_with('\n')) unread_ += '\n';
    run_column_ = column_ = row_ = 0;
    has_jumped_ = is_placing_ = false;
  }
  erase_in_row(mode);
}

void Screen::note_written_rows() {
  for (const int number : std::exchange(written_, {})) {
    const auto row = rows_.find(number);
    if (row == rows_.end()) continue;
    if (!unread_.ends_with('\n')) unread_ += '\n';
    count_steps(row->second.cells.size());
    for (const Cell& cell : row->second.cells) {
      for (std::uint32_t bytes = cell.bytes; bytes != 0; bytes >>= 8) unread_ += static_cast<char>(bytes);
    }
    // What flows on after this belongs to the cursor's row.
    if (number != row_) unread_ += '\n';
  }
  first_unread_run_ = run_;
}

void Screen::echo(std::string_view typed) {
  write(typed);
  new_line();
  unread_.clear();
}

std::string Screen::read() {
  note_written_rows();
  has_jumped_ = false;
  return std::exchange(unread_, {});
}

std::string Screen::read_question() {
  written_.erase(row_);
  note_written_rows();
  if (has_jumped_) written_.insert(row_);
  return read();
}

std::string Screen::read_at_end() {
  for (const auto& [number, row] : rows_) {
    if (row.is_placed) written_.insert(number);
  }
  return read();
}

}  // namespace recreo::grade
