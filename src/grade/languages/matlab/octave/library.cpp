#include "grade/languages/matlab/octave/library.hpp"

#include <fmt/format.h>

#include "text/strings.hpp"

namespace recreo::grade {
namespace {

constexpr std::string_view general_functions =
#include "embedded/octave_missing.m.inc"
#include "embedded/octave_plots.m.inc"
#include "embedded/octave_strings.m.inc"
#include "embedded/octave_support.m.inc"
    ;
constexpr std::string_view string_methods =
#include "embedded/octave_string.m.inc"
    ;
constexpr std::string_view handle_methods =
#include "embedded/octave_object.m.inc"
    ;
constexpr std::string_view wrapper_functions =
#include "embedded/octave_wrappers.m.inc"
    ;

// Each does nothing, and gives a handle for any result that is asked of it.
constexpr std::string_view only_shown =
    "addpoints alpha animatedline annotation area axes axis bar bar3 barh beep box camroll caxis cla clc clearpoints clf"
    " clim colorbar commandwindow contour contourf daspect drawnow errorbar exportgraphics figure fill"
    " findall findobj fontsize fplot gca gcf getframe grid groot heatmap histogram hold home image imagesc imshow"
    " legend line linkaxes loglog mesh movegui movie nexttile patch pause pbaspect pcolor pie play plot plot3"
    " print quiver rectangle refresh saveas scatter semilogx semilogy sgtitle shading shg sound soundsc spy stairs stem"
    " subplot subtitle suptitle surf text tiledlayout title uicontrol uiwait view waitbar waitfor xlabel xline"
    " xtickangle xticklabels ylabel yline ytickangle yticklabels zlabel zoom audioplayer";
// As those, but what they give is the value of a property.
constexpr std::string_view axis_settings = "xlim ylim zlim xticks yticks";
constexpr std::string_view messages = "errordlg helpdlg msgbox warndlg";
// They wait for a person at a window.
constexpr std::string_view dialogs = "ginput inputdlg listdlg menu questdlg uigetfile waitforbuttonpress";
constexpr std::string_view reductions = "all any max mean median min mode prod std sum var";
// These treat a string as MATLAB does, with no method of its own.
constexpr std::string_view take_objects =
    " cell cellfun class columns deal end feval height isa ischar iscell iscellstr iscolumn isempty islogical ismatrix"
    " isnumeric isrow isscalar isStringScalar isstruct isvector length ndims num2cell numel rows size struct width ";

// `pattern` is the body of a function with any arguments and results, in which {0} is its name.
void add_each_used(std::string_view names, const StudentCode& code, std::string_view pattern,
                   FunctionFiles& files, const std::string& folder = {}) {
  for (const std::string_view name : words(names)) {
    if (!code.names.contains(name)) continue;
    files.emplace(folder + std::string(name), fmt::format("function varargout = {}(varargin)\n{}\nend\n",
                                                          name, fmt::format(fmt::runtime(pattern), name)));
  }
}

void add_class(const std::string& folder, const FunctionFiles& methods, FunctionFiles& files) {
  for (const auto& [name, text] : methods) files.emplace(folder + name, text);
}

}  // namespace

FunctionFiles function_files(std::string_view source) {
  FunctionFiles files;
  for (const matlab::Definition& function : matlab::structure_of(source).functions)
    files.emplace(function.name, source.substr(function.begin, function.end - function.begin));
  return files;
}

FunctionFiles library_for(const StudentCode& code) {
  static const FunctionFiles general = function_files(general_functions);
  static const FunctionFiles of_strings = function_files(string_methods);
  static const FunctionFiles of_handles = function_files(handle_methods);
  FunctionFiles files = general;
  add_each_used(only_shown, code, "for k = 1:nargout, varargout{{k}} = recreo_handle('{}'); end", files);
  add_each_used(axis_settings, code, "varargout(1:nargout) = {{[0 1]}};", files);
  add_each_used(messages, code, "varargout(1:nargout) = {{recreo_message(varargin{{:}})}};", files);
  add_each_used(dialogs, code, "recreo_lacks('{}');", files);
  if (code.has_properties) add_class("@recreo_object/", of_handles, files);
  if (!code.has_strings) return files;
  add_class("@string/", of_strings, files);
  for (const std::string& name : code.names) {
    if (!matlab::is_among(name, take_objects) && !code.files.contains(name))
      add_each_used(name, code, "[varargout{{1:nargout}}] = recreo_forward('{}', varargin{{:}});", files,
                    "@string/");
  }
  return files;
}

FunctionFiles wrappers_for(const StudentCode& code) {
  static const FunctionFiles all = function_files(wrapper_functions);
  FunctionFiles files = all;
  // A wrapper costs time at each call, so it is left out where no argument can need it.
  const auto mentions = [&](std::initializer_list<std::string_view> options) {
    return has_any(options, [&](std::string_view option) { return code.literals.contains(option); });
  };
  if (!mentions({"seed", "state", "twister"})) files.erase("rand");
  if (mentions({"all", "omitnan"}))
    add_each_used(reductions, code, "[varargout{{1:nargout}}] = recreo_reduce('{}', varargin{{:}});", files);
  return files;
}

}  // namespace recreo::grade
