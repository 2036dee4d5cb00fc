// The checks that no game got as far as: not there yet where the program is the reason, and otherwise
// unknown.
#include "grade/exercises/cops/judges.hpp"

namespace recreo::grade::cops_exam {
namespace {

// What it takes to judge each check.
std::vector<std::pair<std::string, Text>> sights() {
  return {
      {"size", say("a board of M×N with P cops", "un tablero de M×N con P policías")},
      {"start",
       say("enough starts with every piece on show", "suficientes inicios con todas las piezas a la vista")},
      {"matrix", say("a matrix with every piece", "una matriz con todas las piezas")},
      {"possible_moves",
       say("the cells round a cop who is to move", "las casillas junto al policía que debe mover")},
      {"moves", say("a cop's step in each direction", "un paso de un policía en cada dirección")},
      {"bad_input", say("what follows a wrong answer", "lo que sigue a una respuesta incorrecta")},
      {"edges", say("what follows a move off the board", "lo que sigue a una jugada fuera del tablero")},
      {"collision",
       say("what follows a cop's move onto the other", "lo que sigue cuando un policía va hacia el otro")},
      {"quit", say("a game that q ends", "una partida que termine con q")},
      {"robber_moves", say("enough of the robber's moves", "suficientes jugadas del ladrón")},
      {"catch", say("a catch", "una captura")},
      {"caught_by", say("a catch by each of two cops", "una captura de cada uno de los dos policías")},
      {"histogram",
       say("the bars of a game played to its end", "las barras de una partida jugada hasta el final")},
      {"replay", say("what follows a catch", "lo que sigue a una captura")},
      {"skill",
       say("enough choices that matter to the robber", "suficientes decisiones que le importen al ladrón")}};
}

// What keeps the program from ever playing a game to its end, if that is its own doing.
Text obstacle_in(const ExamLog& log, const std::vector<const PlayedGame*>& chases) {
  const auto is_own_end = [](const PlayedGame* game) {
    return !game->should_end && !game->was_stopped && game->trace.ending.cause != Ending::Cause::stopped &&
           (!game->has_trouble() || game->trace.ending.is_fault());
  };
  if (chases.empty()) return {};
  if (!has_any(chases, std::not_fn(is_own_end))) {
    return chases[0]->has_trouble() ? diagnosis_of(chases[0]->trace.ending)
                                    : say("It ends before a game has been played through.",
                                          "Termina antes de que se juegue una partida entera.");
  }
  if (log.has_failed("moves") && !has_any(log.games, std::mem_fn(&PlayedGame::turns_done)))
    return say("It shows no turn of the game.", "No muestra ningún turno del juego.");
  if (log.has_failed("catch") && log.has_failed("quit") &&
      !has_any(log.games, std::mem_fn(&PlayedGame::has_ended)))
    return say("Neither a catch nor q ends its game.", "Ni una captura ni la q terminan su juego.");
  return {};
}

}  // namespace

std::vector<Check> judge_the_rest(ExamLog& log, const std::vector<const PlayedGame*>& chases) {
  const Text obstacle = obstacle_in(log, chases);
  const auto has_two = [](const PlayedGame& game) { return game.start && game.opening.size.cops == 2; };
  const bool lacks_cop = log.has_failed("size") && !has_any(log.games, has_two) &&
                         has_any(log.games, [](const PlayedGame& game) { return game.start.has_value(); });
  const PlayedGame* const troubled = first_where(log.games, std::mem_fn(&PlayedGame::has_trouble));
  // An error that keeps every game from starting is all that there is to say.
  if (obstacle.empty() && troubled != nullptr &&
      !has_any(log.games, [](const PlayedGame& game) { return !game.pictures.empty(); }))
    return log.checklist.close(diagnosis_of(troubled->trace.ending), cause_in_brief(troubled->trace.ending),
                               troubled->trace.ending.site);
  for (const auto& [name, sight] : sights()) {
    const Text reason =
        lacks_cop && (name == "collision" || name == "caught_by")
            ? say("It shows no game with two cops.", "No muestra ninguna partida con dos policías.")
            : obstacle;
    if (reason.empty()) {
      log.checklist.unknown(name,
                            joined({say("In the games that it could play, the checker did not see {}.",
                                        "En las partidas que pudo jugar, el evaluador no vio {}.", sight),
                                    troubled != nullptr ? diagnosis_of(troubled->trace.ending) : Text{}},
                                   " "));
    } else if (name == "replay") {
      Check skipped = skipped_replay();
      skipped.message = say("The replay is optional, and your program does not get as far as one yet.",
                            "La repetición es opcional, y tu programa todavía no llega hasta ella.");
      log.checklist.decide(std::move(skipped));
    } else {
      log.checklist.fail(name, say("the program does not get this far", "el programa no llega hasta aquí"),
                         not_there_yet(say("your program never shows {}. {}",
                                           "tu programa nunca muestra {}. {}", sight, reason)));
    }
  }
  return log.checklist.close({});
}

}  // namespace recreo::grade::cops_exam
