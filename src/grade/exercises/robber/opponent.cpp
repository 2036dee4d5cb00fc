#include "grade/exercises/robber/opponent.hpp"

#include "games/cops/notation.hpp"
#include "grade/exercises/robber/round.hpp"

namespace recreo::grade::robber {
namespace {

Text in_one_line(const RobberRun& run, const RobberFailure& failure) {
  const auto labelled = [](const Text& label, const std::string& words) {
    return words.empty() ? Text{} : joined({label, verbatim(words)}, ": ");
  };
  return joined(
      {explanation(run, failure), labelled(say("That line is", "Esa línea es"), failure.source_line),
       labelled(say("The function must begin", "La función debe empezar así"), failure.signature),
       labelled(say("Position", "Posición"), failure.as_asked)},
      " · ");
}

cops::Direction move_of(Runner& robber, const cops::Rules& rules, const cops::Position& position) {
  const MoveOrFailure reply = ask(robber, rules, position);
  if (const auto* const way = std::get_if<cops::Direction>(&reply)) return *way;
  const auto& failure = std::get<RobberFailure>(reply);
  const RobberRun run = finish(robber, rules, position, reply);
  // As in grading, a file that fails when read as MATLAB is tried again as Octave.
  if (!ends_run(failure.cause) && robber.use_second_reading()) {
    const MoveOrFailure other = ask(robber, rules, position);
    if (const auto* const way = std::get_if<cops::Direction>(&other)) return *way;
  }
  throw Error(in_one_line(run, failure));
}

}  // namespace

Program opponent(Submission submission, Seed seed, Allowance allowance, Host host) {
  allowance.budget = Seconds::max();  // a game takes as long as its player likes
  auto robber =
      std::make_shared<Runner>(std::move(submission), Task{function, seed, allowance}, std::move(host));
  return [robber](const Json& layout) -> Json {
    const cops::Rules rules = cops::rules_in(layout);
    return cops::code_of(move_of(*robber, rules, cops::start_in(layout, rules)));
  };
}

}  // namespace recreo::grade::robber
