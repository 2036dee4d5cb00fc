/* The functions of granted.h. */
#include <granted.h>

WEAK char* gets_s(char* line, size_t size) {
  if (fgets(line, size, stdin) == NULL) return *line = '\0', NULL;
  line[strcspn(line, "\n")] = '\0';
  return line;
}

/* As fscanf, or as sscanf if there is a `text`, but a size follows each buffer. */
static int scan_with_sizes(FILE* file, const char* text, const char* format, va_list arguments) {
  void* to[16] = {0};
  int count = 0;
  for (const char* at = strchr(format, '%'); at != NULL && count < 16; at = strchr(at + 1, '%')) {
    const int is_skipped = at[1] == '*' || at[1] == '%';
    at += 1 + strspn(at + 1, "*0123456789hlL");
    if (*at == '\0') break;
    if (is_skipped) continue;
    to[count++] = va_arg(arguments, void*);
    if (strchr("cs[", *at) != NULL) va_arg(arguments, unsigned);
  }
#define FOUR(first) to[first], to[first + 1], to[first + 2], to[first + 3]
  return text != NULL ? sscanf(text, format, FOUR(0), FOUR(4), FOUR(8), FOUR(12))
                      : fscanf(file, format, FOUR(0), FOUR(4), FOUR(8), FOUR(12));
}

WEAK int scanf_s(const char* format, ...) { RETURN_WITH_ARGUMENTS(scan_with_sizes(stdin, NULL, format, arguments)); }
WEAK int fscanf_s(FILE* file, const char* format, ...) { RETURN_WITH_ARGUMENTS(scan_with_sizes(file, NULL, format, arguments)); }
WEAK int sscanf_s(const char* text, const char* format, ...) { RETURN_WITH_ARGUMENTS(scan_with_sizes(NULL, text, format, arguments)); }
WEAK int sprintf_s(char* to, size_t size, const char* format, ...) { RETURN_WITH_ARGUMENTS(vsnprintf(to, size, format, arguments)); }

WEAK int fopen_s(FILE** file, const char* name, const char* mode) { return (*file = fopen(name, mode)) == NULL; }
WEAK int strcpy_s(char* to, size_t size, const char* from) { return snprintf(to, size, "%s", from) < 0; }
WEAK int strcat_s(char* to, size_t size, const char* from) { return strncat(to, from, size - strlen(to) - 1) == NULL; }
WEAK int localtime_s(struct tm* parts, const time_t* when) { return localtime_r(when, parts) == NULL; }

static char* reversed(char* text) {
  for (char *left = text, *right = text + strlen(text); left < --right; ++left) {
    const char letter = *left;
    *left = *right, *right = letter;
  }
  return text;
}

/* Only base 10 has a sign. In the others a number has the 32 bits of Windows. */
static char* in_digits(long number, char* text, int base) {
  const int has_sign = base == 10 && number < 0;
  unsigned long rest = has_sign ? -(unsigned long)number : number < 0 ? (unsigned)number : number;
  char* end = text;
  do *end++ = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % base];
  while ((rest /= base) != 0);
  strcpy(end, has_sign ? "-" : "");
  return reversed(text);
}

SAME_AS(reversed) char* strrev(char*);
SAME_AS(in_digits) char* ltoa(long, char*, int);
WEAK char* itoa(int number, char* text, int base) { return in_digits(number, text, base); }
WEAK int _itoa_s(int number, char* text, size_t size, int base) { return in_digits(number, text, base) == NULL; }

WEAK char* strlwr(char* text) {
  for (char* at = text; *at != '\0'; ++at) *at = tolower((unsigned char)*at);
  return text;
}

WEAK char* strupr(char* text) {
  for (char* at = text; *at != '\0'; ++at) *at = toupper((unsigned char)*at);
  return text;
}

WEAK int flushall(void) { return fflush(stdin); }
WEAK void _sleep(unsigned long milliseconds) { recreo_wait(milliseconds / 1e3); }
WEAK void _beep(unsigned pitch, unsigned milliseconds) { recreo_wait(milliseconds / 1e3); }
WEAK void delay(unsigned milliseconds) { recreo_wait(milliseconds / 1e3); }

WEAK void randomize(void) { srand(time(NULL)); }
int recreo_random(int limit) { return limit == 0 ? 0 : rand() % limit; }

/* The part of the screen that Borland's functions work in, from 0 and without its right and bottom edges. */
static struct { int left, top, right, bottom; } pane = {0, 0, screen_width, screen_height};

WEAK void window(int left, int top, int right, int bottom) {
  if (left < 1 || top < 1 || right < left || bottom < top || bottom > 100) return;
  pane.left = left - 1, pane.top = top - 1, pane.right = right, pane.bottom = bottom;
  move_cursor(pane.left, pane.top);
}

WEAK void clrscr(void) {
  if (pane.left == 0 && pane.top == 0 && pane.right >= 80 && pane.bottom >= 24) clear_screen();
  else for (int row = pane.top; row < pane.bottom; ++row) fill_row(pane.left, row, pane.right - pane.left, ' ');
  move_cursor(pane.left, pane.top);
}

WEAK void gotoxy(int x, int y) { move_cursor(pane.left + (x > 0 ? x - 1 : 0), pane.top + (y > 0 ? y - 1 : 0)); }
WEAK int wherex(void) { return cursor.column - pane.left + 1; }
WEAK int wherey(void) { return cursor.was_asked = 1, cursor.row - pane.top + 1; }
WEAK void clreol(void) { recreo_control("\033[K"); }
WEAK void delline(void) { recreo_control("\033[M"); }
WEAK void insline(void) { recreo_control("\033[L"); }

RECREO_IDLE int textcolor(), textbackground(), textattr(), textmode(), _setcursortype();
RECREO_IDLE int highvideo(), lowvideo(), normvideo(), sound(), nosound();
