// The checks on how a game ends: `quit` and `catch`.
#include <set>

#include "grade/exercises/cops/judges.hpp"

namespace recreo::grade::cops_exam {
namespace {

void judge_early_end(ExamLog& log, const PlayedGame& game) {
  const Turn& turn = game.turns.back();
  if (is_boxed_in(game, turn) || turn.has_odd_key()) return;
  // The last picture before any replay may show that the robber walked into a cop.
  const std::size_t picture = game.picture_after(turn);
  const std::vector<Cell> robbers = cells_with(game.matrix(picture), log.palette.robber);
  const auto cells = turn.after.cops_in_play();
  const bool is_beside =
      has_any(cells, [&](Cell cop) { return cops::manhattan(cop, turn.before.robber) == 1; });
  const bool is_on_cop = robbers.empty() || has_item(cells, robbers[0]);
  const bool is_still_apart = picture > turn.last_answer && !is_on_cop;
  const auto has_fled = [](const PlayedGame& other) {
    return has_any(other.turns, [](const Turn& one) {
      return one.is_complete && cops::manhattan(one.after.cops[0], one.before.robber) == 1;
    });
  };
  if (picture > turn.last_answer && is_beside && is_on_cop && has_any(log.games, has_fled)) {
    return log.fail_last("robber_moves", game,
                         say("the robber steps onto a cop", "el ladrón pisa a un policía"),
                         say("The robber has a free cell, but steps onto a cop.",
                             "El ladrón tiene una casilla libre, pero pisa a un policía."));
  }
  // A robber who steps onto cops, or moves out of turn, may have met one with no picture to show it.
  const auto is_near = [&](Cell cop) { return cops::manhattan(cop, turn.before.robber) <= 2; };
  if (has_any(cells, is_near) && log.has_failed("robber_moves") && !is_still_apart) return;
  log.fail_last("catch", game, say("the game ends with no catch", "el juego termina sin captura"),
                say("No cop has moved onto the robber, but your game ends.",
                    "Ningún policía ha caído sobre el ladrón, pero tu juego termina."));
}

// False where the catching move may have missed, or been refused, for another fault.
bool has_reached_him(const ExamLog& log, const PlayedGame& game) {
  const Turn& turn = game.turns.back();
  const int cop = game.catcher().value_or(1) - 1;
  if (turn.has_odd_key() || (cop == 1 && moves_unseen_between_cops(log))) return false;
  if (!log.has_failed("moves", "edges")) return true;
  const std::vector<Cell> cells = cells_of_cop(game.last_matrix(), log.palette, cop);
  return cells.empty() || has_item(cells, turn.after.cops[cop]);
}

}  // namespace

void judge_endings(ExamLog& log) {
  std::set<std::string> seen;
  for (const PlayedGame& game : log.games) {
    if (game.turns.empty() || game.mismatch || game.ends_with(TurnInput::Kind::illegal)) continue;
    const Ending& ending = game.trace.ending;
    if (!game.should_end) {
      if (game.has_ended_early()) judge_early_end(log, game);
      continue;
    }
    const std::string name = game.catcher() ? "catch" : "quit";
    if (!game.asked_again) {
      const auto is_same = [&](const PlayedGame& other) {
        return other.catcher() && other.fails_on_same_line(game);
      };
      // An error in what follows the game is the histogram's or the replay's, unless only a q leads to it.
      const bool is_own =
          name == "quit" ? !has_any(log.games, is_same) && !game.had_offer
                         : ending.cause == Ending::Cause::endless && game.trace.places_of<Bars>().empty();
      if (ending.is_trouble() && is_own) log.blame(name, game);
      seen.insert(name);
    } else if (name == "quit") {
      log.fail_last(name, game, say("q does not end the game", "q no termina el juego"),
                    say("The game should end, but yours asks for another move.",
                        "El juego debería terminar, pero el tuyo pide otra jugada."));
    } else if (has_reached_him(log, game)) {
      log.fail_last(
          name, game, say("a catch does not end the game", "la captura no termina el juego"),
          say("That puts {} on the robber, but your game goes on.",
              "Con eso {} cae sobre el ladrón, pero tu juego sigue.", cop_named(game, *game.catcher() - 1)));
    }
  }
  for (const std::string& name : seen) log.checklist.pass(name);
}

}  // namespace recreo::grade::cops_exam
