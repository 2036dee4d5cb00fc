// The robber's exam: a function, or a program, chooses the robber's move in many positions.
#pragma once

#include "core/work.hpp"
#include "games/cops/perfect.hpp"
#include "grade/running/respondent.hpp"

namespace recreo::grade::robber {

std::optional<Problem> problem_in(const std::string& answer, bool is_returned);

inline const Function function{{"ladron", "ladrón", "robber"}, {"M", "N", "policias", "pos"}, problem_in};

struct Exam {
  cops::Rules rules;
  cops::Oracle oracle{};
  Terms terms{function};  // its questions are so many from the top of the Deck
};

// The protocol cannot describe walls or waiting, so neither is among these.
std::vector<Setting> exam_settings();

// Solves the board. Throws BadInput for a setting that is wrong.
Exam exam_from(const Settings& settings, const Work& work);

}  // namespace recreo::grade::robber
