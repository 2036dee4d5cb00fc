#include "grade/exercises/own/checker.hpp"

#include <array>
#include <numeric>

#include "grade/comparing/seeding.hpp"
#include "grade/exercises/own/failures.hpp"
#include "grade/exercises/own/request.hpp"
#include "grade/exercises/own/wording.hpp"
#include "text/phrases.hpp"

namespace recreo::grade::own {
namespace {

// In seconds by the language's Pace, for all the readings together.
constexpr double most_seconds = 7;
constexpr double seconds_to_search = 2.2;

constexpr std::size_t first_pairs = 60;
constexpr std::size_t usual_pairs = 500;  // a fault of one game in a hundred then hardly ever goes unseen

constexpr std::size_t most_samples = 6000;
constexpr std::size_t fewest_to_pass = 40;
constexpr int most_endless = 3;
constexpr std::size_t games_kept = 12;

constexpr double plain_to_see = 0.01;  // the chance of a difference between two distributions

// One way of playing one reading.
class Trial {
 public:
  Trial(Session& session, const std::vector<Expected>& results, Seed seed, double seconds)
      : session_(session),
        results_(results),
        seed_(seed),
        seconds_(seconds),
        samples_(session.reading.samples()) {
    for (const RecordedGame& game : session.reading.games)
      (game.is_chosen ? chosen_ : fair_).push_back(&game);
  }

  void check(Checklist& checklist) {
    play_games();
    const std::optional<Text> excuse = excuse_for_failing();
    judge_running(checklist);
    const bool has_ended = has_any(season_.games, [](const Season::Entry& game) { return game.has_ended; });
    const bool has_some_result =
        has_any(verdicts_, [](const Verdict& one) { return one.kind != Verdict::Kind::missing; });
    for (std::size_t i = 0; i < results_.size(); ++i) {
      const std::string& name = results_[i].result->name.key();
      const Verdict& verdict = verdicts_[i];
      if (verdict.kind == Verdict::Kind::right &&
          (verdict.candidate.is_perfect() || season_.games.size() >= fewest_to_pass)) {
        checklist.pass(name);
      } else if (excuse) {
        checklist.unknown(name, *excuse);
      } else if (!has_ended && verdict.kind != Verdict::Kind::wrong) {
        checklist.fail(
            name, say("{} is missing", "falta {}", called(*results_[i].result)),
            say("This is not there yet: your program does not get as far as printing {}.",
                "Esto aún falta: tu programa no llega a imprimir {}.", called(*results_[i].result)));
      } else if (verdict.kind == Verdict::Kind::right) {
        checklist.unknown(name, say("Too few of your program's games could be played to tell.",
                                    "Se pudieron jugar muy pocas partidas de tu programa para saberlo."));
      } else if (verdict.kind == Verdict::Kind::missing && results_[i].may_be_unasked && has_some_result) {
        ++left_to_teacher_;
        checklist.unknown(
            name,
            say("Nothing that your program prints behaves as {} does in the teacher's solution. The statement may not ask for it, so your teacher decides.",
                "Nada de lo que imprime tu programa se comporta como {} en la solución del docente. Quizá el enunciado no lo pida, así que decide tu docente.",
                called(*results_[i].result)));
      } else {
        checklist.decide(failure_of(i));
      }
    }
  }

  // The unknown checks that stand for a result that was not found, and so say nothing for this way.
  [[nodiscard]] int left_to_teacher() const { return left_to_teacher_; }

 private:
  [[nodiscard]] bool may_go_on(double share) const {
    return session_.seconds_spent() < share * seconds_ && endless_ < most_endless;
  }
  [[nodiscard]] bool trusts_pairs() const { return !(rounds_draws_ && session_.reading.is_continuous()); }

