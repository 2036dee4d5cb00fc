#include "front/lab/dropped_files.hpp"

#include <map>

#include "grade/classroom/conversion.hpp"
#include "grade/classroom/file_names.hpp"
#include "text/decoding.hpp"

namespace recreo::lab {
namespace {

// The page puts loose files in a folder called `class`, which is nobody's name.
void name_loose_work(grade::Roll& roll) {
  const auto is_loose = [](const grade::HandIn& work) { return work.author.name == "class"; };
  const auto is_stray = [&](const grade::HandIn& work) { return is_loose(work) && !has_program(work); };
  if (std::erase_if(roll.students, is_stray) > 0) {
    roll.notes.push_back(say("Loose files that are not programs were left out.",
                             "Se omitieron los archivos sueltos que no son programas."));
  }
  for (grade::HandIn& work : roll.students) {
    if (!is_loose(work)) continue;
    work.author.name =
        stem_of(work.submission.files.empty() ? work.others.front().name : work.submission.main().name);
  }
}

}  // namespace

bool has_program(const grade::HandIn& work) { return !work.submission.files.empty() || !work.others.empty(); }

grade::Roll roll_of_all(std::vector<Unpacked> files, const grade::WantedProgram& wanted) {
  if (files.size() == 1 && !files.front().refusal.empty()) throw BadInput(files.front().refusal);
  std::map<std::string, std::vector<Unpacked>> collections;
  for (Unpacked& file : files)
    collections[std::string(grade::first_part(file.path))].push_back(std::move(file));
  if (collections.empty()) return grade::roll_of({}, wanted);
  std::vector<grade::Roll> rolls;
  rolls.reserve(collections.size());
  std::vector<grade::Roll*> parts;
  parts.reserve(collections.size());
  for (auto& [name, collection] : collections)
    parts.push_back(
        &rolls.emplace_back(grade::roll_of(std::move(collection), wanted, collections.size() > 1)));
  grade::join_moodles_parts(parts);
  grade::Roll all;
  for (const grade::Roll& roll : rolls)
    all = {std::move(all.students) + roll.students, std::move(all.notes) + roll.notes};
  grade::require_class_size(all.students.size());
  name_loose_work(all);
  return all;
}

Unpacked file_from(const std::string& path, std::string_view bytes) {
  const ReadMode mode = grade::read_mode_of(path);
  if (mode != ReadMode::markup && mode != ReadMode::live_script && mode != ReadMode::glance)
    return {path, mode == ReadMode::text ? decoded(bytes) : std::string(bytes)};
  try {
    return grade::converted(path, bytes);
  } catch (const BadInput& error) {
    return {.path = path, .refusal = error.message()};
  }
}

}  // namespace recreo::lab
