#include "core/json.hpp"
#include "front/wasm/board_editor.hpp"
#include "front/wasm/link.hpp"
#include "front/wasm/to_json.hpp"
#include "games/snakes/settings.hpp"
#include "match/games.hpp"
#include "scene/svg.hpp"

namespace recreo::wasm {
namespace {

Json choices_json(const Setting& setting) {
  std::vector<Choice> listed = setting.listed();
  if (!setting.unchosen.empty()) listed.insert(listed.begin(), {{}, setting.unchosen});
  return mapped(listed, [&](const Choice& choice) {
    const std::string& value = choice.name.key();
    const Settings chosen(Settings::Values{{setting.key(), value}});
    return Json{
        {"value", value},
        {"label", choice.label},
        {"usual", setting.name == snakes::setting::board.name ? board_values(chosen) : Settings::Values{}},
        {"hides", value.empty() ? Json::array() : Json(setting.excludes)}};
  });
}

Json field_json(const Setting& setting) {
  Json choices = choices_json(setting);
  const bool is_short = setting.kind == Kind::number && setting.name != seed_setting.name;
  const bool is_jumps = setting.name == snakes::setting::jumps.name;
  return {{"kind", setting.kind == Kind::toggle ? "toggle"
                   : !choices.empty()           ? "choice"
                   : is_short                   ? "number"
                                                : "list"},
          {"setting", setting.key()},
          {"label", setting.label},
          {"usual", setting.usual},
          {"main", setting.offer >= Offer::form},
          {"clears", is_jumps ? std::vector{snakes::setting::prizes.key(), snakes::setting::setbacks.key()}
                              : std::vector<std::string>{}},
          {"choices", std::move(choices)}};
}

Json fields_json(const About& about, Screen screen) {
  std::vector<Setting> settings = settings_on(about, screen);
  // Exact odds are the same for every seed.
  std::erase_if(settings, [&](const Setting& setting) {
    return setting.offer < Offer::more_settings ||
           (screen == Screen::odds && setting.name == seed_setting.name);
  });
  return mapped(settings, field_json);
}

Json tool_json(const Tool& tool) {
  return {{"key", tool.key},
          {"label", tool.label},
          {"help", tool.help},
          {"secondHelp", tool.second_help.empty() ? Json(nullptr) : Json(tool.second_help)}};
}

Json cover_json(const GameEntry& game) {
  Settings settings(game.about.cover.settings);
  settings.set(seed_setting.key(), "1");
  const std::unique_ptr<Match> match = game.create(settings, {}, "");
  for (const std::string& answer : game.about.cover.answers) match->answer(answer, Language::english);
  const auto cover = [&](Language language) {
    return board_of(match->drawing(match->last_moment(), language));
  };
  return Text{cover(Language::english), cover(Language::spanish)};
}

Json game_json(const GameEntry& game) {
  const About& about = game.about;
  Json fields{{"play", fields_json(about, Screen::play)}};
  if (about.simulate.watch != nullptr) {
    fields["odds"] = fields_json(about, Screen::odds);
    fields["simulation"] = fields_json(about, Screen::simulation);
  }
  const Editor* const editor = editor_of(about);
  return {{"key", about.key()},
          {"name", about.name},
          {"title", about.title},
          {"rules", about.rules},
          {"howToPlay", about.how_to_play},
          {"tools", editor == nullptr ? Json::array() : Json(mapped(editor->tools, tool_json))},
          {"fields", std::move(fields)},
          {"cover", cover_json(game)}};
}

}  // namespace

Json form_json(const std::vector<Setting>& settings) { return mapped(settings, field_json); }

Json catalogue_json() {
  return {{"saveBytes", limits::save_bytes},
          {"boardBytes", limits::board_file_bytes},
          {"games", mapped(games(), game_json)}};
}

}  // namespace recreo::wasm
