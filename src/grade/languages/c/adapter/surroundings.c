/* Stands in for a whole program's dice, keyboard and clock, and plays it once for each line that it is sent, each time
   in a new process. Its events are described in grade/running/listener.hpp. */
#define _GNU_SOURCE
#include <backtrace.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { told_its_end = 113, rand_values = 32768 };

struct site {
  const char* file;
  int line;
  int caller;
};

int main();
extern char __executable_start[], __etext[];

static struct backtrace_state* debugging;
static FILE* commands;
static char home[4096];
static double patience;
static long ticks;

static void ignore(void* data, const char* message, int number) {}

static int note_frame(void* data, uintptr_t place, const char* file, int line, const char* function) {
  struct site* site = data;
  const int is_in_program = place >= (uintptr_t)__executable_start && place < (uintptr_t)__etext;
  if (!is_in_program || file == NULL || strstr(file, ".recreo/") != NULL) return 0;
  if (strncmp(file, home, strlen(home)) == 0) file += strlen(home) + 1;
  if (file[0] == '/' || strncmp(file, "../", 3) == 0) return 0;
  if (site->line != 0) return site->caller = line;
  site->file = file;
  while (strncmp(site->file, "./", 2) == 0) site->file += 2;
  site->line = line;
  return 0;
}

static void tell(const char* kind, const char* fields) {
  struct site site = {"", 0, 0};
  backtrace_full(debugging, 0, note_frame, ignore, &site);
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
  tell(kind, fields);
  if (fgets(reply, sizeof reply, commands) == NULL || reply[0] == '!') _exit(0);
  return reply;
}

double recreo_quantile(long low, long count) {
  char fields[64];
  snprintf(fields, sizeof fields, "%ld\t%ld", low, count);
  /* Not strtod, which would follow the program's locale. */
  return (double)strtol(ask("draw", fields) + 2, NULL, 10) / 1e9;
}

/* Near quantile * RAND_MAX, with the remainders by 5, 6 and 7 that the quantile would give. */
int rand(void) {
  const double quantile = recreo_quantile(0, 0);
  const int period = 5 * 6 * 7;
  int value = (int)(quantile * rand_values) - period / 2;
  if (value < 0) value = 0;
  if (value > rand_values - period) value = rand_values - period;
  while (value % 5 != (int)(quantile * 5) || value % 6 != (int)(quantile * 6) || value % 7 != (int)(quantile * 7)) ++value;
  return value;
}

__attribute__((weak)) long random(void) { return rand(); }
double drand48(void) { return recreo_quantile(0, 0); }

static ssize_t read_keyboard(void* cookie, char* bytes, size_t size) {
  const char* line = ask("ask", "") + 1;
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

int system(const char* command) {
  if (command != NULL && strncasecmp(command, "pause", 5) == 0) tell("pause", "");
  return 0;
}

__attribute__((weak)) unsigned sleep(unsigned seconds) { return 0; }
int usleep(useconds_t microseconds) { return 0; }
int nanosleep(const struct timespec* wanted, struct timespec* left) { return 0; }

/* Time flies, for the loops that wait on it. */
clock_t clock(void) { return ++ticks * (CLOCKS_PER_SEC / 10); }
time_t time(time_t* now) {
  const time_t seconds = 1700000000 + ++ticks;
  return now != NULL ? *now = seconds : seconds;
}

static void on_signal(int number) {
  char fields[16];
  snprintf(fields, sizeof fields, "%d", number);
  tell(number == SIGPROF ? "endless" : "signal", number == SIGPROF ? "" : fields);
  _exit(told_its_end);
}

static void begin_game(void) {
  static char stack[1 << 18];
  sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
  const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGPROF};
  for (size_t i = 0; i < sizeof signals / sizeof *signals; ++i)
    sigaction(signals[i], &(struct sigaction){.sa_handler = on_signal, .sa_flags = SA_ONSTACK}, NULL);
  real_stdin = stdin;
  stdin = fopencookie(NULL, "r", (cookie_io_functions_t){.read = read_keyboard});
  watch();
}

/* It runs before any of the student's code, and returns only in the process that is to play. */
__attribute__((constructor(101))) static void serve(void) {
  if (getcwd(home, sizeof home) == NULL) _exit(1);
  commands = fdopen(dup(STDIN_FILENO), "r");
  debugging = backtrace_create_state(NULL, 0, ignore, NULL);
  /* The tables of lines are read once, and not in every game. */
  struct site site = {"", 0, 0};
  backtrace_pcinfo(debugging, (uintptr_t)main, note_frame, ignore, &site);
  tell("ready", "");
  for (char command[256]; fgets(command, sizeof command, commands) != NULL; ticks += 1001) {
    patience = strtod(command, NULL);
    const pid_t player = fork();
    if (player == 0) return begin_game();
    int status = 0;
    if (player < 0 || waitpid(player, &status, 0) < 0) _exit(1);
    if (WIFEXITED(status) && WEXITSTATUS(status) == told_its_end) continue;
    snprintf(command, sizeof command, "%d", WTERMSIG(status));
    tell(WIFSIGNALED(status) ? "signal" : "finished", command);
  }
  _exit(0);
}
