#include "grade/languages/matlab/slips.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "grade/languages/matlab/blocks.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo::grade::matlab {
namespace {

bool is_bracket(const Token& token, std::string_view brackets) {
  return token.kind == Token::Kind::symbol && is_among(token.text, brackets);
}

Text curly_quotes() {
  return say("These quotes are curly, as in a word processor. Type them again as ' or \".",
             "Estas comillas son curvas, como en un procesador de textos. Vuelve a escribirlas como ' o \".");
}

Text braces() {
  return say("MATLAB puts no braces round a block. Take them out, and close the block with `end`.",
             "MATLAB no pone llaves alrededor de un bloque. Quítalas y cierra el bloque con `end`.");
}

// Looks at each token in turn.
class SlipFinder {
 public:
  SlipFinder(std::string_view source, bool is_for_octave)
      : source_(source), tokens_(tokens_of(source)), is_for_octave_(is_for_octave) {}

  [[nodiscard]] std::optional<Slip> first() const {
    const Token& mark = tokens_.octave_mark;
    const bool includes = mark.text.starts_with("#include") && mark.text.find_first_of("<\"") < 10;
    if (includes) {
      return Slip{mark.line, say("`#include` belongs to C and C++, and this file is run as MATLAB.",
                                 "`#include` es de C y C++, y este archivo se ejecuta como MATLAB.")};
    }
    for (int place = 0, opening = 0; place < tokens_.size(); ++place) {
      const Token& token = tokens_[place];
      if (tokens_.opens_statement(place)) opening = place;
      if (tokens_[opening].is("!")) continue;  // a command for the shell
      if (is_square_index(place)) {
        return Slip{token.line,
                    say("An index goes in round brackets, as in `v(1)`.",
                        "Un índice va entre paréntesis, como en `v(1)`."),
                    true};
      }
      for (const Text& advice : {of_letters(place), of_other_languages(place, opening), of_brackets(place),
                                 of_comparisons(place)}) {
        if (!advice.empty()) return Slip{token.line, advice};
      }
    }
    return unmatched_end(source_, tokens_);
  }

 private:
  [[nodiscard]] bool touches_last(int place) const {
    const std::string_view last = tokens_[place - 1].text;
    return place > 0 && last.data() + last.size() == tokens_[place].text.data();
  }

  [[nodiscard]] std::string_view rest_of_line(const Token& token) const {
    const std::string_view rest = source_.substr(token.text.data() - source_.data());
    return rest.substr(0, std::min<std::size_t>(rest.find('\n'), 500));
  }

  [[nodiscard]] bool is_in_list(const Token& token) const {
    return is_bracket(tokens_[token.opener], " [ { ");
  }

  [[nodiscard]] bool is_square_index(int place) const {
    return tokens_[place].is("[") && tokens_[place - 1].kind == Token::Kind::name && touches_last(place) &&
           !is_in_list(tokens_[place]);
  }

  [[nodiscard]] Text of_letters(int place) const {
    const Token& token = tokens_[place];
    if (token.kind == Token::Kind::characters && tokens_[place + 1].kind == Token::Kind::name &&
        touches_last(place + 1)) {
      return say(
          "A quote is missing here, or there is one too many. Inside a text, write it twice: 'it''s'.",
          "Aquí falta una comilla, o sobra una. Dentro de un texto se escribe dos veces: 'O''Higgins'.");
    }
    if (token.kind != Token::Kind::symbol) return {};
    const bool transposes = tokens_.ends_value(place - 1) && (touches_last(place) || !is_in_list(token));
    const bool is_open = token.is("\"") || (token.is("'") && !transposes);
    if (!is_open && static_cast<unsigned char>(token.text[0]) < 0x80 && !token.is("`")) return {};
    const std::string_view rest = rest_of_line(token);
    for (const std::string_view curly : {"‘", "’", "“", "”", "´", "`"}) {
      if (is_open ? rest.find(curly) != rest.npos : rest.starts_with(curly)) return curly_quotes();
    }
    if (is_open)
      return say("The text that begins with {} is not closed on its line.",
                 "El texto que empieza con {} no se cierra en su línea.", token.text);
    if (rest.starts_with("\u00a0")) {
      return say(
          "This line has a special space, as in a web page. Type its spaces again.",
          "Esta línea tiene un espacio especial, como en una página web. Vuelve a escribir sus espacios.");
    }
    return say("MATLAB takes {} only in texts and comments. Use plain letters and signs here.",
               "MATLAB solo admite {} en textos y comentarios. Usa aquí letras y signos simples.",
               quote(utf8(code_points(rest).substr(0, 1))));
  }

  [[nodiscard]] Text of_other_languages(int place, int opening) const {
    const Token& token = tokens_[place];
    const Token& next = tokens_[place + 1];
    if (token.opener >= 0 && !token.is("/")) return {};
    if (token.is("/") && (next.is("/") || next.is("*")) && touches_last(place + 1))
      return say("In MATLAB a comment begins with `%`.", "En MATLAB un comentario empieza con `%`.");
    if (place == opening && token.text == "elif" && (next.kind == Token::Kind::words || next.is("(")))
      return say("MATLAB writes `elseif`, and not `elif`.", "En MATLAB se escribe `elseif`, y no `elif`.");
    if (token.is("end") && is_among(next.text, " if for while switch function "))
      return say("A block closes with `end` alone.", "Un bloque se cierra solo con `end`.");
    const bool is_header = tokens_[opening].kind == Token::Kind::keyword;
    if (token.is(":") && next.kind == Token::Kind::separator && (is_header || place == opening)) {
      return say("MATLAB puts no colon here. Take it out, and close the block with `end`.",
                 "MATLAB no lleva dos puntos aquí. Quítalos y cierra el bloque con `end`.");
    }
    const bool ends_line = next.line > token.line;
    const bool follows_header =
        is_header && tokens_.ends_value(place - 1) && (ends_line || !touches_last(place));
    return token.is("{") && (follows_header || (place == opening && ends_line)) ? braces() : Text{};
  }

