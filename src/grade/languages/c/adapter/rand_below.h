/* A value of rand() that the program is about to divide by `count`, whose remainder is then the draw. */
#ifdef __cplusplus
extern "C" int recreo_rand_below(long count);
namespace std {
using ::recreo_rand_below;
}
#else
int recreo_rand_below(long count);
#endif
