#include "grade/exercises/penalties/exam.hpp"

#include <algorithm>

#include "games/penalties/words.hpp"
#include "grade/comparing/chance.hpp"
#include "grade/exercises/penalties/report.hpp"

namespace recreo::grade::penalties_exam {
namespace {

using penalties::side_of;

constexpr int mixed_games = 42;
constexpr int fewest_goals_assumed = 3;  // two on one side and one on another

class PenaltiesChecker {
 public:
  PenaltiesChecker(Student& student, int kicks, const Keyboard& keyboard, Seed seed, Checklist& checklist)
      : kicks_(kicks), driver_(student, keyboard, kicks), chance_(seed, 0), checklist_(checklist) {}

  std::vector<Check> checks() {
    const PlayedShootout trial = driver_.play({2, 0}, kicks_);
    if (trial.asked() == 0 || (!trial.trace.ending.is_trouble() && !driver_.heeds_zones()))
      return without_zones(trial);
    // A wrong number of kicks is one mistake, and the rest is judged given it.
    length_ = trial.has_ended && trial.asked() > 1 && trial.asked() == trial.drawn() ? trial.asked() : kicks_;
    for (const Shot shot : every_shot()) repeats_.push_back(driver_.play(shot, length_));
    if (const Text reason = judge_kicks(); !reason.empty()) return checklist_.close(by_hand(reason));
    if (const Text reason = judge_draws(); !reason.empty()) return checklist_.close(by_hand(reason));

    const Referee referee = referee_of(repeats_);
    const PlayedShootout& first = repeats_.front();
    Draw draw = first.draws.empty() ? Draw{} : *first.trace.at<Draw>(first.draws.front());
    if (driver_.draws_in_two_parts()) draw.count = penalties::zones;
    judge_referee(referee, draw, checklist_);

    std::vector<PlayedShootout> games;
    for (int number = 0; number < mixed_games; ++number) {
      games.push_back(driver_.play(mixed(referee, number)));
      if (const Text reason = judge_length(games.back()); !reason.empty())
        return checklist_.close(by_hand(reason));
    }
    checklist_.pass("kicks");
    const auto is_outside = [&](const PlayedShootout& game) {
      return !is_as_assumed(referee.score(game.shots));
    };
    if (std::count_if(games.begin(), games.end(), is_outside) < mixed_games / 2)
      std::erase_if(games, is_outside);
    judge_reports(referee, games, checklist_);
    return checklist_.close(by_hand(say("The checker cannot tell this from your reports.",
                                        "El evaluador no puede saberlo por tus informes.")));
  }

 private:
  std::vector<Check> without_zones(const PlayedShootout& game) {
    const Ending& ending = game.trace.ending;
    if (ending.is_trouble()) {
      checklist_.blame("kicks", {}, ending);
      return checklist_.close(by_hand(diagnosis_of(ending)), ending.site);
    }
    if (game.trace.places_of<Prompt>().empty() && std::ssize(game.trace.places_of<Draw>()) >= kicks_) {
      checklist_.fail("kicks", say("asks for no zone", "no pregunta la zona"),
                      say("Your program plays without asking for any zone.",
                          "Tu programa juega sin preguntar ninguna zona."));
    }
    return checklist_.close(
        by_hand(joined({say("The checker did not see your program ask for a zone and use it.",
                            "El evaluador no vio a tu programa preguntar una zona y usarla."),
                        stuck_at(game.trace)},
                       " ")));
  }

  // These give the reason why nothing more can be judged, or nothing.
  Text judge_kicks() {
    if (length_ != kicks_) fail_length(repeats_[dives]);
    for (const PlayedShootout& game : repeats_) {
      if (Text reason = judge_length(game); !reason.empty()) return reason;
    }
    return {};
  }

  Text judge_length(const PlayedShootout& game) {
    const Ending& ending = game.trace.ending;
    if (game.asked() == length_ && (game.has_ended || ending.is_trouble())) return {};
    if (ending.is_trouble()) {
      const auto done = std::min<std::ptrdiff_t>(std::max(1, game.asked()), length_);
      checklist_.blame(check_for_trouble(),
                       say("{}:", "{}:", with_kicks({}, {game.shots.begin(), game.shots.begin() + done})),
                       ending);
      return diagnosis_of(ending);
    }
    const auto is_regular = [&](const PlayedShootout& other) { return other.asked() == length_; };
    if (game.asked() == 1 && game.drawn() == length_) {
      checklist_.fail("kicks", say("asks for the zone only once", "pregunta la zona una sola vez"),
                      say("Your program asks for one zone, and uses it for every kick.",
                          "Tu programa pregunta una zona y la usa en todos los tiros."));
    } else if (game.asked() > length_ && game.drawn() <= length_ &&
               std::any_of(repeats_.begin(), repeats_.end(), is_regular)) {
      checklist_.fail("kicks", say("refuses a valid zone", "rechaza una zona válida"),
                      say("Zone {} is valid, but your program asks again.",
                          "La zona {} es válida, pero tu programa vuelve a preguntar.", game.shots[0].zone));
    } else if (game.asked() == game.drawn() || (game.asked() + 1 == game.drawn() && !game.has_ended)) {
      fail_length(game);
    }
    return joined({say("The checker could not pair each zone with a dive.",
                       "El evaluador no pudo emparejar cada zona con una estirada."),
                   checklist_.has_failed("kicks") ? Text{} : stuck_at(game.trace)},
                  " ");
  }

