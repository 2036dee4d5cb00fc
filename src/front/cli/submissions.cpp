#include "front/cli/submissions.hpp"

#include <fmt/ranges.h>

#include <map>

#include "core/seal.hpp"
#include "front/cli/named_files.hpp"
#include "front/cli/outputs.hpp"
#include "grade/classroom/conversion.hpp"
#include "grade/classroom/file_names.hpp"
#include "grade/classroom/unrunnable.hpp"
#include "grade/computer/host.hpp"
#include "system/files.hpp"
#include "system/unpack.hpp"
#include "text/phrases.hpp"

namespace recreo::cli {
namespace {

namespace fs = std::filesystem;

struct Operand : NamedFile {
  std::string typed;
  bool is_collection;
  grade::Roll roll{};
};

Operand operand_of(const std::string& typed, bool takes_executables) {
  std::error_code ignored;
  const grade::FileKind kind = grade::kind_of(typed);
  const bool is_collection = fs::is_directory(typed, ignored) || kind == grade::FileKind::archive;
  return {{fs::absolute(typed, ignored).lexically_normal(),
           takes_executables && !is_collection && !grade::is_source(kind) && !grade::is_online_text(typed)},
          typed,
          is_collection};
}

// Gives the names of those that are only helpers.
std::vector<std::string> read_files(std::vector<Operand>& operands, const grade::WantedProgram& wanted,
                                    const std::vector<fs::path>& left_out, bool runs_in_place, bool is_own) {
  std::vector<Operand*> files;
  for (Operand& operand : operands) {
    if (operand.is_collection) continue;
    try {
      if (operand.is_executable) grade::require_executable(operand.typed);
      if (operand.is_executable && runs_in_place)
        operand.roll.students.emplace_back();
      else
        files.push_back(&operand);
    } catch (const BadInput& error) {
      std::error_code ignored;
      const Text kind =
          fs::exists(operand.path, ignored) ? grade::why_not_run(decoded_name(operand.typed)) : Text{};
      operand.roll.students.push_back({.obstacle = operand.refusal = joined({kind, error.message()}, " ")});
    }
  }
  read_named_files({files.begin(), files.end()}, wanted, left_out, is_own);
  std::vector<std::string> helpers;
  for (Operand* file : files) {
    if (file->hand_in)
      file->roll.students.push_back(std::move(*file->hand_in));
    else
      helpers.push_back(decoded_name(file->typed));
  }
  return helpers;
}

void name_by_path(std::vector<Operand>& operands) {
  std::vector<Operand*> files;
  for (Operand& operand : operands) {
    if (!operand.is_collection && !operand.roll.students.empty()) files.push_back(&operand);
  }
  if (files.empty()) return;
  const std::vector<std::string> names = short_names(mapped(files, &Operand::path));
  for (std::size_t i = 0; i < files.size(); ++i) {
    grade::Author& author = files[i]->roll.students.front().author;
    if (author.is_from_moodle) author.own_name = author.name;
    author.name = decoded_name(names[i]);
  }
}

void read_collections(std::vector<Operand>& operands, const grade::WantedProgram& wanted,
                      const std::vector<fs::path>& left_out) {
  const bool several = std::ranges::count_if(operands, &Operand::is_collection) > 1;
  std::map<std::string, std::set<const Operand*>> bearers;
  for (Operand& operand : operands) {
    if (!operand.is_collection) continue;
    try {
      operand.roll = grade::roll_of(unpack(operand.typed, grade::read_mode_of, grade::converted, left_out),
                                    wanted, several);
    } catch (const BadInput& error) {
      const std::string name = decoded_name(operand.typed);
      operand.roll = {{{.author = {name}, .obstacle = operand.refusal = error.message()}}};
    }
    for (const grade::HandIn& work : operand.roll.students) bearers[work.author.name].insert(&operand);
  }
  // The Ana of one group is not the Ana of another.
  for (Operand& operand : operands) {
    for (grade::HandIn& work : operand.roll.students) {
      if (!work.author.id.empty() || bearers[work.author.name].size() < 2) continue;
      const fs::path typed = operand.typed;
      work.author.name =
          decoded_name((operand.roll.students.size() > 1 ? typed / work.author.name : typed).native());
    }
  }
}

// It helps a record to tell one `juego.py` from another. The folder is the nearest that may be a person's, as
// in `ana/src/main.c`.
void note_origin(Operand& operand, const Text& title) {
  const fs::path place = (operand.path / "").parent_path();
  const auto name_of = [](const fs::path& folder) { return decoded_name(folder.filename().native()); };
  fs::path folder = place.parent_path();
  while (folder.has_relative_path() && grade::owner_words_in(name_of(folder), title).empty())
    folder = folder.parent_path();
  for (grade::HandIn& work : operand.roll.students) {
    grade::Author& author = work.author;
    author.origin = checksum_of(place.native());
    author.came_alone = author.came_alone || !operand.is_collection;
    if (author.came_alone) author.folder = name_of(folder);
  }
}

// `class/*` names a Moodle student's report or online text apart from their program.
void join_parts(std::vector<Operand>& operands) {
  std::vector<grade::Roll*> rolls;
  for (Operand& operand : operands) {
    if (operand.refusal.empty()) rolls.push_back(&operand.roll);
  }
  grade::join_moodles_parts(rolls);
}

// The teacher's own files, which may lie among the students' work.
std::vector<fs::path> teachers_files(const Invocation& invocation) {
  std::vector<fs::path> paths = earlier_feedback(invocation);
  for (const Setting& setting : {flag::csv, flag::worksheet, flag::give, flag::record}) {
    if (invocation.settings.has(setting))
      paths.push_back((resolved(invocation.settings.text(setting)) / "").parent_path());
  }
  return paths;
}

Submissions read_submissions(const Invocation& invocation, const grade::WantedProgram& wanted, bool is_own) {
  if (!invocation.program.empty()) {
    const grade::Author author{fmt::to_string(fmt::join(invocation.program, " "))};
    return {{{{author}}}, {invocation.program}};
  }
  std::vector<Operand> operands = mapped(invocation.operands, [&](const std::string& typed) {
    return operand_of(typed, !wanted.functions.empty());
  });
  const std::vector<fs::path> left_out = teachers_files(invocation);
  const auto is_left_out = [&](const Operand& operand) {
    return std::ranges::count(left_out, resolved(operand.typed)) > 0;
  };
  if (!std::ranges::all_of(operands, is_left_out))
    std::erase_if(operands, is_left_out);  // as `class/*` names
  const bool is_recorded = invocation.settings.has(flag::record);
  // A record must hold the work itself.
  const bool runs_in_place = !grade::Allowance(invocation.settings).sandboxed && !is_recorded;
  read_collections(operands, wanted, left_out);
  const std::vector<std::string> helpers = read_files(operands, wanted, left_out, runs_in_place, is_own);
  name_by_path(operands);
  join_parts(operands);
  if (std::ranges::none_of(operands, &Text::empty, &Operand::refusal))
    throw BadInput(operands.front().refusal);
  for (Operand& operand : operands) {
    // A slip of the keyboard would stay in the record as a student.
    if (std::error_code ignored; is_recorded && !fs::exists(operand.path, ignored))
      throw BadInput(operand.refusal);
    note_origin(operand, wanted.title);
  }

  Submissions all;
  if (!helpers.empty()) all.roll.notes.push_back(grade::note_on_helpers(helpers));
  for (Operand& operand : operands) {
    all.roll.notes = std::move(all.roll.notes) + operand.roll.notes;
    std::ranges::move(operand.roll.students, std::back_inserter(all.roll.students));
    all.commands.resize(all.roll.students.size());
    // Without a folder, a name would be looked for among the system's commands.
    if (operand.is_executable && runs_in_place)
      all.commands.back() = {operand.typed.find('/') == std::string::npos ? "./" + operand.typed
                                                                          : operand.typed};
  }
  if (all.roll.students.empty()) {
    throw BadInput(joined(
        std::vector{say("There is nothing to grade.", "No hay nada que evaluar.")} + all.roll.notes, " "));
  }
  grade::require_class_size(all.roll.students.size());
  return all;
}

}  // namespace

std::vector<grade::SubmittedFile> gifts_in(const Settings& settings) {
  if (!settings.has(flag::give)) return {};
  const auto mode = [](std::string_view path) {
    const ReadMode usual = grade::read_mode_of(path);
    return usual == ReadMode::glance || usual == ReadMode::unpacking ? ReadMode::bytes : usual;
  };
  std::vector<grade::SubmittedFile> gifts;
  try {
    for (Unpacked& file : unpack(settings.text(flag::give), mode, grade::converted)) {
      if (!file.refusal.empty()) throw BadInput(file.refusal);
      if (!file.path.ends_with('/'))
        gifts.push_back({file.path.substr(file.path.find('/') + 1), std::move(file.content)});
    }
  } catch (const BadInput& error) {
    throw BadInput(error.message(), flag::give.key());
  }
  return gifts;
}

Submissions submissions_of(const Invocation& invocation, const grade::WantedProgram& wanted) {
  return read_submissions(invocation, wanted, false);
}

Submissions own_program_at(const Invocation& invocation, const std::string& path,
                           const grade::WantedProgram& wanted) {
  Submissions given = read_submissions(
      {.command = invocation.command, .settings = invocation.settings, .operands = {path}}, wanted, true);
  if (given.roll.students.size() != 1) {
    throw BadInput(say("\"{}\" holds the work of {} students. Name the file of one program.",
                       "«{}» contiene las entregas de {} estudiantes. Indica el archivo de un solo programa.",
                       path, given.roll.students.size()));
  }
  if (const Text& obstacle = given.roll.students.front().obstacle; !obstacle.empty())
    throw BadInput(obstacle);
  return given;
}

}  // namespace recreo::cli
