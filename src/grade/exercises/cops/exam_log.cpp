#include "grade/exercises/cops/exam_log.hpp"

#include "grade/exercises/cops/statement.hpp"
#include "text/phrases.hpp"

namespace recreo::grade::cops_exam {
namespace {

Slides slides_of(std::vector<View> views, const Text& verdict) {
  if (views.empty()) return {};
  views.back().lines.push_back(verdict);
  const auto count = static_cast<int>(views.size());
  return {count, [all = std::move(views)](int step) { return all.at(step); }};
}

}  // namespace

std::vector<View> ExamLog::views_of(const PlayedGame& game, std::size_t last) const {
  constexpr std::size_t most = 200;
  std::vector<View> views;
  for (std::size_t place = 0; place < game.trace.events.size() && views.size() < most; ++place) {
    const auto* const prompt = game.trace.at<Prompt>(place);
    if (game.pictures.contains(place)) {
      views.push_back(
          {grid_of(game.matrix(place), palette,
                   say("Your program's picture {}", "Imagen {} de tu programa", std::ssize(views) + 1)),
           {}});
    } else if (prompt != nullptr && !views.empty()) {
      views.back().lines.push_back(prompt->typed.empty()
                                       ? say("Press Enter.", "Pulsa Enter.")
                                       : say("Type {}.", "Escribe {}.", quote(prompt->typed)));
    }
    if (place == last) break;
  }
  return views;
}

void ExamLog::fail(const std::string& name, const Text& mistake, const Text& message, Report example,
                   std::vector<View> views) {
  checklist.fail(name, mistake, message, std::move(example), slides_of(std::move(views), message));
}

void ExamLog::fail_at(const std::string& name, const PlayedGame& game, std::size_t picture,
                      const Text& mistake, const Text& fault) {
  if (!checklist.is_open(name)) return;
  fail(name, mistake, say("{}: {}", "{}: {}", with_size(game.typed_size), fault),
       {grid_of(game.matrix(picture), palette, say("What your program shows", "Lo que muestra tu programa"))},
       views_of(game, picture));
}

void ExamLog::fail_in(const std::string& name, const PlayedGame& game, std::size_t turn, const Text& mistake,
                      const Text& fault) {
  if (!checklist.is_open(name)) return;
  const std::size_t before = game.turns[turn].picture;
  const std::size_t after = game.picture_after(game.turns[turn]);
  Report example{grid_of(game.matrix(before), palette, say("Before", "Antes"))};
  if (after != before) example.emplace_back(grid_of(game.matrix(after), palette, say("After", "Después")));
  fail(name, mistake, joined({case_of(game, game.turns[turn]), fault}, " "), std::move(example),
       views_of(game, std::max(after, game.turns[turn].last_answer)));
}

void ExamLog::blame(const std::string& name, const PlayedGame& game) {
  if (!checklist.is_open(name)) return;
  // A checklist of its own words the verdict, so that the steps can be added.
  Checklist alone({{verbatim(name), {}}});
  alone.blame(
      name,
      game.turns.empty() ? say("{}:", "{}:", with_size(game.typed_size)) : case_of(game, game.turns.back()),
      game.trace.ending);
  Check check = alone.close({})[0];
  if (check.outcome == Outcome::fail) check.steps = slides_of(views_of(game), check.message);
  checklist.decide(std::move(check));
}

Text case_of(const PlayedGame& game, const Turn& turn) {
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
