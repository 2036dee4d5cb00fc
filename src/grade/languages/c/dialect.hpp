// Nobody says which compiler a program was written for, so its errors show what to try next.
#pragma once

#include "grade/languages/c/complaints.hpp"

namespace recreo::grade::building {

struct Dialect {
  bool operator==(const Dialect&) const = default;

  [[nodiscard]] std::vector<std::string> flags() const;
  // What is compiled before the student's file.
  [[nodiscard]] std::string prelude(const Vocabulary& program) const;
  // The one to try after these errors. It is this one if no other can help.
  [[nodiscard]] Dialect after(const std::vector<Complaint>& errors, const Vocabulary& program) const;

  bool is_cpp = false;
  std::size_t age = 0;      // how many standards of C++ it is behind the newest
  bool is_granted = false;  // granted.h comes unasked, which is not done at once as it may clash
  Names headers{};          // standard ones that come with it
  Names hidden{};           // the student's names, which neither our headers nor the C library's may declare
  Names counters{};         // those that outlive their `for`
};

Dialect first_dialect(const Sources& sources);

}  // namespace recreo::grade::building
