#include "core/settings.hpp"

#include "reference/study_checks.hpp"

namespace recreo {
namespace {

using reference::refusal;
using testing::HasSubstr;

const Setting size{.kind = Kind::number, .name = say("size", "tamano"), .range = {2, 4}, .usual = "3"};
const Setting amount{.kind = Kind::number, .name = say("amount", "cantidad"), .range = {0, 2'000'000}};
const Setting shape{.kind = Kind::file,
                    .name = say("shape", "forma"),
                    .choices = {{say("ring", "anillo")}, {say("star", "estrella")}},
                    .excludes = {size.key()}};

Settings given(const Setting& setting, const std::string& value) {
  Settings settings;
  settings.set(setting.key(), value);
  return settings;
}

TEST(Settings, TakeTheirDefaultAndRangeFromTheDescription) {
  EXPECT_EQ(Settings().number(size), 3);
  EXPECT_EQ(Settings().number(size.usually(4)), 4);
  EXPECT_EQ(given(size, " 2 ").number(size), 2);
  EXPECT_THAT(refusal([] { return given(size, "5").number(size); }), HasSubstr("from 2 to 4"));
  EXPECT_THAT(refusal([] { return given(size, "4").number(size.up_to(3)); }), HasSubstr("2 or 3"));
  EXPECT_EQ(size.listed().size(), 3);
}

TEST(Settings, NameAChoiceInEitherLanguageOrAFile) {
  EXPECT_EQ(given(shape, " Estrella").built_in(shape), 1);
  Settings settings = given(shape, "rong");
  EXPECT_FALSE(settings.built_in(shape));
  const auto parse = [&] {
    return settings.parse_file(shape, [](const std::string& text) { return parse_whole(text, {}); });
  };
  EXPECT_THAT(refusal(parse), HasSubstr("Did you mean \"ring\"?"));
  settings.read_text = [](const std::string&) { return "x"; };
  EXPECT_THAT(refusal(parse), testing::StartsWith("rong: \"x\" is not valid"));
}

TEST(Settings, ThatExcludeEachOtherAreRefusedWhenRead) {
  Settings settings = given(shape, "ring");
  settings.set(size.key(), "2");
  EXPECT_THAT(refusal([&] { return settings.text(shape); }), HasSubstr("contradicts --size"));
}

TEST(Settings, SecondsMayHaveADecimalComma) {
  const Setting time{.kind = Kind::seconds, .name = say("time", "tiempo"), .range = {0, 60}};
  EXPECT_EQ(given(time, "0,5").seconds(time), 0.5);
  for (const char* typed : {"", "0", "-1", "61", "nan", "0x1", "2 s"})
    EXPECT_THAT(refusal([&] { return given(time, typed).seconds(time); }), HasSubstr("up to 60")) << typed;
}

TEST(Settings, ReadEveryKindOfNumberInOneWay) {
  for (const char* typed : {"1200", "+1200", "1 200", "1_200", "1.2e3", "1,2E3"}) {
    EXPECT_EQ(given(amount, typed).number(amount), 1200) << typed;
    EXPECT_EQ(given(amount, typed).count(amount), 1200) << typed;
    EXPECT_EQ(given(amount, typed).seconds(amount), 1200) << typed;
  }
  for (const char* typed : {"1,200,000", "1.200.000"}) {
    EXPECT_EQ(given(amount, typed).number(amount), 1'200'000) << typed;
    EXPECT_EQ(given(amount, typed).seconds(amount), 1'200'000) << typed;
  }
  for (const char* typed : {"1,200.000", "12 00", "1,,200", ",200,000", "1 200 0"})
    EXPECT_THAT(refusal([&] { return given(amount, typed).seconds(amount); }), HasSubstr("not valid"))
        << typed;
}

TEST(Settings, RefuseANumberWithTwoMeanings) {
  for (const char* typed : {"1,200", "1.200"})
    EXPECT_THAT(refusal([&] { return given(amount, typed).seconds(amount); }), HasSubstr("1200 or 1.2000"));
  EXPECT_EQ(given(amount, "0,250").seconds(amount), 0.25);
  EXPECT_EQ(given(amount, "1,200").number(amount), 1200);
  for (const char* typed : {"1.000", "1,0", "1.5"})
    EXPECT_THAT(refusal([&] { return given(amount, typed).number(amount); }), HasSubstr("whole")) << typed;
}

}  // namespace
}  // namespace recreo
