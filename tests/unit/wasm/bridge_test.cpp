#include "front/wasm/bridge.hpp"

#include <gmock/gmock.h>

#include "core/json.hpp"

namespace recreo::wasm {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string english(const Json& text) { return text.at("en"); }

std::vector<std::string> each(const Json& list, const char* key) {
  std::vector<std::string> found;
  for (const Json& item : list) found.push_back(item.at(key));
  return found;
}

class Page : public testing::Test {
 protected:
  Json reply(const Json& request, const std::string& file = {}) {
    return Json::parse(bridge_.call(dump_json(request) + '\n' + file));
  }
  Json call(const Json& request, const std::string& file = {}) {
    const Json given = reply(request, file);
    EXPECT_TRUE(given.contains("value")) << given;
    return given.value("value", Json());
  }
  static Json link(const char* name, const char* game, const Settings::Values& settings) {
    return {{"call", name}, {"game", game}, {"settings", settings}, {"date", "2030-01-31T12:00:00Z"}};
  }
  Json start(const char* game, const Settings::Values& settings) {
    return call(link("start", game, settings));
  }
  Json refusal(const char* game, const Settings::Values& settings) {
    return reply(link("start", game, settings)).at("refusal");
  }
  Json answer(const char* typed) { return call({{"call", "answer"}, {"typed", typed}}); }

