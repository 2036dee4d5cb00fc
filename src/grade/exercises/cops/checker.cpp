// Plays all the games of one program's exam, and then calls the judges.
#include <algorithm>
#include <map>

#include "games/cops/solver/table.hpp"
#include "grade/exercises/cops/exam.hpp"
#include "grade/exercises/cops/judges.hpp"
#include "grade/exercises/cops/plans.hpp"

namespace recreo::grade::cops_exam {
namespace {

constexpr int starts_of_first = 36;
constexpr int starts_of_others = 12;
constexpr int ways_to_say_yes = 5;
constexpr int turns_of_chases = 150;
constexpr int most_chases = 30;
constexpr int games_for_skill = 96;
constexpr Seed seed_for_skill = 0;

int turns_done(const PlayedGame& game) {
  return static_cast<int>(
      std::count_if(game.turns.begin(), game.turns.end(), std::mem_fn(&Turn::is_complete)));
}

bool are_evenly_apart(const Position& start) {
  return cops::manhattan(start.cops[0], start.cops[1]) % 2 == 0;
}

class CopsChecker {
 public:
  CopsChecker(Student& student, const Keyboard& keyboard, Seed seed, Checklist& checklist)
      : driver_(student, keyboard, seed), planner_(seed), log_{checklist} {}

  std::vector<Check> checks(GameSize asked) {
    sizes_ = playable_sizes(driver_, asked, log_);
    survey_starts();
    const bool can_move = !starts_.empty() && learn_letters();
    std::vector<PlayedGame> for_skill;
    if (can_move) {
      play_illegal_moves();
      play_to_the_end();
      for_skill = play_for_skill();
    }
    // The order matters: a judge overlooks the symptoms of a check that has already failed.
    judge_matrix(log_);
    judge_possible_moves(log_);
    judge_start(log_);
    const std::vector<const PlayedGame*> troubled = log_.games_where(&PlayedGame::has_trouble);
    if (can_move || !troubled.empty()) judge_moves(log_);
    judge_endings(log_);
    judge_robber(log_);
    judge_skill(log_, for_skill, [&](GameSize size) -> const cops::Oracle& { return oracle_for(size); });
    judge_illegal_moves(log_);
    judge_histogram(log_);
    judge_replay(log_);
    const Text reason =
        can_move || starts_.empty()
            ? say("The games that could be played do not show this.",
                  "Las partidas que se pudieron jugar no muestran esto.")
            : say("The checker could not get a cop to move in your pictures with n, s, e and o.",
                  "El evaluador no logró que un policía se moviera en tus imágenes con n, s, e y o.");
    return log_.checklist.close(
        by_hand(joined({reason, troubled.empty() ? Text{} : diagnosis_of(troubled[0]->trace.ending)}, " ")));
  }

 private:
  const cops::Oracle& oracle_for(GameSize size) {
    cops::Oracle& oracle = oracles_[{size.rows, size.cols, size.cops}];
    // The solver reports after each batch of the cops' placements.
    const auto count = [&](double /*share*/) {
      const int cells = size.rows * size.cols;
      count_steps(size.cops == 1 ? cells : cells * cells);
      return true;
    };
    if (!oracle) oracle = cops::solve(size.rules(), {.progress = count});
    return oracle;
  }

  void survey_starts() {
    for (const GameSize size : sizes_) {
      for (int number = 0; number < (size == sizes_[0] ? starts_of_first : starts_of_others); ++number) {
        const PlayedGame& game = log_.games.emplace_back(driver_.play({size, number}));
        if (game.start && cops::is_legal_start(*game.start)) starts_.push_back(&game);
      }
    }
    std::erase_if(sizes_, [&](GameSize size) { return !opening_for(size); });
  }

  // The least recently used opening of that size whose start `suits` accepts.
  std::optional<Opening> opening_for(GameSize size, const std::function<bool(const Position&)>& suits = {}) {
    const auto found = std::find_if(starts_.begin(), starts_.end(), [&](const PlayedGame* game) {
      return game->opening.size == size && (!suits || suits(*game->start));
    });
    if (found == starts_.end()) return std::nullopt;
    std::rotate(found, found + 1, starts_.end());
    return starts_.back()->opening;
  }

  const PlayedGame* play(const std::optional<Opening>& opening, const MovePlan& plan) {
    if (!opening) return nullptr;
    const PlayedGame& game = log_.games.emplace_back(driver_.play(*opening, plan));
    planner_.learn_from(game);
    return &game;
  }

  // The turns that two short games get through, of eight.
  int turns_done_on(GameSize size) {
    return turns_done(driver_.play(*opening_for(size), planner_.wander(size.rules(), 4))) +
           turns_done(driver_.play(*opening_for(size), planner_.wander(size.rules(), 4)));
  }

