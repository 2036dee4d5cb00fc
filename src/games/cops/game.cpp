#include "games/cops/game.hpp"

#include "core/json.hpp"
#include "games/cops/chase.hpp"
#include "games/cops/notation.hpp"
#include "games/cops/setup.hpp"
#include "games/cops/start.hpp"
#include "games/cops/words.hpp"

namespace recreo::cops {
namespace {

const std::vector<std::string> mover_names{"cop1", "cop2", "robber"};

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
      .play_settings = {setting::play_as, setting::robber, names_setting, setting::any_start, setting::look,
                        setting::puzzle},
      .players =
          [](const Settings& settings) {
            return people_in(static_cast<Sides>(settings.choice(setting::play_as)));
          },
      .solve = solve_study(),
      .ending = "caught",
      .can_undo = true,
      .cover = {{{"rows", "4"}, {"cols", "8"}, {"start", "2,2 3,5 2,7"}}}};
  return about;
}

Game Game::of_puzzle(const Puzzle& puzzle, const Settings& settings, Seed seed) {
  Game game(puzzle.rules, seed);
  game.puzzle_ = &puzzle;
  game.start_ = puzzle.start;
  game.par_ = puzzle.par;
  game.players_ = {.sides = puzzle.side(), .names = Names::from(settings, 1)};
  game.look_ = Grid::Look::street;
  return game;
}

Game Game::create(const Settings& settings, Seed seed, const Work& work) {
  const bool is_puzzle = settings.has(setting::puzzle);
  Game game = is_puzzle ? of_puzzle(puzzles()[settings.number(setting::puzzle) - 1], settings, seed)
                        : Game(rules_from(settings), seed);
  const Rules& rules = game.rules_;
  const std::optional<Position> given = start_from(settings, rules);
  game.set_look(settings);
  game.saved_look_ = game.look_;
  if (!is_puzzle) game.players_ = Players::from(settings);
  game.prepare(settings, work);
  if (is_puzzle) return game;
  if (given) {
    game.start_ = *given;
  } else {
    game.start_ =
        settings.has(setting::any_start) ? any_start(rules, seed) : winnable_start(rules, game.oracle_, seed);
  }
  if (game.oracle_) game.par_ = game.oracle_(game.start_);
  if (!game.oracle_ && game.players_.has_perfect_robber()) game.players_.level = Level::lookahead;
  return game;
}

Game Game::load(const Json& setup, Seed seed) {
  Game game(rules_in(setup), seed);
  game.start_ = start_in(setup, game.rules_);
  game.players_ = Players::load(setup);
  if (flag_at(setup, "solved")) {
    game.par_ = member(setup, "par").is_null() ? never : number_at(setup, "par", {1, never - 1});
  }
  if (setup.contains("look"))
    game.look_ = game.saved_look_ = static_cast<Grid::Look>(choice_at(setup, "look", setting::look.keys()));
  if (!setup.contains("puzzle")) return game;
  // A set-up that is not the puzzle's own opens as an ordinary game, and earns no stars.
  const int number = number_at(setup, "puzzle", {1, never});
  const Players& players = game.players_;
  for (const Puzzle& puzzle : puzzles()) {
    const bool same_players =
        players.sides == puzzle.side() && (players.is_person(Mover::robber) || players.has_perfect_robber());
    if (puzzle.number == number && same_players && game.par_ == puzzle.par &&
        layout_json(puzzle.rules, puzzle.start) == layout_json(game.rules_, game.start_))
      game.puzzle_ = &puzzle;
  }
  return game;
}

void Game::prepare(const Settings& settings, const Work& work) {
  open_program(settings);
  // If the table does not fit, play goes on without it, unless the user typed --robber perfect.
  const bool insists = players_.has_perfect_robber() && settings.has(setting::robber);
  static_cast<void>(
      settings.number(setting::memory));  // a bad limit is refused, and not taken for a small one
  try {
    if (!oracle_)
      oracle_ = puzzle_ != nullptr ? solve(rules_, work) : solve_within_memory(rules_, settings, work).oracle;
  } catch (const BadInput&) {
    if (insists) throw;
  } catch (const OutOfMemory&) {
    if (insists) throw;
  }
  table_lost_ = par_ && !oracle_;
}

