#include "grade/comparing/question_matcher.hpp"

#include "text/lists.hpp"

namespace recreo::grade {
namespace {

constexpr std::size_t most_questions_doubted = 6;

// Plays with the first answers that get past the questions that are not the exercise's own.
Played play_through(Driver& driver, const Plan& plan) {
  Played best;
  int most = -1;
  const auto progress = [&] {
    const Played game = driver.play(plan);
    const bool is_through =
        !game.questions.empty() &&
        (game.has_ended || game.questions.size() > plan.questions || game.trace.ending.is_fault() ||
         game.questions.back() == game.trace.places_of<Prompt>().back());
    const int found = is_through + !game.questions.empty();
    if (found > most) best = game;
    most = std::max(most, found);
    return std::pair(found, game.trace);
  };
  driver.learn_to_answer(progress, 2);
  return best;
}

// The last comes first, as the exercise's own question tends to come before one that is like it.
std::vector<std::string> questions_in(const Trace& trace) {
  std::vector<std::string> sites;
  for (const std::size_t place : trace.places_of<Prompt>()) {
    const std::string site = trace.at<Prompt>(place)->site.key();
    if (sites.size() < most_questions_doubted && !has_item(sites, site)) sites.insert(sites.begin(), site);
  }
  return sites;
}

}  // namespace

bool heeds(Driver& driver, const Played& game, const Plan& other) {
  return driver.play(other).trace.text() != game.trace.text();
}

Played match_questions(Driver& driver, const Plan& plan, const Plan& other,
                       const std::function<int(const Played&)>& fit, int best_fit) {
  const Keyboard untaught = driver.keyboard;
  auto chosen = std::pair(driver.keyboard, driver.roles.misleading);
  Played best;
  int most = -1;
  const auto consider = [&](const std::set<std::string>& misleading) {
    if (most > 2 * best_fit) return;
    driver.keyboard = untaught;
    driver.roles.misleading = misleading;
    Played game = play_through(driver, plan);
    const int merit = game.questions.empty() ? 0 : 1 + fit(game) + best_fit * heeds(driver, game, other);
    if (merit <= most) return;
    most = merit;
    best = std::move(game);
    chosen = {driver.keyboard, misleading};
  };
  consider({});
  // A better reading may get further into the program, and so bring up more questions.
  for (int before = -1; before < most;) {
    before = most;
    const std::set<std::string> settled = chosen.second;
    const std::vector<std::string> sites = questions_in(best.trace);
    for (std::size_t gap = 0; gap < sites.size(); ++gap) {
      for (std::size_t i = 0; i + gap < sites.size(); ++i) {
        std::set<std::string> misleading = settled;
        misleading.insert({sites[i], sites[i + gap]});
        if (misleading != settled) consider(misleading);
      }
    }
  }
  std::tie(driver.keyboard, driver.roles.misleading) = chosen;
  return best;
}

}  // namespace recreo::grade
