#include "grade/exercises/own/recording.hpp"

#include "grade/comparing/excerpt.hpp"
#include "grade/comparing/quantities.hpp"
#include "grade/exercises/own/labels.hpp"
#include "grade/exercises/own/model.hpp"
#include "grade/exercises/own/results.hpp"
#include "text/phrases.hpp"

namespace recreo::grade::own {
namespace {

// Fair games stop at whichever of these comes first. The time is by the language's Pace.
constexpr int most_games_with_chance = 6000;
constexpr int most_games_without = 2000;
constexpr std::size_t most_steps_stored = 600'000;
constexpr double most_microseconds = 30e6;
constexpr int fewest_games = 150;

constexpr int most_watched = 240;
constexpr std::size_t most_steps_watched = 100;
constexpr std::size_t most_variables_kept = 6;
constexpr std::size_t most_chosen = 60;
constexpr std::size_t most_sources_loaded = 6;
constexpr std::size_t testbeds_of_model = 5;
constexpr int first_single_setup = 100;

class Recorder {
 public:
  Recorder(Student& program, const std::vector<Answers>& entries, const Work& work)
      : model_(program, entries), pace_(program.pace()), work_(work) {}

  Recording run() {
    require_repeatable();
    play_fair_games();
    const std::size_t fair = games_.size();
    // Bent draws and other answers, of which only those that reach something new are kept.
    for (int tried = 0; !model_.sources().empty() && tried < static_cast<int>(fair / 8); ++tried) {
      const int number = next_number_++;
      add(model_.play(number, tried % 2 == 0 ? 1 + tried / 2 % 4 : first_single_setup + number,
                      static_cast<Lean>(1 + tried / 8 % 4), coverage()),
          0.9);
    }
    model_.require_entries_used();

    Recording recording{{model_.questions(), model_.sources()},
                        model_.all_questions(),
                        missed_.value_or(std::vector<int>{}),
                        std::move(sample_)};
    Reading& reading = recording.reading;
    note_results(reading);
    note_states();
    note_effects(reading);
    for (const std::size_t place : rare_games(reading))
      reading.games.emplace_back(games_[place]).is_chosen = true;
    reading.games.insert(reading.games.end(), games_.begin(),
                         games_.begin() + static_cast<std::ptrdiff_t>(fair));
    return recording;
  }

 private:
  [[nodiscard]] Watch coverage() const {
    return can_tell_lines_ && (!missed_ || !missed_->empty()) ? Watch::coverage : Watch::never;
  }

  void require_repeatable() {
    for (int number = 0; number < 3; ++number) {
      Readouts twice;
      for (int time = 0; time < 2; ++time) twice.add(model_.play(number, number).played);
      if (mapped(twice[0], &OutputLine::text) == mapped(twice[1], &OutputLine::text)) continue;
      throw BadInput(say(
          "The model prints different things for the same answers and draws. It may read the clock, or use a kind of random number that Recreo does not control, such as numpy's normal.",
          "El modelo imprime cosas distintas con las mismas respuestas y los mismos sorteos. Puede que lea el reloj o que use un tipo de número al azar que Recreo no controla, como normal de numpy."));
    }
  }

