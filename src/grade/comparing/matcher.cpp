#include "grade/comparing/matcher.hpp"

#include <algorithm>

#include "grade/comparing/chance.hpp"
#include "text/lists.hpp"

namespace recreo::grade {
namespace {

constexpr std::size_t fewest_in_play = 10;  // draws, after which even a rare one is no part of the opening

std::vector<std::size_t> draws_with(const Played& game, const std::string& key) {
  std::vector<std::size_t> places = game.draws;
  std::erase_if(places, [&](std::size_t place) { return game.trace.at<Draw>(place)->key() != key; });
  return places;
}

// What is left of a game once the first `changed` draws with that key are past: its length, the numbers that
// it prints, and its variables.
auto outcome_of(const Played& game, const std::string& key, std::size_t changed) {
  const std::vector<std::size_t> places = draws_with(game, key);
  const bool comes_again = changed < places.size();
  std::vector<double> numbers{static_cast<double>(
      game.draws.size() > places.size() ? game.draws.size() - places.size() : places.size())};
  for (const OutputLine& line : lines_of(game.trace.text(comes_again          ? places.back()
                                                         : game.draws.empty() ? 0
                                                                              : game.draws.back()))) {
    for (const OutputWord& word : line.words) {
      if (word.number) numbers.push_back(*word.number);
    }
  }
  std::map<std::string, int> variables;
  for (const std::size_t place : comes_again ? game.trace.places_of<State>() : std::vector<std::size_t>{}) {
    for (const Variable& one : game.trace.at<State>(place)->changed)
      variables[one.scope + ' ' + one.name] = one.value;
  }
  return std::pair(numbers, variables);
}

}  // namespace

bool sways(Driver& driver, const Plan& plan, const std::string& key) {
  const Played usual = driver.play(plan);
  // The later draws stay as they were, so that only what lasts can differ at the end.
  const std::size_t changed = std::max<std::size_t>(1, draws_with(usual, key).size() / 2);
  for (const int sixth : {5, 0, 3, 1, 4, 2}) {
    Plan other = plan;
    other.draw = [&, serve = plan.draw, made = std::size_t{0}](const Draw& draw, const Moment& now) mutable {
      const std::optional<double> quantile = serve(draw, now);
      return quantile && draw.key() == key && made++ < changed ? quantile_in(sixth, 1) : quantile;
    };
    if (outcome_of(driver.play(other), key, changed) != outcome_of(usual, key, changed)) return true;
  }
  return false;
}

void match_draws(Driver& driver, const std::vector<Played>& trials,
                 const std::function<Plan(std::size_t trial)>& plan_of) {
  std::map<std::string, std::pair<Draw, std::size_t>> late;  // each with a trial that has it
  Roles roles{.misleading = driver.roles.misleading};
  for (std::size_t trial = 0; trial < trials.size(); ++trial) {
    const Played& game = trials[trial];
    std::map<std::string, int> counts;
    for (std::size_t i = 0; i < game.draws.size(); ++i) {
      const Draw& draw = game.draw(i);
      roles.others.insert(draw.key());
      const bool is_in_play = ++counts[draw.key()] > 2 || (i > fewest_in_play && i + 1 < game.draws.size());
      if (is_in_play && 2 * i >= game.draws.size()) late.try_emplace(draw.key(), draw, trial);
    }
  }
  for (const auto& [key, found] : late) {
    roles.others.erase(key);
    // Watching is dear, and most draws that matter show without it.
    Plan watched = plan_of(found.second);
    watched.watch = Watch::events;
    if (late.size() == 1 || sways(driver, plan_of(found.second), key) || sways(driver, watched, key)) {
      roles.own.emplace(key, found.first);
    } else {
      roles.remarks.insert(key);
    }
  }
  // Where none sways the game, the program ignores what it draws.
  if (roles.own.empty()) {
    for (const auto& [key, found] : late) roles.own.emplace(key, found.first);
    roles.remarks.clear();
  }
  driver.roles = std::move(roles);
}

}  // namespace recreo::grade
