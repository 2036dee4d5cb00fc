#include "front/cli/exercise_flags.hpp"

#include <algorithm>

#include "grade/exercises/robber/exam.hpp"

namespace recreo::cli {
namespace {

std::vector<Setting> without_allowance(std::vector<Setting> flags) {
  const std::vector allowance{grade::timeout_setting, grade::budget_setting, grade::program_memory_setting,
                              grade::no_sandbox_setting};
  std::erase_if(flags, [&](const Setting& flag) { return find_setting(allowance, flag.key()) != nullptr; });
  return flags;
}

}  // namespace

const grade::Exercise* exercise_for(const About& about) {
  const auto found = std::ranges::find_if(
      grade::exercises(), [&](const grade::Exercise& one) { return one.name.key() == about.key(); });
  return found == grade::exercises().end() ? nullptr : &*found;
}

std::optional<std::vector<Setting>> exercise_flags(const About& about) {
  const grade::Exercise* const exercise = exercise_for(about);
  return exercise == nullptr ? std::nullopt : std::optional(without_allowance(exercise->settings));
}

std::vector<Setting> robber_flags() { return without_allowance(grade::robber::exam_settings()); }

}  // namespace recreo::cli
