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
      .play_settings = {names_setting, setting::automatic, setting::first, setting::dice},
      .players = [](const Settings& settings) { return settings.number(setting::players); },
      .solve = solve_study(),
      .simulate = simulate_study(),
      .ending = "won",
      .cover = {{{"board", "classic"}, {"first", "1"}, {"start", "76"}, {"dice", "1,6"}},
                {"throw", "throw"}}};
  return about;
}

Game Game::create(const Settings& settings, Seed seed, const Work& work) {
  const int players = settings.number(setting::players);
  Game game(board_from(settings), {players, Names::from(settings, players)}, seed);
  game.first_was_drawn_ = !settings.has(setting::first);
  game.first_ = game.first_was_drawn_ ? static_cast<int>(draw(seed, Purpose::coin, 0, players))
                                      : settings.number(setting::first.up_to(players)) - 1;
  game.prepare(settings, work);
  game.fixed_dice_ = settings.list(setting::dice);
  return game;
}

Game Game::load(const Json& setup, Seed seed) {
  const int players = number_at(setup, "players", setting::players.range);
  Game game(load_board(member(setup, "board")), {players, Names::load(setup, players)}, seed);
  game.first_ = number_at(setup, "first", {1, players}) - 1;
  game.first_was_drawn_ = flag_at(setup, "first_was_drawn");
  game.fixed_dice_ = numbers_at(setup, "dice", setting::dice.range);
  return game;
}

Json Game::setup_json() const {
  Json setup{{"board", board_json(rules_.board())},
             {"players", players_.count()},
             {"first", first_ + 1},
             {"first_was_drawn", first_was_drawn_},
             {"dice", fixed_dice_}};
  players_.names().save(setup);
  return setup;
}

std::optional<int> Game::coin() const {
  return first_was_drawn_ && players_.count() == 2 ? std::optional(first_ + 1) : std::nullopt;
}

Race Game::start() const {
  Race race{.mover = first_};
  race.squares.fill(rules_.board().start);
  return race;
}

int Game::read_move(const Race& race, const Json& event) const {
  if (number_at(event, "player", {1, players_.count()}) != race.mover + 1) {
    throw BadInput(say("That player throws out of turn.", "Ese jugador lanza fuera de turno."));
  }
  return number_at(event, "die", setting::dice.range);
}

Json Game::move_json(const Race& race, int die) const { return {{"player", race.mover + 1}, {"die", die}}; }

int Game::unasked_move(const Race& race) const { return roll(fixed_dice_, seed_, Purpose::die, race.turns); }

// One call of odds_of costs about the same for one standing as for a thousand. So it also works out those of
// the last 500 throws and of the throws to come, which the seed fixes. Those dice only choose what to cache.
std::optional<double> Game::mover_wins(Line line) const {
  constexpr std::size_t throws_each_way = 500;
  const auto standing = [](const Race& race) {
    return Standing{race.squares[race.mover], race.squares[1 - race.mover]};
  };
  const Race& now = line.back().state;
  if (players_.count() != 2 || is_over(now)) return std::nullopt;
  if (!odds_.contains(standing(now))) {
    std::vector<Standing> standings;
    for (const auto& step : line.last(std::min(line.size(), throws_each_way)))
      standings.push_back(standing(step.state));
    for (Race race = now; !is_over(race) && standings.size() < 2 * throws_each_way;
         race = play(race, unasked_move(race)))
      standings.push_back(standing(race));
    std::erase_if(standings, [&](Standing known) { return odds_.contains(known); });
    odds_.merge(odds_of(Chain(rules_), standings));
  }
  return odds_.at(standing(now));
}

}  // namespace recreo::snakes
