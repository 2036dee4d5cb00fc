// A game or a call that shows a failure, as all that is needed to run it again beside the rules.
#pragma once

#include <functional>
#include <map>

#include "grade/running/submission.hpp"
#include "grade/running/task.hpp"
#include "grade/running/trace.hpp"
#include "scene/picture.hpp"

namespace recreo::grade {

// A draw or an answer that the program was given.
struct Input {
  Site site{};
  // The text of that line. After an edit it still tells which draw or question this was, and a number does
  // not.
  std::string line{};
  std::optional<double> quantile{};  // none for an answer
  std::int64_t count = 0;            // as the Draw had it
  std::string typed{};
};

// What the rules make of one of the program's variables during a step.
struct DueValue {
  Variable variable{};  // with the value that it should have afterwards
  int before = 0;
  int found = 0;  // what it had afterwards when it was checked
};

// One throw, kick or turn.
struct RuleStep {
  std::size_t first = 0;  // the input that it begins with. For `case_of`, that input's place in the trace.
  std::vector<Text> says{};
  std::vector<DueValue> values{};
  std::function<Picture()> picture{};  // it owns all that it needs
};

struct Case {
  Arguments arguments{};
  std::vector<Input> inputs{};
  RuleStep start{};               // up to the first of the steps
  std::vector<RuleStep> steps{};  // with none, each input is a step
  std::vector<Text> ending{};     // what the rules give once the last step is made

  [[nodiscard]] bool has_answers() const;
  [[nodiscard]] std::map<std::size_t, const RuleStep*> steps_by_input() const;
  void quote_lines(const Submission& program);
};

// The game up to event `end`, or its first 5,000 inputs.
Case case_of(const Trace& trace, std::vector<RuleStep> steps = {}, std::size_t end = SIZE_MAX);

}  // namespace recreo::grade
