// One argument a line.
#include "front/cli/arguments.hpp"
#include "fuzz.hpp"
#include "games/cops/settings.hpp"
#include "games/findings.hpp"
#include "grade/exercises/exercise.hpp"

void recreo::fuzz::read_flags(std::string_view text) {
  const std::vector<std::string_view> lines = split(text, "\n");
  cli::Invocation invocation = cli::parse_arguments({lines.begin(), lines.end()});
  Settings& settings = invocation.settings;
  settings.read_text = nullptr;
  static_cast<void>(settings.number(cops::setting::memory));
  settings.set("memory", "1");
  // Long work stops at once, as on Ctrl-C: the reading of the values is what is on trial.
  const Work hurried{.progress = [](double) { return false; }};
  const std::string& command = invocation.command->name.in(Language::english);
  try {
    const cli::Subject* const subject = invocation.subject;
    if (subject == nullptr) return;
    if (subject->exercise != nullptr)
      return require(!subject->exercise->set(settings, 1)->criteria().empty());
    if (command == "play") return play(*subject->game, settings, {"", "1", "n", "e"});
    const About& about = subject->game->about;
    require((command == "solve" ? about.solve : about.simulate).run(settings, hurried).json.contains("game"));
  } catch (const Interrupted&) {
    return;
  }
}
