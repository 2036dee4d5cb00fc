#include "grade/languages/c/compiler.hpp"

#include <gmock/gmock.h>

#include "grade/computer/scratch.hpp"
#include "system/process/process.hpp"

namespace recreo::grade {
namespace {

std::optional<Ending> compiled(Scratch& scratch, const Submission& submission) {
  scratch.copy(submission);
  return compile(scratch, submission, {});
}

Ending error_in(const Submission& submission) {
  Scratch scratch(false, {});
  return compiled(scratch, submission).value();
}

TEST(Compiler, BuildsWhatIsWrittenForWindowsWithItsHelpers) {
  const Submission submission{{{"tarea/mi juego.cpp", R"(#include <Windows.h>
#include <conio.h>
int doble(int);
void main() {
  char letra; int n;
  SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), 7); Sleep(60000);
  scanf_s("%c %d", &letra, 1, &n);
  printf("%c%d\n", letra, doble(n));
  return;
})"},
                               {"tarea/viejo.cpp", "int doble(int) { return 0; }\nint main() {}"},
                               {"tarea/doble.cpp", "int doble(int n) { return 2 * n; }"}}};
  Scratch scratch(false, {});
  const std::optional<Ending> error = compiled(scratch, submission);
  ASSERT_FALSE(error) << error->words.key();
  Process process(scratch.launch({scratch.own("program")}), std::uint64_t{1} << 30);
  process.send("x 21\n");
  EXPECT_EQ(process.next_line(Process::Seconds(30)).text, "x42");
}

TEST(Compiler, ASyntaxErrorHasItsFileAndLine) {
  const Ending error = error_in({{{"a/main.c", "#include \"mas/../dado.h\"\nint main() {}"},
                                  {"a/mas/x.txt", ""},
                                  {"a/dado.h", "\nint x = ;"}}});
  EXPECT_EQ(error.site.key(), "a/dado.h:2:0");
  EXPECT_EQ(error.cause, Ending::Cause::syntax);
}

TEST(Compiler, WhatIsNotOnThisMachineIsInDoubt) {
  for (const auto& [source, name] : {std::pair("#include <graphics.h>\nint main() {}", "graphics.h"),
                                     std::pair("int main() { textcolor(1); }", "textcolor")}) {
    const Ending error = error_in({{{"main.c", source}}});
    EXPECT_EQ(error.cause, Ending::Cause::unsupported);
    EXPECT_THAT(error.words.key(), testing::HasSubstr(name));
  }
}

}  // namespace
}  // namespace recreo::grade
