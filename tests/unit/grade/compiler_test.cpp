#include "grade/languages/compiler.hpp"

#include <gmock/gmock.h>

#include "system/process/process.hpp"

namespace recreo::grade {
namespace {

std::variant<Launch, Complaint> compiled(const Scratch& scratch, const Submission& submission) {
  Allowance allowance{Settings{}};
  allowance.sandboxed = false;
  return compile(scratch, submission, {}, allowance, {});
}

Complaint complaint_about(const Submission& submission) {
  return std::get<Complaint>(compiled(Scratch(submission), submission));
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
  const Scratch scratch(submission);
  const auto built = compiled(scratch, submission);
  ASSERT_TRUE(std::holds_alternative<Launch>(built)) << std::get<Complaint>(built).message;
  Process process(std::get<Launch>(built), std::uint64_t{1} << 30);
  process.send("x 21\n");
  EXPECT_EQ(process.next_line(Seconds(30)).text, "x42");
}

TEST(Compiler, ASyntaxErrorHasItsFileAndLine) {
  const Complaint complaint =
      complaint_about({{{"a/main.c", "#include \"dado.h\"\nint main() {}"}, {"a/dado.h", "\nint x = ;"}}});
  EXPECT_EQ(complaint.file, "a/dado.h");
  EXPECT_EQ(complaint.line, 2);
  EXPECT_TRUE(complaint.is_syntax);
  EXPECT_TRUE(complaint.doubt.empty());
}

TEST(Compiler, WhatIsNotOnThisMachineIsInDoubt) {
  EXPECT_THAT(complaint_about({{{"main.c", "#include <graphics.h>\nint main() {}"}}}).doubt.key(),
              testing::HasSubstr("graphics.h"));
  EXPECT_THAT(complaint_about({{{"main.c", "int main() { textcolor(1); }"}}}).doubt.key(),
              testing::HasSubstr("textcolor"));
}

}  // namespace
}  // namespace recreo::grade
