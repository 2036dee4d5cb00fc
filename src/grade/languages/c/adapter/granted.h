/* What compilers for Windows declare with no #include, or with another one than the standard asks for. */
#pragma once

#include <ctype.h>
#include <float.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <wchar.h>

/* In a namespace, so that a student's function of the same name does not take on C's linkage. */
#ifdef __cplusplus
namespace recreo_granted {
extern "C" {
#elif !defined(bool)
typedef _Bool bool;
enum { false, true };
#endif

/* Microsoft's and MinGW's. */
typedef int errno_t;
typedef unsigned char byte, boolean;
char* gets(char*);
char* gets_s(char*, size_t);
int scanf_s(const char*, ...);
int sscanf_s(const char*, const char*, ...);
int fscanf_s(FILE*, const char*, ...);
int sprintf_s(char*, size_t, const char*, ...);
int fopen_s(FILE**, const char*, const char*);
int strcpy_s(char*, size_t, const char*);
int strcat_s(char*, size_t, const char*);
int localtime_s(struct tm*, const time_t*);
int _itoa_s(int, char*, size_t, int);
char* itoa(int, char*, int);
char* ltoa(long, char*, int);
char* strlwr(char*);
char* strupr(char*);
char* strrev(char*);
int flushall(void);
void _sleep(unsigned long);
void _beep(unsigned, unsigned);

/* Borland's. */
enum { BLACK, BLUE, GREEN, CYAN, RED, MAGENTA, BROWN, LIGHTGRAY, DARKGRAY, LIGHTBLUE, LIGHTGREEN, LIGHTCYAN, LIGHTRED };
enum { LIGHTMAGENTA = 13, YELLOW, WHITE, BLINK = 128 };
enum { _NOCURSOR, _SOLIDCURSOR, _NORMALCURSOR };
enum { LASTMODE = -1, BW40, C40, BW80, C80, C4350 = 64 };
void randomize(void);
int recreo_random(int);
void delay(unsigned);
void clrscr(void);
void clreol(void);
void delline(void);
void insline(void);
void gotoxy(int, int);
void window(int, int, int, int);
int wherex(void);
int wherey(void);
#ifndef RECREO_IDLE
void textcolor(int), textbackground(int), textattr(int), textmode(int), _setcursortype(int);
void highvideo(void), lowvideo(void), normvideo(void), sound(unsigned), nosound(void);
#endif

#ifdef __cplusplus
}

/* Microsoft's C++ finds the size of an array by itself. */
template <size_t Size>
char* gets_s(char (&to)[Size]) { return gets_s(to, Size); }
template <size_t Size>
int strcpy_s(char (&to)[Size], const char* from) { return strcpy_s(to, Size, from); }
template <size_t Size>
int strcat_s(char (&to)[Size], const char* from) { return strcat_s(to, Size, from); }
template <size_t Size>
int wcscpy_s(wchar_t (&to)[Size], const wchar_t* from) { return wcscpy(to, from) == NULL; }
template <size_t Size>
int _itoa_s(int number, char (&to)[Size], int base) { return _itoa_s(number, to, Size, base); }
template <size_t Size, class... Values>
int sprintf_s(char (&to)[Size], const char* format, Values... values) { return sprintf_s(to, Size, format, values...); }

}  // namespace recreo_granted
using namespace recreo_granted;
#endif

#define printf_s printf
#define fprintf_s fprintf
#define strtok_s strtok_r
#define stricmp strcasecmp
#define strcmpi strcasecmp
#define strnicmp strncasecmp
#define _stricmp strcasecmp
#define _strcmpi strcasecmp
#define _strdup strdup
#define _itoa itoa
#define _strlwr strlwr
#define _strupr strupr
#define _strrev strrev
#define _flushall flushall
#define _countof(array) (sizeof(array) / sizeof *(array))
#define CLK_TCK CLOCKS_PER_SEC
/* Borland's takes a limit, and that of POSIX takes nothing. */
#define random(...) (sizeof #__VA_ARGS__ > 1 ? recreo_random(__VA_ARGS__ + 0) : (int)random())
