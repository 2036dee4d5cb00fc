#include "grade/exercises/robber/likely_bugs.hpp"

#include <algorithm>

#include "games/cops/words.hpp"
#include "grade/running/step_limit.hpp"
#include "text/phrases.hpp"

namespace recreo::grade::robber {
namespace {

using cops::Cell;
using cops::Direction;

// Fewer cases than this make no pattern.
constexpr std::size_t least_cases = 3;

Area area_of(int rows, int cols) { return {{1, 1}, {rows, cols}}; }

bool every(const auto& items, auto holds) { return std::all_of(items.begin(), items.end(), holds); }

Cell target_of(const RobberAnswer& answer) { return cops::moved(answer.position.robber, *answer.played); }

bool has_safe_move(const cops::Position& position, const Area& area) {
  return has_any(cops::compass, [&](Direction way) {
    const Cell cell = cops::moved(position.robber, way);
    return area.contains(cell) && !is_within_reach(position, cell);
  });
}

std::vector<IllegalMove> unforced_illegal_moves(const cops::Rules& rules,
                                                const std::vector<RobberAnswer>& answers) {
  std::vector<IllegalMove> illegals = illegal_moves_in(rules, answers);
  std::erase_if(illegals, [](const IllegalMove& illegal) { return illegal.is_cornered; });
  return illegals;
}

// Whether the robber takes area_for(M, N) for the board: he stays in it whenever it has a safe move, and at
// least once that leads him off the real board.
bool keeps_to(const std::vector<QuizRound>& rounds, const std::function<Area(int, int)>& area_for) {
  bool leaves_board = false;
  for (const QuizRound& round : rounds) {
    const Area area = area_for(round.rules.board.rows(), round.rules.board.cols());
    for (const RobberAnswer& answer : round.answers) {
      if (!answer.played || !has_safe_move(answer.position, area)) continue;
      if (!area.contains(target_of(answer))) return false;
      leaves_board |= !round.rules.board.contains(target_of(answer));
    }
  }
  return leaves_board;
}

LikelyBug swapped_directions(const QuizRound& round) {
  using enum Direction;
  const Text north_is = say("North is the row above, row − 1, and south is row + 1.",
                            "El norte es la fila de arriba, fila − 1, y el sur es fila + 1.");
  const Text east_is =
      say("East is column + 1, and west is column − 1.", "El este es columna + 1 y el oeste es columna − 1.");
  const std::vector<LikelyBug> suspects{
      {say("North and south are swapped", "El norte y el sur están intercambiados"),
       north_is,
       {south, north, east, west}},
      {say("East and west are swapped", "El este y el oeste están intercambiados"),
       east_is,
       {north, south, west, east}},
      {say("Every direction is reversed", "Todas las direcciones están invertidas"),
       joined({north_is, east_is}, " "),
       {south, north, west, east}},
      {say("Rows and columns are swapped", "Las filas y las columnas están intercambiadas"),
       say("A cell is [row, column]. North and south change the row, and east and west change the column.",
           "Una casilla es [fila, columna]. El norte y el sur cambian la fila; el este y el oeste, la columna."),
       {west, east, south, north},
       true},
      {say("Cells are read as (x, y)", "Las casillas se leen como (x, y)"),
       joined({say("A cell is [row, column], not [x, y].", "Una casilla es [fila, columna], no [x, y]."),
               north_is},
              " "),
       {east, west, south, north},
       true}};
  for (const LikelyBug& bug : suspects) {
    if (unforced_illegal_moves(round.rules, bug.as_meant(round.answers)).empty()) return bug;
  }
  return {};
}

LikelyBug ignoring(int cop) {
  return {.mistake = say("Cop {} is ignored", "No tiene en cuenta al policía {}", cop),
          .advice = say("Test each move against every cop in policias.",
                        "Comprueba cada jugada con todos los policías de policias."),
          .ignored_cop = cop};
}

LikelyBug missing_edges(const std::vector<IllegalMove>& illegals) {
  std::vector<Text> edges;
  for (const Direction way : cops::compass) {
    if (has_any(illegals, [&](const IllegalMove& illegal) { return illegal.answer.played == way; }))
      edges.push_back(name_of(way));
  }
  return {
      say("There is no test for the edge", "No comprueba el borde"),
      say("It leaves the board to the {}. The new row must be from 1 to M, and the new column from 1 to N.",
          "Se sale del tablero por el {}. La nueva fila debe estar entre 1 y M, y la nueva columna, entre 1 y N.",
          all_of(edges))};
}

}  // namespace

bool IllegalMove::is_like(const IllegalMove& other) const {
  if (is_cornered || other.is_cornered) return is_cornered == other.is_cornered;
  return cop > 0 ? other.cop > 0 : other.cop == 0 && answer.played == other.answer.played;
}

std::vector<RobberAnswer> LikelyBug::as_meant(std::vector<RobberAnswer> answers) const {
  for (RobberAnswer& answer : answers) {
    if (answer.played) answer.played = meant.at(static_cast<std::size_t>(*answer.played));
  }
  return answers;
}

bool is_within_reach(const cops::Position& position, Cell cell, int ignored_cop) {
  int number = 0;
  count_steps();
  return has_any(position.cops_in_play(),
                 [&](Cell cop) { return ++number != ignored_cop && cops::manhattan(cop, cell) <= 1; });
}

std::vector<IllegalMove> illegal_moves_in(const cops::Rules& rules,
                                          const std::vector<RobberAnswer>& answers) {
  const Area board = area_of(rules.board.rows(), rules.board.cols());
  std::vector<IllegalMove> illegals;
  for (const RobberAnswer& answer : answers) {
    count_steps();
    if (!answer.played || !cops::obstacle(rules, {answer.position, cops::Mover::robber}, *answer.played))
      continue;
    const Cell target = target_of(answer);
    const int cop = !board.contains(target) ? 0 : target == answer.position.cops[0] ? 1 : 2;
    illegals.push_back({answer, cop, !has_safe_move(answer.position, board)});
  }
  return illegals;
}

std::vector<RobberAnswer> needless_risks(const cops::Rules& rules, const std::vector<RobberAnswer>& answers,
                                         const LikelyBug& bug) {
  const Area board = area_of(rules.board.rows(), rules.board.cols());
  const Area seen = bug.area.value_or(board);
  const Area both{board.first,
                  {std::min(seen.last.row, board.last.row), std::min(seen.last.col, board.last.col)}};
  std::vector<RobberAnswer> risks;
  for (const RobberAnswer& answer : answers) {
    if (answer.played && !cops::obstacle(rules, {answer.position, cops::Mover::robber}, *answer.played) &&
        is_within_reach(answer.position, target_of(answer), bug.ignored_cop) &&
        has_safe_move(answer.position, both))
      risks.push_back(answer);
  }
  return risks;
}

LikelyBug mistaken_size(const std::vector<QuizRound>& rounds, const cops::Board& usual) {
  const Text sizes = say("M is the number of rows, and N is the number of columns.",
                         "M es el número de filas y N es el número de columnas.");
  const Text square = say("The board is taken to be square", "Supone que el tablero es cuadrado");
  const std::vector<std::pair<LikelyBug, std::function<Area(int, int)>>> suspects{
      {{say("M and N are swapped", "M y N están intercambiados"), sizes},
       [](int rows, int cols) { return area_of(cols, rows); }},
      {{square, sizes}, [](int rows, int) { return area_of(rows, rows); }},
      {{square, sizes}, [](int, int cols) { return area_of(cols, cols); }},
      {{say("The size of the board is fixed", "El tamaño del tablero está fijo"), sizes},
       [&](int, int) { return area_of(usual.rows(), usual.cols()); }},
      {{say("Rows and columns are counted from 0", "Las filas y las columnas se cuentan desde 0"),
        say("Rows go from 1 to M, and columns from 1 to N.",
            "Las filas van de 1 a M y las columnas, de 1 a N.")},
       [](int rows, int cols) {
         return Area{{0, 0}, {rows - 1, cols - 1}};
       }}};
  for (auto [bug, area_for] : suspects) {
    if (!keeps_to(rounds, area_for)) continue;
    bug.area = area_for(rounds.front().rules.board.rows(), rounds.front().rules.board.cols());
    return bug;
  }
  return {};
}

LikelyBug bug_behind_illegal_moves(const QuizRound& round) {
  const std::vector<IllegalMove> illegals = unforced_illegal_moves(round.rules, round.answers);
  if (illegals.empty()) {
    if (illegal_moves_in(round.rules, round.answers).empty()) return {};
    return {say("It breaks the rules when it is cornered", "Rompe las reglas cuando está acorralado"),
            say("When no move is safe, it must still make a legal one.",
                "Aunque ninguna jugada sea segura, debe hacer una que sea legal.")};
  }
  if (illegals.size() < least_cases) return {};
  const auto first = illegals.front().answer.played;
  if (every(round.answers, [&](const RobberAnswer& answer) { return answer.played == first; }))
    return {say("It always gives the same answer", "Siempre da la misma respuesta")};
  if (LikelyBug bug = swapped_directions(round); !bug.mistake.empty()) return bug;
  if (LikelyBug bug = mistaken_size({round}, round.rules.board); !bug.mistake.empty()) return bug;
  const auto all_meet = [&](int cop) {
    return every(illegals, [&](const IllegalMove& illegal) { return illegal.cop == cop; });
  };
  if (all_meet(0)) return missing_edges(illegals);
  for (const int cop : {1, 2}) {
    if (round.rules.cops == 2 && all_meet(cop)) return ignoring(cop);
  }
  if (has_any(illegals, [](const IllegalMove& illegal) { return illegal.cop == 0; })) return {};
  return {say("There is no test for a cop's cell", "No comprueba si en la casilla hay un policía")};
}

LikelyBug bug_behind_risks(const std::vector<RobberAnswer>& risks) {
  if (risks.size() < 2 * least_cases || risks.front().position.cops_in_play().size() < 2) return {};
  for (const int cop : {1, 2}) {
    if (every(risks, [&](const RobberAnswer& risk) {
          return !is_within_reach(risk.position, target_of(risk), cop);
        }))
      return ignoring(cop);
  }
  return {};
}

}  // namespace recreo::grade::robber
