#include <algorithm>

#include "games/snakes/art.hpp"
#include "games/snakes/game.hpp"
#include "games/snakes/picture.hpp"
#include "games/snakes/words.hpp"
#include "text/phrases.hpp"

namespace recreo::snakes {
namespace {

Text tell_throw(const Rules& rules, const Text& player, int from, int die) {
  const Landing landing = rules.throw_from(from, die);
  const Text throws = say("{} throws a {}", "{} saca un {}", player, die);
  if (landing.stayed)
    return say("{}, which is too high, and stays on {}.", "{}, que se pasa de la meta, y se queda en la {}.",
               throws, from);
  if (landing.landed != from + die) {
    return say("{} and bounces off the goal to {}.", "{} y rebota en la meta hasta la {}.", throws,
               landing.landed);
  }
  if (landing.landed > rules.board().squares)
    return say("{} and passes the goal.", "{} y pasa la meta.", throws);
  return say("{} and goes from {} to {}.", "{} y va de la {} a la {}.", throws, from, landing.landed);
}

Text tell_jump(const Rules& rules, Jump jump) {
  const Board& board = rules.board();
  if (jump.to > board.squares)
    return say("A prize! It leads past the goal.", "¡Premio! Con él pasa la meta.");
  if (has_item(board.prizes, jump.from)) {
    return rules.excess(jump.from, board.step) > 0
               ? say("A prize! It bounces off the goal to {}.",
                     "¡Premio! Rebota en la meta y queda en la {}.", jump.to)
               : say("A prize! Forward to {}.", "¡Premio! Avanza a la {}.", jump.to);
  }
  if (has_item(board.setbacks, jump.from))
    return say("A setback! Back to {}.", "¡Castigo! Retrocede a la {}.", jump.to);
  if (jump.to == jump.from) return {};
  return jump.to > jump.from ? say("A ladder! Up to {}.", "¡Escalera! Sube a la {}.", jump.to)
                             : say("A snake! Down to {}.", "¡Serpiente! Baja a la {}.", jump.to);
}

Text tell_jumps(const Rules& rules, Landing landing) {
  if (landing.stayed) return {};
  constexpr std::size_t most_told = 4;
  const std::vector<Jump> jumps = rules.jumps_from(landing.landed);
  const std::size_t told = jumps.size() > most_told ? most_told - 1 : jumps.size();
  std::vector<Text> sentences =
      mapped(std::span(jumps).first(told), [&](Jump jump) { return tell_jump(rules, jump); });
  if (told < jumps.size()) {
    sentences.push_back(say("Another {} jumps follow, and end on {}.",
                            "Siguen otros {} saltos, que terminan en la {}.", jumps.size() - told,
                            std::min(landing.to, rules.board().squares)));
  }
  const bool takes_last_square = jumps.empty() || rules.board().chain;
  if (takes_last_square && has_item(rules.board().prizes, landing.to)) {
    sentences.push_back(say("The prize would go past the goal, so it does not count.",
                            "El premio se pasaría de la meta, así que no cuenta."));
  }
  return joined(sentences, " ");
}

// A game that is still open is never shown as won or lost.
Text tell_chance(double chance) {
  constexpr double least = 0.001;
  const std::string bound = chance < least ? "<" : chance > 1 - least ? ">" : "";
  return say("{}{} to win", "{}{} de ganar", bound, percent(std::clamp(chance, least, 1 - least)));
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
  if (landing.to == landing.landed) return trail;
  for (const Jump& jump : rules.jumps_from(landing.landed)) trail.push_back(spot_of(board, jump.from));
  return trail;
}

}  // namespace

Text Game::mover(const Race& race) const { return players_.label(race.mover); }

std::vector<Control> Game::controls() {
  return {{"throw", say("Throw the die", "Lanzar el dado"), Key::enter, {verbatim(" ")}, {0, 0}, 3}};
}

Text Game::prompt(const Race& race) const {
  return say("{}, Enter throws the die (q quits): ", "{}, Enter lanza el dado (q sale): ", mover(race));
}

Meaning<int> Game::interpret(const Race& race, std::string_view typed, Language /*language*/) const {
  if (typed.empty() || typed == "throw" || typed == "lanzar") return unasked_move(race);
  if (typed == "?") return Remark{joined({about().rules, rules_in_force(rules_.board())}, " ")};
  return Refusal{say("{} means nothing here. Press Enter to throw, or q to quit.",
                     "{} no significa nada aquí. Pulsa Enter para lanzar o q para salir.", quote(typed))};
}

std::vector<Text> Game::narrate(Line line) const {
  if (line.size() == 1) {
    Text drawn;
    if (coin()) drawn = say("The coin shows {}.", "En la moneda sale {}.", *coin());
    if (first_was_drawn_ && players_.count() > 2)
      drawn = say("A draw decides who goes first.", "Se sortea quién lanza primero.");
    return {joined({drawn, say("{} begins.", "{} empieza.", players_.subject(first_))}, " "),
            rules_in_force(rules_.board())};
  }
  const Race& before = line[line.size() - 2].state;
  const int from = before.squares[before.mover];
  const int die = line.back().move;
  const Landing landing = rules_.throw_from(from, die);
  Text sequel;
  if (is_over(line.back().state)) {
    sequel = say("{} wins!", "¡{} gana!", players_.subject(before.mover));
  } else if (landing.to == rules_.board().squares) {
    sequel = say("The goal has yet to be passed.", "Aún falta pasar la meta.");
  }
  const bool again = rules_.throws_again(die) && !is_over(line.back().state);
  return {joined({tell_throw(rules_, players_.subject(before.mover), from, die), tell_jumps(rules_, landing),
                  sequel, again ? say("A six earns another throw.", "Con un seis vuelve a lanzar.") : Text{}},
                 " ")};
}

std::vector<Text> Game::status(Line line) const {
  const Race& race = line.back().state;
  const std::optional<double> chance = mover_wins(line);
  std::vector<Text> places;
  places.reserve(players_.count());
  for (int player = 0; player < players_.count(); ++player) {
    places.push_back(
        joined({say("{} on {}", "{} en {}", players_.brief(player), place_of(race.squares[player], rules_)),
                chance ? tell_chance(player == race.mover ? *chance : 1 - *chance) : Text{}},
               ", "));
  }
  return places;
}

Grid Game::grid(Line line) const {
  const Race& race = line.back().state;
  Grid grid = board_grid(rules_);
  const Text moment = is_over(race)     ? say("{} wins", "gana {}", players_.brief(race.mover))
                      : race.turns == 0 ? say("start", "inicio")
                                        : say("throw {}", "tirada {}", race.turns);
  grid.title = joined({about().title, moment}, ": ");
  for (int player = 0; player < players_.count(); ++player) {
    grid.pieces.push_back(
        {spot_of(rules_.board(), race.squares[player]), players_.mark(player), token_colours[player]});
    grid.legend.insert(grid.legend.begin() + player,
                       {token_colours[player], players_.mark(player), players_.label(player)});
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
  const std::optional<int> die = line.size() > 1 ? std::optional(line.back().move) : std::nullopt;
  return draw_race(grid, links_of(rules_), die, !is_over(line.back().state), language);
}

}  // namespace recreo::snakes
