#include "front/cli/submissions.hpp"

#include <fmt/format.h>

#include <map>

#include "front/cli/outputs.hpp"
#include "grade/classroom/file_names.hpp"
#include "system/encoding.hpp"
#include "system/files.hpp"
#include "system/unpack.hpp"
#include "text/phrases.hpp"

namespace recreo::cli {
namespace {

namespace fs = std::filesystem;

struct Operand {
  enum class Form { collection, file, executable };

  std::string typed;
  fs::path path;
  Form form;
  grade::Roll roll{};
  Text refusal{};
};

Operand operand_of(const std::string& typed, bool takes_executables) {
  std::error_code ignored;
  const grade::FileKind kind = grade::kind_of(typed);
  const Operand::Form form = fs::is_directory(typed, ignored) || kind == grade::FileKind::zip
                                 ? Operand::Form::collection
                             : takes_executables && !grade::is_source(kind) ? Operand::Form::executable
                                                                            : Operand::Form::file;
  return {typed, fs::absolute(typed, ignored).lexically_normal(), form};
}

Unpacked named_file(Operand& operand) {
  try {
    return unpack(operand.typed, grade::wish_for).front();
  } catch (const BadInput& error) {
    return {.path = decoded_name(operand.path.filename().native()),
            .refusal = operand.refusal = error.message()};
  }
}

// The folder may be the teacher's home, so a file in it is read only when a program names it.
grade::Beside files_beside(const fs::path& folder, const std::set<fs::path>& named) {
  std::multimap<std::string, fs::directory_entry> entries;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    const std::string name = decoded_name(entry->path().filename().native());
    const Wish wish = grade::wish_for("./" + name);
    if (named.contains(entry->path()) || (wish != Wish::text && wish != Wish::bytes) ||
        entry->is_symlink(error))
      continue;
    entries.emplace(grade::called_as(entry->is_directory(error) ? name + '/' : name), *entry);
  }
  return [entries = std::move(entries)](const std::string& name) {
    std::vector<Unpacked> files;
    for (auto entry = entries.lower_bound(name); entry != entries.upper_bound(name); ++entry) {
      try {
        files = std::move(files) + unpack(entry->second.path(), grade::wish_for);
      } catch (const BadInput& refusal) {
        files.push_back(
            {.path = decoded_name(entry->second.path().filename().native()), .refusal = refusal.message()});
      }
    }
    return files;
  };
}

// Gives the names of those that are only helpers.
std::vector<std::string> read_named_files(std::vector<Operand>& operands, const grade::Sought& sought) {
  std::set<fs::path> named;
  std::map<fs::path, std::vector<Operand*>> by_folder;
  for (Operand& operand : operands) {
    named.insert(operand.path);
    if (operand.form == Operand::Form::file) by_folder[operand.path.parent_path()].push_back(&operand);
    if (operand.form == Operand::Form::executable) operand.roll.students.emplace_back();
  }
  std::vector<std::string> helpers;
  for (const auto& [folder, files] : by_folder) {
    auto hand_ins = grade::hand_ins_among(mapped(files, [](Operand* file) { return named_file(*file); }),
                                          files_beside(folder, named), sought);
    for (std::size_t i = 0; i < files.size(); ++i) {
      if (hand_ins[i])
        files[i]->roll.students.push_back(std::move(*hand_ins[i]));
      else
        helpers.push_back(decoded_name(files[i]->typed));
    }
  }
  return helpers;
}

void name_by_path(std::vector<Operand>& operands) {
  std::vector<Operand*> files;
  for (Operand& operand : operands) {
    if (operand.form != Operand::Form::collection && !operand.roll.students.empty())
      files.push_back(&operand);
  }
  if (files.empty()) return;
  const std::vector<std::string> names = grade::names_of(mapped(files, &Operand::path));
  for (std::size_t i = 0; i < files.size(); ++i) {
    grade::Author& author = files[i]->roll.students.front().author;
    if (const auto found = grade::from_moodle(decoded_name(files[i]->path.native()))) author = found->author;
    author.name = decoded_name(names[i]);
  }
}

void read_collections(std::vector<Operand>& operands, const grade::Sought& sought,
                      const std::vector<fs::path>& left_out) {
  const bool several = std::ranges::count(operands, Operand::Form::collection, &Operand::form) > 1;
  std::map<std::string, std::set<const Operand*>> bearers;
  for (Operand& operand : operands) {
    if (operand.form != Operand::Form::collection) continue;
    try {
      operand.roll = grade::roll_of(unpack(operand.typed, grade::wish_for, left_out), sought, several);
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

}  // namespace

Submissions submissions_of(const Invocation& invocation, const grade::Sought& sought) {
  if (!invocation.program.empty()) {
    const grade::Author author{fmt::to_string(fmt::join(invocation.program, " "))};
    return {{{{author}}}, {invocation.program}};
  }
  std::vector<Operand> operands = mapped(invocation.operands, [&](const std::string& typed) {
    return operand_of(typed, !sought.functions.empty());
  });
  read_collections(operands, sought, earlier_feedback(invocation));
  const std::vector<std::string> helpers = read_named_files(operands, sought);
  name_by_path(operands);
  if (std::ranges::none_of(operands, &Text::empty, &Operand::refusal))
    throw BadInput(operands.front().refusal);

  Submissions all;
  if (!helpers.empty()) all.roll.notes.push_back(grade::note_on_helpers(helpers));
  for (Operand& operand : operands) {
    all.roll.notes = std::move(all.roll.notes) + operand.roll.notes;
    std::ranges::move(operand.roll.students, std::back_inserter(all.roll.students));
    all.commands.resize(all.roll.students.size());
    // Without a folder, a name would be looked for among the system's commands.
    if (operand.form == Operand::Form::executable)
      all.commands.back() = {operand.typed.find('/') == std::string::npos ? "./" + operand.typed
                                                                          : operand.typed};
  }
  grade::require_class_size(all.roll.students.size());
  return all;
}

}  // namespace recreo::cli
