#include "grade/exercises/snakes/driver.hpp"

#include <algorithm>
#include <cmath>

#include "grade/comparing/chance.hpp"
#include "grade/exercises/snakes/plan.hpp"

namespace recreo::grade::snakes_exam {
namespace {

constexpr int most_trials = 40;

std::vector<Draw> draws_of(const Trace& trace) {
  return mapped(trace.places_of<Draw>(), [&](std::size_t place) { return *trace.at<Draw>(place); });
}

// Steps of the golden ratio never repeat, so a program that draws until two values differ gets them.
double spread(double first, int number) {
  const double value = first + number * (0.381966 + 0.2 * first);
  return value - std::floor(value);
}

}  // namespace

// The examiner of one game.
class Driver::Table : public Examiner {
 public:
  Table(const Driver& driver, int coin, const Serve& serve)
      : driver_(driver),
        answerer_(driver.keyboard_),
        coin_((coin + 0.5) / driver.coin_steps_),
        serve_(serve) {}

  std::optional<double> quantile(const Draw& draw, const Trace& so_far) override {
    const bool is_die = driver_.has_die() ? driver_.is_die(draw) : so_far.events.size() > first_draw_;
    // A coin that comes again opens another game.
    has_restarted_ = driver_.has_die() && !is_die && draw.key() == opening_ &&
                     std::ssize(throws) >= driver_.keyboard_.early;
    if (has_left()) return std::nullopt;
    if (!is_die) {
      first_draw_ = std::min(first_draw_, so_far.events.size());
      if (throws.empty() && others_ == 0) opening_ = draw.key();
      if (!throws.empty() && draw.key() == opening_) opening_.clear();
      return others_ < driver_.most_draws_ * 50 ? std::optional(spread(coin_, static_cast<int>(others_++)))
                                                : std::nullopt;
    }
    const std::optional<double> served = serve_(draw, throws.size());
    if (served) throws.push_back(so_far.events.size());
    return served;
  }

  std::optional<std::string> answer(const Prompt& prompt, const Trace& so_far) override {
    return answerer_.answer(prompt, so_far, static_cast<int>(throws.size()));
  }

  [[nodiscard]] bool has_left() const { return answerer_.has_left() || has_restarted_; }

  std::vector<std::size_t> throws;

