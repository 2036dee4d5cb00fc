// The MATLAB files of a student's work: the name that calls each, and which of them the main file reaches.
#pragma once

#include "grade/languages/matlab/structure.hpp"
#include "grade/running/submission.hpp"

namespace recreo::grade::matlab {

// A Live Script arrives as plain code, under its own name.
inline const std::vector<std::string> extensions{".m", ".mlx"};

bool is_code(const SubmittedFile& file);

struct SourceFile {
  SubmittedFile origin;
  std::string name;    // that calls it
  std::string folder;  // from its first +package or @class on
  Structure structure;
  bool is_reached = false;

  [[nodiscard]] std::string path() const { return folder + name + ".m"; }
  [[nodiscard]] bool defines(std::string_view function) const;
};

struct Sources {
  explicit Sources(const Submission& submission);

  // Whether it is the student's mistake that `name` is undefined, and no lack of the interpreter's. Only
  // Octave has a list of MATLAB's functions, and can say that a name is not among them.
  [[nodiscard]] bool is_slip(const std::string& name, bool is_unknown_to_matlab) const;

  std::vector<SourceFile> reached;    // the main file first
  std::vector<SourceFile> unreached;  // these may be anybody's, so nothing below comes from them
  Names names;                        // of variables and functions
  Names variables;
  Names uncalled;               // the names that stand somewhere as a plain value, like `y` in `x = y + 1`
  Names mentioned;              // every word, also in quotes and commands
  Names literals;               // in lower case
  bool is_for_octave = false;   // MATLAB would refuse it, or lack its printf
  bool has_properties = false;  // as in handle.Property
  bool has_classes = false;
  bool has_complex_numbers = false;

 private:
  void reach(SourceFile& file, std::vector<SourceFile>& files);
};

}  // namespace recreo::grade::matlab