  void note(Game game, bool is_paired) {
    season_.add(game, is_paired);
    endless_ += game.is_too_long || game.trace.ending.never_ends();
    rounds_draws_ = rounds_draws_ || game.rounds_draws;
    has_model_draws_ = has_model_draws_ && (game.has_model_draws || !is_paired);
    guessed_ = guessed_ || !game.guessed.empty();
    const auto rank = [](const Game& one) {
      return std::pair(!one.trace.ending.is_fault(), one.trace.events.size());
    };
    if (!game.has_ended && (!broken_ || rank(game) < rank(*broken_))) broken_ = game;
    if (kept_.size() < games_kept && is_paired && !game.model->is_chosen) kept_.push_back(std::move(game));
  }

  // The chosen games are few, and each takes its turn after a fair one.
  void play_pairs(std::size_t count, double share) {
    for (; pairs_ < std::min(count, fair_.size()) || pairs_ < chosen_.size(); ++pairs_) {
      if (pairs_ > 1 && !may_go_on(pairs_ < games_kept ? 1 : share)) return;
      if (pairs_ < fair_.size()) note(session_.play(*fair_[pairs_]), true);
      if (pairs_ < chosen_.size()) note(session_.play(*chosen_[pairs_]), true);
    }
  }

  // Puts first the set-ups that have shown most differences for their cost. Going by a game's own draws or
  // results instead would make a correct program seem to lean one way.
  void follow_differences() {
    std::array<double, repeated_setups + 1> differences{};
    std::array<double, repeated_setups + 1> steps{};
    const auto group_of = [](const RecordedGame* game) { return std::min(game->setup, repeated_setups); };
    for (std::size_t game = 0; game < season_.games.size(); ++game) {
      const Season::Entry& entry = season_.games[game];
      if (!entry.is_paired || entry.model->is_chosen) continue;
      steps[group_of(entry.model)] += 10 + static_cast<double>(entry.model->steps.size());
      for (std::size_t i = 0; i < results_.size(); ++i)
        differences[group_of(entry.model)] +=
            verdicts_[i].wants_pairs && !verdicts_[i].candidate.got[game].meets(results_[i].in(*entry.model));
    }
    const auto yield_of = [&](const RecordedGame* game) {
      return differences[group_of(game)] / (1 + steps[group_of(game)]);
    };
    // Each set-up gets games in proportion, and one that has shown nothing gets a few.
    const double most =
        std::accumulate(fair_.begin(), fair_.end(), 1e-9,
                        [&](double top, const RecordedGame* game) { return std::max(top, yield_of(game)); });
    std::stable_sort(fair_.begin() + static_cast<std::ptrdiff_t>(std::min(pairs_, fair_.size())), fair_.end(),
                     [&](const RecordedGame* one, const RecordedGame* other) {
                       return one->number / (0.05 + yield_of(one) / most) <
                              other->number / (0.05 + yield_of(other) / most);
                     });
  }

  void play_samples(std::size_t count, double share) {
    constexpr int first_number = 1 << 24;  // past any of the model's
    for (; played_anew_ < count && may_go_on(played_anew_ < samples_.size() ? 1.1 : share); ++played_anew_) {
      const int number = first_number + static_cast<int>(seed_ % (1 << 16) * most_samples + played_anew_);
      note(session_.play_anew(*samples_[played_anew_ % samples_.size()].front(), number), false);
    }
  }

  // A small sample first, and more only while some result is in doubt.
  void play_games() {
    const auto look = [&] { verdicts_ = verdicts_on(season_, results_, trusts_pairs()); };
    const auto wants = [&](bool Verdict::*kind) {
      return has_any(verdicts_, [&](const Verdict& one) { return one.*kind; });
    };
    play_pairs(first_pairs, 0.6);
    look();
    for (int looks = 1; looks < most_looks; ++looks) {
      const std::size_t before = season_.games.size();
      const bool is_agreeing = has_any(verdicts_, [](const Verdict& one) {
        return one.kind == Verdict::Kind::right && one.candidate.is_perfect();
      });
      const bool wants_pairs = wants(&Verdict::wants_pairs) || (looks == 1 && is_agreeing);
      const bool wants_samples = (session_.reading.has_chance() && wants(&Verdict::wants_samples)) ||
                                 (played_anew_ == 0 && needs_distribution());
      const double share = looks == 1 ? 0.55 : 1;
      if (wants_samples)
        play_samples(std::min(most_samples, std::size_t{usual_samples} << (2 * (looks - 1))),
                     wants_pairs ? 0.8 * share : share);
      if (wants_pairs && looks > 1) follow_differences();
      if (wants_pairs)
        play_pairs(session_.reading.has_chance() ? usual_pairs << (2 * (looks - 1)) : fair_.size(), share);
      if (season_.games.size() == before) break;
      look();
    }
  }

