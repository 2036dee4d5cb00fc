// The words for a game that went wrong, and the checks that come of it.
#pragma once

#include "grade/comparing/check.hpp"
#include "grade/running/trace.hpp"

namespace recreo::grade {

// "Your program stops with an error on line 7 of juego.py (x = 1 / 0): ZeroDivisionError."
Text diagnosis_of(const Ending& ending);

// The checks of one program, as they are decided. The first word on each is the one that stands.
class Checklist {
 public:
  explicit Checklist(std::vector<Criterion> criteria);

  [[nodiscard]] bool is_open(std::string_view name) const;
  [[nodiscard]] bool has_failed(std::string_view name) const;

  void decide(Check check);
  void pass(const std::string& name, Text message = {});
  void fail(const std::string& name, Text mistake, Text message, Report example = {}, const Site& site = {});
  // The same, with the case to step through.
  void fail(const std::string& name, Text mistake, Text message, Report example, Slides steps);
  void unknown(const std::string& name, Text reason);
  // A failure if the trouble is surely the program's own, and otherwise unknown.
  void blame(const std::string& name, const Text& when, const Ending& ending);

  // Those still open are unknown, for that reason.
  std::vector<Check> close(const Text& reason, const Site& site = {});

 private:
  std::vector<Criterion> criteria_;
  std::vector<Check> checks_;
};

// Ends the reason for a check that is unknown.
Text by_hand(const Text& reason);

// The last lines of `text`, to show beside a verdict on them.
Report as_printed(std::string_view text);

}  // namespace recreo::grade
