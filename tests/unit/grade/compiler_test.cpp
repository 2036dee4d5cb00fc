#include "grade/languages/c/compiler.hpp"

#include <gmock/gmock.h>

#include "grade/computer/scratch.hpp"
#include "system/process/process.hpp"

namespace recreo::grade {
namespace {

using testing::HasSubstr;

struct CountingScratch : Workspace {
  [[nodiscard]] std::string path() const override { return real.path(); }
  void write(const std::string& place, std::string_view content) override { real.write(place, content); }
  [[nodiscard]] std::string tool(const Tool& tool) const override { return real.tool(tool); }
  [[nodiscard]] Launch launch(std::vector<std::string> command) const override {
    return real.launch(std::move(command));
  }
  bool build(std::vector<std::string> command, const std::function<bool(std::string_view)>& read) override {
    tries += has_item(command, "-include") ? 1 : 0;
    return real.build(std::move(command), read);
  }

  Scratch real{false, {}};
  int tries = 0;  // at the student's files
};

// The first line that it prints, or why it does not build.
std::string output_of(const Submission& submission, const std::string& typed = "",
                      const Additions& additions = {}) {
  Scratch scratch(false, {});
  scratch.copy(submission);
  if (const auto error = compile(scratch, submission, additions)) return diagnosis_of(*error).key();
  Process process(scratch.launch({scratch.own("program")}), std::uint64_t{1} << 30);
  if (!typed.empty()) process.send(typed);
  return std::string(process.next_line(Process::Seconds(30)).text);
}

Ending error_in(const Submission& submission, int most_tries = 3) {
  CountingScratch scratch;
  scratch.copy(submission);
  const Ending error = compile(scratch, submission, {}).value_or(Ending{});
  EXPECT_LE(scratch.tries, most_tries) << submission.main().content;
  return error;
}

TEST(Compiler, BuildsWhatIsWrittenForVisualStudioWithItsHelpers) {
  EXPECT_EQ(output_of({{{"tarea/mi juego.cpp", R"(#include "stdafx.h"
#include <Windows.h>
#include <conio.h>
int doble(int);
void /* empieza */
_tmain(int, _TCHAR*[]) {
  char letra, texto[9]; int n;
  SetConsoleTitle(L"Dados"); SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), 7); Sleep(60000);
  scanf_s("%c %d", &letra, 1, &n);
  n = max(n, 0.5);
  sprintf_s(texto, "%c%d", letra, doble(n));
  WriteConsole(GetStdHandle(STD_OUTPUT_HANDLE), L"ñ═", 2, NULL, NULL);
  puts(texto);
  return;
})"},
                        {"tarea/viejo.cpp", "int doble(int) { return 0; }\nmain() {}"},
                        {"tarea/doble.c", "int doble(int n) { return 2 * n; }"}}},
                      "x 21\n"),
            "ñ═x42");
}

TEST(Compiler, BuildsWhatIsWrittenForBorland) {
  EXPECT_EQ(output_of({{{"JUEGO.C", R"(#include <FSTREAM.H>
#include <iomanip.h>
#include <conio.h>
int count = 2, left = 3;
main() {
  char texto[9];
  clrscr(); randomize(); textcolor(RED + BLINK); delay(60000);
  for (register int año = 0; año < 1; año++) gets(texto);
  for (int i = 0; i < 4; i++) count += random(1);
  cout << strupr(texto) << setw(2) << i << count << left;
  cprintf("%s\n", itoa(-12, texto, 10));
})"
                                    "\n\x1a"}}},
                      "si\n"),
            "SI 423-12");
}

