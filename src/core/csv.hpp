#pragma once

#include "text/text.hpp"

namespace recreo {

using CsvRow = std::vector<std::string>;

// For spreadsheets: a BOM keeps accents intact, and no cell can be read as a formula. With `decimal_comma`,
// 1.5 is written 1,5 and semicolons separate the cells.
std::string to_csv(const std::vector<std::vector<Text>>& rows, Language language, bool decimal_comma = false);

// The cells just as they are, after a BOM.
std::string csv_of(const std::vector<CsvRow>& rows, char separator);

// With an apostrophe before what a spreadsheet would take for a formula.
std::string as_csv_text(std::string cell);

// Blank lines give no row. Line ends are LF.
std::vector<CsvRow> parse_csv(std::string_view text, char separator);

}  // namespace recreo
