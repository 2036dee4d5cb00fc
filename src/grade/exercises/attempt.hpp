// What an exam makes of one program, and of a class. It is all plain data, as a record stores it.
#pragma once

#include "core/json.hpp"
#include "grade/comparing/check.hpp"

namespace recreo::grade {

enum class Status { graded, partial, timeout, crashed, garbled, unknown };

inline bool is_failure(Status status) { return status != Status::graded && status != Status::partial; }

// From an exam that also scores and ranks the programs.
struct Ranking {
  Status status = Status::graded;
  std::optional<double> score{};
  std::int64_t answers = 0;
  std::int64_t right_answers = 0;  // which orders the programs that failed
  bool has_place = true;           // false where too little is known to place it
  double seconds = 0;
  Json json = Json::object();       // the keys that only this exam reports
  std::vector<Text> figures{};      // under Overview::headings
  std::vector<Text> sheet_cells{};  // under Overview::sheet_headings
  Report problems{};                // what went wrong, for the teacher
  Report feedback{};                // for its author
};

struct Attempt {
  std::vector<Check> checks{};  // one for each criterion, in their order
  Text obstacle{};              // why it was not run at all
  Text remark{};                // on something that no check tells
  Report sample{};              // one game, as its author would see it
  std::optional<Ranking> ranking{};
};

struct Overview {
  Text title{};
  Text scope{};  // what was asked
  Json json{};   // of the whole exam, with an empty `results` where the classroom puts those
  // The rest is for an exam that ranks.
  std::vector<Text> headings{};
  std::vector<Text> sheet_headings{};
  Report notes{};  // on how to read the class's table
};

}  // namespace recreo::grade
