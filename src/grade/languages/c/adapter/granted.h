/* What compilers for Windows declare with no #include, or with another one than the standard asks for. */
#include <ctype.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifdef __cplusplus
#include <algorithm>
#include <cmath>
#include <limits>
#include <string>

extern "C" {
#endif
int scanf_s(const char* format, ...);
int printf_s(const char* format, ...);
int strcpy_s(char* to, size_t size, const char* from);
int stricmp(const char* a, const char* b);
char* gets(char* line);
char* strlwr(char* text);
char* strupr(char* text);
void clrscr(void);
#ifdef __cplusplus
}

template <size_t Size>
int strcpy_s(char (&to)[Size], const char* from) {
  return strcpy_s(to, Size, from);
}
#endif

#define _stricmp stricmp
#define sprintf_s snprintf
