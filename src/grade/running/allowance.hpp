// The time, memory and rights that a program is allowed.
#pragma once

#include <chrono>

#include "core/limits.hpp"
#include "core/settings.hpp"

namespace recreo::grade {

using Seconds = std::chrono::duration<double>;

// The first answer may take this many timeouts, as the program has to start.
constexpr int start_up_timeouts = 5;
constexpr std::size_t longest_answer = 4096;
// More than this on stderr is worth a word in the report.
constexpr std::uint64_t flood_bytes = std::uint64_t{1} << 20;

inline const Setting timeout_setting{
    Kind::seconds,
    say("timeout", "espera"),
    say("the time for each answer; the first has {} times as long",
        "el tiempo para cada respuesta; la primera tiene {} veces más", start_up_timeouts),
    {0, 86'400},
    "2"};

inline const Setting budget_setting{Kind::seconds, say("budget", "tiempo"),
                                    say("the time for each program", "el tiempo para cada programa"),
                                    timeout_setting.range, "60"};

inline const Setting program_memory_setting{
    .kind = Kind::number,
    .name = say("program-memory", "memoria-programa"),
    .help = say("the most that each program may hold in memory, and write to files",
                "lo máximo que cada programa puede ocupar en memoria, y escribir en archivos"),
    .range = {1, limits::mebibytes},
    .usual = "1024",
    .placeholder = verbatim("MIB")};

inline const Setting no_sandbox_setting{Kind::toggle, say("no-sandbox", "sin-aislar"),
                                        say("run the work with your own rights, outside the sandbox",
                                            "ejecuta las entregas con tus permisos, sin aislarlas")};

struct Allowance {
  explicit Allowance(const Settings& settings)
      : timeout(settings.seconds(timeout_setting)),
        budget(settings.seconds(budget_setting)),
        memory_bytes(static_cast<std::uint64_t>(settings.number(program_memory_setting)) << 20),
        sandboxed(!settings.has(no_sandbox_setting)),
        has_flags(settings.has_flags) {}

  [[nodiscard]] Seconds for_answer(std::int64_t answered) const {
    return timeout * (answered == 0 ? start_up_timeouts : 1);
  }

  Seconds timeout;
  Seconds budget;
  std::uint64_t memory_bytes;
  bool sandboxed;
  bool has_flags;  // to raise it with
};

}  // namespace recreo::grade
