#include "grade/exercises/own/making.hpp"

#include "grade/exercises/own/exam.hpp"
#include "grade/exercises/own/model.hpp"
#include "grade/exercises/own/recording.hpp"
#include "grade/exercises/own/request.hpp"
#include "grade/exercises/own/statement.hpp"
#include "grade/exercises/own/wording.hpp"
#include "grade/exercises/rubric.hpp"
#include "grade/running/runner.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo::grade::own {
namespace {

constexpr std::size_t most_lines_named = 20;

// `use` gets the model, started.
auto with_model(const Submission& model, Settings settings, const Host& host, const auto& use) {
  if (const Text reason = model.emptiness(); !reason.empty()) throw BadInput(reason);
  // A model plays many more games than a student's program.
  settings.set(budget_setting.key(), "600");
  Runner runner(model, {.allowance = Allowance(settings), .needs_true_odds = true}, host);
  try {
    if (const std::optional<Ending> refusal = runner.start()) throw CannotCheck(diagnosis_of(*refusal));
    return use(runner);
  } catch (const CannotCheck& reason) {
    throw BadInput(say("The model cannot be used. {}", "No se puede usar el modelo. {}", reason.message()));
  }
}

// Gives a further reading the first one's results, in their order and with their names.
void align(Reading& reading, const Reading& first) {
  const auto is_words = [](const Result& result) { return result.scale == Scale::words; };
  std::vector<std::size_t> places(first.results.size(), SIZE_MAX);
  for (const bool needs_name : {true, false}) {
    for (std::size_t i = 0; i < places.size(); ++i) {
      for (std::size_t own = 0; own < reading.results.size() && places[i] == SIZE_MAX; ++own) {
        const Result& result = reading.results[own];
        if (!has_item(places, own) && is_words(result) == is_words(first.results[i]) &&
            (!needs_name || result.name == first.results[i].name))
          places[i] = own;
      }
    }
  }
  if (reading.results.size() != places.size() || has_item(places, SIZE_MAX)) {
    throw BadInput(
        say("Every model must print the same results. The first prints {}, and this one {}.",
            "Todos los modelos deben imprimir los mismos resultados. El primero imprime {}, y este {}.",
            all_of(mapped(first.results, called)), all_of(mapped(reading.results, called))));
  }
  reading.results = mapped(places, [&](std::size_t place) { return reading.results[place]; });
  for (std::size_t i = 0; i < places.size(); ++i) reading.results[i].name = first.results[i].name;
  for (RecordedGame& game : reading.games)
    game.values = {mapped(places, [&](std::size_t place) { return game.values[place]; })};
}

void require_passing(const Exam& exam, const Submission& model, const Host& host, const StepLimit& limit) {
  for (const Check& check : exam.examine(model, host, limit).checks) {
    if (check.outcome == Outcome::pass) continue;
    throw BadInput(say("The model does not pass its own check {}. {}",
                       "El modelo no supera su propia comprobación {}. {}", quote(check.name),
                       check.message));
  }
}

Report questions_found(const Recording& recording) {
  const Heading heading{say("Its questions", "Sus preguntas")};
  if (recording.asked.empty()) return {heading, Paragraph{say("It asks nothing.", "No pregunta nada.")}};
  Table table{{say("Question", "Pregunta"), say("What is typed", "Lo que se escribe")}, {}};
  for (const Question& question : recording.asked)
    table.rows.push_back(
        {question.words.empty() ? say("(no words)", "(sin palabras)") : verbatim(question.words),
         question.answers.empty() ? say("Enter", "Intro") : verbatim(question.answers)});
  return {heading, table};
}

Report draws_found(const Reading& reading) {
  const Heading heading{say("Its draws", "Sus sorteos")};
  if (!reading.has_chance())
    return {heading, Paragraph{say("There is no chance in it.", "No interviene el azar.")}};
  std::map<std::pair<std::int64_t, std::int64_t>, double> counts;
  double games = 0;
  for (const RecordedGame& game : reading.games) {
    if (game.is_chosen) continue;
    ++games;
    for (const char step : game.steps) {
      if (RecordedGame::is_draw(step))
        ++counts[{reading.sources[step - 'a'].low, reading.sources[step - 'a'].count}];
    }
  }
  Table table{{say("Draw", "Sorteo"), say("Times in a game", "Veces por partida")}, {}};
  for (const auto& [source, count] : counts)
    table.rows.push_back({range_in_words({source.first, source.second}), decimal(count / games, 1)});
  return {heading, table};
}

Report results_found(const Reading& reading) {
  Table table{{say("Check", "Comprobación"), say("Label", "Etiqueta"), say("Values", "Valores")}, {}};
  for (std::size_t i = 0; i < reading.results.size(); ++i) {
    const Result& result = reading.results[i];
    std::set<double> values;
    bool is_always_there = true;
    for (const RecordedGame& game : reading.games) {
      if (std::isnan(game.values[i]))
        is_always_there = false;
      else
        values.insert(game.values[i]);
    }
    const Text range = result.scale == Scale::words
                           ? one_of(mapped(result.words, quote))
                           : say("from {} to {}", "de {} a {}", value_in_words(result, *values.begin()),
                                 value_in_words(result, *values.rbegin()));
    table.rows.push_back(
        {result.name, called(result),
         is_always_there ? range : say("{}, in some games only", "{}, solo en algunas partidas", range)});
  }
  return {Heading{say("Its results", "Sus resultados")}, table};
}

Report results_in_doubt(const Definition& definition) {
  const std::vector<bool> doubts = may_be_unasked(definition);
  std::vector<Text> names;
  for (std::size_t i = 0; i < doubts.size(); ++i) {
    if (doubts[i]) names.push_back(definition.readings.front().results[i].name);
  }
  if (names.empty())
    return paragraphs_of(
        {say("Students must print each of these.", "Los estudiantes deben imprimirlos todos.")});
  return paragraphs_of({say(
      "The model seems to print more than the statement asks for, and it is not clear which of these are asked for: {}. A program that lacks one of them is not failed for it, but waits for you to decide. To settle it now, take out of the model what you do not ask for, and list the rest in the statement, as bullets, after \"Show:\".",
      "Parece que el modelo imprime más de lo que pide el enunciado, y no está claro cuáles de estos se piden: {}. Un programa al que le falte alguno no falla por ello, sino que queda a la espera de que decidas. Para resolverlo ya, quita del modelo lo que no pidas y enumera el resto en el enunciado, con viñetas, después de «Muestra:».",
      all_of(names))});
}

Report lines_missed(const Recording& recording, const Submission& model) {
  Listing listing;
  for (const int line : recording.missed_lines) {
    if (listing.lines.size() < most_lines_named)
      listing.lines.push_back({.number = line, .text = verbatim(model.line_at(model.main().name, line))});
  }
  if (listing.lines.empty()) return {};
  return {Heading{say("Lines that no game reached", "Líneas a las que no llegó ninguna partida")},
          Paragraph{say(
              "What these lines of {} do is not checked. Wider inputs may reach them.",
              "Lo que hacen estas líneas de {} no se comprueba. Quizá se alcancen con entradas más amplias.",
              model.main().name)},
          listing};
}

}  // namespace

