#include "core/names.hpp"

#include <gtest/gtest.h>

#include "core/json.hpp"

namespace recreo {
namespace {

Names names_typed(const std::string& text, int players = 2) {
  return Names::from(Settings(Settings::Values{{"names", text}}), players);
}

std::string called(const Names& names, int player) { return names.of(player, verbatim("-")).key(); }

TEST(Names, AreTrimmedAndMayBeLeftOut) {
  for (const char* typed : {"Ana María,Iñaki", " Ana María , Iñaki,", "Ana María; Iñaki"}) {
    EXPECT_EQ(called(names_typed(typed), 0), "Ana María");
    EXPECT_EQ(called(names_typed(typed), 1), "Iñaki");
  }
  EXPECT_EQ(called(names_typed("Ana"), 1), "-");
  EXPECT_EQ(called(names_typed(",Ana"), 0), "-");
  EXPECT_EQ(called(names_typed(",Ana"), 1), "Ana");
}

TEST(Names, StayText) {
  EXPECT_EQ(called(names_typed("{0}<b>\x1b[2J"), 0), "{0}<b>\uFFFD[2J");
  EXPECT_EQ(called(Names::load({{"names", {"a\nb"}}}, 2), 0), "a\uFFFDb");
}

TEST(Names, AreRefusedWhenTooManyTooLongOrTheSame) {
  for (const char* typed : {"a,b,c", "abcdefghijklmnopqrstu", "Ana, Ana"})
    EXPECT_THROW(names_typed(typed), BadInput) << typed;
  EXPECT_THROW(Names::load({{"names", {1, 2}}}, 2), BadInput);
}

TEST(Names, AreSavedOnlyWhereThereAreSome) {
  Json setup = Json::object();
  names_typed("").save(setup);
  EXPECT_TRUE(setup.empty());
  names_typed(",Luz").save(setup);
  EXPECT_EQ(called(Names::load(setup, 2), 1), "Luz");
}

}  // namespace
}  // namespace recreo
