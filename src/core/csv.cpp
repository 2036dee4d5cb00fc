#include "core/csv.hpp"

#include <string_view>

#include "text/strings.hpp"

namespace recreo {
namespace {

std::string csv_cell(std::string_view text) {
  std::string cell = printable(text);
  if (trimmed(cell).find_first_of("=+-@") == 0) cell.insert(0, "'");
  if (cell.find_first_of(",;\"") == std::string::npos) return cell;
  std::string quoted = "\"";
  for (const char letter : cell) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

}  // namespace

std::string to_csv(const std::vector<std::vector<Text>>& rows, Language language) {
  std::string csv = "\xEF\xBB\xBF";
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) csv += (i > 0 ? "," : "") + csv_cell(row[i].in(language));
    csv += "\r\n";
  }
  return csv;
}

}  // namespace recreo
