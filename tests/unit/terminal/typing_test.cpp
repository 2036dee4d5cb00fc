#include <gtest/gtest.h>

#include "core/limits.hpp"
#include "front/terminal/line_editor.hpp"

namespace recreo::terminal {
namespace {

TEST(LineEditor, ErasesWholeLettersAndGivesTheLineAtEnter) {
  LineEditor editor;
  for (const Keystroke& stroke :
       std::vector<Keystroke>{"x", Key::escape, "s", "\xC3", "\xAD", Key::backspace, "ur"})
    EXPECT_FALSE(editor.take(stroke));
  EXPECT_EQ(editor.take(Key::enter).value().text, "sur");
  EXPECT_EQ(editor.typed(), "");
}

TEST(LineEditor, AnArrowAnswersAtOnceAndDropsWhatWasTyped) {
  LineEditor editor;
  editor.take("n");
  const Input input = editor.take(Key::left).value();
  EXPECT_EQ(input.kind, Input::Kind::key);
  EXPECT_EQ(input.key, Key::left);
  EXPECT_EQ(editor.typed(), "");
}

TEST(LineEditor, KeepsJustEnoughOfALongLineToHaveItRefused) {
  LineEditor editor;
  for (std::size_t i = 0; i < 2 * limits::typed_line_bytes; ++i) editor.take("n");
  EXPECT_EQ(editor.typed().size(), limits::typed_line_bytes + 1);
}

}  // namespace
}  // namespace recreo::terminal
