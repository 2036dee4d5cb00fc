#include "grade/exercises/cops/evidence.hpp"

#include "games/cops/words.hpp"
#include "text/phrases.hpp"

namespace recreo::grade::cops_exam {
namespace {

Text case_of(const Game& game, const Turn& turn) {
  const auto cells = mapped(turn.before.cops_in_play(), [](Cell cop) { return cops::name_of(cop); });
  return say("With M = {}, N = {}, {} on {} and the robber on {}, type {}.",
             "Con M = {}, N = {}, {} en {} y el ladrón en {}, escribe {}.", game.opening.size.rows,
             game.opening.size.cols,
             cells.size() == 1 ? say("the cop", "el policía") : say("the cops", "los policías"),
             all_of(cells), cops::name_of(turn.before.robber),
             all_of(mapped(turn.typed, [](const std::string& word) { return quote(word); })));
}

}  // namespace

void Evidence::fail_at(const std::string& name, const Game& game, std::size_t picture, const Text& mistake,
                       const Text& fault) {
  if (!checklist.is_open(name)) return;
  checklist.fail(
      name, mistake, say("{}: {}", "{}: {}", with_size(game.opening.size), fault),
      {grid_of(game.matrix(picture), palette, say("What your program shows", "Lo que muestra tu programa"))});
}

void Evidence::fail_in(const std::string& name, const Game& game, std::size_t turn, const Text& mistake,
                       const Text& fault) {
  if (!checklist.is_open(name)) return;
  const std::size_t before = game.turns[turn].picture;
  std::size_t end = game.turns[turn].last_answer + 1;
  while (end < game.trace.events.size() && game.trace.at<Prompt>(end) == nullptr) ++end;
  Report example{grid_of(game.matrix(before), palette, say("Before", "Antes"))};
  if (const std::size_t after = game.last_picture(end).value_or(before); after != before)
    example.emplace_back(grid_of(game.matrix(after), palette, say("After", "Después")));
  checklist.fail(name, mistake, joined({case_of(game, game.turns[turn]), fault}, " "), std::move(example));
}

void Evidence::blame(const std::string& name, const Game& game) {
  checklist.blame(
      name,
      game.turns.empty() ? say("{}:", "{}:", with_size(game.opening.size)) : case_of(game, game.turns.back()),
      game.trace.ending);
}

Text with_size(Size size) {
  return say("With M = {}, N = {} and P = {}", "Con M = {}, N = {} y P = {}", size.rows, size.cols,
             size.cops);
}

Text cop_named(const Game& game, int cop) {
  return game.opening.size.cops == 1 ? say("the cop", "el policía") : say("cop {}", "el policía {}", cop + 1);
}

}  // namespace recreo::grade::cops_exam
