// Reads what an adapter writes during one game, and has the exam reply. Any bytes at all may come in.
//
// The program's own output passes as it is. An event begins with the byte 0x1E, ends with its line, and has
// tabs between its fields: KIND FILE LINE CALLER, and then
//
//   ready           PARAMETERS                       once, before any game; each game is then asked for with
//   a line
//                                                    of the seconds that a loop may take, and the arguments
//   draw, shuffle   LOW COUNT                        answered with a quantile
//   ask                                              answered with `=` and what is typed
//   pause
//   matrix          CANVAS OPEN ROWS COLS VALUES     with spaces between the values
//   upright                                          the last matrix has its first row at the bottom
//   bars            CANVAS OPEN HEIGHTS
//   finished, crashed, endless, memory, syntax, unsupported   WORDS
//
// The last of these ends the game. The answer `!` asks the adapter to end it at once.
#pragma once

#include <map>

#include "grade/running/student.hpp"

namespace recreo::grade {

// From the adapter's name for a file to the submission's.
using FileNames = std::map<std::string, std::string, std::less<>>;

class Listener {
 public:
  Listener(Examiner& examiner, const FileNames& names) : examiner_(examiner), names_(names) {}

  // Takes a line without its newline, and gives the reply if it needs one.
  std::optional<std::string> hear(std::string_view line);
  // For a game whose adapter could not say how it ended.
  void end(Ending ending);

  [[nodiscard]] bool is_over() const { return is_over_; }
  // The program swallows every request to end, so only killing it will do.
  [[nodiscard]] bool is_defiant() const;
  // Once the adapter is ready.
  [[nodiscard]] const auto& parameters() const { return parameters_; }
  Trace take_trace() { return std::move(trace_); }

 private:
  void print(std::string_view text);
  std::optional<std::string> happen(const std::vector<std::string_view>& fields);
  std::string serve(Draw draw);
  std::string serve(Prompt prompt);
  std::string refuse();
  void turn_last_matrix_over();

  Examiner& examiner_;
  const FileNames& names_;
  std::optional<std::vector<std::string>> parameters_;
  Trace trace_;
  std::size_t bytes_ = 0;
  int refusals_ = 0;
  std::optional<Site> flood_;            // where it was when there was too much
  std::optional<std::size_t> unturned_;  // the place of the last matrix
  bool is_over_ = false;
};

}  // namespace recreo::grade
