// The checks on turns of legal moves: `moves` and `robber_moves`.
#include <set>

#include "games/cops/words.hpp"
#include "grade/exercises/cops/judges.hpp"

namespace recreo::grade::cops_exam {
namespace {

using cops::name_of;

constexpr int enough_steps = 10;

// Whether that cop's key in the game's last turn was ever seen to work, in a turn that `counts` accepts.
bool has_worked(const ExamLog& log, const PlayedGame& game, int cop,
                const std::function<bool(const PlayedGame&, const Turn&)>& counts = {}) {
  const std::string& text = game.turns.back().input.keys[cop].text;
  return has_any(log.games, [&](const PlayedGame& other) {
    return has_any(other.turns, [&](const Turn& turn) {
      return turn.input.kind == TurnInput::Kind::move && cop < turn.answered &&
             turn.input.keys[cop].text == text && turn.seen[cop] == turn.after.cops[cop] &&
             (!counts || counts(other, turn));
    });
  });
}

bool has_worked_there(const ExamLog& log, const PlayedGame& game, int cop) {
  const Turn& last = game.turns.back();
  const auto line_of = [&](const Turn& turn) {
    return last.input.keys[cop].line_at(turn.after.cops[cop], cop);
  };
  return has_worked(log, game, cop, [&](const PlayedGame& other, const Turn& turn) {
    return other.opening.size.rows == game.opening.size.rows && line_of(turn) == line_of(last);
  });
}

void judge_refusal(ExamLog& log, const PlayedGame& game) {
  for (const int cop : game.mismatch->suspects) {
    if (!has_worked(log, game, cop)) return fail_move(log, game, cop);
    if (!has_worked_there(log, game, cop)) return fail_move(log, game, cop, "edges");
  }
}

void judge_needless_refusal(ExamLog& log, const PlayedGame& game) {
  const Turn& turn = game.turns.back();
  const Cell first = turn.after.cops[0];
  const auto lines_up = [&](Cell second) { return first.row == second.row || first.col == second.col; };
  // A copy of a piece that was not erased may block the way too.
  if ((lines_up(turn.after.cops[1]) || lines_up(turn.before.cops[1])) &&
      !log.has_failed("edges", "moves", "matrix"))
    fail_move(log, game, game.mismatch->suspects.back(), "collision");
}

void judge_step(ExamLog& log, const PlayedGame& game, std::size_t number) {
  const Turn& turn = game.turns[number];
  if (turn.early_robber) {
    return log.fail_in("robber_moves", game, number,
                       say("the robber moves after each cop", "el ladrón se mueve tras cada policía"),
                       say("The robber moves before cop 2 has moved.",
                           "El ladrón se mueve antes de que mueva el policía 2."));
  }
  const int steps = cops::manhattan(turn.before.robber, turn.after.robber);
  if (steps == 1 || is_boxed_in(game, turn)) return;
  log.fail_in("robber_moves", game, number,
              steps == 0
                  ? say("the robber stands still", "el ladrón se queda quieto")
                  : say("the robber moves more than one cell", "el ladrón se mueve más de una casilla"),
              steps == 0 ? say("The robber can move, but stays on {}.",
                               "El ladrón puede moverse, pero se queda en {}.", name_of(turn.before.robber))
                         : say("The robber goes to {}, which is not one step away.",
                               "El ladrón va a {}, que no está a un paso.", name_of(turn.after.robber)));
}

void judge_lost_robber(ExamLog& log, const PlayedGame& game) {
  const Turn& turn = game.turns.back();
  const std::vector<Cell> shown = cells_with(game.last_matrix(), log.palette.robber);
  const bool may_be_covered = shown.size() > 1 || (shown.empty() && log.hides_pieces);
  if (is_boxed_in(game, turn) || may_be_covered) return;
  if (shown.size() == 1 && !game.opening.size.rules().board.contains(shown[0])) {
    return log.fail_last("robber_moves", game,
                         say("the robber leaves the board", "el ladrón se sale del tablero"),
                         say("The robber goes to {}, which is off the board.",
                             "El ladrón va a {}, que queda fuera del tablero.", name_of(shown[0])));
  }
  log.fail_last("robber_moves", game,
                say("the robber steps onto a cop or off the board",
                    "el ladrón pisa a un policía o se sale del tablero"),
                say("After that, the robber is not on any free cell of the board.",
                    "Después el ladrón no está en ninguna casilla libre del tablero."));
}

// Chooses the check to charge with an error in a turn of legal moves.
void blame_turn(ExamLog& log, const PlayedGame& game) {
  const Turn& turn = game.turns.back();
  const auto is_same = [&](const PlayedGame& other) {
    return other.turns.empty() && other.fails_on_same_line(game);
  };
  if (fails_at_a_mark(game) || has_any(log.games, is_same)) return;
  // With no move ever shown, an error that spares cop 1's answer is not in the letters.
  const bool has_turns = has_any(log.games, std::mem_fn(&PlayedGame::turns_done));
  bool letters_work = turn.answered == game.opening.size.cops;
  for (int cop = 0; cop < turn.answered; ++cop)
    letters_work = letters_work && (has_worked(log, game, cop) || (!has_turns && turn.typed.size() == 2));
  if (!letters_work && !has_turns && log.has_failed("robber_moves")) return;
  log.blame(letters_work ? "robber_moves" : "moves", game);
}

}  // namespace

void fail_move(ExamLog& log, const PlayedGame& game, int cop, const std::string& name) {
  const Turn& turn = game.turns.back();
  const Cell from = turn.before.cops[cop];
  const Cell seen = turn.seen[cop].value_or(game.picture_after(turn) > turn.last_answer ? Cell{} : from);
  const Text mistake = name == "edges"       ? say("part of the board cannot be reached",
                                                   "no se puede llegar a una parte del tablero")
                       : name == "collision" ? say("a legal move is refused", "rechaza una jugada legal")
                       : seen == from ? say("a letter does not move a cop", "una letra no mueve a un policía")
                                      : say("a letter moves a cop the wrong way",
                                            "una letra mueve a un policía en la dirección equivocada");
  const Text found = seen == from
                         ? say("your program does not show that move", "tu programa no muestra esa jugada")
                     : seen == Cell{} ? say("yours is gone", "el tuyo desaparece")
                                      : say("yours is on {}", "el tuyo está en {}", name_of(seen));
  const bool is_proper = has_any(proper_keys()[cop], [&](const Key& key) {
    return key.text == turn.input.keys[cop].text && key.shifts == turn.input.keys[cop].shifts;
  });
  log.fail_last(name, game, mistake,
                is_proper || !log.has_failed("moves")
                    ? say("Then {} should be on {}; {}.", "Entonces {} debería estar en {}; {}.",
                          cop_named(game, cop), name_of(turn.after.cops[cop]), found)
                    : say("As that letter works elsewhere in your game, {} would be on {}; {}.",
                          "Según funciona esa letra en el resto de tu juego, {} estaría en {}; {}.",
                          cop_named(game, cop), name_of(turn.after.cops[cop]), found));
}

void judge_moves(ExamLog& log) {
  // What goes wrong with a key that is no plain step has been charged to `moves` already.
  const auto with_mismatch = [&](Mismatch::Kind kind) {
    return log.games_where([&](const PlayedGame& game) {
      return game.mismatch && game.mismatch->kind == kind && !game.turns.back().has_odd_key();
    });
  };
  for (const PlayedGame* game : with_mismatch(Mismatch::Kind::strayed))
    fail_move(log, *game, game->mismatch->suspects[0]);
  for (const PlayedGame* game : with_mismatch(Mismatch::Kind::refused)) judge_refusal(log, *game);
  for (const PlayedGame* game : with_mismatch(Mismatch::Kind::refused)) judge_needless_refusal(log, *game);
  for (const PlayedGame* game : with_mismatch(Mismatch::Kind::cop_gone)) {
    const int cop = game->mismatch->suspects[0];
    if (!log.hides_pieces && !has_worked(log, *game, cop)) fail_move(log, *game, cop);
  }
  std::set<std::string> working;
  for (const PlayedGame& game : log.games) {
    if (!game.should_end && game.ends_with(TurnInput::Kind::move) && game.has_trouble() &&
        !game.turns.back().has_odd_key())
      blame_turn(log, game);
    for (const Turn& turn : game.turns) {
      if (turn.input.kind == TurnInput::Kind::move && turn.seen[0] == turn.after.cops[0])
        working.insert(turn.input.keys[0].text);
    }
  }
  if (working.size() >= cops::compass.size()) log.checklist.pass("moves");
}

void judge_robber(ExamLog& log) {
  for (const PlayedGame& game : log.games) {
    for (int number = 0; number < game.turns_done(); ++number) judge_step(log, game, number);
    if (game.mismatch && game.mismatch->kind == Mismatch::Kind::robber_gone) judge_lost_robber(log, game);
  }
}

void pass_robber(ExamLog& log) {
  int steps = 0;
  for (const PlayedGame& game : log.games) steps += game.turns_done();
  if (steps >= enough_steps) log.checklist.pass("robber_moves");
}

bool moves_unseen_between_cops(const ExamLog& log) {
  std::array<bool, 2> has_leapt{};
  for (const PlayedGame& game : log.games) {
    for (const Turn& turn : game.turns) {
      if (turn.is_complete && cops::manhattan(turn.midway().robber, turn.after.robber) > 1)
        has_leapt[game.opening.size.cops - 1] = true;
    }
  }
  return has_leapt[1] && !has_leapt[0];
}

}  // namespace recreo::grade::cops_exam
