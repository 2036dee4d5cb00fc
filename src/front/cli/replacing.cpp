#include "front/cli/replacing.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include "core/csv.hpp"
#include "grade/classroom/html.hpp"
#include "grade/classroom/worksheet.hpp"
#include "system/encoding.hpp"
#include "system/files.hpp"
#include "system/zip.hpp"
#include "text/strings.hpp"

namespace recreo::cli {
namespace {

using namespace std::string_view_literals;

// Released spreadsheets have no room for a signature, so they are known by their form and their last heading.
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
    only_reports = only_reports && item.path.ends_with(".html") && grade::is_own_html(read());
  });
  return only_reports;
}

// A picture's file that holds no picture has nothing to lose.
bool is_own_picture_or_none(const std::string& path, std::string_view bytes) {
  struct Format {
    std::string_view ending;
    std::string_view sign;      // of any such picture
    std::string_view own_sign;  // of one that Cairo wrote
  };
  constexpr std::array<Format, 3> formats{
      {{".png", "\x89PNG", "bKGD\0\xFF\0\xFF\0\xFF"sv},
       {".pdf", "%PDF", "\n%\xB5\xED\xAE\xFB\n"},
       {".svg", "<svg", "\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink="}}};
  return std::ranges::any_of(formats, [&](const Format& format) {
    return folded(path).ends_with(format.ending) &&
           (bytes.find(format.sign) == bytes.npos ||
            bytes.substr(0, 256).find(format.own_sign) != bytes.npos);
  });
}

bool holds_work(const std::string& path) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path, ignored)) return false;
  try {
    const std::string bytes = read_file(path, limits::archive_bytes).value_or("");
    return !bytes.empty() && !is_own_picture_or_none(path, bytes) && !is_own_spreadsheet(bytes) &&
           !grade::is_own_html(bytes) && !is_own_zip(bytes);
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
