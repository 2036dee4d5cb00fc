// Plays all the games of one program's exam, and then calls the judges.
#include <algorithm>
#include <map>

#include "games/cops/solver/table.hpp"
#include "grade/exercises/cops/exam.hpp"
#include "grade/exercises/cops/judges.hpp"
#include "grade/exercises/cops/plans.hpp"
#include "grade/exercises/cops/sighting.hpp"

namespace recreo::grade::cops_exam {
namespace {

constexpr int starts_of_first = 36;
constexpr int starts_of_others = 12;
constexpr int ways_to_say_yes = 5;
constexpr int turns_of_chases = 150;
constexpr int usual_chases = 30;
constexpr int most_chases = 60;  // while a cop has made no catch
constexpr int most_tries = 3;
constexpr int games_for_skill = 96;
constexpr Seed seed_for_skill = 0;

bool are_evenly_apart(const Position& start) {
  return cops::manhattan(start.cops[0], start.cops[1]) % 2 == 0;
}

class CopsChecker {
 public:
  CopsChecker(Student& student, const Keyboard& keyboard, Seed seed, Checklist& checklist)
      : player_(student, keyboard, seed), planner_(seed, player_.conventions), log_{checklist} {}

  std::vector<Check> checks(GameSize asked) {
    sizes_ = playable_sizes(player_, asked, log_);
    if (sizes_.empty() && !log_.games.empty() && log_.games[0].pictures.empty() &&
        !player_.size_giver.has_guessed())
      chases_.push_back(&log_.games[0]);
    if (!sizes_.empty()) learn_form(player_, sizes_, log_);
    survey_starts();
    std::vector<PlayedGame> for_skill;
    if (!starts_.empty()) {
      learn_to_move();
      play_wrong_answers();
      play_to_the_end();
      if (has_turns()) for_skill = play_for_skill();
    }
    if (has_any(log_.games,
                [&](const PlayedGame& game) { return shows_robber_among_marks(game, log_.palette); })) {
      std::for_each(log_.games.begin(), log_.games.end(), cut_where_robber_is_missing);
      std::for_each(for_skill.begin(), for_skill.end(), cut_where_robber_is_missing);
    }
    // The order matters: a judge overlooks the symptoms of a check that has already failed.
    judge_matrix(log_);
    judge_possible_moves(log_);
    judge_start(log_);
    if (is_asked_for_moves()) judge_moves(log_);
    judge_robber(log_);
    judge_endings(log_);
    pass_robber(log_);
    judge_credit(log_);
    judge_skill(log_, for_skill, [&](GameSize size) -> const cops::Oracle& { return oracle_for(size); });
    if (is_asked_for_moves()) judge_illegal_moves(log_);
    judge_histogram(log_);
    judge_replay(log_);
    for (const PlayedGame& game : log_.games) {
      if (game.should_end) log_.checklist.note_end(game.trace.ending);
    }
    return judge_the_rest(log_, chases_);
  }

 private:
  [[nodiscard]] bool has_turns() const { return has_any(log_.games, std::mem_fn(&PlayedGame::turns_done)); }

