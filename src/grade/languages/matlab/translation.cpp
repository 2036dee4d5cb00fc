#include "grade/languages/matlab/translation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "grade/languages/matlab/slips.hpp"

namespace recreo::grade::matlab {
namespace {

// These do the same with a string as with its characters, and return no text that depends on which it was.
constexpr std::string_view take_any_text =
    " fprintf printf disp input error warning strcmp strcmpi title xlabel ylabel legend cellfun arrayfun ";

bool is_whole_argument(const Tokens& tokens, int place) {
  const int opener = tokens[place].opener;
  return tokens[opener].is("(") && (place - 1 == opener || tokens[place - 1].is(",")) &&
         (place + 1 == tokens[opener].closer || tokens[place + 1].is(","));
}

bool is_plain_literal(const Tokens& tokens, int place) {
  if (tokens[place - 1].is("case")) return tokens[place + 1].kind == Token::Kind::separator;
  return is_whole_argument(tokens, place) && is_among(tokens[tokens[place].opener - 1].text, take_any_text);
}

// In neither kind of MATLAB's literals is a backslash special.
std::string single_quoted(std::string_view literal) {
  std::string text = "'";
  for (std::size_t i = 1; i + 1 < literal.size(); ++i) {
    text.append(literal[i] == '\'' ? 2 : 1, literal[i]);
    if (literal[i] == '"') ++i;
  }
  return text + '\'';
}

class Translator {
 public:
  Translator(std::string_view source, const Rewriting& rewriting)
      : source_(source), rewriting_(rewriting), tokens_(tokens_of(source)), edits_(tokens_.all.size()) {
    for (int i = 0; i < tokens_.size(); ++i) {
      edit(i).text = tokens_[i].text;
      if (tokens_[i].text == "containers" && tokens_[i - 1].is("=")) maps_.emplace(tokens_[i - 2].text);
    }
  }

  std::string translate() {
    for (int i = 0; i < tokens_.size(); ++i) {
      if (tokens_[i].kind == Token::Kind::name) rename(i);
      if (tokens_[i].is("catch")) report_catch(i);
      if (rewriting_.is_matlab) mend_syntax(i);
      if (rewriting_.strings) mend_strings(i);
    }
    for (int i = 0; i < tokens_.size(); ++i) {
      if (opens_arguments(tokens_, i)) i = replace_arguments(i);
    }
    std::string text;
    const char* done = source_.data();
    for (int i = 0; i < tokens_.size(); ++i) {
      text.append(done, tokens_[i].text.data() - done)
          .append(edit(i).before)
          .append(edit(i).text)
          .append(edit(i).after);
      done = tokens_[i].text.data() + tokens_[i].text.size();
    }
    return text;
  }

 private:
  struct Edit {
    std::string before;
    std::string text;
    std::string after;
  };

  Edit& edit(int place) { return edits_[static_cast<std::size_t>(place)]; }

  // Round the tokens from `first` up to `end`.
  void wrap(int first, int end, const std::string& function) {
    if (first >= end) return;
    edit(first).before += function + '(';
    edit(end - 1).after.insert(0, ")");
  }

  void rename(int place) {
    const std::string_view name = tokens_[place].text;
    const auto found = rewriting_.renamed.find(name);
    if (found != rewriting_.renamed.end()) edit(place).text = found->second;
    if (name == "do" || name == "until") edit(place).text += '_';  // keywords in Octave alone
  }

  // The student's own `catch` must not hide an error that MATLAB would not have raised.
  void report_catch(int place) {
    const bool is_named =
        tokens_[place + 1].kind == Token::Kind::name && tokens_[place + 2].kind != Token::Kind::symbol;
    if (is_named) {
      edit(place + 1).after += ", recreo_caught(" + std::string(tokens_[place + 1].text) + ");";
    } else {
      edit(place).after += " recreo_error, recreo_caught(recreo_error);";
    }
  }

  void mend_syntax(int place) {
    const Token& token = tokens_[place];
    const Token& before = tokens_[place - 1];
    const bool is_argument =
        tokens_[token.opener].is("(") && tokens_[token.opener - 1].kind == Token::Kind::name;
    if (is_argument && token.is("=") && before.kind == Token::Kind::name) {  // f(x, Name=value)
      edit(place - 1).text = '\'' + std::string(before.text) + '\'';
      edit(place).text = ",";
    }
    // Octave would assign where MATLAB refuses to run, and this makes it refuse too.
    if (const int equals = assignment_in_condition(tokens_, place)) edit(equals).after += " =";
    // Octave reads a--1 as a decrement.
    const bool in_list = tokens_[token.opener].is("[") || tokens_[token.opener].is("{");
    if ((token.is("-") || token.is("+")) && before.text == token.text && !in_list &&
        !tokens_.opens_statement(place - 1))
      edit(place).before += ' ';
  }

