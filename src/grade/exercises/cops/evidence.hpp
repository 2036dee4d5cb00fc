// The games of one exam, and a failure as a case that the student can repeat.
#pragma once

#include <deque>

#include "grade/comparing/checklist.hpp"
#include "grade/exercises/cops/game.hpp"

namespace recreo::grade::cops_exam {

struct Evidence {
  Checklist& checklist;
  Palette palette{};
  std::deque<Game> games{};

  [[nodiscard]] std::vector<const Game*> games_where(auto test) const {
    std::vector<const Game*> found;
    for (const Game& game : games) {
      if (std::invoke(test, game)) found.push_back(&game);
    }
    return found;
  }
  // Whether any of the checks with these names has failed.
  [[nodiscard]] bool has_failed(const auto&... names) const { return (checklist.has_failed(names) || ...); }

  // With the one picture.
  void fail_at(const std::string& name, const Game& game, std::size_t picture, const Text& mistake,
               const Text& fault);
  // With the position, what was typed, and the board before and after.
  void fail_in(const std::string& name, const Game& game, std::size_t turn, const Text& mistake,
               const Text& fault);
  void fail_last(const std::string& name, const Game& game, const Text& mistake, const Text& fault) {
    fail_in(name, game, game.turns.size() - 1, mistake, fault);
  }
  // For the trouble with which the game ended.
  void blame(const std::string& name, const Game& game);
};

// "With M = 5, N = 7 and P = 2".
Text with_size(Size size);
Text cop_named(const Game& game, int cop);

}  // namespace recreo::grade::cops_exam
