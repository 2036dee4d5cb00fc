// What the compiler and the linker say against a program.
#pragma once

#include "grade/languages/c/sources.hpp"

namespace recreo::grade::building {

struct Complaint {
  std::string message;
  const Source* source = nullptr;  // the student's file that it is in, or that led to it
  int line = 0;
  std::string header{};         // one of ours or of the C library that it is in, or that its notes point to
  bool notes_students = false;  // a note points into the student's files

  // The name that it is about: `f` for "conflicting types for 'int f(char)'".
  [[nodiscard]] std::string_view name() const;
  [[nodiscard]] bool is_undeclared() const;
  [[nodiscard]] bool is_undefined() const { return message.starts_with("undefined reference"); }
  [[nodiscard]] bool is_clash() const;
  // The header that could not be found, or nothing.
  [[nodiscard]] std::string_view missing_header() const;
  // That header was named between < and >.
  [[nodiscard]] bool lacks_library() const;
};

struct Complaints {
  // Takes one line of their output.
  void read(std::string_view line, const Sources& sources);

  std::vector<Complaint> errors;
  std::string first_words;  // for a failure that is not an error in the code

 private:
  const Source* context_ = nullptr;  // the student's file and line that were last mentioned
  int context_line_ = 0;
};

}  // namespace recreo::grade::building
