/* The keyboard functions of compilers for Windows. */
#pragma once

#ifdef __cplusplus
extern "C" {
#endif
int getch(void);
int getche(void);
int kbhit(void);
#ifdef __cplusplus
}
#endif

#define _getch getch
#define _getche getche
#define _kbhit kbhit
