// A quick reading of a source file: enough to tell a program from a helper, and to find what it needs beside
// it.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace recreo::grade {

struct Outline {
  using Words = std::set<std::string, std::less<>>;

  Words defines;         // its functions
  Words imports;         // what it can only mean as another source file: a module, a header or a script
  Words calls;           // in MATLAB, every name that it uses and does not define, as any may be a file
  Words quoted;          // the words in its strings, where a data file would be named
  std::string function;  // or class, that a MATLAB file opens with; empty for a script
  bool draws = false;    // it uses random numbers
  bool runs = false;     // it does something by itself, and does not only define things
};

void add_words(Outline::Words& set, std::string_view text);

struct CodeLine {
  std::string code;                // without its comment and what its strings hold
  std::string quoted;              // what they hold
  std::vector<std::string> names;  // the words of `code`
};

// Strings and comments of several lines pass for code, which at worst keeps a file too many.
CodeLine code_in(std::string_view line, std::string_view comment);

// For a language that can be read a line at a time. It finds `quoted` and `draws`, and `read` finds the rest
// in each line that has a word.
Outline outline_by_lines(std::string_view source, std::string_view comment,
                         void (*read)(const CodeLine&, Outline&));

}  // namespace recreo::grade
