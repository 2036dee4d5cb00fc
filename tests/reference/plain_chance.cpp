#include "reference/plain_chance.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "core/limits.hpp"

namespace recreo::reference {

std::vector<std::int64_t> race_plainly(const snakes::Rules& rules, int players, int games,
                                       std::mt19937_64& random) {
  std::uniform_int_distribution die(1, snakes::die_faces);
  std::vector<std::int64_t> counts;
  for (int game = 0; game < games; ++game) {
    std::array<int, limits::players> squares{};
    squares.fill(rules.board().start);
    std::size_t throws = 1;
    for (int seat = 0;; ++throws) {
      const int thrown = die(random);
      squares[seat] = rules.throw_from(squares[seat], thrown).to;
      if (rules.has_won(squares[seat])) break;
      if (!rules.throws_again(thrown)) seat = seat + 1 == players ? 0 : seat + 1;
    }
    if (throws >= counts.size()) counts.resize(throws + 1);
    ++counts[throws];
  }
  return counts;
}

penalties::Score kick_plainly(const penalties::Series& series, std::mt19937_64& random) {
  std::uniform_int_distribution zone(1, penalties::zones);
  penalties::Score score;
  while (score.turns < series.kicks) {
    score = penalties::play(score,
                            {series.shots.empty() ? zone(random) : series.shots[score.turns], zone(random)});
  }
  return score;
}

LoneGame follow_plainly(const snakes::Rules& rules, int start) {
  std::vector<double> now(rules.board().squares + 1);
  LoneGame game{{0}, now};
  now[start] = 1;
  while (std::accumulate(now.begin(), now.end(), 0.0) > 1e-18) {
    std::vector<double> after(now.size());
    game.finishing.push_back(0);
    for (int square = 0; square < std::ssize(now); ++square) {
      game.visits[square] += now[square];
      for (int die = 1; now[square] > 0 && die <= snakes::die_faces; ++die) {
        const int to = rules.throw_from(square, die).to;
        (rules.has_won(to) ? game.finishing.back() : after[to]) += now[square] / snakes::die_faces;
      }
    }
    now = std::move(after);
  }
  return game;
}

SharedGame follow_race_plainly(const snakes::Rules& rules, const std::vector<int>& squares) {
  const int players = static_cast<int>(squares.size());
  const int places = rules.board().squares + 1;
  const auto number_of = [&](const snakes::Race& race) {
    std::size_t number = race.mover;
    for (int seat = 0; seat < players; ++seat) number = number * places + race.squares[seat];
    return number;
  };
  snakes::Race first;
  std::copy(squares.begin(), squares.end(), first.squares.begin());
  std::vector<snakes::Race> races(number_of({.mover = players}));
  std::vector<double> now(races.size());
  races[number_of(first)] = first;
  now[number_of(first)] = 1;
  SharedGame game{std::vector<double>(players), {0}};
  while (std::accumulate(now.begin(), now.end(), 0.0) > 1e-14) {
    std::vector<double> after(now.size());
    game.ending.push_back(0);
    for (std::size_t number = 0; number < now.size(); ++number) {
      const double chance = now[number] / snakes::die_faces;
      for (int die = 1; chance > 0 && die <= snakes::die_faces; ++die) {
        const snakes::Race next = rules.play(races[number], {players}, die);
        if (rules.is_over(next)) {
          game.chance_by_seat[next.mover] += chance;
          game.ending.back() += chance;
        } else {
          races[number_of(next)] = next;
          after[number_of(next)] += chance;
        }
      }
    }
    now = std::move(after);
  }
  return game;
}

}  // namespace recreo::reference
