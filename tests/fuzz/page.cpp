// A shared link, as "game?key=value&key=value", and then one answer a line.
#include "front/wasm/bridge.hpp"
#include "fuzz.hpp"

void recreo::fuzz::read_page(std::string_view text) {
  std::string_view link = take_word(text, "\n");
  Json request{
      {"game", take_word(link, "?")}, {"date", "2030-01-31T12:00:00Z"}, {"settings", {{"seed", "1"}}}};
  for (std::string_view pair : words(link, "&")) {
    const std::string key(take_word(pair, "="));
    request["settings"][key] = pair;
  }
  // News comes only of long work, which is stopped: the reading of the link is what is on trial.
  wasm::Bridge bridge([](const std::string&) { throw BadInput(verbatim("Stopped.")); });
  const auto call = [&](const char* name, const std::string& file = {}) {
    request["call"] = name;
    const Json reply = Json::parse(bridge.call(dump_json(request) + '\n' + file));
    require(!reply.contains("failure"));
    return reply.value("value", Json());
  };
  const Json opening = call("start");
  if (opening.is_null() || opening["frame"]["figure"]["svg"]["en"].get<std::string>().size() > 100'000)
    return;

  std::string save = opening["save"];
  Json frame = opening["frame"];
  for (int steps = 0; steps < 4 && frame["over"] == false; ++steps) {
    request["typed"] = take_word(text, "\n");
    frame = call(frame["asking"].is_null() ? "advance" : "answer");
    save += frame["unsaved"].get<std::string>();
  }
  require(!call("ending").is_null());
  require(load_match(save).match->is_over() == frame["over"]);
  require(!call("summary", save).is_null());
  request.update({{"screen", "odds"}, {"tool", take_word(text, "\n")}, {"places", words(text, "\n")}});
  call("link");
  if (opening["game"] != "penalties" && !call("viewBoard").is_null()) call("editBoard");
}
