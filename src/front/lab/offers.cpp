#include "front/lab/offers.hpp"

#include <algorithm>

#include "core/unpacked.hpp"
#include "front/wasm/board_editor.hpp"
#include "front/wasm/link.hpp"
#include "front/wasm/to_json.hpp"
#include "games/cops/settings.hpp"
#include "grade/classroom/rubric.hpp"
#include "match/games.hpp"

namespace recreo::lab {
namespace {

Setting labelled(Setting setting, Text label) {
  setting.label = std::move(label);
  return setting;
}

std::vector<Setting> with_the_common(std::vector<Setting> own) {
  const std::vector common{
      grade::out_of_setting, grade::weights_setting,
      labelled(grade::exam_seed_setting(), say("Seed", "Semilla")),
      labelled(grade::timeout_setting, say("Seconds for each answer", "Segundos por respuesta")),
      labelled(grade::budget_setting, say("Seconds for each program", "Segundos por programa"))};
  std::erase_if(own, [](const Setting& setting) { return setting.key() == cops::setting::memory.key(); });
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

const std::vector<Offering>& offerings() {
  static const std::vector<Offering> all = mapped(grade::exercises(), [](const grade::Exercise& exercise) {
    return Offering{&exercise, with_the_common(exercise.settings)};
  });
  return all;
}

Json offering_json(const Offering& offering) {
  const grade::Exercise& exercise = *offering.exercise;
  return {{"key", exercise.name.key()},
          {"name", exercise.name},
          {"title", exercise.title},
          {"game", exercise.game},
          {"isFunction", exercise.set({}, 0)->task().function.has_value()},
          {"fields", wasm::form_json(offering.settings)}};
}

}  // namespace

const Offering& offering_of(const std::string& key) {
  return offerings()[&grade::exercise_named(key) - grade::exercises().data()];
}

Settings::Values given_to(const Offering& offering, const Json& typed) {
  return wasm::in_english(offering.settings, offering.settings, typed);
}

Settings settings_of(const Offering& offering, const Settings::Values& given) {
  Settings settings = wasm::page_settings();
  settings.name_of = [&offering](const std::string& key) {
    const Setting* const setting = find_setting(offering.settings, key);
    return setting == nullptr ? Text{} : say("\"{}\"", "«{}»", setting->label);
  };
  for (const auto& [key, value] : given) {
    const Setting& setting = *find_setting(offering.settings, key);
    if (setting.kind != Kind::toggle || wasm::is_on(setting, value)) settings.set(key, value);
  }
  return settings;
}

Settings::Values shown_in_form(const Offering& offering, const Settings::Values& given) {
  const Settings settings = settings_of(offering, given);
  const std::string& game = offering.exercise->game;
  Settings::Values values = !game.empty() && wasm::has_board(game_named(game).about)
                                ? wasm::board_values(settings)
                                : Settings::Values{};
  for (const auto& [key, value] : given)
    values.emplace(key, wasm::field_value(settings, *find_setting(offering.settings, key)));
  return values;
}

Json catalogue_json() {
  return {{"exercises", mapped(offerings(), offering_json)},
          {"limits",
           {{"sourceBytes", limits::source_bytes},
            {"dataBytes", limits::data_bytes},
            {"archiveBytes", limits::archive_bytes},
            {"archiveFiles", limits::archive_files},
            {"zipLevels", limits::zip_levels}}}};
}

}  // namespace recreo::lab
