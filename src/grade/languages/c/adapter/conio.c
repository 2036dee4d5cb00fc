/* The functions of conio.h. */
static int key_was_taken;

static int take_key(void) {
  key_was_taken = 1;
  return read_key();
}

/* There is always a key to come, but not at once after another, so that a loop that empties the keyboard ends. */
static int has_key(void) {
  const int has = !key_was_taken;
  key_was_taken = 0;
  return has;
}

static int put_letter(int letter) { return putchar(letter); }
static int put_text(const char* text) { return fputs(text, stdout) < 0; }
static int print(const char* format, ...) { RETURN_WITH_ARGUMENTS(vprintf(format, arguments)); }
static int scan(const char* format, ...) { RETURN_WITH_ARGUMENTS(vscanf(format, arguments)); }

SAME_AS(take_key) int getch(), _getch(), getche(), _getche();
SAME_AS(has_key) int kbhit(), _kbhit();
SAME_AS(put_letter) int putch(), _putch();
SAME_AS(put_text) int cputs(), _cputs();
SAME_AS(print) int cprintf(const char*, ...), _cprintf(const char*, ...);
SAME_AS(scan) int cscanf(const char*, ...), _cscanf(const char*, ...);
