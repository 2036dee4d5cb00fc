/* The functions of windows.h. */
#include <windows.h>

static HANDLE some_handle(void) { return &cursor; }
static UINT code_page(void) { return 850; }

static BOOL count_in(DWORD* done, DWORD count) {
  if (done != NULL) *done = count;
  return TRUE;
}

WEAK HANDLE GetStdHandle(DWORD which) { return some_handle(); }
SAME_AS(some_handle) HWND GetConsoleWindow(void), GetForegroundWindow(void), GetDesktopWindow(void);
SAME_AS(code_page) UINT GetConsoleCP(void), GetConsoleOutputCP(void);
WEAK DWORD GetLastError(void) { return 0; }
WEAK int GetSystemMetrics(int which) { return which == SM_CXSCREEN ? 1366 : 768; }
WEAK COORD GetLargestConsoleWindowSize(HANDLE console) { return (COORD){screen_width, screen_height}; }
WEAK BOOL GetWindowRect(HWND window, RECT* place) { return *place = (RECT){0, 0, 1366, 768}, TRUE; }
WEAK BOOL GetConsoleMode(HANDLE console, DWORD* mode) { return count_in(mode, 7); }
WEAK BOOL GetConsoleCursorInfo(HANDLE console, CONSOLE_CURSOR_INFO* info) { return *info = (CONSOLE_CURSOR_INFO){25, TRUE}, TRUE; }

WEAK BOOL GetCurrentConsoleFontEx(HANDLE console, BOOL largest, CONSOLE_FONT_INFOEX* font) {
  *font = (CONSOLE_FONT_INFOEX){sizeof *font, 0, {8, 16}, FF_DONTCARE, FW_NORMAL, L"Consolas"};
  return TRUE;
}

WEAK BOOL GetConsoleScreenBufferInfo(HANDLE console, CONSOLE_SCREEN_BUFFER_INFO* info) {
  const COORD size = {screen_width, screen_height};
  *info = (CONSOLE_SCREEN_BUFFER_INFO){size, {cursor.column, cursor.row}, 7, {0, 0, size.X - 1, size.Y - 1}, size};
  cursor.was_asked = 1;
  return TRUE;
}

WEAK BOOL SetConsoleCursorPosition(HANDLE console, COORD place) { return move_cursor(place.X, place.Y), TRUE; }
WEAK BOOL FillConsoleOutputAttribute(HANDLE console, WORD colour, DWORD count, COORD from, DWORD* done) { return count_in(done, count); }

WEAK BOOL FillConsoleOutputCharacterA(HANDLE console, CHAR letter, DWORD count, COORD from, DWORD* done) {
  if (letter == '\0') letter = ' ';
  if (letter == ' ' && from.X == 0 && from.Y == 0 && count >= 80 * 24) return clear_screen(), count_in(done, count);
  int left = count < screen_width * screen_height ? count : screen_width * screen_height;
  for (; left > 0 && from.X >= 0 && from.X < screen_width; left -= screen_width - from.X, from.X = 0)
    fill_row(from.X, from.Y++, left, letter);
  return count_in(done, count);
}

WEAK BOOL WriteConsoleOutputCharacterA(HANDLE console, LPCSTR text, DWORD count, COORD from, DWORD* done) {
  char* const part = strndup(text, count);
  write_at(from.X, from.Y, part);
  free(part);
  return count_in(done, count);
}

/* In UTF-8, whatever the locale. */
static void print_wide(LPCWSTR text, size_t most) {
  for (; most-- > 0 && *text != 0; ++text) {
    int more = (*text >= 0x80) + (*text >= 0x800) + (*text >= 0x10000);
    putchar(more == 0 ? *text : (0xff80 >> more | *text >> 6 * more) & 0xff);
    while (more-- > 0) putchar(0x80 | (*text >> 6 * more & 0x3f));
  }
}

WEAK BOOL WriteConsoleA(HANDLE console, LPCSTR text, DWORD count, DWORD* done, void* unused) {
  return count_in(done, fwrite(text, 1, count, stdout));
}

WEAK BOOL WriteConsoleW(HANDLE console, LPCWSTR text, DWORD count, DWORD* done, void* unused) {
  return print_wide(text, count), count_in(done, count);
}

WEAK BOOL FlushConsoleInputBuffer(HANDLE console) { return fflush(stdin) == 0; }

/* A box with Yes and No is a question like any other. */
static int button_of(UINT kind) {
  const int asks = (kind & 15) == MB_YESNO || (kind & 15) == MB_YESNOCANCEL;
  fputs(asks ? " (y/n) " : "\n", stdout);
  return !asks ? IDOK : memchr("yYsS1\r", read_key(), 6) != NULL ? IDYES : IDNO;
}

WEAK int MessageBoxA(HWND owner, LPCSTR text, LPCSTR title, UINT kind) {
  printf("\n%s\n%s", title != NULL ? title : "", text != NULL ? text : "");
  return button_of(kind);
}

WEAK int MessageBoxW(HWND owner, LPCWSTR text, LPCWSTR title, UINT kind) {
  putchar('\n'), print_wide(title != NULL ? title : L"", -1);
  putchar('\n'), print_wide(text != NULL ? text : L"", -1);
  return button_of(kind);
}

WEAK void Sleep(DWORD milliseconds) { recreo_wait(milliseconds / 1e3); }
WEAK BOOL Beep(DWORD pitch, DWORD milliseconds) { return recreo_wait(milliseconds / 1e3), TRUE; }

static ULONGLONG microseconds_on(clockid_t which) {
  struct timespec now;
  clock_gettime(which, &now);
  return now.tv_sec * 1000000ULL + now.tv_nsec / 1000;
}

WEAK ULONGLONG GetTickCount64(void) { return microseconds_on(CLOCK_MONOTONIC) / 1000; }
/* It is often kept in an int. */
WEAK DWORD GetTickCount(void) { return GetTickCount64() % (1UL << 31); }
WEAK DWORD timeGetTime(void) { return GetTickCount(); }
WEAK BOOL QueryPerformanceCounter(LARGE_INTEGER* count) { return count->QuadPart = microseconds_on(CLOCK_MONOTONIC), TRUE; }
WEAK BOOL QueryPerformanceFrequency(LARGE_INTEGER* rate) { return rate->QuadPart = 1000000, TRUE; }

WEAK void GetSystemTime(SYSTEMTIME* parts) {
  const ULONGLONG now = microseconds_on(CLOCK_REALTIME) / 1000;
  const struct tm* day = gmtime(&(time_t){now / 1000});
  *parts = (SYSTEMTIME){day->tm_year + 1900, day->tm_mon + 1, day->tm_wday, day->tm_mday,
                        day->tm_hour,        day->tm_min,     day->tm_sec,  now % 1000};
}

WEAK void GetLocalTime(SYSTEMTIME* parts) { GetSystemTime(parts); }
WEAK void ExitProcess(UINT code) { exit(code); }
