#include "../reference/fake_computer.hpp"
#include "core/seal.hpp"
#include "fuzz.hpp"
#include "grade/classroom/handout.hpp"
#include "grade/classroom/html.hpp"
#include "grade/exercises/game_exam.hpp"
#include "grade/exercises/own/exam.hpp"

// Whatever exercise is taken can be handed out, and can check a program.
void recreo::fuzz::read_exercise(std::string_view text) {
  std::string file = decoded(text);
  // No change to the games would get past their checksum.
  if (std::optional<Json> json = parse_json(file); json && json->is_object() && json->contains("readings")) {
    (*json)["checksum"] = checksum_of(dump_json((*json)["readings"]));
    file = dump_json(*json);
  }
  const Settings settings(grade::own::settings_in(file));
  const auto exam = grade::own::exercise().set(settings, 1);
  const Report key = grade::key_of(exam->statement({}), grade::Rubric(exam->criteria(), settings), {});
  require_harmless(exam->title());
  require(!grade::html_of(key, Language::spanish).empty());
  require(terminal::report_panel(key, {.columns = 80}).height() > 0);

  grade::fake::FakeStudent student([](grade::fake::Computer& computer) {
    const std::string answer = computer.ask("Depth: ");
    const int days = computer.draw(1, 6);
    computer.print("Days: " + std::to_string(days + std::ssize(answer)) +
                   (days > 3 ? "\nFast\n" : "\nSlow\n"));
  });
  const auto checks =
      dynamic_cast<const grade::GameExam&>(*exam).attempt_of(student, {.most = 3'000'000}).checks;
  require(checks.size() == exam->criteria().size());
  for (const grade::Check& check : checks) require_harmless(check.message);
}
