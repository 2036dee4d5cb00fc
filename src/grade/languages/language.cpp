#include "grade/languages/language.hpp"

#include "grade/languages/c/c.hpp"
#include "grade/languages/matlab/matlab.hpp"
#include "grade/languages/python/python.hpp"
#include "text/paths.hpp"

namespace recreo::grade {

const std::vector<ProgrammingLanguage>& languages() {
  static const std::vector all{python_language(), matlab_language(), c_language()};
  return all;
}

const ProgrammingLanguage* language_of(std::string_view path) {
  const std::string extension = extension_of(path);
  for (const ProgrammingLanguage& language : languages()) {
    if (has_item(language.extensions, extension) || has_item(language.header_extensions, extension))
      return &language;
  }
  return nullptr;
}

std::vector<Text> language_titles() {
  std::vector<Text> all;
  for (const ProgrammingLanguage& language : languages()) all = std::move(all) + language.titles;
  return all;
}

std::vector<std::string> program_extensions() {
  std::vector<std::string> all;
  for (const ProgrammingLanguage& language : languages()) all = std::move(all) + language.extensions;
  return all;
}

Text lack_in_lab(const Task& task, const Text& clause) {
  return task.function ? say("The checker cannot go on: {}.", "El evaluador no puede seguir: {}.", clause)
                       : clause;
}

Text how_to_add_a_file() {
  return say("If the file is your own, bring it in with \"Add files\"",
             "Si el archivo es tuyo, tráelo con «Añadir archivos»");
}

FileNames names_by_place(const Submission& submission) {
  FileNames names;
  for (const SubmittedFile& file : submission.files) names.emplace(submission.place_of(file.name), file.name);
  return names;
}

}  // namespace recreo::grade