  // Whether some result shows that the program plays the model's own games.
  [[nodiscard]] bool is_in_step() const {
    return has_any(verdicts_, [](const Verdict& one) { return one.candidate.fit >= 0.5; });
  }

  // Whether a game with the model's draws is a fair example of what is wrong. Other dice than the model's may
  // mean something else, however often a result agrees.
  [[nodiscard]] bool has_fair_cases() const {
    return !session_.reading.has_chance() || (is_in_step() && trusts_pairs() && has_model_draws_);
  }

  [[nodiscard]] bool needs_distribution() const {
    return !has_fair_cases() &&
           has_any(verdicts_, [](const Verdict& one) { return one.kind == Verdict::Kind::wrong; });
  }

  Check failure_of(std::size_t result) {
    const Verdict& verdict = verdicts_[result];
    const Expected& expected = results_[result];
    if (verdict.kind == Verdict::Kind::missing) return failure_of_absence(expected, kept_.front());
    const std::optional<std::size_t> game = plainest_case(season_, expected, verdict.candidate);
    const bool shows_only_in_cases =
        verdict.difference.chance > plain_to_see && verdict.candidate.fit >= 0.7 && trusts_pairs();
    if (played_anew_ >= samples_.size() && verdict.kind == Verdict::Kind::wrong &&
        (!game || !(has_fair_cases() || shows_only_in_cases)))
      return failure_in_distribution(session_.reading, season_, expected, verdict);
    if (!game) return failure_of_absence(expected, kept_.front());
    Check check = failure_in_game(session_, season_, expected, verdict.candidate, *game);
    if (verdict.kind == Verdict::Kind::wrong) return check;
    check.outcome = Outcome::unknown;
    check.message = joined(
        {say("This is probably wrong, but too rare to be sure of, as your program may read its draws in another way.",
             "Es probable que esté mal, pero ocurre muy poco para asegurarlo, ya que tu programa podría interpretar los sorteos de otra manera."),
         check.message},
        " ");
    return check;
  }

  // Why a result that seems wrong may be the checker's doing.
  [[nodiscard]] std::optional<Text> excuse_for_failing() const {
    const bool has_ended = has_any(kept_, [](const Game& game) { return game.has_ended; });
    if (broken_ && !has_ended && !broken_->trace.ending.is_fault() && !is_endless(*broken_))
      return why_stuck();
    const bool asks_more = has_any(kept_, [&](const Game& game) {
      return session_.reading.has_chance() && game.first_answers > game.model->opening();
    });
    if (is_in_step() || (!guessed_ && !asks_more)) return std::nullopt;
    return joined(
        {say("Your program asks something that the statement does not, and the checker had to guess the answer.",
             "Tu programa pregunta algo que no está en el enunciado, y el evaluador tuvo que adivinar la respuesta."),
         session_.keyboard().how_to_give},
        " ");
  }

  // One that draws a great many numbers before it begins is not, nor one that may want other words.
  [[nodiscard]] bool is_endless(const Game& game) const {
    const bool may_refuse_words =
        session_.reading.takes_words() && game.questions.size() > 10 * game.draws.size();
    return game.is_too_long && !may_refuse_words &&
           (game.questions.size() > game.draws.size() / 8 ||
            game.trace.places_of<Printed>().size() > game.draws.size() / 8 ||
            has_any(season_.games, [](const Season::Entry& other) { return other.has_ended; }));
  }

