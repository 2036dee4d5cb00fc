// One rule of an exercise, and what became of it in one program.
#pragma once

#include <string>

#include "grade/comparing/case.hpp"
#include "scene/report.hpp"

namespace recreo::grade {

struct Criterion {
  Text name;  // as --weights and JSON spell it
  Text rule;  // one sentence, for the handout and the feedback
  double weight = 1;
  bool is_extra = false;  // optional: its weight can make up for others, and is no part of the total
};

enum class Outcome { pass, fail, unknown };

struct Check {
  std::string name;  // the key of its Criterion
  Outcome outcome = Outcome::unknown;
  Text message{};    // a case to repeat by hand, or why it is unknown and what can be done
  Text mistake{};    // what went wrong, in a few words that are the same for all to whom it happened
  Report example{};  // the pictures and tables of that case
  double share = 1;  // the part of its weight that a pass earns
  Site site{};       // where a line is to blame
  std::optional<Case> to_run{};  // a record does not store it
  bool is_skipped = false;  // an optional part that was not attempted, which earns nothing but is no mistake
};

}  // namespace recreo::grade
