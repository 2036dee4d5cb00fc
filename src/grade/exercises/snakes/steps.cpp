#include "grade/exercises/snakes/steps.hpp"

#include <algorithm>

#include "games/snakes/picture.hpp"
#include "text/phrases.hpp"

namespace recreo::grade::snakes_exam {
namespace {

// A program may put a player anywhere.
auto spot(const snakes::Board& board, int square) {
  return snakes::spot_of(board, std::clamp(square, 0, board.squares));
}

// The players are lettered as they first throw, since a program numbers them as it likes.
Text letter_of(int seat) { return verbatim(std::string(1, static_cast<char>('A' + seat))); }

// With the players on `squares`, by seat, once the one in `seat` has come along `trail`.
Picture board_with(const snakes::Board& board, const std::vector<int>& squares, int seat,
                   const std::vector<int>& trail) {
  Grid grid = snakes::board_grid(snakes::Rules(board));
  grid.title = say("By the rules", "Según las reglas");
  grid.legend.clear();
  for (int one = 0; one < std::ssize(squares); ++one)
    grid.pieces.push_back({spot(board, squares[one]), letter_of(one), snakes::token_colours[one]});
  grid.pieces[seat].trail = mapped(trail, [&](int square) { return spot(board, square); });
  grid.focus = grid.pieces[seat].spot;
  return grid;
}

Text throw_in_words(const snakes::Rules& rules, const Throw& one, int seat) {
  const snakes::Landing end = landing(rules, one.from, one.face);
  const Text who = seat == 0 ? say("A (who began)", "A (que empezó)") : letter_of(seat);
  const Text move = end.landed == end.to
                        ? say("{} throws {}, and goes from {} to {}.", "{} saca {} y va de la {} a la {}.",
                              who, one.face, one.from, end.to)
                        : say("{} throws {} from {}, and lands on {}, which leads to {}.",
                              "{} saca {} desde la {} y cae en la {}, que lleva a la {}.", who, one.face,
                              one.from, end.landed, end.to);
  const bool is_face = one.face >= 1 && one.face <= snakes::die_faces;
  return joined(
      {one.is_in_turn ? Text{} : say("It is not the turn of {}.", "No le toca a {}.", who),
       is_face ? move : say("A die cannot show {}.", "Un dado no puede sacar {}.", one.face),
       rules.has_won(end.to) ? say("That wins, and ends the game.", "Con eso gana, y el juego termina.")
                             : Text{}},
      " ");
}

}  // namespace

Case case_of(const Reading& reading, const Race& race, std::size_t length) {
  const snakes::Rules& rules = *reading.rules;
  const std::vector<std::size_t>& draws = race.game->draws;
  const auto form = static_cast<std::size_t>(reading.form.draws);
  length = std::min(length, race.throws.size());
  std::vector<int> squares(race.starts.size(), rules.board().start);
  std::vector<int> plays(squares.size());
  RuleStep start{
      .says = {say(
          "The start is square {}. Here the players are lettered as they first throw, so A begins.",
          "La salida es la casilla {}. Aquí los jugadores llevan letras según van lanzando, así que empieza A.",
          rules.board().start)},
      .picture = [board = rules.board(), squares] { return board_with(board, squares, 0, {}); }};
  std::vector<RuleStep> steps;
  for (std::size_t i = 0; i < length; ++i) {
    const Throw& one = race.throws[i];
    const int seat = race.seat_of(one.player);
    const snakes::Landing end = landing(rules, one.from, one.face);
    squares[seat] = end.to;
    ++plays[seat];
    const std::vector<int> trail =
        end.landed == end.to ? std::vector{one.from} : std::vector{one.from, end.landed};
    RuleStep& step = steps.emplace_back(RuleStep{.first = draws[one.draw / form * form],
                                                 .says = {throw_in_words(rules, one, seat)},
                                                 .picture = [board = rules.board(), squares, seat, trail] {
                                                   return board_with(board, squares, seat, trail);
                                                 }});
    const auto hold = [&](int player, int from, int to, int found) {
      if (player >= std::ssize(reading.squares) || reading.squares[player].name.empty()) return;
      step.values.push_back({{reading.squares[player].scope, reading.squares[player].name, to}, from, found});
    };
    // Any square from the goal on is as good as another.
    if (one.is_seen && !(rules.has_won(end.to) && reading.is_right(one)))
      hold(one.player, one.from, end.to, one.to);
    if (one.other) hold(one.other->player, one.other->from, one.other->from, one.other->to);
    squares[seat] = one.to;
  }
  const std::size_t next = length == 0 ? 0 : (race.throws[length - 1].draw / form + 1) * form;
  Case game =
      grade::case_of(race.game->trace, std::move(steps), next < draws.size() ? draws[next] : SIZE_MAX);
  game.start = std::move(start);
  if (!race.win || *race.win >= length) return game;
  std::vector<Text> counts;
  counts.reserve(plays.size());
  for (int seat = 0; seat < std::ssize(plays); ++seat)
    counts.push_back(say("{} for {}", "{} de {}", plays[seat], letter_of(seat)));
  game.ending = {say("The plays are {}.", "Las jugadas son {}.", all_of(counts))};
  return game;
}

Report picture_of(const snakes::Rules& rules, int right, int found) {
  constexpr int largest = 144;
  if (rules.board().squares > largest) return {};
  Grid grid = snakes::board_grid(rules);
  grid.title = say("Where the player ends up", "Dónde queda el jugador");
  grid.pieces = {{spot(rules.board(), right), verbatim("="), palette::good},
                 {spot(rules.board(), found), verbatim("x"), palette::bad}};
  grid.legend = {{palette::good, verbatim("="), say("By the rules", "Según las reglas")},
                 {palette::bad, verbatim("x"), say("In your program", "En tu programa")}};
  grid.focus = grid.pieces[0].spot;
  return {grid};
}

}  // namespace recreo::grade::snakes_exam
