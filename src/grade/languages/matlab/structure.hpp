// What a MATLAB file holds.
#pragma once

#include <set>
#include <string>

#include "grade/languages/matlab/tokens.hpp"

namespace recreo::grade::matlab {

using Names = std::set<std::string, std::less<>>;

struct Definition {
  std::string name;
  std::vector<std::string> parameters{};  // `~` for one that is ignored
  std::vector<std::string> results{};
  int first_line = 0;
  std::size_t begin = 0;  // its bytes in the source
  std::size_t end = 0;
};

struct Structure {
  // A script has a statement outside every function, or no function.
  enum class Kind { script, function, class_definition };

  Kind kind = Kind::script;
  std::vector<Definition> functions{};  // in order, without those that are nested in another
  Names names{};                        // every variable and function that it mentions
  Names variables{};                    // those that it sets, or takes as parameters
  bool is_balanced = true;              // every block and bracket is closed; if not, `functions` is a guess
  bool opens_with_function = false;
  bool has_globals = false;
  bool only_octave = false;  // MATLAB would refuse it
};

Structure structure_of(std::string_view source);

// Whether the token is the `arguments` that opens a block of declarations.
bool opens_arguments(const Tokens& tokens, int place);

// 1 for a token that opens a block other than a function, and -1 for one that closes any.
int nesting_of(const Tokens& tokens, int place);

// The function alone, or the script without its functions. Both keep the numbers of their lines.
std::string text_of(const Definition& function, std::string_view source);
std::string without_functions(const Structure& structure, std::string_view source);

}  // namespace recreo::grade::matlab
