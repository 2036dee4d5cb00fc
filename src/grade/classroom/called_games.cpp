#include "grade/classroom/called_games.hpp"

#include <algorithm>
#include <tuple>

namespace recreo::grade {
namespace {

// The words of a line of Python or MATLAB, up to a comment.
Outline::Words words_of_code(std::string_view line) {
  Outline::Words names;
  add_words(names, line.substr(0, line.find_first_of("#%")));
  return names;
}

bool has_loop(const Preview& file) {
  return has_any(words(file.content, "\n"), [](std::string_view line) {
    const Outline::Words names = words_of_code(line);
    return names.count("while") + names.count("for") > 0;
  });
}

// The names that the file uses in a `for`, or in the line after one, since MATLAB need not be indented.
void add_repeated_names(const Preview& file, Outline::Words& repeated) {
  constexpr std::size_t no_loop = std::string_view::npos;
  std::size_t loop_indent = no_loop;
  bool follows_for = false;
  for (const std::string_view line : words(file.content, "\n")) {
    const Outline::Words names = words_of_code(line);
    if (names.empty()) continue;
    const std::size_t indent = line.find_first_not_of(" \t");
    if (indent <= loop_indent) loop_indent = no_loop;
    const bool is_for = names.count("for") + names.count("parfor") + names.count("arrayfun") > 0;
    if (is_for) loop_indent = std::min(loop_indent, indent);
    if (follows_for || loop_indent != no_loop) repeated.insert(names.begin(), names.end());
    follows_for = is_for;
  }
}

}  // namespace

std::vector<CalledGame> called_games_among(const std::vector<Preview>& files, const WantedProgram& wanted) {
  if (!wanted.functions.empty()) return {};
  Outline::Words repeated;
  Outline::Words drawing;  // the helpers that use chance
  for (const Preview& file : files) {
    if (file.is_helper && file.outline.draws) drawing.emplace(stem_of(file.path));
    if (can_run(file, wanted) && !file.is_compiled() && !file.outline.draws)
      add_repeated_names(file, repeated);
  }
  const auto has_any_of = [](const Outline::Words& names, const Outline::Words& among) {
    return has_any(names, [&](const std::string& name) { return among.count(name) > 0; });
  };
  std::vector<CalledGame> games;
  for (std::size_t i = 0; i < files.size(); ++i) {
    const Preview& file = files[i];
    if (!file.is_helper || file.is_compiled() || !can_run_alone(file, wanted)) continue;
    const Outline& outline = file.outline;
    const bool draws =
        outline.draws || has_any_of(outline.calls, drawing) || has_any_of(outline.imports, drawing);
    if (!draws || !has_loop(file)) continue;
    const bool is_repeated = repeated.count(stem_of(file.path)) > 0 || has_any_of(outline.defines, repeated);
    games.push_back({i, is_repeated ? Role::repeated_game : Role::called_game});
  }
  const auto promise = [&](const CalledGame& game) {
    return std::tuple(game.role, files[game.number].content.size());
  };
  std::stable_sort(games.begin(), games.end(),
                   [&](const CalledGame& a, const CalledGame& b) { return promise(a) > promise(b); });
  constexpr std::size_t most_games = 3;
  games.resize(std::min(games.size(), most_games));
  return games;
}

}  // namespace recreo::grade
