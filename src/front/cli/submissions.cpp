#include "front/cli/submissions.hpp"

#include <fmt/ranges.h>

#include <map>

#include "front/cli/outputs.hpp"
#include "grade/classroom/file_names.hpp"
#include "grade/classroom/shared_folder.hpp"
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

// Whose a file is by the prefix on its name, which is empty if it has none, and the name without it.
std::pair<std::string, std::string> owner_and_name(const fs::path& file) {
  const std::string name = decoded_name(file.filename().native());
  for (const auto platform : {grade::from_moodle, grade::from_canvas}) {
    const std::optional<grade::Attribution> found = platform(name);
    if (found && !found->path.empty()) return {found->author.id, found->path};
  }
  return {{}, name};
}

// A file, or all that is in a folder.
std::vector<Unpacked> files_at(const fs::path& place) {
  const std::string name = owner_and_name(place).second;
  try {
    std::vector<Unpacked> files = unpack(place, grade::wish_for);
    for (Unpacked& file : files) file.path.replace(0, file.path.find('/'), name);
    return files;
  } catch (const BadInput& error) {
    return {{.path = name, .refusal = error.message()}};
  }
}

// By owner, and by what a program would call them.
using Neighbours = std::multimap<std::pair<std::string, std::string>, fs::path>;

// The folder may be the teacher's home, so a file in it is read only when a program names it.
Neighbours neighbours_in(const fs::path& folder, const std::set<fs::path>& named) {
  Neighbours neighbours;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    const auto [owner, name] = owner_and_name(entry->path());
    const Wish wish = grade::wish_for("./" + name);
    if (named.contains(entry->path()) || (wish != Wish::text && wish != Wish::bytes) ||
        entry->is_symlink(error))
      continue;
    neighbours.emplace(std::pair(owner, grade::called_as(entry->is_directory(error) ? name + '/' : name)),
                       entry->path());
  }
  return neighbours;
}

std::vector<std::optional<grade::HandIn>> hand_ins_of(const std::string& owner,
                                                      const std::vector<Operand*>& files,
                                                      const Neighbours& neighbours,
                                                      const grade::Sought& sought) {
  const auto read = [](Operand* operand) {
    Unpacked file = std::move(files_at(operand->path).front());
    operand->refusal = file.refusal;
    return file;
  };
  const auto beside = [&](const std::string& name) {
    std::vector<Unpacked> found;
    const bool has_own = neighbours.contains({owner, name});
    for (auto [one, end] = neighbours.equal_range({has_own ? owner : "", name}); one != end; ++one)
      found = std::move(found) + files_at(one->second);
    return found;
  };
  return grade::hand_ins_among(mapped(files, read), beside, sought);
}

// Gives the names of those that are only helpers.
std::vector<std::string> read_named_files(std::vector<Operand>& operands, const grade::Sought& sought) {
  std::set<fs::path> named;
  std::map<fs::path, std::map<std::string, std::vector<Operand*>>> by_folder;
  for (Operand& operand : operands) {
    named.insert(operand.path);
    if (operand.form == Operand::Form::file)
      by_folder[operand.path.parent_path()][owner_and_name(operand.path).first].push_back(&operand);
    if (operand.form == Operand::Form::executable) operand.roll.students.emplace_back();
  }
  std::vector<std::string> helpers;
  for (const auto& [folder, by_owner] : by_folder) {
    const Neighbours neighbours = neighbours_in(folder, named);
    for (const auto& [owner, files] : by_owner) {
      auto hand_ins = hand_ins_of(owner, files, neighbours, sought);
      for (std::size_t i = 0; i < files.size(); ++i) {
        if (hand_ins[i])
          files[i]->roll.students.push_back(std::move(*hand_ins[i]));
        else
          helpers.push_back(decoded_name(files[i]->typed));
      }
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
  const std::vector<std::string> names = short_names(mapped(files, &Operand::path));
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

// `class/*` names a Moodle student's report or online text apart from their program.
void drop_leftovers(std::vector<Operand>& operands) {
  std::set<std::string> with_program;
  for (const Operand& operand : operands) {
    for (const grade::HandIn& work : operand.roll.students) {
      if (!work.author.moodle_prefix.empty() && !work.submission.files.empty())
        with_program.insert(work.author.id);
    }
  }
  for (Operand& operand : operands) {
    if (!operand.refusal.empty()) continue;
    std::erase_if(operand.roll.students, [&](const grade::HandIn& work) {
      return !work.author.moodle_prefix.empty() && work.submission.files.empty() &&
             with_program.contains(work.author.id);
    });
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
  drop_leftovers(operands);
  if (std::ranges::none_of(operands, &Text::empty, &Operand::refusal))
    throw BadInput(operands.front().refusal);

  Submissions all;
  if (!helpers.empty()) all.roll.notes.push_back(grade::note_on_helpers(helpers));
  for (Operand& operand : operands) {
    all.roll.notes = std::move(all.roll.notes) + operand.roll.notes;
    std::ranges::move(operand.roll.students, std::back_inserter(all.roll.students));
    all.commands.resize(all.roll.students.size());
    // Without a folder, a name would be looked for among the system's commands.
    if (operand.form == Operand::Form::executable && !operand.roll.students.empty())
      all.commands.back() = {operand.typed.find('/') == std::string::npos ? "./" + operand.typed
                                                                          : operand.typed};
  }
  grade::require_class_size(all.roll.students.size());
  return all;
}

}  // namespace recreo::cli
