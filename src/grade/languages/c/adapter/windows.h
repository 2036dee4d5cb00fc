/* The part of Windows' header that console exercises use. What cannot be done faithfully, such as asking whether a key is
   down, is left out, so that a program that needs it is not judged. */
#pragma once

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#define WINAPI
#define CALLBACK
#define APIENTRY
#define VOID void
#define TRUE 1
#define FALSE 0
#define TEXT(text) text
#define MAX_PATH 260
#define LF_FACESIZE 32
#define INVALID_HANDLE_VALUE ((HANDLE)-1)
#define STD_INPUT_HANDLE ((DWORD)-10)
#define STD_OUTPUT_HANDLE ((DWORD)-11)
#define STD_ERROR_HANDLE ((DWORD)-12)
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 4
#define RGB(red, green, blue) ((COLORREF)((red) | (green) << 8 | (blue) << 16))
#define ZeroMemory(place, size) memset(place, 0, size)

typedef void *HANDLE, *HWND, *HMENU, *HINSTANCE, *HMODULE, *LPVOID, *PVOID;
typedef char CHAR, TCHAR, *LPSTR, *LPTSTR;
typedef const char *LPCSTR, *LPCTSTR;
typedef wchar_t WCHAR, *LPWSTR;
typedef const wchar_t* LPCWSTR;
typedef unsigned char BYTE, UCHAR, BOOLEAN;
typedef short SHORT;
typedef unsigned short WORD, USHORT;
typedef int BOOL, WINBOOL, INT;
typedef unsigned UINT;
typedef long LONG, LPARAM;
typedef unsigned long DWORD, *LPDWORD, ULONG, COLORREF, WPARAM;
typedef long long LONGLONG;
typedef unsigned long long ULONGLONG;
typedef float FLOAT;
typedef union { struct { UINT LowPart; int HighPart; }; LONGLONG QuadPart; } LARGE_INTEGER;
typedef struct _COORD { SHORT X, Y; } COORD, *PCOORD;
typedef struct _SMALL_RECT { SHORT Left, Top, Right, Bottom; } SMALL_RECT, *PSMALL_RECT;
typedef struct tagPOINT { LONG x, y; } POINT;
typedef struct tagRECT { LONG left, top, right, bottom; } RECT;
typedef struct _SYSTEMTIME { WORD wYear, wMonth, wDayOfWeek, wDay, wHour, wMinute, wSecond, wMilliseconds; } SYSTEMTIME;
typedef struct _CONSOLE_CURSOR_INFO { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;
typedef struct _CONSOLE_SCREEN_BUFFER_INFO {
  COORD dwSize, dwCursorPosition;
  WORD wAttributes;
  SMALL_RECT srWindow;
  COORD dwMaximumWindowSize;
} CONSOLE_SCREEN_BUFFER_INFO;
typedef struct _CONSOLE_FONT_INFOEX {
  ULONG cbSize;
  DWORD nFont;
  COORD dwFontSize;
  UINT FontFamily, FontWeight;
  WCHAR FaceName[LF_FACESIZE];
} CONSOLE_FONT_INFOEX;

enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };
enum { BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64, BACKGROUND_INTENSITY = 128 };
enum { COMMON_LVB_REVERSE_VIDEO = 0x4000, COMMON_LVB_UNDERSCORE = 0x8000, CP_ACP = 0, CP_UTF8 = 65001 };
enum { ENABLE_PROCESSED_OUTPUT = 1, ENABLE_WRAP_AT_EOL_OUTPUT, ENABLE_PROCESSED_INPUT = 1, ENABLE_LINE_INPUT };
enum { ENABLE_ECHO_INPUT = 4, ENABLE_QUICK_EDIT_MODE = 64, ENABLE_EXTENDED_FLAGS = 128, CONSOLE_FULLSCREEN_MODE = 1 };
enum { MB_OK, MB_OKCANCEL, MB_YESNOCANCEL = 3, MB_YESNO, MB_DEFBUTTON1 = 0, MB_DEFBUTTON2 = 256 };
enum { MB_ICONERROR = 16, MB_ICONSTOP = 16, MB_ICONHAND = 16, MB_ICONQUESTION = 32, MB_ICONWARNING = 48 };
enum { MB_ICONEXCLAMATION = 48, MB_ICONINFORMATION = 64, MB_ICONASTERISK = 64, MB_SYSTEMMODAL = 4096 };
enum { IDOK = 1, IDCANCEL, IDYES = 6, IDNO };
enum { SW_HIDE, SW_NORMAL, SW_SHOWNORMAL = 1, SW_MAXIMIZE = 3, SW_SHOWMAXIMIZED = 3, SW_SHOW = 5, SW_MINIMIZE, SW_RESTORE = 9 };
enum { SWP_NOSIZE = 1, SWP_NOMOVE, SWP_NOZORDER = 4, SM_CXSCREEN = 0, SM_CYSCREEN, GWL_STYLE = -16 };
enum { WS_MAXIMIZEBOX = 0x10000, WS_MINIMIZEBOX = 0x20000, WS_SIZEBOX = 0x40000, WS_THICKFRAME = 0x40000 };
enum { FF_DONTCARE, FW_NORMAL = 400, FW_BOLD = 700, KEYEVENTF_KEYUP = 2 };
enum { SND_SYNC, SND_ASYNC, SND_NODEFAULT, SND_LOOP = 8, SND_NOSTOP = 16, SND_PURGE = 64, SND_ALIAS = 0x10000, SND_FILENAME = 0x20000 };
enum { VK_BACK = 8, VK_TAB, VK_RETURN = 13, VK_MENU = 18, VK_ESCAPE = 27, VK_SPACE = 32 };
enum { VK_LEFT = 37, VK_UP, VK_RIGHT, VK_DOWN, VK_F11 = 122 };

