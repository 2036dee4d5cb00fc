#include "grade/languages/matlab/tokens.hpp"

#include <algorithm>
#include <string>

#include "text/strings.hpp"

namespace recreo::grade::matlab {
namespace {

using Kind = Token::Kind;

constexpr std::string_view matlab_keywords =
    " break case catch classdef continue else elseif end for function global if otherwise parfor persistent"
    " return switch try while ";
constexpr std::string_view octave_keywords =
    " endfor endfunction endif endparfor endswitch endwhile end_try_catch unwind_protect"
    " unwind_protect_cleanup end_unwind_protect ";
constexpr std::string_view matlab_pairs = " == ~= <= >= && || .* ./ .^ .\\ .' ";
constexpr std::string_view octave_pairs = " != += -= *= /= ** ";

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
bool is_in_name(char c) { return is_letter(c) || is_digit(c) || c == '_'; }
bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\r'; }

// The length of the literal that `rest` begins with, or 0 if the line does not close it.
std::size_t literal_length(std::string_view rest, bool backslash_escapes) {
  for (std::size_t i = 1; i < rest.size() && rest[i] != '\n'; ++i) {
    if (rest[i] == rest[0] && (i + 1 == rest.size() || rest[i + 1] != rest[0])) return i + 1;
    if (rest[i] == rest[0] || (backslash_escapes && rest[i] == '\\')) ++i;
  }
  return 0;
}

class Scanner {
 public:
  explicit Scanner(std::string_view source) : rest_(source) {}

  Tokens scan() {
    skip_block_comment();
    while (!rest_.empty()) step();
    open_.clear();
    take(Kind::separator, 0);
    return std::move(tokens_);
  }

 private:
  [[nodiscard]] char at(std::size_t i) const { return i < rest_.size() ? rest_[i] : '\n'; }
  [[nodiscard]] std::string_view line() const { return rest_.substr(0, rest_.find('\n')); }
  [[nodiscard]] std::size_t run(std::size_t from, bool (*belongs)(char)) const {
    while (belongs(at(from))) ++from;
    return from;
  }
  [[nodiscard]] Token last() const { return tokens_.all.empty() ? Token{} : tokens_.all.back(); }

  void take(Kind kind, std::size_t length) {
    tokens_.all.push_back({kind, rest_.substr(0, length), line_, open_.empty() ? -1 : open_.back()});
    rest_.remove_prefix(length);
    spaced_ = false;
  }

  void mark_as_octave(std::size_t length) {
    if (!tokens_.only_octave()) tokens_.octave_mark = {Kind::symbol, rest_.substr(0, length), line_};
  }

  void skip_line() {
    rest_.remove_prefix(std::min(rest_.size(), line().size() + 1));
    ++line_;
    spaced_ = true;
  }

  void skip_block_comment() {
    for (int depth = 0; !rest_.empty(); skip_line()) {
      const std::string_view bare = trimmed(line());
      if (bare == "%{" || bare == "#{") ++depth;
      if (depth == 0) return;
      if (bare == "%}" || bare == "#}") --depth;
    }
  }

  void step() {
    const char c = at(0);
    if (is_blank(c)) {
      rest_.remove_prefix(1);
      spaced_ = true;
    } else if (c == '%' || c == '#') {
      if (c == '#') mark_as_octave(line().size());
      rest_.remove_prefix(line().size());
    } else if (c == '\n' || rest_.starts_with("...")) {
      if (c == '\n' && open_.empty()) take(Kind::separator, 0);
      skip_line();
      skip_block_comment();
    } else if (is_letter(c) || c == '_') {
      word();
    } else if (is_digit(c) || (c == '.' && is_digit(at(1)))) {
      number();
    } else if (c == '"' || (c == '\'' && !transposes())) {
      literal();
    } else {
      symbol();
    }
  }

  [[nodiscard]] bool transposes() const {
    const Token before = last();
    if (before.kind == Kind::symbol)
      return !spaced_ && std::string_view(")]}'").find(before.text.back()) != std::string_view::npos;
    return !spaced_ && before.kind != Kind::separator && before.kind != Kind::keyword;
  }

