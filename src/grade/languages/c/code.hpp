// A rough reading of C or C++, without the preprocessor.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "text/strings.hpp"

namespace recreo::grade::building {

using Names = std::set<std::string, std::less<>>;

struct Token {
  enum class Kind { word, header, other };

  Kind kind;
  std::string_view text;  // a header's is without its brackets or quotes
  int line;
  int depth;  // how many braces are open before it
};

// It points into the source, which must outlive it.
struct Code {
  explicit Code(std::string_view text);

  // Of a token, and empty outside them, so that `at(i - 1)` is safe.
  [[nodiscard]] std::string_view at(std::size_t index) const {
    return index < tokens.size() ? tokens[index].text : "";
  }
  [[nodiscard]] std::size_t offset_of(const Token& token) const {
    return static_cast<std::size_t>(token.text.data() - source.data());
  }
  [[nodiscard]] bool is_in_brackets(const Token& header) const {
    return source[offset_of(header) - 1] == '<';
  }
  // Whether this word follows a type or #define.
  [[nodiscard]] bool declares_at(std::size_t index) const;
  [[nodiscard]] bool has_pair(std::string_view first, std::string_view second) const;
  [[nodiscard]] bool has_main() const;

  std::string_view source;
  std::vector<Token> tokens;
};

// The names in one or more files.
struct Vocabulary {
  void add(const Code& code);
  // Those from before C++ had a standard.
  [[nodiscard]] bool has_old_streams() const {
    return headers.contains("iostream.h") || headers.contains("fstream.h");
  }

  Names words;
  Names called;
  Names declared;
  Names functions;  // and macros, among those declared
  Names headers;    // in lower case, and without their folders
};

// Whether they differ only in letter case, or by one letter too many, too few, wrong or out of its place.
bool is_one_slip_from(std::string_view typed, std::string_view meant);

inline bool is_in_name(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
         (letter >= '0' && letter <= '9') || letter == '_' || static_cast<unsigned char>(letter) >= 0x80;
}

}  // namespace recreo::grade::building
