/* Comes before the standard <random>, whose generators and distributions it replaces. */
#pragma once
#include_next <random>

#include <cstdlib>

extern "C" double recreo_quantile(long low, long count);

namespace std {

struct recreo_engine {
  using result_type = unsigned;
  recreo_engine() = default;
  template <class Seed>
  recreo_engine(const Seed&) {}
  template <class... Seed>
  void seed(const Seed&...) {}
  static constexpr unsigned min() { return 0; }
  static constexpr unsigned max() { return RAND_MAX; }
  unsigned operator()() { return rand(); }
};

/* The library's own algorithms ask for a draw with parameters, and so still get the original. */
template <class Number = int>
struct recreo_integers : uniform_int_distribution<Number> {
  using Original = uniform_int_distribution<Number>;
  recreo_integers() = default;
  recreo_integers(Number low, Number high = numeric_limits<Number>::max()) : Original(low, high) {}
  using Original::operator();
  template <class Engine>
  Number operator()(Engine&) {
    const long count = static_cast<long>(this->b()) - static_cast<long>(this->a()) + 1;
    return this->a() + static_cast<Number>(recreo_quantile(this->a(), count) * count);
  }
};

template <class Number = double>
struct recreo_reals : uniform_real_distribution<Number> {
  recreo_reals(Number low = 0, Number high = 1) : uniform_real_distribution<Number>(low, high) {}
  template <class Engine>
  Number operator()(Engine&) {
    return this->a() + recreo_quantile(0, 0) * (this->b() - this->a());
  }
};

struct recreo_toss : bernoulli_distribution {
  using bernoulli_distribution::bernoulli_distribution;
  template <class Engine>
  bool operator()(Engine&) {
    return recreo_quantile(0, 0) < p();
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
