/* Comes before the standard <time.h>. On Windows clock() counts milliseconds, and programs rely on that. */
#include_next <time.h>
#undef CLOCKS_PER_SEC
#define CLOCKS_PER_SEC ((clock_t)1000)
