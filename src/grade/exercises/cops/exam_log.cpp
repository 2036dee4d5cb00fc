#include "grade/exercises/cops/exam_log.hpp"

#include "grade/exercises/cops/statement.hpp"
#include "text/phrases.hpp"

namespace recreo::grade::cops_exam {

void ExamLog::fail_at(const std::string& name, const PlayedGame& game, std::size_t picture,
                      const Text& mistake, const Text& fault) {
  if (!checklist.is_open(name)) return;
  checklist.fail(
      name, mistake, say("{}: {}", "{}: {}", with_size(game.typed_size), fault),
      {grid_of(game.matrix(picture), palette, say("What your program shows", "Lo que muestra tu programa"))},
      case_of(game, picture));
}

void ExamLog::fail_in(const std::string& name, const PlayedGame& game, std::size_t turn, const Text& mistake,
                      const Text& fault) {
  if (!checklist.is_open(name)) return;
  const std::size_t before = game.turns[turn].picture;
  const std::size_t after = game.picture_after(game.turns[turn]);
  Report example{grid_of(game.matrix(before), palette, say("Before", "Antes"))};
  if (after != before) example.emplace_back(grid_of(game.matrix(after), palette, say("After", "Después")));
  checklist.fail(name, mistake, joined({turn_in_words(game, game.turns[turn]), fault}, " "),
                 std::move(example), case_of(game, std::max(after, game.turns[turn].last_answer)));
}

void ExamLog::blame(const std::string& name, const PlayedGame& game) {
  if (!checklist.is_open(name)) return;
  checklist.blame(name,
                  game.turns.empty() ? say("{}:", "{}:", with_size(game.typed_size))
                                     : turn_in_words(game, game.turns.back()),
                  game.trace.ending, case_of(game));
}

Text turn_in_words(const PlayedGame& game, const Turn& turn) {
  return say("{}, type {}.", "{}, escribe {}.", with_position(game.typed_size.rules(), turn.before),
             all_of(mapped(turn.typed, quote)));
}

Text not_there_yet(const Text& what) { return say("Not there yet: {}", "Todavía falta: {}", what); }

Text with_size(GameSize size) {
  return say("With M = {}, N = {} and P = {}", "Con M = {}, N = {} y P = {}", size.rows, size.cols,
             size.cops);
}

Text cop_named(const PlayedGame& game, int cop) {
  return game.opening.size.cops == 1 ? say("the cop", "el policía") : say("cop {}", "el policía {}", cop + 1);
}

}  // namespace recreo::grade::cops_exam