std::vector<Text> questions_of(const Submission& model, std::string_view inputs, const Host& host) {
  return mapped(
      with_model(model, {}, host,
                 [&](Student& program) { return Model::questions_of(program, parse_inputs(inputs)); }),
      verbatim);
}

Made make_exercise(const Draft& draft, const Host& host, const Work& work) {
  if (title_of(draft.statement).empty() || draft.statement.size() > limits::statement_bytes) {
    throw BadInput(say("The statement must have its title on the first line, and at most {}.",
                       "El enunciado debe tener su título en la primera línea y ocupar como máximo {}.",
                       mebibytes(limits::statement_bytes)),
                   "statement");
  }
  if (draft.models.empty() || draft.models.size() > most_readings)
    throw BadInput(
        say("An exercise has from 1 to {} models.", "Un ejercicio tiene de 1 a {} modelos.", most_readings));
  const std::vector<Answers> entries = parse_inputs(draft.inputs);
  Settings::Values defaults;
  if (draft.settings.has(out_of_setting))
    defaults[out_of_setting.key()] = std::to_string(draft.settings.number(out_of_setting));

  const auto for_each_model = [&](const std::function<void(const Submission&)>& step) {
    for (const Submission& model : draft.models) {
      try {
        step(model);
      } catch (const BadInput& error) {
        throw draft.models.size() > 1 ? error.in_file(model.main().name, error.setting()) : error;
      }
    }
  };
  Definition definition{draft.statement};
  Report found{Heading{title_of(draft.statement)}};
  Report missed;
  for_each_model([&](const Submission& model) {
    const auto before = static_cast<double>(definition.readings.size());
    const Work part{.progress = [&](double done) {
      return work.progress((before + done) / static_cast<double>(draft.models.size()));
    }};
    Recording recording = with_model(model, draft.settings, host,
                                     [&](Student& program) { return record(program, entries, part); });
    if (definition.readings.empty()) {
      found = found + questions_found(recording) + draws_found(recording.reading) +
              results_found(recording.reading);
      definition.example = recording.sample;
    } else {
      align(recording.reading, definition.readings.front());
    }
    missed = std::move(missed) + lines_missed(recording, model);
    definition.readings.push_back(std::move(recording.reading));
  });

  Settings settings = draft.settings;
  settings.set(definition_setting.key(), settings_in(file_of(definition, {})).at(definition_setting.key()));
  const std::unique_ptr<Exam> exam = exercise().set(settings, exam_seed(settings));
  if (settings.has(weights_setting))
    defaults[weights_setting.key()] = both_weights("", settings.text(weights_setting), exam->criteria());
  static_cast<void>(Rubric(exam->criteria(), settings));
  for_each_model([&](const Submission& model) {
    require_passing(*exam, model, host, {[&] { return work.progress(1); }});
  });
  const Paragraph summary{say("{} of the model were recorded, and it passes its own exercise.",
                              "Se grabaron {} del modelo, que supera su propio ejercicio.",
                              counted(std::ssize(definition.readings.front().games), say("game", "partida"),
                                      say("games", "partidas")))};
  return {file_of(definition, defaults), found + results_in_doubt(definition) +
                                             Report{Heading{say("A sample game", "Una partida de muestra")}} +
                                             definition.example + missed + Report{summary}};
}

}  // namespace recreo::grade::own
