#include "games/cops/game.hpp"

#include "core/json.hpp"
#include "games/cops/notation.hpp"
#include "games/cops/setup.hpp"
#include "games/cops/solver/table.hpp"
#include "games/cops/start.hpp"
#include "games/cops/words.hpp"
#include "text/phrases.hpp"

namespace recreo::cops {
namespace {

const std::vector<std::string> mover_names{"cop1", "cop2", "robber"};

Board saved_board(const Json& setup) {
  std::string text;
  for (const Json& row : list_at(setup, "map")) text += string_in(row, "map") + '\n';
  return parse_map(text);
}

Cell saved_cell(const Json& cell) {
  if (!cell.is_array() || cell.size() != 2) {
    throw BadInput(say("A cell must be [row, column].", "Una casilla debe ser [fila, columna]."));
  }
  const auto part = [&](int at) {
    return static_cast<int>(whole_in(cell[at], "start", setting::start.range));
  };
  return {part(0), part(1)};
}

std::vector<Cell> saved_start(const Json& start) {
  std::vector<Cell> cells = mapped(list_at(start, "cops"), saved_cell);
  if (cells.empty() || cells.size() > 2)
    throw BadInput(say("There must be 1 or 2 cops.", "Debe haber 1 o 2 policías."));
  cells.push_back(saved_cell(member(start, "robber")));
  return cells;
}

}  // namespace

const About& Game::about() {
  static const About about{
      .name = say("cops", "policia"),
      .title = game_title(),
      .rules = say(
          "Move each cop one cell north, south, east or west; then the robber runs. Step onto him to catch him, in as few turns as you can.",
          "Mueve cada policía una casilla al norte, sur, este u oeste; después huye el ladrón. Pisa su casilla para atraparlo, en el menor número de turnos."),
      .how_to_play = say("Tap a cell with an arrow, or use the arrow keys or N, S, E and W.",
                         "Toca una casilla con flecha, o usa las flechas del teclado o N, S, E y O."),
      .settings = {setting::rows, setting::cols, setting::cops, setting::map, setting::wait, setting::start,
                   setting::memory},
      .play_settings = {setting::robber, setting::any_start},
      .solve = solve_study(),
      .ending = "caught",
      .can_undo = true,
      .cover = {{{"rows", "4"}, {"cols", "8"}, {"start", "2,2 3,5 2,7"}}}};
  return about;
}

Game Game::create(const Settings& settings, Seed seed, const Work& work) {
  Game game(rules_from(settings), seed);
  const Rules& rules = game.rules_;
  const std::optional<Position> given = start_from(settings, rules);
  game.level_ = static_cast<Level>(settings.choice(setting::robber));
  if (game.level_ == Level::perfect && settings.has(setting::robber)) require_table(rules, settings);
  game.prepare(settings, work);
  if (given) {
    game.start_ = *given;
  } else {
    game.start_ =
        settings.has(setting::any_start) ? any_start(rules, seed) : winnable_start(rules, game.oracle_, seed);
  }
  if (game.oracle_) game.par_ = game.oracle_(game.start_);
  return game;
}

Game Game::load(const Json& setup, Seed seed) {
  const std::vector<Cell> cells = saved_start(member(setup, "start"));
  Game game({saved_board(setup), static_cast<int>(cells.size()) - 1, flag_at(setup, "wait")}, seed);
  game.start_ = checked_position(game.rules_, cells);
  game.level_ = static_cast<Level>(choice_at(setup, "robber_level", setting::robber.keys()));
  if (flag_at(setup, "solved")) {
    game.par_ = member(setup, "par").is_null() ? never : number_at(setup, "par", {1, never - 1});
  }
  return game;
}

void Game::prepare(const Settings& settings, const Work& work) {
  try {
    if (!oracle_ && table_fits(rules_, settings)) oracle_ = solve(rules_, work);
  } catch (const OutOfMemory&) {
    // A machine may have less to give than --memory allows, and play goes on unless perfection was asked for.
    if (level_ == Level::perfect && settings.has(setting::robber)) throw;
  }
  if (!oracle_ && level_ == Level::perfect) level_ = Level::lookahead;
}

std::string Game::level_key() const { return setting::robber.keys()[static_cast<int>(level_)]; }

Json Game::setup_json() const {
  return {{"map", rules_.board.lines()}, {"wait", rules_.wait},        {"start", position_json(start_)},
          {"robber_level", level_key()}, {"solved", par_.has_value()}, {"par", or_null(par())}};
}

Direction Game::read_move(const State& state, const Json& event) const {
  if (static_cast<Mover>(choice_at(event, "piece", mover_names)) != state.mover) {
    throw BadInput(say("That piece moves out of turn.", "Esa pieza se mueve fuera de turno."));
  }
  const auto move = static_cast<Direction>(choice_at(event, "direction", direction_codes));
  if (const auto in_the_way = obstacle(rules_, state, move))
    throw BadInput(explain(rules_, state, move, *in_the_way));
  return move;
}

Json Game::move_json(const State& state, Direction move) const {
  return {{"piece", mover_names[static_cast<int>(state.mover)]}, {"direction", code_of(move)}};
}

Seat Game::seat(const State& state) const {
  return state.mover == Mover::robber ? Seat{1, Seat::Occupant::computer} : Seat{0, Seat::Occupant::person};
}

Direction Game::unasked_move(const State& state) const {
  return state.mover == Mover::robber ? robber_move(level_, rules_, oracle_, state, seed_) : Direction::wait;
}

}  // namespace recreo::cops
