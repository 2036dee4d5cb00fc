#include "text/text.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo {
namespace {

using namespace std::string_literals;

TEST(Text, FillsEachLanguageWithItsOwnArguments) {
  EXPECT_EQ(say("{} for cop {}", "el policía {1}: {0}", counted_turns(1), 2),
            Text("1 turn for cop 2", "el policía 2: 1 turno"));
  EXPECT_EQ(counted_turns(0), Text("0 turns", "0 turnos"));
}

TEST(Text, UsersWordsCannotDriveTheTerminalOrTheFormat) {
  EXPECT_EQ(say("<{}>", "<{}>", "\x1b[2J{}\x9b\n"s).in(Language::english), "<�[2J{}��>");
}

TEST(Phrases, GroupDigits) {
  EXPECT_EQ(whole(3808), Text("3,808", "3808"));
  EXPECT_EQ(whole(-222792), Text("-222,792", "-222 792"));
}

TEST(Phrases, CountInEachLanguagesWay) {
  EXPECT_EQ(counted_turns(1), Text("1 turn", "1 turno"));
  EXPECT_EQ(counted_turns(0), Text("0 turns", "0 turnos"));
  EXPECT_EQ(counted_turns(2'000'000), Text("2,000,000 turns", "2 000 000 de turnos"));
}

TEST(Phrases, ListItems) {
  EXPECT_EQ(all_of({say("right", "derecha"), say("left", "izquierda")}),
            Text("right and left", "derecha e izquierda"));
  EXPECT_EQ(one_of(std::vector{"a"s, "b"s, "c"s}), Text("a, b or c", "a, b o c"));
}

TEST(Phrases, SuggestOnlyWhatIsNear) {
  EXPECT_EQ(suggestion("Sqares", {"start", "squares"}).in(Language::english), "Did you mean \"squares\"?");
  EXPECT_TRUE(suggestion("colour", {"start", "squares"}).empty());
}

TEST(Strings, FoldCaseAccentsAndSpaces) { EXPECT_EQ(folded("\xEF\xBB\xBF POLICÍA\r"), "policia"); }

TEST(Strings, AByteThatIsNotUtf8CostsOnlyItself) { EXPECT_EQ(printable("caf\xE9.m"), "caf�.m"); }

}  // namespace
}  // namespace recreo
