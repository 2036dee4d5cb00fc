#include "grade/exercises/cops/statement.hpp"

#include "games/cops/game.hpp"
#include "games/cops/histogram.hpp"
#include "games/cops/notation.hpp"
#include "games/cops/picture.hpp"
#include "games/cops/solver/table.hpp"
#include "games/cops/start.hpp"
#include "games/cops/words.hpp"
#include "grade/exercises/cops/exam.hpp"
#include "text/phrases.hpp"

namespace recreo::grade::cops_exam {
namespace {

Table matrix_table(const cops::Rules& rules, const cops::State& state) {
  return {{}, mapped(cops::matrix_of(rules, state), [](const auto& row) { return mapped(row, whole); })};
}

Report game_example(const cops::Rules& rules, const std::vector<Ply>& plies) {
  const cops::State start = plies.front().before;
  Table table{{say("Turn", "Turno"), cops::label_of(cops::Mover::cop1), cops::label_of(cops::Mover::cop2),
               cops::label_of(cops::Mover::robber), say("Distances", "Distancias")},
              {{say("start", "inicio"),
                cops::name_of(start.position.cops[0]),
                cops::name_of(start.position.cops[1]),
                cops::name_of(start.position.robber),
                {}}}};
  cops::Distances distances;
  cops::State state;
  for (const Ply& ply : plies) {
    if (ply.before.mover == cops::Mover::cop1)
      table.rows.push_back({whole(ply.before.turns + 1), {}, {}, {}, {}});
    state = cops::play(ply.before, ply.move);
    std::vector<Text>& row = table.rows.back();
    const Text cell = cops::name_of(cops::cell_of(state.position, ply.before.mover));
    row[1 + static_cast<int>(ply.before.mover)] =
        ply.move == cops::Direction::wait ? say("trapped on {}", "acorralado en {}", cell)
                                          : say("{} to {}", "{} a {}", cops::code_of(ply.move), cell);
    if (state.turns == ply.before.turns) continue;
    distances.push_back(mapped(state.position.cops,
                               [&](cops::Cell cop) { return cops::manhattan(cop, state.position.robber); }));
    row[4] = all_of(mapped(distances.back(), whole));
  }
  table.rows.back()[3] = say("caught", "atrapado");
  return {Paragraph{say("With M = {}, N = {} and P = 2, a game may begin with this matrix and its picture.",
                        "Con M = {}, N = {} y P = 2, una partida puede empezar con esta matriz y su dibujo.",
                        rules.board.rows(), rules.board.cols())},
          matrix_table(rules, start),
          cops::grid_of(rules, start),
          table,
          Paragraph{say("The program says that cop {} caught the robber, and draws this histogram.",
                        "El programa dice que el policía {} atrapó al ladrón y dibuja este histograma.",
                        cops::caught_by(state.position).value())},
          cops::histogram_chart(cops::histogram_of(distances))};
}

}  // namespace

Paragraph on_cells() {
  return {say(
      "The board has M rows and N columns. A cell is written (row, column), counted from 1, with (1,1) at the top left, and north is up. The distance between two cells is the number of steps from one to the other.",
      "El tablero tiene M filas y N columnas. Una casilla se escribe (fila, columna), contando desde 1, con (1,1) arriba a la izquierda, y el norte está arriba. La distancia entre dos casillas es el número de pasos que hay de una a otra.")};
}

Text with_position(const cops::Rules& rules, const cops::Position& position) {
  const auto cells = mapped(position.cops_in_play(), [](cops::Cell cop) { return name_of(cop); });
  return say("With M = {}, N = {}, {} on {} and the robber on {}",
             "Con M = {}, N = {}, {} en {} y el ladrón en {}", rules.board.rows(), rules.board.cols(),
             rules.cops == 1 ? say("the cop", "el policía") : say("the cops", "los policías"), all_of(cells),
             name_of(position.robber));
}

std::vector<Ply> sample_chase(const cops::Rules& rules, const cops::Oracle& oracle, Seed seed) {
  constexpr int tried = 50;
  constexpr int wanted = 5;
  constexpr int most_turns = 8;
  cops::State state{cops::winnable_start(rules, oracle, seed)};
  for (int number = 1; number < tried; ++number) {
    const cops::Position other = cops::winnable_start(rules, oracle, seed * tried + number);
    if (std::abs(oracle(other) - wanted) < std::abs(oracle(state.position) - wanted)) state.position = other;
  }
  std::vector<Ply> plies;
  while (!cops::caught_by(state.position) && state.turns < most_turns) {
    plies.push_back({state, cops::perfect_move(rules, oracle, state)});
    state = cops::play(state, plies.back().move);
  }
  return plies;
}

Statement statement_of(const Settings& settings, Seed seed, const Work& work) {
  const About& about = cops::Game::about();
  const auto value = [](const Text& cell, int number) { return std::vector{whole(number), cell}; };
  const Report task{
      rules_heading(),
      on_cells(),
      Paragraph{say(
          "The user moves P cops (1 or 2), and the computer moves one robber. They are placed at random, on different cells, with the robber at least two steps from each cop.",
          "El usuario mueve P policías (1 o 2) y la computadora mueve un ladrón. Se colocan al azar, en casillas distintas, con el ladrón a dos pasos o más de cada policía.")},
      Paragraph{say(
          "In each turn, every cop moves one cell, and then the robber moves one cell, in whichever of the four directions best serves his escape. Nobody leaves the board, the two cops never share a cell, and the robber never steps onto a cop. A robber who is trapped, with no cell to go to, stays where he is. The game ends when a cop steps onto the robber.",
          "En cada turno, cada policía se mueve una casilla y después el ladrón se mueve una casilla, en la dirección, de las cuatro, que más le convenga para escapar. Nadie sale del tablero, los dos policías nunca comparten casilla y el ladrón nunca pisa a un policía. Si el ladrón queda acorralado, sin ninguna casilla a la que ir, se queda donde está. El juego termina cuando un policía llega a la casilla del ladrón.")},
      program_heading(),
      Paragraph{say(
          "Write a MATLAB script that asks for M, N and P with input, or a function that takes them. It asks for each cop's move: n (north), s (south), e (east), o (west), or q to end the game. It asks again after any other answer, and after a move that breaks the rules. With two cops, it says which one caught the robber.",
          "Escribe un script de MATLAB que pida M, N y P con input, o una función que los reciba. Debe pedir la jugada de cada policía: n (norte), s (sur), e (este), o (oeste), o q para terminar la partida. Ante cualquier otra respuesta, o una jugada que no cumpla las reglas, vuelve a preguntar. Con dos policías, dice cuál atrapó al ladrón.")},
      Paragraph{say(
          "At the start and after every move, show an M×N matrix of these values with imagesc, in the jet colours from 0 to 100. A {} never covers a piece, not even a robber who can be caught.",
          "Al empezar y después de cada jugada, muestra con imagesc una matriz de M×N con estos valores, en los colores jet de 0 a 100. Un {} nunca tapa una pieza, ni siquiera a un ladrón que se pueda atrapar.",
          cops::value::reachable)},
      Table{{say("Value", "Valor"), say("Cell", "Casilla")},
            {value(cops::label_of(cops::Mover::cop1), cops::value::cop1),
             value(cops::label_of(cops::Mover::cop2), cops::value::cop2),
             value(say("Empty", "Vacía"), cops::value::empty),
             value(say("One that a cop may move to", "Una a la que puede ir un policía"),
                   cops::value::reachable),
             value(cops::label_of(cops::Mover::robber), cops::value::robber)}},
      Paragraph{say(
          "When the game ends, draw in a new figure, with bar, how many times a cop stood 1, 2, 3, 4, 5, and 6 or more steps from the robber. Each turn counts once for each cop, and a distance of 0 is left out.", "Al terminar la partida, dibuja en una figura nueva, con bar, cuántas veces estuvo un policía a 1, 2, 3, 4, 5, y 6 o más pasos del ladrón. Cada turno cuenta una vez por policía, y la distancia 0 no se cuenta.")},
      Paragraph{say(
          "As an optional part, offer to replay the game from its start in the same kind of picture, one turn for each press of Enter.",
          "Como parte opcional, ofrece repetir la partida desde el principio con el mismo tipo de dibujo, un turno cada vez que se pulse Enter.")}};
  const cops::Rules rules{{4, 5}, 2};
  return {about.title, task, game_example(rules, sample_chase(rules, cops::solve(rules, work), seed)),
          solved(about, settings)};
}

}  // namespace recreo::grade::cops_exam