  // False if nothing that was typed had any effect, as the question may then be for something else.
  [[nodiscard]] bool is_asked_for_moves() const {
    return has_any(log_.games, [](const PlayedGame& game) {
      return game.turns_done() > 0 || game.has_trouble() || game.has_ended() || game.has_ended_early() ||
             (game.mismatch && game.mismatch->kind != Mismatch::Kind::refused);
    });
  }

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
        const PlayedGame& game = log_.games.emplace_back(player_.play({size, number}));
        if (game.start) starts_.push_back(&game);
      }
    }
    const auto is_legal = [](const PlayedGame* game) { return cops::is_legal_start(*game->start); };
    if (has_any(starts_, is_legal)) std::erase_if(starts_, std::not_fn(is_legal));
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
    const PlayedGame& game =
        log_.games.emplace_back(player_.play(with_twins_told(*opening, player_, planner_), plan));
    planner_.learn_from(game);
    return &game;
  }

  // Where the cops look alike, a first turn shows which is which.
  static Opening with_twins_told(Opening opening, CopsPlayer& player, MovePlanner& planner) {
    if (opening.size.cops == 2 && player.conventions.palette.has_twins())
      opening.swaps_twins = player.play(opening, planner.wander(opening.size.rules(), 1)).turns_done() == 0;
    return opening;
  }

  void learn_to_move() {
    std::array<Keys, 2>& keys = player_.conventions.keys;
    learn_keys(player_, starts_, 1, log_);
    if (player_.conventions.palette.has_twins()) {
      keys[1] = {keys[0][0], keys[0][0]};
      for (Key& key : keys[1][1]) std::swap(key.shifts[0], key.shifts[1]);
    } else {
      learn_keys(player_, starts_, 2, log_);
    }
    for (const GameSize size : sizes_) {
      for (int i = 0; i < 2; ++i) play(opening_for(size), planner_.wander(size.rules(), 6));
    }
  }

  // A game may go astray before it gets to the answer that it is for, and is then tried from other starts.
  bool play_until(TurnInput::Kind kind, GameSize size, const MovePlan& plan,
                  const std::function<bool(const Position&)>& suits = {}) {
    for (int tries = 0; tries < most_tries; ++tries) {
      const std::optional<Opening> opening = opening_for(size, suits);
      if (play(opening ? opening : opening_for(size), plan)->ends_with(kind)) return true;
    }
    return false;
  }

  void play_wrong_answers() {
    constexpr TurnInput::Kind illegal = TurnInput::Kind::illegal;
    const int lead = has_turns() ? 1 : 0;
    // In a program that ends after any answer, q shows nothing.
    const bool can_go_on = has_turns() || !has_any(log_.games, std::mem_fn(&PlayedGame::has_ended_early));
    for (const GameSize size : sizes_) {
      const cops::Rules rules = size.rules();
      for (int cop = 0; cop < size.cops; ++cop) {
        for (const Key& key : player_.conventions.keys[size.cops - 1][cop]) {
          const auto is_near = [&](const Position& start) {
            return !rules.board.contains(key.after(lead == 0 ? start : key.after(start)).cops[cop]);
          };
          if (key.shifts[cop] != Cell{})
            play_until(illegal, size, planner_.off_the_edge(rules, cop, key), is_near);
        }
        play_until(illegal, size, planner_.mistype(rules, cop, size == sizes_[0] ? "x" : "7", lead));
        if (!can_go_on || (size != sizes_[0] && size.cops == 2)) continue;
        if (!play_until(TurnInput::Kind::quit, size, planner_.quit(rules, cop, 3 * lead)))
          play_until(TurnInput::Kind::quit, size, planner_.quit(rules, cop, 0));
      }
      if (size.cops == 1) continue;
      for (int i = 0; i < 2; ++i) play_until(illegal, size, planner_.meet(rules), are_evenly_apart);
      if (!player_.conventions.separator)
        play_until(illegal, size, planner_.step_on_partner(rules), std::not_fn(are_evenly_apart));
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
      player_.conventions.yes = guess;
      const PlayedGame& game = *chase(sizes_[0], 0);
      if (!game.had_offer || has_replayed(game)) break;
      player_.conventions.yes = 0;
      // The answer may have been a wrong guess, so this game says nothing about the program.
      log_.games.pop_back();
    }
    int turns = 0;
    std::set<int> catchers;
    for (int number = 0; number < most_chases; ++number) {
      const bool has_all_catches = std::ssize(catchers) >= sizes_[0].cops;
      if (has_all_catches && number >= 4 * std::ssize(sizes_) &&
          (turns >= turns_of_chases || number >= usual_chases))
        break;
      GameSize size = sizes_[number % sizes_.size()];
      int cop = number / static_cast<int>(sizes_.size()) % size.cops;
      if (!has_all_catches && number >= 4 * std::ssize(sizes_)) {
        if (size.cops != sizes_[0].cops) size = sizes_[0];
        if (!catchers.empty()) cop = 2 - *catchers.begin();
      }
      const PlayedGame& game = *chases_.emplace_back(chase(size, cop));
      turns += 4 + game.turns_done();
      if (size.cops == sizes_[0].cops && game.has_ended() && game.catcher())
        catchers.insert(game.catcher().value_or(0));
    }
  }

  // These games ignore the exam's seed. `skill` earns partial marks, which would otherwise change with the
  // seed.
  std::vector<PlayedGame> play_for_skill() {
    CopsPlayer player = player_;
    player.seed = seed_for_skill;
    MovePlanner planner(seed_for_skill, player.conventions);
    std::vector<PlayedGame> games;
    for (int number = 0; number < games_for_skill; ++number) {
      const GameSize size = sizes_[number % sizes_.size()];
      games.push_back(player.play(with_twins_told(uncrowded_opening(size, number), player, planner),
                                  planner.corner(size.rules(), oracle_for(size))));
      planner.learn_from(games.back());
    }
    return games;
  }

  CopsPlayer player_;
  MovePlanner planner_;
  ExamLog log_;
  std::vector<GameSize> sizes_;
  std::vector<const PlayedGame*> starts_;
  std::vector<const PlayedGame*> chases_;
  std::map<std::array<int, 3>, cops::Oracle> oracles_;
};

}  // namespace

std::vector<Check> check_program(Student& student, GameSize asked, const Keyboard& keyboard, Seed seed,
                                 Checklist& checklist) {
  return CopsChecker(student, keyboard, seed, checklist).checks(asked);
}

}  // namespace recreo::grade::cops_exam
