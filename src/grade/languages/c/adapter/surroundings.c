/* Stands in for a whole program's dice, keyboard and screen, and plays it once for each line that it is sent, each time
   in a new process. Its events are described in grade/running/listener.hpp. */
#define _GNU_SOURCE
#include <errno.h>
#include <malloc.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#include <unwind.h>

#include "clock.h"
#include "debugging.h"
#include "files.h"
#include "unset.h"
#include "variables.h"

enum { told_its_end = 113, rand_values = 32768 };

struct site {
  const char* file;
  int line;
  int caller;
};

static FILE* commands;
static double patience;

static _Unwind_Reason_Code note_frame(struct _Unwind_Context* context, void* data) {
  struct site* site = data;
  int was_interrupted = 0;
  const uintptr_t next = _Unwind_GetIPInfo(context, &was_interrupted);
  const struct line* line = line_at(was_interrupted ? next : next - 1);
  if (line != NULL && site->line != 0) site->caller = line->number;
  else if (line != NULL) *site = (struct site){line->file, line->number, 0};
  return site->caller == 0 ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void tell(const char* kind, const char* fields) {
  struct site site = {"", 0, 0};
  _Unwind_Backtrace(note_frame, &site);
  printf("\x1e%s\t%s\t%d\t%d\t%s\n", kind, site.file, site.line, site.caller, fields);
  fflush(stdout);
}

static void watch(void) {
  const struct itimerval timer = {.it_value = {(long)patience, (long)((patience - (long)patience) * 1e6)}};
  setitimer(ITIMER_PROF, &timer, NULL);
}

static const char* ask(const char* kind, const char* fields) {
  static char reply[1024];
  watch();
  clock_readings = 0;
  tell_variables();
  tell(kind, fields);
  if (fgets(reply, sizeof reply, commands) == NULL || reply[0] == '!') _exit(0);
  return reply;
}

void recreo_tell_seed(unsigned long seed) {
  char field[32];
  snprintf(field, sizeof field, "%lu", seed);
  tell("seed", field);
}

double recreo_quantile(long low, long count, unsigned long seed, long step) {
  char fields[128];
  snprintf(fields, sizeof fields, "%ld\t%ld\t%lu\t%ld", low, count, seed, step);
  /* Not strtod, which would follow the program's locale. */
  return (double)strtol(ask("draw", fields) + 2, NULL, 10) / 1e9;
}

/* Near quantile * RAND_MAX, with the remainders by 5, 6 and 7 that the quantile would give. Other remainders are then
   uneven, so true odds do without. */
int recreo_rand(double quantile) {
  int value = (int)(quantile * rand_values);
#ifdef RECREO_TRUE_ODDS
  /* rand() / RAND_MAX would be 1 once in thousands of games, which no student could repeat. */
  if (value == rand_values - 1) --value;
#else
  const int period = 5 * 6 * 7;
  value -= period / 2;
  if (value < 0) value = 0;
  if (value > rand_values - period) value = rand_values - period;
  while (value % 5 != (int)(quantile * 5) || value % 6 != (int)(quantile * 6) || value % 7 != (int)(quantile * 7)) ++value;
#endif
  return value;
}

/* No program gives this seed, so the generator's own start is not taken for one of theirs. */
static unsigned long rand_seed = -1;
static long rand_step;

void srand(unsigned seed) {
  rand_step = 0;
  recreo_tell_seed(rand_seed = seed);
}

static double next_quantile(void) { return recreo_quantile(0, 0, rand_seed, rand_step++); }
int rand(void) { return recreo_rand(next_quantile()); }
int recreo_rand_below(long count) {
  if (count < 1 || count > rand_values) return rand();
  const double scaled = recreo_quantile(0, count, rand_seed, rand_step++) * count;
  const int remainder = (int)scaled;
  return remainder + count * (int)((scaled - remainder) * (rand_values / count));
}
__attribute__((weak)) long random(void) { return rand(); }
__attribute__((weak)) void srandom(unsigned seed) { srand(seed); }
double drand48(void) { return next_quantile(); }
void srand48(long seed) { srand(seed); }

static ssize_t read_keyboard(void* cookie, char* bytes, size_t size) {
  const char* line = ask("ask", "") + 1;
  recreo_wait(time_to_answer);
  const size_t length = strlen(line) < size ? strlen(line) : size;
  memcpy(bytes, line, length);
  return (ssize_t)length;
}

/* std::cin may have taken hold of the real stdin before it was replaced, and reads it through these. */
static FILE* real_stdin;
int _IO_ungetc(int letter, FILE* file);
#undef getc
int getc(FILE* file) { return fgetc(file == real_stdin ? stdin : file); }
int ungetc(int letter, FILE* file) { return _IO_ungetc(letter, file == real_stdin ? stdin : file); }

/* std::ios::sync_with_stdio, which would give std::cin and std::cout descriptors of their own. */
int stay_in_step(void) __asm__("_ZNSt8ios_base15sync_with_stdioEb");
int stay_in_step(void) { return 1; }

void recreo_control(const char* ansi) { fputs(ansi, stdout); }

int system(const char* command) {
  if (command == NULL) return 1;
  if (strcasestr(command, "cls") || strcasestr(command, "clear")) recreo_control("\033[2J");
  if (strcasestr(command, "pause")) tell("pause", "");
  const int waits = strcasestr(command, "pause") || strcasestr(command, "timeout") || strcasestr(command, "sleep") ||
                    strcasestr(command, "ping") || begins(command, "read");
  recreo_wait(waits ? time_to_answer : time_for_command);
  return 0;
}

static void on_signal(int number) {
  if (number != SIGPROF) escape_from_climb();
  char fields[16];
  snprintf(fields, sizeof fields, "%d", number);
  tell(number == SIGPROF ? "endless" : "signal", number == SIGPROF ? "" : fields);
  _exit(told_its_end);
}

static void begin_game(int wants_variables, int filled_locals) {
  static char stack[1 << 18];
  sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
  const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGPROF};
  for (size_t i = 0; i < sizeof signals / sizeof *signals; ++i)
    sigaction(signals[i], &(struct sigaction){.sa_handler = on_signal, .sa_flags = SA_ONSTACK}, NULL);
  real_stdin = stdin;
  stdin = fopencookie(NULL, "r", (cookie_io_functions_t){.read = read_keyboard});
  /* A console shows both, in order. A line is not held back, or it would be lost if the program were killed. */
  dup2(STDOUT_FILENO, STDERR_FILENO);
  stderr = stdout;
  setvbuf(stdout, NULL, _IOLBF, 0);
  if (wants_variables) watch_variables();
  fill_locals(filled_locals);
  watch();
}

/* It runs before any of the student's code, and returns only in the process that is to play. */
__attribute__((constructor(101))) static void serve(void) {
  read_debugging();
  commands = fdopen(dup(STDIN_FILENO), "r");
  tell_locals();
  tell("ready", "");
  for (char command[256]; fgets(command, sizeof command, commands) != NULL;) {
    wait_for_next_game();
    char* rest;
    patience = strtod(command, &rest);
    const int watching = strtol(rest, &rest, 10);
    const pid_t player = fork();
    if (player == 0) return begin_game(watching != 0, atoi(rest));
    int status = 0;
    if (player < 0 || waitpid(player, &status, 0) < 0) _exit(1);
    if (WIFEXITED(status) && WEXITSTATUS(status) == told_its_end) continue;
    snprintf(command, sizeof command, "%d", WTERMSIG(status));
    tell(WIFSIGNALED(status) ? "signal" : "finished", command);
  }
  _exit(0);
}
