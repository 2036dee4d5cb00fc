#include "games/cops/puzzles/puzzles.hpp"

#include "core/json.hpp"
#include "front/cli/puzzle_results.hpp"
#include "text/phrases.hpp"

namespace recreo::cli {
namespace {

using Results = std::map<int, PuzzleResult>;

// With no stars if it is not solved.
PuzzleResult best_of(const cops::Puzzle& puzzle, const Results& best) {
  return best.contains(puzzle.number) ? best.at(puzzle.number) : PuzzleResult{};
}

// JSON is in English, whatever the language.
Json puzzles_json(const Results& best) {
  const auto puzzle_json = [&](const cops::Puzzle& puzzle) -> Json {
    const PuzzleResult result = best_of(puzzle, best);
    return {{"number", puzzle.number},
            {"title", puzzle.title.key()},
            {"par", puzzle.par},
            {"best_turns", result.stars > 0 ? Json(result.turns) : Json(nullptr)},
            {"stars", result.stars},
            {"chapter", title_of(puzzle.chapter).key()},
            {"lesson", puzzle.lesson.key()}};
  };
  return {{"game", "cops"}, {"puzzles", mapped(cops::puzzles(), puzzle_json)}};
}

Report puzzles_report(const Results& best) {
  Table table{.header = {say("No.", "N.º"), say("Chapter", "Capítulo"), say("Puzzle", "Reto"),
                         say("Par", "Objetivo"), say("Best", "Mejor"), say("Stars", "Estrellas")}};
  std::optional<cops::Chapter> chapter;
  int stars = 0;
  for (const cops::Puzzle& puzzle : cops::puzzles()) {
    const PuzzleResult result = best_of(puzzle, best);
    const bool begins_chapter = std::exchange(chapter, puzzle.chapter) != puzzle.chapter;
    table.rows.push_back({whole(puzzle.number), begins_chapter ? title_of(puzzle.chapter) : Text{},
                          puzzle.title, whole(puzzle.par),
                          result.stars > 0 ? whole(result.turns) : verbatim("-"),
                          cops::stars_in_a_row(result.stars)});
    stars += result.stars;
  }
  return {
      Heading{say("Puzzles of Cops and Robber: {} of {} stars", "Retos de Policía-Ladrón: {} de {} estrellas",
                  stars, cops::most_stars * cops::puzzles().size())},
      std::move(table), Paragraph{cops::stars_rule()},
      Paragraph{say("To play the next one: recreo play cops --puzzle {}",
                    "Para jugar el siguiente: recreo jugar policia --reto {}", puzzle_to_play(best))}};
}

void list_puzzles(const Invocation& invocation) {
  const Results best = best_results(invocation);
  if (invocation.wants_json()) return invocation.print_json(puzzles_json(best));
  invocation.out().print(puzzles_report(best));
}

}  // namespace

Command puzzles_command() {
  return {.name = say("puzzles", "retos"),
          .summary = say("List the cops puzzles, with your best results.",
                         "Lista los retos de policía, con tus mejores resultados."),
          .details = cops::stars_rule(),
          .examples = {say("puzzles", "retos"), say("play cops --puzzle 1", "jugar policia --reto 1")},
          .flags = {flag::json},
          .most_operands = 0,
          .run = list_puzzles};
}

}  // namespace recreo::cli
