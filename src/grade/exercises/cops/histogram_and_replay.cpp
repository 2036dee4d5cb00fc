// The checks on what follows the game: `histogram` and `replay`.
#include <algorithm>
#include <cmath>

#include "games/cops/histogram.hpp"
#include "grade/exercises/cops/judges.hpp"
#include "text/phrases.hpp"

namespace recreo::grade::cops_exam {
namespace {

using Heights = std::vector<double>;

// The exercise leaves open when the distances are counted.
struct CountingRule {
  bool before_reply;  // after the cops' moves, and not after the robber's
  bool with_start;    // the starting position counts too
};

std::vector<int> distances_in(const Position& position) {
  return mapped(position.cops_in_play(), [&](Cell cop) { return cops::manhattan(cop, position.robber); });
}

// Every histogram that is right by that rule. There are several, as the last turn is cut short and may be
// counted in several ways.
std::vector<Heights> counts_by(const PlayedGame& game, CountingRule rule) {
  cops::Distances distances;
  if (rule.with_start) distances.push_back(distances_in(*game.start));
  for (const Turn& turn : game.turns) {
    if (turn.is_complete) distances.push_back(distances_in(rule.before_reply ? turn.midway() : turn.after));
  }
  const Turn& last = game.turns.back();
  Position both_moved = last.midway();
  if (last.answered == 2) both_moved = last.input.keys[1].after(last.input.keys[0].after(last.before));
  std::vector<std::vector<int>> endings{distances_in(last.midway()), distances_in(both_moved)};
  // The last turn may also be left out: after a q, or by a program that counts as each turn begins or as each
  // cop moves.
  if (!game.catcher() || rule.with_start || (rule.before_reply && game.catcher() == 1))
    endings.emplace_back();
  if (!game.catcher())
    endings.insert(endings.end(), {distances_in(last.before), {distances_in(last.midway())[0]}});
  for (const Direction reply : cops::compass) {
    if (game.has_ended_early())
      endings.push_back(distances_in({last.after.cops, cops::moved(last.before.robber, reply)}));
  }
  return mapped(endings, [&](const std::vector<int>& ending) {
    const cops::Histogram counts = cops::histogram_of(distances + cops::Distances{ending});
    return Heights(counts.begin(), counts.end());
  });
}

std::vector<const Bars*> bars_of(const PlayedGame& game) {
  std::vector<std::size_t> places = game.trace.places_of<Bars>();
  std::erase_if(places, [&](std::size_t place) { return place < game.turns.back().picture; });
  return mapped(places, [&](std::size_t place) { return game.trace.at<Bars>(place); });
}

// Whether one of the bar charts has these counts, or all of them add up to these, as with a chart for each
// cop.
bool shows(const PlayedGame& game, const Heights& counts) {
  Heights sum(counts.size());
  for (const Bars* bars : bars_of(game)) {
    if (bars->heights == counts) return true;
    for (std::size_t i = 0; i < sum.size() && bars->heights.size() == sum.size(); ++i)
      sum[i] += bars->heights[i];
  }
  return sum == counts;
}

Text listed(Heights heights) {
  heights.resize(std::min<std::size_t>(heights.size(), 20));
  return joined(
      mapped(heights, [](double height) { return decimal(height, height == std::floor(height) ? 0 : 2); }),
      ", ");
}

Text counted(const Position& position) {
  return say("Steps to the robber: {}.", "Pasos hasta el ladrón: {}.",
             all_of(mapped(distances_in(position), whole)));
}

void fail_counts(ExamLog& log, const PlayedGame& game, CountingRule rule) {
  const Heights right = counts_by(game, rule).front();
  Table table{{say("Turn", "Turno")}};
  for (int cop = 1; cop <= game.opening.size.cops; ++cop)
    table.header.push_back(say("Steps from cop {}", "Pasos desde el policía {}", cop));
  const auto add = [&](int number, const Position& position) {
    table.rows.push_back(std::vector{whole(number)} + mapped(distances_in(position), whole));
  };
  if (rule.with_start) add(0, *game.start);
  const std::vector<std::size_t> charts = game.trace.places_of<Bars>();
  Case shown = case_of(game, charts.back());
  if (rule.with_start) shown.start.says.push_back(counted(*game.start));
  for (std::size_t number = 0; number < game.turns.size(); ++number) {
    const Turn& turn = game.turns[number];
    const Position position = rule.before_reply ? turn.midway() : turn.after;
    add(static_cast<int>(number) + 1, position);
    if (number < shown.steps.size()) shown.steps[number].says.push_back(counted(position));
  }
  shown.ending = {say("The bars should be {}.", "Las barras deberían ser {}.", listed(right))};
  log.checklist.fail("histogram",
                     say("the bars have the wrong counts", "las barras tienen valores incorrectos"),
                     say("In a game with these distances the bars should be {}; yours are {}.",
                         "En una partida con estas distancias las barras deberían ser {}; las tuyas son {}.",
                         listed(right), listed(bars_of(game).back()->heights)),
                     {table}, std::move(shown));
}

// The games that came to an end, the shortest first. Those that the program ended early stand in for catches
// if there is none.
std::vector<const PlayedGame*> ended_games(const ExamLog& log) {
  const bool has_catch =
      has_any(log.games, [](const PlayedGame& game) { return game.has_ended() && game.catcher(); });
  std::vector<const PlayedGame*> games = log.games_where(
      [&](const PlayedGame& game) { return game.has_ended() || (!has_catch && game.has_ended_early()); });
  std::stable_sort(games.begin(), games.end(), [](const PlayedGame* a, const PlayedGame* b) {
    return a->turns.size() < b->turns.size();
  });
  // The exercise does not say that anything follows a q, so one counts only where a catch ends no game.
  const auto is_quit = [](const PlayedGame* game) { return game->ends_with(TurnInput::Kind::quit); };
  if (!std::all_of(games.begin(), games.end(), is_quit) || !log.has_failed("catch"))
    std::erase_if(games, [&](const PlayedGame* game) { return is_quit(game) && bars_of(*game).empty(); });
  return games;
}

// The first question, pause or chart after the last move. Pictures after it belong to the replay.
std::size_t replay_begins(const PlayedGame& game) {
  std::size_t place = game.turns.back().last_answer + 1;
  while (place < game.trace.events.size() && game.trace.at<Prompt>(place) == nullptr &&
         game.trace.at<Pause>(place) == nullptr && game.trace.at<Bars>(place) == nullptr)
    ++place;
  return place;
}

bool shows_position(const Matrix& matrix, const ExamLog& log, const Position& position) {
  const Palette& palette = log.palette;
  const auto holds = [&](Cell cell, double value) {
    const std::optional<double> found = value_at(matrix, cell);
    return found == value || (found == palette.reachable && cells_with(matrix, value).empty());
  };
  if (const auto catcher = cops::caught_by(position)) {
    // Copies of a piece that were not erased are the fault of `matrix`.
    if (log.has_failed("matrix") &&
        (holds(position.robber, palette.robber) || holds(position.robber, palette.cops[*catcher - 1])))
      return true;
    const auto is_elsewhere = [&](Cell cell) { return cell != position.robber; };
    return !has_any(cells_with(matrix, palette.robber) + cells_with(matrix, palette.cops[*catcher - 1]),
                    is_elsewhere);
  }
  return holds(position.robber, palette.robber) && holds(position.cops[0], palette.cops[0]) &&
         (position.cops_in_play().size() == 1 || holds(position.cops[1], palette.cops[1]));
}

void judge_one_replay(ExamLog& log, const PlayedGame& game) {
  const std::vector<Event>& all = game.trace.events;
  std::size_t place = replay_begins(game);
  // A last turn that was cut short by a q, or by a false catch, may be left out.
  for (std::size_t number = 0; number <= game.turns.size() - (game.catcher() ? 0 : 1); ++number) {
    const Turn& turn = game.turns[std::max<std::size_t>(number, 1) - 1];
    bool has_waited = number == 0;
    for (; place < all.size(); ++place) {
      has_waited =
          has_waited || game.trace.at<Prompt>(place) != nullptr || game.trace.at<Pause>(place) != nullptr;
      if (!game.pictures.contains(place)) continue;
      const auto is = [&](const Position& position) {
        return shows_position(game.matrix(place), log, position);
      };
      if (number == 0 ? is(turn.before) : is(turn.after) || is(turn.midway())) break;
    }
    const Text moment = number == 0 ? say("the start", "el inicio") : say("turn {}", "el turno {}", number);
    if (place++ >= all.size()) {
      if (game.has_trouble()) return log.blame("replay", game);
      if (game.trace.ending.cause == Ending::Cause::stopped) {
        return log.checklist.unknown("replay",
                                     say("The checker could not answer the replay's questions.",
                                         "El evaluador no pudo responder las preguntas de la repetición."));
      }
      return log.checklist.fail(
          "replay",
          say("the replay is not the game that was played", "la repetición no es la partida que se jugó"),
          say("In a game of {}, the replay never shows {}.",
              "En una partida de {}, la repetición nunca muestra {}.", counted_turns(std::ssize(game.turns)),
              moment),
          {cops::grid_of(game.opening.size.rules(), {number == 0 ? turn.before : turn.after,
                                                     cops::Mover::cop1, static_cast<int>(number)})},
          case_of(game));
    }
    if (has_waited) continue;
    return log.checklist.fail(
        "replay", say("the replay does not wait for Enter", "la repetición no espera a que se pulse Enter"),
        say("The replay shows {} without waiting for Enter.",
            "La repetición muestra {} sin esperar a que se pulse Enter.", moment),
        {}, case_of(game, place - 1));
  }
}

}  // namespace

void judge_histogram(ExamLog& log) {
  std::vector<const PlayedGame*> games = ended_games(log);
  if (games.empty()) return;
  for (const PlayedGame* game : games) {
    const std::vector<const Bars*> bars = bars_of(*game);
    if (bars.empty() && game->has_trouble()) return log.blame("histogram", *game);
    if (bars.empty() && game->trace.ending.cause == Ending::Cause::stopped) return;
    if (bars.empty()) {
      const bool has_any_bars =
          has_any(games, [](const PlayedGame* other) { return !bars_of(*other).empty(); });
      const Text found = joined({turn_in_words(*game, game->turns.back()),
                                 say("The game ends, and no bar chart is drawn.",
                                     "El juego termina y no se dibuja ningún gráfico de barras.")},
                                " ");
      return log.checklist.fail("histogram", say("there is no histogram", "no hay histograma"),
                                has_any_bars ? found
                                             : not_there_yet(say("draw the histogram with bar. {}",
                                                                 "dibuja el histograma con bar. {}", found)),
                                {}, case_of(*game));
    }
    if (const int canvas = bars.back()->canvas.number;
        canvas != 0 && canvas == game->matrix(game->turns.back().picture).canvas.number) {
      return log.checklist.fail(
          "histogram",
          say("the histogram is not on a new canvas", "el histograma no está en un lienzo nuevo"),
          say("The bars are drawn over the board, with no new figure.",
              "Las barras se dibujan sobre el tablero, sin una figura nueva."),
          {}, case_of(*game));
    }
  }
  // When to count is not settled for a turn in which a piece moves twice.
  const bool needs_lone_cop = moves_unseen_between_cops(log);
  std::erase_if(games, [&](const PlayedGame* game) {
    return (needs_lone_cop && game->opening.size.cops == 2) ||
           has_any(game->turns, [](const Turn& turn) { return turn.early_robber || turn.has_odd_key(); });
  });
  if (games.empty()) return;
  const auto misses = [&](CountingRule rule) {
    std::vector<const PlayedGame*> wrong = games;
    std::erase_if(wrong, [&](const PlayedGame* game) {
      return has_any(counts_by(*game, rule), [&](const Heights& counts) { return shows(*game, counts); });
    });
    return wrong;
  };
  CountingRule best{false, false};
  for (const CountingRule rule :
       {CountingRule{true, false}, CountingRule{false, true}, CountingRule{true, true}}) {
    if (misses(rule).size() < misses(best).size()) best = rule;
  }
  if (misses(best).empty()) return log.checklist.pass("histogram");
  fail_counts(log, *misses(best).front(), best);
}

bool has_replayed(const PlayedGame& game) {
  return (game.has_ended() || game.has_ended_early()) && game.last_picture() > replay_begins(game);
}

void judge_replay(ExamLog& log) {
  std::vector<const PlayedGame*> games = ended_games(log);
  const auto is_caught = [](const PlayedGame* game) { return game->catcher().has_value(); };
  if (has_any(games, is_caught)) std::erase_if(games, std::not_fn(is_caught));
  if (games.empty() || (!is_caught(games[0]) && !log.has_failed("catch") && !has_replayed(*games[0]))) return;
  const PlayedGame& first = *games.front();
  std::erase_if(games, [](const PlayedGame* game) { return !has_replayed(*game); });
  for (const PlayedGame* game : games) judge_one_replay(log, *game);
  if (!games.empty()) return log.checklist.pass("replay");
  if (first.has_trouble() && first.had_offer) return log.blame("replay", first);
  if (first.has_trouble()) {
    return log.checklist.unknown(
        "replay",
        say("The checker could not see whether a replay follows, as your program stops before.",
            "El evaluador no pudo ver si sigue una repetición, porque tu programa se detiene antes."));
  }
  if (!first.had_offer) return log.checklist.decide(skipped_replay());
  const OutputLines screen = lines_of(first.trace.screen(first.trace.places_of<Prompt>().back()));
  // A question that does not show its answers may take one that was not tried.
  if (guesses_for(screen, Phase::playing, {}).kind == Guesses::Kind::unclear) {
    return log.checklist.unknown(
        "replay",
        say("The checker found no answer to your last question that starts a replay.",
            "El evaluador no halló ninguna respuesta a tu última pregunta que inicie una repetición."));
  }
  if (!speaks_of_replay(prompt_in(screen))) return log.checklist.decide(skipped_replay());
  log.checklist.fail("replay", skipped_replay().mistake,
                     not_there_yet(say("show the game again. After {}, no picture is drawn.",
                                       "muestra la partida otra vez. Tras {} no se dibuja ninguna imagen.",
                                       quote(prompt_in(screen).shown()))),
                     {}, case_of(first));
}

Check skipped_replay() {
  return {
      .name = "replay",
      .outcome = Outcome::fail,
      .message = say(
          "Your program offers no replay, which is fine: it is optional. Adding one can earn extra points.",
          "Tu programa no ofrece una repetición, y no pasa nada: es opcional. Si la añades, puede darte puntos extra."),
      .mistake = say("there is no replay", "no hay repetición"),
      .is_skipped = true};
}

}  // namespace recreo::grade::cops_exam
