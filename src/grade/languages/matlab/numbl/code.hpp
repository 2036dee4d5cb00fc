// A student's MATLAB work, made ready for numbl: the main file and those that it may call, all in one folder.
#pragma once

#include "core/json.hpp"
#include "grade/languages/matlab/structure.hpp"
#include "grade/running/listener.hpp"
#include "grade/running/submission.hpp"

namespace recreo::grade {

class NumblCode {
 public:
  explicit NumblCode(const Submission& submission);

  [[nodiscard]] const matlab::Structure& structure() const { return files_.front().structure; }
  [[nodiscard]] bool is_for_octave() const;
  [[nodiscard]] bool has_complex_numbers() const;
  [[nodiscard]] FileNames names() const;
  // Gives double quotes the meaning that they have in Octave. False if that changes nothing.
  bool read_strings_as_characters();

  // As MatlabCode in web/lab/worker/interpreter.ts. `entry` has no name where the file is run as a script.
  [[nodiscard]] Json json(const matlab::Definition& entry) const;

 private:
  struct File {
    std::string origin;  // as the submission names it
    std::string name;    // that calls it
    std::string folder;  // from its first +package or @class on
    std::string source;
    matlab::Structure structure;

    [[nodiscard]] std::string path() const { return folder + name + ".m"; }
  };

  static File file_of(const SubmittedFile& submitted);
  [[nodiscard]] matlab::Names own_names() const;

  std::vector<File> files_;
  matlab::Names mentioned_;
};

}  // namespace recreo::grade
