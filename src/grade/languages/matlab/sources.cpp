#include "grade/languages/matlab/sources.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace recreo::grade::matlab {
namespace {

SourceFile source_file(const SubmittedFile& submitted) {
  SourceFile file{submitted, std::string(stem_of(submitted.name)), {}, structure_of(submitted.content)};
  for (const std::string_view part : words(folder_of(submitted.name), "/")) {
    if (!file.folder.empty() || part.starts_with('+') || part.starts_with('@')) (file.folder += part) += '/';
  }
  // Such as "dado (1).m", which a browser or a learning platform has renamed.
  if (!is_identifier(file.name) && file.structure.kind == Structure::Kind::function)
    file.name = file.structure.functions.front().name;
  if (!is_identifier(file.name)) file.name = "recreo_script";
  return file;
}

// By one letter, or by two that have changed places.
bool is_mistyped(std::string_view typed, std::string_view meant) {
  const auto [in_typed, in_meant] = std::mismatch(typed.begin(), typed.end(), meant.begin(), meant.end());
  typed.remove_prefix(in_typed - typed.begin());
  meant.remove_prefix(in_meant - meant.begin());
  while (!typed.empty() && meant.ends_with(typed.back())) {
    typed.remove_suffix(1);
    meant.remove_suffix(1);
  }
  return typed.size() == 2 ? std::is_permutation(typed.begin(), typed.end(), meant.begin(), meant.end())
                           : typed.size() < 2 && meant.size() < 2;
}

}  // namespace

bool is_code(const SubmittedFile& file) { return has_item(extensions, extension_of(file.name)); }

bool SourceFile::defines(std::string_view function) const {
  return has_any(structure.functions, [&](const Definition& one) { return one.name == function; });
}

Sources::Sources(const Submission& submission) {
  std::vector<SourceFile> files;
  for (const SubmittedFile& file : submission.files) {
    if (files.empty() || is_code(file)) files.push_back(source_file(file));
  }
  // Of helpers with one name, the first counts. Those that were renamed, or are in other folders, go last.
  const auto distance = [&](const SourceFile& file) {
    return std::pair(stem_of(file.origin.name) != file.name,
                     folder_of(file.origin.name) != folder_of(submission.main().name));
  };
  std::stable_sort(files.begin() + 1, files.end(),
                   [&](const SourceFile& a, const SourceFile& b) { return distance(a) < distance(b); });
  SourceFile& main = files.front();
  if (main.structure.kind == Structure::Kind::script &&
      (main.defines(main.name) || main.structure.variables.contains(main.name)))
    main.name = "recreo_script";
  reach(main, files);
  is_for_octave |= names.contains("printf") && !has_any(files, [](const SourceFile& file) {
                     return file.name == "printf" || file.defines("printf");
                   });
  for (SourceFile& file : files) (file.is_reached ? reached : unreached).push_back(std::move(file));
}

void Sources::reach(SourceFile& file, std::vector<SourceFile>& files) {
  file.is_reached = true;
  Names own_words;
  const Tokens tokens = tokens_of(file.origin.content);
  for (int place = 0; place < tokens.size(); ++place) {
    using enum Token::Kind;
    const Token& token = tokens[place];
    if (token.kind == field) has_properties |= token.text[0] >= 'A' && token.text[0] <= 'Z';
    if (token.kind == number) has_complex_numbers |= token.text.ends_with('i') || token.text.ends_with('j');
    if (token.kind == characters || token.kind == string)
      literals.insert(folded(token.text.substr(1, token.text.size() - 2)));
    if (token.kind == name && !tokens.opens_statement(place) && !tokens[place + 1].is("(") &&
        !tokens[place - 1].is("@"))
      uncalled.emplace(token.text);
    for (const std::string_view word : recreo::words(token.text, " '\"()./;@,")) own_words.emplace(word);
  }
  mentioned.insert(own_words.begin(), own_words.end());
  names.insert(file.structure.names.begin(), file.structure.names.end());
  variables.insert(file.structure.variables.begin(), file.structure.variables.end());
  is_for_octave |= file.structure.only_octave;
  has_classes |= file.structure.kind == Structure::Kind::class_definition || !file.folder.empty();
  for (SourceFile& other : files) {
    const auto hides_it = [&](const SourceFile& one) { return one.is_reached && one.path() == other.path(); };
    if (own_words.contains(other.name) && !file.defines(other.name) && !has_any(files, hides_it))
      reach(other, files);
  }
}

bool Sources::is_slip(const std::string& name, bool is_unknown_to_matlab) const {
  if (variables.contains(name)) return true;
  const bool is_long = name.size() >= 4;  // short words are alike by chance
  // A value that was never set. Without the list, it could be a function of MATLAB's such as `date`.
  if (uncalled.contains(name))
    return is_unknown_to_matlab ||
           (is_long && !suggestion(name, {variables.begin(), variables.end()}).empty());
  // A call may be of a file that was not handed in, unless it is nearly a variable: `fials(1)` for `filas`.
  return is_unknown_to_matlab && is_long &&
         has_any(variables, [&](const std::string& variable) { return is_mistyped(name, variable); });
}

}  // namespace recreo::grade::matlab
