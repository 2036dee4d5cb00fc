/* What every program is linked with, and what windows.c, conio.c and granted.c share, as they are compiled after it in one unit.
   Each function is weak, so that any other definition wins. */
#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdio_ext.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define WEAK __attribute__((weak))
#define SAME_AS(name) __attribute__((weak, alias(#name)))
#define RECREO_IDLE SAME_AS(succeed)

/* The body of a function whose last named parameter is `format`. */
#define RETURN_WITH_ARGUMENTS(call) \
  va_list arguments;                \
  va_start(arguments, format);      \
  const int result = call;          \
  va_end(arguments);                \
  return result

/* Whoever shows the screen and keeps the clock replaces these two. */
WEAK void recreo_control(const char* ansi) {}
WEAK void recreo_wait(double seconds) {}

static int succeed() { return 1; }

/* On Windows, fflush(stdin) drops the rest of the line that was typed. */
int __real_fflush(FILE* file);
WEAK int __wrap_fflush(FILE* file) {
  if (file != stdin) return __real_fflush(file);
  __fpurge(stdin);
  return 0;
}

/* std::locale("spanish") would throw, as only Windows has locales of such names. */
WEAK void plain_locale(void* locale) __asm__("_ZNSt6localeC1Ev");
WEAK void named_locale(void* locale) __asm__("_ZNSt6localeC1EPKc");
void named_locale(void* locale) { plain_locale(locale); }

/* One key: the first of a line. It does not see what scanf has left unread. */
static int read_key(void) {
  __fpurge(stdin);
  const int key = getchar();
  __fpurge(stdin);
  return key == '\n' ? '\r' : key;
}

enum { screen_width = 120, screen_height = 30 };

/* Where the cursor was last put, from 0. What was printed since then is not seen here. */
static struct { int column, row, was_asked; } cursor;

static void control(const char* format, int first, int second) {
  char ansi[48];
  snprintf(ansi, sizeof ansi, format, first, second);
  recreo_control(ansi);
}

/* A program that has asked for the cursor's row, and goes to it or just below, means the row that it really is on. */
static void move_cursor(int column, int row) {
  if (column < 0 || row < 0) return;
  const int down = row - cursor.row;
  if (!cursor.was_asked || down < 0 || down > 2) control("\033[%d;%dH", row + 1, column + 1);
  else if (down > 0) control("\033[%dB\033[%dG", down, column + 1);
  else control("\033[%dG", column + 1, 0);
  cursor.column = column, cursor.row = row, cursor.was_asked = 0;
}

/* Both leave the cursor where it is. */
static void clear_screen(void) {
  recreo_control("\033[2J");
  cursor.was_asked = 0;
}

static void write_at(int column, int row, const char* ansi) {
  control("\033[s\033[%d;%dH", row + 1, column + 1);
  recreo_control(ansi);
  recreo_control("\033[u");
}

static void fill_row(int column, int row, int count, char letter) {
  char letters[screen_width + 1] = "";
  if (count > 0) memset(letters, letter, count < screen_width ? count : screen_width);
  write_at(column, row, letter == ' ' && column + count >= screen_width ? "\033[K" : letters);
}
