// What many games of one program printed, as columns of numbers and rows of alternative lines. Any of them
// may be a result. It knows no exercise: the exam chooses among them by their values.
#pragma once

#include <cmath>
#include <map>

#include "grade/comparing/driver.hpp"

namespace recreo::grade {

// One number of one game.
struct Figure {
  double value = NAN;  // where it was not printed
  double slack = 0;    // how far the number may have been from that before it was rounded
  int line = -1;
  int word = -1;

  [[nodiscard]] bool is_printed() const { return line >= 0; }
};

// The same place in every game, such as "the number after 'days'".
struct Column {
  std::vector<Figure> figures;
  bool is_narration = false;  // it is mostly in lines that also tell each turn
};

// Lines that take each other's place, such as "You win", "You lose" and "Draw".
struct Row {
  std::vector<int> lines;     // in each game, or -1
  std::vector<int> variants;  // the same
  int count = 0;              // of the variants
  int numbered = -1;          // which number of its lines is part of the variant, as in "player 2 wins"
};

class Readouts {
 public:
  struct Line : OutputLine {
    int kind = 0;             // the same for lines that differ only in their numbers, or in a plural
    bool is_closing = false;  // it comes after the game's last draw and question
    bool is_opening = false;  // or else before its third, where it can sum nothing up
  };
  using Lines = std::vector<Line>;

  void add(const Played& game);

  [[nodiscard]] std::size_t size() const { return games_.size(); }
  [[nodiscard]] const Lines& operator[](std::size_t game) const { return games_[game]; }
  // Whether lines of its kind come turn after turn in some game.
  [[nodiscard]] bool recurs(const Line& line) const { return kinds_[line.kind].recurs; }

  [[nodiscard]] std::vector<Row> rows() const;
  // The row with one of its numbers in its variants, in those lines where it may number a player. It has no
  // variants if there is no such line.
  [[nodiscard]] Row with_number(const Row& row, int number) const;
  // One number may be in several of them.
  [[nodiscard]] std::vector<Column> columns(const std::vector<Row>& rows) const;
  // From a line and a word for each game.
  [[nodiscard]] Column column_at(const std::vector<std::pair<int, int>>& places) const;

 private:
  struct Kind {
    std::string opening;  // its first two words
    int in_closing = 0;   // how often it came there in the last game that had it
    bool recurs = false;
  };

  int kind_of(const OutputLine& line);
  [[nodiscard]] bool is_narration(const Line& line) const;
  void add_mixed_columns(const Row& row, std::vector<Column>& columns) const;

  std::vector<Lines> games_;
  std::vector<Kind> kinds_;
  std::map<std::string, int> kinds_by_shape_;
  std::set<std::string> recurring_openings_;
};

// The places of a game's own draws and questions.
std::vector<std::size_t> steps_of(const Played& game);
// The places of the numbers among a line's words.
std::vector<int> numbers_in(const OutputLine& line);
// The same for a singular and its plural.
std::string singular_of(std::string word);
int decimals_of(const OutputWord& number);

}  // namespace recreo::grade
