#include "front/wasm/link.hpp"

#include <algorithm>

#include "core/json.hpp"
#include "core/names.hpp"
#include "front/wasm/editor.hpp"
#include "games/cops/settings.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo::wasm {
namespace {

// A quarter of the command line's allowance: a phone's browser closes a tab that takes much more.
constexpr const char* table_mebibytes = "256";

std::vector<Setting> on_any_screen(const About& about) {
  return settings_on(about, PageScreen::play) + settings_on(about, PageScreen::odds) +
         settings_on(about, PageScreen::simulation);
}

[[noreturn]] void refuse_name(const std::vector<Setting>& all, const std::string& name) {
  if (const Setting* const elsewhere = setting_named(all, name)) {
    throw BadInput(say("This screen does not use that setting. Leave it out of the link.",
                       "Esta pantalla no usa ese ajuste. Quítalo del enlace."),
                   elsewhere->key());
  }
  std::vector<std::string> spellings;
  for (const Setting& setting : all)
    spellings.insert(spellings.end(), {setting.key(), setting.name.in(Language::spanish)});
  throw BadInput(
      joined({say("This game has no setting {}.", "Este juego no tiene el ajuste {}.", quote(name)),
              suggestion(name, spellings)},
             " "));
}

}  // namespace

bool is_on(const Setting& toggle, const std::string& value) {
  return value.empty() || parse_whole(value, {0, 1}, toggle.key()) == 1;
}

std::string field_value(const Settings& settings, const Setting& setting) {
  switch (setting.kind) {
    case Kind::toggle: return settings.has(setting) ? "1" : "";
    case Kind::number:
      return std::to_string(parse_whole(settings.text(setting), setting.range, setting.key()));
    case Kind::count: return std::to_string(settings.count(setting));
    case Kind::choice: return setting.keys()[settings.choice(setting)];
    default: break;
  }
  const std::optional<std::size_t> built_in = settings.built_in(setting);
  return built_in ? setting.keys()[*built_in] : settings.text(setting);
}

std::vector<Setting> settings_on(const About& about, PageScreen screen) {
  const std::vector<Setting>& own = screen == PageScreen::play   ? about.play_settings
                                    : screen == PageScreen::odds ? about.solve.settings
                                                                 : about.simulate.settings;
  std::vector<Setting> settings = about.settings + own;
  if (find_setting(settings, seed_setting.key()) == nullptr) settings.push_back(seed_setting);
  // A link to the odds or a simulation fills in a form, so it may give only settings that have a field.
  const Offer least = screen == PageScreen::play ? Offer::link : Offer::more_settings;
  std::erase_if(settings, [&](const Setting& setting) { return setting.offer < least; });
  return settings;
}

Settings page_settings() { return Settings({{cops::setting::memory.key(), table_mebibytes}}); }

Settings::Values in_english(const About& about, PageScreen screen, const Json& typed) {
  return in_english(settings_on(about, screen), on_any_screen(about), typed);
}

Settings::Values in_english(const std::vector<Setting>& known, const std::vector<Setting>& all,
                            const Json& typed) {
  Settings::Values values;
  for (const auto& item : typed.items()) {
    const Setting* const setting = setting_named(known, item.key());
    if (setting == nullptr) refuse_name(all, item.key());
    if (!values.emplace(setting->key(), string_in(item.value(), "settings")).second) {
      throw BadInput(say("It is given twice. Keep only one.", "Aparece dos veces. Deja solo una."),
                     setting->key());
    }
  }
  return values;
}

Settings settings_from(const About& about, const Settings::Values& values) {
  Settings settings = page_settings();
  settings.name_of = [&about](const std::string& key) {
    const Text name = field_name(about, key);
    return name.empty() ? name : say("\"{}\"", "«{}»", name);
  };
  for (const Setting& setting : on_any_screen(about)) {
    const auto given = values.find(setting.key());
    if (given == values.end() || (setting.kind == Kind::toggle && !is_on(setting, given->second))) continue;
    // robber=perfect is dropped. That is the default, and naming it would refuse a board too large to solve
    // instead of playing a weaker robber.
    if (setting.key() == cops::setting::robber.key() &&
        setting.choices[0].name.is_spelled(folded(given->second)))
      continue;
    settings.set(setting.key(), given->second);
  }
  return settings;
}

Settings::Values without_spare_names(const About& about, const Json& typed) {
  Settings::Values values = in_english(about, PageScreen::play, typed);
  const Settings settings = settings_from(about, values);
  std::vector<std::string> names = typed_names(settings);
  names.resize(std::min<std::size_t>(names.size(), about.players(settings)));
  values.erase(names_setting.key());
  for (std::size_t seat = 0; seat < names.size(); ++seat) {
    if (seat > 0 || !names[seat].empty()) values[names_setting.key()] += (seat > 0 ? "," : "") + names[seat];
  }
  return values;
}

Settings::Values form_values(const About& about, PageScreen screen, const Settings::Values& link) {
  const Settings settings = settings_from(about, link);
  const Editor* const editor = editor_of(about);
  Settings::Values values = editor == nullptr ? Settings::Values{} : editor->values(settings);
  for (const Setting& setting : settings_on(about, screen)) {
    if (link.contains(setting.key())) values.emplace(setting.key(), field_value(settings, setting));
  }
  return values;
}

Text field_name(const About& about, const std::string& key) {
  const std::vector<Setting> all = on_any_screen(about);
  const Setting* const setting = find_setting(all, key);
  if (setting == nullptr) return {};
  // "Seed (empty for a new one)" becomes "Seed".
  const auto name = [&](Language language) {
    const std::string& label = (setting->label.empty() ? setting->name : setting->label).in(language);
    return label.substr(0, label.find(" ("));
  };
  return Text{name(Language::english), name(Language::spanish)};
}

}  // namespace recreo::wasm
