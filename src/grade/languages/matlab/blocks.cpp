#include "grade/languages/matlab/blocks.hpp"

#include "text/lists.hpp"
#include "text/strings.hpp"

namespace recreo::grade::matlab {
namespace {

struct Block {
  Token opener;
  int indent = 0;
  int else_if = 0;  // the line of one that it has
};

int indent_of(std::string_view line) {
  int indent = 0;
  for (const char c : line.substr(0, line.find_first_not_of(" \t"))) indent += c == '\t' ? 4 : 1;
  return indent;
}

Slip missing_end(const Block& block) {
  if (block.else_if > 0) {
    return {
        block.else_if,
        say("An `end` is missing. `else if` opens a block that needs its own, so you may mean `elseif`, in one word.",
            "Falta un `end`. `else if` abre un bloque que necesita el suyo; quizá quieras `elseif`, en una palabra.")};
  }
  return {block.opener.line,
          say("An `end` is missing, for this `{}` or for a block inside it.",
              "Falta un `end`, el de este `{}` o el de un bloque que hay dentro.", block.opener.text)};
}

Slip extra_end(const Token& end) {
  return {end.line,
          say("There is one `end` too many, here or further up.", "Sobra un `end`, aquí o más arriba."),
          true};
}

// How many more ends there are than there should be. Either every function has one, or none has.
int surplus_of(const Tokens& tokens) {
  int ends = 0;
  int functions = 0;
  bool is_script_open = false;  // where its functions begin
  for (int place = 0; place < tokens.size(); ++place) {
    if (tokens[place].is("classdef")) return 0;
    ends -= nesting_of(tokens, place);
    is_script_open |= tokens[place].is("function") && functions == 0 && ends < 0;
    functions += tokens[place].is("function") ? 1 : 0;
  }
  return ends <= 0 && !is_script_open ? ends : ends - functions;
}

}  // namespace

std::optional<Slip> unmatched_end(std::string_view source, const Tokens& tokens) {
  const int surplus = surplus_of(tokens);
  if (surplus == 0) return std::nullopt;
  const std::vector<int> indents = mapped(split(source, "\n"), indent_of);
  std::vector<Block> open;
  int else_if = 0;
  for (int place = 0; place < tokens.size(); ++place) {
    const Token& token = tokens[place];
    const int nesting = token.is("function") ? 1 : nesting_of(tokens, place);
    if (nesting == 0) continue;
    const int indent = indents.at(static_cast<std::size_t>(token.line - 1));
    if (nesting > 0) {
      if (token.is("function") && surplus < 0 && !open.empty() && !open.back().opener.is("function")) break;
      if (token.is("if") && tokens[place - 1].is("else") && !open.empty())
        else_if = open.back().else_if = token.line;
      open.push_back({token, indent});
      continue;
    }
    if (open.empty() || (surplus > 0 && indent > open.back().indent)) return extra_end(token);
    const bool skips_one = open.size() > 1 && indent < open.back().indent && indent == open.end()[-2].indent;
    if (surplus < 0 && skips_one) return missing_end(open.back());
    open.pop_back();
  }
  if (open.empty()) return std::nullopt;
  // With no indentation to go by, an `else if` is the likeliest cause.
  if (open.back().else_if == 0 && else_if > open.back().opener.line &&
      indents.at(static_cast<std::size_t>(else_if - 1)) == open.back().indent)
    open.back().else_if = else_if;
  return missing_end(open.back());
}

}  // namespace recreo::grade::matlab
