#include "front/cli/replacing.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include "core/csv.hpp"
#include "core/seal.hpp"
#include "grade/classroom/worksheet.hpp"
#include "system/encoding.hpp"
#include "system/files.hpp"
#include "system/zip.hpp"
#include "text/strings.hpp"

namespace recreo::cli {
namespace {

using namespace std::string_view_literals;

// A spreadsheet has no room for a seal, so it is known by its form and its last heading.
bool is_own_spreadsheet(std::string_view bytes) {
  constexpr std::array last_headings{"Exact chance"sv, "Probabilidad exacta"sv, "problem"sv, "problema"sv,
                                     "comment"sv,      "comentario"sv};
  if (!is_own_csv(bytes)) return false;
  const std::string_view last = split(bytes.substr(0, bytes.find('\r')), ",;").back();
  return std::ranges::find(last_headings, last) != last_headings.end() || grade::is_worksheet(decoded(bytes));
}

bool is_own_zip(std::string_view bytes) {
  bool only_reports = bytes.starts_with("PK");
  if (!only_reports) return false;
  visit_zip(bytes, {}, [&](const ZipItem& item, const auto& read) {
    only_reports = only_reports && item.path.ends_with(".html") && is_sealed(read());
  });
  return only_reports;
}

// Plain text under a picture's name only holds its place.
bool is_placeholder(const std::string& path, std::string_view bytes) {
  const std::string ending = folded(std::filesystem::path(path).extension().native());
  return bytes.empty() || ((ending == ".png" || ending == ".pdf" || ending == ".svg") &&
                           bytes.find_first_of("\0<%"sv) == bytes.npos);
}

bool holds_work(const std::string& path) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path, ignored)) return false;
  try {
    const std::string bytes = read_file(path, limits::archive_bytes).value_or("");
    return !is_placeholder(path, bytes) && !is_sealed(bytes) && !is_own_spreadsheet(bytes) &&
           !is_own_zip(bytes);
  } catch (const BadInput&) {
    return true;
  }
}

}  // namespace

void refuse_to_replace_work(const std::string& path, const std::string& key) {
  if (!holds_work(path)) return;
  throw BadInput(
      say("\"{}\" already exists, and is not as Recreo wrote it, so it may be somebody's work. Choose another name, or delete that file first.",
          "«{}» ya existe y no está tal como lo escribió Recreo, así que puede ser el trabajo de alguien. Elige otro nombre o borra antes ese archivo.",
          path),
      key);
}

}  // namespace recreo::cli
