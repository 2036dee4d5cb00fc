#include "grade/exercises/robber/feedback.hpp"

#include <algorithm>

#include "games/cops/picture.hpp"
#include "games/cops/words.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo::grade::robber {
namespace {

Paragraph verdict_on(const RobberResult& result) {
  const MoveTally& tally = result.tally;
  if (!tally.score()) {
    return {say("No score: in none of the positions answered did the choice matter.",
                "Sin puntaje: en ninguna de las posiciones respondidas importaba la elección.")};
  }
  return {say(
      "{}: {}. It took an optimal move in {} of {} where the choice matters.",
      "{}: {}. Eligió una jugada óptima en {} de {} donde la elección importa.",
      result.run.failed() ? say("Score until it failed", "Puntaje hasta el fallo") : say("Score", "Puntaje"),
      score_of(tally), whole(tally.decisive_optimal),
      counted(tally.decisive, say("position", "posición"), say("positions", "posiciones")))};
}

Table figures_of(const MoveTally& own, const Baselines& baselines) {
  Table table{
      {{}, say("this robber", "este ladrón"), name_of(cops::Level::greedy), name_of(cops::Level::random)},
      {}};
  const auto add = [&](const Text& label, const auto& figure) {
    table.rows.push_back({label, figure(own), figure(baselines.greedy), figure(baselines.random)});
  };
  const auto count = [](std::int64_t MoveTally::*member) {
    return [=](const MoveTally& tally) { return whole(tally.*member); };
  };
  add(say("Score", "Puntaje"), score_of);
  add(say("Positions answered", "Posiciones respondidas"), count(&MoveTally::asked));
  add(say("Illegal moves", "Jugadas ilegales"), count(&MoveTally::illegal));
  add(say("Errors", "Errores"), count(&MoveTally::errors));
  add(say("Needless steps next to a cop", "Pasos evitables junto a un policía"), count(&MoveTally::unsafe));
  add(say("Certain escapes that it missed", "Veces que pudo escapar y no lo hizo"),
      count(&MoveTally::escapes_lost));
  add(say("Mean turns lost", "Turnos perdidos en promedio"), mean_loss_of);
  return table;
}

Text fate_after(cops::Turns lasts) {
  if (lasts == cops::never) return say("he is never caught", "nunca lo atrapan");
  return say("he is caught in {}", "lo atrapan en {}", counted_turns(lasts));
}

void add_mistake(Report& report, const cops::Rules& rules, const WrongMove& mistake) {
  const cops::State state{mistake.position, cops::Mover::robber};
  Grid grid = cops::grid_of(rules, state);
  grid.title =
      say("Played: {}. Best: {}.", "Jugó: {}. Lo mejor: {}.", name_of(mistake.played), name_of(mistake.best));
  if (mistake.lasts) grid.arrows.push_back(cops::arrow_of(state, mistake.played, false));
  grid.arrows.push_back(cops::arrow_of(state, mistake.best, true));
  report.emplace_back(Picture(std::move(grid)));

  const auto going = [](cops::Direction move, cops::Turns lasts) {
    return say("Going {}, {}.", "Si va al {}, {}.", name_of(move), fate_after(lasts));
  };
  const Text played = mistake.lasts ? going(mistake.played, *mistake.lasts)
                                    : cops::explain(rules, state, mistake.played,
                                                    *cops::obstacle(rules, state, mistake.played));
  report.emplace_back(Paragraph{joined({played, going(mistake.best, mistake.best_lasts)}, " ")});
}

Text excerpt(std::string_view line) {
  constexpr std::size_t longest = 156;
  const std::u32string letters = code_points(line);
  const std::size_t skipped = letters.size() - std::min(letters.size(), longest);
  return verbatim((skipped > 0 ? "│ …" : "│ ") + utf8(letters.substr(skipped)));
}

void add_failure(std::vector<Text>& lines, const RobberRun& run, const RobberFailure& failure) {
  lines.push_back(explanation(run, failure));
  if (!failure.source_line.empty()) lines.push_back(excerpt(failure.source_line));
  if (!failure.signature.empty()) {
    lines.push_back(say(
        "To be graded, the choice of direction must be a function that returns 'n', 's', 'e' or 'o', and begins:",
        "Para poder evaluarlo, escribe una función que devuelva 'n', 's', 'e' u 'o' y empiece así:"));
    lines.push_back(excerpt(failure.signature));
    lines.push_back(say("policias holds a row and a column for each cop, and pos holds the robber's.",
                        "policias contiene la fila y la columna de cada policía, y pos, las del ladrón."));
    if (!failure.words.empty()) lines.push_back(failure.words);
  }
  if (!failure.position) return;
  lines.push_back(failure.times == 1
                      ? say("Position: {}", "Posición: {}", failure.as_asked)
                      : say("In {} positions, of which the first is: {}",
                            "En {} posiciones; la primera es: {}", whole(failure.times), failure.as_asked));
}

void add_stderr(std::vector<Text>& lines, const RobberRun& run) {
  constexpr std::size_t lines_shown = 8;
  const std::vector<std::string_view> tail = words(trimmed(run.usage.stderr_tail), "\r\n");
  if (tail.empty()) return;
  lines.push_back(run.is_function ? say("The end of what it printed:", "El final de lo que imprimió:")
                                  : say("The end of its stderr:", "El final de su stderr:"));
  lines = lines + mapped(std::span(tail).last(std::min(tail.size(), lines_shown)), excerpt);
}

}  // namespace

