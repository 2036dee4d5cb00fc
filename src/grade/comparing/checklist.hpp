#pragma once

#include <optional>

#include "grade/comparing/check.hpp"
#include "grade/running/trace.hpp"

namespace recreo::grade {

// The checks of one program, as they are decided. Once one is decided, later verdicts on it are ignored.
class Checklist {
 public:
  explicit Checklist(std::vector<Criterion> criteria);

  [[nodiscard]] bool is_open(std::string_view name) const;
  [[nodiscard]] bool has_failed(std::string_view name) const;

  void decide(Check check);
  void pass(const std::string& name, Text message = {});
  void fail(const std::string& name, Text mistake, Text message, Report example = {}, const Site& site = {});
  // The same, with the game that shows it.
  void fail(const std::string& name, Text mistake, Text message, Report example, Case to_run,
            const Site& site = {});
  void unknown(const std::string& name, Text reason);
  // For a program that ended badly: the check fails if it would also go wrong on the student's own computer,
  // and is otherwise unknown.
  void blame(const std::string& name, const Text& when, const Ending& ending, Case to_run,
             Report example = {});

  // For a game that was played to its end. If it then went wrong and no check says so, the remark does.
  void note_end(const Ending& ending);
  [[nodiscard]] Text remark() const;

  // Gives all the checks. Those not yet decided are unknown, with `reason` as their message and `cause` as
  // their mistake.
  std::vector<Check> close(const Text& reason, const Text& cause = {}, const Site& site = {});

 private:
  std::vector<Criterion> criteria_;
  std::vector<Check> checks_;
  std::optional<Ending> late_fault_;
};

// The last lines of `text`, to show beside a verdict on them.
Report as_printed(std::string_view text);

}  // namespace recreo::grade
