#include "grade/classroom/outline.hpp"

#include <algorithm>

#include "grade/classroom/file_names.hpp"
#include "grade/matlab/outline.hpp"
#include "text/strings.hpp"

namespace recreo::grade {
namespace {

constexpr std::string_view between_words = " \t!\"#$%&'()*+,-./:;<=>?@[\\]^`{|}~";

void add_words(Outline::Words& set, std::string_view text) {
  for (const std::string_view word : words(text, between_words)) set.emplace(word);
}

Outline matlab_outline(std::string_view path, std::string_view source) {
  using Token = matlab::Token;
  const matlab::Outline found = matlab::outline_of(source);
  Outline outline;
  for (const matlab::Definition& function : found.functions) outline.defines.insert(function.name);
  if (found.kind == matlab::Outline::Kind::class_definition) {
    outline.function = stem_of(original_name(path));
  } else if (found.kind == matlab::Outline::Kind::function && !found.functions.empty()) {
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

// Gives the line without its comment and its strings. Those of several lines pass for code, which at worst
// keeps a file too many.
std::string code_in(std::string_view line, std::string_view comment, std::string& quoted) {
  std::string code;
  for (std::size_t at = 0; at < line.size() && !line.substr(at).starts_with(comment); ++at) {
    code += line[at];
    if (line[at] != '"' && line[at] != '\'') continue;
    const std::size_t end = std::min(line.find(line[at], at + 1), line.size());
    (quoted += line.substr(at + 1, end - at - 1)) += ' ';
    at = end;
  }
  return code;
}

// Any word of a script such as `run.sh` may be a file that it starts.
Outline script_outline(std::string_view source) {
  Outline outline;
  if (source.starts_with("#!")) add_words(outline.imports, source);
  return outline;
}

// A loop, a condition or a call at the margin.
bool is_python_action(std::string_view code, std::string_view first_word) {
  if (!code.starts_with(first_word)) return false;
  for (const std::string_view keyword : {"if", "while", "for", "try", "with"}) {
    if (first_word == keyword) return true;
  }
  const std::size_t sign = code.find_first_of(" =(");
  return sign != code.npos && code[sign] == '(';
}

}  // namespace

Outline outline_of(std::string_view path, std::string_view source) {
  if (kind_of(path) == FileKind::matlab) return matlab_outline(path, source);
  if (!is_source(kind_of(path))) return script_outline(source);
  const bool is_python = kind_of(path) == FileKind::python;
  Outline outline;
  for (const std::string_view line : words(source, "\n")) {
    std::string quoted;
    const std::string code = code_in(line, is_python ? "#" : "//", quoted);
    add_words(outline.quoted, quoted);
    const std::vector<std::string_view> names = words(code, between_words);
    if (names.empty()) continue;
    outline.draws = outline.draws || code.find("rand") != code.npos;
    if (is_python) {
      if (names[0] == "def" && names.size() > 1) outline.defines.emplace(names[1]);
      if (names[0] == "import" || names[0] == "from") add_words(outline.imports, code);
      outline.runs = outline.runs || is_python_action(code, names[0]);
    } else {
      if (names[0] == "include") add_words(outline.imports, quoted);
      if (std::find(names.begin(), names.end(), "main") != names.end()) outline.runs = true;
    }
  }
  return outline;
}

}  // namespace recreo::grade