TEST(Compiler, BuildsOldC) {
  EXPECT_EQ(output_of({{{"a.c", R"(int window, y1 = 2, index[2], linux;
typedef enum { false, true } bool;
inline doble(n) { return 2 * n; }
void main(void) {
  char texto[] = "abc";
  int* cero = index[0];
  Sleep(1); gotoxy(1, 1); avisa();
  window = random(1) + random(1) + max(1, doble(y1));
  printf("%s%d%d\n", strrev(texto), window, true);
}
void avisa() { return 1; })"}}}),
            "cba41");
}

TEST(Compiler, TheStudentsOwnNamesWin) {
  EXPECT_EQ(
      output_of({{{"a.cpp", R"(#include <cmath>
#include <cstdio>
#include <iterator>
#include <unistd.h>
using namespace std;
#include "azar.h"
int size = 1, data = 2, y1 = 3, link = 4, next = 5;
enum Color { RED = 6 };
int pause(int) { }
bool sleep(unsigned) { return false; }
int main() { pause(1); clrscr(); printf("%d%d%d%d%d%d%d%d\n", size, data, y1, link, next, RED, random(3, 4), wherex()); })"},
                  {"azar.h", "int random(int, int); int wherex();"},
                  {"azar.cpp", "int random(int a, int b) { return a + b; }\nint wherex() { return 8; }"}}}),
      "12345678");
}

TEST(Compiler, AHelperWinsOverAStandInThatWouldLink) {
  EXPECT_EQ(output_of({{{"a.c", "#include \"espera.h\"\nint main() { delay(7); puts(\"\"); }"},
                        {"espera.h", "void delay(int);"},
                        {"espera.c", "void delay(int n) { printf(\"%d\", n); }"}}}),
            "7");
}

TEST(Compiler, FindsWhatIsIncludedAsWindowsWould) {
  EXPECT_EQ(
      output_of({{{"main.c", R"(#include <Stdio.h>
#include <time.h>
#include "UNO.H"
#include <dos_.h>
#include "C:\Users\Ana\Mi juego\b\tres.h"
#include "src\cuatro.c"
int main() { printf("%d%d%d%d%d\n", UNO, DOS, TRES, cuatro(), cinco()); })"},
                  {"time.h", "#error not the standard one"},
                  {"include/uno.h", "#define UNO 1"},
                  {"include/dos_.h", "#define DOS 2"},
                  {"a/tres.h", "#define TRES 0"},
                  {"b/tres.h", "#define TRES 3"},
                  {"src/cuatro.c", "int cuatro() { return UNO + 3; }"},
                  {"src/cinco.c", "#include \"..\\Include\\Uno.h\"\nint cinco() { return UNO + 4; }"}}}),
      "12345");
}

constexpr const char* console_program = R"(#include <windows.h>
int main() {
  HANDLE out = GetStdHandle(STD_OUTPUT_HANDLE);
  COORD home = {0, 0}, place = {4, 2};
  CONSOLE_SCREEN_BUFFER_INFO info;
  DWORD done;
  GetConsoleScreenBufferInfo(out, &info);
  FillConsoleOutputCharacter(out, ' ', info.dwSize.X * info.dwSize.Y, home, &done);
  SetConsoleCursorPosition(out, place);
  FillConsoleOutputCharacter(out, '-', 3, home, &done);
  gotoxy(7, 9); clreol(); gotoxy(20, wherey()); clrscr();
  Sleep(1500); delay(250); Beep(440, 100);
  printf("%lu", done);
  MessageBox(NULL, "Gana Ana", "Fin", MB_OK);
})";

TEST(Compiler, TheCursorAndWaitsAreToldOnlyToWhoeverAsks) {
  const Additions listening{.files = {{"own.c", R"(#include <stdio.h>
void recreo_control(const char* ansi) { fputs(ansi, stdout); }
void recreo_wait(double seconds) { printf("<%g>", seconds);
  })"}}};
  EXPECT_EQ(
      output_of({{{"a.c", console_program}}}, "", listening),
      "\033[2J\033[3;5H\033[s\033[1;1H---\033[u\033[9;7H\033[K\033[20G\033[2J\033[1;1H<1.5><0.25><0.1>3");
  EXPECT_EQ(output_of({{{"a.c", console_program}}}), "3");
}

TEST(Compiler, ASyntaxErrorHasItsFileAndLine) {
  const Ending error = error_in({{{"a/main.c", "#include \"mas/../dado.h\"\nint main() {}"},
                                  {"a/mas/x.txt", ""},
                                  {"a/dado.h", "\nint x = ;"}}});
  EXPECT_EQ(error.site.key(), "a/dado.h:2:0");
  EXPECT_EQ(error.cause, Ending::Cause::syntax);
}

TEST(Compiler, GivesTheErrorOfTheDialectThatReadsFurthest) {
  const Ending error = error_in(
      {{{"a.cpp", "#include <array>\nusing namespace std;\nint size;\nint main() { size = 1;\nsize = 2 }"}}});
  EXPECT_EQ(error.site.line, 5);
}

struct CompiledCase {
  const char* source;
  const char* words;
  int most_tries = 1;
  int line = 2;
};

void expect_each(Ending::Cause cause, const char* name, const std::vector<CompiledCase>& cases) {
  for (const CompiledCase& one : cases) {
    const Ending error = error_in({{{name, one.source}, {"dado.h", "int tirar();"}}}, one.most_tries);
    EXPECT_EQ(error.cause, cause) << one.source;
    EXPECT_EQ(error.site.line, one.line) << one.source;
    EXPECT_THAT(error.words.key(), HasSubstr(one.words));
  }
}

TEST(Compiler, ASlipGetsAPlainSentence) {
  expect_each(
      Ending::Cause::syntax, "a.cpp",
      {{"int main() { int a;\na = 1\nreturn a; }", "A semicolon"},
       {"int main() {\nif (1) { return 0; }", "closing brace is missing"},
       {"int main() { }\nreturn 0; }", "brace too many"},
       {"int main() {\nreturn (1 + 2; }", "A bracket"},
       {"int main() {\nchar a[] = \"si; }", "quotation mark"},
       {"int main() {\nchar a[] = “si”; }", "curly quotes"},
       {"int main() { if (1); return 1;\nelse return 0; }", "has no if"},
       {"int main() { int a;\nif (a % 2 = 0) return 1; }", "write =="},
       {"void f(int a) {} int main() {\nf(); }", "call to \"f\""},
       {"int main() { int años;\naño = 1; }", "\"año\" has not been declared. Did you mean \"años\"?", 2},
       {"int main() {\ncout << 1; }", "#include <iostream>", 2},
       {"#include <windows.h>\nint main() { int dado; Dado = META; }", "Did you mean \"dado\"?", 2},
       {"#include <windows.h>\nint main() { GetStdHandel(1); }", "has not been declared", 2},
       {"int main() {\ntirar(); }\nvoid tirar() {}", "before its declaration", 2},
       {"\n#include <iostrem>\nint main() {}", "Did you mean \"iostream\"?"},
       {"\n#include \"dados.h\"\nint main() {}", "Did you mean \"dado.h\"?"},
       {"#include <istream>\nvoid f(std::istream& cin, int a) { cin << a; }", "cin reads with >>"},
       {"int mover(int); int main() {\nmover(1); }", "\"mover\" is used, but"},
       {"\nint Main() {}", "no function main"}});
  expect_each(Ending::Cause::syntax, "a.c",
              {{"#include <conio.h>\nint main() { prinft(\"a\"); }", "Did you mean \"printf\"?"},
               {"#include <conio.h>\nint main() { total = 1; }", "\"total\" has not been declared", 3}});
}

TEST(Compiler, WhatIsNotOnThisMachineIsInDoubt) {
  expect_each(Ending::Cause::unsupported, "a.c",
              {{"\n#include <graphics.h>\nint main() {}", "draws with graphics.h"},
               {"\n#include <allegro.h>\nint main() {}", "library of <allegro.h>"},
               {"\n#include \"tablero.h\"\nint main() {}", "\"tablero.h\", which was not handed in"},
               {"#include \"dado.h\"\nint main() { tirar(); }", "defines \"tirar\" for dado.h"},
               {"#include <windows.h>\nint main() { GetAsyncKeyState(VK_UP); }", "part of Windows"},
               {"#include <dos.h>\nint main() { bioskey(0); }", "\"bioskey\", which seems"}});
  expect_each(Ending::Cause::unsupported, "a.cpp",
              {{"\nusing namespace System;\nint main() { Console::Clear(); }", "C++/CLI", 4}});
}

}  // namespace
}  // namespace recreo::grade
