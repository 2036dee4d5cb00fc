/* Comes before the standard <random>, whose generators and distributions it replaces. */
#pragma once
#include_next <random>

#include <cstdlib>

extern "C" double recreo_quantile(long low, long count, unsigned long seed, long step);
extern "C" int recreo_rand(double quantile);
extern "C" void recreo_tell_seed(unsigned long seed);

namespace std {

/* A copy goes on from the same step, as a real engine's would. */
struct recreo_engine {
  using result_type = unsigned;
  recreo_engine() = default;
  recreo_engine(unsigned long value) { seed(value); }
  recreo_engine(seed_seq& values) { seed(values); }
  void seed(unsigned long value = 0) {
    step = 0;
    recreo_tell_seed(start = value);
  }
  void seed(seed_seq& values) {
    unsigned value;
    values.generate(&value, &value + 1);
    seed(value);
  }
  void discard(unsigned long long count) { step += count; }
  static constexpr unsigned min() { return 0; }
  static constexpr unsigned max() { return RAND_MAX; }
  unsigned operator()();

  unsigned long start = -2;
  long step = 0;
};

inline double recreo_draw(recreo_engine& engine, long low = 0, long count = 0) {
  return recreo_quantile(low, count, engine.start, engine.step++);
}

/* Any other generator, such as random_device, tells by its own next number whether it would repeat. */
template <class Engine>
double recreo_draw(Engine& engine, long low = 0, long count = 0) {
  return recreo_quantile(low, count, engine(), 0);
}

inline unsigned recreo_engine::operator()() { return recreo_rand(recreo_draw(*this)); }

/* The library's own algorithms ask for a draw with parameters, and so still get the original. */
template <class Number = int>
struct recreo_integers : uniform_int_distribution<Number> {
  using Original = uniform_int_distribution<Number>;
  recreo_integers() = default;
  recreo_integers(Number low, Number high = numeric_limits<Number>::max()) : Original(low, high) {}
  using Original::operator();
  template <class Engine>
  Number operator()(Engine& engine) {
    const long count = static_cast<long>(this->b()) - static_cast<long>(this->a()) + 1;
    return this->a() + static_cast<Number>(recreo_draw(engine, this->a(), count) * count);
  }
};

template <class Number = double>
struct recreo_reals : uniform_real_distribution<Number> {
  recreo_reals(Number low = 0, Number high = 1) : uniform_real_distribution<Number>(low, high) {}
  template <class Engine>
  Number operator()(Engine& engine) {
    return this->a() + recreo_draw(engine) * (this->b() - this->a());
  }
};

struct recreo_toss : bernoulli_distribution {
  using bernoulli_distribution::bernoulli_distribution;
  template <class Engine>
  bool operator()(Engine& engine) {
    return recreo_draw(engine) < p();
  }
};

}  // namespace std

#define mt19937 recreo_engine
#define mt19937_64 recreo_engine
#define minstd_rand recreo_engine
#define default_random_engine recreo_engine
#define uniform_int_distribution recreo_integers
#define uniform_real_distribution recreo_reals
#define bernoulli_distribution recreo_toss
