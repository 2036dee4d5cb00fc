#include "grade/languages/matlab/stand_ins.hpp"

#include <fmt/ranges.h>

#include "embedded/recreo_languages.hpp"
#include "grade/languages/matlab/seeds.hpp"
#include "text/strings.hpp"

namespace recreo::grade::matlab {
namespace {

// Functions that differ only in their names, and the body that they share.
constexpr std::pair<std::string_view, std::string_view> alike_functions[] = {
    // Harmless: each does nothing, and gives a handle for any result that is asked of it.
    {"addpoints alpha animatedline annotation area audioplayer axes axis bar beep box caxis cla clc"
     " clearpoints clf clim colorbar commandwindow contour contourf daspect drawnow errorbar exportgraphics figure fill"
     " fontsize fplot gca gcf getframe grid groot heatmap histogram hold home imagesc legend line"
     " linkaxes loglog mesh movegui movie nexttile patch pause pbaspect pcolor pie play plot plot3 print quiver"
     " rectangle refresh saveas scatter semilogx semilogy sgtitle shading shg sound soundsc spy stairs stem subplot"
     " subtitle suptitle surf text tiledlayout title uicontrol uiwait view waitbar waitfor xlabel xline xtickangle"
     " xticklabels ylabel yline ytickangle yticklabels zlabel zoom",
     "varargout = {}; if nargout > 0, varargout = recreo_handles(nargout, '$'); end"},
    {"findall findobj", "varargout = recreo_handles(1, 'found');"},
    {"xlim ylim zlim xticks yticks", "varargout = {}; varargout(1:nargout) = {[0 1]};"},
    {"errordlg helpdlg msgbox warndlg",
     "if nargin > 0, recreo_message(varargin{:}); end; varargout = recreo_handles(nargout, 'figure');"},
    // They turn a picture, or wait for a person.
    {"camroll ginput inputdlg keyboard listdlg menu questdlg uigetfile waitforbuttonpress",
     "recreo_lacks('$');"},
    // Other names for a function.
    {"image imshow", "[varargout{1:nargout}] = imagesc(varargin{:});"},
    {"bar3 bar3h barh", "[varargout{1:nargout}] = bar(varargin{:});"},
    {"isgraphics isvalid", "varargout = {ishandle(varargin{1})};"},
    {"quit", "exit(varargin{:});"},
};

}  // namespace

FunctionFiles function_files(std::initializer_list<std::string_view> sources) {
  FunctionFiles files;
  for (const std::string_view source : sources) {
    for (const Definition& function : structure_of(source).functions)
      files.emplace(function.name, source.substr(function.begin, function.end - function.begin));
  }
  return files;
}

void add_stand_ins(std::string_view names, std::string_view body, const Names& used, FunctionFiles& files) {
  for (const std::string_view name : words(names)) {
    if (!used.contains(name)) continue;
    files.emplace(name, fmt::format("function varargout = {}(varargin)\n{}\nend\n", name,
                                    fmt::join(split(body, "$"), name)));
  }
}

FunctionFiles common_stand_ins(const Sources& sources) {
  static const FunctionFiles written =
      function_files({embedded::common_bins_m, embedded::common_handles_m, embedded::common_missing_m});
  FunctionFiles files = written;
  Names used = sources.mentioned;
  used.insert({"imagesc", "bar"});  // for their other names
  for (const auto& [names, body] : alike_functions) add_stand_ins(names, body, used, files);
  files.emplace(
      "recreo_has_fixed_seeds",
      fmt::format("function yes = recreo_has_fixed_seeds()\nyes = {};\nend\n", has_fixed_seeds(sources)));
  // `n = 1; d = input('…')` lets the user type n. Where the code also has 'n', it is that text that is meant.
  std::vector<std::string> answers;
  for (const std::string& name : sources.variables) {
    if (!sources.literals.contains(folded(name))) answers.push_back('\'' + name + '\'');
  }
  files.emplace(
      "recreo_means_variable",
      fmt::format("function yes = recreo_means_variable(typed)\nyes = any(strcmp(typed, {{{}}}));\nend\n",
                  fmt::join(answers, ", ")));
  return files;
}

void add_console_stand_ins(const Names& used, FunctionFiles& files) {
  add_stand_ins("dos system", "[varargout{1:nargout}] = recreo_system(varargin{:});", used, files);
  add_stand_ins("warning", "[varargout{1:nargout}] = recreo_warning(varargin{:});", used, files);
}

std::string game_stand_ins(const Task& task) {
  return fmt::format("{}{}{}{}function yes = recreo_needs_true_odds()\nyes = {};\nend\n",
                     embedded::common_game_m, embedded::common_chance_m, embedded::common_figures_m,
                     embedded::common_charts_m, task.needs_true_odds);
}

}  // namespace recreo::grade::matlab