  void play_fair_games() {
    std::set<std::vector<std::string>> answered;
    std::size_t steps = 0;
    double spent = 0;
    for (double done = 0; done < 1;) {
      const int number = next_number_++;
      const bool has_chance = !model_.sources().empty();
      // Two games in three share their answers with many others, which shows each result's distribution.
      const int setup = model_.questions().empty()      ? 0
                        : number < repeated_setups      ? number
                        : has_chance && number % 3 != 0 ? (number - number / 3) % repeated_setups
                                                        : first_single_setup + number;
      const bool is_watched = number < most_watched && spent < most_microseconds / 4;
      Model::Game game = model_.play(number, setup, Lean::none, is_watched ? Watch::events : coverage());
      steps += game.record.steps.size();
      spent +=
          (pace_.game + static_cast<double>(game.record.steps.size()) * pace_.step) * (is_watched ? 2 : 1);
      done = std::max({1.0 * next_number_ / (has_chance ? most_games_with_chance : most_games_without),
                       static_cast<double>(steps) / most_steps_stored, spent / most_microseconds});
      if (game.played.draws.empty() && !has_chance && !answered.insert(answers_of(game.played)).second) {
        if (!is_watched) note_lines(game.played.trace);
        continue;
      }
      if (is_watched && game.record.steps.size() <= most_steps_watched)
        watched_.emplace_back(games_.size(), game.played);
      add(std::move(game), 0.9 * done, !is_watched);
    }
    if (next_number_ >= fewest_games) return;
    throw BadInput(say(
        "The model's games are too long to check, with about {} draws and questions in each. Choose smaller inputs.",
        "Las partidas del modelo son demasiado largas para comprobarlas: cada una tiene unos {} sorteos y preguntas. Elige entradas más pequeñas.",
        whole(static_cast<std::int64_t>(steps) / next_number_)));
  }

  static std::vector<std::string> answers_of(const Played& game) {
    return mapped(game.questions, [&](std::size_t place) { return game.trace.at<Prompt>(place)->typed; });
  }

  // Whether the game is the first to reach some line.
  bool note_lines(const Trace& trace) {
    can_tell_lines_ = can_tell_lines_ && (missed_ || trace.missed_lines);
    if (!trace.missed_lines) return false;
    if (!missed_) missed_ = trace.missed_lines;
    std::sort(missed_->begin(), missed_->end());
    return std::erase_if(*missed_, [&](int line) { return !has_item(*trace.missed_lines, line); }) > 0;
  }

  void add(Model::Game game, double done, bool tells_lines = true) {
    if (!work_.progress(std::min(done, 1.0))) throw Interrupted();
    const Played& played = game.played;
    readouts_.add(played);
    bool is_new = tells_lines && note_lines(played.trace);
    for (const Readouts::Line& line : readouts_[games_.size()])
      is_new = kinds_.insert(line.kind).second || is_new;
    for (const char step : game.record.steps) is_new = kinds_.insert(-step).second || is_new;
    if (is_new) firsts_.push_back(games_.size());

    Given& given = given_.emplace_back(Given{answers_of(played), {}});
    given.answers.resize(std::min(game.record.opening(), most_questions));
    for (std::size_t number = 0; number < std::min(played.draws.size(), most_sources); ++number) {
      const Draw& draw = played.draw(number);
      given.draws.push_back(static_cast<double>(draw.low) +
                            std::floor(draw.quantile * static_cast<double>(draw.count)));
    }
    // The example is best with some turns, but not many.
    const int distance = std::abs(static_cast<int>(game.record.steps.size()) - 10);
    if (games_.size() < most_watched && distance < sample_distance_) {
      sample_distance_ = distance;
      sample_ = excerpt_of(played.trace);
      const auto draws =
          mapped(played.draws, [&](std::size_t place) { return played.trace.at<Draw>(place)->value(); });
      if (!draws.empty() && draws.size() <= most_steps_watched)
        sample_.emplace_back(
            Paragraph{say("The random numbers of this game, in order, were: {}.",
                          "Los números al azar de esta partida fueron, en orden: {}.", joined(draws, ", "))});
    }
    games_.push_back(std::move(game.record));
  }

