#include "grade/exercises/own/definition.hpp"

#include <set>
#include <utility>

#include "core/limits.hpp"
#include "core/seal.hpp"
#include "grade/exercises/stored_report.hpp"
#include "text/strings.hpp"

namespace recreo::grade::stored {

auto stored_names(Stored /*tag*/, Scale /*scale*/) { return std::array{"words", "whole", "decimal"}; }
auto stored_names(Stored /*tag*/, own::Lean /*lean*/) {
  return std::array{"none", "low", "high", "ends", "alike"};
}

Json write(Stored /*tag*/, const own::Numbers& numbers) {
  return mapped(numbers, [](double one) {
    return std::isnan(one)                                  ? Json()
           : one == std::floor(one) && std::abs(one) < 1e15 ? Json(std::llround(one))
                                                            : Json(one);
  });
}

void read(Stored /*tag*/, const Json& json, const char* key, own::Numbers& numbers) {
  if (!json.is_array()) refuse(key);
  for (const Json& one : json) {
    if (!one.is_null() && (!one.is_number() || std::abs(one.get<double>()) > 1e100)) refuse(key);
    numbers.push_back(one.is_null() ? NAN : one.get<double>());
  }
}

void members(Stored /*tag*/, Is<own::Question> auto& question, const auto& member) {
  member("words", question.words);
  member("answers", question.answers);
  member("stream", question.stream);
}

void members(Stored /*tag*/, Is<own::Stretch> auto& stretch, const auto& member) {
  member("low", stretch.low);
  member("high", stretch.high);
  member("effect", stretch.effect);
}

void members(Stored /*tag*/, Is<own::Source> auto& source, const auto& member) {
  member("low", source.low);
  member("count", source.count);
  member("effects", source.effects);
}

void members(Stored /*tag*/, Is<own::Result> auto& result, const auto& member) {
  member("name", result.name);
  member("label", result.label);
  member("scale", result.scale);
  member("decimals", result.decimals);
  member("words", result.words);
  member("in_sentence", result.is_in_sentence);
}

void members(Stored /*tag*/, Is<own::RecordedGame> auto& game, const auto& member) {
  member("number", game.number);
  member("setup", game.setup);
  member("chosen", game.is_chosen);
  if (game.is_chosen) member("lean", game.lean);
  member("steps", game.steps);
  member("values", game.values);
  member("states", game.states);
}

void members(Stored /*tag*/, Is<own::Reading> auto& reading, const auto& member) {
  member("questions", reading.questions);
  member("draws", reading.sources);
  member("results", reading.results);
  member("games", reading.games);
}

void members(Stored /*tag*/, Is<own::Definition> auto& definition, const auto& member) {
  member("statement", definition.statement);
  member("example", definition.example);
  member("readings", definition.readings);
}

}  // namespace recreo::grade::stored