  [[nodiscard]] Text of_brackets(int place) const {
    const Token& token = tokens_[place];
    if (is_bracket(token, " ) ] } ") && tokens_[place - 1].opener < 0 && tokens_[place - 1].closer != place) {
      if (token.is("}") && tokens_.opens_statement(place)) return braces();
      return say("This `{}` closes nothing. Take it out, or add the one that opens.",
                 "Este `{}` no cierra nada. Quítalo, o añade el que abre.", token.text);
    }
    if (!is_bracket(token, " ( [ { ")) return {};
    const std::string_view closer = token.is("(") ? ")" : token.is("[") ? "]" : "}";
    if (tokens_[token.closer].is(closer)) return {};
    // An open quote or a comment of C's hides the bracket, and is the true slip.
    for (int inner = place + 1; inner < tokens_.size() && tokens_[inner].line == token.line; ++inner) {
      if (Text advice = of_letters(inner); !advice.empty()) return advice;
    }
    return say("A `{}` on this line is never closed with `{}`.",
               "Un `{}` de esta línea nunca se cierra con `{}`.", token.text, closer);
  }

  [[nodiscard]] Text of_comparisons(int place) const {
    const Token& token = tokens_[place];
    const Token& next = tokens_[place + 1];
    const int equals = is_for_octave_ ? 0 : assignment_in_condition(tokens_, place);
    const auto is_misspelt = [](const Token& first, const Token& second) {
      return (first.is("=") && is_bracket(second, " < > = ")) ||
             (is_bracket(first, " < > ~ ") && second.is("=")) || (first.is("<") && second.is(">"));
    };
    if (is_misspelt(token, next) && !(token.is("~") && is_in_list(token))) {
      return say("The comparisons are written `==`, `~=`, `<=` and `>=`, with no space inside.",
                 "Las comparaciones se escriben `==`, `~=`, `<=` y `>=`, sin espacio en medio.");
    }
    if (equals == 0 || is_misspelt(tokens_[equals - 1], tokens_[equals]) ||
        is_misspelt(tokens_[equals], tokens_[equals + 1]))
      return {};
    return say("To compare, write `==`. A single `=` gives a variable its value.",
               "Para comparar, escribe `==`. Un solo `=` le da valor a una variable.");
  }

  std::string_view source_;
  Tokens tokens_;
  bool is_for_octave_;
};

Text advice_on_octave(std::string_view mark) {
  const auto instead = [&](std::string_view right) {
    return say("MATLAB does not accept `{}`; write `{}`.", "MATLAB no acepta `{}`; escribe `{}`.", mark,
               right);
  };
  if (mark.starts_with('#'))
    return say("In MATLAB a comment begins with `%`.", "En MATLAB un comentario empieza con `%`.");
  if (mark == "!=" || mark == "!") return instead(mark == "!" ? "~" : "~=");
  if (mark == "**") return instead("^");
  if (mark == "++" || mark == "--") return instead(fmt::format("x = x {} 1", mark[0]));
  if (is_among(mark, " += -= *= /= ")) return instead(fmt::format("x = x {} y", mark[0]));
  if (mark.starts_with("end")) return instead("end");
  if (mark.starts_with('"'))
    return say("In MATLAB a quote inside a text is written twice.",
               "En MATLAB una comilla dentro de un texto se escribe dos veces.");
  return say("MATLAB has no `{}`.", "MATLAB no tiene `{}`.", mark);
}

}  // namespace

std::optional<Slip> slip_in(std::string_view source, bool is_for_octave) {
  return SlipFinder(source, is_for_octave).first();
}

std::optional<Slip> octave_syntax_in(std::string_view source) {
  const Token mark = tokens_of(source).octave_mark;
  return mark.text.empty() ? std::nullopt : std::optional(Slip{mark.line, advice_on_octave(mark.text)});
}

int assignment_in_condition(const Tokens& tokens, int keyword) {
  if (!tokens[keyword].is("if") && !tokens[keyword].is("elseif") && !tokens[keyword].is("while")) return 0;
  for (int place = keyword + 1, end = tokens.value_end(place); place < end; ++place) {
    const Token& token = tokens[place];
    if (token.is("=")) return place;
    // A call may have Name=value, and whoever goes on to compare, as in (x = f()) > 0, knows Octave.
    const bool is_group = token.is("(") && !tokens.ends_value(place - 1) &&
                          !is_bracket(tokens[token.closer + 1], " == ~= < > <= >= ");
    if (!is_group) place = std::max(place, token.closer);
  }
  return 0;
}

bool explain_syntax(Ending& error, std::string_view source, bool is_for_octave) {
  const std::optional<Slip> slip = slip_in(source, is_for_octave);
  if (!slip || (error.site.line > 0 && error.site.line < slip->line)) return false;
  error.site.line = slip->line;
  error.words = joined({error.words, slip->advice}, ". ");
  return true;
}

}  // namespace recreo::grade::matlab
