#include "grade/comparing/unset_variables.hpp"

#include <algorithm>
#include <map>

#include "text/phrases.hpp"

namespace recreo::grade {
namespace {

Check failure_for(const std::string& name, const Local& local) {
  const Text what = local.name.empty() ? say("Your program reads memory from new or malloc",
                                             "Tu programa lee memoria de new o de malloc")
                                       : say("Your program reads {}, declared on line {},",
                                             "Tu programa lee {}, que se declara en la línea {},",
                                             quote(local.name), local.site.line_in_words());
  return {
      .name = name,
      .outcome = Outcome::fail,
      .message = say(
          "{} before it has set it. That holds whatever was in the memory, which is 0 only by luck, and the result changes with it. Give it a first value.",
          "{} antes de darle un valor. Ahí queda lo que hubiera en la memoria, que solo es 0 por suerte, y el resultado cambia con ello. Dale un valor inicial.",
          what),
      .mistake = say("a variable has no first value", "una variable no tiene valor inicial"),
      .site = local.site};
}

int count_of(Outcome outcome, const std::vector<Check>& checks) {
  return static_cast<int>(
      std::count_if(checks.begin(), checks.end(), [&](const Check& one) { return one.outcome == outcome; }));
}

}  // namespace

std::vector<Check> with_unset_variables(std::vector<Check> checks, const std::vector<Local>& locals,
                                        const CheckAgain& check_again, std::string_view basic_check) {
  if (locals.empty()) return checks;
  std::map<int, std::vector<Check>> made;
  const auto with_rubbish = [&](int count) -> const std::vector<Check>& {
    if (!made.contains(count)) made[count] = check_again(count);
    return made[count];
  };
  const int all = static_cast<int>(locals.size());
  const std::vector<Check> clean = std::move(checks);
  const std::vector<Check>& dirty = with_rubbish(all);
  const bool is_dirty_better = count_of(Outcome::pass, dirty) > count_of(Outcome::pass, clean);
  checks = is_dirty_better ? dirty : clean;

  std::vector<std::size_t> changed;
  for (std::size_t i = 0; i < clean.size(); ++i) {
    if (std::set{clean[i].outcome, dirty[i].outcome} == std::set{Outcome::pass, Outcome::fail})
      changed.push_back(i);
  }
  const bool breaks_game = 2 * std::ssize(changed) > count_of(Outcome::pass, checks) &&
                           has_any(changed, [&](std::size_t i) { return clean[i].name == basic_check; });
  for (const std::size_t i : changed) {
    // A program whose games differ for another reason proves nothing.
    if (with_rubbish(0)[i].outcome != clean[i].outcome) continue;
    int harmless = 0;
    int harmful = all;
    while (harmful - harmless > 1) {
      const int middle = (harmless + harmful) / 2;
      (with_rubbish(middle)[i].outcome == clean[i].outcome ? harmless : harmful) = middle;
    }
    for (Check& check : checks) {
      if (check.name == (breaks_game ? basic_check : clean[i].name))
        check = failure_for(check.name, locals[harmless]);
    }
    if (breaks_game) break;
  }
  return checks;
}

}  // namespace recreo::grade
