/* Comes before the standard <stdlib.h>. RAND_MAX is that of Windows, where rand() * 6 does not overflow. */
#include_next <stdlib.h>
#undef RAND_MAX
#define RAND_MAX 32767
