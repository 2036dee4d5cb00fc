#include "grade/languages/matlab/octave/library.hpp"

#include "embedded/recreo_languages.hpp"

namespace recreo::grade {
namespace {

using matlab::function_files;
using matlab::FunctionFiles;

constexpr std::string_view reductions = "all any max mean median min mode prod std sum var";
// These treat a string as MATLAB does, with no method of its own.
constexpr std::string_view take_objects =
    " cell cellfun class columns deal end feval height isa ischar iscell iscellstr iscolumn isempty islogical ismatrix"
    " isnumeric isrow isscalar isStringScalar isstruct isvector length ndims num2cell numel rows size struct width ";

}  // namespace

FunctionFiles library_for(const StudentCode& code) {
  static const FunctionFiles general =
      function_files({embedded::octave_errors_m, embedded::octave_missing_m, embedded::octave_strings_m});
  static const FunctionFiles of_strings = function_files({embedded::octave_string_class_m});
  static const FunctionFiles of_handles = function_files({embedded::octave_handle_class_m});
  FunctionFiles files = matlab::common_stand_ins(code);
  files.insert(general.begin(), general.end());
  if (code.has_properties) {
    files.erase("recreo_object");
    for (const auto& [name, text] : of_handles) files.emplace("@recreo_object/" + name, text);
  }
  if (!code.has_strings) return files;
  FunctionFiles methods = of_strings;
  for (const std::string& name : code.names) {
    if (!is_among(name, take_objects) && !code.files.contains(name))
      matlab::add_stand_ins(name, "[varargout{1:nargout}] = recreo_forward('$', varargin{:});", code.names,
                            methods);
  }
  for (const auto& [name, text] : methods) files.emplace("@string/" + name, text);
  return files;
}

FunctionFiles wrappers_for(const StudentCode& code) {
  static const FunctionFiles all = function_files({embedded::octave_wrappers_m});
  FunctionFiles files = all;
  matlab::add_console_stand_ins(code.mentioned, files);
  // A wrapper costs time at each call, so it is left out where no argument can need it.
  const auto mentions = [&](std::initializer_list<std::string_view> options) {
    return has_any(options, [&](std::string_view option) { return code.literals.contains(option); });
  };
  if (!mentions({"seed", "state", "twister"})) files.erase("rand");
  if (mentions({"all", "omitnan"}))
    matlab::add_stand_ins(reductions, "[varargout{1:nargout}] = recreo_reduce('$', varargin{:});", code.names,
                          files);
  return files;
}

}  // namespace recreo::grade
