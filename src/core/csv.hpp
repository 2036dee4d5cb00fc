#pragma once

#include "text/text.hpp"

namespace recreo {

// For spreadsheets: a BOM keeps accents intact, and no cell can be read as a formula.
std::string to_csv(const std::vector<std::vector<Text>>& rows, Language language);

}  // namespace recreo