/* Colours, sounds and the window's looks change nothing that is read, so these take any arguments and do nothing. */
#ifndef RECREO_IDLE
#define RECREO_IDLE
#endif
#ifdef __cplusplus
extern "C" {
typedef BOOL recreo_idle(...);
#else
typedef BOOL recreo_idle();
#endif
RECREO_IDLE recreo_idle SetConsoleTextAttribute, SetConsoleCursorInfo, SetConsoleMode, SetConsoleCP, SetConsoleOutputCP,
    SetConsoleTitle, SetConsoleTitleA, SetConsoleTitleW, SetConsoleScreenBufferSize, SetConsoleWindowInfo,
    SetConsoleDisplayMode, SetCurrentConsoleFontEx, ShowWindow, MoveWindow, SetWindowPos, GetWindowLong, SetWindowLong,
    ShowCursor, keybd_event, MessageBeep, PlaySound, PlaySoundA, PlaySoundW, sndPlaySound, sndPlaySoundA, CloseHandle;

HANDLE GetStdHandle(DWORD);
HWND GetConsoleWindow(void), GetForegroundWindow(void), GetDesktopWindow(void);
UINT GetConsoleCP(void), GetConsoleOutputCP(void);
DWORD GetLastError(void);
int GetSystemMetrics(int);
COORD GetLargestConsoleWindowSize(HANDLE);
BOOL GetWindowRect(HWND, RECT*);
BOOL GetConsoleMode(HANDLE, DWORD*);
BOOL GetConsoleCursorInfo(HANDLE, CONSOLE_CURSOR_INFO*);
BOOL GetCurrentConsoleFontEx(HANDLE, BOOL, CONSOLE_FONT_INFOEX*);
BOOL GetConsoleScreenBufferInfo(HANDLE, CONSOLE_SCREEN_BUFFER_INFO*);
BOOL SetConsoleCursorPosition(HANDLE, COORD);
BOOL FillConsoleOutputAttribute(HANDLE, WORD, DWORD, COORD, DWORD*);
BOOL FillConsoleOutputCharacterA(HANDLE, CHAR, DWORD, COORD, DWORD*);
BOOL WriteConsoleOutputCharacterA(HANDLE, LPCSTR, DWORD, COORD, DWORD*);
BOOL WriteConsoleA(HANDLE, LPCSTR, DWORD, DWORD*, void*);
BOOL WriteConsoleW(HANDLE, LPCWSTR, DWORD, DWORD*, void*);
BOOL FlushConsoleInputBuffer(HANDLE);
int MessageBoxA(HWND, LPCSTR, LPCSTR, UINT);
int MessageBoxW(HWND, LPCWSTR, LPCWSTR, UINT);
void Sleep(DWORD);
BOOL Beep(DWORD, DWORD);
DWORD GetTickCount(void), timeGetTime(void);
ULONGLONG GetTickCount64(void);
BOOL QueryPerformanceCounter(LARGE_INTEGER*), QueryPerformanceFrequency(LARGE_INTEGER*);
void GetLocalTime(SYSTEMTIME*), GetSystemTime(SYSTEMTIME*);
void ExitProcess(UINT);

#define FillConsoleOutputCharacter FillConsoleOutputCharacterA
#define FillConsoleOutputCharacterW FillConsoleOutputCharacterA
#define WriteConsoleOutputCharacter WriteConsoleOutputCharacterA

/* Visual Studio gives these wide text, and the others narrow. */
#ifdef __cplusplus
}
inline int MessageBox(HWND owner, LPCSTR text, LPCSTR title, UINT kind) { return MessageBoxA(owner, text, title, kind); }
inline int MessageBox(HWND owner, LPCWSTR text, LPCWSTR title, UINT kind) { return MessageBoxW(owner, text, title, kind); }
inline BOOL WriteConsole(HANDLE to, LPCSTR text, DWORD size, DWORD* done, void*) { return WriteConsoleA(to, text, size, done, 0); }
inline BOOL WriteConsole(HANDLE to, LPCWSTR text, DWORD size, DWORD* done, void*) { return WriteConsoleW(to, text, size, done, 0); }
#else
#define MessageBox(owner, text, ...) __builtin_choose_expr(sizeof *(text) == 1, MessageBoxA, MessageBoxW)(owner, text, __VA_ARGS__)
#define WriteConsole(to, text, ...) __builtin_choose_expr(sizeof *(text) == 1, WriteConsoleA, WriteConsoleW)(to, text, __VA_ARGS__)
#endif
