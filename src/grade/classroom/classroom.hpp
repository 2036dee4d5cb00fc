// How the class did: its table, its spreadsheet and its JSON.
#pragma once

#include "games/findings.hpp"
#include "grade/classroom/gradebook.hpp"

namespace recreo::grade {

// For each, from 1, by score, with those that failed after all the others. Equals share a rank.
std::vector<int> ranks_of(const std::vector<Verdict>& verdicts);

// For one student, their own report; for several, the class's.
Findings findings_of(const Gradebook& book);

}  // namespace recreo::grade
