/* Functions of Windows that console exercises call. Each is weak, so that any other definition wins. */
#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdio_ext.h>
#include <string.h>
#include <strings.h>

#define WEAK __attribute__((weak))

WEAK void Sleep(unsigned long milliseconds) {}
WEAK void clrscr(void) {}
WEAK int kbhit(void) { return 1; }

/* One key: the first of a line. It does not see what scanf has left unread. */
WEAK int getch(void) {
  __fpurge(stdin);
  const int key = getchar();
  __fpurge(stdin);
  return key == '\n' ? '\r' : key;
}

WEAK int getche(void) { return getch(); }

/* On Windows, fflush(stdin) drops the rest of the line that was typed. */
int __real_fflush(FILE* file);
WEAK int __wrap_fflush(FILE* file) {
  if (file != stdin) return __real_fflush(file);
  __fpurge(stdin);
  return 0;
}

/* As scanf, but a size follows each buffer. */
WEAK int scanf_s(const char* format, ...) {
  void* to[16] = {0};
  int count = 0;
  va_list arguments;
  va_start(arguments, format);
  for (const char* at = strchr(format, '%'); at != NULL && count < 16; at = strchr(at + 1, '%')) {
    const int is_skipped = at[1] == '*' || at[1] == '%';
    at += 1 + strspn(at + 1, "*0123456789hlL");
    if (*at == '\0') break;
    if (is_skipped) continue;
    to[count++] = va_arg(arguments, void*);
    if (strchr("cs[", *at) != NULL) va_arg(arguments, unsigned);
  }
  va_end(arguments);
  return scanf(format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9], to[10], to[11],
               to[12], to[13], to[14], to[15]);
}

WEAK int printf_s(const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const int written = vprintf(format, arguments);
  va_end(arguments);
  return written;
}

WEAK int strcpy_s(char* to, size_t size, const char* from) { return snprintf(to, size, "%s", from) < 0; }
WEAK int stricmp(const char* a, const char* b) { return strcasecmp(a, b); }

WEAK char* strlwr(char* text) {
  for (char* at = text; *at != '\0'; ++at) *at = tolower((unsigned char)*at);
  return text;
}

WEAK char* strupr(char* text) {
  for (char* at = text; *at != '\0'; ++at) *at = toupper((unsigned char)*at);
  return text;
}
