// The checks on turns of legal moves: `moves`, `robber_moves` and `skill`.
#include <algorithm>

#include "games/cops/words.hpp"
#include "grade/comparing/lines.hpp"
#include "grade/exercises/cops/judges.hpp"
#include "grade/exercises/cops/random_play.hpp"
#include "text/phrases.hpp"

namespace recreo::grade::cops_exam {
namespace {

using cops::name_of;

constexpr int enough_choices = 30;

// Whether that cop was ever seen to move that way, in a turn that `counts` accepts if it is given.
bool has_worked(const ExamLog& log, int cop, Direction direction,
                const std::function<bool(const PlayedGame&, const Turn&)>& counts = {}) {
  return has_any(log.games, [&](const PlayedGame& game) {
    return cop < game.opening.size.cops && has_any(game.turns, [&](const Turn& turn) {
             return turn.is_complete && turn.input.moves[cop] == direction && (!counts || counts(game, turn));
           });
  });
}

bool has_worked_there(const ExamLog& log, const PlayedGame& game, int cop) {
  const Turn& last = game.turns.back();
  const Direction direction = last.input.moves[cop];
  const bool is_upright = direction == Direction::north || direction == Direction::south;
  const auto line_of = [&](const Turn& turn) {
    return is_upright ? turn.after.cops[cop].row : turn.after.cops[cop].col;
  };
  return has_worked(log, cop, direction, [&](const PlayedGame& other, const Turn& turn) {
    return other.opening.size.rows == game.opening.size.rows && line_of(turn) == line_of(last);
  });
}

void judge_refusal(ExamLog& log, const PlayedGame& game, bool of_letters) {
  const Turn& turn = game.turns.back();
  for (const int cop : game.mismatch->suspects) {
    const Direction direction = turn.input.moves[cop];
    const Text fault = say("That should take {} to {}, but the move is not made.",
                           "Eso debería llevar a {} a {}, pero la jugada no se hace.", cop_named(game, cop),
                           name_of(turn.after.cops[cop]));
    if (!has_worked(log, cop, direction)) {
      log.fail_last("moves", game, say("a letter does not move a cop", "una letra no mueve a un policía"),
                    fault);
    } else if (of_letters || log.has_failed("moves")) {
      continue;
    } else if (!has_worked_there(log, game, cop)) {
      log.fail_last("edges", game,
                    say("part of the board cannot be reached", "no se puede llegar a una parte del tablero"),
                    fault);
    } else if (game.mismatch->suspects.size() == 1 || cop == 1) {
      const Cell first = turn.after.cops[0];
      const auto lines_up = [&](Cell second) { return first.row == second.row || first.col == second.col; };
      const bool is_in_line = lines_up(turn.after.cops[1]) || lines_up(turn.before.cops[1]);
      if (is_in_line && !log.has_failed("edges"))
        log.fail_last("collision", game, say("a legal move is refused", "rechaza una jugada legal"), fault);
    }
  }
}

void judge_lost_cop(ExamLog& log, const PlayedGame& game) {
  const Turn& turn = game.turns.back();
  const int cop = game.mismatch->suspects[0];
  if (game.mismatch->kind == Mismatch::Kind::cop_gone) {
    const bool may_be_covered = log.has_failed("possible_moves", "matrix");
    if (may_be_covered || has_worked(log, cop, turn.input.moves[cop])) return;
  }
  const Text found = game.mismatch->kind == Mismatch::Kind::strayed
                         ? say("yours is on {}", "el tuyo está en {}", name_of(game.mismatch->cell))
                         : say("yours is gone", "el tuyo desaparece");
  log.fail_last(
      "moves", game,
      say("a letter moves a cop the wrong way", "una letra mueve a un policía en la dirección equivocada"),
      say("Then {} should be on {}; {}.", "Entonces {} debería estar en {}; {}.", cop_named(game, cop),
          name_of(turn.after.cops[cop]), found));
}

void judge_step(ExamLog& log, const PlayedGame& game, std::size_t number) {
  const Turn& turn = game.turns[number];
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
  if (game.mismatch->kind == Mismatch::Kind::robber_early) {
    return log.fail_last("robber_moves", game,
                         say("the robber moves after each cop", "el ladrón se mueve tras cada policía"),
                         say("The robber moves before cop 2 has moved.",
                             "El ladrón se mueve antes de que mueva el policía 2."));
  }
  const std::vector<Cell> shown = cells_with(game.last_matrix(), log.palette.robber);
  const bool may_be_covered = shown.size() != 1 && log.has_failed("possible_moves", "matrix");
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
  const Ending& ending = game.trace.ending;
  bool letters_work = true;
  for (int cop = 0; cop < std::ssize(turn.typed); ++cop)
    letters_work = letters_work && has_worked(log, cop, turn.input.moves[cop]);
  const auto is_same = [&](const PlayedGame& other) {
    return other.turns.empty() && other.fails_on_same_line(game);
  };
  if (log.has_failed("moves") || has_any(log.games, is_same)) return;
  log.blame(line_of(ending.source_line).has_number(cops::value::reachable)     ? "possible_moves"
            : !letters_work || std::ssize(turn.typed) < game.opening.size.cops ? "moves"
                                                                               : "robber_moves",
            game);
}

}  // namespace

void judge_moves(ExamLog& log) {
  const auto with_mismatch = [&](Mismatch::Kind kind) {
    return log.games_where(
        [&](const PlayedGame& game) { return game.mismatch && game.mismatch->kind == kind; });
  };
  for (const PlayedGame* game : with_mismatch(Mismatch::Kind::strayed)) judge_lost_cop(log, *game);
  for (const PlayedGame* game : with_mismatch(Mismatch::Kind::refused)) judge_refusal(log, *game, true);
  for (const PlayedGame* game : with_mismatch(Mismatch::Kind::cop_gone)) judge_lost_cop(log, *game);
  for (const PlayedGame* game : with_mismatch(Mismatch::Kind::refused)) judge_refusal(log, *game, false);
  for (const PlayedGame& game : log.games) {
    if (!game.should_end && game.ends_with(TurnInput::Kind::move) && game.has_trouble())
      blame_turn(log, game);
  }
  const auto works = [&](Direction direction) { return has_worked(log, 0, direction); };
  if (std::all_of(cops::compass.begin(), cops::compass.end(), works)) log.checklist.pass("moves");
}

void judge_robber(ExamLog& log) {
  int steps = 0;
  for (const PlayedGame& game : log.games) {
    for (std::size_t number = 0; number < game.turns.size() && game.turns[number].is_complete;
         ++number, ++steps)
      judge_step(log, game, number);
    if (game.mismatch && game.mismatch->kind >= Mismatch::Kind::robber_gone) judge_lost_robber(log, game);
  }
  if (steps >= enough_choices) log.checklist.pass("robber_moves");
}

void judge_skill(ExamLog& log, const std::vector<PlayedGame>& games, const Oracles& oracles) {
  std::vector<std::pair<GameSize, Position>> judged;
  double optimal = 0;
  RandomPlay random;
  std::optional<std::tuple<const PlayedGame*, std::size_t, Direction>> example;
  for (const PlayedGame& game : games) {
    const cops::Rules rules = game.opening.size.rules();
    for (std::size_t number = 0; number < game.turns.size(); ++number) {
      const Turn& turn = game.turns[number];
      if (!turn.is_complete || cops::manhattan(turn.before.robber, turn.after.robber) != 1) continue;
      const cops::State state{turn.midway(), cops::Mover::robber};
      const std::vector<Direction> best = cops::best_moves(rules, oracles(game.opening.size), state);
      const double chance =
          static_cast<double>(best.size()) / static_cast<double>(cops::legal_moves(rules, state).size());
      // A chase that goes round in circles would count one choice many times over.
      const std::pair place{game.opening.size, state.position};
      if (chance >= 1 || has_item(judged, place)) continue;
      judged.push_back(place);
      const bool is_best = has_any(
          best, [&](Direction one) { return cops::moved(turn.before.robber, one) == turn.after.robber; });
      optimal += is_best ? 1 : 0;
      random.add(chance);
      const bool is_blunder = oracles(game.opening.size)(turn.after) == 1;
      if (!is_best && (!example || is_blunder)) example = {&game, number, best.front()};
    }
  }
  const auto choices = static_cast<double>(judged.size());
  if (choices < enough_choices) return;
  const Text figures = say(
      "Where the choice matters, {} of your robber's {} moves were the best. Moving at random gives {}.",
      "Donde la elección importa, el {} de las {} jugadas de tu ladrón fueron las mejores. Al azar se logra el {}.",
      percent(optimal / choices, 0), static_cast<int>(choices), percent(random.expected / choices, 0));
  if (random.is_clearly_beaten_by(optimal) || !example) {
    return log.checklist.decide({.name = "skill",
                                 .outcome = Outcome::pass,
                                 .message = figures,
                                 .share = (optimal - random.expected) / (choices - random.expected)});
  }
  const auto [game, number, best] = *example;
  log.fail_in("skill", *game, number,
              say("the robber does not clearly beat a random one",
                  "el ladrón no supera con claridad a uno que se mueve al azar"),
              say("The robber goes to {}, and the best move is {}. {}",
                  "El ladrón va a {}, y la mejor jugada es {}. {}", name_of(game->turns[number].after.robber),
                  name_of(best), figures));
}

}  // namespace recreo::grade::cops_exam
