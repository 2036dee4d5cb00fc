#include "grade/classroom/candidates.hpp"

#include <algorithm>
#include <map>

#include "grade/classroom/file_names.hpp"
#include "text/strings.hpp"

namespace recreo::grade {
namespace {

bool has_function(const Glanced& file, const Sought& sought) {
  return std::any_of(sought.functions.begin(), sought.functions.end(),
                     [&](const std::string& name) { return file.outline.defines.count(name) > 0; });
}

}  // namespace

// By the start of a word, so that "serpiente" and "penaltis" count.
bool speaks_of(const Text& title, std::string_view text) {
  const std::string lower = folded(text);
  const std::string both = folded(title.in(Language::english) + ' ' + title.in(Language::spanish));
  const std::vector<std::string_view> signs = words(both, " -");
  return std::any_of(signs.begin(), signs.end(), [&](std::string_view word) {
    return word.size() > 3 && lower.find(word.substr(0, 5)) != lower.npos;
  });
}

std::vector<Glanced> glance_at(std::vector<Unpacked> files) {
  std::vector<Glanced> glanced(files.size());
  for (std::size_t i = 0; i < files.size(); ++i) {
    if (is_source(kind_of(files[i].path))) glanced[i].outline = outline_of(files[i].path, files[i].content);
    static_cast<Unpacked&>(glanced[i]) = std::move(files[i]);
  }
  return glanced;
}

void mark_helpers(std::vector<Glanced>& files, const Sought& sought) {
  std::map<FileKind, Outline::Words> imported;
  Outline::Words called;
  // A test uses the program, and does not make it a helper. But the whole work may be called "prueba".
  const bool has_current = std::any_of(files.begin(), files.end(), [](const Glanced& file) {
    return is_source(kind_of(file.path)) && !is_set_aside(file.path);
  });
  for (const Glanced& file : files) {
    if (has_current && is_set_aside(file.path)) continue;
    for (const std::string& name : file.outline.imports) {
      if (name != stem_of(file.path)) imported[kind_of(file.path)].insert(name);
    }
    called.insert(file.outline.calls.begin(), file.outline.calls.end());
  }
  for (Glanced& file : files) {
    const FileKind kind = kind_of(file.path);
    const std::string name(stem_of(original_name(file.path)));
    const bool is_function = !file.outline.function.empty();
    if (kind == FileKind::c || kind == FileKind::header) {
      file.is_helper = kind == FileKind::header || file.outline.defines.count("main") == 0;
    } else {
      file.is_helper = is_source(kind) && !has_function(file, sought) &&
                       (imported[kind].count(name) > 0 || name == "__init__" ||
                        (is_function && called.count(name) + called.count(file.outline.function) > 0));
    }
  }
}

bool stands_alone(const Glanced& file) { return is_source(kind_of(file.path)) && !file.is_helper; }

Likelihood likelihood_of(const Glanced& file, const Sought& sought) {
  if (!is_source(kind_of(file.path))) return {};
  const std::string name = folded(stem_of(file.path));
  const bool is_own_name =
      std::find(sought.functions.begin(), sought.functions.end(), name) != sought.functions.end();
  const bool speaks = speaks_of(sought.title, file.content);
  const bool is_named = speaks_of(sought.title, name);
  const bool has_usual_name = is_usual_for_program(name);
  const bool is_taken =
      sought.extensions.empty() ||
      std::any_of(sought.extensions.begin(), sought.extensions.end(), [&](const std::string& ending) {
        return folded(original_name(file.path)).ends_with(ending);
      });
  return {.can_run = is_taken && !file.is_helper && !trimmed(file.content).empty(),
          // The draws may all be in a helper.
          .fits = sought.functions.empty()
                      ? file.outline.draws || speaks || is_named || has_usual_name
                      : has_function(file, sought) || file.outline.defines.count("main") > 0,
          .is_current = !is_set_aside(file.path),
          .name = is_own_name ? 2
                  : is_named  ? 1
                              : 0,
          .speaks_of_game = speaks,
          .has_usual_name = has_usual_name,
          .is_script = file.outline.function.empty()};
}

}  // namespace recreo::grade
