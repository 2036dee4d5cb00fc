// The checks on answers that must be refused: `bad_input`, `edges` and `collision`.

#include "games/cops/words.hpp"
#include "grade/exercises/cops/judges.hpp"
#include "grade/exercises/cops/sighting.hpp"

namespace recreo::grade::cops_exam {
namespace {

using cops::name_of;

std::string check_being_tested(const PlayedGame& game) {
  const Turn& turn = game.turns.back();
  if (turn.input.is_mistyped) return "bad_input";
  return turn.after.cops[0] == turn.after.cops[1] ? "collision" : "edges";
}

bool robber_has_moved(const ExamLog& log, const PlayedGame& game) {
  return robber_moved_to(game, log.palette, game.picture_after(game.turns.back())).has_value();
}

void judge_edge(ExamLog& log, const PlayedGame& game, const Matrix& matrix) {
  const Turn& turn = game.turns.back();
  const cops::Board board = game.opening.size.rules().board;
  const int cop = board.contains(turn.after.cops[0]) ? 1 : 0;
  const std::optional<Cell> seen = turn.seen[cop];
  if (log.palette.cops[cop] == log.palette.empty) return;
  if (seen && board.contains(*seen) && cops::manhattan(*seen, turn.before.cops[cop]) <= 1) return;
  // After a refusal, the answer that was meant for his partner may have moved him a step.
  std::vector<Cell> places{turn.before.cops[cop]};
  for (const Direction way : cops::compass) {
    const Cell next = cops::moved(places[0], way);
    if (turn.answered > cop + 1 && board.contains(next)) places.push_back(next);
  }
  const auto is_filled = [&](Cell cell) { return value_at(matrix, cell) != log.palette.empty; };
  const bool may_be_covered = log.hides_pieces || log.has_failed("collision", "robber_moves");
  if (!seen && may_be_covered && has_any(places, is_filled)) return;
  log.fail_last(
      "edges", game, say("a cop can leave the board", "un policía puede salirse del tablero"),
      !seen ? say("Then {} is off the board.", "Entonces {} queda fuera del tablero.", cop_named(game, cop))
            : say("That move leads off the board, and {} ends up on {}.",
                  "Esa jugada sale del tablero, y {} acaba en {}.", cop_named(game, cop), name_of(*seen)));
}

void judge_collision(ExamLog& log, const PlayedGame& game, const Matrix& matrix) {
  const Palette& palette = log.palette;
  const Cell cell = game.turns.back().after.cops[0];
  const std::vector<Cell> shown = cells_of_cop(matrix, palette, 0) + cells_of_cop(matrix, palette, 1);
  const bool is_one_left = !shown.empty() && !has_any(shown, [&](Cell one) { return one != cell; });
  const bool has_moved = robber_has_moved(log, game);
  if (is_one_left && (has_moved || !log.hides_pieces)) {
    log.fail_last("collision", game,
                  say("both cops can be on one cell", "los dos policías pueden estar en una casilla"),
                  say("Both cops are on {}.", "Los dos policías están en {}.", name_of(cell)));
  } else if (has_moved && game.turns.back().answered == 2 && !log.has_failed("robber_moves")) {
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
  const Text mistake =
      say("does not ask again after a wrong answer", "no vuelve a preguntar tras una respuesta incorrecta");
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
  } else if (robber_has_moved(log, game) &&
             (game.opening.size.cops == 1 || !log.has_failed("robber_moves"))) {
    log.fail_last(name, game, mistake,
                  say("Your program should ask again, but the turn goes on and the robber moves.",
                      "Tu programa debería volver a preguntar, pero el turno sigue y el ladrón se mueve."));
  } else if (const Turn& turn = game.turns.back();
             turn.answered == std::ssize(turn.typed) && !turn.has_odd_key() && !log.palette.has_twins()) {
    // Whichever cop got the wrong answer, the last one has had no letter.
    const int cop = game.opening.size.cops - 1;
    if (turn.seen[cop].value_or(turn.before.cops[cop]) == turn.before.cops[cop]) return;
    log.fail_last(name, game, mistake,
                  say("Your program should ask again, but {} moves.",
                      "Tu programa debería volver a preguntar, pero {} se mueve.", cop_named(game, cop)));
  }
}

}  // namespace

void judge_illegal_moves(ExamLog& log) {
  for (const std::string name : {"collision", "bad_input", "edges"}) {
    const std::vector<const PlayedGame*> games = log.games_where([&](const PlayedGame& game) {
      return game.ends_with(TurnInput::Kind::illegal) && check_being_tested(game) == name;
    });
    for (const PlayedGame* game : games) judge_illegal_move(log, *game, name);
    if (has_any(games, std::mem_fn(&PlayedGame::asked_again))) log.checklist.pass(name);
  }
}

}  // namespace recreo::grade::cops_exam
