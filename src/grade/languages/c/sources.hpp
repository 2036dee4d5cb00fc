// A student's sources and headers, and the changes that let g++ read them as their own compiler did.
#pragma once

#include "grade/languages/c/code.hpp"
#include "grade/running/submission.hpp"

namespace recreo::grade::building {

struct Source {
  std::string name;
  std::string place;
  std::string key;  // the place after a slash, and in lower case
  Code code;
  bool is_header;
  bool is_included = false;  // by a file that is part of this program
};

// It points into the submission, which must outlive it.
struct Sources {
  // `home` is the path of the working folder.
  Sources(const Submission& submission, std::string home);

  // The file at a place or a path, or null.
  [[nodiscard]] const Source* at(std::string_view path) const;
  // The one that an #include means on Windows, where letter case does not count and a project may search any
  // folder, or null.
  [[nodiscard]] const Source* included_by(const Source& source, const Token& header) const;
  // With `int main`, and each #include as it is named here. Each of `counters` that is declared in a `for` is
  // declared in the block around it, as Borland had it. No line moves.
  [[nodiscard]] std::string portable(const Source& source, const Names& counters = {}) const;

  std::string home;
  std::vector<Source> files;  // the main one is first, and other programs are left out
  Vocabulary names;
  bool names_divisors = false;  // `portable` then writes `rand() % 6` as `recreo_rand_below(6) % 6`
};

}  // namespace recreo::grade::building
