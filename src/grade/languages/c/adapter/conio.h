/* The console functions that every compiler for Windows has. Those that only Borland has are in granted.h. */
#pragma once

#ifdef __cplusplus
extern "C" {
#endif
int getch(void), _getch(void), getche(void), _getche(void), kbhit(void), _kbhit(void);
int putch(int), _putch(int), cputs(const char*), _cputs(const char*);
int cprintf(const char*, ...), _cprintf(const char*, ...), cscanf(const char*, ...), _cscanf(const char*, ...);
#ifdef __cplusplus
}
#endif
