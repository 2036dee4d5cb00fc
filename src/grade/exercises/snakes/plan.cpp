#include "grade/exercises/snakes/plan.hpp"

#include <algorithm>
#include <deque>
#include <map>

#include "grade/running/step_limit.hpp"
#include "text/lists.hpp"

namespace recreo::grade::snakes_exam {
namespace {

constexpr int most_targeted_games = 24;  // for each of two players
constexpr int games_of_chance = 10;
constexpr int small_steps = 9;
constexpr int spare_rounds = 30;

enum class Pace { quick, wandering, chance };

struct Design {
  int first = 0;
  int racer = 0;
  Pace pace = Pace::wandering;
  std::vector<int> targets{};  // in rising order
  int excess = -1;             // by how much the last throw should pass the goal, if that is on trial
};

struct Option {
  double quantile;
  int face;
  snakes::Landing landing;

  [[nodiscard]] bool is_plain() const { return landing.landed == landing.to; }
};

std::vector<double> every_quantile() {
  std::vector<double> all;
  for (int sixth = 0; sixth < snakes::die_faces; ++sixth) {
    for (const int part : {1, 0, 2}) all.push_back(quantile_in(sixth, part));
  }
  return all;
}

class Planner {
 public:
  Planner(const Theory& theory, Chance& chance) : theory_(theory), chance_(chance), visits_(theory.count()) {}

  Script script(Design design) {
    Script script{design.first};
    Race race(theory_, design.first);
    const int most = (4 * theory_.course->board().squares + 40) * theory_.count();
    while (!race.is_over() && std::ssize(script.dice) < most) {
      const int mover = race.mover();
      const bool races = mover == design.racer || theory_.order == Order::first_only ||
                         theory_.order == Order::stuck || race.winner();
      const double quantile = design.pace == Pace::chance ? chance_.one_of(quantiles_)
                              : races                     ? racing(design, mover, race.square_of(mover))
                                                          : idle(mover, race.square_of(mover));
      const Throw made = race.draw(quantile);
      if (races) ++visits_[mover][made.landed];
      std::erase(design.targets, races ? made.landed : -1);
      script.dice.push_back(quantile);
    }
    // For a program that goes on: small steps measure how far short it is, and the rest lets it end.
    for (int round = 0; round < spare_rounds; ++round) {
      for (int seat = 0; seat < theory_.count(); ++seat)
        script.dice.push_back(round < 6 ? quantile_in(round == 3 ? 1 : 0, 1) : chance_.one_of(quantiles_));
    }
    return script;
  }

 private:
  [[nodiscard]] std::vector<Option> options(int player, int square) const {
    return mapped(quantiles_, [&](double quantile) {
      const int face = theory_.players[player].die.face(quantile);
      return Option{quantile, face, theory_.landing(player, square, face)};
    });
  }

  // One of the options with the highest score.
  double best(const std::vector<Option>& all, const auto& score) {
    const std::vector<int> scores = mapped(all, score);
    const int highest = *std::max_element(scores.begin(), scores.end());
    std::vector<double> chosen;
    for (std::size_t i = 0; i < all.size(); ++i) {
      if (scores[i] == highest) chosen.push_back(all[i].quantile);
    }
    return chance_.one_of(chosen);
  }

  double idle(int player, int square) {
    return best(options(player, square), [](const Option& one) { return 100 * one.is_plain() - one.face; });
  }

