// The histogram and the replay.
#include <algorithm>

#include "games/cops/histogram.hpp"
#include "grade/exercises/cops/judges.hpp"
#include "text/phrases.hpp"

namespace recreo::grade::cops_exam {
namespace {

using Heights = std::vector<double>;

struct Reading {
  bool before_reply;
  bool with_start;
};

std::vector<int> distances_in(const Position& position) {
  return mapped(position.cops_in_play(), [&](Cell cop) { return cops::manhattan(cop, position.robber); });
}

// Every fair count of a game by that reading: the last turn, which is cut short, may count in several ways.
std::vector<Heights> counts_by(const Game& game, Reading reading) {
  cops::Distances distances;
  if (reading.with_start) distances.push_back(distances_in(*game.start));
  for (const Turn& turn : game.turns) {
    if (turn.is_complete)
      distances.push_back(distances_in(reading.before_reply ? turn.midway() : turn.after));
  }
  const Turn& last = game.turns.back();
  Position both_moved = last.midway();
  if (last.typed.size() == 2) both_moved.cops[1] = cops::moved(last.before.cops[1], last.orders.moves[1]);
  std::vector<std::vector<int>> endings{distances_in(last.midway()), distances_in(both_moved)};
  // Where each cop is counted as he moves, or each turn as it begins, nothing is counted after a catch.
  if (!game.catcher() || reading.with_start || (reading.before_reply && game.catcher() == 1))
    endings.emplace_back();
  if (!game.catcher())
    endings.insert(endings.end(), {distances_in(last.before), {distances_in(last.midway())[0]}});
  return mapped(endings, [&](const std::vector<int>& ending) {
    const cops::Histogram counts = cops::histogram_of(distances + cops::Distances{ending});
    return Heights(counts.begin(), counts.end());
  });
}

std::vector<const Bars*> bars_of(const Game& game) {
  std::vector<std::size_t> places = game.trace.places_of<Bars>();
  std::erase_if(places, [&](std::size_t place) { return place < game.turns.back().picture; });
  return mapped(places, [&](std::size_t place) { return game.trace.at<Bars>(place); });
}

// Each chart, and the sum of them all where each cop has his own.
bool shows(const Game& game, const Heights& counts) {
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
  return joined(mapped(heights, [](double height) { return decimal(height, 0); }), ", ");
}

void fail_counts(Evidence& evidence, const Game& game, Reading reading) {
  const Heights right = counts_by(game, reading).front();
  Table table{{say("Turn", "Turno")}};
  for (int cop = 1; cop <= game.opening.size.cops; ++cop)
    table.header.push_back(say("Steps from cop {}", "Pasos desde el policía {}", cop));
  const auto add = [&](int number, const Position& position) {
    table.rows.push_back(std::vector{whole(number)} + mapped(distances_in(position), whole));
  };
  if (reading.with_start) add(0, *game.start);
  int number = 0;
  for (const Turn& turn : game.turns) add(++number, reading.before_reply ? turn.midway() : turn.after);
  evidence.checklist.fail(
      "histogram", say("the bars have the wrong counts", "las barras tienen valores incorrectos"),
      say("In a game with these distances the bars should be {}; yours are {}.",
          "En una partida con estas distancias las barras deberían ser {}; las tuyas son {}.", listed(right),
          listed(bars_of(game).back()->heights)),
      {table});
}

std::vector<const Game*> ended_games(const Evidence& evidence) {
  std::vector<const Game*> games = evidence.games_where(&Game::has_ended);
  std::stable_sort(games.begin(), games.end(),
                   [](const Game* a, const Game* b) { return a->turns.size() < b->turns.size(); });
  return games;
}

// The event from which pictures belong to the replay.
std::size_t replay_begins(const Game& game) {
  std::size_t place = game.turns.back().last_answer + 1;
  while (place < game.trace.events.size() && game.trace.at<Prompt>(place) == nullptr &&
         game.trace.at<Pause>(place) == nullptr && game.trace.at<Bars>(place) == nullptr)
    ++place;
  return place;
}

bool pictures(const Matrix& matrix, const Palette& palette, const Position& position) {
  const auto holds = [&](Cell cell, double value) {
    const std::optional<double> found = value_at(matrix, cell);
    return found == value || (found == palette.reachable && cells_with(matrix, value).empty());
  };
  if (const auto catcher = cops::caught_by(position)) {
    const auto is_elsewhere = [&](Cell cell) { return cell != position.robber; };
    return !has_any(cells_with(matrix, palette.robber) + cells_with(matrix, palette.cops[*catcher - 1]),
                    is_elsewhere);
  }
  return holds(position.robber, palette.robber) && holds(position.cops[0], palette.cops[0]) &&
         (position.cops_in_play().size() == 1 || holds(position.cops[1], palette.cops[1]));
}

void judge_one_replay(Evidence& evidence, const Game& game) {
  const std::vector<Event>& all = game.trace.events;
  std::size_t place = replay_begins(game);
  for (std::size_t number = 0; number <= game.turns.size(); ++number) {
    const Turn& turn = game.turns[std::max<std::size_t>(number, 1) - 1];
    bool has_waited = number == 0;
    for (; place < all.size(); ++place) {
      has_waited =
          has_waited || game.trace.at<Prompt>(place) != nullptr || game.trace.at<Pause>(place) != nullptr;
      const Matrix* const matrix = game.trace.at<Matrix>(place);
      if (matrix == nullptr) continue;
      const auto is = [&](const Position& position) { return pictures(*matrix, evidence.palette, position); };
      if (number == 0 ? is(turn.before) : is(turn.after) || is(turn.midway())) break;
    }
    const Text moment = number == 0 ? say("the start", "el inicio") : say("turn {}", "el turno {}", number);
    if (place++ >= all.size()) {
      if (game.has_trouble()) return evidence.blame("replay", game);
      if (game.trace.ending.cause == Ending::Cause::stopped) {
        return evidence.checklist.unknown(
            "replay", by_hand(say("The checker could not answer the replay's questions.",
                                  "El evaluador no pudo responder las preguntas de la repetición.")));
      }
      return evidence.checklist.fail(
          "replay",
          say("the replay is not the game that was played", "la repetición no es la partida que se jugó"),
          say("In a game of {}, the replay never shows {}.",
              "En una partida de {}, la repetición nunca muestra {}.", counted_turns(std::ssize(game.turns)),
              moment),
          {cops::grid_of(game.opening.size.rules(), {number == 0 ? turn.before : turn.after,
                                                     cops::Mover::cop1, static_cast<int>(number)})});
    }
    if (has_waited) continue;
    return evidence.checklist.fail(
        "replay", say("the replay does not wait for Enter", "la repetición no espera a que se pulse Enter"),
        say("The replay shows {} without waiting for Enter.",
            "La repetición muestra {} sin esperar a que se pulse Enter.", moment));
  }
}

}  // namespace

void judge_histogram(Evidence& evidence) {
  std::vector<const Game*> games = ended_games(evidence);
  // The exercise does not say that a histogram follows a q.
  std::erase_if(games, [](const Game* game) { return !game->catcher() && bars_of(*game).empty(); });
  if (games.empty()) return;
  for (const Game* game : games) {
    const std::vector<const Bars*> bars = bars_of(*game);
    if (bars.empty() && game->has_trouble()) return evidence.blame("histogram", *game);
    if (bars.empty() && game->trace.ending.cause == Ending::Cause::stopped) return;
    if (bars.empty()) {
      return evidence.fail_last("histogram", *game, say("there is no histogram", "no hay histograma"),
                                say("The game ends, and no bar chart is drawn.",
                                    "El juego termina y no se dibuja ningún gráfico de barras."));
    }
    if (const int canvas = bars.back()->canvas.number;
        canvas != 0 && canvas == game->matrix(game->turns.back().picture).canvas.number) {
      return evidence.checklist.fail(
          "histogram",
          say("the histogram is not on a new canvas", "el histograma no está en un lienzo nuevo"),
          say("The bars are drawn over the board, with no new figure.",
              "Las barras se dibujan sobre el tablero, sin una figura nueva."));
    }
  }
  const auto misses = [&](Reading reading) {
    std::vector<const Game*> wrong = games;
    std::erase_if(wrong, [&](const Game* game) {
      return has_any(counts_by(*game, reading), [&](const Heights& counts) { return shows(*game, counts); });
    });
    return wrong;
  };
  Reading best{false, false};
  for (const Reading reading : {Reading{true, false}, Reading{false, true}, Reading{true, true}}) {
    if (misses(reading).size() < misses(best).size()) best = reading;
  }
  if (misses(best).empty()) return evidence.checklist.pass("histogram");
  // Distances cannot be trusted where the pieces were not where they were shown.
  if (!evidence.has_failed("robber_moves", "moves")) fail_counts(evidence, *misses(best).front(), best);
}

bool has_replayed(const Game& game) {
  return game.has_ended() && last_picture_in(game.trace) > replay_begins(game);
}

void judge_replay(Evidence& evidence) {
  std::vector<const Game*> games = ended_games(evidence);
  std::erase_if(games, [](const Game* game) { return !game->catcher(); });
  if (games.empty()) return;
  const Game& first = *games.front();
  std::erase_if(games, [](const Game* game) { return !has_replayed(*game); });
  for (const Game* game : games) judge_one_replay(evidence, *game);
  if (!games.empty()) return evidence.checklist.pass("replay");
  const Text mistake = say("there is no replay", "no hay repetición");
  if (first.has_trouble()) {
    if (first.had_offer) evidence.blame("replay", first);
  } else if (!first.had_offer) {
    evidence.checklist.fail("replay", mistake,
                            say("After the catch your program offers no replay.",
                                "Tras la captura tu programa no ofrece una repetición."));
  } else if (first.offer_was_plain) {
    evidence.checklist.fail("replay", mistake,
                            say("Your program offers a replay, but shows none when it is accepted.",
                                "Tu programa ofrece una repetición, pero no la muestra al aceptarla."));
  }
}

}  // namespace recreo::grade::cops_exam
