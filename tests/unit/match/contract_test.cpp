// What every game must do, tried on seeded random games of each.
#include <gmock/gmock.h>

#include <random>

#include "core/error.hpp"
#include "core/json.hpp"
#include "core/limits.hpp"
#include "games/findings.hpp"
#include "match/games.hpp"
#include "match/save.hpp"

namespace recreo {
namespace {

using testing::HasSubstr;

struct Variant {
  const char* game;
  Settings::Values settings;
};

const std::vector<Variant> variants{
    {"cops", {{"rows", "4"}, {"cols", "5"}}},
    {"cops", {{"rows", "1"}, {"cols", "6"}}},
    {"cops", {{"rows", "3"}, {"cols", "3"}, {"cops", "1"}, {"any-start", ""}}},
    {"cops", {{"rows", "4"}, {"cols", "4"}, {"wait", ""}, {"robber", "random"}}},
    {"cops", {{"map", "plaza"}, {"robber", "greedy"}}},
    {"cops", {{"rows", "30"}, {"cols", "30"}, {"memory", "1"}}},
    {"cops", {{"rows", "4"}, {"cols", "5"}, {"play-as", "robber"}, {"look", "street"}}},
    {"cops", {{"map", "00000-01010-00000"}, {"play-as", "both"}, {"names", "Ana,Luis"}}},
    {"cops", {{"rows", "4"}, {"cols", "5"}, {"play-as", "nobody"}}},
    {"cops", {{"puzzle", "20"}}},
    {"snakes", {}},
    {"snakes", {{"board", "classic"}, {"players", "5"}, {"dice", "1,2,3"}}},
    {"snakes", {{"squares", "12"}, {"finish", "bounce"}, {"players", "1"}, {"auto", ""}}},
    {"snakes", {{"six-again", ""}, {"chain", ""}, {"setback-step", "4"}, {"names", "Ana,Beto"}}},
    {"penalties", {}},
    {"penalties", {{"shots", "1,2,3,4,5,6,1"}, {"dives", "1,2"}}},
    {"penalties", {{"keeper", "learning"}, {"kicks", "12"}, {"dives", "3"}}},
    {"penalties", {{"shootout", ""}, {"keeper", "learning"}}},
    {"penalties", {{"shootout", ""}, {"players", "2"}, {"names", "Ana,Beto"}}},
};

// Right and wrong answers for every game.
const std::vector<std::string> answers{"n", "s", "e", "o", " N ", "sur", "wait", "undo", "hint",
                                       "?", "",  "",  "1", "3",   "5",   "7",    "x",    "\x1b[2J"};

class Contract : public testing::TestWithParam<std::size_t> {
 protected:
  static Settings settings(Seed seed) {
    Settings made(variants[GetParam()].settings);
    made.set("seed", std::to_string(seed));
    return made;
  }

  static std::unique_ptr<Match> create(Seed seed) {
    return game_named(variants[GetParam()].game).create(settings(seed), {}, "2030-01-31T12:00:00Z");
  }

  static Reply step(Match& match, std::mt19937& random) {
    const std::string& answer = answers[random() % answers.size()];
    return match.is_asking() ? match.answer(answer, Language::english) : match.advance();
  }

