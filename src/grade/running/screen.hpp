// What a person reads in a console, as plain lines. Text that just flows stays as it was printed. Once the
// cursor jumps, what counts is each row that is written on, whole and from the top down.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace recreo::grade {

class Screen {
 public:
  // With ANSI codes, of which none may be split between two calls.
  void write(std::string_view text);
  // A line that was typed moves the cursor, and is no part of what is read.
  void echo(std::string_view typed);

  // Each gives what has appeared since one of them was last called, even if it was erased again.
  std::string read();
  // The row of the cursor comes last, as it has the question.
  std::string read_question();
  // With all that was placed on the screen earlier and is still there, such as a scoreboard.
  std::string read_at_end();

 private:
  struct Cell {
    std::uint32_t bytes = ' ';  // of one character, the first in the lowest place
    int run = 0;                // the same for all that was written with no jump between
  };
  struct Row {
    std::vector<Cell> cells;
    bool is_placed = false;  // it was written on after a jump to a given place
  };

  void obey_escape(std::string_view& text);
  void obey(char command, std::string_view numbers);
  void put(std::string_view text);
  [[nodiscard]] bool is_there_already(const Row& row, std::string_view text) const;
  void make_room(Row& row);
  void new_line();
  void jump(int row, int column);
  void erase_in_row(int mode);
  void erase_in_screen(int mode);
  void note_written_rows();

  std::map<int, Row> rows_;
  int row_ = 0;
  int column_ = 0;
  std::pair<int, int> saved_;
  std::string unread_;
  std::set<int> written_;  // the rows that are not yet in `unread_`
  bool has_jumped_ = false;
  bool is_placing_ = false;
  int run_ = 1;
  int run_column_ = 0;
  int first_jumped_run_ = 0;
  int first_unread_run_ = 0;
};

}  // namespace recreo::grade
