#include <algorithm>

#include "grade/exercises/robber/feedback.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo::grade::robber {
namespace {

void add_excerpt(Report& report, std::string_view line) {
  constexpr std::size_t longest = 156;
  const std::u32string letters = code_points(line);
  const std::size_t skipped = letters.size() - std::min(letters.size(), longest);
  report.emplace_back(Paragraph{verbatim((skipped > 0 ? "│ …" : "│ ") + utf8(letters.substr(skipped)))});
}

void add_signature(Report& report, const Failure& failure) {
  report.emplace_back(Paragraph{say(
      "To be graded, the choice of direction must be a function that returns 'n', 's', 'e' or 'o', and begins:",
      "Para poder evaluarlo, escribe una función que devuelva 'n', 's', 'e' u 'o' y empiece así:")});
  add_excerpt(report, failure.signature);
  report.emplace_back(
      Paragraph{say("policias holds a row and a column for each cop, and pos holds the robber's.",
                    "policias contiene la fila y la columna de cada policía, y pos, las del ladrón.")});
  if (!failure.words.empty()) report.emplace_back(Paragraph{failure.words});
}

void add_failure(Report& report, const RobberExam& exam, const Result& result, const Failure& failure) {
  report.emplace_back(Paragraph{explanation(exam.terms, result.run, failure)});
  if (!failure.source_line.empty()) add_excerpt(report, failure.source_line);
  if (!failure.signature.empty()) add_signature(report, failure);
  if (!failure.position) return;
  const std::string& asked = failure.as_asked;
  report.emplace_back(Paragraph{failure.times == 1 ? say("Position: {}", "Posición: {}", asked)
                                                   : say("In {} positions, of which the first is: {}",
                                                         "En {} posiciones; la primera es: {}",
                                                         whole(failure.times), asked)});
}

void add_stderr(Report& report, const Result& result) {
  constexpr std::size_t lines_shown = 8;
  const std::vector<std::string_view> lines = words(trimmed(result.run.stderr_tail), "\r\n");
  if (lines.empty()) return;
  report.emplace_back(Paragraph{!result.run.is_function
                                    ? say("The end of its stderr:", "El final de su stderr:")
                                    : say("The end of what it printed:", "El final de lo que imprimió:")});
  for (const std::string_view line : std::span(lines).last(std::min(lines.size(), lines_shown)))
    add_excerpt(report, line);
}

}  // namespace

Text remark_on(const RobberExam& exam, const Result& result) {
  if (result.is_example) {
    return say("This is the example robber, handed back unchanged.",
               "Este es el ladrón de ejemplo, entregado sin cambios.");
  }
  if (result.run.status() != Status::partial || result.can_be_scored(exam)) return {};
  return say("It gave too few answers for a score: {} are needed.",
             "Dio muy pocas respuestas para tener puntaje: hacen falta {}.",
             whole(std::min(least_answers, exam.terms.questions)));
}

Report diagnosis(const RobberExam& exam, const Result& result) {
  Report report;
  std::int64_t other_errors = result.tally.errors;
  for (const Failure& error : result.run.errors) {
    add_failure(report, exam, result, error);
    other_errors -= error.times;
  }
  if (other_errors > 0) {
    report.emplace_back(Paragraph{
        say("Positions with other errors: {}.", "Posiciones con otros errores: {}.", whole(other_errors))});
  }
  if (result.run.stop) add_failure(report, exam, result, *result.run.stop);
  if (!result.run.failed() && result.run.stderr_bytes > flood_bytes) {
    report.emplace_back(
        Paragraph{say("It printed {} besides its answers (stderr), which slows it down.",
                      "Imprimió {} además de sus respuestas (stderr), y eso lo hace más lento.",
                      mebibytes(result.run.stderr_bytes))});
  }
  const bool explains_its_errors = !result.run.is_function && result.tally.errors > 0;
  if (result.run.failed() || explains_its_errors) add_stderr(report, result);
  return report;
}

}  // namespace recreo::grade::robber
