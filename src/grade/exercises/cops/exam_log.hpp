// The games of one exam, and a failure as a case that the student can repeat.
#pragma once

#include <deque>

#include "grade/comparing/checklist.hpp"
#include "grade/exercises/cops/played_game.hpp"

namespace recreo::grade::cops_exam {

struct ExamLog {
  Checklist& checklist;
  Palette palette{};
  std::deque<PlayedGame> games{};

  [[nodiscard]] std::vector<const PlayedGame*> games_where(auto test) const {
    std::vector<const PlayedGame*> found;
    for (const PlayedGame& game : games) {
      if (std::invoke(test, game)) found.push_back(&game);
    }
    return found;
  }
  // Whether any of the checks with these names has failed.
  [[nodiscard]] bool has_failed(const auto&... names) const { return (checklist.has_failed(names) || ...); }

  // With the one picture.
  void fail_at(const std::string& name, const PlayedGame& game, std::size_t picture, const Text& mistake,
               const Text& fault);
  // With the position, what was typed, and the board before and after.
  void fail_in(const std::string& name, const PlayedGame& game, std::size_t turn, const Text& mistake,
               const Text& fault);
  void fail_last(const std::string& name, const PlayedGame& game, const Text& mistake, const Text& fault) {
    fail_in(name, game, game.turns.size() - 1, mistake, fault);
  }
  // For the trouble with which the game ended.
  void blame(const std::string& name, const PlayedGame& game);
};

// "With M = 5, N = 7 and P = 2".
Text with_size(GameSize size);
Text cop_named(const PlayedGame& game, int cop);

}  // namespace recreo::grade::cops_exam
