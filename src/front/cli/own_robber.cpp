#include "front/cli/own_robber.hpp"

#include <filesystem>

#include "front/cli/submissions.hpp"
#include "games/cops/settings.hpp"
#include "grade/exercises/robber/exam.hpp"
#include "grade/exercises/robber/opponent.hpp"
#include "system/interrupt.hpp"
#include "system/process/sandbox.hpp"

namespace recreo::cli {
namespace {

Program own_robber(const Invocation& invocation, const std::string& path, Seed seed) {
  const grade::Allowance allowance(invocation.settings);
  Submissions given =
      own_program_at(invocation, path, {cops::setting::robber.name, grade::robber::function.names});
  // Before the game, where it would seem to be the program's failure.
  if (allowance.sandboxed && given.commands.front().empty()) require_sandbox();
  return grade::robber::opponent(std::move(given.roll.students.front().submission), seed, allowance,
                                 given.host_for(0, [] { return interruption() == 0; }));
}

}  // namespace

std::vector<Setting> own_robber_flags() {
  return {grade::timeout_setting, grade::program_memory_setting, grade::no_sandbox_setting};
}

Settings with_own_robber(const Invocation& invocation) {
  Settings settings = invocation.settings;
  for (const Setting& allowance : own_robber_flags()) {
    if (!settings.has(allowance) || !settings.built_in(cops::setting::robber)) continue;
    throw BadInput(say("This is only for a robber of your own, as in: --robber ladron.py",
                       "Esto es solo para un ladrón tuyo, como en: --robber ladron.py"),
                   allowance.key());
  }
  settings.open_program = [&invocation](const std::string& path, Seed seed) -> Program {
    if (std::error_code error; !std::filesystem::exists(path, error)) return {};
    return own_robber(invocation, path, seed);
  };
  return settings;
}

}  // namespace recreo::cli
