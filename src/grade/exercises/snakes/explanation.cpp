#include "grade/exercises/snakes/explanation.hpp"

#include <algorithm>

#include "games/snakes/picture.hpp"
#include "grade/exercises/snakes/plan.hpp"
#include "grade/exercises/snakes/steps.hpp"
#include "text/phrases.hpp"

namespace recreo::grade::snakes_exam {
namespace {

using Departed = Departure::Kind;

Text with_faces(const std::vector<int>& faces) {
  return say("With the dice {}", "Con los dados {}", joined(mapped(faces, whole), ", "));
}

Text signed_steps(int steps) { return verbatim((steps > 0 ? "+" : "") + std::to_string(steps)); }

Check die_failure(const Departure& change, const std::vector<PlayedRace>& games) {
  Check check{"die", Outcome::fail};
  const int low = change.a;
  const int high = change.b;
  if (low < 1 || high > snakes::die_faces) {
    check.mistake = say("the die can show {}", "el dado puede sacar {}", low < 1 ? low : high);
    check.message = say("Your die can show {}", "Tu dado puede sacar {}", low < 1 ? low : high);
  } else if (low > 1 || high < snakes::die_faces) {
    check.mistake = say("the die never shows {}", "el dado nunca saca {}", low > 1 ? 1 : 6);
    check.message = say("Your die never shows {}", "Tu dado nunca saca {}", low > 1 ? 1 : 6);
  } else {
    check.mistake = say("the faces are not equally likely", "las caras no son igual de probables");
    check.message = say("Your die shows 1 and 6 half as often as the other faces",
                        "Tu dado saca 1 y 6 la mitad de veces que las otras caras");
  }
  for (const PlayedRace& game : games) {
    const int seat = change.player == Departure::everybody ? 0 : change.player != game.script.first;
    if (game.length() <= seat) continue;
    const Site& site = game.trace.at<Draw>(game.throws[seat])->site;
    check.file = site.file;
    check.line = site.line;
    break;
  }
  const Text source = check.line > 0 ? say("line {}", "la línea {}", check.line) : say("it", "el dado");
  check.message =
      change.kind == Departed::rounded_die
          ? say("{}: {} rounds a number between {} and {}.", "{}: {} redondea un número entre {} y {}.",
                check.message, source, low, high)
          : say("{}: {} draws from {} to {}.", "{}: {} sortea de {} a {}.", check.message, source, low, high);
  return check;
}

std::pair<Text, Text> words_for(Square kind, int square, int right, int found) {
  if (right == square) {
    return {say("square {} should be plain", "la casilla {} debería ser normal", square),
            say("Square {} is a plain square.", "La casilla {} es una casilla normal.", square)};
  }
  if (found == square) {
    const Text mistake = kind == Square::prize ? say("gives no prize", "no da premio")
                         : kind == Square::setback
                             ? say("does not send the player back", "no aplica el castigo")
                             : say("does not make the player jump", "no hace saltar al jugador");
    return {say("square {} {}", "la casilla {} {}", square, mistake),
            say("Square {} {}.", "La casilla {} {}.", square, mistake)};
  }
  return {
      say("square {} leads to the wrong square", "la casilla {} lleva a una casilla equivocada", square),
      say("On {} your program moves {}; the rule is {}.", "En la {} tu programa mueve {}; la regla es {}.",
          square, signed_steps(found - square), signed_steps(right - square))};
}

Grid board_with(const Theory& right, int expected, int found) {
  const snakes::Board& board = right.course->board();
  Grid grid = snakes::board_grid(snakes::Rules(board));
  grid.title = say("Where the player ends up", "Dónde queda el jugador");
  grid.pieces = {{snakes::spot_of(board, expected), verbatim("="), palette::good},
                 {snakes::spot_of(board, found), verbatim("x"), palette::bad}};
  grid.legend = {{palette::good, verbatim("="), say("By the rules", "Según las reglas")},
                 {palette::bad, verbatim("x"), say("In your program", "En tu programa")}};
  grid.focus = grid.pieces[0].spot;
  return grid;
}

std::vector<Throw> throws_with(const Theory& theory, int player, const std::vector<int>& faces) {
  std::vector<Throw> throws;
  for (const int face : faces) {
    const int from = throws.empty() ? theory.players[player].start : throws.back().to;
    const snakes::Landing landing = theory.landing(player, from, face);
    throws.push_back({player, face, from, landing.landed, landing.to});
  }
  return throws;
}

// The first square on which the two differ, if the difference is in a square.
std::optional<Check> square_failure(const Theory& right, const Theory& wrong, const Departure& change) {
  const int player = std::max(0, change.player);
  const Course& course = *right.course;
  for (int square = 1; square <= course.board().squares; ++square) {
    const int expected = right.landing(player, square - 1, 1).to;
    const bool is_late = wrong.players[player].timing != right.players[player].timing;
    const int found = is_late ? square : wrong.landing(player, square - 1, 1).to;
    const std::vector<int> faces = expected != found ? way_to(wrong, player, square) : std::vector<int>{};
    if (faces.empty()) continue;
    Square kind = course.kind_of(square);
    if (kind == Square::plain) {
      kind = change.kind == Departed::misplaced             ? course.kind_of(change.a)
             : found - square == course.board().step        ? Square::prize
             : square - found == course.board().step_back() ? Square::setback
                                                            : Square::jump;
    }
    auto [mistake, cause] = words_for(kind, square, expected, found);
    if (change.kind == Departed::step || change.kind == Departed::sends_to) {
      mistake = kind == Square::prize ? say("prizes move the wrong distance",
                                            "los premios hacen avanzar una distancia incorrecta")
                                      : say("setbacks move the wrong distance",
                                            "los castigos hacen retroceder una distancia incorrecta");
    }
    if (change.kind == Departed::misplaced) {
      cause = say("What square {} should do is done by square {}.",
                  "Lo que debería hacer la casilla {} lo hace la {}.", change.a, change.b);
    }
    if (is_late) {
      mistake = say("a special square acts at the wrong moment",
                    "una casilla especial actúa en el momento equivocado");
      cause =
          wrong.players[player].timing == Timing::moves_the_other
              ? say("The square moves the other player.", "La casilla mueve al otro jugador.")
              : say("The square acts only on the next turn.", "La casilla solo actúa en el turno siguiente.");
    }
    Check check{check_of(course, kind), Outcome::fail,
                say("{} a player should be on {}; yours is on {}. {}",
                    "{} un jugador debería estar en la {}; el tuyo está en la {}. {}", with_faces(faces),
                    expected, found, cause),
                mistake};
    if (course.board().squares <= 144) check.example = {board_with(right, expected, found)};
    check.steps = steps_of(right, throws_with(right, player, faces), cause, found);
    return check;
  }
  return std::nullopt;
}

Text beyond_in_words(Beyond beyond) {
  switch (beyond) {
    case Beyond::wins:
      return say("A throw that goes beyond the goal wins.", "Una tirada que se pasa de la meta gana.");
    case Beyond::stays:
      return say("A throw that goes beyond the goal leaves the player where he was.",
                 "Una tirada que se pasa de la meta deja al jugador donde estaba.");
    case Beyond::bounces:
      return say("A throw that goes beyond the goal bounces back.",
                 "Una tirada que se pasa de la meta rebota.");
    case Beyond::bounces_without_jump:
      return say("After bouncing back, a player takes no jump.", "Tras rebotar, el jugador no salta.");
    case Beyond::wraps:
      return say("A throw that goes beyond the goal goes round to the start.",
                 "Una tirada que se pasa de la meta vuelve al principio.");
    case Beyond::runs_on: break;
  }
  return say("A player who goes beyond the goal never wins.", "Quien se pasa de la meta no gana nunca.");
}

Text order_in_words(Order order) {
  switch (order) {
    case Order::prize_again: return say("A prize gives another throw.", "Un premio da otra tirada.");
    case Order::setback_waits: return say("A setback costs a turn.", "Un castigo hace perder un turno.");
    case Order::one_die:
      return say("All the players move by one throw.", "Todos avanzan con una misma tirada.");
    case Order::one_token:
      return say("All the throws move one piece.", "Todas las tiradas mueven la misma ficha.");
    case Order::two_in_a_row:
      return say("Each player throws twice in a row.", "Cada jugador lanza dos veces seguidas.");
    case Order::in_turn:
    case Order::first_only:
    case Order::stuck: break;
  }
  return say("One player keeps the turn.", "Un jugador se queda con el turno.");
}

std::pair<std::string, Text> rule_broken(const Theory& wrong, const Departure& change) {
  const PlayerRules& rules = wrong.players[std::max(0, change.player)];
  switch (change.kind) {
    case Departed::six_again:
      return {"turns", rules.six_again
                           ? say("A six gives another throw.", "Un seis da otra tirada.")
                           : say("A six does not give another throw.", "Un seis no da otra tirada.")};
    case Departed::start:
      return {"turns",
              say("The race starts on square {}.", "La carrera empieza en la casilla {}.", change.a)};
    case Departed::order: return {"turns", order_in_words(wrong.order)};
    case Departed::beyond: return {"finish", beyond_in_words(rules.beyond)};
    case Departed::goal:
      if (change.a > 2 * wrong.course->board().squares + 100)
        return {"finish",
                say("Reaching the goal does not end the game.", "Llegar a la meta no termina el juego.")};
      return {"finish", say("The game ends on reaching square {}.",
                            "El juego termina al llegar a la casilla {}.", change.a)};
    case Departed::stop:
      return {"finish",
              say("The game goes on after a player has won.", "El juego sigue después de que alguien gana.")};
    default:
      return {check_of(*wrong.course, Square::jump),
              say("A special square does not do what the board says.",
                  "Una casilla especial no hace lo que dice el tablero.")};
  }
}

}  // namespace

std::string check_of(const Course& course, Square kind) {
  const snakes::Board& board = course.board();
  const std::array<std::pair<const char*, bool>, 3> checks{{{"prizes", !board.prizes.empty()},
                                                            {"setbacks", !board.setbacks.empty()},
                                                            {"jumps", !board.jumps.empty()}}};
  if (kind != Square::plain && checks[static_cast<int>(kind) - 1].second)
    return checks[static_cast<int>(kind) - 1].first;
  const auto any =
      std::find_if(checks.rbegin(), checks.rend(), [](const auto& check) { return check.second; });
  return any != checks.rend() ? any->first : "turns";
}

Text with_dice(const Theory& theory, const Script& script, int length) {
  std::vector<int> faces = mapped(throws_of(theory, script), &Throw::face);
  for (std::size_t i = faces.size(); i < script.dice.size(); ++i)
    faces.push_back(theory.players[0].die.face(script.dice[i]));
  faces.resize(std::min<std::size_t>(faces.size(), length));
  return with_faces(faces);
}

Text wrong_length(const Theory& right, const PlayedRace& game) {
  const int length = length_of(right, game.script);
  if (game.has_ended && game.length() < length) {
    return say("{} nobody has won yet, but your game ends.",
               "{} todavía no ha ganado nadie, pero tu juego termina.",
               with_dice(right, game.script, game.length()));
  }
  return say("{} the last throw wins, but your game goes on.",
             "{} la última tirada gana, pero tu juego sigue.", with_dice(right, game.script, length));
}

Check failure_for(const Fit& fit, std::size_t departure, const std::vector<PlayedRace>& games) {
  const Departure& change = fit.departures[departure];
  const Theory right = fit.without(departure);
  const Theory wrong = fit.theory();
  std::optional<Check> check;
  if (change.kind <= Departed::rounded_die) {
    check = die_failure(change, games);
  } else if (change.kind <= Departed::chain) {
    check = square_failure(right, wrong, change);
  }
  if (!check) {
    const auto size = [&](const PlayedRace& game) {
      return accounts_for(right, game) ? SIZE_MAX
                                       : std::min<std::size_t>(game.length(), length_of(right, game.script));
    };
    const std::vector<std::size_t> sizes = mapped(games, size);
    const PlayedRace& shortest = games[std::min_element(sizes.begin(), sizes.end()) - sizes.begin()];
    const auto [name, cause] = rule_broken(wrong, change);
    check = {name, Outcome::fail, joined({cause, wrong_length(right, shortest)}, " "), cause};
    check->steps = steps_of(right, shortest.script, shortest.length(), cause);
  }
  if (change.player != Departure::everybody) {
    check->message = say("{} This happens for only one of the players.",
                         "{} Esto pasa solo con uno de los jugadores.", check->message);
  }
  return *check;
}

}  // namespace recreo::grade::snakes_exam