  [[nodiscard]] Text why_stuck() const {
    const Trace& trace = broken_->trace;
    if (trace.ending.is_trouble()) return diagnosis_of(trace.ending);
    if (broken_->is_too_long && broken_->draws.size() > broken_->questions.size()) {
      return say(
          "Your program still draws after {} random numbers, far more than a game needs. It may be in a loop that never ends.",
          "Tu programa sigue sorteando tras {} números al azar, muchos más de los que necesita una partida. Quizá esté en un bucle que no termina.",
          whole(std::ssize(broken_->draws)));
    }
    return joined({say("The checker could not get to the end of a game.",
                       "El evaluador no pudo llegar al final de una partida."),
                   session_.keyboard().stuck_at(trace)},
                  " ");
  }

  void judge_running(Checklist& checklist) const {
    const std::string runs = "runs";
    if (broken_ && broken_->trace.ending.is_trouble()) {
      checklist.blame(runs, before_trouble(*broken_), broken_->trace.ending, case_of(broken_->trace),
                      example_of(*broken_));
    } else if (broken_ && is_endless(*broken_)) {
      const std::size_t last = steps_of(*broken_).back();
      const Draw* const draw = broken_->trace.at<Draw>(last);
      checklist.blame(
          runs, before_trouble(*broken_),
          {Ending::Cause::endless, draw != nullptr ? draw->site : broken_->trace.at<Prompt>(last)->site},
          case_of(broken_->trace), example_of(*broken_));
    }
    if (session_.reading.has_chance()) {
      const auto games = mapped(kept_, [](const Game& game) -> const Played* { return &game; });
      fail_if_seeded_again(runs, games, checklist);
      fail_if_always_the_same(runs, mapped(games, [](const Played* game) { return &game->trace; }),
                              checklist);
    }
    if (broken_) checklist.unknown(runs, why_stuck());
    checklist.pass(runs);
  }

  Session& session_;
  const std::vector<Expected>& results_;
  Seed seed_;
  double seconds_;
  std::vector<std::vector<const RecordedGame*>> samples_;
  std::vector<const RecordedGame*> chosen_;
  std::vector<const RecordedGame*> fair_;
  Season season_;
  std::vector<Verdict> verdicts_;
  std::vector<Game> kept_;      // the first fair ones
  std::optional<Game> broken_;  // the shortest that did not end
  std::size_t pairs_ = 0;
  std::size_t played_anew_ = 0;
  int endless_ = 0;
  int left_to_teacher_ = 0;
  bool rounds_draws_ = false;
  bool has_model_draws_ = true;
  bool guessed_ = false;
};

}  // namespace

Checklist check_program(Student& student, const Definition& definition, const Keyboard& keyboard, Seed seed,
                        const Checklist& blank) {
  const auto readings = static_cast<double>(definition.readings.size());
  const std::vector<bool> doubts = may_be_unasked(definition);
  Checklist best = blank;
  std::pair<std::ptrdiff_t, std::ptrdiff_t> most{-1, 0};
  for (const Reading& reading : definition.readings) {
    std::vector<Expected> results;
    results.reserve(reading.results.size());
    for (std::size_t i = 0; i < reading.results.size(); ++i) results.emplace_back(reading, i, doubts[i]);
    Session session(student, reading, keyboard);

    const std::vector<Way> ways = ways_to_play(session, results, seconds_to_search / readings);
    for (std::size_t i = 0; i < ways.size(); ++i) {
      session.answering = ways[i].answering;
      session.pairing = ways[i].pairing;
      const double left = std::max(0.5, most_seconds / readings - session.seconds_spent());
      Checklist checklist = blank;
      Trial trial(session, results, seed,
                  session.seconds_spent() + left / static_cast<double>(ways.size() - i));
      trial.check(checklist);
      const std::vector<Check> checks = Checklist(checklist).close({});
      const auto count = [&](Outcome outcome) {
        return std::count_if(checks.begin(), checks.end(),
                             [&](const Check& one) { return one.outcome == outcome; });
      };
      if (const std::pair merit(count(Outcome::pass), count(Outcome::unknown) - trial.left_to_teacher());
          merit > most)
        std::tie(best, most) = std::pair(checklist, merit);
      if (most.first == std::ssize(checks)) return best;
    }
  }
  return best;
}

}  // namespace recreo::grade::own
