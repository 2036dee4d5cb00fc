#include "grade/comparing/driver.hpp"

#include <cmath>

#include "text/lists.hpp"

namespace recreo::grade {
namespace {

constexpr int most_keyboard_trials = 40;
constexpr int most_idle_draws = 2000;  // in a row, with none of the exercise's own

// Steps of the golden ratio never repeat, so a program that draws until two values differ gets them.
double spread(double first, int number) {
  const double value = first + number * (0.381966 + 0.2 * first);
  return value - std::floor(value);
}

class PlanFollower : public Examiner {
 public:
  PlanFollower(const Driver& driver, Plan plan)
      : roles_(driver.roles),
        early_(driver.keyboard.early),
        plan_(std::move(plan)),
        answerer_(driver.keyboard) {
    watch = plan_.watch;
  }

  std::optional<double> quantile(const Draw& draw, const Trace& so_far) override {
    if (has_left()) return std::nullopt;
    if (!roles_.is_own(draw)) return other_quantile(draw);
    if (++frames_ % roles_.frames != 0) return spread(0.5, frames_);
    const std::optional<double> served = plan_.draw(draw, {so_far, game, answerer_});
    is_cut_short = !served;
    idle_draws_ = 0;
    if (served && !is_past_the_end_) game.draws.push_back(so_far.events.size());
    return served;
  }

  std::optional<std::string> answer(const Prompt& prompt, const Trace& so_far) override {
    if (auto typed = answerer_.given()) return typed;
    const Moment now{so_far, game, answerer_};
    const std::string site = prompt.site.key();
    if (!is_own_.contains(site))
      is_own_[site] = plan_.answer && plan_.seems_own(now) != roles_.misleading.contains(site);
    if (!is_own_[site]) {
      if (game.questions.size() >= plan_.questions) {
        is_past_the_end_ = is_past_the_end_ || !between_questions_.contains(site);
      } else if (!game.questions.empty()) {
        between_questions_.insert(site);
      }
      return answerer_.answer(prompt, so_far, steps());
    }
    if (is_past_the_end_ || has_left()) return std::nullopt;
    std::optional<std::string> typed = plan_.answer(prompt, now);
    is_cut_short = !typed;
    if (typed) game.questions.push_back(so_far.events.size());
    return typed;
  }

  [[nodiscard]] bool has_left() const { return answerer_.has_left() || has_restarted_; }
  [[nodiscard]] const std::set<std::string>& guessed() const { return answerer_.doubted(); }
  [[nodiscard]] bool is_over() const { return !is_cut_short && (has_left() || is_past_the_end_); }

  Played game;
  bool is_cut_short = false;

 private:
  // Until the draws are matched, the first is taken for one that comes before the game.
  [[nodiscard]] int steps() const {
    if (plan_.counts_all_steps) return static_cast<int>(game.questions.size() + game.draws.size());
    if (plan_.answer) return static_cast<int>(game.questions.size());
    return std::max(0, static_cast<int>(game.draws.size()) - roles_.own.empty());
  }

  std::optional<double> other_quantile(const Draw& draw) {
    const std::string key = draw.key();
    is_cut_short = ++idle_draws_ > most_idle_draws;
    if (is_cut_short) return std::nullopt;
    if (roles_.remarks.contains(key)) return spread(0.5, remarks_++);
    if (key == opening_ && !game.draws.empty()) {
      // The first draw of all opens another game when it comes again, unless it comes in every turn.
      has_restarted_ = steps() >= early_;
      opening_.clear();
    }
    if (others_ == 0 && game.draws.empty()) opening_ = key;
    return has_restarted_ ? std::nullopt : std::optional(spread(plan_.opening, others_++));
  }

  const Roles& roles_;
  int early_;
  Plan plan_;
  Answerer answerer_;
  std::map<std::string, bool> is_own_;  // for each question's site
  std::set<std::string> between_questions_;
  std::string opening_;
  int others_ = 0;
  int remarks_ = 0;
  int frames_ = 0;
  int idle_draws_ = 0;
  bool has_restarted_ = false;
  bool is_past_the_end_ = false;
};

}  // namespace

bool Roles::is_own(const Draw& draw) const {
  const std::string key = draw.key();
  if (own.empty() || own.contains(key)) return true;
  return !others.contains(key) && !remarks.contains(key) && has_any(own, [&](const auto& known) {
    return known.second.count == draw.count && (draw.count > 0 || known.second.site.line == draw.site.line);
  });
}

Played Driver::play(const Plan& plan) { return play(plan, keyboard.arguments_for(student_)); }

Played Driver::play(Plan plan, const std::vector<int>& arguments) {
  PlanFollower follower(*this, std::move(plan));
  Trace trace = student_.play(arguments, follower);
  Played game = std::move(follower.game);
  game.trace = std::move(trace);
  game.guessed = follower.guessed();
  const std::vector<std::size_t> prompts = game.trace.places_of<Prompt>();
  if (game.questions.empty() || game.questions.back() != prompts.back()) excuse_if_misanswered(game.trace);
  const Ending::Cause cause = game.trace.ending.cause;
  game.has_ended =
      cause == Ending::Cause::finished || (cause == Ending::Cause::stopped && follower.is_over());
  return game;
}

void Driver::learn_to_answer(const std::function<std::pair<int, Trace>()>& merit, int enough) {
  Keyboard best = keyboard;
  int most = -1;
  for (int trials = 0; trials <= most_keyboard_trials; ++trials) {
    const auto [found, trace] = merit();
    if (found > most) best = keyboard;
    most = std::max(most, found);
    if (most >= enough || !keyboard.try_another(trace)) break;
  }
  keyboard = best;
}

}  // namespace recreo::grade
