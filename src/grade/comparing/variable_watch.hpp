// Follows a program's variables through one trace, from step to step of a case.
#pragma once

#include <map>

#include "grade/comparing/case_run.hpp"

namespace recreo::grade {

class VariableWatch {
 public:
  explicit VariableWatch(const Trace& trace);

  void note(const State& state);
  void begin_step();
  [[nodiscard]] bool has_news() const { return !sites_.empty(); }

  // The most telling come first: those that the rules speak of, and then those that have just changed.
  [[nodiscard]] Table table(const std::vector<DueValue>& dues) const;
  // False if the step did not begin as it did in the case, so that the rules' figures are not its own.
  [[nodiscard]] bool fits(const DueValue& due) const;
  // Adds to the step's verdict, or says that the variable is gone.
  void judge(const DueValue& due, RunStep& step) const;

 private:
  using Key = std::pair<std::string, std::string>;  // a scope and a name

  static Key key_of(const Variable& variable) { return {variable.scope, variable.name}; }
  [[nodiscard]] bool is_twin(const Key& key) const;

  std::map<Key, int> changes_;  // in the whole trace
  std::map<Key, int> before_;
  std::map<Key, int> now_;
  std::map<Key, Site> sites_;  // of this step's changes
};

}  // namespace recreo::grade
