// A program's output as words and numbers.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace recreo::grade {

// Words to look for, in lower case and without accents. "gol* win" matches "gol", "goles" and "win".
using Cues = std::string_view;

struct OutputWord {
  std::string text;  // folded
  std::optional<double> number{};
  bool is_capital = false;    // a capital letter alone
  bool follows_stop = false;  // there is a comma, a bar or the end of a sentence before it

  [[nodiscard]] bool is(Cues cues) const;
};

struct OutputLine {
  std::string text;  // without colours
  std::vector<OutputWord> words;

  [[nodiscard]] bool has(Cues cues) const;
  [[nodiscard]] bool has_number(double number) const;
  // Its words with `#` for each number, so that "Turn 3" and "Turn 4" have one shape.
  [[nodiscard]] std::string shape() const;
  [[nodiscard]] std::string shown() const;  // cut short if it is long
};

using OutputLines = std::vector<OutputLine>;

// The last lines that hold a word or a number. Names such as golesDerecha, goles_derecha and J1 are split.
OutputLines lines_of(std::string_view text);

// All of `text` as one line.
OutputLine line_of(std::string_view text);

}  // namespace recreo::grade
