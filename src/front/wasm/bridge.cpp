#include "front/wasm/bridge.hpp"

#include <limits>
#include <stdexcept>

#include "core/names.hpp"
#include "front/wasm/editor.hpp"
#include "front/wasm/link.hpp"
#include "front/wasm/map_editor.hpp"
#include "front/wasm/puzzle_list.hpp"
#include "front/wasm/summary.hpp"
#include "front/wasm/to_json.hpp"
#include "games/findings.hpp"
#include "match/games.hpp"
#include "match/save.hpp"
#include "text/decoding.hpp"

namespace recreo::wasm {
namespace {

const GameEntry& game_of(const Json& request) { return game_named(string_at(request, "game")); }

Settings settings_of(const Json& request, PageScreen screen) {
  const About& about = game_of(request).about;
  return settings_from(about, in_english(about, screen, member(request, "settings")));
}

Json link_json(const Json& request) {
  const About& about = game_of(request).about;
  const auto screen = static_cast<PageScreen>(choice_at(request, "screen", {"play", "odds", "simulation"}));
  const Settings::Values link = in_english(about, screen, member(request, "settings"));
  return screen == PageScreen::play ? link : form_values(about, screen, link);
}

Json summary_json(std::string_view save) {
  const std::unique_ptr<Match> match = load_match(save).match;
  return {{"about", match_in_words(*match)},
          {"names", match->setup().value(names_setting.key(), Json::array())},
          {"settings", odds_settings(*match)},
          {"turns", match->turns()},
          {"seed", match->seed()}};
}

std::optional<Spot> middle_of(const Json& request) {
  if (!request.contains("middle")) return std::nullopt;
  return Spot{request["middle"].at("row"), request["middle"].at("col")};
}

Json findings_json(const Findings& findings) {
  return {{"seed", findings.json.value("seed", Json(nullptr))},
          {"games", findings.json.value("games", 0.0)},
          {"report", report_json(findings.report)},
          {"figures",
           mapped(findings.pictures, [](const NamedPicture& one) { return figure_json(one.picture); })}};
}

Json solved_json(const Json& request) {
  const About& about = game_of(request).about;
  const Settings settings = settings_of(request, PageScreen::odds);
  const Editor* const editor = editor_of(about);
  const Solved solved = editor == nullptr ? Solved{about.solve.run(settings, {})} : editor->solve(settings);
  Json json = findings_json(solved.findings);
  json["gist"] = solved.gist;
  json["board"] = solved.grid ? map_figure(*solved.grid, middle_of(request)) : Json(nullptr);
  return json;
}

Json editor_reply(const std::string& call, const Json& request, std::string_view file) {
  const Editor* const editor = editor_of(game_of(request).about);
  if (editor == nullptr) throw std::invalid_argument(call);
  if (call == "readBoard") return editor->read_file(decoded(file));
  const Settings settings = settings_of(request, PageScreen::odds);
  if (call == "writeBoard") return {{"name", editor->file_name}, {"text", editor->write_file(settings)}};
  if (call == "describeBoard") return editor->describe(settings);
  if (call == "editBoard")
    return editor->edit(
        settings, {string_at(request, "tool"), member(request, "places").get<std::vector<std::string>>()});
  const BoardView view = editor->view(settings, middle_of(request));
  return {
      {"figure", view.figure}, {"notes", view.notes}, {"handles", view.handles}, {"implied", view.implied}};
}

Json refusal_json(const BadInput& error, const Json& request) {
  Text field;
  if (!error.setting().empty() && request.contains("game"))
    field = field_name(game_of(request).about, error.setting());
  return {{"refusal", {{"message", error.message()}, {"setting", error.setting()}, {"field", field}}}};
}

Json failure_json(const Text& message) { return {{"failure", {{"message", message}}}}; }

}  // namespace

std::string reply_to(std::string_view message,
                     const std::function<Json(const Json&, std::string_view)>& dispatch) {
  const std::size_t line_end = message.find('\n');
  Json request;
  try {
    request = parse_json(message.substr(0, line_end)).value();
    return "{\"value\":" + dump_json(dispatch(request, message.substr(line_end + 1))) + '}';
  } catch (const BadInput& error) {
    return dump_json(refusal_json(error, request));
  } catch (const Error& error) {
    return dump_json(failure_json(error.message()));
  } catch (const std::exception& error) {
    return dump_json(failure_json(say("Something went wrong: {}.", "Algo salió mal: {}.", error.what())));
  }
}

std::string Bridge::call(std::string_view message) {
  last_news_ = std::chrono::steady_clock::now();
  return reply_to(message,
                  [&](const Json& request, std::string_view file) { return dispatch(request, file); });
}

Json Bridge::dispatch(const Json& request, std::string_view file) {
  const std::string call = string_at(request, "call");
  const auto number = [&](const char* key) {
    return number_at(request, key, {0, std::numeric_limits<int>::max()});
  };
  if (call == "catalogue") return catalogue_json();
  if (call == "puzzles") return puzzles_json();
  if (call == "link") return link_json(request);
  if (call == "dropSpareNames")
    return without_spare_names(game_of(request).about, member(request, "settings"));
  if (call == "summary") return summary_json(file);
  if (call == "start") return start(request);
  if (call == "open") return open(file);
  if (call == "answer") return match_.value().answer(string_at(request, "typed"));
  if (call == "advance") return match_.value().advance();
  if (call == "look") return match_.value().change_look(string_at(request, "look"));
  if (call == "ending") return match_.value().ending();
  if (call == "replay") return match_.value().replay(number("index"));
  if (call == "review") return match_.value().review(number("index"));
  if (call.ends_with("Board")) return editor_reply(call, request, file);
  if (call == "solve") return solved_json(request);
  if (call == "simulate") return simulate(request);
  throw std::invalid_argument(call);
}

Json Bridge::start(const Json& request) {
  const GameEntry& game = game_of(request);
  const Settings settings = settings_of(request, PageScreen::play);
  return match_.emplace(game.create(settings, reported_work(), string_at(request, "date"))).opening({}, {});
}

Json Bridge::open(std::string_view text) {
  Loaded loaded = load_match(decoded(text));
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
  return findings_json(study.watch(
      settings_of(request, PageScreen::simulation), work, [&](const std::function<Findings()>& so_far) {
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
