// Cuts MATLAB or Octave code into tokens. Any bytes at all may come in.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "text/strings.hpp"

namespace recreo::grade::matlab {

struct Token {
  enum class Kind {
    name,
    field,  // a name after a dot
    keyword,
    number,
    characters,  // 'abc'
    string,      // "abc"
    symbol,
    words,      // what follows a command, as in `hold on`
    separator,  // the end of a statement
  };

  Kind kind = Kind::separator;
  std::string_view text{};  // a part of the source
  int line = 0;             // from 1
  int opener = -1;          // the place of the innermost bracket that is open around it
  int closer = -1;          // of an opening bracket, the place of the one that closes it

  [[nodiscard]] bool is(std::string_view symbol_or_keyword) const {
    return (kind == Kind::symbol || kind == Kind::keyword) && text == symbol_or_keyword;
  }
};

struct Tokens {
  std::vector<Token> all;  // without comments, and with a separator at the end
  Token octave_mark{};     // the first syntax that only Octave accepts, if it has any text

  [[nodiscard]] bool only_octave() const { return !octave_mark.text.empty(); }
  [[nodiscard]] int size() const { return static_cast<int>(all.size()); }
  // A separator for any place outside.
  [[nodiscard]] const Token& operator[](int place) const {
    return place >= 0 && place < size() ? all[static_cast<std::size_t>(place)] : all.back();
  }
  [[nodiscard]] bool opens_statement(int place) const;
  // The place of the separator that ends the statement.
  [[nodiscard]] int statement_end(int place) const;
  // Whether a value may end with this token.
  [[nodiscard]] bool ends_value(int place) const;
  // The place after a value, which a statement may follow with no comma between them.
  [[nodiscard]] int value_end(int first) const;
};

Tokens tokens_of(std::string_view source);

bool is_identifier(std::string_view name);

}  // namespace recreo::grade::matlab
