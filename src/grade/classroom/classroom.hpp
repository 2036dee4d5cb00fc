// Who handed in what, and how the class did.
#pragma once

#include <filesystem>

#include "games/findings.hpp"
#include "grade/exams/verdicts.hpp"

namespace recreo::grade {

// Names each absolute path by its part below the folder that they all share, so that two ladron.m differ.
std::vector<std::string> names_of(const std::vector<std::filesystem::path>& paths);

// From 1, by score, with those that failed after all the others. Equals share a rank.
int rank_of(const Verdict& verdict, const std::vector<Verdict>& all);

// For one program, its feedback; for several, a ranked table. There is a name for each.
Findings findings_of(const std::vector<std::string>& names, const Verdicts& verdicts);

}  // namespace recreo::grade
