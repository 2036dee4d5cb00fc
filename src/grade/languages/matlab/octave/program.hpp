// A student's MATLAB work, made ready to run in Octave.
#pragma once

#include "grade/languages/matlab/octave/student_code.hpp"
#include "grade/languages/workspace.hpp"
#include "grade/running/ending.hpp"

namespace recreo::grade {

// The code that is launched finds these functions:
//   recreo_main(...)       runs the script, or the main file's first function, in a workspace of its own
//   recreo_function(NAME)  a handle to the student's function, by the name that `callable` gives
//   recreo_failure(ERROR)  a caught error as one line, for `failure`
//   recreo_swallowed()     the same for a lack of ours or of Octave's whose error the student caught
//   recreo_caught()        the same for any error that the student caught, which need be no mistake
class OctaveProgram {
 public:
  // `stand_ins` is the text of the caller's own functions. The student's win over them, and they over
  // Octave's and the library's. Failures throw Error.
  OctaveProgram(Workspace& workspace, const Submission& submission, std::string_view stand_ins,
                Dialect dialect = Dialect::matlab);

  // Throws Error if Octave is not installed.
  [[nodiscard]] Launch launch(std::string_view commands) const;

  // Of a function in the structure of the main file, by its place there.
  [[nodiscard]] const std::string& callable(std::size_t place) const { return code_.callables.at(place); }
  [[nodiscard]] const StudentCode& code() const { return code_; }

  struct Failure {
    Ending ending;             // `unsupported` where the code may be right in MATLAB all the same
    std::string message{};     // Octave's own
    std::string identifier{};  // as given to `error`
    std::string undefined{};   // the name that Octave did not find
  };
  [[nodiscard]] Failure failure(std::string_view line) const;

 private:
  [[nodiscard]] std::string code_folder() const;

  StudentCode code_;
  Workspace& workspace_;
};

}  // namespace recreo::grade
