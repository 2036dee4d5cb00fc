#include "front/lab/editor_files.hpp"

#include <fmt/format.h>

#include "front/wasm/to_json.hpp"
#include "grade/classroom/candidates.hpp"
#include "grade/classroom/file_names.hpp"
#include "grade/classroom/notebook.hpp"
#include "grade/classroom/unrunnable.hpp"
#include "grade/languages/language.hpp"
#include "text/decoding.hpp"

namespace recreo::lab {
namespace {

// With its language's usual extension, and a number if another file has that name.
std::string name_in_editor(const std::string& path, std::set<std::string>& taken) {
  const grade::ProgrammingLanguage* const language = grade::language_of(path);
  if (language == nullptr || language->is_compiled || extension_of(path) == language->extensions.front())
    return path;
  const std::string stem = std::string(folder_of(path)).append(stem_of(path));
  std::string name = stem + language->extensions.front();
  for (int copy = 2; !taken.insert(name).second; ++copy)
    name = fmt::format("{} ({}){}", stem, copy, language->extensions.front());
  return name;
}

Text why_left_out(const Unpacked& file) {
  if (!file.refusal.empty()) return file.refusal;
  if (grade::is_in_other_language(file.path)) return grade::why_not_run(base_name(file.path));
  return say("\"{}\" was left out, because it is not plain text. Save code as a .py or .m file.",
             "Se omitió «{}» porque no es texto simple. Guarda el código en un archivo .py o .m.",
             base_name(file.path));
}

std::string_view shared_folder(const std::vector<Unpacked>& files) {
  std::string_view shared = files.empty() ? "" : folder_of(files.front().path);
  for (const Unpacked& file : files) {
    while (!file.path.starts_with(shared)) shared = folder_of(shared.substr(0, shared.size() - 1));
  }
  return shared;
}

// Whether the opened files help the program in the editor, or the files there help the opened program.
bool belong_together(const std::vector<Unpacked>& opened, const std::vector<grade::SubmittedFile>& present) {
  std::vector<Unpacked> files = opened;
  for (const grade::SubmittedFile& file : present) {
    if (!has_any(opened, [&](const Unpacked& one) { return one.path == file.name; }))
      files.push_back({file.name, file.content});
  }
  std::vector<grade::Preview> all = grade::previews_of(std::move(files));
  grade::mark_helpers(all, {});
  const auto first_present = all.begin() + std::ssize(opened);
  // A function that nothing calls yet is a helper too, beside a script.
  const bool has_script = std::any_of(first_present, all.end(), [](const grade::Preview& file) {
    return grade::stands_alone(file) && file.outline.runs;
  });
  const auto is_program = [&](const grade::Preview& file) {
    const bool only_defines = !file.outline.runs && !file.outline.defines.empty();
    return grade::stands_alone(file) && (!has_script || !only_defines);
  };
  return std::none_of(all.begin(), first_present, is_program) ||
         std::none_of(first_present, all.end(), grade::stands_alone);
}

}  // namespace

Json editor_files_json(std::vector<Unpacked> files, const std::vector<grade::SubmittedFile>& present) {
  std::vector<Unpacked> texts;
  std::vector<Text> refusals;
  std::set<std::string> taken;
  for (Unpacked& file : grade::with_written_files(std::move(files))) {
    if (file.refusal.empty() && file.path.ends_with('/')) continue;
    const bool is_data = grade::read_mode_of(file.path) == ReadMode::bytes;
    if (is_data) file.content = decoded(file.content);
    const bool is_text =
        is_data ? file.content.find('\0') == std::string::npos : grade::is_source(grade::kind_of(file.path));
    if (file.refusal.empty() && is_text) {
      taken.insert(file.path);
      texts.push_back(std::move(file));
    } else {
      refusals.push_back(why_left_out(file));
    }
  }
  const std::size_t shared = shared_folder(texts).size();
  for (Unpacked& file : texts) file.path = name_in_editor(file.path, taken).substr(shared);
  const auto text_json = [](const Unpacked& file) {
    return Json{{"name", file.path}, {"text", file.content}};
  };
  return {{"files", mapped(texts, text_json)},
          {"refusals", refusals},
          {"belongTogether", belong_together(texts, present)}};
}

}  // namespace recreo::lab
