#include <algorithm>

#include "games/snakes/art.hpp"
#include "games/snakes/game.hpp"
#include "games/snakes/markov/odds.hpp"
#include "games/snakes/picture.hpp"
#include "games/snakes/words.hpp"
#include "text/phrases.hpp"

namespace recreo::snakes {
namespace {

constexpr std::array token_colours{rgb(0x1D5FD1), rgb(0xC2255C), rgb(0x0B7A5B),
                                   rgb(0x7A3FC4), rgb(0xB85C00), rgb(0x30343C)};

Text tell_throw(const Rules& rules, int player, int from, int die) {
  const Landing landing = rules.throw_from(from, die);
  const Text throws = say("{} throws a {}", "{} saca un {}", name_of(player), die);
  if (landing.stayed)
    return say("{}: too high, and stays on {}.", "{}: se pasa y se queda en la {}.", throws, from);
  if (landing.landed != from + die) {
    return say("{} and bounces off the goal to {}.", "{} y rebota en la meta hasta la {}.", throws,
               landing.landed);
  }
  if (landing.landed > rules.board().squares)
    return say("{} and passes the goal.", "{} y pasa la meta.", throws);
  return say("{} and goes from {} to {}.", "{} y va de la {} a la {}.", throws, from, landing.landed);
}

Text tell_jump(const Rules& rules, Landing landing) {
  const Board& board = rules.board();
  const auto lists = [&](const std::vector<int>& squares) {
    return std::find(squares.begin(), squares.end(), landing.landed) != squares.end();
  };
  const bool overshoots = lists(board.prizes) && rules.excess(landing.landed, board.step) > 0;
  if (overshoots && board.finish == Finish::exact)
    return say("The prize is too high, and does not count.", "El premio se pasa de la meta y no cuenta.");
  if (landing.to == landing.landed && !overshoots) return {};
  if (landing.to > board.squares) return say("A prize! On past the goal.", "¡Premio! Pasa la meta.");
  if (overshoots) {
    return say("A prize! It bounces off the goal to {}.", "¡Premio! Rebota en la meta y queda en la {}.",
               landing.to);
  }
  if (lists(board.prizes)) return say("A prize! Forward to {}.", "¡Premio! Avanza a la {}.", landing.to);
  if (lists(board.setbacks)) return say("A setback! Back to {}.", "¡Castigo! Retrocede a la {}.", landing.to);
  return landing.to > landing.landed ? say("A ladder! Up to {}.", "¡Escalera! Sube a la {}.", landing.to)
                                     : say("A snake! Down to {}.", "¡Serpiente! Baja a la {}.", landing.to);
}

// The squares that a token passes through, one by one and then by its jump, before it comes to rest.
std::vector<Spot> trail_of(const Rules& rules, int from, int die) {
  const Board& board = rules.board();
  const Landing landing = rules.throw_from(from, die);
  std::vector<Spot> trail;
  int square = from;
  for (; !landing.stayed && square < std::min(from + die, board.squares); ++square)
    trail.push_back(spot_of(board, square));
  for (; square > landing.landed; --square) trail.push_back(spot_of(board, square));
  if (landing.to != landing.landed) trail.push_back(spot_of(board, landing.landed));
  return trail;
}

}  // namespace

Text Game::mover(const Race& race) const { return label_of(race.mover); }

std::vector<Control> Game::controls() {
  return {{"throw", say("Throw the die", "Lanzar el dado"), Key::enter, {verbatim(" ")}, {0, 0}, 3}};
}

Text Game::prompt(const Race& race) const {
  return say("{} ({}), Enter throws the die (q quits): ", "{} ({}), Enter lanza el dado (q sale): ",
             label_of(race.mover), mark_of(race.mover));
}

Meaning<int> Game::interpret(const Race& race, std::string_view typed, Language /*language*/) const {
  if (typed.empty() || typed == "throw" || typed == "lanzar") return unasked_move(race);
  if (typed == "?") return Remark{joined({about().rules, describe(rules_.board().finish)}, " ")};
  return Refusal{say("{} means nothing here. Press Enter to throw, or q to quit.",
                     "{} no significa nada aquí. Pulsa Enter para lanzar o q para salir.", quote(typed))};
}

std::vector<Text> Game::narrate(Line line) const {
  if (line.size() == 1) {
    Text drawn;
    if (coin()) drawn = say("The coin shows {}.", "En la moneda sale {}.", *coin());
    if (first_was_drawn_ && players_ > 2)
      drawn = say("The draw gives {}.", "En el sorteo sale {}.", first_ + 1);
    return {joined({drawn, say("{} begins.", "{} empieza.", name_of(first_))}, " ")};
  }
  const Race& before = line[line.size() - 2].state;
  const int from = before.squares[before.mover];
  const int die = line.back().move;
  const Landing landing = rules_.throw_from(from, die);
  Text sequel;
  if (is_over(line.back().state)) {
    sequel = say("{} wins!", "¡{} gana!", name_of(before.mover));
  } else if (landing.to == rules_.board().squares) {
    sequel = say("The goal has yet to be passed.", "Aún falta pasar la meta.");
  }
  return {joined({tell_throw(rules_, before.mover, from, die), tell_jump(rules_, landing), sequel}, " ")};
}

std::optional<double> Game::chance_of(int player, const Race& race) const {
  if (players_ != 2 || is_over(race)) return std::nullopt;
  if (!odds_) odds_ = std::make_shared<const Odds>(rules_);
  const std::optional<double> chance =
      odds_->mover_wins(race.squares[race.mover], race.squares[TurnOrder{players_}.after(race.mover)]);
  return chance && player != race.mover ? 1 - *chance : chance;
}

std::vector<Text> Game::status(Line line) const {
  const Race& race = line.back().state;
  std::vector<Text> places;
  for (int player = 0; player < players_; ++player) {
    const std::optional<double> chance = chance_of(player, race);
    places.push_back(
        joined({say("{} on {}", "{} en {}", mark_of(player), place_of(race.squares[player], rules_)),
                chance ? say("{} to win", "{} de ganar", percent(*chance)) : Text{}},
               ", "));
  }
  return places;
}

Grid Game::grid(Line line) const {
  const Race& race = line.back().state;
  Grid grid = board_grid(rules_);
  const Text moment = is_over(race)     ? say("player {} wins", "gana el jugador {}", race.mover + 1)
                      : race.turns == 0 ? say("start", "inicio")
                                        : say("throw {}", "tirada {}", race.turns);
  grid.title = joined({about().title, moment}, ": ");
  for (int player = 0; player < players_; ++player) {
    grid.pieces.push_back(
        {spot_of(rules_.board(), race.squares[player]), mark_of(player), token_colours[player]});
    grid.legend.insert(grid.legend.begin() + player,
                       {token_colours[player], mark_of(player), label_of(player)});
  }
  if (line.size() > 1) {
    const Race& before = line[line.size() - 2].state;
    Piece& token = grid.pieces[before.mover];
    token.trail = trail_of(rules_, before.squares[before.mover], line.back().move);
    grid.focus = token.spot;
  }
  return grid;
}

Drawing Game::drawing(Line line, const Grid& grid, Language language) const {
  const Board& board = rules_.board();
  std::vector<Link> links;
  const auto link = [&](int from) {
    const int to = rules_.after_jump(from);
    if (to != from) links.push_back({spot_of(board, from), spot_of(board, to), to > from});
  };
  for (const int square : board.prizes) link(square);
  for (const int square : board.setbacks) link(square);
  for (const Jump& jump : board.jumps) link(jump.from);
  const std::optional<int> die = line.size() > 1 ? std::optional(line.back().move) : std::nullopt;
  return draw_race(grid, links, die, !is_over(line.back().state), language);
}

}  // namespace recreo::snakes
