// The check `skill`: how the robber's replies compare with the best ones, and with random ones.
#include <algorithm>

#include "games/cops/words.hpp"
#include "grade/exercises/cops/judges.hpp"
#include "grade/exercises/cops/random_play.hpp"
#include "text/phrases.hpp"

namespace recreo::grade::cops_exam {
namespace {

constexpr int enough_choices = 30;
// What a robber earns who was only seen to run from the cops, which falls short of perfect play.
constexpr double share_for_running = 0.5;

// What the replies are measured against. Only a legal step can be compared with perfect play.
enum class Yardstick { perfect_play, distance };

int steps_to_nearest_cop(const Position& position, Cell robber) {
  const auto cells = position.cops_in_play();
  return std::min(cops::manhattan(cells.front(), robber), cops::manhattan(cells.back(), robber));
}

// The robber's own ways of moving, which may not be the legal ones. For one who never moves they are.
std::vector<Cell> shifts_seen(const std::vector<const PlayedGame*>& games) {
  std::vector<Cell> shifts;
  for (const PlayedGame* game : games) {
    for (const Turn& turn : game->turns) {
      const Cell from = turn.midway().robber;
      const Cell shift{turn.after.robber.row - from.row, turn.after.robber.col - from.col};
      count_steps(shifts.size());
      if (turn.is_complete && shift != Cell{} && !has_item(shifts, shift)) shifts.push_back(shift);
    }
  }
  return shifts.size() >= cops::compass.size()
             ? shifts
             : mapped(cops::compass, [](Direction way) { return cops::moved({}, way); });
}

std::vector<Cell> free_cells(const cops::Rules& rules, const Position& position,
                             const std::vector<Cell>& shifts) {
  std::vector<Cell> cells = mapped(shifts, [&](Cell shift) {
    return Cell{position.robber.row + shift.row, position.robber.col + shift.col};
  });
  std::erase_if(cells,
                [&](Cell cell) { return !rules.board.contains(cell) || has_item(position.cops, cell); });
  return cells;
}

std::vector<Cell> farthest_of(std::vector<Cell> cells, const Position& position) {
  int most = 0;
  for (const Cell cell : cells) most = std::max(most, steps_to_nearest_cop(position, cell));
  std::erase_if(cells, [&](Cell cell) { return steps_to_nearest_cop(position, cell) < most; });
  return cells;
}

struct Replies {
  struct Lapse {
    const PlayedGame* game;
    std::size_t turn;
    Cell best;
  };

  double optimal = 0;
  RandomPlay random{};
  std::optional<Lapse> example{};
};

Replies replies_in(const std::vector<const PlayedGame*>& games, Yardstick yardstick, const Oracles& oracles) {
  Replies replies;
  const bool is_by_distance = yardstick == Yardstick::distance;
  const std::vector<Cell> shifts = shifts_seen(is_by_distance ? games : std::vector<const PlayedGame*>{});
  std::vector<std::pair<GameSize, Position>> judged;
  for (const PlayedGame* game : games) {
    const GameSize size = game->opening.size;
    for (int number = 0; number < game->turns_done(); ++number) {
      const Turn& turn = game->turns[number];
      const cops::State state{turn.midway(), cops::Mover::robber};
      const Cell from = state.position.robber;
      if (!is_by_distance && cops::manhattan(from, turn.after.robber) != 1) continue;
      const std::vector<Cell> options = free_cells(size.rules(), state.position, shifts);
      if (options.empty()) continue;
      const std::vector<Cell> best = is_by_distance
                                         ? farthest_of(options, state.position)
                                         : mapped(cops::best_moves(size.rules(), oracles(size), state),
                                                  [&](Direction way) { return cops::moved(from, way); });
      const double chance = static_cast<double>(best.size()) / static_cast<double>(options.size());
      // A chase that goes round in circles would count one choice many times over.
      const std::pair place{size, state.position};
      count_steps(judged.size() / 16);
      if (chance >= 1 || has_item(judged, place)) continue;
      judged.push_back(place);
      const bool is_best = has_item(best, turn.after.robber);
      replies.optimal += is_best ? 1 : 0;
      replies.random.add(chance);
      const bool is_blunder = oracles(size)(turn.after) == 1;
      if (!is_best && (!replies.example || is_blunder))
        replies.example = {game, static_cast<std::size_t>(number), best.front()};
    }
  }
  return replies;
}

}  // namespace

void judge_skill(ExamLog& log, const std::vector<PlayedGame>& games, const Oracles& oracles) {
  const bool needs_lone_cop = moves_unseen_between_cops(log);
  const auto is_of_use = [&](const PlayedGame& game) {
    return !needs_lone_cop || game.opening.size.cops == 1;
  };
  std::vector<const PlayedGame*> chases;
  for (const PlayedGame& game : games) {
    if (is_of_use(game)) chases.push_back(&game);
  }
  Replies replies = replies_in(chases, Yardstick::perfect_play, oracles);
  // Another fault, such as a fixed start or illegal steps, may leave too few replies that decide a game.
  const bool is_by_distance =
      replies.random.choices < enough_choices &&
      log.has_failed("start", "matrix", "possible_moves", "moves", "edges", "robber_moves", "catch");
  if (is_by_distance) replies = replies_in(chases + log.games_where(is_of_use), Yardstick::distance, oracles);
  const auto& [optimal, random, example] = replies;
  if (random.choices < enough_choices) return;
  const auto choices = static_cast<double>(random.choices);
  const Text count =
      is_by_distance
          ? say("Too few of his moves could be compared with perfect play. Of your robber's {} moves, {} took him farthest from the cops.",
                "Muy pocas de sus jugadas se pudieron comparar con el juego perfecto. De las {} jugadas de tu ladrón, el {} lo alejaron lo más posible de los policías.",
                random.choices, percent(optimal / choices, 0))
          : say("Where the choice matters, {} of your robber's {} moves were the best.",
                "Donde la elección importa, el {} de las {} jugadas de tu ladrón fueron las mejores.",
                percent(optimal / choices, 0), random.choices);
  const Text figures = say("{} Moving at random gives {}.", "{} Al azar se logra el {}.", count,
                           percent(random.expected / choices, 0));
  if (random.is_clearly_beaten_by(optimal) || !example) {
    return log.checklist.decide({.name = "skill",
                                 .outcome = Outcome::pass,
                                 .message = figures,
                                 .share = is_by_distance
                                              ? share_for_running
                                              : (optimal - random.expected) / (choices - random.expected)});
  }
  log.fail_in("skill", *example->game, example->turn,
              say("the robber does not clearly beat a random one",
                  "el ladrón no supera con claridad a uno que se mueve al azar"),
              say("The robber ends on {}, and the best move is to {}. {}",
                  "El ladrón acaba en {}, y la mejor jugada es ir a {}. {}",
                  cops::name_of(example->game->turns[example->turn].after.robber),
                  cops::name_of(example->best), figures));
}

}  // namespace recreo::grade::cops_exam