  static constexpr int most_steps = 120;
};

TEST_P(Contract, OnlyAMoveOrAnUndoChangesTheGame) {
  std::mt19937 random(1);
  const auto match = create(1);
  for (int i = 0; i < most_steps && !match->is_over(); ++i) {
    const Json before = match->json();
    const Reply reply = step(*match, random);
    ASSERT_NE(reply.kind, Reply::Kind::quit);
    ASSERT_FALSE(reply.told.empty());
    EXPECT_NE(reply.told[0].in(Language::english), reply.told[0].in(Language::spanish));
    if (reply.kind == Reply::Kind::refused || reply.kind == Reply::Kind::remarked)
      ASSERT_EQ(match->json(), before);
  }
}

TEST_P(Contract, ASaveReplaysEveryMomentAsItWasPlayed) {
  for (Seed seed = 0; seed < 3; ++seed) {
    std::mt19937 random(seed);
    const auto match = create(seed);
    for (int i = 0; i < most_steps && !match->is_over(); ++i) step(*match, random);
    const Loaded loaded = load_match(match->take_unsaved());
    EXPECT_TRUE(loaded.warning.empty());
    EXPECT_EQ(loaded.match->json(), match->json());
    ASSERT_EQ(loaded.match->last_moment(), match->last_moment());
    for (int moment = 0; moment <= match->last_moment(); ++moment) {
      const std::vector<Piece> played = match->grid(moment).pieces;
      const std::vector<Piece> replayed = loaded.match->grid(moment).pieces;
      ASSERT_EQ(played.size(), replayed.size());
      for (std::size_t i = 0; i < played.size(); ++i) EXPECT_EQ(played[i].spot, replayed[i].spot);
    }
  }
}

TEST_P(Contract, AGameResumedAnywhereGoesOnAsTheUnbrokenOne) {
  std::mt19937 random(7);
  std::mt19937 same(7);
  const auto unbroken = create(7);
  auto broken = create(7);
  std::string save = broken->take_unsaved();
  for (int i = 0; i < most_steps / 2 && !unbroken->is_over(); ++i) {
    if (i % 3 == 0) {
      broken = load_match(save).match;
      broken->prepare(settings(0), {});
    }
    step(*unbroken, random);
    step(*broken, same);
    save += broken->take_unsaved();
  }
  EXPECT_EQ(save, unbroken->take_unsaved());
}

TEST_P(Contract, ASaveCutAtAnyByteOpensWithItsWholeLines) {
  std::mt19937 random(3);
  const auto match = create(3);
  const std::string header = match->take_unsaved();
  std::string events;
  while (std::ranges::count(events, '\n') < 2) {
    step(*match, random);
    events += match->take_unsaved();
  }
  for (std::size_t length = 0; length <= events.size(); ++length) {
    const bool whole = length == 0 || events[length - 1] == '\n' || events[length] == '\n';
    const std::size_t kept =
        length > 0 && events[length] == '\n' ? length + 1 : events.substr(0, length).rfind('\n') + 1;
    const Loaded loaded = load_match(header + events.substr(0, length));
    ASSERT_EQ(loaded.text, header + events.substr(0, kept));
    ASSERT_EQ(loaded.warning.empty(), whole);
  }
}

TEST_P(Contract, UndoRestoresTheGameOrIsRefused) {
  std::mt19937 random(5);
  const auto match = create(5);
  EXPECT_EQ(match->answer("undo", Language::english).kind, Reply::Kind::refused);
  for (int i = 0; i < most_steps / 2 && !match->is_over(); ++i) {
    const Json before = match->json();
    const bool asked = match->is_asking() && !match->seat().secret;  // a secret move shows nowhere
    if (step(*match, random).kind != Reply::Kind::moved || !asked || i % 2 == 0) continue;
    while (!match->is_over() && !match->is_asking()) match->advance();
    if (match->is_over()) break;
    const Reply::Kind kind = match->answer("deshacer", Language::spanish).kind;
    ASSERT_EQ(kind, match->about().can_undo ? Reply::Kind::undone : Reply::Kind::refused);
    ASSERT_EQ(match->json() == before, match->about().can_undo);
  }
}

TEST_P(Contract, OnlyQQuitsAndALongLineIsRefused) {
  const auto match = create(1);
  EXPECT_EQ(match->answer(" Q\r", Language::spanish).kind, Reply::Kind::quit);
  EXPECT_EQ(match->answer("qq", Language::spanish).kind, Reply::Kind::refused);
  const Reply reply = match->answer("q" + std::string(limits::typed_line_bytes, ' '), Language::english);
  EXPECT_EQ(reply.kind, Reply::Kind::refused);
  EXPECT_THAT(reply.told.at(0).in(Language::english), HasSubstr("4 KiB"));
}

TEST_P(Contract, OnlyAPersonsSeatIsAskedAndEachControlIsUnderstood) {
  std::mt19937 random(2);
  const auto match = create(2);
  for (int i = 0; i < most_steps && !match->is_over(); ++i) {
    ASSERT_FALSE(match->mover().empty());
    if (!match->is_asking()) {
      match->advance();
      continue;
    }
    ASSERT_EQ(match->seat().occupant, Seat::Occupant::person);
    const std::vector<Control> controls = match->controls();
    const Reply reply = match->answer(controls[random() % controls.size()].answer, Language::english);
    if (reply.kind != Reply::Kind::moved)
      ASSERT_THAT(reply.told.at(0).in(Language::english), HasSubstr("cannot go"));
  }
}

TEST(Seats, FollowWhoseMoveItIs) {
  const auto seats = [](const char* game, const Settings::Values& values,
                        const std::vector<const char*>& typed) {
    const auto match = game_named(game).create(Settings(values), {}, "");
    std::string seen;
    for (const char* answer : typed) {
      match->answer(answer, Language::english);
      seen += std::to_string(match->seat().number) +
              (match->seat().occupant == Seat::Occupant::person ? "p " : "c ");
    }
    return seen;
  };
  EXPECT_EQ(seats("cops", {{"start", "1,1 1,8 5,4"}, {"rows", "5"}}, {"s", "s"}), "0p 1c ");
  EXPECT_EQ(seats("snakes", {{"players", "3"}, {"first", "2"}}, {"", "", ""}), "2p 0p 1p ");
  EXPECT_EQ(seats("snakes", {{"auto", ""}, {"first", "2"}}, {""}), "1c ");
}

TEST(Descriptions, OfEverySettingAreWhole) {
  for (const GameEntry& game : games()) {
    const std::vector<Setting> all =
        game.about.settings + game.about.play_settings + game.about.simulate.settings;
    for (const Setting& setting : all) {
      SCOPED_TRACE(setting.key());
      EXPECT_EQ(find_setting(all, setting.key()), &setting);
      EXPECT_FALSE(setting.help.empty());
      EXPECT_TRUE(setting.offer < Offer::more_settings || !setting.label.empty());
      for (const std::string& key : setting.excludes) EXPECT_NE(find_setting(all, key), nullptr);
    }
  }
}

TEST(LongSolves, StopWhenAsked) {
  const Work stopped{1, [](double) { return false; }};
  EXPECT_THROW(game_named("cops").about.solve.run({}, stopped), Interrupted);
  const Settings long_board(Settings::Values{{"squares", "10000"}});
  EXPECT_THROW(game_named("snakes").about.solve.run(long_board, stopped), Interrupted);
}

INSTANTIATE_TEST_SUITE_P(EveryGame, Contract, testing::Range<std::size_t>(0, variants.size()));

TEST(ContractVariants, CoverEveryGame) {
  for (const std::string& key : game_keys())
    EXPECT_THAT(variants, testing::Contains(testing::Field(&Variant::game, testing::StrEq(key))));
}

}  // namespace
}  // namespace recreo
