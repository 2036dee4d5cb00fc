#include "core/json.hpp"
#include "front/wasm/editor.hpp"
#include "front/wasm/to_json.hpp"
#include "games/sampling/plan.hpp"
#include "match/games.hpp"
#include "scene/svg.hpp"
#include "text/phrases.hpp"

namespace recreo::wasm {
namespace {

Json field_json(const Setting& setting) {
  std::vector<Choice> listed = setting.listed();
  if (!setting.unchosen.empty()) listed.insert(listed.begin(), {{}, setting.unchosen});
  for (std::int64_t n = 100; setting.kind == Kind::count && n < setting.range.most; n *= 100)
    listed.push_back({verbatim(std::to_string(n)), whole(n)});
  Json choices = Json::array();
  for (const auto& [name, label] : listed) {
    choices.push_back({{"value", name.key()},
                       {"label", label},
                       {"usual", values_brought_by(setting, name.key())},
                       {"hides", name.empty() ? Json::array() : Json(setting.excludes)}});
  }
  const bool is_short = setting.kind == Kind::number && !setting.usual.empty();
  return {{"kind", setting.kind == Kind::toggle ? "toggle"
                   : !listed.empty()            ? "choice"
                   : is_short                   ? "number"
                                                : "list"},
          {"setting", setting.key()},
          {"label", setting.label},
          {"usual", setting.usual},
          {"main", setting.offer >= Offer::form},
          {"choices", std::move(choices)}};
}

Json cover_json(const GameEntry& game) {
  Settings settings(game.about.cover.settings);
  settings.set(seed_setting.key(), "1");
  const std::unique_ptr<Match> match = game.create(settings, {}, "");
  for (const std::string& answer : game.about.cover.answers) match->answer(answer, Language::english);
  const auto cover = [&](Language language) {
    return cover_of(match->drawing(match->last_moment(), language));
  };
  return Text{cover(Language::english), cover(Language::spanish)};
}

Json game_json(const GameEntry& game) {
  const About& about = game.about;
  Json fields = Json::array();
  for (const Setting& setting : about.settings + about.play_settings + std::vector{seed_setting}) {
    if (setting.offer >= Offer::more_settings) fields.push_back(field_json(setting));
  }
  return {{"key", about.key()},
          {"title", about.title},
          {"rules", about.rules},
          {"howToPlay", about.how_to_play},
          {"ofChance", about.simulate.watch != nullptr},
          {"editable", has_editor(about)},
          {"fields", std::move(fields)},
          {"cover", cover_json(game)}};
}

}  // namespace

Json catalogue_json() {
  return {{"saveBytes", limits::save_bytes},
          {"gamesField", field_json(sampling::games_setting)},
          {"games", mapped(games(), game_json)}};
}

}  // namespace recreo::wasm
