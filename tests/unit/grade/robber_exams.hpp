#pragma once

#include "grade/exercises/robber/exam.hpp"

namespace recreo::grade::robber {

inline RobberExam exam_on(const cops::Rules& rules) {
  RobberExam exam(Settings({{"rows", std::to_string(rules.board.rows())},
                            {"cols", std::to_string(rules.board.cols())},
                            {"cops", std::to_string(rules.cops)}}),
                  1);
  exam.prepare({});
  return exam;
}

}  // namespace recreo::grade::robber
