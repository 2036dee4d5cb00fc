// Reads what an adapter writes during one game or one call, and has the exam reply. Any bytes at all may come
// in.
//
// The program's own output, stderr too, is read as a console would show it. An event begins with the byte
// 0x1E, ends with its line, and has tabs between its fields: KIND FILE LINE CALLER, and then
//
//   local           NAME                           before `ready`, for each variable with no first value
//   ready           PARAMETERS                     once, before any game
//   seed            SEED                           the program gives a generator that seed
//   draw, shuffle   LOW COUNT SEED STEP            answered with a quantile; the last two are its Origin
//   ask                                            answered with `=` and what is typed
//   state           VARIABLES                      SCOPE NAME VALUE for each, all with 0x1F between them
//   missed          LINES                          those of the main file that did not run
//   pause
//   delay           SECONDS
//   matrix          CANVAS OPEN ROWS COLS VALUES   with spaces between the values
//   upright                                        the last matrix has its first row at the bottom
//   bars            CANVAS OPEN HEIGHTS
//   styling         CANVAS PART TEXTS              the number of a Styling::Part, and 0x1F between the texts
//   returned        VALUE                          of a call
//
// The game or the call ends with the name of an Ending::Cause, and WORDS and TOPIC, or the number of an exit
// code or a signal. The answer `!` asks the adapter to end a game at once.
//
// A game is asked for with a line that has the seconds that a loop may take, the number of a Watch and then
// the arguments, and a call with a line that has its arguments. An adapter that has named locals gets one
// argument: how many of them, from the first, are to begin with rubbish in place of 0. A watched game has a
// `state` before each draw and question. That may leave out what has not changed, and has a LINE only if that
// line made the change.
#pragma once

#include <map>
#include <set>

#include "grade/running/screen.hpp"
#include "grade/running/student.hpp"

namespace recreo::grade {

// From the adapter's name for a file to the submission's.
using FileNames = std::map<std::string, std::string, std::less<>>;

// A variable that holds whatever was in the memory until the program sets it.
struct Local {
  Site site;
  std::string name;  // empty for all the memory that the program allocates
};

class Listener {
 public:
  // With no examiner, a draw or a question stops the program.
  explicit Listener(const FileNames& names, Examiner* examiner = nullptr)
      : examiner_(examiner), names_(names) {}

  // Takes a line without its newline, and gives the reply if it needs one.
  std::optional<std::string> hear(std::string_view line);
  // A seed that the program was handed is no constant of its own.
  void note_given(std::string value) { given_.insert(std::move(value)); }
  // Also for the host, where the adapter could not say how it ended.
  void end(Ending ending);

  [[nodiscard]] bool is_over() const { return is_over_; }
  // The program swallows every request to end, so only killing it will do.
  [[nodiscard]] bool is_defiant() const;
  // Once the adapter is ready.
  [[nodiscard]] const auto& parameters() const { return parameters_; }
  [[nodiscard]] const std::vector<Local>& locals() const { return locals_; }
  Trace& trace() { return trace_; }

 private:
  void print(std::string_view text);
  void note_printed(const std::string& text);
  void add(Event event);
  [[nodiscard]] Origin origin_of(std::string_view seed, std::string_view step) const;
  std::optional<std::string> read_event(const std::vector<std::string_view>& fields);
  std::string serve(Draw draw);
  std::string serve(Prompt prompt);
  [[nodiscard]] bool is_serving() const { return examiner_ != nullptr && refusals_ == 0 && !flood_; }
  std::string refuse();
  void turn_last_matrix_over();
  void note_state(const Site& site, std::string_view variables);

  Examiner* examiner_;
  const FileNames& names_;
  std::optional<std::vector<std::string>> parameters_;
  std::vector<Local> locals_;
  Trace trace_;
  Screen screen_;
  // Where each was last set, or nothing for one that the program was handed.
  std::map<std::string, std::optional<Site>, std::less<>> seeds_;
  std::set<std::string, std::less<>> given_;
  std::map<std::string, int, std::less<>> values_;  // by scope and name, as they were last reported
  std::size_t bytes_ = 0;
  std::size_t state_bytes_ = 0;
  int refusals_ = 0;
  std::optional<Site> flood_;            // where it was when there was too much
  std::optional<std::size_t> unturned_;  // the place of the last matrix
  bool is_over_ = false;
};

}  // namespace recreo::grade
