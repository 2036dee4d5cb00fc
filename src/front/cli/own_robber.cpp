#include "front/cli/own_robber.hpp"

#include <filesystem>

#include "core/json.hpp"
#include "front/cli/submissions.hpp"
#include "games/cops/notation.hpp"
#include "games/cops/settings.hpp"
#include "grade/exercises/robber/feedback.hpp"
#include "grade/exercises/robber/sitting.hpp"
#include "grade/languages/runner.hpp"
#include "system/interrupt.hpp"
#include "system/process/sandbox.hpp"

namespace recreo::cli {
namespace {

class OwnRobber {
 public:
  OwnRobber(const Invocation& invocation, const std::string& path, Seed seed)
      : terms_{.function = grade::robber::function,
               .seed = seed,
               .allowance = grade::Allowance(invocation.settings)} {
    terms_.allowance.budget = grade::Seconds::max();  // a game takes as long as its player likes
    Submissions given =
        submissions_of({.command = invocation.command, .settings = invocation.settings, .operands = {path}},
                       {cops::setting::robber.name, terms_.function.names}, true);
    if (given.roll.students.size() != 1) {
      throw BadInput(say("\"{}\" holds the work of {} students. Name the file of one robber.",
                         "«{}» contiene las entregas de {} estudiantes. Indica el archivo de un solo ladrón.",
                         path, given.roll.students.size()));
    }
    grade::HandIn& work = given.roll.students.front();
    if (!work.obstacle.empty()) throw BadInput(work.obstacle);
    // Before the game, where it would seem to be the program's failure.
    if (terms_.allowance.sandboxed && given.commands.front().empty()) require_sandbox();
    const auto go_on = [] { return interruption() == 0; };
    respondent_ = given.commands.front().empty()
                      ? grade::respondent_for(std::move(work.submission), terms_, go_on)
                      : grade::respondent_for(given.commands.front(), terms_, go_on);
  }

  cops::Direction move(const cops::Rules& rules, const cops::Position& position) {
    const auto reply = grade::robber::ask(*respondent_, rules, position);
    if (const auto* const way = std::get_if<cops::Direction>(&reply)) return *way;
    const auto& problem = std::get<grade::Problem>(reply);
    const grade::Run run = respondent_->finish();
    // As in grading, what fails as MATLAB may have been written for Octave.
    if (!grade::ends_run(problem.fault) && respondent_->read_otherwise()) {
      const auto other = grade::robber::ask(*respondent_, rules, position);
      if (const auto* const way = std::get_if<cops::Direction>(&other)) return *way;
    }
    throw Error(told(run, problem));
  }

 private:
  [[nodiscard]] Text told(const grade::Run& run, const grade::Problem& problem) const {
    const auto labelled = [](const Text& label, const std::string& words) {
      return words.empty() ? Text{} : joined({label, verbatim(words)}, ": ");
    };
    return joined({grade::robber::explanation(terms_, run, problem),
                   labelled(say("That line is", "Esa línea es"), problem.source_line),
                   labelled(say("The function must begin", "La función debe empezar así"), problem.signature),
                   labelled(say("Position", "Posición"), problem.as_asked)},
                  " · ");
  }

  grade::Terms terms_;
  std::unique_ptr<grade::Respondent> respondent_;
};

}  // namespace

std::vector<Setting> own_robber_flags() {
  return {grade::timeout_setting, grade::program_memory_setting, grade::no_sandbox_setting};
}

Settings with_own_robber(const Invocation& invocation) {
  Settings settings = invocation.settings;
  for (const Setting& allowance : own_robber_flags()) {
    if (!settings.has(allowance) || !settings.built_in(cops::setting::robber)) continue;
    throw BadInput(say("This is only for a robber of your own, as in: --robber ladron.py",
                       "Esto es solo para un ladrón tuyo, como en: --robber ladron.py"),
                   allowance.key());
  }
  settings.open_program = [&invocation](const std::string& path, Seed seed) -> Program {
    if (std::error_code error; !std::filesystem::exists(path, error)) return {};
    return [robber = std::make_shared<OwnRobber>(invocation, path, seed)](const Json& layout) -> Json {
      const cops::Rules rules = cops::rules_in(layout);
      return cops::code_of(robber->move(rules, cops::start_in(layout, rules)));
    };
  };
  return settings;
}

}  // namespace recreo::cli
