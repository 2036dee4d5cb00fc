#include "grade/exercises/cops/steps.hpp"

#include "games/cops/notation.hpp"
#include "games/cops/words.hpp"
#include "grade/exercises/cops/exam_log.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo::grade::cops_exam {
namespace {

std::function<Picture()> matrix_for(GameSize size, const Position& position) {
  return [=] {
    Matrix matrix{.rows = size.rows, .cols = size.cols};
    for (const std::vector<int>& row : cops::matrix_of(size.rules(), {position}))
      matrix.values.insert(matrix.values.end(), row.begin(), row.end());
    return grid_of(matrix, {}, say("By the rules", "Según las reglas"));
  };
}

// A key is known by what it does in the program, which may be just what is wrong.
Key as_the_rules_have_it(const Key& key, int cop) {
  for (const Direction direction : cops::compass) {
    if (folded(key.text) == cops::code_of(direction)) return key_for(key.text, cop, direction);
  }
  return key;
}

RuleStep step_for(const PlayedGame& game, const Turn& turn) {
  if (turn.input.kind == TurnInput::Kind::quit)
    return {.says = {say("The q ends the game.", "La q termina el juego.")}};
  if (turn.input.kind == TurnInput::Kind::illegal) {
    return {
        .says = {
            turn.input.is_mistyped
                ? say("That is no move, so the program should ask again.",
                      "Eso no es una jugada, así que el programa debe volver a preguntar.")
                : say("That would take a cop off the board or onto the other, so the program should ask again.",
                      "Eso sacaría a un policía del tablero o lo pondría sobre el otro, así que el programa debe volver a preguntar.")}};
  }
  RuleStep step;
  Position after = turn.before;
  for (int cop = 0; cop < std::min<int>(turn.answered, std::ssize(turn.input.keys)); ++cop) {
    after = as_the_rules_have_it(turn.input.keys[cop], cop).after(after);
    step.says.push_back(say("With {}, {} goes from {} to {}.", "Con {}, {} va de {} a {}.",
                            quote(turn.input.keys[cop].text), cop_named(game, cop),
                            cops::name_of(turn.before.cops[cop]), cops::name_of(after.cops[cop])));
  }
  const std::optional<int> catcher = cops::caught_by(after);
  step.says.push_back(catcher
                          ? say("The robber is caught by {}, and the game ends.",
                                "Al ladrón lo atrapa {}, y el juego termina.", cop_named(game, *catcher - 1))
                          : say("Then the robber takes one step from {}, to a free cell if he has one.",
                                "Después el ladrón da un paso desde {}, a una casilla libre si la tiene.",
                                cops::name_of(turn.before.robber)));
  // The robber's step is the program's own choice, so only a legal one has a picture.
  if (turn.is_complete && after.cops == turn.after.cops && !cops::caught_by(turn.after) &&
      cops::manhattan(turn.before.robber, turn.after.robber) == 1 &&
      game.opening.size.rules().board.contains(turn.after.robber))
    step.picture = matrix_for(game.opening.size, turn.after);
  return step;
}

}  // namespace

Case case_of(const PlayedGame& game, std::size_t last) {
  std::vector<RuleStep> steps;
  std::size_t first = 0;
  for (const Turn& turn : game.turns) {
    if (turn.typed.empty()) break;
    steps.push_back(step_for(game, turn));
    steps.back().first = std::max(first, turn.picture);
    first = turn.last_answer + 1;
  }
  // What follows the game, such as a replay, is a step for each answer.
  for (const std::size_t place : game.trace.places_of<Prompt>()) {
    if (!steps.empty() && place >= first) steps.push_back({place});
  }
  Case shown = grade::case_of(game.trace, std::move(steps), last == SIZE_MAX ? last : last + 1);
  shown.start.says = {
      say("{}, the pieces start on different cells, with the robber two steps or more from each cop.",
          "{}, las piezas empiezan en casillas distintas, con el ladrón a dos pasos o más de cada policía.",
          with_size(game.typed_size))};
  if (game.start && cops::is_legal_start(*game.start))
    shown.start.picture = matrix_for(game.opening.size, *game.start);
  return shown;
}

}  // namespace recreo::grade::cops_exam
