// The checks on answers that must be refused: `bad_input`, `edges` and `collision`.

#include "games/cops/words.hpp"
#include "grade/exercises/cops/judges.hpp"

namespace recreo::grade::cops_exam {
namespace {

using cops::name_of;

std::string check_being_tested(const PlayedGame& game) {
  const Turn& turn = game.turns.back();
  if (!turn.input.word.empty()) return "bad_input";
  return turn.after.cops[0] == turn.after.cops[1] ? "collision" : "edges";
}

bool robber_has_moved(const ExamLog& log, const PlayedGame& game, const Matrix& matrix) {
  const std::optional<double> value = value_at(matrix, game.turns.back().before.robber);
  return value != log.palette.robber && !cells_with(matrix, log.palette.robber).empty();
}

void judge_edge(ExamLog& log, const PlayedGame& game, const Matrix& matrix) {
  const Turn& turn = game.turns.back();
  const cops::Board board = game.opening.size.rules().board;
  const int cop = board.contains(turn.after.cops[0]) ? 1 : 0;
  const std::vector<Cell> cells = cells_with(matrix, log.palette.cops[cop]);
  const auto is_near = [&](Cell cell) {
    return board.contains(cell) && cops::manhattan(cell, turn.before.cops[cop]) <= 1;
  };
  const bool may_be_covered = cells.empty() && log.has_failed("possible_moves", "collision", "robber_moves");
  if (may_be_covered || has_any(cells, is_near)) return;
  log.fail_last(
      "edges", game, say("a cop can leave the board", "un policía puede salirse del tablero"),
      cells.empty()
          ? say("Then {} is off the board.", "Entonces {} queda fuera del tablero.", cop_named(game, cop))
          : say("That move leads off the board, and {} ends up on {}.",
                "Esa jugada sale del tablero, y {} acaba en {}.", cop_named(game, cop), name_of(cells[0])));
}

void judge_collision(ExamLog& log, const PlayedGame& game, const Matrix& matrix) {
  const Palette& palette = log.palette;
  const Cell cell = game.turns.back().after.cops[0];
  const bool is_one_hidden =
      cells_with(matrix, palette.cops[0]).empty() != cells_with(matrix, palette.cops[1]).empty();
  const bool is_a_cop_there =
      value_at(matrix, cell) == palette.cops[0] || value_at(matrix, cell) == palette.cops[1];
  const bool has_moved = robber_has_moved(log, game, matrix);
  if (is_one_hidden && is_a_cop_there && (has_moved || !log.has_failed("possible_moves"))) {
    log.fail_last("collision", game,
                  say("both cops can be on one cell", "los dos policías pueden estar en una casilla"),
                  say("Both cops are on {}.", "Los dos policías están en {}.", name_of(cell)));
  } else if (has_moved && game.turns.back().typed.size() == 2 && !log.has_failed("robber_moves")) {
    log.fail_last(
        "collision", game,
        say("does not ask again after a refused move", "no vuelve a preguntar tras rechazar una jugada"),
        say("That would put both cops on {}. Your program should ask again, but the turn goes on.",
            "Eso pondría a los dos policías en {}. Tu programa debería volver a preguntar, pero el turno sigue.",
            name_of(cell)));
  }
}

void judge_illegal_move(ExamLog& log, const PlayedGame& game, const std::string& name) {
  if (game.has_trouble()) {
    // An error that legal moves also meet belongs to another check.
    const auto is_same = [&](const PlayedGame& other) {
      return other.fails_on_same_line(game) &&
             (other.turns.empty() || other.ends_with(TurnInput::Kind::move));
    };
    if (!has_any(log.games, is_same)) log.blame(name, game);
    return;
  }
  const Matrix& matrix = game.last_matrix();
  if (!game.asked_again) {
    if (!log.has_failed("catch", "robber_moves") && !is_boxed_in(game, game.turns.back())) {
      log.fail_last(
          name, game, say("a wrong answer ends the game", "una respuesta incorrecta termina el juego"),
          say("The game should go on, but yours ends.", "El juego debería seguir, pero el tuyo termina."));
    }
  } else if (name == "edges") {
    judge_edge(log, game, matrix);
  } else if (name == "collision") {
    judge_collision(log, game, matrix);
  } else if (robber_has_moved(log, game, matrix) &&
             (game.opening.size.cops == 1 || !log.has_failed("robber_moves"))) {
    log.fail_last(
        name, game,
        say("does not ask again after a wrong answer", "no vuelve a preguntar tras una respuesta incorrecta"),
        say("Your program should ask again, but the turn goes on and the robber moves.",
            "Tu programa debería volver a preguntar, pero el turno sigue y el ladrón se mueve."));
  }
}

}  // namespace

void judge_illegal_moves(ExamLog& log) {
  for (const std::string name : {"collision", "bad_input", "edges"}) {
    // If the letters move a cop the wrong way, the moves meant for an edge or a collision tested neither.
    if (log.has_failed("moves") && name != "bad_input") continue;
    const std::vector<const PlayedGame*> games = log.games_where([&](const PlayedGame& game) {
      return game.ends_with(TurnInput::Kind::illegal) && check_being_tested(game) == name;
    });
    for (const PlayedGame* game : games) judge_illegal_move(log, *game, name);
    if (has_any(games, std::mem_fn(&PlayedGame::asked_again))) log.checklist.pass(name);
  }
}

}  // namespace recreo::grade::cops_exam
