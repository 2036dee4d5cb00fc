// The share of kicks, in per cent, that the learning keeper saves from model kickers. The games are seeded.
#include <fmt/format.h>

#include <array>

#include "reference/model_kickers.hpp"

int main() {
  using namespace recreo::reference;
  constexpr std::array lengths{5, 20, 100};
  constexpr int kicks_in_all = 200'000;
  std::vector<ModelKicker> kickers{{"random", random_kicker()},
                                   {"pattern_4", repeating({4})},
                                   {"pattern_1_3", repeating({1, 3})},
                                   {"pattern_1_3_5_2_2", repeating({1, 3, 5, 2, 2})}};
  for (const ModelKicker& person : kickers_who_try_to_be_random()) kickers.push_back(person);

  fmt::print("{:20}", "kicks in a game");
  for (const int kicks : lengths) fmt::print("{:7}", kicks);
  for (const ModelKicker& kicker : kickers) {
    std::mt19937 random(1);
    fmt::print("\n{:20}", kicker.name);
    for (const int kicks : lengths)
      fmt::print("{:7.1f}", 100 * share_saved(kicker.likes, kicks, kicks_in_all / kicks, random));
  }
  fmt::print("\n");
}
