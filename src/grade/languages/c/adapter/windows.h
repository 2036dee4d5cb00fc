/* The part of Windows' header that console exercises use: pauses, sounds, colours and the cursor. */
#pragma once

#include <stdlib.h>
#include <string.h>

typedef void* HANDLE;
typedef void* HWND;
typedef int BOOL;
typedef short SHORT;
typedef unsigned short WORD;
typedef unsigned int UINT;
typedef unsigned long DWORD;
typedef struct { SHORT X, Y; } COORD;
typedef struct { SHORT Left, Top, Right, Bottom; } SMALL_RECT;
typedef struct { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;
typedef struct {
  COORD dwSize, dwCursorPosition;
  WORD wAttributes;
  SMALL_RECT srWindow;
} CONSOLE_SCREEN_BUFFER_INFO;

#define TRUE 1
#define FALSE 0
#define CP_UTF8 65001
#define STD_INPUT_HANDLE (-10)
#define STD_OUTPUT_HANDLE (-11)
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 4
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };
enum { BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64, BACKGROUND_INTENSITY = 128 };

#define GetStdHandle(which) ((HANDLE)0)
#define GetTickCount() 0UL
#define Beep(...) TRUE
#define GetConsoleCursorInfo(...) TRUE
#define GetConsoleMode(...) TRUE
#define GetConsoleScreenBufferInfo(...) TRUE
#define SetConsoleCP(...) TRUE
#define SetConsoleCursorInfo(...) TRUE
#define SetConsoleCursorPosition(...) TRUE
#define SetConsoleMode(...) TRUE
#define SetConsoleOutputCP(...) TRUE
#define SetConsoleTextAttribute(...) TRUE
#define SetConsoleTitle(...) TRUE
#define SetConsoleTitleA(...) TRUE

#ifdef __cplusplus
extern "C"
#endif
void Sleep(DWORD milliseconds);
