#include <array>

#include "core/names.hpp"
#include "front/wasm/board_editor.hpp"
#include "front/wasm/link.hpp"
#include "front/wasm/to_json.hpp"
#include "games/cops/settings.hpp"
#include "games/penalties/settings.hpp"
#include "games/sampling/plan.hpp"
#include "games/snakes/settings.hpp"
#include "match/games.hpp"

namespace recreo::wasm {
namespace {

// The form for playing hides `setting` while `because` has the value `is`: the robber's level, say, when a
// person plays the robber. The forms for odds and simulations hide none of these.
struct HiddenField {
  const Setting& setting;
  const Setting& because;
  const char* is;
};

std::vector<std::string> hidden_by(const Setting& setting, const std::string& value,
                                   std::optional<PageScreen> screen) {
  const std::vector<HiddenField> hidden_fields{
      {cops::setting::robber, cops::setting::play_as, "robber"},
      {cops::setting::robber, cops::setting::play_as, "both"},
      {names_setting, cops::setting::play_as, "nobody"},
      {penalties::setting::players, penalties::setting::shootout, ""},
      {penalties::setting::keeper, penalties::setting::players, "2"},
      {penalties::setting::dives, penalties::setting::players, "2"}};
  const bool hides_excluded = !value.empty() && setting.kind != Kind::toggle;
  std::vector<std::string> hidden = hides_excluded ? setting.excludes : std::vector<std::string>{};
  for (const HiddenField& one : hidden_fields) {
    if (screen == PageScreen::play && one.because.label == setting.label && one.is == value)
      hidden.push_back(one.setting.key());
  }
  return hidden;
}

Json choice_json(const Setting& setting, const Choice& choice, std::optional<PageScreen> screen) {
  const std::string& value = choice.name.key();
  const Settings chosen(Settings::Values{{setting.key(), value}});
  return {{"value", value},
          {"label", choice.label},
          {"usual", setting.name == snakes::setting::board.name ? board_values(chosen) : Settings::Values{}},
          {"hides", hidden_by(setting, value, screen)}};
}

// For the list of boards or maps: the settings that make one up, and the choice for one that is not listed.
Json board_json(const Setting& setting, std::optional<PageScreen> screen) {
  const auto keys = [](const std::vector<Setting>& some) {
    return mapped(some, [](const Setting& one) { return one.key(); });
  };
  const bool is_map = setting.name == cops::setting::map.name;
  if (!is_map && setting.name != snakes::setting::board.name) return nullptr;
  return {{"keys", keys(std::vector{setting} + (is_map ? std::vector{cops::setting::rows, cops::setting::cols}
                                                       : snakes::board_keys()))},
          {"pieces",
           keys(is_map ? std::vector{cops::setting::cops, cops::setting::start} : std::vector<Setting>{})},
          {"name", is_map ? say("Your map", "Tu mapa") : say("Your board", "Tu tablero")},
          {"other", is_map ? say("Another map", "Otro mapa") : say("Another board", "Otro tablero")},
          {"otherHides", hidden_by(setting, "other", screen)}};
}

// These fix the luck or the length of one run, which nobody expects to find in the next.
bool is_for_one_run(const Setting& setting) {
  return has_any(std::array{&seed_setting, &sampling::games_setting, &cops::setting::start,
                            &snakes::setting::dice, &penalties::setting::dives, &penalties::setting::shots},
                 [&](const Setting* one) { return one->label == setting.label; });
}

Json field_json(const Setting& setting, std::optional<PageScreen> screen) {
  std::vector<Choice> listed = setting.listed();
  if (!setting.unchosen.empty()) listed.insert(listed.begin(), {{}, setting.unchosen});
  if (setting.kind == Kind::toggle) listed = {Choice{}, Choice{verbatim("1")}};
  const bool is_short = setting.kind == Kind::number && setting.name != seed_setting.name;
  const auto is = [&](const Setting& other) { return setting.name == other.name; };
  const auto keys_if = [](bool wanted, std::vector<std::string> keys) {
    return wanted ? std::move(keys) : std::vector<std::string>{};
  };
  const bool moves_pieces =
      is(cops::setting::rows) || is(cops::setting::cols) || is(cops::setting::cops) || is(cops::setting::map);
  return {
      {"kind", setting.kind == Kind::toggle ? "toggle"
               : !listed.empty()            ? "choice"
               : is_short                   ? "number"
                                            : "list"},
      {"setting", setting.key()},
      {"label", setting.label},
      {"usual", setting.usual},
      {"main", setting.offer >= Offer::form},
      {"clears",
       keys_if(is(snakes::setting::jumps), {snakes::setting::prizes.key(), snakes::setting::setbacks.key()})},
      {"outdates",
       keys_if(moves_pieces && screen == PageScreen::odds, {cops::setting::start.key()}) +
           keys_if(setting.label == snakes::setting::players.label, {snakes::setting::first.key()})},
      {"lasts", !is_for_one_run(setting)},
      {"choices", mapped(listed, [&](const Choice& choice) { return choice_json(setting, choice, screen); })},
      {"board", board_json(setting, screen)}};
}

Json fields_json(const About& about, PageScreen screen) {
  std::vector<Setting> settings = settings_on(about, screen);
  // Exact odds are the same for every seed, and the look has its switch beside the board.
  std::erase_if(settings, [&](const Setting& setting) {
    return setting.offer < Offer::more_settings || setting.name == cops::setting::look.name ||
           (screen == PageScreen::odds && setting.name == seed_setting.name);
  });
  return mapped(settings, [&](const Setting& setting) { return field_json(setting, screen); });
}

Json tool_json(const Tool& tool) {
  constexpr std::array gestures{"tap", "stroke", "none"};
  return {{"key", tool.key},
          {"label", tool.label},
          {"help", tool.help},
          {"secondHelp", tool.second_help.empty() ? Json(nullptr) : Json(tool.second_help)},
          {"gesture", gestures[static_cast<int>(tool.gesture)]}};
}

Json cover_json(const GameEntry& game) {
  Settings settings(game.about.cover.settings);
  settings.set(seed_setting.key(), "1");
  const std::unique_ptr<Match> match = game.create(settings, {}, "");
  for (const std::string& answer : game.about.cover.answers) match->answer(answer, Language::english);
  return boards_of([&](Language language) { return match->drawing(match->last_moment(), language); });
}

Json game_json(const GameEntry& game) {
  const About& about = game.about;
  Json fields{{"play", fields_json(about, PageScreen::play)}};
  if (about.solve.run != nullptr) fields["odds"] = fields_json(about, PageScreen::odds);
  if (about.simulate.watch != nullptr) fields["simulation"] = fields_json(about, PageScreen::simulation);
  const Setting* const puzzle = find_setting(about.play_settings, cops::setting::puzzle.key());
  const Editor* const editor = editor_of(about);
  return {{"key", about.key()},
          {"name", about.name},
          {"title", about.title},
          {"rules", about.rules},
          {"puzzles", puzzle == nullptr ? 0 : puzzle->range.most},
          {"oddsTitle", editor == nullptr ? say("Exact odds", "Probabilidades") : editor->title},
          {"tools", editor == nullptr ? Json::array() : Json(mapped(editor->tools, tool_json))},
          {"fields", std::move(fields)},
          {"cover", cover_json(game)}};
}

}  // namespace

Json form_json(const std::vector<Setting>& settings) {
  return mapped(settings, [](const Setting& setting) { return field_json(setting, std::nullopt); });
}

Json catalogue_json() {
  return {{"saveBytes", limits::save_bytes},
          {"boardBytes", limits::board_file_bytes},
          {"games", mapped(games(), game_json)}};
}

}  // namespace recreo::wasm
