#include "games/snakes/game.hpp"

#include "core/json.hpp"
#include "games/snakes/boards.hpp"

namespace recreo::snakes {

const About& Game::about() {
  static const About about{
      .name = say("snakes", "escaleras"),
      .title = say("Snakes and Ladders", "Escaleras y Serpientes"),
      .rules = say(
          "Take turns to throw the die and race to the goal. Prizes and ladders carry you forward; setbacks and snakes send you back.",
          "Lanza el dado por turnos y corre hacia la meta. Los premios y las escaleras te adelantan; los castigos y las serpientes te hacen retroceder."),
      .how_to_play = say("Tap the board, or press Enter or Space, to throw the die.",
                         "Toca el tablero, o pulsa Enter o Espacio, para lanzar el dado."),
      .settings = std::vector{setting::players, setting::board} + board_keys(),
      .play_settings = {setting::automatic, setting::first, setting::dice},
      .solve = solve_study(),
      .simulate = simulate_study(),
      .ending = "won",
      .cover = {{{"board", "classic"}, {"first", "1"}, {"start", "76"}, {"dice", "1,6"}},
                {"throw", "throw"}}};
  return about;
}

Game Game::create(const Settings& settings, Seed seed, const Work& work) {
  Game game(board_from(settings), seed);
  game.players_ = settings.number(setting::players);
  game.first_was_drawn_ = !settings.has(setting::first);
  game.first_ = game.first_was_drawn_ ? static_cast<int>(draw(seed, Purpose::coin, 0, game.players_))
                                      : settings.number(setting::first.up_to(game.players_)) - 1;
  game.prepare(settings, work);
  game.fixed_dice_ = settings.list(setting::dice);
  return game;
}

Game Game::load(const Json& setup, Seed seed) {
  Game game(load_board(member(setup, "board")), seed);
  game.players_ = number_at(setup, "players", setting::players.range);
  game.first_ = number_at(setup, "first", {1, game.players_}) - 1;
  game.first_was_drawn_ = flag_at(setup, "first_was_drawn");
  game.fixed_dice_ = numbers_at(setup, "dice", setting::dice.range);
  return game;
}

Json Game::setup_json() const {
  return {{"board", board_json(rules_.board())},
          {"players", players_},
          {"first", first_ + 1},
          {"first_was_drawn", first_was_drawn_},
          {"dice", fixed_dice_}};
}

std::optional<int> Game::coin() const {
  return first_was_drawn_ && players_ == 2 ? std::optional(first_ + 1) : std::nullopt;
}

Race Game::start() const {
  Race race{.mover = first_};
  race.squares.fill(rules_.board().start);
  return race;
}

int Game::read_move(const Race& race, const Json& event) const {
  if (number_at(event, "player", {1, players_}) != race.mover + 1) {
    throw BadInput(say("That player throws out of turn.", "Ese jugador lanza fuera de turno."));
  }
  return number_at(event, "die", setting::dice.range);
}

Json Game::move_json(const Race& race, int die) const { return {{"player", race.mover + 1}, {"die", die}}; }

int Game::unasked_move(const Race& race) const { return roll(fixed_dice_, seed_, Purpose::die, race.turns); }

}  // namespace recreo::snakes