 private:
  const Driver& driver_;
  Answerer answerer_;
  double coin_;
  const Serve& serve_;
  std::size_t first_draw_ = SIZE_MAX;  // until the die is known, every later draw counts as a throw
  std::size_t others_ = 0;
  std::string opening_;
  bool has_restarted_ = false;
};

std::string PlayedRace::text_after(int number) const {
  return trace.text(number < 0 ? 0 : throws[number], number + 1 < length() ? throws[number + 1] : SIZE_MAX);
}

Driver::Driver(Student& student, Keyboard keyboard, const Theory& rules, Seed seed)
    : student_(student),
      keyboard_(std::move(keyboard)),
      arguments_(keyboard_.arguments_for(student)),
      players_(rules.count()),
      coin_steps_(players_ <= 3 ? 12 : 48),
      most_draws_(static_cast<std::size_t>(3 * rules.course->board().squares + 20) * players_),
      seed_(seed) {
  keyboard_.early = std::min(2 * players_ + 2, length_of(rules, quick_script(rules, 0, 0)));
  learn_to_answer();
  find_dice();
}

PlayedRace Driver::play(int coin, const Serve& serve) {
  Table table(*this, coin, serve);
  PlayedRace game{.trace = student_.play(arguments_, table)};
  game.throws = std::move(table.throws);
  excuse_if_misanswered(game.trace);
  const Ending::Cause cause = game.trace.ending.cause;
  game.has_ended = cause == Ending::Cause::finished || (cause == Ending::Cause::stopped && table.has_left());
  return game;
}

PlayedRace Driver::play(int coin, const Script& script) {
  PlayedRace game = play(coin, [&](const Draw& /*draw*/, std::size_t throws) {
    return throws < script.dice.size() ? std::optional(script.dice[throws]) : std::nullopt;
  });
  game.script = script;
  return game;
}

PlayedRace Driver::play(const Script& script) { return play(coins_[script.first], script); }

PlayedRace Driver::trial(int coin) {
  Chance chance(seed_, coin);
  return play(coin, [&](const Draw& /*draw*/, std::size_t throws) {
    return throws < most_draws_ ? std::optional(chance.quantile()) : std::nullopt;
  });
}

void Driver::learn_to_answer() {
  const auto merit = [&](const PlayedRace& game) { return std::min(game.length(), keyboard_.early); };
  trial_ = trial(0);
  Keyboard best = keyboard_;
  PlayedRace last = trial_;
  for (int trials = 0; trials < most_trials && merit(trial_) < keyboard_.early; ++trials) {
    if (!keyboard_.try_another(last.trace)) break;
    last = trial(0);
    if (merit(last) <= merit(trial_)) continue;
    trial_ = last;
    best = keyboard_;
  }
  keyboard_ = best;
}

void Driver::find_dice() {
  std::map<std::string, std::pair<Draw, int>> late;  // each with a coin that leads to it
  for (const int coin : {0, coin_steps_ - 1, coin_steps_ / 2}) {
    const PlayedRace game = coin == 0 ? trial_ : trial(coin);
    if (game.length() > trial_.length() && trial_.length() < keyboard_.early) trial_ = game;
    const std::vector<Draw> draws = draws_of(game.trace);
    for (std::size_t i = 0; i < draws.size(); ++i) {
      others_.insert(draws[i].key());
      if (game.length() >= std::min(3, keyboard_.early) && 2 * i >= draws.size())
        late.emplace(draws[i].key(), std::pair(draws[i], coin));
    }
  }
  std::map<std::string, Draw> dice;
  for (const auto& [key, found] : late) {
    if (late.size() == 1 || sways_the_game(key, found.second)) dice.emplace(key, found.first);
  }
  // A die that sways nothing is one that the program ignores.
  if (dice.empty() && !late.empty()) dice.emplace(late.begin()->first, late.begin()->second.first);
  dice_ = std::move(dice);
}

// Some programs also draw their remarks, or the faces of a rolling die.
bool Driver::sways_the_game(const std::string& key, int coin) {
  // The other dice are slow, so that this one decides the game, and they are the same each time.
  const auto draws_with = [&](double low, double high, int stream, bool others_crawl) {
    std::map<std::string, Chance> others;
    Chance own(seed_, 50 + stream);
    std::size_t drawn = 0;
    play(coin, [&](const Draw& draw, std::size_t throws) -> std::optional<double> {
      if (draw.key() == key)
        return ++drawn < most_draws_ ? std::optional(low + own.quantile() * (high - low)) : std::nullopt;
      const double quantile = others.try_emplace(draw.key(), seed_, others.size()).first->second.quantile();
      if (throws > 50 * most_draws_) return std::nullopt;
      return others_crawl ? quantile / 5 : quantile < 0.7 ? quantile / 1.4 : quantile;
    });
    return drawn;
  };
  const std::size_t slow = draws_with(0, 0.5, 0, false);
  if (slow != draws_with(0.5, 1, 0, false)) return true;
  // High throws alone may never finish a board that takes an exact one.
  const std::size_t fair = draws_with(0, 1, 0, true);
  for (int stream = 1; stream <= 4; ++stream) {
    if (draws_with(0, 1, stream, true) != fair) return true;
  }
  return false;
}

bool Driver::is_die(const Draw& draw) const {
  if (dice_.contains(draw.key())) return true;
  return !others_.contains(draw.key()) && std::any_of(dice_.begin(), dice_.end(), [&](const auto& die) {
    return die.second.count == draw.count && (draw.count > 0 || die.second.site.line == draw.site.line);
  });
}

std::optional<Site> Driver::coin_in_every_turn() const {
  const auto with_faces = [&](std::int64_t count) {
    return std::find_if(dice_.begin(), dice_.end(),
                        [&](const auto& die) { return die.second.count == count; });
  };
  const auto coin = with_faces(players_);
  if (players_ != 2 || coin == dice_.end() || with_faces(3) != dice_.end() ||
      with_faces(snakes::die_faces) == dice_.end())
    return std::nullopt;
  return coin->second.site;
}

bool Driver::take_last_opening_draw_as_die() {
  const std::size_t known = dice_.size();
  for (const int coin : {0, coin_steps_ - 1}) {
    const std::vector<Draw> draws = draws_of(trial(coin).trace);
    const auto first =
        std::find_if(draws.begin(), draws.end(), [&](const Draw& draw) { return is_die(draw); });
    const bool has_another = first - draws.begin() >= (players_ > 1 ? 2 : 1);
    if (first != draws.end() && has_another && (first - 1)->count == first->count)
      dice_.emplace((first - 1)->key(), *(first - 1));
  }
  return dice_.size() > known;
}

void Driver::find_coins(const Script& script) {
  if (players_ == 1) return;
  std::set<std::string> games;
  coins_.clear();
  has_every_coin_ = true;
  for (int i = 0; i < coin_steps_; ++i) {
    const int coin = i % 2 == 0 ? i / 2 : coin_steps_ - 1 - i / 2;
    PlayedRace game = play(coin, script);
    if (game.throws.empty()) {
      if (!coin_in_trouble_) coin_in_trouble_ = std::move(game);
      continue;
    }
    if (!games.insert(game.trace.text(game.throws.front())).second) continue;
    if (coins() == players_) {
      has_every_coin_ = false;
      break;
    }
    coins_.push_back(coin);
  }
  if (coins_.empty()) coins_.push_back(0);
}

}  // namespace recreo::grade::snakes_exam
