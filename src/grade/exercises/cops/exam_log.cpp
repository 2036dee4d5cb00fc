#include "grade/exercises/cops/exam_log.hpp"

#include "grade/exercises/cops/statement.hpp"
#include "text/phrases.hpp"

namespace recreo::grade::cops_exam {
namespace {

Text case_of(const PlayedGame& game, const Turn& turn) {
  return say("{}, type {}.", "{}, escribe {}.", with_position(game.opening.size.rules(), turn.before),
             all_of(mapped(turn.typed, quote)));
}

}  // namespace

void ExamLog::fail_at(const std::string& name, const PlayedGame& game, std::size_t picture,
                      const Text& mistake, const Text& fault) {
  if (!checklist.is_open(name)) return;
  checklist.fail(
      name, mistake, say("{}: {}", "{}: {}", with_size(game.opening.size), fault),
      {grid_of(game.matrix(picture), palette, say("What your program shows", "Lo que muestra tu programa"))});
}

void ExamLog::fail_in(const std::string& name, const PlayedGame& game, std::size_t turn, const Text& mistake,
                      const Text& fault) {
  if (!checklist.is_open(name)) return;
  const std::size_t before = game.turns[turn].picture;
  Report example{grid_of(game.matrix(before), palette, say("Before", "Antes"))};
  if (const std::size_t after = game.picture_after(game.turns[turn]); after != before)
    example.emplace_back(grid_of(game.matrix(after), palette, say("After", "Después")));
  checklist.fail(name, mistake, joined({case_of(game, game.turns[turn]), fault}, " "), std::move(example));
}

void ExamLog::blame(const std::string& name, const PlayedGame& game) {
  checklist.blame(
      name,
      game.turns.empty() ? say("{}:", "{}:", with_size(game.opening.size)) : case_of(game, game.turns.back()),
      game.trace.ending);
}

Text with_size(GameSize size) {
  return say("With M = {}, N = {} and P = {}", "Con M = {}, N = {} y P = {}", size.rows, size.cols,
             size.cops);
}

Text cop_named(const PlayedGame& game, int cop) {
  return game.opening.size.cops == 1 ? say("the cop", "el policía") : say("cop {}", "el policía {}", cop + 1);
}

}  // namespace recreo::grade::cops_exam