  // Finds how the program takes moves: west may be o or w, and one answer may move both cops. False if no cop
  // could be moved.
  bool learn_letters() {
    constexpr int all_turns = 8;
    Conventions& conventions = driver_.conventions;
    Conventions best = conventions;
    // Tries each of `ways` for one of the conventions, and keeps the one that gets furthest.
    const auto choose = [&]<class Way>(GameSize size, Way& convention, const std::vector<Way>& ways) {
      int most = 0;
      for (std::size_t i = 0; i < ways.size() && most < all_turns; ++i) {
        convention = ways[i];
        const int turns = turns_done_on(size);
        if (turns <= most) continue;
        most = turns;
        best = conventions;
      }
      conventions = best;
      return most > 0;
    };
    const std::vector<std::optional<std::string>> separators{std::nullopt, "", " ", ","};
    const GameSize last = sizes_.back();
    if (last.cops == 2) choose(last, conventions.separator, separators);
    bool can_move = choose(last, conventions.letters, {"nseo"});
    const PlayedGame sample = driver_.play(*opening_for(last), planner_.wander(last.rules(), 1));
    // A w is tried only if the program prints one, and capitals only if nothing else works.
    if (line_of(sample.trace.text()).has("w west nsew"))
      can_move = choose(last, conventions.letters, {"nseo", "nsew"});
    if (!can_move) can_move = choose(last, conventions.letters, {"NSEO", "NSEW"});
    if (sizes_[0].cops == 2 && last.cops == 1 && !choose(sizes_[0], conventions.separator, separators))
      conventions.separator.reset();
    for (const GameSize size : sizes_) {
      for (int i = 0; i < 2; ++i) {
        const PlayedGame& game = *play(opening_for(size), planner_.wander(size.rules(), 6));
        can_move = can_move || turns_done(game) > 0 ||
                   (game.mismatch && game.mismatch->kind != Mismatch::Kind::refused);
      }
    }
    return can_move;
  }

  void play_illegal_moves() {
    for (const GameSize size : sizes_) {
      const cops::Rules rules = size.rules();
      for (int cop = 0; cop < size.cops; ++cop) {
        for (const Direction direction : cops::compass) {
          const auto is_near = [&](const Position& start) {
            return !rules.board.contains(cops::moved(cops::moved(start.cops[cop], direction), direction));
          };
          const std::optional<Opening> near = opening_for(size, is_near);
          play(near ? near : opening_for(size), planner_.off_the_edge(rules, cop, direction));
        }
        play(opening_for(size), planner_.mistype(rules, cop, size == sizes_[0] ? "x" : "7"));
        if (size == sizes_[0] || size.cops == 1) play(opening_for(size), planner_.quit(rules, cop, 3));
      }
      if (size.cops == 1) continue;
      for (int i = 0; i < 2; ++i) play(opening_for(size, are_evenly_apart), planner_.meet(rules));
      if (!driver_.conventions.separator)
        play(opening_for(size, std::not_fn(are_evenly_apart)), planner_.step_on_partner(rules));
    }
  }

  // Only a cop at an odd distance can make the catch, so the start chooses which one does.
  const PlayedGame* chase(GameSize size, int cop) {
    const auto favours_cop = [&](const Position& start) {
      return cops::is_catcher(start.cops[cop], start.robber) &&
             (size.cops == 1 || !cops::is_catcher(start.cops[1 - cop], start.robber));
    };
    const std::optional<Opening> opening = opening_for(size, favours_cop);
    return play(opening ? opening : opening_for(size), planner_.chase(size.rules(), oracle_for(size)));
  }

  void play_to_the_end() {
    for (int guess = 0; guess < ways_to_say_yes; ++guess) {
      driver_.conventions.yes = guess;
      const PlayedGame& game = *chase(sizes_[0], 0);
      if (!game.had_offer || has_replayed(game)) break;
      driver_.conventions.yes = 0;
      // The answer may have been a wrong guess, so this game says nothing about the program.
      if (!game.offer_was_clear) log_.games.pop_back();
    }
    int turns = 0;
    for (int number = 0; number < most_chases && (turns < turns_of_chases || number < 4 * std::ssize(sizes_));
         ++number) {
      const GameSize size = sizes_[number % sizes_.size()];
      turns += 4 + turns_done(*chase(size, number / static_cast<int>(sizes_.size()) % size.cops));
    }
  }

  // These games ignore the exam's seed. `skill` earns partial marks, which would otherwise change with the
  // seed.
  std::vector<PlayedGame> play_for_skill() {
    CopsDriver driver = driver_;
    driver.seed = seed_for_skill;
    MovePlanner planner(seed_for_skill);
    std::vector<PlayedGame> games;
    for (int number = 0; number < games_for_skill; ++number) {
      const GameSize size = sizes_[number % sizes_.size()];
      games.push_back(
          driver.play(uncrowded_opening(size, number), planner.corner(size.rules(), oracle_for(size))));
      planner.learn_from(games.back());
    }
    return games;
  }

  CopsDriver driver_;
  MovePlanner planner_;
  ExamLog log_;
  std::vector<GameSize> sizes_;
  std::vector<const PlayedGame*> starts_;
  std::map<std::array<int, 3>, cops::Oracle> oracles_;
};

}  // namespace

std::vector<Check> check_program(Student& student, GameSize asked, const Keyboard& keyboard, Seed seed,
                                 Checklist& checklist) {
  return CopsChecker(student, keyboard, seed, checklist).checks(asked);
}

}  // namespace recreo::grade::cops_exam