  double racing(const Design& design, int player, int square) {
    const PlayerRules& rules = theory_.players[player];
    const auto ahead = std::upper_bound(design.targets.begin(), design.targets.end(), square);
    const int target = ahead != design.targets.end() ? *ahead : 0;
    const bool is_near = rules.goal - square <= small_steps && target == 0;
    return best(options(player, square), [&](const Option& one) {
      const int excess = square + one.face - rules.goal;
      if (target > 0 && one.landing.landed == target) return 10'000;
      const bool is_lost = one.face <= 0 || (target > 0 && one.landing.to > target) ||
                           (excess > 0 && !theory_.has_won(player, one.landing.to));
      const int soundness = (is_lost ? 0 : 2000) + (one.is_plain()            ? 1000
                                                    : one.landing.to > square ? 500
                                                                              : 0);
      if (design.excess >= 0 && excess == design.excess && visits_[player][-excess]++ < tries_at_excess)
        return 10'000;
      if (design.excess >= 0 && excess >= 0) return soundness - 100;
      if (design.pace == Pace::quick) return soundness + one.face;
      return soundness - (is_near ? one.face : std::min(99, visits_[player][one.landing.landed]));
    });
  }

  // An exact finish refuses a throw that is too high, so it cannot be tried for ever.
  static constexpr int tries_at_excess = 12;

  const Theory& theory_;
  Chance& chance_;
  std::vector<double> quantiles_ = every_quantile();
  std::vector<std::map<int, int>> visits_;  // by player and square, so that every square gets its turn
};

}  // namespace

Script quick_script(const Theory& theory, int first, int racer) {
  Chance chance(0, 0);
  return Planner(theory, chance).script({first, racer, Pace::quick});
}

std::vector<Script> scripts_for(const Theory& theory, int coins, const std::vector<int>& suspects,
                                Chance& chance) {
  const int players = theory.count();
  std::vector<int> specials;
  for (const Square kind : {Square::prize, Square::setback, Square::jump})
    specials = std::move(specials) + theory.course->squares_of(kind);
  std::sort(specials.begin(), specials.end());
  std::vector<std::vector<int>> targets(std::min<std::size_t>(specials.size(), most_targeted_games));
  for (std::size_t i = 0; i < specials.size(); ++i) targets[i % targets.size()].push_back(specials[i]);
  for (const int square : suspects) targets.insert(targets.end(), 3, {square});

  Planner planner(theory, chance);
  std::vector<Script> scripts;
  int turn = 0;
  const auto for_two = [&](Pace pace, const std::vector<int>& squares, int excess) {
    for (int i = 0; i < 2; ++i, ++turn)
      scripts.push_back(
          planner.script({turn / std::max(2, players) % coins, turn % players, pace, squares, excess}));
  };
  for (int i = 0; i < std::max(1, players * coins / 2); ++i) for_two(Pace::quick, {}, -1);
  for (const std::vector<int>& squares : targets) for_two(Pace::wandering, squares, -1);
  for (const int excess : {0, 1, 2, 4}) for_two(Pace::quick, {}, excess);
  for (int i = 0; i < std::max(3, players * coins); ++i) for_two(Pace::wandering, {}, -1);
  for (int i = 0; i < games_of_chance / 2; ++i) for_two(Pace::chance, {}, -1);
  return scripts;
}

std::vector<int> way_to(const Theory& theory, int player, int square) {
  const PlayerRules& rules = theory.players[player];
  for (const bool plain_only : {true, false}) {
    std::map<int, std::vector<int>> ways{{rules.start, {}}};
    for (std::deque<int> open{rules.start}; !open.empty(); open.pop_front()) {
      for (int face = std::min(rules.die.high, snakes::die_faces); face >= std::max(1, rules.die.low);
           --face) {
        const snakes::Landing landing = theory.landing(player, open.front(), face);
        std::vector<int> way = ways[open.front()] + std::vector{face};
        count_steps(10 + way.size() / 8);
        if (landing.landed == square) return way;
        const bool is_plain =
            landing.landed == landing.to && theory.course->kind_of(landing.to) == Square::plain;
        if (landing.to >= rules.goal || (plain_only && !is_plain)) continue;
        if (ways.emplace(landing.to, std::move(way)).second) open.push_back(landing.to);
      }
    }
  }
  return {};
}

}  // namespace recreo::grade::snakes_exam
