/* The clock of the student's own computer: waits take no time here, but it moves as if they did. That decides whether
   a seed from the clock comes twice. A part of surroundings.c. */

static const double time_for_command = 0.03, time_between_games = 67.271;
static const long first_second = 1700010000;

static double seconds_passed, game_began, time_to_answer;
static int clock_readings; /* since the last draw or question */

void recreo_wait(double seconds) { seconds_passed += seconds > 0 ? seconds : 0; }

/* A person never takes just as long to answer as in the last game. */
static void wait_for_next_game(void) {
  game_began = seconds_passed += time_between_games;
  time_to_answer = 2 + (game_began - (long)game_began);
}

/* A program that keeps looking at the clock is waiting for it. */
static double read_clock(void) {
  recreo_wait(++clock_readings > 20 ? 0.05 : 0.000011);
  return seconds_passed;
}

int clock_gettime(clockid_t which, struct timespec* now) {
  const double seconds = read_clock();
  *now = (struct timespec){first_second + (long)seconds, (long)((seconds - (long)seconds) * 1e9)};
  return 0;
}

int gettimeofday(struct timeval* restrict now, void* restrict zone) {
  struct timespec exact;
  clock_gettime(CLOCK_REALTIME, &exact);
  *now = (struct timeval){exact.tv_sec, exact.tv_nsec / 1000};
  return 0;
}

time_t time(time_t* now) {
  const time_t seconds = first_second + (long)read_clock();
  return now != NULL ? *now = seconds : seconds;
}

clock_t clock(void) { return (clock_t)((read_clock() - game_began) * CLOCKS_PER_SEC); }

__attribute__((weak)) unsigned sleep(unsigned seconds) { return recreo_wait(seconds), 0; }
int usleep(useconds_t microseconds) { return recreo_wait(microseconds / 1e6), 0; }
int nanosleep(const struct timespec* wanted, struct timespec* left) {
  return recreo_wait(wanted->tv_sec + wanted->tv_nsec / 1e9), 0;
}
