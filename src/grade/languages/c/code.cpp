#include "grade/languages/c/code.hpp"

#include <algorithm>

#include "text/lists.hpp"
#include "text/strings.hpp"

namespace recreo::grade::building {
namespace {

std::size_t length_through(std::string_view text, std::string_view end, std::size_t from) {
  const std::size_t at = text.find(end, from);
  return at == text.npos ? text.size() : at + end.size();
}

// One that is never closed ends with its line.
std::size_t length_of_literal(std::string_view text) {
  std::size_t at = 1;
  while (at < text.size() && text[at] != text[0] && text[at] != '\n') at += text[at] == '\\' ? 2U : 1U;
  return std::min(at + 1, text.size());
}

std::size_t length_of_gap(std::string_view text) {
  if (text.starts_with("//")) return length_through(text, "\n", 2);
  if (text.starts_with("/*")) return length_through(text, "*/", 2);
  return static_cast<unsigned char>(text[0]) <= ' ' ? 1 : 0;
}

std::size_t length_of_token(std::string_view text) {
  if (const std::size_t open = text.substr(0, 20).find('('); text.starts_with("R\"") && open != text.npos)
    return length_through(text, ')' + std::string(text.substr(2, open - 2)) + '"', open);
  if (text[0] == '"' || text[0] == '\'') return length_of_literal(text);
  if (!is_in_name(text[0])) return 1;
  return static_cast<std::size_t>(std::find_if_not(text.begin(), text.end(), is_in_name) - text.begin());
}

}  // namespace

Code::Code(std::string_view text) : source(text) {
  int line = 1;
  int depth = 0;
  for (std::size_t length = 0; !text.empty(); text.remove_prefix(length)) {
    if (length = length_of_gap(text); length == 0) {
      const bool may_be_header = at(tokens.size() - 1) == "include" && at(tokens.size() - 2) == "#" &&
                                 (text[0] == '<' || text[0] == '"');
      const std::size_t end = may_be_header ? text.find_first_of("\">\n", 1) : text.npos;
      if (end != text.npos && text[end] == (text[0] == '<' ? '>' : '"')) {
        length = end + 1;
        tokens.push_back({Token::Kind::header, text.substr(1, end - 1), line, depth});
      } else {
        length = length_of_token(text);
        const bool is_word =
            is_in_name(text[0]) && (text[0] < '0' || text[0] > '9') && !text.starts_with("R\"");
        tokens.push_back(
            {is_word ? Token::Kind::word : Token::Kind::other, text.substr(0, length), line, depth});
        depth += text[0] == '{' ? 1 : text[0] == '}' ? -1 : 0;
      }
    }
    for (const char letter : text.substr(0, length)) line += letter == '\n' ? 1 : 0;
  }
}

bool Code::declares_at(std::size_t index) const {
  if (index == 0 || tokens[index].kind != Token::Kind::word) return false;
  const Token& before = tokens[index - 1];
  if (before.text == "*" || before.text == "&") return is_among(at(index - 2), "char int void");
  if (at(index - 2) == "#") return before.text == "define";
  return before.kind == Token::Kind::word && !is_among(at(index - 2), "define ifdef ifndef") &&
         (before.line == tokens[index].line || before.depth == 0) &&
         !is_among(before.text, "return else do case goto new delete throw sizeof and or not");
}

bool Code::has_pair(std::string_view first, std::string_view second) const {
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (at(i) == first && at(i + 1) == second) return true;
  }
  return false;
}

bool Code::has_main() const {
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].depth != 0 || !is_among(at(i), "main _tmain") || at(i + 1) != "(" || at(i - 1) == ":")
      continue;
    while (i < tokens.size() && at(i) != ")") ++i;
    if (at(i + 1) != ";") return true;
  }
  return false;
}

void Vocabulary::add(const Code& code) {
  for (std::size_t i = 0; i < code.tokens.size(); ++i) {
    const Token& token = code.tokens[i];
    if (token.kind == Token::Kind::header) headers.insert(folded(split(token.text, "/\\").back()));
    if (token.kind != Token::Kind::word) continue;
    words.emplace(token.text);
    const bool has_arguments = code.at(i + 1) == "(";
    if (code.declares_at(i)) {
      declared.emplace(token.text);
      if (has_arguments || code.at(i - 1) == "define") functions.emplace(token.text);
    } else if (has_arguments && !is_among(token.text, "if for while switch return sizeof defined")) {
      called.emplace(token.text);
    }
  }
}

bool is_one_slip_from(std::string_view typed, std::string_view meant) {
  const std::string first = folded(typed);
  const std::string second = folded(meant);
  std::string_view a = first;
  std::string_view b = second;
  for (; !a.empty() && !b.empty() && a.front() == b.front(); a.remove_prefix(1)) b.remove_prefix(1);
  for (; !a.empty() && !b.empty() && a.back() == b.back(); a.remove_suffix(1)) b.remove_suffix(1);
  const bool is_swap = a.size() == 2 && b.size() == 2 && a[0] == b[1] && a[1] == b[0];
  return typed != meant && (is_swap || (a.size() <= 1 && b.size() <= 1));
}

}  // namespace recreo::grade::building
