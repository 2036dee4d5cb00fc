// A zip, a .rar or a .7z as it is, or a list of files: each a path, and on the same line after a tab its
// content.
#include <algorithm>
#include <set>

#include "fuzz.hpp"
#include "grade/classroom/feedback_paths.hpp"
#include "grade/classroom/file_names.hpp"
#include "grade/classroom/roll.hpp"
#include "system/archive.hpp"

namespace recreo::fuzz {
namespace {

std::string archive_from(std::string_view text) {
  if (text.starts_with("PK") || text.starts_with("Rar!") || text.starts_with("7z")) return std::string(text);
  std::vector<Unpacked> files;
  for (std::string_view line : words(text, "\n")) {
    const std::string path = printable(take_word(line, "\t"));
    if (!path.empty()) files.push_back({path, with_plain_line_ends(std::string(line))});
  }
  return zip_of(files);
}

}  // namespace

void read_archive(std::string_view text) {
  std::vector<Unpacked> files{{"class.zip/"}};
  visit_archive(archive_from(text), "class.zip", [&](const ArchiveItem& item, const auto& read) {
    const std::string path = "class.zip/" + item.path;
    if (grade::read_mode_of(path) != ReadMode::nothing && item.size < 10'000)
      files.push_back({path, decoded(read())});
  });
  const grade::WantedProgram wanted{say("robber", "ladron"),
                                    std::vector<std::string>(text.size() % 2, "ladron")};
  const grade::Roll roll = grade::roll_of(files, wanted, text.size() % 3 == 0);
  for (const grade::HandIn& work : roll.students) {
    require(work.obstacle.empty() != work.submission.files.empty());
    for (const Text& note : work.notes + roll.notes + std::vector{work.obstacle}) require_harmless(note);
    for (const grade::SubmittedFile& file : work.submission.files) require_inside(file.name);
    if (work.obstacle.empty()) require(grade::is_source(grade::kind_of(work.submission.main().name)));
  }
  const std::vector<std::string> reports =
      grade::feedback_paths(mapped(roll.students, &grade::HandIn::author), Language::spanish);
  require(std::set(reports.begin(), reports.end()).size() == roll.students.size());
  std::ranges::for_each(reports, require_inside);
}

}  // namespace recreo::fuzz
