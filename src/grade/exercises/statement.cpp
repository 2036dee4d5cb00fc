#include "grade/exercises/statement.hpp"

#include <map>

#include "grade/exercises/statements/statements.hpp"

namespace recreo::grade {

Statement statement_of(const std::string& exercise, const Settings& settings, Seed seed, const Work& work) {
  static const std::map<std::string, decltype(&statements::of_snakes)> writers{
      {"snakes", statements::of_snakes},
      {"penalties", statements::of_penalties},
      {"cops", statements::of_cops},
      {"robber", statements::of_robber}};
  return writers.at(exercise)(settings, seed, work);
}

}  // namespace recreo::grade
