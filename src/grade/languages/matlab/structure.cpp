#include "grade/languages/matlab/structure.hpp"

#include <algorithm>

namespace recreo::grade::matlab {
namespace {

std::vector<std::string> names_inside(const Tokens& tokens, int opener) {
  std::vector<std::string> names;
  for (int i = opener + 1; i < tokens[opener].closer; ++i) {
    if (tokens[i].opener == opener && (tokens[i].kind == Token::Kind::name || tokens[i].is("~")))
      names.emplace_back(tokens[i].text);
    if (tokens[i].closer > i) i = tokens[i].closer;
  }
  return names;
}

Definition header_at(const Tokens& tokens, int place) {
  Definition function{.first_line = tokens[place].line};
  int next = place + 1;
  if (tokens[next].is("[") && tokens[next].closer > 0) {
    function.results = names_inside(tokens, next);
    next = tokens[next].closer + 2;
  } else if (tokens[next + 1].is("=")) {
    function.results = {std::string(tokens[next].text)};
    next += 2;
  }
  function.name = tokens[next].text;
  if (tokens[next + 1].is("(")) function.parameters = names_inside(tokens, next + 1);
  return function;
}

// Whether the name is followed by any indices and fields, and then by `=`.
bool is_assigned(const Tokens& tokens, int place) {
  int next = place + 1;
  while (tokens[next].is(".") || tokens[next].kind == Token::Kind::field || tokens[next].closer > 0)
    next = std::max(next, tokens[next].closer) + 1;
  return tokens[next].is("=");
}

void add_names(const Tokens& tokens, Structure& structure) {
  const auto add = [&](const std::vector<std::string>& names) {
    structure.variables.insert(names.begin(), names.end());
  };
  bool declaring = false;
  for (int i = 0; i < tokens.size(); ++i) {
    const Token& token = tokens[i];
    if (token.kind != Token::Kind::name)
      declaring = token.is("global") || token.is("persistent") || token.is("catch");
    if (token.is("function")) add(header_at(tokens, i).parameters);
    if (token.is("@") && tokens[i + 1].is("(")) add(names_inside(tokens, i + 1));
    if (token.is("[") && tokens[token.closer + 1].is("=")) add(names_inside(tokens, i));
    if (token.kind != Token::Kind::name) continue;
    structure.names.emplace(token.text);
    const bool may_be_set = token.opener < 0 || tokens[token.opener - 1].is("for");
    if (declaring || (may_be_set && is_assigned(tokens, i))) structure.variables.emplace(token.text);
  }
}

std::string line_ends_in(std::string_view text) {
  std::string ends(static_cast<std::size_t>(std::count(text.begin(), text.end(), '\n')), '\n');
  return ends;
}

}  // namespace

bool opens_arguments(const Tokens& tokens, int place) {
  if (tokens[place].text != "arguments" || !tokens.opens_statement(place)) return false;
  const int next = tokens[place + 1].is("(") ? tokens[place + 1].closer + 1 : place + 1;
  return tokens[next].kind == Token::Kind::separator;
}

int nesting_of(const Tokens& tokens, int place) {
  const Token& token = tokens[place];
  if (opens_arguments(tokens, place)) return 1;
  if (token.kind != Token::Kind::keyword) return 0;
  if (token.text.starts_with("end") || token.is("until")) return -1;
  return is_among(token.text, " if for parfor while switch try do unwind_protect ") ? 1 : 0;
}

Structure structure_of(std::string_view source) {
  const Tokens tokens = tokens_of(source);
  Structure structure{.only_octave = tokens.only_octave()};
  add_names(tokens, structure);
  int surplus_ends = 0;
  int headers = 0;
  for (int i = 0; i < tokens.size(); ++i) {
    const Token& token = tokens[i];
    if (token.is("classdef")) structure.kind = Structure::Kind::class_definition;
    if ((token.is("(") || token.is("[") || token.is("{")) && token.closer < 0) structure.is_balanced = false;
    surplus_ends -= nesting_of(tokens, i);
    structure.has_globals |= token.is("global");
    headers += token.is("function") ? 1 : 0;
  }
  if (structure.kind == Structure::Kind::class_definition) return structure;
  // Either every function of a file has its `end`, or none has.
  const bool functions_end = surplus_ends == headers;
  structure.is_balanced &= functions_end || surplus_ends == 0;

  bool has_statements = false;
  int depth = 0;
  bool inside = false;
  int outer_depth = 0;
  for (int i = 0; i < tokens.size(); ++i) {
    const Token& token = tokens[i];
    if (token.kind == Token::Kind::separator) continue;
    const auto offset = static_cast<std::size_t>(token.text.data() - source.data());
    if (token.is("function") && !(inside && functions_end)) {
      structure.functions.push_back(header_at(tokens, i));
      structure.functions.back().begin = offset;
      structure.opens_with_function |= !has_statements;
      inside = true;
      outer_depth = depth;
    }
    depth += token.is("function") ? 1 : nesting_of(tokens, i);
    has_statements |= !inside;
    if (!inside) continue;
    structure.functions.back().end = offset + token.text.size();
    inside = !functions_end || depth > outer_depth;
  }
  if (!has_statements && !structure.functions.empty()) structure.kind = Structure::Kind::function;
  return structure;
}

std::string text_of(const Definition& function, std::string_view source) {
  return std::string(static_cast<std::size_t>(function.first_line - 1), '\n')
      .append(source.substr(function.begin, function.end - function.begin))
      .append("\n");
}

std::string without_functions(const Structure& structure, std::string_view source) {
  std::string script;
  std::size_t done = 0;
  for (const Definition& function : structure.functions) {
    script.append(source.substr(done, function.begin - done));
    script += line_ends_in(source.substr(function.begin, function.end - function.begin));
    done = function.end;
  }
  return script.append(source.substr(done));
}

}  // namespace recreo::grade::matlab