  void note_results(Reading& reading) {
    const std::vector<FoundResult> found = results_in(readouts_, given_);
    if (found.empty()) {
      const bool is_silent =
          !has_any(readouts_[0], [](const Readouts::Line& line) { return line.is_closing; });
      throw BadInput(
          is_silent
              ? say("The model prints nothing after its last draw and question. It must end by printing its results.",
                    "El modelo no imprime nada después de su último sorteo y su última pregunta. Debe terminar imprimiendo sus resultados.")
              : say("The model prints no result: at its end, no number or word changes from game to game. Print the results last, and give a range of inputs.",
                    "El modelo no imprime ningún resultado: al final no hay ningún número ni palabra que cambie de una partida a otra. Imprime los resultados al terminar y da un rango de entradas."));
    }
    if (found.size() > most_results) {
      throw BadInput(say("The model prints {} results, and an exercise has at most {}.",
                         "El modelo imprime {} resultados, y un ejercicio tiene como máximo {}.",
                         found.size(), most_results));
    }
    reading.results = mapped(found, &FoundResult::result);
    make_names_differ(reading.results);
    for (std::size_t game = 0; game < games_.size(); ++game) {
      for (const FoundResult& one : found) games_[game].values.push_back(one.values[game]);
    }
  }

  // The variables that change most often are the game's state. Their names are the model's, and are not kept.
  void note_states() {
    const auto changes = [](const Quantity& variable) {
      double count = 0;
      for_each_change(variable, [&](auto&&...) { ++count; });
      return count;
    };
    std::vector<std::vector<Series>> kept;
    for (Quantity& variable :
         ranked(variables_in(mapped(watched_, [](const auto& one) -> const Played* { return &one.second; }),
                             steps_of),
                changes, 1)) {
      if (kept.size() < most_variables_kept && !has_item(kept, variable.games))
        kept.push_back(std::move(variable.games));
    }
    for (const std::vector<Series>& variable : kept) {
      for (std::size_t game = 0; game < watched_.size(); ++game) {
        Numbers& series = games_[watched_[game].first].states.emplace_back();
        for (std::size_t step = 0; step + 1 < variable[game].size(); ++step)
          series.push_back(variable[game][step] ? *variable[game][step] : NAN);
      }
    }
  }

  void note_effects(Reading& reading) {
    for (std::size_t source = 0; source < std::min(reading.sources.size(), most_sources_loaded); ++source) {
      std::vector<Testbed> testbeds;
      for (const RecordedGame& game : games_) {
        const auto draws =
            static_cast<std::size_t>(std::count(game.steps.begin(), game.steps.end(), 'a' + source));
        if (draws == 0 || game.lean != Lean::none || testbeds.size() == testbeds_of_model) continue;
        testbeds.push_back({draws, [&, source](const Loading& loading) {
                              return model_.play_loaded(game, source, loading);
                            }});
      }
      reading.sources[source].effects = effects_of(reading.sources[source].count, testbeds);
    }
  }

  // The first to reach each line, draw and kind of output, and those with the least and the most of each
  // result.
  [[nodiscard]] std::vector<std::size_t> rare_games(const Reading& reading) const {
    std::set<std::size_t> places(
        firsts_.end() - static_cast<std::ptrdiff_t>(std::min(firsts_.size(), most_chosen)), firsts_.end());
    for (std::size_t result = 0; result < reading.results.size(); ++result) {
      for (const int sign : {1, -1}) {
        std::optional<std::size_t> best;
        for (std::size_t game = 0; game < games_.size(); ++game) {
          const double value = games_[game].values[result];
          if (!std::isnan(value) && (!best || sign * value > sign * games_[*best].values[result]))
            best = game;
        }
        if (best) places.insert(*best);
      }
    }
    return {places.begin(), places.end()};
  }

  Model model_;
  Pace pace_;
  const Work& work_;
  int next_number_ = 0;
  std::vector<RecordedGame> games_;
  Readouts readouts_;
  std::vector<Given> given_;
  std::vector<std::pair<std::size_t, Played>> watched_;  // each with its place among the games
  std::set<int> kinds_;  // of the lines, and below 0 the steps, that were seen
  std::vector<std::size_t> firsts_;
  std::optional<std::vector<int>> missed_;
  bool can_tell_lines_ = true;
  Report sample_;
  int sample_distance_ = INT_MAX;
};

}  // namespace

Recording record(Student& program, const std::vector<Answers>& entries, const Work& work) {
  return Recorder(program, entries, work).run();
}

}  // namespace recreo::grade::own
