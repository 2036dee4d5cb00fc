#include <algorithm>

#include "games/snakes/boards.hpp"
#include "games/snakes/game.hpp"
#include "games/snakes/picture.hpp"
#include "games/snakes/words.hpp"
#include "grade/exercises/snakes/exam.hpp"
#include "text/phrases.hpp"

namespace recreo::grade::snakes_exam {
namespace {

Text numbers_in_words(const std::vector<int>& numbers) {
  return all_of(mapped(numbers, [](int number) { return whole(number); }));
}

Text start_rule(const snakes::Board& board, int players, bool is_open) {
  const Text where = is_open            ? say("square 0, off the board (square 1 is also accepted)",
                                              "la casilla 0, fuera del tablero (también se acepta la 1)")
                     : board.start == 0 ? say("square 0, off the board", "la casilla 0, fuera del tablero")
                                        : say("square {}", "la casilla {}", board.start);
  if (players == 1) {
    return say(
        "One player crosses a board of {} squares, starting from {}. The player throws a six-sided die again and again, and moves forward by each throw.",
        "Un jugador recorre un tablero de {} casillas y sale de {}. Lanza una y otra vez un dado de seis caras y avanza lo que saca.",
        board.squares, where);
  }
  return say(
      "{} players race on a board of {} squares, all starting from {}. {} They take turns to throw a six-sided die, and move forward by the throw. Several may share a square.",
      "Compiten {} jugadores en un tablero de {} casillas, y todos salen de {}. {} Lanzan por turnos un dado de seis caras y avanzan lo que sacan. Varios pueden compartir una casilla.",
      players, board.squares, where,
      players == 2
          ? say("The toss of a coin (1 or 2) decides who begins.", "Una moneda (1 o 2) decide quién empieza.")
          : say("A fair draw decides who begins, and play goes on in order of number.",
                "Un sorteo justo decide quién empieza, y después se sigue en orden de número."));
}

Text square_rules(const snakes::Board& board) {
  std::vector<Text> rules;
  if (!board.prizes.empty())
    rules.push_back(say("Landing on a prize square ({}) moves a player {} forward.",
                        "Quien cae en una casilla de premio ({}) avanza {}.", numbers_in_words(board.prizes),
                        board.step));
  if (!board.setbacks.empty())
    rules.push_back(say("Landing on a setback square ({}) moves a player {} back.",
                        "Quien cae en una casilla de castigo ({}) retrocede {}.",
                        numbers_in_words(board.setbacks), board.step_back()));
  if (std::any_of(board.setbacks.begin(), board.setbacks.end(),
                  [&](int square) { return square < board.step_back(); }))
    rules.push_back(say("Nobody goes below square 0.", "Nadie baja de la casilla 0."));
  for (const bool climbs : {true, false}) {
    std::vector<Text> jumps;
    for (const snakes::Jump& jump : board.jumps) {
      if ((jump.to > jump.from) == climbs) jumps.push_back(say("{} → {}", "{} → {}", jump.from, jump.to));
    }
    if (jumps.empty()) continue;
    rules.push_back(climbs ? say("Landing at the foot of a ladder takes a player up it: {}.",
                                 "Quien cae al pie de una escalera sube por ella: {}.", joined(jumps, ", "))
                           : say("Landing on the head of a snake takes a player down it: {}.",
                                 "Quien cae en la cabeza de una serpiente baja por ella: {}.",
                                 joined(jumps, ", ")));
  }
  if (!rules.empty()) {
    rules.push_back(
        board.chain
            ? say("If that leads to another special square, it applies too, until a plain square is reached.",
                  "Si así llega a otra casilla especial, esta también se aplica, hasta llegar a una casilla normal.")
            : say("If that leads to another special square, the player just stays there.",
                  "Si así llega a otra casilla especial, simplemente se queda en ella."));
  }
  rules.push_back(
      board.six_again
          ? say("After a six that does not win, the same player throws again, and every throw counts as a play.",
                "Tras un seis que no gana, el mismo jugador vuelve a lanzar, y cada tirada cuenta como una jugada.")
          : say("A six earns no extra throw.", "Un seis no da otra tirada."));
  return joined(rules, " ");
}

Text finish_rule(const snakes::Board& board, bool is_open) {
  switch (board.finish) {
    case snakes::Finish::reach:
      return joined(
          {say("The game ends at once when a player reaches square {} or goes beyond it.",
               "El juego termina en cuanto un jugador llega a la casilla {} o la pasa.", board.squares),
           is_open ? say("Playing on until somebody goes beyond it is also accepted.",
                         "También se acepta seguir hasta que alguien la pase.")
                   : Text{}},
          " ");
    case snakes::Finish::pass:
      return say("The game ends at once when a player goes beyond square {}. Landing on it is not enough.",
                 "El juego termina en cuanto un jugador pasa de la casilla {}. No basta con caer en ella.",
                 board.squares);
    case snakes::Finish::exact:
      return say(
          "The game ends at once when a player lands exactly on square {}. After a throw that is too high, the player stays put, and that counts as a play.",
          "El juego termina en cuanto un jugador cae justo en la casilla {}. Si la tirada es demasiado alta, el jugador no se mueve, y eso cuenta como una jugada.",
          board.squares);
    case snakes::Finish::bounce: break;
  }
  return say(
      "The game ends at once when a player lands exactly on square {}. After a throw that is too high, the player goes back from there by what is left over, and the square where that ends applies as usual.",
      "El juego termina en cuanto un jugador cae justo en la casilla {}. Si la tirada es demasiado alta, el jugador retrocede desde ella lo que sobra, y la casilla en la que queda se aplica como siempre.",
      board.squares);
}

struct SampleRace {
  Table table{{say("Throw", "Tirada"), say("Player", "Jugador"), say("From", "Desde"), say("Die", "Dado"),
               say("To", "Hasta"), say("What happens", "Qué pasa")},
              {}};
  snakes::Race race{};
  int first = 0;
  std::array<bool, 2> shows_jump{};  // back, and forward
};

SampleRace sample_race(const snakes::Rules& rules, int players, Seed seed) {
  constexpr int most_throws = 36;
  SampleRace sample;
  snakes::Race& race = sample.race;
  race.squares.fill(rules.board().start);
  race.mover = sample.first = static_cast<int>(recreo::draw(seed, Purpose::coin, 0, players));
  while (!rules.is_over(race) && race.turns < most_throws) {
    const int die = roll({}, seed, Purpose::die, race.turns);
    const int player = race.mover;
    const int from = race.squares[player];
    const snakes::Landing landing = rules.throw_from(from, die);
    race = rules.play(race, {players}, die);
    std::vector<Text> events;
    if (landing.stayed) events.push_back(say("Too high, so no move.", "Se pasa, así que no se mueve."));
    if (!landing.stayed && landing.landed < from + die) events.push_back(say("Bounces back.", "Rebota."));
    if (landing.to != landing.landed) {
      sample.shows_jump[landing.to > landing.landed ? 1 : 0] = true;
      events.push_back(
          say("Square {} leads to {}.", "La casilla {} lleva a la {}.", landing.landed, landing.to));
    }
    if (rules.is_over(race))
      events.push_back(say("The game ends.", "Termina el juego."));
    else if (rules.throws_again(die))
      events.push_back(say("Throws again.", "Vuelve a lanzar."));
    sample.table.rows.push_back({whole(race.turns), whole(player + 1), whole(from), whole(die),
                                 whole(landing.to), joined(events, " ")});
  }
  return sample;
}

// Of many games, a short one that ends and shows a jump each way.
Report race_example(const snakes::Rules& rules, int players, Seed seed) {
  constexpr int tried = 200;
  const auto merit = [&](const SampleRace& one) {
    return std::tuple(rules.is_over(one.race), std::count(one.shows_jump.begin(), one.shows_jump.end(), true),
                      -one.race.turns);
  };
  SampleRace best = sample_race(rules, players, seed);
  for (int number = 1; number < tried; ++number) {
    SampleRace other = sample_race(rules, players, seed * tried + number);
    if (merit(other) > merit(best)) best = std::move(other);
  }
  const Text plays = all_of(mapped(std::vector(best.race.plays.begin(), best.race.plays.begin() + players),
                                   [](int count) { return whole(count); }));
  const Text ending =
      !rules.is_over(best.race)
          ? say("The game goes on in the same way.", "El juego sigue de la misma manera.")
      : players == 1
          ? say("The number of plays to report is {}.", "El número de jugadas del informe es {}.", plays)
          : say("The report says that player {} won, and that the players, in order, played {} times.",
                "El informe dice que ganó el jugador {} y que los jugadores, en orden, jugaron {} veces.",
                best.race.mover + 1, plays);
  const Report opening{Paragraph{say("The draw says that player {} begins.",
                                     "El sorteo dice que empieza el jugador {}.", best.first + 1)}};
  return (players > 1 ? opening : Report{}) + Report{best.table, Paragraph{ending}};
}

}  // namespace

Statement statement_of(const Settings& settings, Seed seed) {
  constexpr int most_drawn = 400;  // more squares cannot be read on a page
  const About& about = snakes::Game::about();
  const snakes::Rules rules(snakes::board_from(settings));
  const snakes::Board& board = rules.board();
  const int players = settings.number(snakes::setting::players);
  Report task{rules_heading(),
              Paragraph{start_rule(board, players,
                                   board.start == 0 && !snakes::is_given(settings, snakes::setting::start))},
              Paragraph{square_rules(board)},
              Paragraph{finish_rule(board, !snakes::is_given(settings, snakes::setting::finish))}};
  Grid grid = snakes::board_grid(rules);
  grid.title = say("The board", "El tablero");
  if (board.squares <= most_drawn) task.emplace_back(grid);
  const Text job =
      players == 1
          ? say("Write a program that plays one game, and then reports how many times the player played.",
                "Escribe un programa que juegue una partida y al final informe de cuántas veces jugó el jugador.")
          : say("Write a program that plays one game, and then reports how many times each player played, and who won.",
                "Escribe un programa que juegue una partida y al final informe de cuántas veces jugó cada jugador y de quién ganó.");
  return {about.title,
          std::move(task) + Report{program_heading(), Paragraph{joined({job, on_languages()}, " ")}},
          race_example(rules, players, seed), solved(about, settings)};
}

}  // namespace recreo::grade::snakes_exam
