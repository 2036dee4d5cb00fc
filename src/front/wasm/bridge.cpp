#include "front/wasm/bridge.hpp"

#include <limits>
#include <stdexcept>

#include "front/wasm/editor.hpp"
#include "front/wasm/to_json.hpp"
#include "games/cops/settings.hpp"
#include "games/findings.hpp"
#include "match/games.hpp"
#include "match/save.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo::wasm {
namespace {

// A quarter of the command line's allowance: a phone's browser closes a tab that takes much more.
constexpr const char* table_mebibytes = "256";

const GameEntry& game_of(const Json& request) { return game_named(string_at(request, "game")); }

Settings page_settings() { return Settings({{cops::setting::memory.key(), table_mebibytes}}); }

Settings settings_of(const Json& request, const std::vector<Setting>& more = {}) {
  std::vector<Setting> known = std::vector{seed_setting} + game_of(request).about.settings + more;
  std::erase_if(known, [](const Setting& setting) { return setting.offer < Offer::link; });
  Settings settings = page_settings();
  for (const auto& item : member(request, "settings").items()) {
    const std::string& key = item.key();
    const std::string value = string_in(item.value(), "settings");
    const Setting* const setting = find_setting(known, key);
    if (setting == nullptr) {
      throw BadInput(
          joined({say("This game has no setting {}.", "Este juego no tiene el ajuste {}.", quote(key)),
                  suggestion(key, mapped(known, &Setting::key))},
                 " "));
    }
    if (setting->kind == Kind::toggle && !value.empty() && parse_whole(value, {0, 1}, key) == 0) continue;
    // Left out, it means perfect where the table fits, and the status says when it does not.
    if (key == cops::setting::robber.key() && folded(value) == setting->usual) continue;
    settings.set(key, value);
  }
  return settings;
}

Json findings_json(const Findings& findings) {
  return {{"seed", findings.json.value("seed", Json(nullptr))},
          {"report", report_json(findings.report)},
          {"figures",
           mapped(findings.pictures, [](const NamedPicture& one) { return figure_json(one.picture); })}};
}

Json failure_json(const Text& message) { return {{"failure", {{"message", message}}}}; }

}  // namespace

std::string Bridge::call(std::string_view message) {
  last_news_ = std::chrono::steady_clock::now();
  const std::size_t line_end = message.find('\n');
  try {
    const Json request = parse_json(message.substr(0, line_end)).value();
    return "{\"value\":" + dump_json(dispatch(request, message.substr(line_end + 1))) + '}';
  } catch (const BadInput& error) {
    return dump_json({{"refusal", {{"message", error.message()}, {"setting", error.setting()}}}});
  } catch (const Error& error) {
    return dump_json(failure_json(error.message()));
  } catch (const std::exception& error) {
    return dump_json(failure_json(say("Something went wrong: {}.", "Algo salió mal: {}.", error.what())));
  }
}

Json Bridge::dispatch(const Json& request, std::string_view file) {
  const std::string call = string_at(request, "call");
  const auto number = [&](const char* key) {
    return number_at(request, key, {0, std::numeric_limits<int>::max()});
  };
  if (call == "catalogue") return catalogue_json();
  if (call == "start") return start(request);
  if (call == "open") return open(file);
  if (call == "answer") return match_.value().answer(string_at(request, "typed"));
  if (call == "advance") return match_.value().advance();
  if (call == "ending") return match_.value().ending();
  if (call == "replay") return match_.value().replay(number("index"));
  if (call == "review") return match_.value().review(number("index"));
  if (call == "editor") return figure_json(editor_grid(settings_of(request)));
  if (call == "tap") return after_tap(settings_of(request), number("square"));
  if (call == "solve") return findings_json(game_of(request).about.solve.run(settings_of(request), {}));
  if (call == "simulate") return simulate(request);
  throw std::invalid_argument(call);
}

Json Bridge::start(const Json& request) {
  const GameEntry& game = game_of(request);
  const Settings settings = settings_of(request, game.about.play_settings);
  return match_.emplace(game.create(settings, reported_work(), string_at(request, "date"))).opening({}, {});
}

Json Bridge::open(std::string_view text) {
  Loaded loaded = load_match(with_plain_line_ends(std::string(text)));
  loaded.match->prepare(page_settings(), reported_work());
  return match_.emplace(std::move(loaded.match)).opening(loaded.text, loaded.warning);
}

Json Bridge::simulate(const Json& request) {
  const Study& study = game_of(request).about.simulate;
  double share = 0;
  const Work work{.progress = [&](double done) {
    share = done;
    return true;
  }};
  return findings_json(
      study.watch(settings_of(request, study.settings), work, [&](const std::function<Findings()>& so_far) {
        if (news_is_due()) tell_(dump_json({{"share", share}, {"findings", findings_json(so_far())}}));
      }));
}

bool Bridge::news_is_due() {
  constexpr std::chrono::milliseconds pause{120};
  const auto now = std::chrono::steady_clock::now();
  if (now - last_news_ < pause) return false;
  last_news_ = now;
  return true;
}

Work Bridge::reported_work() {
  return {.progress = [this](double share) {
    if (news_is_due()) tell_(dump_json({{"share", share}}));
    return true;
  }};
}

}  // namespace recreo::wasm
