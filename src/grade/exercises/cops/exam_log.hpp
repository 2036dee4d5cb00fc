// The games played with one program, and the ways to fail a check with one of them as a case to repeat.
#pragma once

#include <deque>

#include "grade/comparing/checklist.hpp"
#include "grade/exercises/cops/steps.hpp"

namespace recreo::grade::cops_exam {

struct ExamLog {
  Checklist& checklist;
  Palette palette{};
  std::deque<PlayedGame> games{};
  bool hides_pieces = false;  // under a 60, or by drawing one as an empty cell

  [[nodiscard]] std::vector<const PlayedGame*> games_where(auto test) const {
    std::vector<const PlayedGame*> found;
    for (const PlayedGame& game : games) {
      if (std::invoke(test, game)) found.push_back(&game);
    }
    return found;
  }
  // Whether any of the checks with these names has failed.
  [[nodiscard]] bool has_failed(const auto&... names) const { return (checklist.has_failed(names) || ...); }

  // Fails check `name`, and shows that picture.
  void fail_at(const std::string& name, const PlayedGame& game, std::size_t picture, const Text& mistake,
               const Text& fault);
  // Fails it with that turn's position, what was typed, and the board before and after.
  void fail_in(const std::string& name, const PlayedGame& game, std::size_t turn, const Text& mistake,
               const Text& fault);
  void fail_last(const std::string& name, const PlayedGame& game, const Text& mistake, const Text& fault) {
    fail_in(name, game, game.turns.size() - 1, mistake, fault);
  }
  // Charges check `name` with the error or endless loop that ended the game.
  void blame(const std::string& name, const PlayedGame& game);
};

// "With M = 5, N = 7 and P = 2".
Text with_size(GameSize size);
// "With M = 5, N = 7, the cop on (1,1) and the robber on (3,4), type n."
Text turn_in_words(const PlayedGame& game, const Turn& turn);
Text not_there_yet(const Text& what);
Text cop_named(const PlayedGame& game, int cop);

}  // namespace recreo::grade::cops_exam
