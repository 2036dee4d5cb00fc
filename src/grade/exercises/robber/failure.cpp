#include "grade/exercises/robber/failure.hpp"

#include <map>

namespace recreo::grade::robber {
namespace {

// What a fault ends: one answer, the run at the position being asked, or the run whatever is asked.
enum class Ends { answer, run_here, run };

struct FaultFacts {
  std::string_view name;
  Status status;
  Ends ends;
};

const FaultFacts& facts_of(Fault fault) {
  static const std::map<Fault, FaultFacts> facts{
      {Fault::error_answer, {"error_answer", Status::graded, Ends::answer}},
      {Fault::crashed, {"exception", Status::graded, Ends::answer}},
      {Fault::keyboard, {"keyboard", Status::graded, Ends::answer}},
      {Fault::no_value, {"no_value", Status::graded, Ends::answer}},
      {Fault::bad_value, {"bad_value", Status::graded, Ends::answer}},
      {Fault::cannot_start, {"cannot_start", Status::crashed, Ends::run}},
      {Fault::script, {"script", Status::crashed, Ends::run}},
      {Fault::signature, {"signature", Status::crashed, Ends::run}},
      {Fault::syntax, {"syntax", Status::crashed, Ends::run}},
      {Fault::load_exception, {"load_exception", Status::crashed, Ends::run}},
      {Fault::exit, {"exit", Status::crashed, Ends::run_here}},
      {Fault::signal, {"signal", Status::crashed, Ends::run_here}},
      {Fault::memory, {"memory", Status::crashed, Ends::run_here}},
      {Fault::closed_output, {"closed_output", Status::crashed, Ends::run_here}},
      {Fault::endless, {"no_answer", Status::timeout, Ends::run_here}},
      {Fault::no_newline, {"no_newline", Status::timeout, Ends::run_here}},
      {Fault::never_reads, {"never_reads", Status::timeout, Ends::run_here}},
      {Fault::stderr_flood, {"stderr_flood", Status::timeout, Ends::run_here}},
      {Fault::unreadable, {"no_direction", Status::garbled, Ends::run_here}},
      {Fault::flooded, {"endless_line", Status::garbled, Ends::run_here}},
      {Fault::blind_answer, {"blind_answer", Status::garbled, Ends::run_here}},
      {Fault::out_of_step, {"out_of_step", Status::garbled, Ends::run_here}},
      {Fault::unsupported, {"unsupported", Status::unknown, Ends::run}},
      {Fault::checker_limit, {"checker_limit", Status::unknown, Ends::run}},
      {Fault::always_fails, {"always_fails", Status::graded, Ends::run}},
      {Fault::budget, {"budget", Status::partial, Ends::run}}};
  return facts.at(fault);
}

}  // namespace

bool ends_run(Fault fault) { return facts_of(fault).ends != Ends::answer; }
bool concerns_a_position(Fault fault) { return facts_of(fault).ends != Ends::run; }
Status status_after(Fault fault) { return facts_of(fault).status; }
std::string_view name_of(Fault fault) { return facts_of(fault).name; }

}  // namespace recreo::grade::robber
