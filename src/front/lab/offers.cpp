#include "front/lab/offers.hpp"

#include <algorithm>

#include "core/unpacked.hpp"
#include "front/lab/own_exercise.hpp"
#include "front/wasm/board_editor.hpp"
#include "front/wasm/link.hpp"
#include "front/wasm/to_json.hpp"
#include "games/cops/settings.hpp"
#include "grade/classroom/candidates.hpp"
#include "grade/exercises/own/definition.hpp"
#include "grade/exercises/own/exam.hpp"
#include "grade/exercises/rubric.hpp"
#include "match/games.hpp"

namespace recreo::lab {
namespace {

Setting labelled(Setting setting, Text label) {
  setting.label = std::move(label);
  return setting;
}

// The exercise's own settings, and then those that all have.
std::vector<Setting> fields_of(const grade::Exercise& exercise) {
  std::vector<Setting> own = exercise.settings;
  const std::vector common{
      grade::out_of_setting,
      grade::weights_setting,
      grade::main_setting,
      labelled(grade::exam_seed_setting(), say("Seed", "Semilla")),
      labelled(grade::timeout_setting, say("Seconds for each answer", "Segundos por respuesta")),
      labelled(grade::budget_setting, say("Seconds for each program", "Segundos por programa"))};
  std::erase_if(own, [](const Setting& setting) {
    return setting.key() == cops::setting::memory.key() ||
           setting.key() == grade::own::definition_setting.key();
  });
  for (Setting& setting : own) {
    // A number that may also be a word, such as "all", needs a field for text.
    if (setting.kind != Kind::number || setting.choices.empty()) continue;
    setting.kind = Kind::text;
    setting.choices.clear();
  }
  own = std::move(own) + common;
  own[own.size() - common.size()].offer = Offer::form;
  return own;
}

Json exercise_json(const grade::Exercise& exercise) {
  return {{"key", exercise.name.key()},
          {"id", exercise.name.key()},
          {"name", exercise.name},
          {"title", exercise.title},
          {"game", exercise.game},
          {"isFunction", !is_own(exercise) && exercise.set({}, 0)->task().function.has_value()},
          {"fields", wasm::form_json(fields_of(exercise))}};
}

}  // namespace

Settings::Values given_to(const grade::Exercise& exercise, const Json& typed) {
  const std::vector<Setting> fields = fields_of(exercise);
  return wasm::in_english(fields, fields, typed);
}

Settings settings_of(const grade::Exercise& exercise, const Settings::Values& given) {
  Settings settings = wasm::page_settings();
  settings.has_flags = false;
  const std::vector<Setting> fields = fields_of(exercise);
  settings.name_of = [fields](const std::string& key) {
    const Setting* const setting = find_setting(fields, key);
    return setting == nullptr ? Text{} : say("\"{}\"", "«{}»", setting->label);
  };
  for (const auto& [key, value] : given) {
    const Setting* const setting = find_setting(fields, key);
    if (setting == nullptr || setting->kind != Kind::toggle || wasm::is_on(*setting, value))
      settings.set(key, value);
  }
  return settings;
}

Settings settings_in(const grade::Exercise& exercise, const Json& request) {
  Settings::Values given = given_to(exercise, member(request, "settings"));
  if (is_own(exercise)) given[grade::own::definition_setting.key()] = string_at(request, "definition");
  return settings_of(exercise, given);
}

Settings::Values in_fields(const grade::Exercise& exercise, Settings::Values values) {
  const std::vector<Setting> fields = fields_of(exercise);
  std::erase_if(values, [&](const auto& value) { return find_setting(fields, value.first) == nullptr; });
  return values;
}

Settings::Values shown_in_form(const grade::Exercise& exercise, const Settings::Values& given) {
  const Settings settings = settings_of(exercise, given);
  const std::vector<Setting> fields = fields_of(exercise);
  Settings::Values values = !exercise.game.empty() && wasm::has_board(game_named(exercise.game).about)
                                ? wasm::board_values(settings)
                                : Settings::Values{};
  for (const auto& [key, value] : given)
    values.emplace(key, wasm::field_value(settings, *find_setting(fields, key)));
  return values;
}

Json catalogue_json() {
  std::vector<grade::Exercise> built_in = grade::exercises();
  std::erase_if(built_in, is_own);
  return {{"exercises", mapped(built_in, exercise_json)},
          {"own", exercise_json(grade::own::exercise())},
          {"limits",
           {{"sourceBytes", limits::source_bytes},
            {"markupBytes", limits::markup_bytes},
            {"dataBytes", limits::data_bytes},
            {"exerciseBytes", limits::exercise_bytes},
            {"recordBytes", limits::record_bytes},
            {"archiveBytes", limits::archive_bytes},
            {"archiveFiles", limits::archive_files},
            {"archiveLevels", limits::archive_levels}}}};
}

}  // namespace recreo::lab
