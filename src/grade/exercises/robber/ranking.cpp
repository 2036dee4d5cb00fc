// The scores of a class of robbers, for the table, the spreadsheet and JSON.
#include "games/cops/notation.hpp"
#include "games/cops/words.hpp"
#include "grade/exercises/robber/feedback.hpp"
#include "grade/exercises/robber/positions.hpp"
#include "text/phrases.hpp"

namespace recreo::grade::robber {
namespace {

Json mistake_json(const WrongMove& mistake) {
  Json json = cops::position_json(mistake.position);
  json["played"] = cops::code_of(mistake.played);
  json["best"] = cops::code_of(mistake.best);
  json["legal"] = mistake.lasts.has_value();
  json["turns_lost"] = mistake.lasts ? cops::turns_json(mistake.loss()) : Json(nullptr);
  return json;
}

Json failure_json(const RobberRun& run, const RobberFailure& failure) {
  // In English always, as JSON does not depend on the language.
  Json json{{"fault", name_of(failure.cause)},
            {"message", explanation(run, failure).in(Language::english)},
            {"times", failure.times}};
  if (failure.position) json.update(cops::position_json(*failure.position));
  if (failure.site.line > 0) json["source_line"] = failure.site.line_as_seen();
  if (failure.site.cell > 0) json["source_cell"] = failure.site.cell;
  if (!failure.site.file.empty()) json["source_file"] = failure.site.file;
  if (failure.cause == Ending::Cause::exit) json["exit_code"] = failure.code;
  if (failure.cause == Ending::Cause::signal) json["signal"] = failure.code;
  return json;
}

Json tally_json(const MoveTally& tally) {
  return {{"asked", tally.asked},
          {"optimal", tally.optimal},
          {"illegal", tally.illegal},
          {"errors", tally.errors},
          {"decisive", tally.decisive},
          {"decisive_optimal", tally.decisive_optimal},
          {"score", or_null(tally.score())},
          {"unsafe", tally.unsafe},
          {"escapes_lost", tally.escapes_lost},
          {"mean_turns_lost", or_null(tally.mean_turns_lost())}};
}

Json result_json(const RobberResult& result) {
  const RobberRun& run = result.run;
  Json json = tally_json(result.tally);
  if (!result.can_be_scored()) json["score"] = nullptr;
  json["unchanged_example"] = result.is_example;
  json["worst"] = mapped(result.tally.worst(), mistake_json);
  json["problems"] = mapped(run.errors, [&](const RobberFailure& error) { return failure_json(run, error); });
  if (run.stop) json["problems"].push_back(failure_json(run, *run.stop));
  return json;
}

Text scope_of(const RobberExam& exam) {
  const std::int64_t positions = count_positions(exam.rules);
  const Text asked = exam.questions == positions
                         ? say("all {} positions", "las {} posiciones", whole(positions))
                         : say("a sample of {} of the {} positions", "una muestra de {} de las {} posiciones",
                               whole(exam.questions), whole(positions));
  return say("{}: {}, seed {}.", "En el {}: {}, semilla {}.", cops::describe(exam.rules), asked,
             exam.task().seed);
}

std::vector<Text> sheet_cells(const RobberResult& result) {
  const MoveTally& tally = result.tally;
  const RobberRun& run = result.run;
  std::vector<Text> row{
      tally.score() && result.has_score() ? decimal(100 * shown_score(*tally.score(), 0.9999), 2) : Text{}};
  for (const std::int64_t count : {tally.asked, tally.optimal, tally.decisive, tally.decisive_optimal,
                                   tally.illegal, tally.errors, tally.unsafe, tally.escapes_lost}) {
    row.push_back(verbatim(std::to_string(count)));
  }
  row.push_back(tally.mean_turns_lost() ? mean_loss_of(tally) : Text{});
  const RobberFailure* failure = run.status() != Status::graded ? &*run.stop
                                 : run.errors.empty()           ? nullptr
                                                                : run.errors.data();
  row.push_back(failure != nullptr ? explanation(run, *failure) : Text{});
  return row;
}

}  // namespace

Attempt attempt_from(const RobberExam& exam, const Quiz& result, const Work& work) {
  const MoveTally& tally = result.tally;
  const Status status = result.run.status();
  Json json = result_json(result);
  json["stderr"] = result.run.usage.stderr_tail;
  return {.checks = result.checks,
          .remark = remark_on(result),
          .ranking = Ranking{
              .status = status,
              .score = result.can_be_scored() ? tally.score() : std::nullopt,
              .answers = tally.asked,
              .right_answers = tally.decisive_optimal,
              .has_place = status != Status::unknown && (status != Status::partial || result.can_be_scored()),
              .seconds = result.run.usage.elapsed.count(),
              .json = std::move(json),
              .figures = {score_of(result.has_score() ? tally : MoveTally{}), whole(tally.asked),
                          whole(tally.illegal), whole(tally.errors)},
              .sheet_cells = sheet_cells(result),
              .problems = diagnosis(result),
              .feedback = feedback_on(exam, result, exam.baselines(tally.asked, work))}};
}

Attempt RobberExam::not_started(const Text& obstacle) const {
  const RobberRun run{.questions = questions,
                      .stop = RobberFailure{{Ending::Cause::cannot_start, {}, obstacle}}};
  Attempt attempt = attempt_from(*this, {{run}, Exam::not_started(obstacle).checks});
  attempt.obstacle = obstacle;
  return attempt;
}

Overview RobberExam::overview(std::int64_t answers, const Work& work) const {
  const Baselines& baselines = this->baselines(std::min(answers, questions), work);
  Overview overview{
      .title = say("The class's robbers", "Los ladrones del curso"),
      .scope = scope_of(*this),
      .json = {{"game", "cops"},
               {"rows", rules.board.rows()},
               {"cols", rules.board.cols()},
               {"cop_count", rules.cops},
               {"seed", task_.seed},
               {"position_count", count_positions(rules)},
               {"sample", questions},
               {"results", Json::array()},
               {"baselines",
                {{"greedy", tally_json(baselines.greedy)}, {"random", tally_json(baselines.random)}}}},
      .headings = {say("Score", "Puntaje"), say("Answered", "Respuestas"), say("Illegal", "Ilegales"),
                   say("Errors", "Errores")},
      .sheet_headings = {say("score (%)", "puntaje (%)"), say("answered", "respondidas"),
                         say("optimal", "óptimas"), say("decisive", "decisivas"),
                         say("decisive optimal", "decisivas óptimas"), say("illegal", "ilegales"),
                         say("errors", "errores"),
                         say("needless steps next to a cop", "pasos evitables junto a un policía"),
                         say("escapes thrown away", "escapes desperdiciados"),
                         say("mean turns lost", "turnos perdidos en promedio"), say("problem", "problema")},
      .notes = {Paragraph{say("The score is the share of optimal moves where the choice matters.",
                              "El puntaje es la proporción de jugadas óptimas donde la elección importa.")}}};
  if (baselines.greedy.score()) {
    overview.notes.emplace_back(
        Paragraph{say("For comparison, the greedy robber scores {} and the random one {}.",
                      "Como referencia, el ladrón impulsivo obtiene {} y el que juega al azar, {}.",
                      score_of(baselines.greedy), score_of(baselines.random))});
  }
  return overview;
}

}  // namespace recreo::grade::robber
