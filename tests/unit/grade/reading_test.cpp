#include <gmock/gmock.h>

#include "grade/comparing/answers.hpp"
#include "grade/comparing/slots.hpp"
#include "grade/running/listener.hpp"
#include "text/lists.hpp"
#include "text/strings.hpp"

namespace recreo::grade {
namespace {

using testing::ElementsAre;

std::vector<double> numbers_on(std::string_view text) {
  std::vector<double> numbers;
  for (const OutputWord& word : line_of(text).words) {
    if (word.number) numbers.push_back(*word.number);
  }
  return numbers;
}

TEST(Reading, SplitsNamesAndDropsColoursAndAccents) {
  EXPECT_THAT(mapped(line_of("golesDerecha ganó_J1").words, &OutputWord::text),
              ElementsAre("goles", "derecha", "gano", "j", "1"));
}

// Every text of up to `longest` of those letters.
std::vector<std::string> all_texts(const std::vector<std::string>& letters, int longest) {
  std::vector<std::string> texts{""};
  for (std::size_t i = 0; std::ssize(code_points(texts[i])) < longest; ++i) {
    for (const std::string& letter : letters) texts.push_back(texts[i] + letter);
  }
  return texts;
}

TEST(Reading, FindsAWordInAListAsSplittingTheListWould) {
  const std::vector<std::string> sought = all_texts({"a", "b", " "}, 2);
  for (const std::string& list : all_texts({"a", "b", " ", "*"}, 5)) {
    for (const std::string& word : sought) {
      ASSERT_EQ(is_among(word, list), has_item(words(list, " "), word)) << word << '|' << list;
      if (word.empty() || contains(word, " ") || list.starts_with('*') || contains(list, " *")) continue;
      const auto fits = [&](std::string_view cue) {
        return cue.ends_with('*') ? word.starts_with(cue.substr(0, cue.size() - 1)) : word == cue;
      };
      ASSERT_EQ(OutputWord{word}.is(list), has_any(words(list, " "), fits)) << word << '|' << list;
    }
  }
}

TEST(Reading, FoldsEachWordAsAnyTextIsFolded) {
  for (const std::string& text : all_texts({"a", "z", "A", "Z", "7", "ñ", "Á"}, 3)) {
    std::string read;
    for (const OutputWord& word : line_of(text).words) read += word.text;
    ASSERT_EQ(read, folded(text));
  }
}

TEST(Reading, TellsAMinusFromADash) {
  EXPECT_THAT(numbers_on("Fallos: -2"), ElementsAre(-2));
  EXPECT_THAT(numbers_on(" -2 goles, zona (1-6) --3"), ElementsAre(2, 1, 6, 3));
}

TEST(Reading, FindsANumberAgainWhateverCameBeforeIt) {
  const std::vector<Slot> slots =
      number_slots({lines_of("3 goles y 2 fallos"), lines_of("¡Atajó en la 4!\n1 gol y 4 fallos")});
  const auto gives = [&](const std::vector<int>& values) {
    return std::any_of(slots.begin(), slots.end(), [&](const Slot& slot) { return slot.always_is(values); });
  };
  EXPECT_TRUE(gives({3, 1}));
  EXPECT_TRUE(gives({2, 4}));
  EXPECT_FALSE(gives({3, 4}));
}

TEST(Reading, GivesANumberToTheNameInItsClauseOrOverItsColumn) {
  const Mention side = [](const OutputLine& line, std::size_t place) {
    return line.words[place].is("left")    ? std::optional(0)
           : line.words[place].is("right") ? std::optional(1)
                                           : std::nullopt;
  };
  EXPECT_EQ(owner_of(lines_of("3 on the left, 1 on the right"), {1, 0, 4}, side), 1);
  EXPECT_EQ(owner_of(lines_of("left 3 right 1"), {3, 0, 1}, side), 0);
  EXPECT_EQ(owner_of(lines_of("left | right\n3 | 1"), {1, 1, 1}, side), 1);
  EXPECT_EQ(owner_of(lines_of("goals 4"), {4, 0, 1}, side), std::nullopt);
}

TEST(Answering, PlaysFromAMenuAndLeavesByItAfterwards) {
  const OutputLines menu = lines_of("1. Ver reglas\n2. Jugar\n3. Salir\nOpción:");
  EXPECT_EQ(guesses_for(menu, Phase::opening, {}).answers.front(), "2");
  EXPECT_EQ(guesses_for(menu, Phase::leaving, {}).answers.front(), "3");
  EXPECT_EQ(guesses_for(lines_of("¿Otra vez? 1=Sí 2=No"), Phase::leaving, {}).answers.front(), "2");
  EXPECT_EQ(guesses_for(lines_of("How many players?"), Phase::opening, {{"player*", 3}}).answers.front(),
            "3");
}

class OneDraw : public Examiner {
  std::optional<double> quantile(const Draw& /*draw*/, const Trace& so_far) override {
    return so_far.places_of<Draw>().empty() ? std::optional(0.25) : std::nullopt;
  }
  std::optional<std::string> answer(const Prompt& /*prompt*/, const Trace& so_far) override {
    return so_far.screen();
  }
};

TEST(Listener, ServesEventsAndKeepsTheTextBetweenThem) {
  OneDraw examiner;
  const FileNames names{{"./a.py", "juego.py"}};
  Listener listener(names, &examiner);
  EXPECT_EQ(listener.hear("Name?\036ask\t./a.py\t3\t0"), "=Name?");
  EXPECT_EQ(listener.hear("\036draw\t./a.py\t7\t0\t1\t6"), "0.250000000");
  EXPECT_EQ(listener.hear("\036matrix\t\t0\t0\t1\t1\t9\t9\t1 2"), std::nullopt);
  EXPECT_EQ(listener.hear("\036draw\t./a.py\t7\t0\t1\t6"), "!");
  listener.hear("too late\036crashed\t./a.py\t8\t0\tStop");
  ASSERT_TRUE(listener.is_over());
  const Trace trace = listener.trace();
  EXPECT_EQ(trace.ending.cause, Ending::Cause::stopped);
  EXPECT_EQ(trace.text(), "Name?\n");
  EXPECT_TRUE(trace.places_of<Matrix>().empty());
  EXPECT_EQ(trace.at<Draw>(2)->key(), "juego.py:7:0:6");
}

}  // namespace
}  // namespace recreo::grade