  void make_arguments_plain(int opener, int step) {
    int first = opener + 1;
    for (int i = first, count = 0; i <= tokens_[opener].closer; i = std::max(i, tokens_[i].closer) + 1) {
      if (!tokens_[i].is(",") && i != tokens_[opener].closer) continue;
      // A list such as c{:} stays one, and a colon alone is no value.
      if (count++ % step == 0 && !tokens_[i - 1].is(":") && !tokens_[i - 2].is(":"))
        wrap(first, i, "recreo_plain");
      first = i + 1;
    }
  }

  void mend_loop(int place) {
    const bool bracketed = tokens_[place + 1].is("(");
    const int variable = place + (bracketed ? 2 : 1);
    const int end = bracketed ? tokens_[place + 1].closer : tokens_.statement_end(place);
    if (!tokens_[variable + 1].is("=") || end <= variable + 2) return;
    for (int i = variable + 2; i < end; i = std::max(i, tokens_[i].closer) + 1) {
      if (tokens_[i].is(":")) return;
    }
    wrap(variable + 2, end, "recreo_items");
    const std::string name(tokens_[variable].text);
    edit(bracketed ? end : end - 1).after += ", " + name + " = recreo_item(" + name + ");";
  }

  void mend_strings(int place) {
    const Token& token = tokens_[place];
    const Token& before = tokens_[place - 1];
    if (token.kind == Token::Kind::string) {
      edit(place).text = single_quoted(token.text);
      if (!is_plain_literal(tokens_, place)) edit(place).text = "recreo_string(" + edit(place).text + ')';
    } else if (token.is("switch") || token.is("case")) {
      const int end = tokens_.value_end(place + 1);
      edit(place).after = " ";
      const bool is_constant = end == place + 2 && tokens_[place + 1].kind != Token::Kind::name;
      if (!is_constant) wrap(place + 1, end, "recreo_plain");
    } else if (token.is("for") || token.is("parfor")) {
      mend_loop(place);
    } else if (token.is("(") && before.text == "struct") {
      make_arguments_plain(place, 2);
    } else if (token.is("(") && (is_among(before.text, " . Map isKey remove strcmp strcmpi ") ||
                                 maps_.contains(before.text))) {
      make_arguments_plain(place, 1);
    }
  }

  // Of a block of declarations, only the default values remain. Gives the place of its `end`.
  int replace_arguments(int place) {
    int first = place;
    for (; first < tokens_.size() && !tokens_[first].is("end"); first = tokens_.statement_end(first) + 1) {
      const int end = tokens_.statement_end(first);
      int equals = first;
      while (equals < end && (!tokens_[equals].is("=") || tokens_[equals].opener >= 0)) ++equals;
      const bool is_option = tokens_[first + 1].is(".");
      if (is_option) equals = end;
      for (int i = first; i < equals; ++i) edit(i) = {};
      if (is_option) edit(first).text = "recreo_lacks('arguments');";
      if (equals == end) continue;
      edit(first).text = fmt::format("if ~exist('{0}', 'var'), {0}", tokens_[first].text);
      edit(end - 1).after += "; end";
    }
    if (first < tokens_.size()) edit(first) = {};
    return first;
  }

  std::string_view source_;
  const Rewriting& rewriting_;
  Tokens tokens_;
  std::vector<Edit> edits_;
  Names maps_;  // the variables that hold a containers.Map
};

}  // namespace

bool makes_strings(std::string_view source) {
  const Tokens tokens = tokens_of(source);
  for (int i = 0; i < tokens.size(); ++i) {
    const Token& token = tokens[i];
    if (token.kind == Token::Kind::string && !is_plain_literal(tokens, i)) return true;
    if (token.kind == Token::Kind::name && is_among(token.text, " string strings ")) return true;
  }
  return false;
}

std::string for_octave(std::string_view source, const Rewriting& rewriting) {
  return Translator(source, rewriting).translate();
}

}  // namespace recreo::grade::matlab
