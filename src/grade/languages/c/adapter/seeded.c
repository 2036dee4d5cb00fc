/* Stands in for the clock and the hardware, from which a program would seed its generator. */
#include <time.h>

/* It moves at each call, so that a loop that waits on it ends. */
time_t __wrap_time(time_t* result) {
  static time_t now = RECREO_SEED;
  ++now;
  if (result != NULL) *result = now;
  return now;
}

/* std::random_device. */
unsigned __wrap__ZNSt13random_device9_M_getvalEv(void* device) {
  static unsigned long long state = RECREO_SEED;
  state = state * 6364136223846793005ULL + 1442695040888963407ULL;
  return state >> 32;
}
