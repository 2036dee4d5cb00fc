#include "grade/exercises/own/failures.hpp"

#include "grade/comparing/checklist.hpp"
#include "grade/comparing/excerpt.hpp"
#include "grade/comparing/quantities.hpp"
#include "grade/exercises/own/wording.hpp"
#include "text/phrases.hpp"

namespace recreo::grade::own {
namespace {

constexpr std::size_t games_to_learn_from = 8;
constexpr int fewest_changes_followed = 5;

Text in_one_sentence(const Text& opening, const Text& rest) {
  return opening.empty() ? say("In every game, {}", "En todas las partidas, {}", rest)
                         : say("{}, {}", "{}, {}", opening, rest);
}

Check failure(const Expected& expected, const Text& mistake, Text message, Report example,
              std::optional<Case> to_run = {}, const Site& site = {}) {
  return {.name = expected.result->name.key(),
          .outcome = Outcome::fail,
          .message = std::move(message),
          .mistake = mistake,
          .example = std::move(example),
          .site = site,
          .to_run = std::move(to_run)};
}

struct Departure {
  std::size_t step = SIZE_MAX;  // at whose start it shows
  Quantity number{};
  int got = 0;
  int expected = 0;
  std::size_t variable = 0;  // of the model's
};

// The first step of the first game at which a number that follows one of the model's variables leaves it. The
// first `faulty` games differ in their result.
Departure first_departure(const std::vector<Game>& games, std::size_t faulty) {
  const auto played = mapped(games, [](const Game& game) -> const Played* { return &game; });
  Departure first;
  for (const Quantity& number : variables_in(played, steps_of) + printed_in(played, steps_of)) {
    for (std::size_t variable = 0; variable < games.front().model->states.size(); ++variable) {
      Departure found;
      int followed = 0;
      std::size_t strayed = 0;  // a game may do that and still end as it should
      for (std::size_t game = 0; game < games.size(); ++game) {
        if (variable >= games[game].model->states.size()) continue;
        const Numbers& model = games[game].model->states[variable];
        const Series& series = number.games[game];
        count_steps(series.size());
        for (std::size_t step = 0; step < std::min(model.size(), series.size() - 1); ++step) {
          if (std::isnan(model[step]) || !series[step]) continue;
          if (*series[step] == model[step]) {
            followed += step > 0 && model[step] != model[step - 1];
            continue;
          }
          if (game == 0)
            found = {step, {}, *series[step], static_cast<int>(std::clamp(model[step], -1e9, 1e9)), variable};
          strayed += game >= faulty ? 1 : 0;
          break;
        }
      }
      if (followed >= fewest_changes_followed && 2 * strayed <= games.size() - faulty && found.step > 0 &&
          found.step < first.step)
        (first = found).number = number;
    }
  }
  return first;
}

// "draw 4, which gave 6".
Text step_in_words(const Game& game, std::size_t place) {
  const auto number_in = [&](const std::vector<std::size_t>& places) {
    return 1 + std::find(places.begin(), places.end(), place) - places.begin();
  };
  if (const auto* draw = game.trace.at<Draw>(place))
    return say("draw {}, which gave {}", "el sorteo {}, en el que salió {}", number_in(game.draws),
               draw->value());
  return say("answer {}, which was {}", "la respuesta {}, que fue {}", number_in(game.questions),
             game.trace.at<Prompt>(place)->typed);
}

std::pair<Text, Site> where_it_strays(const std::vector<Game>& games, std::size_t faulty,
                                      const Departure& departure) {
  const Game& game = games.front();
  const std::vector<std::size_t> steps = steps_of(game);
  if (departure.step < steps.size()) {
    const std::size_t before = steps[departure.step - 1];
    return {say("It first goes astray with {}: after that, {} is {}, and should be {}.",
                "Se desvía por primera vez con {}: después, {} vale {} y debería valer {}.",
                step_in_words(game, before), departure.number.called(), departure.got, departure.expected),
            last_change(game.trace, departure.number, before, steps[departure.step])};
  }
  // A program that always takes another number of steps may rightly do so here too.
  const auto is_as_long = [](const Game& one) { return steps_of(one).size() == one.model->steps.size(); };
  const std::size_t length = game.model->steps.size();
  if (is_as_long(game) || steps.empty() || length == 0 || faulty == games.size() ||
      !std::all_of(games.begin() + static_cast<std::ptrdiff_t>(faulty), games.end(), is_as_long))
    return {};
  if (steps.size() > length)
    return {
        say("The game should end with {}, and yours goes on.",
            "La partida debería terminar con {}, y la tuya sigue.", step_in_words(game, steps[length - 1])),
        {}};
  return {say("Your game ends with {}, and should go on.", "Tu partida termina con {}, y debería seguir.",
              step_in_words(game, steps.back())),
          {}};
}

// Where a variable is known to follow one of the model's, each step has the value that it should come to.
Case case_for(const Game& game, const Expected& expected, const Departure& departure) {
  std::vector<RuleStep> steps = mapped(steps_of(game), [](std::size_t place) { return RuleStep{place}; });
  const Quantity& number = departure.number;
  for (std::size_t step = 0; !number.name.empty() && step < std::min(departure.step, steps.size()); ++step) {
    const Numbers& due = game.model->states[departure.variable];
    if (std::isnan(due[step]) || std::isnan(due[step + 1])) continue;
    const auto value = [&](std::size_t at) { return static_cast<int>(std::clamp(due[at], -1e9, 1e9)); };
    steps[step].values = {{{number.scope, number.name, value(step + 1)},
                           value(step),
                           step + 1 == departure.step ? departure.got : value(step + 1)}};
  }
  Case shown = case_of(game.trace, std::move(steps));
  if (const double value = game.model->values[expected.place]; !std::isnan(value)) {
    shown.ending = {say("In the end, {} should be {}.", "Al final, {} debería ser {}.",
                        called(*expected.result), value_in_words(*expected.result, value))};
  }
  return shown;
}

// "above 9", "3" or "\"draw\"". A cut between two values is given as the nearer of them that is left out.
Text values_in_words(const Result& result, const Span& values) {
  if (values.low == values.high)
    return result.scale == Scale::words && values.low < 0 ? say("left unsaid", "algo que no se dice")
                                                          : value_in_words(result, values.low);
  const bool is_whole = result.scale == Scale::whole;
  if (std::isfinite(values.low))
    return say("above {}", "mayor que {}",
               value_in_words(result, is_whole ? std::floor(values.low) : values.low));
  return say("below {}", "menor que {}",
             value_in_words(result, is_whole ? std::ceil(values.high) : values.high));
}

std::vector<double> middles_of(const std::vector<Span>& spans) {
  std::vector<double> values;
  for (const Span& span : spans) {
    if (span.is_known()) values.push_back(span.middle());
  }
  return values;
}

double share_in(const std::vector<double>& values, const Span& set) {
  const auto count = std::count_if(values.begin(), values.end(), [&](double value) {
    return set.meets({value, value});
  });
  return static_cast<double>(count) / static_cast<double>(std::max<std::size_t>(1, values.size()));
}

}  // namespace

Report example_of(const Played& game) { return draws_table(game) + excerpt_of(game.trace); }

std::optional<std::size_t> plainest_case(const Season& season, const Expected& expected,
                                         const Candidate& candidate) {
  // A line that mostly comes with the expected word is no good example, whatever it was taken to mean.
  std::map<std::pair<int, double>, int> together;
  std::map<int, int> lines;
  const auto kind_in = [&](std::size_t game) {
    return candidate.places[game].first < 0 ? -1 : season.readouts[game][candidate.places[game].first].kind;
  };
  const auto value_in = [&](std::size_t game) {
    return expected.result->scale == Scale::words ? season.games[game].model->values[expected.place] : 0;
  };
  for (std::size_t game = 0; game < season.games.size(); ++game) {
    lines[kind_in(game)] += season.games[game].is_paired;
    together[{kind_in(game), value_in(game)}] += season.games[game].is_paired;
  }
  std::optional<std::size_t> best;
  const auto rank = [&](std::size_t game) {
    const RecordedGame& model = *season.games[game].model;
    return std::tuple(kind_in(game) < 0,
                      3 * together[{kind_in(game), value_in(game)}] > 2 * lines[kind_in(game)],
                      model.states.empty(), model.steps.size());
  };
  for (std::size_t game = 0; game < season.games.size(); ++game) {
    const Season::Entry& entry = season.games[game];
    if (entry.is_paired && !candidate.got[game].meets(expected.in(*entry.model)) &&
        (!best || rank(game) < rank(*best)))
      best = game;
  }
  return best;
}

Check failure_in_game(Session& session, const Season& season, const Expected& expected,
                      const Candidate& candidate, std::size_t game) {
  const RecordedGame& model = *season.games[game].model;
  std::vector<Game> games{session.play(model, model.states.empty() ? Watch::never : Watch::lines)};
  const auto add_games = [&](bool differ) {
    for (std::size_t other = 0;
         other < season.games.size() && games.size() <= games_to_learn_from && !model.states.empty();
         ++other) {
      const Season::Entry& entry = season.games[other];
      if (other != game && entry.is_paired && entry.has_ended && !entry.model->is_chosen &&
          !entry.model->states.empty() && candidate.got[other].meets(expected.in(*entry.model)) != differ)
        games.push_back(session.play(*entry.model, Watch::events));
    }
  };
  add_games(false);
  const bool has_right_games = games.size() > 1;
  if (!has_right_games) add_games(true);
  const std::size_t faulty = has_right_games ? 1 : games.size();
  const Departure departure = first_departure(games, faulty);
  const auto [astray, site] = where_it_strays(games, faulty, departure);

  const Result& result = *expected.result;
  const auto [line, word] = candidate.places[game];
  const Text got =
      line < 0   ? say("does not print it", "no lo imprime")
      : word < 0 ? say("prints {}", "imprime {}", say("\"{}\"", "«{}»", season.readouts[game][line].shown()))
                 : say("prints {}", "imprime {}",
                       decimal(*season.readouts[game][line].words[word].number,
                               std::min(6, decimals_of(season.readouts[game][line].words[word]))));
  const Text claim = say("{} should be {}; your program {}.", "{} debería ser {}; tu programa {}.",
                         called(result), value_in_words(result, model.values[expected.place]), got);
  const double share = 1.0 * candidate.differing / candidate.compared;
  const Text how_many =
      share < 0.9 ? say("It goes wrong in about {}.", "Falla en más o menos {}.", how_often(share)) : Text{};
  return failure(expected, say("{} is wrong", "{} está mal", called(result)),
                 joined({in_one_sentence(with_case(games.front()), claim), astray, how_many}, " "),
                 example_of(games.front()), case_for(games.front(), expected, departure), site);
}

Check failure_in_distribution(const Reading& reading, const Season& season, const Expected& expected,
                              const Verdict& verdict) {
  const Result& result = *expected.result;
  const Samples samples = samples_of(season, expected, verdict.candidate).at(verdict.difference.samples);
  const RecordedGame& model = *reading.samples().at(verdict.difference.samples).front();
  const std::vector<double> due = middles_of(samples.expected);
  const std::vector<double> got = middles_of(samples.got);
  Span values = verdict.difference.values;
  // "Never above 9" says more than "always below 10".
  if (values.low != values.high && share_in(got, values) + share_in(due, values) > 1)
    values = std::isfinite(values.low) ? Span{.high = values.low} : Span{.low = values.high};
  const double share = share_in(got, values);
  const double due_share = share_in(due, values);
  const Text what = values_in_words(result, values);
  const Text found =
      share == 0 ? say("in your program {} is never {} in {} games",
                       "en tu programa {} nunca es {} en {} partidas", called(result), what, got.size())
                 : say("in your program {} is {} in {}", "en tu programa {} es {} en {}", called(result),
                       what, how_often(share));
  const Text should = due_share == 0
                          ? say("it never was in the model's {} games",
                                "no lo fue en ninguna de las {} partidas del modelo", whole(std::ssize(due)))
                          : say("it should be in {}", "debería serlo en {}", how_often(due_share));
  std::vector<std::string> answers = reading.answers_in(model);
  const Text opening = answers.empty() ? say("Over many games", "A lo largo de muchas partidas")
                                       : say("With {}", "Con {}", the_answers(answers));
  return failure(expected,
                 say("{} does not come out as often as it should", "{} no sale con la frecuencia debida",
                     called(result)),
                 say("{}, {}; {}. Look at the rules and at what you draw.",
                     "{}, {}; {}. Revisa las reglas y lo que sorteas.", opening, found, should),
                 due.empty() || got.empty() ? Report{} : Report{Picture(chart_of(result, due, got))});
}

Check failure_of_absence(const Expected& expected, const Game& game) {
  const Result& result = *expected.result;
  const double value = game.model->values[expected.place];
  const Text should = std::isnan(value)
                          ? Text{}
                          : in_one_sentence(with_case(game), say("it should be {}.", "debería ser {}.",
                                                                 value_in_words(result, value)));
  return failure(
      expected, say("{} is missing", "falta {}", called(result)),
      joined({say("This is not there yet: nothing that your program prints behaves as {} should.",
                  "Esto aún falta: nada de lo que imprime tu programa se comporta como debería {}.",
                  called(result)),
              should},
             " "),
      as_printed(game.trace.text()), case_for(game, expected, {}));
}

}  // namespace recreo::grade::own
