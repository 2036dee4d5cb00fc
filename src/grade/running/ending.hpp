// How a game, or one call of a function, came to its end.
#pragma once

#include <cstdint>
#include <string>

#include "text/text.hpp"

namespace recreo::grade {

// Where in the student's code something happened. The caller tells apart two uses of one helper.
struct Site {
  std::string file{};
  int line = 0;
  int caller = 0;
  // In a notebook the student sees cells, from 1, and the lines of each. Other files have cell 0.
  int cell = 0;
  int lines_before_cell = 0;

  [[nodiscard]] std::string key() const;
  [[nodiscard]] int line_as_seen() const { return line - lines_before_cell; }
  // To follow the word "line": "7", or "3 of code cell 2".
  [[nodiscard]] Text line_in_words() const;
};

struct Ending {
  enum class Cause : std::uint8_t {
    finished,
    stopped,  // by the exam
    crashed,
    endless,
    flooded,
    memory,
    syntax,
    unsupported,  // it needs something that is not here, which says nothing against it
    budget,       // the time for the whole program is spent

    // Only a call ends in these ways. The function cannot be used:
    cannot_start,
    script,
    signature,
    load_exception,
    keyboard,
    // Its process ends, or does not keep to one line for each question:
    exit,
    signal,
    closed_output,
    no_newline,
    never_reads,
    stderr_flood,
    blind_answer,
    out_of_step,
    // An exam finds these in the answers:
    error_answer,
    no_value,
    bad_value,
    unreadable,
    always_fails,
    checker_limit,
  };

  Cause cause = Cause::finished;
  Site site{};
  Text words{};               // the program's, its interpreter's or the system's
  int code = 0;               // an exit code or a signal
  std::string source_line{};  // the text of the site's line
  std::string topic{};        // of the words, by a name that the adapter and its language have agreed on

  [[nodiscard]] bool is_trouble() const { return cause > Cause::stopped; }
  [[nodiscard]] bool never_ends() const { return cause == Cause::endless || cause == Cause::flooded; }
  // It would go wrong on the student's own computer too.
  [[nodiscard]] bool is_fault() const { return is_trouble() && cause < Cause::syntax; }
};

// Of a game: "Your program stops with an error on line 7 of juego.py (x = 1 / 0): ZeroDivisionError."
Text diagnosis_of(const Ending& ending);

// Of a game that ended in a way which is no fault of its rules, in a few words. Otherwise it is empty.
Text cause_in_brief(const Ending& ending);

}  // namespace recreo::grade
