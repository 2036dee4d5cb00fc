#include "grade/exercises/game_exam.hpp"

#include "grade/comparing/sampler.hpp"
#include "grade/comparing/unset_variables.hpp"
#include "grade/running/runner.hpp"

namespace recreo::grade {

Attempt GameExam::examine(const Submission& submission, const Host& host, const StepLimit& limit,
                          const Progress& /*progress*/) const {
  const auto unchecked = [&](const Text& reason, const Text& cause, const Site& site = {}) {
    return Attempt{Checklist(criteria()).close(reason, cause, site)};
  };
  const std::string& name = submission.main().name;
  if (!has_item(extensions(), extension_of(name))) {
    return unchecked(
        say("{} is not a program that the checker can run for this exercise, which takes {} files.",
            "{} no es un programa que el evaluador pueda ejecutar en este ejercicio, que admite archivos {}.",
            quote(name), one_of(extensions())),
        say("not in a language that this exercise takes",
            "no está en un lenguaje que admita este ejercicio"));
  }
  if (const Text reason = submission.emptiness(); !reason.empty()) return unchecked(reason, {});
  Runner runner(submission, task_, host);
  if (const std::optional<Ending> refusal = runner.start())
    return unchecked(diagnosis_of(*refusal), cause_in_brief(*refusal), refusal->site);
  Sampler sampler(runner);
  Attempt attempt = attempt_of(sampler, limit);
  attempt.sample = sampler.sample();
  attempt.remark = joined({runner.adapter().remark, attempt.remark}, " ");
  const auto check_again = [&](int count) {
    runner.fill_locals(count);
    return attempt_of(runner, limit).checks;
  };
  // A copy, as the runner hears of them again whenever it restarts the program.
  const std::vector<Local> locals = runner.locals();
  attempt.checks = with_unset_variables(std::move(attempt.checks), locals, check_again, basic_check());
  const std::vector<Criterion> rules = criteria();
  for (std::size_t i = 0; i < rules.size(); ++i) {
    Check& check = attempt.checks[i];
    if (check.outcome == Outcome::pass || check.is_skipped) continue;
    // What is wrong in every game, such as a part that is missing, has none of its own.
    if (!check.to_run) check.to_run = sampler.as_case();
    if (check.to_run->steps.empty() && check.to_run->ending.empty()) check.to_run->ending = {rules[i].rule};
    check.to_run->quote_lines(submission);
  }
  return attempt;
}

Attempt GameExam::attempt_of(Student& student, const StepLimit& limit) const {
  Checklist checklist(criteria());
  try {
    const StepCounter counter(limit);
    return {.checks = check(student, checklist), .remark = checklist.remark()};
  } catch (const OutOfSteps& reason) {
    return {checklist.close(reason.message(), say("too long to check", "demasiado largo de comprobar"))};
  } catch (const CannotCheck& reason) {
    return {Checklist(criteria()).close(reason.message())};
  }
}

Overview GameExam::overview(std::int64_t /*answers*/, const Work& /*work*/) const {
  return {
      .title = say("The class's programs", "Los programas del curso"),
      .scope = say("{}, checked with the seed {}.", "Comprobación de {} con la semilla {}.", title(), seed()),
      .json = {{"game", exercise_.name.key()}, {"seed", seed()}, {"results", Json::array()}}};
}

}  // namespace recreo::grade
