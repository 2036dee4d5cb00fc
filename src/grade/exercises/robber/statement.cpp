#include <fmt/ranges.h>

#include "games/cops/game.hpp"
#include "games/cops/notation.hpp"
#include "games/cops/picture.hpp"
#include "games/cops/settings.hpp"
#include "grade/exercises/cops/statement.hpp"
#include "grade/exercises/robber/exam.hpp"

namespace recreo::grade::robber {
namespace {

Report calls_in_a_chase(const RobberExam& exam) {
  constexpr int most_drawn = 20;
  const std::vector<cops_exam::Ply> plies =
      cops_exam::sample_chase(exam.rules, exam.oracle, exam.task().seed);
  const auto pair_of = [](cops::Cell cell) { return fmt::format("{} {}", cell.row, cell.col); };
  Table table{{say("Turn", "Turno"), say("The call", "La llamada"),
               say("The best answers", "Las mejores respuestas")},
              {}};
  Report report{Paragraph{say(
      "These are the calls in one chase, after the cops have moved in each turn. The picture shows the first.",
      "Estas son las llamadas de una persecución, después de que se mueven los policías en cada turno. El dibujo muestra la primera.")}};
  for (const cops_exam::Ply& ply : plies) {
    const cops::State& state = ply.before;
    if (state.mover != cops::Mover::robber || !cops::can_move(exam.rules, state)) continue;
    if (table.rows.empty() && std::max(exam.rules.board.rows(), exam.rules.board.cols()) <= most_drawn) {
      Grid grid = cops::grid_of(exam.rules, state);
      grid.arrows = {cops::arrow_of(state, ply.move, true)};
      report.emplace_back(grid);
    }
    const std::string call = fmt::format(
        "ladron({}, {}, [{}], [{}])", exam.rules.board.rows(), exam.rules.board.cols(),
        fmt::join(mapped(state.position.cops_in_play(), pair_of), "; "), pair_of(state.position.robber));
    const auto answers = mapped(cops::best_moves(exam.rules, exam.oracle, state), [](cops::Direction move) {
      return verbatim("'" + cops::code_of(move) + "'");
    });
    table.rows.push_back({whole(state.turns + 1), verbatim(call), joined(answers, ", ")});
  }
  return table.rows.empty() ? Report{} : report + Report{table};
}

}  // namespace

Statement RobberExam::statement(const Work& /*work*/) const {
  const Report task{
      rules_heading(),
      cops_exam::on_cells(),
      Paragraph{say(
          "One or two cops chase a robber. In each turn, every cop moves one cell, and then the robber moves one cell. He may not stand still, leave the board or step onto a cop. He is caught when a cop steps onto him.",
          "Uno o dos policías persiguen a un ladrón. En cada turno, cada policía se mueve una casilla y después el ladrón se mueve una casilla. No puede quedarse quieto, salir del tablero ni pisar a un policía. Queda atrapado cuando un policía llega a su casilla.")},
      program_heading(),
      Paragraph{say("Write the function that chooses the robber's move, in MATLAB or in Python.",
                    "Escribe la función que elige la jugada del ladrón, en MATLAB o en Python.")},
      Table{{},
            {{verbatim("ladron.m"), verbatim("function d = ladron(M, N, policias, pos)")},
             {verbatim("ladron.py"), verbatim("def ladron(M, N, policias, pos):")}}},
      Paragraph{say(
          "The argument policias has a [row, column] for each cop, and pos is the robber's. Return 'n' (north), 's' (south), 'e' (east) or 'o' (west): the move that keeps him free longest. There is always a legal move. The function must not ask the user for anything.",
          "El argumento policias tiene un par [fila, columna] por policía, y pos es el del ladrón. Devuelve 'n' (norte), 's' (sur), 'e' (este) u 'o' (oeste): la jugada que lo mantiene libre más tiempo. Siempre hay alguna jugada legal. La función no debe pedirle nada al usuario.")},
      Paragraph{say(
          "Its moves are compared with perfect play for M = {}, N = {} and {}. It must also work on other boards, and with one cop or two.",
          "Sus jugadas se comparan con el juego perfecto para M = {}, N = {} y {}. También debe funcionar en otros tableros, y con uno o dos policías.",
          rules.board.rows(), rules.board.cols(),
          counted(rules.cops, say("cop", "policía"), say("cops", "policías")))}};
  Settings board = settings_;
  board.set(cops::setting::rows.key(), std::to_string(rules.board.rows()));
  board.set(cops::setting::cols.key(), std::to_string(rules.board.cols()));
  return {exercise().title, task, calls_in_a_chase(*this), solved(cops::Game::about(), board)};
}

}  // namespace recreo::grade::robber
