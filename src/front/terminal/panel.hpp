// Coloured characters in rows: the form in which everything reaches a terminal.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "scene/colour.hpp"

namespace recreo::terminal {

// palette::none leaves the terminal's own colour.
struct Style {
  Colour ink = palette::none;
  Colour paper = palette::none;
  bool bold = false;
  bool faint = false;
  bool operator==(const Style&) const = default;
};

namespace styles {

constexpr Style strong{.bold = true};
constexpr Style quiet{.faint = true};
constexpr Style warning{.ink = rgb(0xE5533D), .bold = true};

}  // namespace styles

// Bold lettering that reads on `paper`.
Style lettering_on(Colour paper);

struct Glyph {
  char32_t letter = U' ';
  Style style{};
  std::array<char32_t, 2> marks{};  // the first accents that combine with it

  // The second column of a wide letter holds a glyph with no letter.
  void append_to(std::u32string& letters) const;
};

struct Size {
  int width = 0;
  int height = 0;
};

// How many columns `text` takes.
int width_of(std::string_view text);

// Grows to hold whatever is written to it.
class Panel {
 public:
  using Row = std::vector<Glyph>;

  [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }
  [[nodiscard]] int height() const { return static_cast<int>(rows_.size()); }
  [[nodiscard]] int width() const;

  // Gives the column after the text.
  int write(int row, int col, std::string_view text, Style style = {});
  void fill(int row, int col, Size size, Glyph glyph);
  void paste(int row, int col, const Panel& other);

  // These go under what is there. A paragraph is wrapped at `width`.
  void add(const Panel& other) { paste(height(), 0, other); }
  void add_paragraph(std::string_view text, int width, Style style = {});
  void add_gap() { rows_.emplace_back(); }

  void drop_first(int rows);
  void drop_from(int row);

 private:
  Row& row_reaching(int row, int width);

  std::vector<Row> rows_;
};

}  // namespace recreo::terminal
