#include "grade/exercises/penalties/pitch.hpp"

#include <cmath>

#include "grade/comparing/chance.hpp"
#include "grade/comparing/matcher.hpp"
#include "grade/comparing/question_matcher.hpp"
#include "grade/comparing/vocabulary.hpp"
#include "text/lists.hpp"

namespace recreo::grade::penalties_exam {
namespace {

constexpr std::size_t most_draws_doubted = 12;

Shots cycle(const Shots& shots, int count) {
  Shots all;
  for (int kick = 0; kick < count; ++kick) all.push_back(shots[kick % shots.size()]);
  return all;
}

int draws_like(const Draw& draw, const Trace& trace, const std::vector<std::size_t>& places) {
  return static_cast<int>(std::count_if(places.begin(), places.end(), [&](std::size_t place) {
    return trace.at<Draw>(place)->count == draw.count;
  }));
}

// Whether a range, or one line, has a draw for each question.
bool has_a_draw_each(const Played& game) {
  std::map<std::string, std::size_t> counts;
  for (std::size_t i = 0; i < game.draws.size(); ++i) {
    ++counts[game.draw(i).key()];
    ++counts[std::to_string(game.draw(i).count)];
  }
  return has_any(counts,
                 [&](const auto& one) { return one.second > 1 && one.second == game.questions.size(); });
}

bool names_zone(const OutputLine& prompt) {
  return (prompt.has_number(1) && prompt.has_number(penalties::zones)) ||
         (prompt.has(vocabulary::a_zone) && !prompt.has(vocabulary::pressing) &&
          !prompt.has(vocabulary::a_name));
}

}  // namespace

double quantile_of(int dive) { return quantile_in(dive / 2, dive % 2 * 2); }

std::string Shootout::told(int kick) const {
  const bool is_last = kick + 1 >= taken();
  if (std::ssize(questions) != taken() || kick < 0)
    return is_last ? trace.text(questions.empty() ? 0 : questions.back()) : "";
  return trace.text(questions[kick], is_last ? SIZE_MAX : questions[kick + 1]);
}

Pitch::Pitch(Student& student, const Keyboard& keyboard, int kicks)
    : driver_(student, keyboard), kicks_(kicks) {
  // Every program takes these zones, even one that has a zone for each side.
  const Shots shots = cycle({{2, 0}, {3, 4}, {2, 6}, {3, 8}, {2, 10}}, kicks);
  const Shots others = cycle({{1, 0}, {1, 4}, {3, 6}, {1, 8}, {1, 10}}, kicks);
  const auto fit = [&](const Played& game) {
    return 2 * (has_a_draw_each(game) || kicks == 1) + (std::ssize(game.questions) == kicks);
  };
  Played game = match_questions(driver_, plan_of(shots), plan_of(others), fit, 3);
  if (game.questions.size() == 1 && kicks > 1) find_line(shots, others, game);
  if (!game.has_ended && !game.trace.ending.is_trouble()) find_end(shots, game);
  find_dives(game);
  trial = play(shots);
  // An error may come only with a goal, or only with a save.
  for (const Shot shot : {Shot{2, 0}, Shot{1, 0}}) {
    if (trial.trace.ending.cause != Ending::Cause::crashed) break;
    if (Shootout other = play(Shots(kicks, shot)); other.taken() > trial.taken() || other.has_ended)
      trial = std::move(other);
  }
  const bool is_named =
      !trial.questions.empty() && names_zone(prompt_in(lines_of(trial.trace.screen(trial.questions.back()))));
  // That a question is for a zone may itself be a wrong guess.
  if (!is_named && trial.questions.size() == 1) excuse_if_misanswered(trial.trace);
  if (trial.questions.empty() && !trial.guessed.empty() && trial.trace.ending.is_fault())
    trial.trace.ending.cause = Ending::Cause::unsupported;
  if (trial.questions.empty()
          ? zones != Zones::drawn
          : !is_named && trial.has_ended && fit(trial) == 0 && !heeds(driver_, game, plan_of(others)))
    zones = Zones::unseen;
}

Shootout Pitch::play(const Shots& shots, Watch watch) {
  std::vector<int> key{static_cast<int>(watch)};
  for (const Shot shot : shots)
    key.insert(key.end(), {shot.zone, keeper.count > 0 && penalties::zones % keeper.count == 0 ? shot.dive / 2
                                                                                               : shot.dive});
  if (!played_.contains(key)) {
    Plan plan = plan_of(shots);
    plan.watch = watch;
    played_[key] = driver_.play(plan);
  }
  Shootout game{played_[key]};
  const int asked = static_cast<int>(game.questions.size());
  game.drawn = draws_like(keeper, game.trace, game.draws) / draws_in_a_kick_;
  game.shots = cycle(shots, zones == Zones::each                             ? asked
                            : zones == Zones::in_one_line || game.drawn <= 1 ? kicks_
                                                                             : game.drawn);
  for (Shot& shot : game.shots) shot.zone = zones == Zones::once ? shots[0].zone : shot.zone;
  const bool is_trouble = game.trace.ending.is_trouble();
  game.has_ended = game.has_ended || (starts_again_ && !is_trouble);
  if (!trial.shots.empty()) {
    game.is_whole =
        game.taken() >= std::min(trial.taken(), is_trouble ? INT_MAX : kicks_) &&
        (is_trouble || game.has_ended || !trial.has_ended) &&
        (trial.drawn <= 1 || game.taken() - game.drawn <= std::max(0, trial.taken() - trial.drawn));
  }
  return game;
}

bool Pitch::repeats_itself() {
  const Plan plan = plan_of(trial.shots);
  return !heeds(driver_, driver_.play(plan), plan) && !heeds(driver_, driver_.play(plan), plan);
}

Plan Pitch::plan_of(const Shots& shots) const {
  const std::size_t most = starts_again_ ? shots.size() : 2 * shots.size() + 5;
  const auto draw = [=, this](const Draw& one, const Moment& now) -> std::optional<double> {
    if (now.game.draws.size() > 20 * most) return std::nullopt;
    const int number = draws_like(one, now.so_far, now.game.draws);
    const Shot shot = shots[number / draws_in_a_kick_ % shots.size()];
    if (zones == Zones::drawn && number % 2 == 0) return quantile_in(shot.zone - 1, 1);
    return in_two_parts_ && one.count == 2 ? std::fmod(3 * quantile_of(shot.dive), 1)
                                           : quantile_of(shot.dive);
  };
  const auto answer = [=, this](const Prompt&, const Moment& now) -> std::optional<std::string> {
    const std::size_t number = now.game.questions.size();
    if (number >= most) return std::nullopt;
    if (zones != Zones::in_one_line) return std::to_string(shots[number % shots.size()].zone);
    std::string line;
    for (const Shot shot : cycle(shots, kicks_))
      line += (line.empty() ? "" : separator_) + std::to_string(shot.zone);
    return separator_ == ", " ? '[' + line + ']' : line;
  };
  return {draw, [this](const Moment& now) { return seems_zone(now); }, answer,
          zones == Zones::in_one_line ? 1 : shots.size()};
}

bool Pitch::seems_zone(const Moment& now) const {
  const auto asked = static_cast<int>(now.game.questions.size());
  const OutputLines screen = lines_of(now.so_far.screen());
  const Guesses::Kind kind =
      guesses_for(screen, asked == 0 ? Phase::opening : Phase::playing, driver_.keyboard.facts).kind;
  const bool is_unclear = kind == Guesses::Kind::unclear;
  const bool is_named = names_zone(prompt_in(screen));
  return asked < (zones == Zones::in_one_line ? 1 : kicks_) ? is_unclear || is_named : is_unclear && is_named;
}

// A program that asks only once may want all the zones there.
void Pitch::find_line(const Shots& shots, const Shots& others, Played& game) {
  const auto shapes = mapped(lines_of(game.trace.text(game.questions[0])), &OutputLine::shape);
  const auto is_of_each_kick = [&](const std::string& shape) {
    count_steps(shapes.size());
    return std::count(shapes.begin(), shapes.end(), shape) == kicks_;
  };
  const bool tells_each_kick = has_any(shapes, is_of_each_kick);
  zones = Zones::once;
  // Then it would also take "23232" for one zone.
  if (game.has_ended && tells_each_kick && std::ssize(game.draws) >= kicks_) return;
  Shots same_start = others;
  same_start[0] = shots[0];
  zones = Zones::in_one_line;
  for (const char* separator : {",", " ", ", ", "", "-", ";"}) {
    separator_ = separator;
    Played other = driver_.play(plan_of(shots));
    const bool is_taken =
        other.questions.size() == 1 && other.draws.size() >= game.draws.size() &&
        (other.has_ended ? std::ssize(other.draws) >= kicks_ : other.draws.size() > game.draws.size());
    if (!is_taken || (other.has_ended && !heeds(driver_, other, plan_of(same_start)))) continue;
    game = std::move(other);
    return;
  }
  // Or it has one kick, unless it draws or says something as often as it should kick.
  const bool has_kicks = std::ssize(game.draws) >= std::max(2, kicks_ - 1) || tells_each_kick;
  zones = game.has_ended && has_kicks ? Zones::once : Zones::each;
}

// A program that does not stop may have begun another game, or wait to be told that this one is over.
void Pitch::find_end(const Shots& shots, Played& game) {
  const bool goes_on = std::ssize(game.questions) > kicks_;
  if (goes_on) {
    const auto between = [&](std::size_t first, std::size_t last) {
      return mapped(lines_of(game.trace.text(game.questions[first], game.questions[last])),
                    &OutputLine::shape);
    };
    const std::vector<std::string> usual = between(0, kicks_ - 1);
    std::vector<std::string> report = between(kicks_ - 1, kicks_);
    std::erase_if(report, [&](const std::string& shape) { return has_item(usual, shape); });
    starts_again_ = report.size() >= 3;
  }
  driver_.keyboard.late = kicks_;
  game = driver_.play(plan_of(shots));
  is_open_ended = goes_on && !starts_again_ && game.has_ended;
}

// Remarks may be drawn too.
void Pitch::find_dives(const Played& game) {
  std::map<std::string, Draw> all;
  for (std::size_t i = 0; i < game.draws.size() && all.size() < most_draws_doubted; ++i)
    all.emplace(game.draw(i).key(), game.draw(i));
  if (all.empty()) return;
  const int asked = game.questions.size() > 1 ? static_cast<int>(game.questions.size()) : kicks_;
  const auto count_of = [&](const Draw& draw) {
    const auto has_its_key = [&](std::size_t place) {
      return game.trace.at<Draw>(place)->key() == draw.key();
    };
    return std::count_if(game.draws.begin(), game.draws.end(), has_its_key);
  };
  const auto likeness = [&](const Draw& draw) {
    return 4 * (draw.count == penalties::zones) + 3 * (draw.count == 0 || draw.count > 4) +
           2 * (count_of(draw) == asked);
  };
  const bool is_plain = all.size() == 1 || (std::ssize(game.draws) == asked &&
                                            draws_like(game.draw(0), game.trace, game.draws) == asked);
  Roles roles{.misleading = driver_.roles.misleading};
  for (const auto& entry : all) {
    const std::string& key = entry.first;
    const Draw& draw = entry.second;
    // A part of a dive matters only where the other part is right, so one dive meets every zone.
    const auto sways_with = [&](int zone) {
      return sways(driver_, plan_of(cycle({{zone}, {zone + 1}, {zone + 2}}, kicks_)), key);
    };
    if (is_plain || sways_with(1) || (count_of(draw) == asked && sways_with(4))) roles.own.emplace(key, draw);
  }
  keeper = game.draw(0);
  if (!roles.own.empty()) keeper = roles.own.begin()->second;
  for (const auto& [key, draw] : roles.own.empty() ? all : roles.own)
    keeper = likeness(draw) > likeness(keeper) ? draw : keeper;
  roles.own.emplace(keeper.key(), keeper);
  for (const auto& [key, draw] : all) {
    if (!roles.own.contains(key)) roles.remarks.insert(key);
  }
  driver_.roles = std::move(roles);

  std::map<std::int64_t, int> ranges;
  for (std::size_t i = 0; i < game.draws.size(); ++i)
    ranges[game.draw(i).count] += driver_.roles.is_own(game.draw(i));
  in_two_parts_ = ranges[2] > 0 && ranges[2] == ranges[3] && ranges[penalties::zones] == 0;
  if (in_two_parts_) keeper.count = 3;
  if (ranges[keeper.count] % asked == 0 && asked > 1)
    draws_in_a_kick_ = std::max(1, ranges[keeper.count] / asked);
  if (draws_in_a_kick_ == 2 && game.questions.empty() && game.has_ended) zones = Zones::drawn;
}

}  // namespace recreo::grade::penalties_exam
