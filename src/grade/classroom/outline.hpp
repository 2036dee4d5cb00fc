// A glance at a source file: enough to tell a program from a helper, and to find what it needs beside it.
#pragma once

#include <set>
#include <string>
#include <string_view>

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

Outline outline_of(std::string_view path, std::string_view source);

}  // namespace recreo::grade
