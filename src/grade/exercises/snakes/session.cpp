#include "grade/exercises/snakes/session.hpp"

#include <algorithm>
#include <numeric>

#include "grade/comparing/matcher.hpp"
#include "text/phrases.hpp"

namespace recreo::grade::snakes_exam {
namespace {

constexpr std::array trial_openings{0.04, 0.96};
constexpr std::size_t most_drawn_ahead = 1100;
constexpr int most_frames = 30;
constexpr int most_tours = 4;
constexpr std::array endings{0, 1, 5, 2};  // how far beyond the last square a winning throw goes

// Its errors, and the share of the draws that move nobody.
double waste_of(const Reading& reading) {
  double draws = 1;
  double used = 1;
  for (const Race& race : reading.races) {
    draws += static_cast<double>(race.game->draws.size());
    for (const Throw& one : race.throws)
      used += one.face != 0 ? 1.0 * reading.form.draws / reading.form.throws : 0;
  }
  return reading.errors + 1 - used / draws;
}

double wrong_openings(const Reading& reading) {
  double wrong = !reading.is_sound();
  for (const Race& race : reading.races) {
    for (std::size_t i = 0; i < std::min(race.starts.size(), race.throws.size()); ++i)
      wrong += race.starts[i] != reading.rules->board().start || !reading.is_right(race.throws[i]) ||
               race.throws[i].face == 0;
  }
  return wrong;
}

}  // namespace

Session::Session(Student& student, const Course& course, const Keyboard& keyboard, Seed seed)
    : course_(course),
      seed_(seed),
      driver_(student, keyboard),
      chance_(seed, 100),
      spare_(static_cast<std::size_t>(course.board().squares / 2 + 20) * course.players) {
  Route quickest(course.readings[0], Dice().common_faces());
  quickest.finish(0);
  driver_.keyboard.early =
      std::min(2 * course.players + 2, (static_cast<int>(quickest.thrown.size()) - 1) * course.players + 1);
}

// After `faces` come random ones, up to `most` draws in all.
Plan Session::plan_of(double opening, Faces faces, std::uint32_t stream, std::size_t most) const {
  const auto draw = [this, faces = std::move(faces), most, chance = Chance(seed_, stream)](
                        const Draw& asked, const Moment& now) mutable -> std::optional<double> {
    const std::size_t number = now.game.draws.size();
    if (number >= most) return std::nullopt;
    return number < faces.size() ? chance.one_of(reading_.dice.quantiles_for(asked, faces[number]))
                                 : served_quantile(chance.below(served_quantiles));
  };
  return {.draw = draw, .opening = opening, .watch = watch_};
}

Game Session::game_of(double opening, const Faces& faces, std::size_t stream) {
  const std::size_t most = std::max(faces.size() + (faces.empty() ? 3 : 1) * spare_, drawn_ahead_ + 1);
  return {driver_.play(plan_of(opening, faces, static_cast<std::uint32_t>(stream), most)), opening,
          faces.empty(), watch_ != Watch::never};
}

void Session::play_at_random(int count) {
  for (int i = 0; i < count; ++i) play(trial_openings[i % 2], {});
  read();
}

Played Session::find_die() {
  const auto plan = [&](std::size_t trial) {
    return plan_of(trial_openings[trial], {}, trial, std::max(3 * spare_, most_drawn_ahead));
  };
  std::vector<Played> trials(2);
  const int enough = driver_.keyboard.early + 1;
  driver_.learn_to_answer(
      [&] {
        trials[0] = driver_.play(plan(0));
        return std::pair(std::min(static_cast<int>(trials[0].draws.size()), enough), trials[0].trace);
      },
      enough);
  if (std::ssize(trials[0].draws) < enough) trials[0] = driver_.play(plan(0));
  trials[1] = driver_.play(plan(1));
  match_draws(driver_, trials, plan);
  for (const Played& trial : trials) {
    if (!trial.has_ended) continue;
    drawn_ahead_ = std::max(drawn_ahead_, trial.draws.size());
    const auto is_own = [&](std::size_t place) { return driver_.roles.is_own(*trial.trace.at<Draw>(place)); };
    common_length_ = std::gcd(common_length_, std::count_if(trial.draws.begin(), trial.draws.end(), is_own));
  }
  return trials[trials[1].draws.size() > trials[0].draws.size()];
}

void Session::play_races() {
  watch_ = Watch::events;
  find_squares();
  if (!reading_.dice.is_usual()) play_at_random(4);
  find_openings();
  play_tours();
  // Watching is dear, and needless as long as every game lasts as the rules say.
  const std::size_t watched = games_.size();
  if (reading_.errors == 0) play_victories(Watch::never);
  if (reading_.errors == 0) return;
  games_.resize(watched);
  read();
  play_victories(Watch::events);
}

// The matcher's dice may have a draw too many, such as one that decides every turn, or lack a first throw
// that is written apart from the loop. The squares tell.
void Session::find_squares() {
  play_at_random(2);
  const Roles matched = driver_.roles;
  for (const auto& [key, die] : matched.own) {
    Roles fewer = matched;
    for (const auto& [other, draw] : matched.own) {
      if (other != key && (draw.count == 0 || draw.count != die.count)) continue;
      fewer.own.erase(other);
      fewer.others.insert(other);
    }
    if (!fewer.own.empty() && waste_of(reading_) > 0.2) try_roles(fewer, waste_of, 0.2);
  }
  if (!reading_.is_sound()) try_rolling_die();
  if (!reading_.keeps_turns) try_ignored_dice();
  Roles more = driver_.roles;
  bool follows_coin = true;
  for (const Game& game : games_) {
    const std::vector<std::size_t> all = game.trace.places_of<Draw>();
    const auto first = game.draws.empty() ? all.begin() : std::find(all.begin(), all.end(), game.draws[0]);
    if (first == all.begin()) continue;
    const Draw& before = *game.trace.at<Draw>(*(first - 1));
    const bool may_be_coin =
        first - 1 == all.begin() && course_.players > 1 && before.site.line != game.draw(0).site.line;
    if (before.count != game.draw(0).count || may_be_coin) continue;
    more.own.emplace(before.key(), before);
    follows_coin = follows_coin && first - 1 != all.begin();
  }
  if (more.own.size() > driver_.roles.own.size()) try_roles(more, wrong_openings, follows_coin ? -0.5 : 0.5);
}

void Session::try_rolling_die() {
  for (int frames = 3; frames <= most_frames && common_length_ > 0; ++frames) {
    Roles rolling = driver_.roles;
    rolling.frames = frames;
    if (common_length_ % frames == 0) try_roles(rolling, waste_of, 0.1, 0.4);
  }
}

// A die that a player throws and does not move by changes nothing, so the matcher takes it for a remark.
void Session::try_ignored_dice() {
  Roles more = driver_.roles;
  for (const Game& game : games_) {
    for (const std::size_t place : game.trace.places_of<Draw>()) {
      const Draw& draw = *game.trace.at<Draw>(place);
      if (!game.draws.empty() && draw.count == game.draw(0).count && more.remarks.erase(draw.key()) > 0)
        more.own.emplace(draw.key(), draw);
    }
  }
  if (more.own.size() > driver_.roles.own.size())
    try_roles(
        more, [](const Reading& reading) { return reading.keeps_turns ? 0.0 : 1.0; }, 0.5);
}

// Keeps them if they cost less by more than `margin`, and under `most`.
void Session::try_roles(const Roles& roles, double (*cost)(const Reading&), double margin, double most) {
  std::deque<Game> games = std::exchange(games_, {});
  Reading reading = std::exchange(reading_, {});
  const Roles earlier = std::exchange(driver_.roles, roles);
  play_at_random(2);
  if (reading_.is_sound() && cost(reading_) < most &&
      (!reading.is_sound() || cost(reading_) < cost(reading) - margin))
    return;
  games_ = std::move(games);
  reading_ = std::move(reading);
  driver_.roles = earlier;
}

// Plays the same dice after each opening, and keeps one opening for each player who is seen to begin. Where
// that is not seen, it keeps those whose games read differently.
void Session::find_openings() {
  const Faces faces = Planner(reading_, trial_openings[0], course_.players).victory(0, 0, 1, chance_);
  const std::size_t known = games_.size();
  const int steps = course_.players <= 3 ? 12 : 48;
  std::set<std::vector<int>> tried;
  for (int i = 0; i < steps && course_.players > 1; ++i) {
    const double opening = ((i % 2 == 0 ? i / 2 : steps - 1 - i / 2) + 0.5) / steps;
    if (!is_worth_trying(opening, tried)) continue;
    games_.push_back(game_of(opening, faces, 0));
    // Two openings are enough where they show two players beginning.
    if (games_.size() - known != static_cast<std::size_t>(course_.players)) continue;
    read();
    if (std::ssize(by_beginner(known)) == course_.players) break;
  }
  read();
  openings_ = by_beginner(known);
  if (openings_.size() < 2) {
    openings_.clear();
    std::set<std::string> texts;
    for (std::size_t i = known; i < games_.size() && std::ssize(openings_) < course_.players; ++i) {
      if (!games_[i].draws.empty() && texts.insert(games_[i].trace.text(games_[i].draws[0])).second)
        openings_.push_back(games_[i].opening);
    }
  }
  if (openings_.empty()) openings_ = {trial_openings[games_[0].draws.empty()]};
}

// Not where the only other draw has a few values, and this one has been tried.
bool Session::is_worth_trying(double opening, std::set<std::vector<int>>& tried) const {
  std::vector<Draw> others;
  for (const std::size_t place : games_[0].trace.places_of<Draw>()) {
    const Draw& draw = *games_[0].trace.at<Draw>(place);
    if (!driver_.roles.is_own(draw) && !driver_.roles.remarks.contains(draw.key())) others.push_back(draw);
  }
  if (others.size() > 1 || (others.size() == 1 && others[0].count == 0)) return true;
  return tried
      .insert(mapped(
          others,
          [&](const Draw& draw) { return static_cast<int>(opening * static_cast<double>(draw.count)); }))
      .second;
}

std::vector<double> Session::by_beginner(std::size_t first_game) const {
  std::map<int, double> found;
  for (std::size_t i = first_game; i < reading_.races.size(); ++i) {
    if (!reading_.races[i].throws.empty())
      found.emplace(reading_.races[i].throws[0].player, games_[i].opening);
  }
  return mapped(found, [](const auto& entry) { return entry.second; });
}

void Session::play_tours() {
  for (int round = 0; round < most_tours; ++round) {
    const std::size_t before = games_.size();
    for (const double opening : openings_) {
      const Faces faces = Planner(reading_, opening, course_.players).tour(round > 0, chance_);
      if (!faces.empty()) play(opening, faces);
    }
    if (games_.size() == before) return;
    read();
  }
}

// If few of them end, the same again with throws that land just on the goal.
void Session::play_victories(Watch watch) {
  watch_ = watch;
  for (const bool is_exact : {false, true}) {
    const std::size_t before = games_.size();
    for (const double opening : openings_) {
      const Planner planner(reading_, opening, course_.players);
      for (int seat = 0; seat < course_.players; ++seat) {
        for (int i = 0; i < std::ssize(endings); ++i)
          play(opening, planner.victory(seat, 2 * i, is_exact ? 0 : endings[i], chance_));
      }
    }
    read();
    const auto ended = std::count_if(games_.begin() + static_cast<std::ptrdiff_t>(before), games_.end(),
                                     [](const Game& game) { return game.has_ended; });
    if (ended == 0 || 3 * static_cast<std::size_t>(ended) > 2 * (games_.size() - before)) return;
  }
}

Site Session::line_of(const Race& race, const Throw& one, int player) {
  if (player >= std::ssize(reading_.squares) || reading_.squares[player].name.empty()) return {};
  const std::size_t first = one.draw / reading_.form.draws * reading_.form.draws;
  const std::size_t last = first + reading_.form.draws;
  const auto again = [&](const Draw& /*draw*/, const Moment& now) {
    const std::size_t number = now.game.draws.size();
    return number < last ? std::optional(race.game->draw(number).quantile) : std::nullopt;
  };
  const Played game = driver_.play({.draw = again, .opening = race.game->opening, .watch = Watch::lines});
  return game.draws.size() < last
             ? Site{}
             : last_change(game.trace, reading_.squares[player], game.draws[first], SIZE_MAX);
}

void Session::doubt_guessed_answers() {
  const Keyboard learnt = driver_.keyboard;
  const Game& game = games_.front();
  for (const std::string& site : game.guessed) {
    ++driver_.keyboard.passed_over[site];
    const Game other = game_of(game.opening, {}, 0);
    driver_.keyboard = learnt;
    if (std::ssize(other.draws) < driver_.keyboard.early || other.trace.ending.is_trouble()) continue;
    const std::vector<Quantity> numbers = variables_in({&game, &other}, Form{}.steps());
    const bool differs = has_any(numbers, [&](const Quantity& number) {
      const auto is_it = [&](const Quantity& square) {
        return square.scope == number.scope && square.name == number.name;
      };
      return has_any(reading_.squares, is_it) && number.games[0] != number.games[1];
    });
    if (!differs) continue;
    const std::vector<std::size_t> prompts = game.trace.places_of<Prompt>();
    const std::size_t place = *first_where(
        prompts, [&](std::size_t one) { return game.trace.at<Prompt>(one)->site.key() == site; });
    throw CannotCheck(say("The race depends on the answer to {}, which the checker could only guess.",
                          "La carrera depende de la respuesta a {}, que el evaluador solo pudo adivinar.",
                          quote(prompt_in(lines_of(game.trace.screen(place))).shown())));
  }
}

bool Session::play_with_one_throw(const Draw& die) {
  driver_.roles.own = {{die.key(), die}};
  driver_.roles.others.erase(die.key());
  std::set<std::string> texts;
  for (const double opening : trial_openings) {
    for (int face = 2; face <= snakes::die_faces; ++face) {
      Route route(course_.readings[0], {face});
      route.finish(0);
      if (route.thrown.empty()) continue;  // it goes round and round between setbacks
      play(opening, {face});
      Game& game = games_.back();
      if (game.draws.size() != 1) return false;
      if (face == snakes::die_faces && texts.insert(game.trace.text(game.draws[0])).second)
        openings_.push_back(opening);
      game.draws.resize(3 * spare_, game.draws[0]);
    }
  }
  return true;
}

}  // namespace recreo::grade::snakes_exam
