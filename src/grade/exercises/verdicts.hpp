// What an exam makes of its attempts, in the form that the classroom ranks and tabulates.
#pragma once

#include <functional>

#include "core/json.hpp"
#include "grade/comparing/check.hpp"
#include "grade/running/connection.hpp"

namespace recreo::grade {

enum class Status { graded, partial, timeout, crashed, garbled, unknown };

inline bool is_failure(Status status) { return status != Status::graded && status != Status::partial; }

struct Verdict {
  std::vector<Check> checks;
  // The rest is for an exam that also scores and ranks the programs.
  Status status = Status::graded;
  Usage usage{};
  std::optional<double> score{};
  std::int64_t right_answers = 0;   // which orders the programs that failed
  Json json{};                      // the keys that only this exam reports
  Report problems{};                // what went wrong
  std::vector<Text> figures{};      // under Verdicts::headings
  std::vector<Text> sheet_cells{};  // under Verdicts::sheet_headings
  bool is_ranked = true;            // false where too little is known to place it
  Text remark{};                    // what a teacher should know besides the mark
};

struct Verdicts {
  Text title{};
  Text scope{};  // what was asked
  Json json{};   // of the whole exam, with an empty `results` where the classroom puts those
  std::vector<Text> headings{};
  std::vector<Text> sheet_headings{};
  Report notes{};  // on how to read the class's table
  std::vector<Verdict> programs{};
  // For the author of one of the programs. It is made only when it is asked for.
  std::function<Report(std::size_t)> feedback{};
};

}  // namespace recreo::grade