  void word() {
    const std::size_t length = run(0, is_in_name);
    const std::string_view text = rest_.substr(0, length);
    const bool first = last().kind == Kind::separator;
    const char next = at(run(length, is_blank));
    if (last().is(".")) return take(Kind::field, length);
    if (open_.empty() && is_among(text, matlab_keywords)) return take(Kind::keyword, length);
    // MATLAB has no `do`, so there it may be a variable.
    const bool loops = first && (text == "do" ? next != '=' && next != '(' && next != ';'
                                              : text == "until" && open_loops_ > 0);
    if (loops || is_among(text, octave_keywords)) {
      if (loops) open_loops_ += text == "do" ? 1 : -1;
      mark_as_octave(length);
      return take(Kind::keyword, length);
    }
    const bool is_command =
        first && is_blank(at(length)) && (is_in_name(next) || next == '\'' || next == '"');
    take(Kind::name, length);
    if (is_command) command_words();
  }

  void command_words() {
    std::size_t length = 0;
    while (std::string_view("\n,;%").find(at(length)) == std::string_view::npos) {
      const bool quoted = at(length) == '\'' || at(length) == '"';
      length += std::max<std::size_t>(1, quoted ? literal_length(rest_.substr(length), false) : 0);
    }
    take(Kind::words, length);
  }

  void number() {
    std::size_t length = run(0, is_digit);
    const bool is_operator = std::string_view("*/\\^'.").find(at(length + 1)) != std::string_view::npos;
    if (at(length) == '.' && !is_operator) ++length;
    take(Kind::number, run(length, is_in_name));
  }

  void literal() {
    if (at(0) == '\'') {
      const std::size_t length = literal_length(rest_, false);
      return length > 0 ? take(Kind::characters, length) : take(Kind::symbol, 1);
    }
    std::size_t length = literal_length(rest_, tokens_.only_octave());
    // Only Octave escapes a quote, and MATLAB's reading of that leaves a word stuck to the literal.
    if (length > 2 && at(length - 2) == '\\' && is_in_name(at(length))) {
      mark_as_octave(length);
      length = literal_length(rest_, true);
    }
    length > 0 ? take(Kind::string, length) : take(Kind::symbol, 1);
  }

  void symbol() {
    const char c = at(0);
    const std::string_view pair = rest_.substr(0, 2);
    const bool counts = (pair == "++" || pair == "--") &&
                        std::string_view(";,)%\n").find(at(run(2, is_blank))) != std::string_view::npos;
    const bool is_octave_pair = counts || is_among(pair, octave_pairs);
    if (is_octave_pair || (c == '!' && last().kind != Kind::separator))
      mark_as_octave(is_octave_pair ? 2 : 1);
    if (is_octave_pair || is_among(pair, matlab_pairs)) return take(Kind::symbol, pair.size());
    if ((c == ',' || c == ';') && open_.empty()) return take(Kind::separator, 1);
    if ((c == ')' || c == ']' || c == '}') && !open_.empty()) {
      tokens_.all[static_cast<std::size_t>(open_.back())].closer = tokens_.size();
      open_.pop_back();
    }
    take(Kind::symbol, 1);
    if (c == '(' || c == '[' || c == '{') open_.push_back(tokens_.size() - 1);
  }

  std::string_view rest_;
  int line_ = 1;
  bool spaced_ = false;
  int open_loops_ = 0;
  std::vector<int> open_;
  Tokens tokens_;
};

}  // namespace

bool Tokens::opens_statement(int place) const {
  const Token& before = (*this)[place - 1];
  return before.kind == Kind::separator || before.is("else") || before.is("try") || before.is("otherwise");
}

int Tokens::statement_end(int place) const {
  while ((*this)[place].kind != Kind::separator) ++place;
  return place;
}

bool Tokens::ends_value(int place) const {
  const Token& token = (*this)[place];
  if (token.kind == Kind::symbol) return is_among(token.text, " ) ] } ' .' ");
  return token.kind != Kind::separator && token.kind != Kind::keyword;
}

int Tokens::value_end(int first) const {
  int place = first;
  while ((*this)[place].kind != Kind::separator && (*this)[place].kind != Kind::keyword) {
    place = std::max(place, (*this)[place].closer) + 1;
    if (ends_value(place - 1) && ((*this)[place].kind != Kind::symbol || (*this)[place].is("["))) break;
  }
  return place;
}

Tokens tokens_of(std::string_view source) { return Scanner(source).scan(); }

bool is_identifier(std::string_view name) {
  constexpr std::size_t longest = 63;
  return !name.empty() && name.size() <= longest && is_letter(name[0]) &&
         std::all_of(name.begin(), name.end(), is_in_name) && !is_among(name, matlab_keywords);
}

}  // namespace recreo::grade::matlab
