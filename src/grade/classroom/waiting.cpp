#include "grade/classroom/waiting.hpp"

#include "core/seal.hpp"

namespace recreo::grade {
namespace {

Text why_no_program(const HandIn& work) {
  if (work.checksum.empty() && !work.is_in_doubt) return say("nothing was handed in", "no se entregó nada");
  if (work.is_in_doubt && work.others.empty())
    return say("a file could not be read", "no se pudo leer un archivo");
  return work.others.empty() ? say("there is no program", "no hay ningún programa")
                             : say("Recreo does not run this code", "Recreo no ejecuta este código");
}

}  // namespace

std::optional<Wait> wait_of(const Result& result) {
  const auto wait = [](const Text& reason, const std::string& details = {}) {
    return Wait{reason, checksum_of(reason.key() + details)};
  };
  if (result.is_unchecked) return std::nullopt;
  if (result.is_outdated())
    return wait(say("the work changed after the decision", "el trabajo cambió después de la decisión"));
  if (result.mark()) return std::nullopt;
  if (!result.work.obstacle.empty() && !result.decision.mend) return wait(why_no_program(result.work));
  if (const Submission& program = result.checked_program();
      !program.files.empty() && !program.emptiness().empty())
    return wait(say("the file is empty", "el archivo está vacío"));
  std::vector<Text> open;
  const Check* first = nullptr;
  for (std::size_t i = 0; i < result.checks.size(); ++i) {
    const Criterion& criterion = result.rubric.criteria[i];
    if (result.checks[i].outcome != Outcome::unknown || criterion.weight == 0 || criterion.is_extra) continue;
    open.push_back(criterion.name);
    if (first == nullptr) first = &result.checks[i];
  }
  if (first == nullptr) {
    return wait(say("a file that could not be checked may change the mark",
                    "un archivo que no se pudo comprobar puede cambiar la nota"));
  }
  if (!result.attempt.obstacle.empty())
    return wait(say("it could not be run here", "no se pudo ejecutar aquí"));
  const Text names = joined(open, ", ");
  if (!first->mistake.empty()) return wait(first->mistake, names.key());
  const bool is_all = !result.rubric.has_required(Outcome::pass, result.checks) &&
                      !result.rubric.has_required(Outcome::fail, result.checks);
  return wait(is_all ? say("nothing could be checked", "no se pudo comprobar nada")
                     : say("not checked: {}", "sin comprobar: {}", names),
              first->message.key());
}

Text what_is_left(const std::vector<Result>& results) {
  const auto count = [&](const Text& what, const auto& test) {
    const auto number = std::count_if(results.begin(), results.end(), test);
    return number == 0 ? Text{} : say("{}: {} of {}.", "{}: {} de {}.", what, number, results.size());
  };
  return joined({count(say("Students with no mark yet", "Estudiantes que siguen sin nota"),
                       [](const Result& result) { return !result.mark(); }),
                 count(say("Students whose work changed after a decision",
                           "Estudiantes cuyo trabajo cambió después de una decisión"),
                       [](const Result& result) { return result.is_outdated(); })},
                " ");
}

}  // namespace recreo::grade
