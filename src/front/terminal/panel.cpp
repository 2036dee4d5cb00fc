#include "front/terminal/panel.hpp"

#include <utf8proc.h>

#include <algorithm>

#include "text/strings.hpp"

namespace recreo::terminal {

Style lettering_on(Colour paper) { return {.ink = ink_on(paper), .paper = paper, .bold = true}; }

static int columns_of(char32_t letter) {
  return letter < 0x80 ? 1 : utf8proc_charwidth(static_cast<utf8proc_int32_t>(letter));
}

int width_of(std::string_view text) {
  int width = 0;
  for (const char32_t letter : code_points(text)) width += columns_of(letter);
  return width;
}

void Glyph::append_to(std::u32string& letters) const {
  if (letter != 0) letters += letter;
  if (marks[0] != 0) letters.append(marks.data(), marks[1] == 0 ? 1 : 2);
}

int Panel::width() const {
  std::size_t widest = 0;
  for (const Row& row : rows_) widest = std::max(widest, row.size());
  return static_cast<int>(widest);
}

Panel::Row& Panel::row_reaching(int row, int width) {
  if (row >= height()) rows_.resize(row + 1);
  if (width > std::ssize(rows_[row])) rows_[row].resize(width);
  return rows_[row];
}

int Panel::write(int row, int col, std::string_view text, Style style) {
  col = std::max(col, 0);
  Row& glyphs = row_reaching(row, col + width_of(text));
  for (const char32_t letter : code_points(text)) {
    const int columns = columns_of(letter);
    if (columns == 0 && col > 0) glyphs[col - 1].marks[glyphs[col - 1].marks[0] == 0 ? 0 : 1] = letter;
    for (int i = 0; i < columns; ++i) glyphs[col++] = {i == 0 ? letter : 0, style};
  }
  return col;
}

void Panel::fill(int row, int col, Size size, Glyph glyph) {
  for (int down = 0; down < size.height; ++down) {
    std::fill_n(row_reaching(row + down, col + size.width).begin() + col, size.width, glyph);
  }
}

void Panel::paste(int row, int col, const Panel& other) {
  for (const Row& glyphs : other.rows_) {
    std::ranges::copy(glyphs, row_reaching(row++, col + static_cast<int>(glyphs.size())).begin() + col);
  }
}

void Panel::add_paragraph(std::string_view text, int width, Style style) {
  const std::u32string letters = code_points(text);
  for (std::u32string_view rest = letters; !rest.empty();) {
    std::size_t room = 1;  // in letters
    for (int taken = columns_of(rest[0]); room < rest.size() && (taken += columns_of(rest[room])) <= width;)
      ++room;
    std::size_t end = rest.size() <= room ? rest.size() : rest.rfind(U' ', room);
    if (end == rest.npos || end == 0) end = room;
    write(height(), 0, utf8(rest.substr(0, end)), style);
    rest.remove_prefix(end < rest.size() && rest[end] == U' ' ? end + 1 : end);
  }
}

void Panel::drop_first(int rows) {
  rows_.erase(rows_.begin(), rows_.begin() + std::clamp(rows, 0, height()));
}

void Panel::drop_from(int row) { rows_.resize(std::min(row, height())); }

}  // namespace recreo::terminal
