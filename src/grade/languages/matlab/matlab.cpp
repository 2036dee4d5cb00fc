// MATLAB, which runs in Octave on a computer and in numbl in the lab.
#include "grade/languages/matlab/matlab.hpp"

#include "grade/languages/matlab/sources.hpp"

namespace recreo::grade {
namespace {

Outline matlab_outline(std::string_view path, std::string_view source) {
  using Token = matlab::Token;
  const matlab::Structure found = matlab::structure_of(source);
  Outline outline;
  for (const matlab::Definition& function : found.functions) outline.defines.insert(function.name);
  if (found.kind == matlab::Structure::Kind::class_definition) {
    outline.function = stem_of(path);
  } else if (found.kind == matlab::Structure::Kind::function && !found.functions.empty()) {
    outline.function = found.functions.front().name;
  }
  outline.runs = outline.function.empty();
  for (const std::string& name : found.names) {
    if (found.variables.count(name) + outline.defines.count(name) == 0) outline.calls.insert(name);
    outline.draws = outline.draws || name.starts_with("rand");
  }
  const matlab::Tokens tokens = matlab::tokens_of(source);
  for (int at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    if (token.kind == Token::Kind::characters || token.kind == Token::Kind::string)
      add_words(outline.quoted, token.text);
    const bool is_alone = tokens.opens_statement(at) && tokens[at + 1].kind == Token::Kind::separator;
    const bool is_run =
        tokens[at - 1].text == "run" || (tokens[at - 2].text == "run" && tokens[at - 1].is("("));
    if (is_run || (is_alone && outline.calls.count(token.text) > 0)) add_words(outline.imports, token.text);
  }
  return outline;
}

}  // namespace

ProgrammingLanguage matlab_language() {
  return {.key = "matlab",
          .titles = {verbatim("MATLAB")},
          .extensions = matlab::extensions,
          .private_folder = "private/",
          .outline_of = matlab_outline,
          .for_computer = octave_adapter,
          .for_lab = numbl_adapter,
          .why_not_in_lab = why_not_in_numbl};
}

}  // namespace recreo::grade
