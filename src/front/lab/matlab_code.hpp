// A student's MATLAB work, made ready for numbl: the main file and those that it may call, all in one folder.
#pragma once

#include "core/json.hpp"
#include "grade/matlab/outline.hpp"
#include "grade/running/listener.hpp"
#include "grade/running/submission.hpp"

namespace recreo::lab {

class MatlabCode {
 public:
  explicit MatlabCode(const grade::Submission& submission);

  [[nodiscard]] const grade::matlab::Outline& outline() const { return files_.front().outline; }
  [[nodiscard]] bool is_for_octave() const;
  [[nodiscard]] bool has_complex_numbers() const;
  [[nodiscard]] grade::FileNames names() const;
  // Gives double quotes the meaning that they have in Octave. False if that changes nothing.
  bool read_strings_as_characters();

  // As MatlabCode in web/lab/worker/interpreter.ts. `entry` has no name where the file is run as a script.
  [[nodiscard]] Json json(const grade::matlab::Definition& entry) const;

 private:
  struct File {
    std::string origin;  // as the submission names it
    std::string name;    // that calls it
    std::string folder;  // from its first +package or @class on
    std::string source;
    grade::matlab::Outline outline;

    [[nodiscard]] std::string path() const { return folder + name + ".m"; }
  };

  static File file_of(const grade::SubmittedFile& submitted);
  [[nodiscard]] grade::matlab::Names own_names() const;

  std::vector<File> files_;
  grade::matlab::Names mentioned_;
};

}  // namespace recreo::lab
