#include "grade/classroom/candidates.hpp"

#include <map>

#include "grade/classroom/file_names.hpp"
#include "text/strings.hpp"

namespace recreo::grade {
namespace {

bool has_function(const Preview& file, const WantedProgram& wanted) {
  return has_any(wanted.functions,
                 [&](const std::string& name) { return file.outline.defines.count(name) > 0; });
}

}  // namespace

WantedProgram wanted_by(const Exercise& exercise, const Exam& exam, const Settings& settings) {
  const std::string main = settings.has(main_setting) ? settings.text(main_setting) : "";
  const std::optional<Function>& function = exam.task().function;
  if (function) return {exercise.name, function->names, exam.extensions(), main};
  return {exam.title(), {}, exam.extensions(), main};
}

std::vector<Preview> previews_of(std::vector<Unpacked> files) {
  std::vector<Preview> previews(files.size());
  for (std::size_t i = 0; i < files.size(); ++i) {
    Preview& file = previews[i];
    static_cast<Unpacked&>(file) = std::move(files[i]);
    const std::string name = original_name(file.path);
    file.language = language_of(name);
    if (file.language != nullptr) {
      file.outline = file.language->outline_of(name, file.content);
    } else if (file.content.starts_with("#!")) {
      // Any word of a script such as `run.sh` may be a file that it starts.
      add_words(file.outline.imports, file.content);
    }
  }
  return previews;
}

void mark_helpers(const std::vector<Preview*>& files, const WantedProgram& wanted) {
  std::map<const ProgrammingLanguage*, Outline::Words> imported;
  Outline::Words called;
  for (const Preview* file : files) {
    if (is_test(base_name(file->path))) continue;  // a program is no helper just because a test uses it
    for (const std::string& name : file->outline.imports) {
      if (name != stem_of(file->path)) imported[file->language].insert(name);
    }
    called.insert(file->outline.calls.begin(), file->outline.calls.end());
  }
  for (Preview* file : files) {
    const FileKind kind = kind_of(file->path);
    const std::string name(stem_of(original_name(file->path)));
    const bool is_function = !file->outline.function.empty();
    if (file->is_compiled()) {
      file->is_helper = kind == FileKind::header || !file->outline.runs;
    } else {
      file->is_helper = is_source(kind) && !has_function(*file, wanted) &&
                        (imported[file->language].count(name) > 0 || name == "__init__" ||
                         (is_function && called.count(name) + called.count(file->outline.function) > 0));
    }
  }
}

void mark_helpers(std::vector<Preview>& files, const WantedProgram& wanted) {
  std::vector<Preview*> all;
  all.reserve(files.size());
  for (Preview& file : files) all.push_back(&file);
  mark_helpers(all, wanted);
}

bool stands_alone(const Preview& file) { return is_source(kind_of(file.path)) && !file.is_helper; }

bool can_run(const Preview& file, const WantedProgram& wanted) {
  return stands_alone(file) && can_run_alone(file, wanted);
}

bool can_run_alone(const Preview& file, const WantedProgram& wanted) {
  const std::string name = folded(original_name(file.path));
  const bool is_taken =
      wanted.extensions.empty() ||
      has_any(wanted.extensions, [&](const std::string& ending) { return name.ends_with(ending); });
  return is_taken && kind_of(file.path) == FileKind::program && (file.outline.runs || !file.is_compiled()) &&
         !trimmed(file.content).empty();
}

int likeness_of(const Preview& file, const WantedProgram& wanted) {
  if (!wanted.functions.empty())
    return has_function(file, wanted) || (file.is_compiled() && file.outline.runs) ? 1 : 0;
  const bool speaks = speaks_of(wanted.title, stem_of(file.path)) || speaks_of(wanted.title, file.content);
  return (file.outline.draws ? 2 : 0) + (speaks ? 1 : 0);
}

}  // namespace recreo::grade