  void fail_length(const PlayedShootout& game) {
    const Text found = game.has_ended
                           ? say("yours has {}", "el tuyo tiene {}", game.asked())
                           : say("yours still goes on after {}", "el tuyo sigue después de {}", game.asked());
    checklist_.fail("kicks", say("the number of kicks is wrong", "el número de tiros está mal"),
                    say("{}, the game should have {}; {}.", "{}, el juego debería tener {}; {}.",
                        with_kicks({}, game.shots), penalties::counted_kicks(kicks_), found));
  }

  // By what the games that broke off have in common.
  [[nodiscard]] std::string check_for_trouble() const {
    std::set<int> aimed;
    std::set<int> sixths;
    bool only_saves = true;
    bool only_goals = true;
    for (const PlayedShootout& game : repeats_) {
      if (game.asked() == length_ || !game.trace.ending.is_trouble()) continue;
      const Shot shot = game.shots[0];
      aimed.insert(shot.zone);
      sixths.insert(shot.dive / 2);
      (shot.zone == shot.dive / 2 + 1 ? only_goals : only_saves) = false;
    }
    if (aimed.empty()) return "kicks";
    if (only_saves) return "missed";
    if (aimed.size() < penalties::zones) return "by_side";
    return sixths.size() < penalties::zones ? "keeper" : only_goals ? "goals" : "kicks";
  }

  Text judge_draws() {
    const PlayedShootout& game = repeats_[dives];
    const auto is_usual = [&](const PlayedShootout& other) {
      return other.drawn() == game.drawn() || other.trace.ending.is_trouble();
    };
    Text cannot_follow =
        say("Your program draws the keeper's zone in a way that the checker cannot follow.",
            "Tu programa sortea la zona del arquero de una forma que el evaluador no puede seguir.");
    if (!std::all_of(repeats_.begin(), repeats_.end(), is_usual)) return cannot_follow;
    if (game.drawn() >= length_) return {};
    if (game.drawn() == 0) {
      const auto is_alike = [&](const PlayedShootout& other) {
        return other.trace.text() == game.trace.text();
      };
      if (!std::all_of(repeats_.begin() + dives, repeats_.begin() + 2 * std::ptrdiff_t{dives}, is_alike))
        return cannot_follow;
      checklist_.fail(
          "keeper", say("the keeper's zone is not drawn at random", "la zona del arquero no se sortea"),
          say("Your program draws no random number, so the keeper does the same in every game.",
              "Tu programa no sortea nada, así que el arquero hace lo mismo en todas las partidas."));
      return say("If the keeper's zone is not random, the checker cannot choose which kicks are goals.",
                 "Si la zona del arquero no se sortea, el evaluador no puede elegir qué tiros son gol.");
    }
    const Draw& draw = *game.trace.at<Draw>(game.draws.front());
    if (game.drawn() > 1 || draw.is_shuffle || draw.count > penalties::zones) return cannot_follow;
    checklist_.fail(
        "keeper", say("the keeper's zone is drawn only once", "la zona del arquero se sortea una sola vez"),
        say("Line {} draws the keeper's zone only once, so he goes the same way for every kick.",
            "La línea {} sortea la zona del arquero una sola vez, así que se lanza al mismo sitio en todos los tiros.",
            draw.site.line),
        {}, draw.site);
    return {};
  }

  // Each side in turn has the most goals, with each of the others having none.
  std::vector<Shot> mixed(const Referee& referee, int number) {
    const int most = number % 3;
    const int other = (most + 1 + number / 3 % 2) % 3;
    const int fewest = length_ < fewest_goals_assumed ? 0 : fewest_goals_assumed;
    const int goals = fewest + number / 6 % (std::min(length_ - fewest, 6) + 1);
    const int on_other = goals < 2 ? 0 : 1 + chance_.below(std::max(1, (goals - 1) / 2));
    const int first_dive = chance_.below(dives);
    const bool dives_once = repeats_.front().drawn() < length_;
    std::vector<Shot> shots;
    for (int kick = 0; kick < length_; ++kick) {
      const bool is_goal = kick >= length_ - goals;
      const int side = kick >= length_ - on_other ? other : most;
      std::vector<Shot> fitting = every_shot();
      std::erase_if(fitting, [&](Shot shot) { return dives_once && shot.dive != first_dive; });
      const Shot any = chance_.one_of(fitting);
      std::erase_if(fitting, [&](Shot shot) {
        return referee.is_goal(shot) != is_goal || (is_goal && static_cast<int>(side_of(shot.zone)) != side);
      });
      shots.insert(shots.begin() + chance_.below(shots.size() + 1),
                   fitting.empty() ? any : chance_.one_of(fitting));
    }
    return shots;
  }

  int kicks_;
  int length_ = 0;  // as the program has it
  Driver driver_;
  Chance chance_;
  Checklist& checklist_;
  std::vector<PlayedShootout> repeats_;  // one for each of every_shot
};

}  // namespace

std::vector<Check> check_program(Student& student, int kicks, const Keyboard& keyboard, Seed seed,
                                 Checklist& checklist) {
  return PenaltiesChecker(student, kicks, keyboard, seed, checklist).checks();
}

}  // namespace recreo::grade::penalties_exam
