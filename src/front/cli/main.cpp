#include <fcntl.h>
#include <unistd.h>

#include <new>

#include "core/error.hpp"
#include "front/cli/arguments.hpp"
#include "front/cli/help.hpp"
#include "front/cli/outputs.hpp"
#include "system/interrupt.hpp"

namespace recreo::cli {
namespace {

enum ExitCode : int { done = 0, failed = 1, bad_input = 2 };

// Opens /dev/null for any of stdin, stdout and stderr that is closed, so that no file gets its descriptor.
void hold_closed_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (::fcntl(stream, F_GETFD) < 0) ::open("/dev/null", O_RDONLY);
  }
}

void carry_out(const Invocation& invocation) {
  if (invocation.settings.has(flag::help)) {
    invocation.out().print(help_of(*invocation.command, invocation.subject));
  } else if (invocation.settings.has(flag::version)) {
    invocation.out().print(verbatim("recreo " RECREO_VERSION));
  } else {
    check_outputs(invocation);
    invocation.command->run(invocation);
  }
}

ExitCode run(const std::vector<std::string>& arguments) {
  const auto fail = [&](ExitCode code, const Text& message, const std::string& setting = {}) {
    const Text line =
        joined({verbatim("recreo"), verbatim(setting.empty() ? "" : "--" + setting), message}, ": ");
    if (!message.empty()) terminal::Printer(STDERR_FILENO, language_of(arguments), true).print(line);
    return code;
  };
  try {
    carry_out(parse_arguments(arguments));
    return done;
  } catch (const BadInput& error) {
    return fail(bad_input, error.message(), error.setting());
  } catch (const Error& error) {
    return fail(failed, error.message());
  } catch (const std::bad_alloc&) {
    return fail(failed, say("There is not enough memory. Choose a smaller board, or lower --memory.",
                            "No hay memoria suficiente. Elige un tablero más pequeño o baja --memory."));
  } catch (const std::exception& error) {
    return fail(failed,
                say("The system reported a failure: {}", "El sistema informó de un fallo: {}", error.what()));
  }
}

}  // namespace
}  // namespace recreo::cli

int main(int count, char** arguments) {
  recreo::cli::hold_closed_streams();
  recreo::catch_interrupts();
  return recreo::cli::run({arguments + std::min(count, 1), arguments + count});
}