namespace recreo::grade::own {
namespace {

constexpr stored::Stored tag;
constexpr std::string_view exercise_format = "recreo-exercise";
constexpr std::size_t most_games_stored = 20'000;

void require(bool is_so, const char* key) {
  if (!is_so) stored::refuse(key);
}

void require_valid(const RecordedGame& game, const Reading& reading) {
  const auto is_unknown = [&](char step) {
    return RecordedGame::is_draw(step) ? step - 'a' >= std::ssize(reading.sources)
                                       : step < 'A' || step - 'A' >= std::ssize(reading.questions);
  };
  require(game.setup >= 0 && game.number >= 0, "number");
  require(std::ssize(game.steps) <= most_steps && !has_any(game.steps, is_unknown), "steps");
  require(game.values.size() == reading.results.size(), "values");
  for (std::size_t i = 0; i < game.values.size(); ++i) {
    const double value = game.values[i];
    const Result& result = reading.results[i];
    require(result.scale != Scale::words || (value >= 0 && value < static_cast<double>(result.words.size()) &&
                                             value == std::floor(value)),
            "values");
  }
  require(
      game.states.size() <= most_results &&
          !has_any(game.states, [&](const Numbers& series) { return series.size() != game.steps.size(); }),
      "states");
}

void require_valid(const Reading& reading, const Reading& first) {
  require(reading.questions.size() <= most_questions, "questions");
  for (const Question& question : reading.questions)
    require(question.stream >= 0 && question.stream < std::ssize(reading.questions) &&
                Answers(question.answers).size() > 0,
            "questions");
  require(reading.sources.size() <= most_sources, "draws");
  for (const Source& source : reading.sources) {
    double end = 0;
    for (const Stretch& stretch : source.effects)
      require(stretch.low == std::exchange(end, stretch.high) && stretch.low < end && stretch.effect >= 0 &&
                  stretch.effect < 100,
              "effects");
    require(source.effects.empty() || end == 1, "effects");
  }
  require(!reading.results.empty() && reading.results.size() <= most_results &&
              reading.results.size() == first.results.size(),
          "results");
  std::set<std::string> names{"runs"};
  for (std::size_t i = 0; i < reading.results.size(); ++i) {
    const Result& result = reading.results[i];
    const std::string& name = result.name.key();
    require(!name.empty() && !contains_any(name, " |,|;|=|:|\n") && names.insert(name).second &&
                result.name == first.results[i].name,
            "name");
    require(result.decimals >= 0 && result.decimals <= 20 && result.words.size() <= most_results, "results");
  }
  require(reading.games.size() <= most_games_stored && !reading.samples().empty(), "games");
  for (const RecordedGame& game : reading.games) require_valid(game, reading);
}

// Says that the file is damaged, if `read` throws.
auto unless_damaged(const auto& read) {
  try {
    return read();
  } catch (const BadInput& error) {
    throw BadInput(say("The exercise's file is damaged. {} Get another copy, or make it again.",
                       "El archivo del ejercicio está dañado. {} Consigue otra copia o vuelve a crearlo.",
                       error.message()));
  }
}

Json exercise_json(std::string_view text) {
  if (text.size() > limits::exercise_bytes) {
    throw BadInput(say("An exercise's file has at most {}, and this one is larger.",
                       "El archivo de un ejercicio ocupa como máximo {}, y este es mayor.",
                       mebibytes(limits::exercise_bytes)));
  }
  Json json = unless_damaged([&] {
    std::optional<Json> parsed = parse_json(text, limits::exercise_bytes);
    if (!parsed && contains(text.substr(0, 100), exercise_format))
      throw BadInput(say("It is cut short, or is not JSON.", "Está incompleto o no es JSON."));
    return std::move(parsed).value_or(Json());
  });
  if (!json.is_object() || json.value("format", Json()) != exercise_format) {
    throw BadInput(
        say("This is not the file of an exercise. A teacher makes one from a model solution.",
            "Este no es el archivo de un ejercicio. El docente crea uno a partir de una solución modelo."));
  }
  const int version = unless_damaged([&] {
    return number_at(json, "version", {1, std::numeric_limits<int>::max()});
  });
  if (version <= exercise_version) return json;
  throw BadInput(say(
      "The exercise is of format {}, from a newer Recreo. This one reads format {}. Update Recreo.",
      "El ejercicio tiene el formato {}, de un Recreo más nuevo. Este lee el formato {}. Actualiza Recreo.",
      version, exercise_version));
}

Definition definition_of(Json json) {
  return unless_damaged([&] {
    const std::string checksum = string_at(json, "checksum");
    for (const char* key : {"format", "version", "checksum"}) json.erase(key);
    Definition definition;
    read(tag, json, "exercise", definition);
    require(!trimmed(definition.statement).empty(), "statement");
    require(!definition.readings.empty() && definition.readings.size() <= most_readings, "readings");
    for (const Reading& reading : definition.readings) require_valid(reading, definition.readings.front());
    // One changed digit would fail correct programs.
    if (checksum != checksum_of(dump_json(write(tag, definition.readings))))
      throw BadInput(
          say("Its games are not as they were recorded.", "Sus partidas no están tal como se grabaron."));
    return definition;
  });
}

}  // namespace

std::size_t RecordedGame::draws() const { return std::count_if(steps.begin(), steps.end(), is_draw); }

std::size_t RecordedGame::opening() const {
  return std::find_if(steps.begin(), steps.end(), is_draw) - steps.begin();
}

bool Reading::takes_words() const {
  return has_any(questions, [](const Question& one) { return !Answers(one.answers).words().empty(); });
}

bool Reading::is_continuous() const {
  return has_any(sources, [](const Source& source) { return source.count == 0; }) &&
         has_any(results, [](const Result& result) { return result.scale == Scale::decimal; });
}

std::vector<std::string> Reading::answers_in(const RecordedGame& game) const {
  const auto entries = mapped(questions, [](const Question& question) { return Answers(question.answers); });
  std::vector<std::string> answers;
  std::vector<int> asked(questions.size());
  for (const char step : game.steps) {
    if (RecordedGame::is_draw(step)) continue;
    const int stream = questions[step - 'A'].stream;
    answers.push_back(entries[step - 'A'].in(game.setup, stream, asked[stream]++));
  }
  return answers;
}

std::vector<std::vector<const RecordedGame*>> Reading::samples() const {
  std::vector<std::vector<const RecordedGame*>> all(repeated_setups);
  for (const RecordedGame& game : games) {
    if (!game.is_chosen && game.setup >= 0 && game.setup < repeated_setups) all[game.setup].push_back(&game);
  }
  std::erase_if(all, [](const auto& sample) { return sample.empty(); });
  return all;
}

std::string file_of(const Definition& definition, const Settings::Values& defaults) {
  const Json parts = write(tag, definition);
  Json json{{"format", exercise_format},
            {"version", exercise_version},
            {"checksum", checksum_of(dump_json(parts["readings"]))}};
  if (!defaults.empty()) json["defaults"] = defaults;
  json.update(parts);
  return dump_json(json) + '\n';
}

Settings::Values settings_in(std::string_view text) {
  Json json = exercise_json(text);
  Settings::Values values;
  unless_damaged([&] {
    read(tag, json.value("defaults", Json()), "defaults", values);
    for (const auto& [key, value] : values) require(key == "weights" || key == "out-of", "defaults");
  });
  json.erase("defaults");
  // Written anew, so that the same exercise is the same text however an editor saved it.
  values[definition_setting.key()] = file_of(definition_of(std::move(json)), {});
  values[definition_setting.key()].pop_back();
  return values;
}

Definition definition_in(const Settings& settings) {
  if (settings.has(definition_setting))
    return definition_of(exercise_json(settings.text(definition_setting)));
  throw BadInput(say(
      "Your own exercise needs its file, such as race.json, which is made from a model solution.",
      "Un ejercicio propio necesita su archivo, como carrera.json, que se crea a partir de una solución modelo."));
}

}  // namespace recreo::grade::own
