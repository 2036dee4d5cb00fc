#include "grade/running/problem.hpp"

#include <algorithm>
#include <array>

namespace recreo::grade {
namespace {

struct Facts {
  Fault fault;
  std::string_view name;
  Status status;
};

constexpr auto faults = std::to_array<Facts>({
    {Fault::error_answer, "error_answer", Status::graded},
    {Fault::exception, "exception", Status::graded},
    {Fault::keyboard, "keyboard", Status::graded},
    {Fault::no_value, "no_value", Status::graded},
    {Fault::bad_value, "bad_value", Status::graded},
    {Fault::cannot_start, "cannot_start", Status::crashed},
    {Fault::script, "script", Status::crashed},
    {Fault::signature, "signature", Status::crashed},
    {Fault::syntax, "syntax", Status::crashed},
    {Fault::load_exception, "load_exception", Status::crashed},
    {Fault::exit, "exit", Status::crashed},
    {Fault::signal, "signal", Status::crashed},
    {Fault::memory, "memory", Status::crashed},
    {Fault::closed_output, "closed_output", Status::crashed},
    {Fault::no_answer, "no_answer", Status::timeout},
    {Fault::no_newline, "no_newline", Status::timeout},
    {Fault::never_reads, "never_reads", Status::timeout},
    {Fault::stderr_flood, "stderr_flood", Status::timeout},
    {Fault::unreadable, "no_direction", Status::garbled},
    {Fault::endless_line, "endless_line", Status::garbled},
    {Fault::blind_answer, "blind_answer", Status::garbled},
    {Fault::out_of_step, "out_of_step", Status::garbled},
    {Fault::unsupported, "unsupported", Status::unknown},
    {Fault::checker_limit, "checker_limit", Status::unknown},
    {Fault::always_fails, "always_fails", Status::graded},
    {Fault::budget, "budget", Status::partial},
});
static_assert(faults.size() == static_cast<std::size_t>(Fault::budget) + 1);

const Facts& facts_of(Fault fault) {
  return *std::find_if(faults.begin(), faults.end(),
                       [&](const Facts& facts) { return facts.fault == fault; });
}

}  // namespace

Status status_after(Fault fault) { return facts_of(fault).status; }

std::string_view name_of(Fault fault) { return facts_of(fault).name; }

std::string_view name_of(Status status) {
  constexpr std::array names{"graded", "partial", "timeout", "crashed", "garbled", "unknown"};
  return names.at(static_cast<std::size_t>(status));
}

}  // namespace recreo::grade
