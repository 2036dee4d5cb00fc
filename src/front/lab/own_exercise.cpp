#include "front/lab/own_exercise.hpp"

#include <fmt/ranges.h>

#include "core/seal.hpp"
#include "front/wasm/to_json.hpp"
#include "grade/classroom/grader.hpp"
#include "grade/classroom/record_json.hpp"
#include "grade/exercises/own/definition.hpp"
#include "grade/exercises/own/exam.hpp"

namespace recreo::lab {
namespace {

// Spelled in one way, so that its checksum can name it.
std::string definition_of(const grade::Record& record) {
  const Setting& setting = grade::own::definition_setting;
  return grade::own::settings_in(Settings(record.settings).text(setting)).at(setting.key());
}

Settings::Values defaults_in(const Settings& settings) {
  Settings::Values defaults;
  for (const Setting& setting : {grade::weights_setting, grade::out_of_setting}) {
    if (settings.has(setting)) defaults[setting.key()] = settings.text(setting);
  }
  return defaults;
}

Text title_of(const Settings& settings) {
  return grade::Grader(grade::own::exercise(), settings).exam().title();
}

Json filed_json(const std::string& definition, const Settings& settings) {
  return {{"id", grade::own::exercise().name.key() + '-' + checksum_of(definition)},
          {"title", title_of(settings)},
          {"definition", definition},
          {"settings", defaults_in(settings)}};
}

}  // namespace

bool is_own(const grade::Exercise& exercise) { return exercise.name == grade::own::exercise().name; }

Json exercise_in_file(std::string_view text) {
  const Settings settings(grade::own::settings_in(text));
  return filed_json(settings.text(grade::own::definition_setting), settings);
}

Json exercise_of(const grade::Record& record) {
  const grade::Exercise& exercise = grade::exercise_named(record.exercise);
  if (is_own(exercise)) return filed_json(definition_of(record), Settings(record.settings));
  return {{"id", exercise.name.key()}, {"title", exercise.title}, {"settings", Json::object()}};
}

std::string exercise_file(const Settings& settings) {
  // No student could open a file with weights that the grader refuses.
  const grade::Grader checked(grade::own::exercise(), settings);
  return grade::own::file_of(grade::own::definition_in(settings), defaults_in(settings));
}

void require_same_exercise(const grade::Record& arriving, const grade::Record& open) {
  if (!is_own(grade::exercise_named(arriving.exercise)))
    return grade::require_exercise(arriving, open.exercise);
  if (arriving.exercise == open.exercise && definition_of(arriving) == definition_of(open)) return;
  throw BadInput(say(
      "The record is for another exercise, or another version of it: {}. Press Lab, and open the record there.",
      "El registro es de otro ejercicio, o de otra versión: {}. Pulsa Laboratorio y abre ahí el registro.",
      title_of(Settings(arriving.settings))));
}

std::string inputs_in(const Json& request) {
  const auto entries =
      mapped(list_at(request, "inputs"), [](const Json& entry) { return string_in(entry, "inputs"); });
  for (const std::string& entry : entries) {
    if (entry.find(';') == std::string::npos) continue;
    throw BadInput(say("{} has a semicolon. Put commas between the answers of a list.",
                       "{} tiene un punto y coma. Separa con comas las respuestas de una lista.",
                       quote(entry)));
  }
  return fmt::to_string(fmt::join(entries, ";"));
}

}  // namespace recreo::lab