// A saved game only names the program, since opening one must never run anything.
void Game::open_program(const Settings& settings) {
  if (players_.program.empty() || !settings.open_program) return;
  if (program_named(settings) != players_.program) throw program_needed();
  program_ = settings.open_program(settings.text(setting::robber), seed_);
  if (!program_) throw no_such_robber(settings);
  if (rules_.board.is_open()) return;
  throw BadInput(say("A robber of your own is not told about walls. Choose a board that has none.",
                     "A tu propio ladrón no se le dice dónde hay muros. Elige un tablero que no los tenga."),
                 setting::robber.key());
}

BadInput Game::program_needed() const {
  return BadInput(say(
      "The robber of this game is the program \"{}\". To go on, give that file to recreo resume with --robber.",
      "El ladrón de esta partida es el programa «{}». Para seguir, pásale ese archivo a recreo continuar con --robber.",
      players_.program));
}

void Game::set_look(const Settings& settings) {
  if (settings.has(setting::look)) look_ = static_cast<Grid::Look>(settings.choice(setting::look));
}

Json Game::setup_json() const {
  Json setup = layout_json(rules_, start_);
  players_.save(setup);
  setup.update({{"solved", par_.has_value()}, {"par", or_null(par())}});
  if (saved_look_ != Grid::Look::plain) setup["look"] = setting::look.keys()[static_cast<int>(saved_look_)];
  if (puzzle_ != nullptr) setup["puzzle"] = puzzle_->number;
  return setup;
}

// With nobody to end it, a chase that leads nowhere stops after a few laps of the board.
int Game::turn_limit() const {
  if (players_.sides != Sides::nobody) return limits::turns;
  const Board& board = rules_.board;
  return (par_ ? par().value_or(0) : board.rows() * board.cols() / 2) + 4 * (board.rows() + board.cols());
}

Players Game::players_in(Line line) const {
  Players players = players_;
  if (players.has_perfect_robber() && lacks_table(line)) players.level = Level::lookahead;
  return players;
}

Move Game::read_move(const State& state, const Json& event) const {
  if (static_cast<Mover>(choice_at(event, "piece", mover_names)) != state.mover) {
    throw BadInput(say("That piece moves out of turn.", "Esa pieza se mueve fuera de turno."));
  }
  const auto way = static_cast<Direction>(choice_at(event, "direction", direction_codes));
  if (const auto in_the_way = obstacle(rules_, state, way))
    throw BadInput(explain(rules_, state, way, *in_the_way));
  return {way, event.contains("without_table") && flag_at(event, "without_table")};
}

Json Game::move_json(const State& state, Move move) const {
  Json json{{"piece", mover_names[static_cast<int>(state.mover)]}, {"direction", code_of(move.way)}};
  if (move.without_table) json["without_table"] = true;
  return json;
}

Seat Game::seat(const State& state) const {
  return {.number = state.mover == Mover::robber ? 1 : 0,
          .occupant = players_.is_person(state.mover) ? Seat::Occupant::person : Seat::Occupant::computer,
          .is_demonstration = players_.sides == Sides::nobody};
}

Move Game::unasked_move(const State& state) const {
  if (!has_choice(state)) return {Direction::wait};
  if (state.mover != Mover::robber) return {cop_move(rules_, oracle_, state), table_lost_};
  if (!players_.program.empty()) return {program_move(state)};
  const Level level = players_.level == Level::perfect && !oracle_ ? Level::lookahead : players_.level;
  return {robber_move(level, rules_, oracle_, state, seed_), level != players_.level};
}

Direction Game::program_move(const State& state) const {
  if (!program_) throw program_needed();
  try {
    const Json answer = program_(layout_json(rules_, state.position));
    return read_move(state, {{"piece", "robber"}, {"direction", answer}}).way;
  } catch (const Interrupted&) {
    throw;
  } catch (const Error& error) {
    throw Error(say("The game stops here, because \"{}\" gave no legal move. {}",
                    "La partida se detiene aquí porque «{}» no dio una jugada válida. {}", players_.program,
                    error.message()));
  }
}

}  // namespace recreo::cops
