#include "match/save.hpp"

#include <gmock/gmock.h>

#include <filesystem>

#include "core/error.hpp"
#include "core/json.hpp"
#include "core/limits.hpp"
#include "match/games.hpp"
#include "system/files.hpp"

namespace recreo {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

const fs::path saves = fs::path(RECREO_FIXTURES) / "saves";

std::string text_of(const fs::path& path) { return read_file(path, limits::save_bytes).value(); }

std::string refusal_of(const std::string& text) {
  try {
    load_match(text);
  } catch (const BadInput& error) {
    return error.what();
  }
  return "it opened";
}

std::string changed(const char* name, const std::string& from, const std::string& to) {
  std::string text = text_of(saves / "1" / name);
  return text.replace(text.find(from), from.size(), to);
}

// Beside each save is what `replay --json` printed for it. Later versions may add keys.
TEST(Saves, OfEveryFormatVersionOpenWhole) {
  for (int version = 1; version <= save_version; ++version) {
    std::vector<std::string> opened;
    for (fs::path path : fs::directory_iterator(saves / std::to_string(version))) {
      if (path.extension() != ".jsonl") continue;
      const Json replayed = load_match(text_of(path)).match->json();
      const Json expected = parse_json(text_of(path.replace_extension(".json"))).value();
      for (const auto& item : expected.items())
        EXPECT_EQ(replayed[item.key()], item.value()) << path << item.key();
      opened.push_back(replayed["game"]);
    }
    EXPECT_THAT(opened, testing::IsSupersetOf({"cops", "snakes", "penalties"}));
  }
}

TEST(Saves, AsAnEditorSavedThemReadLikeCleanOnes) {
  const std::string clean = text_of(saves / "1/snakes.jsonl");
  std::string windows = "\xEF\xBB\xBF";
  std::string wide = "\xFF\xFE";
  for (const char letter : clean) {
    windows += letter == '\n' ? " \r\n\r\n" : std::string(1, letter);
    wide += {letter, '\0'};
  }
  for (const std::string& text :
       {windows, wide, clean.substr(0, clean.size() - 1), changed("snakes.jsonl", "bounce", "Bounce ")}) {
    const Loaded loaded = load_match(decoded(text));
    EXPECT_EQ(loaded.match->json(), load_match(clean).match->json());
    EXPECT_TRUE(loaded.warning.empty());
  }
}

TEST(Saves, ThatBreakTheRulesAreRefusedWithTheLine) {
  EXPECT_THAT(refusal_of(changed("snakes.jsonl", "\"die\":6", "\"die\":7")), HasSubstr("line 2"));
  EXPECT_THAT(refusal_of(changed("snakes.jsonl", "\"player\":2", "\"player\":1")), HasSubstr("out of turn"));
  EXPECT_THAT(refusal_of(changed("cops.jsonl", "\"piece\":\"cop2\"", "\"piece\":\"robber\"")),
              HasSubstr("out of turn"));
  EXPECT_THAT(refusal_of(changed("cops.jsonl", "\"direction\":\"s\"", "\"direction\":\"n\"")),
              HasSubstr("edge"));
  EXPECT_THAT(refusal_of(changed("penalties.jsonl", "{\"event\"", "{\"event\":\"undo\"}\n{\"event\"")),
              HasSubstr("no undo"));
  EXPECT_THAT(refusal_of(changed("penalties.jsonl", "{\"event\"", "{event")),
              HasSubstr("line 2. It is not valid JSON"));
  EXPECT_THAT(refusal_of(text_of(saves / "1/penalties.jsonl") + "{\"event\":\"hint\"}\n"),
              HasSubstr("already ended"));
}

TEST(Saves, FromANewerVersionOrAnotherProgramAreRefused) {
  EXPECT_THAT(refusal_of(changed("cops.jsonl", "\"version\":1", "\"version\":999")),
              HasSubstr("newer version"));
  for (const char* text : {"", "\n\n", "[]", "7\n", "{\"format\":1}\n", "hello\n"})
    EXPECT_THAT(refusal_of(text), HasSubstr("not a saved game"));
}

TEST(Saves, WithDeepNestingAreRefused) {
  const std::string nested = std::string(200'000, '[') + std::string(200'000, ']') + '\n';
  EXPECT_THAT(refusal_of(changed("cops.jsonl", "{\"event\"", nested + "{\"event\"")), HasSubstr("line 2"));
}

TEST(CopsSave, AGameThatWentOnWithoutTheTableIsNeverCalledPerfect) {
  const Settings::Values large{{"rows", "12"}, {"cols", "21"}, {"start", "1,1 9,9 4,4"}};
  std::string save = game_named("cops").create(Settings(large), {}, "2030-01-31T12:00:00Z")->take_unsaved();
  const auto resumed = load_match(save).match;
  resumed->prepare(Settings(Settings::Values{{"memory", "1"}}), {});
  EXPECT_EQ(load_match(save).match->json()["robber_level"], "perfect");
  for (const char* move : {"s", "s"}) resumed->answer(move, Language::english);
  resumed->advance();
  EXPECT_EQ(resumed->json()["robber_level"], "lookahead");
  EXPECT_EQ(load_match(save + resumed->take_unsaved()).match->json(), resumed->json());
}

}  // namespace
}  // namespace recreo
