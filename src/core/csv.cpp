#include "core/csv.hpp"

#include <algorithm>
#include <string_view>

#include "text/strings.hpp"

namespace recreo {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

bool is_numeral(std::string_view cell) {
  return !cell.empty() && cell.front() >= '0' && cell.front() <= '9' &&
         cell.find_first_not_of("0123456789.e+-") == cell.npos && cell.find('.') == cell.rfind('.');
}

std::string csv_cell(const std::string& cell, char separator) {
  // Some spreadsheets split cells at both commas and semicolons, unless they are quoted.
  if (cell.find_first_of(",;\"\n") == cell.npos && cell.find(separator) == cell.npos) return cell;
  std::string quoted = "\"";
  for (const char letter : cell) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

}  // namespace

std::string as_csv_text(std::string cell) {
  if (trimmed(cell).find_first_of("=+-@") == 0) cell.insert(cell.begin(), '\'');
  return cell;
}

std::string csv_of(const std::vector<CsvRow>& rows, char separator) {
  std::string csv(byte_order_mark);
  for (const CsvRow& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (i > 0) csv += separator;
      const bool is_decimal = separator == ';' && row[i].find_first_not_of("0123456789,e+-") == row[i].npos;
      csv += is_decimal ? row[i] : csv_cell(row[i], separator);
    }
    csv += "\r\n";
  }
  return csv;
}

std::string to_csv(const std::vector<std::vector<Text>>& rows, Language language, bool decimal_comma) {
  const auto cell_of = [&](const Text& text) {
    std::string cell = as_csv_text(printable(text.in(language)));
    if (decimal_comma && is_numeral(cell)) std::replace(cell.begin(), cell.end(), '.', ',');
    return cell;
  };
  return csv_of(mapped(rows, [&](const std::vector<Text>& row) { return mapped(row, cell_of); }),
                decimal_comma ? ';' : ',');
}

std::vector<CsvRow> parse_csv(std::string_view text, char separator) {
  std::vector<CsvRow> rows{{""}};
  bool quoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    std::string& cell = rows.back().back();
    if (quoted && text.substr(at).starts_with("\"\"")) {
      cell += text[at++];
    } else if (letter == '"' && (quoted || trimmed(cell).empty())) {
      if (!quoted) cell.clear();
      quoted = !quoted;
    } else if (!quoted && letter == separator) {
      rows.back().emplace_back();
    } else if (!quoted && letter == '\n') {
      rows.push_back({""});
    } else {
      cell += letter;
    }
  }
  std::erase_if(rows, [](const CsvRow& row) {
    return std::all_of(row.begin(), row.end(), [](const std::string& cell) { return trimmed(cell).empty(); });
  });
  return rows;
}

}  // namespace recreo
