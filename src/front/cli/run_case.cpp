#include "front/cli/run_case.hpp"

#include "core/seal.hpp"
#include "front/cli/saves.hpp"
#include "grade/classroom/case_json.hpp"
#include "grade/classroom/class_settings.hpp"
#include "grade/comparing/case_run.hpp"
#include "system/files.hpp"

namespace recreo::cli {
namespace {

// The case that was last shown. It can always be made again, so any trouble with its file is passed over.
class LastCase {
 public:
  LastCase(const Invocation& invocation, const std::string& check)
      : folder_(history_folder().empty() ? "" : history_folder() / "cases"),
        of_{{"exercise", invocation.subject->name.key()},
            {"rules",
             checksum_of(dump_json(grade::rules_in(*invocation.subject->exercise, invocation.settings)))},
            {"work",
             checksum_of(dump_json(mapped(invocation.operands + invocation.program,
                                          [](const std::string& path) { return resolved(path).string(); })))},
            {"check", check}} {}

  void keep(const grade::Case& game) const try {
    if (make_private_folder(folder_))
      write_file(folder_ / name, dump_json({{"of", of_}, {"case", grade::case_json(game)}}));
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch)
  }

  [[nodiscard]] std::optional<grade::Case> recall() const try {
    const Json json =
        parse_json(read_text(folder_ / name, most_bytes).value_or(""), most_bytes).value_or(Json());
    if (folder_.empty() || member(json, "of") != of_) return std::nullopt;
    return grade::case_in(member(json, "case"));
  } catch (const Error&) {
    return std::nullopt;
  }

 private:
  static constexpr const char* name = "last.json";
  static constexpr std::size_t most_bytes = std::size_t{4} << 20;

  std::filesystem::path folder_;
  Json of_;
};

Report report_of(const grade::RunStep& step, std::size_t number, std::size_t last,
                 const grade::Submission& program) {
  Report report{Heading{number == 0 ? say("The start", "El inicio")
                                    : say("Step {} of {}", "Paso {} de {}", number, last)}};
  report = std::move(report) + paragraphs_of({step.given}) + step.output;
  if (!step.variables.rows.empty()) report.emplace_back(step.variables);
  const Text rules = joined(step.rules, " ");
  const std::string_view line =
      step.is_wrong && step.ending.empty() ? program.line_at(step.site.file, step.site.line) : "";
  return std::move(report) +
         paragraphs_of(
             {rules.empty() ? rules : say("By the rules: {}", "Según las reglas: {}", rules), step.verdict,
              line.empty() ? Text{} : say("Line {}: {}", "Línea {}: {}", step.site.line_in_words(), line),
              step.ending});
}

}  // namespace

std::size_t check_to_run(const Invocation& invocation, const Admission& admission,
                         const grade::Record& record) {
  require_one_student(record.students.size(), flag::run_case.key());
  return parse_name(invocation.settings.text(flag::run_case),
                    mapped(admission.grader.rubric.criteria, &grade::Criterion::name), flag::run_case.key());
}

void show_case(const Invocation& invocation, const Admission& admission, const grade::Record& record,
               std::size_t check) {
  constexpr std::size_t most_steps = 120;
  const grade::Grader& grader = admission.grader;
  const grade::Check found = grader.result_of(record.students[0]).checks[check];
  const Text& name = grader.rubric.criteria[check].name;
  const bool fails = grade::standing_of(found) == grade::Standing::fail;
  const LastCase last(invocation, name.key());
  if (fails && found.to_run) last.keep(*found.to_run);
  const std::optional<grade::Case> game = fails ? found.to_run : last.recall();

  const Heading verdict{say("{}: {}", "{}: {}", name, grade::name_of(grade::standing_of(found)))};
  Report report;
  if (game) {
    if (!fails)
      report =
          paragraphs_of({say("This is the case that failed before.", "Este es el caso que fallaba antes.")});
    const grade::Submission program = grader.to_run(grader.counted_program(record.students[0]));
    const std::vector<grade::RunStep> steps = invocation.with_progress([&](const Work& work) {
      grade::Runner runner(program, grader.exam().task(),
                           admission.given.host_for(0, [&] { return work.progress(0); }));
      return grade::run_case(*game, runner);
    });
    for (std::size_t number = 0; number < steps.size(); ++number) {
      const bool is_told = number < most_steps / 2 || number + most_steps / 2 >= steps.size();
      if (is_told) report = std::move(report) + report_of(steps[number], number, steps.size() - 1, program);
      if (!is_told && number == most_steps / 2)
        report.emplace_back(Paragraph{say("Later on:", "Más adelante:")});
    }
  }
  invocation.out().print(
      std::move(report) + Report{verdict} +
      paragraphs_of({found.message,
                     game ? Text{} : say("There is no case to run.", "No hay ningún caso que ejecutar.")}));
}

}  // namespace recreo::cli