 private:
  Bridge bridge_{[](const std::string&) {}};
};

TEST_F(Page, TheFormsComeFromTheSettings) {
  const Json games = call({{"call", "catalogue"}})["games"];
  const Json& cops = games[0]["fields"]["play"];
  EXPECT_THAT(each(cops, "setting"),
              testing::IsSupersetOf({"rows", "cols", "map", "start", "robber", "seed"}));
  EXPECT_THAT(each(games[1]["fields"]["odds"], "setting"), testing::Not(testing::Contains("seed")));
  EXPECT_EQ(cops[0]["kind"], "number");
  EXPECT_EQ(cops[2]["kind"], "choice");
  EXPECT_EQ(cops[3]["choices"][0]["hides"], Json::array());
  EXPECT_EQ(cops[3]["choices"][1]["hides"], Json::array({"rows", "cols"}));
  const Json& espol = games[1]["fields"]["play"][1]["choices"][0]["usual"];
  EXPECT_EQ(espol["prizes"], "4, 9, 29, 34, 46");
  EXPECT_EQ(espol["finish"], "reach");
  EXPECT_EQ(espol["step"], "3");
}

TEST_F(Page, ACoverIsTheBoardAlone) {
  const Json games = call({{"call", "catalogue"}})["games"];
  EXPECT_THAT(english(games[2]["cover"]), HasSubstr(R"(viewBox="14,63 612,400")"));
}

TEST_F(Page, ALinksSettingsApply) {
  const Json opening = start("policia", {{"rows", "3"}, {"cols", "5"}, {"wait", "1"}, {"seed", "7"}});
  const Json setup = Json::parse(opening["header"].get<std::string>())["setup"];
  EXPECT_EQ(setup["map"], Json::array({".....", ".....", "....."}));
  EXPECT_EQ(opening["seed"], 7);
  EXPECT_EQ(opening["save"], opening["header"]);
  EXPECT_THAT(each(opening["controls"], "answer"), ElementsAre("north", "west", "south", "east", "wait"));
  EXPECT_THAT(each(opening["controls"][1]["keys"], "en"), ElementsAre("ArrowLeft", "o", "w"));
  EXPECT_THAT(each(opening["controls"][1]["keys"], "es"), ElementsAre("ArrowLeft", "o", "o"));
  EXPECT_EQ(start("cops", {{"rows", "3"}, {"wait", "0"}})["controls"].size(), 4);
}

TEST_F(Page, ALinkThatCannotApplyIsRefusedWithItsSetting) {
  EXPECT_EQ(refusal("cops", {{"rows", "0"}, {"cols", "3"}})["setting"], "rows");
  EXPECT_EQ(refusal("cops", {{"map", "maze"}, {"cols", "3"}})["setting"], "map");
  EXPECT_EQ(refusal("snakes", {{"board", "board.toml"}, {"seed", "1"}})["setting"], "board");
  EXPECT_THAT(english(refusal("snakes", {{"prize", "4"}, {"seed", "1"}})["message"]),
              HasSubstr("\"prizes\"?"));
  EXPECT_THAT(english(refusal("cops", {{"memory", "9999"}, {"seed", "1"}})["message"]),
              HasSubstr("no setting"));
  EXPECT_THAT(english(refusal("snakes", {{"auto", "1"}, {"seed", "1"}})["message"]), HasSubstr("no setting"));
}

TEST_F(Page, AFrameSaysWhoIsAskedAndHowThingsStand) {
  Json frame = start("cops", {{"rows", "5"}, {"start", "1,1 1,8 5,4"}})["frame"];
  EXPECT_EQ(frame["asking"]["es"], "Policía 1");
  EXPECT_THAT(each(frame["status"], "en"),
              ElementsAre("Turns: 0", testing::StartsWith("Par: "), "Robber: perfect"));
  EXPECT_EQ(english(answer("south")["asking"]), "Cop 2");
  EXPECT_TRUE(answer("south")["asking"].is_null());
  EXPECT_EQ(english(call({{"call", "advance"}})["asking"]), "Cop 1");
}

TEST_F(Page, OnlyATossBetweenTwoHasACoin) {
  const Json tossed = start("snakes", {});
  EXPECT_EQ(english(tossed["frame"]["asking"]), tossed["coin"] == 1 ? "Player A" : "Player B");
  EXPECT_TRUE(start("snakes", {{"first", "1"}, {"seed", "1"}})["coin"].is_null());
  EXPECT_TRUE(start("snakes", {{"players", "3"}, {"seed", "1"}})["coin"].is_null());
}

TEST_F(Page, AGameOpensFromItsSaveAndEndsWithItsResultSaidOnce) {
  const Json opening = start("penalties", {{"kicks", "1"}, {"dives", "4"}});
  const std::string header = opening["header"];
  const Json opened =
      call({{"call", "open"}}, "\r\n" + header + "\r" + answer("1")["unsaved"].get<std::string>());
  EXPECT_EQ(opened["header"], header);
  EXPECT_EQ(opened["frame"]["over"], true);
  const Json ending = call({{"call", "ending"}});
  EXPECT_EQ(english(ending["result"]), "You scored 1 goal from 1 kick.");
  EXPECT_THAT(each(ending["report"], "kind"), ElementsAre("table", "paragraph", "paragraph"));
  EXPECT_EQ(call({{"call", "replay"}, {"index", 99}})["status"], opened["frame"]["status"]);
}

TEST_F(Page, AStudysLinkFillsItsFormOrIsRefused) {
  const auto follow = [&](const Settings::Values& settings) {
    Json request = link("link", "escaleras", settings);
    request["screen"] = "simulation";
    return reply(request);
  };
  const Json values =
      follow({{"Casillas", "30"}, {"final", "exacto"}, {"partidas", "1e3"}, {"chain", ""}})["value"];
  EXPECT_EQ(values["prizes"], "4, 9, 29");
  EXPECT_EQ(values["finish"], "exact");
  EXPECT_EQ(values["games"], "1000");
  EXPECT_EQ(values["chain"], "1");
  EXPECT_EQ(values["six-again"], "");
  const Json refused = follow({{"dice", "3"}, {"squares", "30"}})["refusal"];
  EXPECT_EQ(refused["field"]["es"], "Primeras tiradas");
}

TEST_F(Page, NoRefusalNamesAFlag) {
  for (const Json& refused : {refusal("cops", {{"map", "maze"}, {"cols", "3"}}),
                              refusal("cops", {{"start", "1,1 3,3"}, {"cops", "2"}}),
                              refusal("cops", {{"start", "1,1 3,3"}, {"any-start", "1"}}),
                              refusal("penalties", {{"shots", "1,2"}, {"kicks", "3"}})}) {
    EXPECT_THAT(dump_json(refused), testing::Not(HasSubstr("--")));
  }
}

TEST_F(Page, AMapTooLargeForTheTableHasTheReasonInPlaceOfFigures) {
  const Json solved = call(link("solve", "cops", {{"rows", "99"}, {"cols", "99"}}));
  EXPECT_THAT(dump_json(solved["gist"]), HasSubstr("You can play this map"));
  EXPECT_THAT(dump_json(solved["report"]), HasSubstr("the limit is 256 MiB"));
  EXPECT_THAT(dump_json(solved), testing::Not(HasSubstr("--")));
}

TEST_F(Page, EachToolChangesOnlyWhatItPointsAt) {
  const auto after = [&](const char* tool, auto... places) -> std::string {
    Json request = link("editBoard", "snakes", {{"prizes", "9"}, {"setbacks", "12"}, {"jumps", "3:9,20:5"}});
    request.update({{"tool", tool}, {"places", std::vector<std::string>{places...}}});
    const Json given = reply(request);
    if (given.contains("refusal")) return english(given["refusal"]["message"]);
    auto values = given["value"].get<Settings::Values>();
    return values["prizes"] + '/' + values["setbacks"] + '/' + values["jumps"];
  };
  EXPECT_EQ(after("prize", "9"), "/12/3:9, 20:5");
  EXPECT_EQ(after("prize", "12"), "9, 12//3:9, 20:5");
  EXPECT_EQ(after("setback", "3"), "9/3, 12/20:5");
  EXPECT_EQ(after("jump", "12", "64"), "9//3:9, 12:64, 20:5");
  EXPECT_EQ(after("move", "5", "6"), "9/12/3:9, 20:6");
  EXPECT_EQ(after("erase", "9"), "/12/3:9, 20:5");
  EXPECT_EQ(after("erase", "5"), "9/12/3:9");
  EXPECT_EQ(after("squares", "12"), "9//3:9");
  EXPECT_THAT(after("move", "5", "20"), HasSubstr("two different squares"));
  EXPECT_THAT(after("move", "9", "12"), HasSubstr("both a prize and a setback"));
  EXPECT_THAT(after("erase", "7"), HasSubstr("has no prize"));
}

TEST_F(Page, TheMapsToolsChangeOnlyWhatTheyPointAt) {
  const auto after = [&](const char* tool, auto... places) -> std::string {
    Json request = link("editBoard", "cops", {{"map", "000-010-000"}, {"start", "1,1 3,2"}});
    request.update({{"tool", tool}, {"places", std::vector<std::string>{places...}}});
    const Json given = reply(request);
    if (given.contains("refusal")) return english(given["refusal"]["message"]);
    auto values = given["value"].get<Settings::Values>();
    return values["map"] + '/' + values["start"];
  };
  EXPECT_EQ(after("draw", "1,2", "2,2", "3,2"), "010-010-000/1,1 3,2");
  EXPECT_EQ(after("draw", "2,2", "2,3"), "/1,1 3,2");
  EXPECT_EQ(after("draw", "3,2", "2,2", "1,3"), "000-010-000/1,1 1,3");
  EXPECT_EQ(after("+column"), "0000-0100-0000/1,1 3,2");
  EXPECT_EQ(after("-column"), "00-01-00/1,1 3,2");
  EXPECT_THAT(after("-row"), testing::MatchesRegex("000-010/[12],. [12],."));
  EXPECT_THAT(after("move", "1,1", "3,2"), HasSubstr("Two pieces"));
  EXPECT_THAT(after("move", "1,2", "1,3"), HasSubstr("no piece"));
}

TEST_F(Page, ASplitMapCanBeEditedButNotSolvedOrPlayed) {
  const Settings::Values split{{"map", "0010-0010-0010"}, {"cops", "1"}};
  EXPECT_THAT(english(call(link("viewBoard", "cops", split))["figure"]["svg"]), HasSubstr(">×<"));
  EXPECT_THAT(english(reply(link("solve", "cops", split))["refusal"]["message"]), HasSubstr("split"));
  EXPECT_THAT(english(refusal("cops", split)["message"]), HasSubstr("cut off"));
}

TEST_F(Page, AGameLeadsToTheOddsOfItsOwnSetUp) {
  const auto odds = [&](const char* game, const Settings::Values& settings) {
    return start(game, settings)["oddsSettings"].get<Settings::Values>();
  };
  const Settings::Values maze{
      {"cops", "1"}, {"map", "maze"}, {"start", odds("cops", {{"map", "maze"}, {"cops", "1"}})["start"]}};
  EXPECT_EQ(odds("cops", maze), maze);
  const Settings::Values shootout{{"kicks", "3"}, {"shootout", "1"}};
  EXPECT_EQ(odds("penalties", shootout), shootout);
  EXPECT_EQ(odds("snakes", {{"board", "classic"}, {"chain", "1"}})["board"], "classic");
}

TEST_F(Page, ACloseUpOfALargeBoardHasTheCopsMoves) {
  EXPECT_TRUE(start("cops", {{"rows", "3"}, {"cols", "11"}})["frame"]["figure"]["closeUp"].is_null());
  const Json close_up =
      start("cops", {{"rows", "2"}, {"cols", "40"}, {"start", "2,40 1,1"}})["frame"]["figure"]["closeUp"];
  EXPECT_THAT(english(close_up["near"]), HasSubstr("data-answer=\"west\""));
  EXPECT_THAT(english(close_up["near"]), testing::Not(HasSubstr(">R<")));
  EXPECT_THAT(english(close_up["overview"]), HasSubstr(">R<"));
}

TEST_F(Page, AnEditorsCloseUpStaysOnTheBoard) {
  for (const auto& [game, settings] :
       {std::pair{"cops", Settings::Values{{"rows", "20"}, {"cols", "20"}}},
        std::pair{"snakes", Settings::Values{{"squares", "380"}, {"jumps", "2:379,378:377"}}}}) {
    for (const auto& [asked, given] : {std::pair{-5, 3}, std::pair{9, 9}, std::pair{99, 16}}) {
      Json request = link("viewBoard", game, settings);
      request["middle"] = {{"row", asked}, {"col", asked}};
      EXPECT_EQ(call(request)["figure"]["closeUp"]["middle"], Json({{"row", given}, {"col", given}})) << game;
    }
  }
}

TEST_F(Page, AFormsSpareNamesAreLeftOut) {
  const auto names = [&](const char* game, Settings::Values settings) {
    settings["names"] = "Ana; ;Eva";
    return call(link("dropSpareNames", game, settings)).value("names", "none");
  };
  EXPECT_EQ(names("cops", {}), "Ana");
  EXPECT_EQ(names("cops", {{"play-as", "nobody"}}), "none");
  EXPECT_EQ(names("snakes", {{"players", "4"}}), "Ana,,Eva");
  EXPECT_EQ(names("penalties", {}), "Ana");
  EXPECT_EQ(refusal("penalties", {{"names", "Ana,Eva"}})["setting"], "names");
}

TEST_F(Page, StudiesGiveTheirReportsAndFigures) {
  const Json solved = call(link("solve", "snakes", {{"board", "classic"}, {"players", "1"}}));
  EXPECT_THAT(dump_json(solved["report"]), HasSubstr("39.225122"));
  EXPECT_EQ(solved["figures"].size(), 2);
  EXPECT_EQ(call(link("simulate", "penalties", {{"games", "1e2"}, {"seed", "5"}}))["seed"], 5);
}

TEST_F(Page, ACallOutOfOrderFailsAndHarmsNothing) {
  EXPECT_TRUE(reply({{"call", "advance"}}).contains("failure"));
  EXPECT_TRUE(reply({{"call", "open"}}, "hello").contains("refusal"));
  start("penalties", {});
  EXPECT_EQ(answer("1")["kind"], "moved");
}

}  // namespace
}  // namespace recreo::wasm
