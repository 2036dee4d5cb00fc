#include "grade/languages/matlab/octave/program.hpp"

#include <fmt/ranges.h>

#include "grade/languages/matlab/octave/library.hpp"

namespace recreo::grade {
namespace {

// Octave looks in the working folder before anywhere else, also for what its own functions call. So the
// student's code goes in a `private` folder, where a helper named `lookup` replaces Octave's for them alone.
constexpr std::string_view private_folder = "code/private/";

Submission without_code(Submission submission) {
  submission.files.front().name += ".txt";
  std::erase_if(submission.files, [](const SubmittedFile& file) { return matlab::is_code(file); });
  return submission;
}

}  // namespace

OctaveProgram::OctaveProgram(Workspace& workspace, const Submission& submission, std::string_view stand_ins,
                             Dialect dialect)
    : code_(submission, dialect), workspace_(workspace) {
  workspace.copy(without_code(submission));
  const matlab::FunctionFiles callers = matlab::function_files({stand_ins});
  const auto write = [&](std::string_view folder, std::string_view name, std::string_view text) {
    workspace_.write_own(fmt::format("{}{}.m", folder, name), text);
  };
  for (const auto& [name, text] : callers) write("stand_ins/", name, text);
  for (const auto& [name, text] : library_for(code_)) write("library/", name, text);
  for (const auto& [name, text] : wrappers_for(code_)) {
    if (!callers.contains(name)) write(private_folder, name, text);
  }
  for (const auto& [name, file] : code_.files)
    workspace_.write(fmt::format("{}{}{}.m", code_folder(), file.folder, name), file.text);

  const bool is_script =
      matlab::structure_of(code_.files.at(code_.entry()).text).kind == matlab::Structure::Kind::script;
  write("code/", "recreo_main",
        is_script ? fmt::format("function recreo_main()\n{};\nend\n", code_.entry())
                  : fmt::format("function varargout = recreo_main(varargin)\n"
                                "[varargout{{1:nargout}}] = {}(varargin{{:}});\nend\n",
                                code_.entry()));
  write(
      "code/", "recreo_function",
      "function recreo_result = recreo_function(recreo_name)\nrecreo_result = str2func(recreo_name);\nend\n");
}

std::string OctaveProgram::code_folder() const {
  // A private folder cannot hold a class or a package.
  return code_.has_classes ? workspace_.path() + '/' : workspace_.own(private_folder);
}

Launch OctaveProgram::launch(std::string_view commands) const {
  const std::string start = fmt::format(
      "warning('off', 'all'); crash_dumps_octave_core(false); missing_function_hook('recreo_missing');"
      "addpath(strcat([pwd '/{}/'], {{'code', 'stand_ins', 'library'}}){{:}}); {}",
      Workspace::own_folder, commands);
  Launch launch =
      workspace_.launch({workspace_.tool({"GNU Octave", "octave", {"octave-cli", "octave"}}), "--norc",
                         "--quiet", "--no-history", "--no-window-system", "--eval", start});
  const bool reads_clock = has_any(
      code_.names, [](const std::string& name) { return is_among(name, " clock cputime now tic time "); });
  launch.environment = {
      "LC_ALL=C.UTF-8",
      "OMP_NUM_THREADS=1",
      "OPENBLAS_NUM_THREADS=1",
      "RECREO_CODE=" + code_folder(),
      fmt::format("RECREO_FILES= {} ",
                  fmt::join(mapped(code_.files, [](const auto& file) { return file.first; }), " ")),
      fmt::format("RECREO_READS_CLOCK={}", reads_clock ? "yes" : "")};
  // Octave starts also where it cannot find its own function files.
  launch.trial = {"--norc", "--no-history", "--eval", "fliplr(1);"};
  return launch;
}

}  // namespace recreo::grade