double shown_score(double score, double highest_imperfect) {
  return score < 1 ? std::min(score, highest_imperfect) : 1;
}

Text score_of(const MoveTally& tally) {
  return tally.score() ? percent(shown_score(*tally.score(), 0.999)) : verbatim("-");
}

Text mean_loss_of(const MoveTally& tally) {
  return tally.mean_turns_lost() ? decimal(*tally.mean_turns_lost(), 2) : verbatim("-");
}

Report feedback_on(const RobberExam& exam, const RobberResult& result, const Baselines& baselines) {
  Report report;
  const bool is_scored = result.tally.asked > 0 && result.can_be_scored();
  if (is_scored) report = {verdict_on(result), figures_of(result.tally, baselines)};
  const Report problems = diagnosis(result);
  if (!problems.empty()) report = report + Report{Heading{say("Problems", "Problemas")}} + problems;
  if (result.run.status() == Status::unknown) return report;
  const std::vector<WrongMove> worst = result.tally.worst();
  if (!worst.empty()) report.emplace_back(Heading{say("The worst moves", "Las peores jugadas")});
  for (const WrongMove& mistake : worst) add_mistake(report, exam.rules, mistake);
  return report;
}

Text remark_on(const RobberResult& result) {
  if (result.is_example) {
    return say("This is the example robber, handed back unchanged.",
               "Este es el ladrón de ejemplo, entregado sin cambios.");
  }
  if (result.run.status() != Status::partial || result.can_be_scored()) return {};
  return say("It gave too few answers for a score: {} are needed.",
             "Dio muy pocas respuestas para tener puntaje: hacen falta {}.",
             whole(std::min(least_answers, result.run.questions)));
}

Report diagnosis(const RobberResult& result) {
  const RobberRun& run = result.run;
  std::vector<Text> lines;
  std::int64_t other_errors = result.tally.errors;
  for (const RobberFailure& error : run.errors) {
    add_failure(lines, run, error);
    other_errors -= error.times;
  }
  if (other_errors > 0)
    lines.push_back(
        say("Positions with other errors: {}.", "Posiciones con otros errores: {}.", whole(other_errors)));
  if (run.stop) add_failure(lines, run, *run.stop);
  if (!run.failed() && run.usage.stderr_bytes > flood_bytes) {
    lines.push_back(say("It printed {} besides its answers (stderr), which slows it down.",
                        "Imprimió {} además de sus respuestas (stderr), y eso lo hace más lento.",
                        mebibytes(run.usage.stderr_bytes)));
  }
  const bool explains_its_errors = !run.is_function && result.tally.errors > 0;
  if (run.failed() || explains_its_errors) add_stderr(lines, run);
  return paragraphs_of(lines);
}

}  // namespace recreo::grade::robber
