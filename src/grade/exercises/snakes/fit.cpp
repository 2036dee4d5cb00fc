#include "grade/exercises/snakes/fit.hpp"

#include <algorithm>

#include "games/snakes/boards.hpp"
#include "grade/running/step_limit.hpp"

namespace recreo::grade::snakes_exam {
namespace {

using Departures = std::vector<Departure>;
using Change = Departure::Kind;

constexpr std::size_t most_departures = 8;
constexpr std::size_t most_squares_tried = 200;

void move_squares(PlayerRules& rules, const Theory& theory, const std::vector<snakes::Jump>& moves,
                  bool keeps_end) {
  for (const snakes::Jump& move : moves) rules.changed.push_back({move.from, move.from});
  for (const snakes::Jump& move : moves) {
    const int end = theory.leads_to(0, move.from);
    rules.changed.push_back({move.to, keeps_end ? end : end + move.to - move.from});
  }
}

void change_squares(PlayerRules& rules, const Theory& theory, const Departure& change) {
  const auto kind = static_cast<Square>(change.a);
  const std::vector<int> squares =
      theory.course->squares_of(change.kind == Change::one_way ? Square::jump : kind);
  if (change.kind == Change::shifted) {
    const auto moves = mapped(squares, [&](int square) { return snakes::Jump{square, square + change.b}; });
    return move_squares(rules, theory, moves, kind == Square::jump);
  }
  for (const int square : squares) {
    if (change.kind == Change::one_way && (theory.course->jump_from(square) - square) * change.a < 0)
      continue;
    rules.changed.push_back({square, change.kind == Change::sends_to ? change.b : square});
  }
  if (change.kind != Change::usual) return;
  static const Theory usual = theory_of(snakes::board_from({}), 1);
  for (const int square : usual.course->squares_of(kind))
    rules.changed.push_back({square, usual.leads_to(0, square)});
}

void change_rules(PlayerRules& rules, const Theory& theory, const Departure& change) {
  switch (change.kind) {
    case Change::die:
    case Change::rounded_die: rules.die = {change.a, change.b, change.kind == Change::rounded_die}; break;
    case Change::step:
      (static_cast<Square>(change.a) == Square::prize ? rules.prize : rules.setback) = change.b;
      break;
    case Change::sends_to:
    case Change::shifted:
    case Change::usual:
    case Change::one_way: change_squares(rules, theory, change); break;
    case Change::square: rules.changed.push_back({change.a, change.b}); break;
    case Change::misplaced:
      move_squares(rules, theory, {{change.a, change.b}}, theory.course->kind_of(change.a) == Square::jump);
      break;
    case Change::timing: rules.timing = static_cast<Timing>(change.a); break;
    case Change::chain: rules.chain = !rules.chain; break;
    case Change::six_again: rules.six_again = !rules.six_again; break;
    case Change::start: rules.start = change.a; break;
    case Change::goal: rules.goal = change.a; break;
    case Change::beyond: rules.beyond = static_cast<Beyond>(change.a); break;
    case Change::order:
    case Change::stop: break;
  }
}

Departures in_turns(int players) {
  Departures all{{Change::stop, static_cast<int>(Stop::one_more)}};
  if (players == 1) return all;
  for (const Stop stop : {Stop::with_the_round, Stop::with_everybody, Stop::with_the_last})
    all.push_back({Change::stop, static_cast<int>(stop)});
  for (const Order order : {Order::first_only, Order::prize_again, Order::setback_waits, Order::one_die,
                            Order::one_token, Order::two_in_a_row})
    all.push_back({Change::order, static_cast<int>(order)});
  for (int player = 0; player < players; ++player) {
    all.push_back({Change::stop, static_cast<int>(Stop::after_one_player), player});
    all.push_back({Change::order, static_cast<int>(Order::stuck), player});
  }
  return all;
}

Departures in_rules(const snakes::Board& board) {
  Departures all{{Change::six_again}, {Change::chain}};
  for (const int low : {1, 0, 2}) {
    for (int high = 3; high <= 12; ++high) {
      if (low != 1 || high != snakes::die_faces) all.push_back({Change::die, low, high});
      if (high <= 7) all.push_back({Change::rounded_die, low, high});
    }
  }
  for (const Square kind : {Square::prize, Square::setback, Square::jump}) {
    const int which = static_cast<int>(kind);
    for (int step = -12; step <= 12 && kind != Square::jump; ++step)
      all.push_back({Change::step, which, step});
    for (const int square : {0, 1, board.step}) all.push_back({Change::sends_to, which, square});
    for (const int shift : {-1, 1, -board.step, board.step}) all.push_back({Change::shifted, which, shift});
    all.push_back({Change::usual, which});
  }
  for (const int way : {1, -1}) all.push_back({Change::one_way, way});
  for (const Timing timing : {Timing::moves_the_other, Timing::on_the_next_turn})
    all.push_back({Change::timing, static_cast<int>(timing)});
  for (int beyond = 0; beyond <= static_cast<int>(Beyond::runs_on); ++beyond)
    all.push_back({Change::beyond, beyond});
  for (int goal = std::max(2, board.squares - 20); goal <= board.squares + 12; ++goal)
    all.push_back({Change::goal, goal});
  for (const int goal : {30, 32, 46, 50, 64, 65, 100, 101, 1 << 20}) all.push_back({Change::goal, goal});
  for (int start = 0; start <= board.start + 6; ++start) all.push_back({Change::start, start});
  return all;
}

// Whatever is wrong must show in a game that the theory misses.
Departures in_squares(const Theory& theory, const PlayedRace& missed) {
  const snakes::Board& board = theory.course->board();
  std::set<int> landings;
  for (const Throw& made : throws_of(theory, missed.script)) {
    if (landings.size() < most_squares_tried && made.landed <= board.squares) landings.insert(made.landed);
  }
  Departures all;
  for (const int square : landings) {
    const bool is_special = theory.course->kind_of(square) != Square::plain;
    std::set<int> ends{square + board.step, square - board.step_back()};
    for (int other = std::max(0, square - 100); other <= std::min(board.squares, square + 100); ++other) {
      if (is_special) ends.insert(other);
      if (is_special == (theory.course->kind_of(other) != Square::plain) || std::abs(other - square) > 10)
        continue;
      all.push_back({Change::misplaced, is_special ? square : other, is_special ? other : square});
    }
    // The plainest account first, as it wins a tie.
    all.insert(all.begin(), {Change::square, square, square});
    for (const int end : ends) all.push_back({Change::square, square, std::max(0, end)});
  }
  return all;
}

Departures candidates(const Theory& theory, const PlayedRace& missed) {
  const Departures shared = in_rules(theory.course->board()) + in_squares(theory, missed);
  Departures all = in_turns(theory.count()) + shared;
  for (int player = 0; player < theory.count() && theory.count() > 1; ++player) {
    for (Departure change : shared) {
      change.player = player;
      all.push_back(change);
    }
  }
  return all;
}

// It gives up at `enough`.
int misses_of(const Theory& theory, const std::vector<const PlayedRace*>& games, int enough) {
  int misses = 0;
  for (std::size_t i = 0; i < games.size() && misses < enough; ++i)
    misses += !accounts_for(theory, *games[i]);
  return misses;
}

Fit with_one_more(const Fit& fit, const std::vector<Theory>& readings, std::vector<const PlayedRace*> games) {
  Fit best = fit;
  for (const Theory& reading : readings) {
    const Theory theory = Fit{reading, fit.departures}.theory();
    const auto missed = std::stable_partition(
        games.begin(), games.end(), [&](const PlayedRace* game) { return !accounts_for(theory, *game); });
    if (missed == games.begin()) return {reading, fit.departures};
    for (const Departure& change : candidates(theory, *games.front())) {
      if (best.misses == 0) return best;
      const int misses = misses_of(departed(theory, change), games, best.misses);
      if (misses < best.misses) best = {reading, fit.departures + Departures{change}, misses};
    }
  }
  return best;
}

}  // namespace

Theory departed(Theory theory, const Departure& departure) {
  count_steps(10 * theory.players.size());
  if (departure.kind == Change::order) theory.order = static_cast<Order>(departure.a);
  if (departure.kind == Change::stop) theory.stop = static_cast<Stop>(departure.a);
  if (departure.kind == Change::order || departure.kind == Change::stop) theory.chosen = departure.b;
  std::vector<PlayerRules> players = theory.players;
  for (int player = 0; player < theory.count(); ++player) {
    if (departure.player == Departure::everybody || departure.player == player)
      change_rules(players[player], theory, departure);
  }
  theory.players = std::move(players);
  return theory;
}

Theory Fit::theory() const { return without(departures.size()); }

Theory Fit::without(std::size_t place) const {
  Theory theory = reading;
  for (std::size_t i = 0; i < departures.size(); ++i) {
    if (i != place) theory = departed(std::move(theory), departures[i]);
  }
  return theory;
}

bool accounts_for(const Theory& theory, const PlayedRace& game) {
  const int length = length_of(theory, game.script);
  if (game.has_ended) return length == game.length();
  return game.trace.ending.is_trouble() ? length >= game.length() : length > game.length();
}

Fit best_fit(const std::vector<Theory>& readings, const std::vector<PlayedRace>& games) {
  const std::vector<const PlayedRace*> all = mapped(games, [](const PlayedRace& game) { return &game; });
  Fit best{readings.front(), {}, static_cast<int>(all.size()) + 1};
  for (int order = 0; order < 2 * snakes::die_faces; ++order) {
    for (Theory reading : readings) {
      for (PlayerRules& rules : reading.players)
        rules.die = {.turned = order % snakes::die_faces, .is_reversed = order >= snakes::die_faces};
      const int misses = misses_of(reading, all, order == 0 ? best.misses : 1);
      if (misses == 0) return {reading};
      if (order == 0 && misses < best.misses) best = {reading, {}, misses};
    }
  }
  while (best.misses > 0 && best.departures.size() < most_departures) {
    const Fit better = with_one_more(best, readings, all);
    if (better.misses > 0 && better.misses + 2 > best.misses) break;
    best = better;
  }
  // An early guess may have stood in for what was found later.
  for (std::size_t place = best.departures.size(); best.misses == 0 && place-- > 0;) {
    if (misses_of(best.without(place), all, 1) == 0)
      best.departures.erase(best.departures.begin() + static_cast<std::ptrdiff_t>(place));
  }
  return best;
}

}  // namespace recreo::grade::snakes_exam
