#include "grade/comparing/renaming.hpp"

#include "text/lists.hpp"

namespace recreo::grade {
namespace {

using FullName = std::pair<std::string, std::string>;  // with its scope first
using Snapshot = std::map<FullName, int>;

struct Sighting {
  DueValue due;
  Snapshot before;
  Snapshot after;
};

// By the variable's name in the case. The first steps are enough to know it by.
std::map<FullName, std::vector<Sighting>> sightings_in(const Case& game, const Trace& trace,
                                                       const CaseInputs& inputs) {
  constexpr std::size_t most = 40;
  const auto by_input = game.steps_by_input();
  std::map<FullName, std::vector<Sighting>> all;
  std::vector<DueValue> dues;
  Snapshot before;
  Snapshot now;
  const auto end_step = [&] {
    for (const DueValue& due : dues) {
      std::vector<Sighting>& some = all[{due.variable.scope, due.variable.name}];
      if (some.size() < most) some.push_back({due, before, now});
    }
  };
  for (std::size_t place = 0; place < trace.events.size(); ++place) {
    if (const auto* state = trace.at<State>(place)) {
      for (const Variable& one : state->changed) now[{one.scope, one.name}] = one.value;
    }
    const auto served = inputs.served().find(place);
    if (served == inputs.served().end() || !by_input.contains(served->second.input)) continue;
    end_step();
    dues = by_input.at(served->second.input)->values;
    if (!dues.empty()) before = now;
  }
  if (trace.ending.cause == Ending::Cause::stopped || now != before) end_step();
  return all;
}

// In how many steps it comes to the right value, or -1 if it is not that variable at all.
int likeness(const FullName& name, const std::vector<Sighting>& sightings) {
  int right = 0;
  for (const auto& [due, before, after] : sightings) {
    if (!before.contains(name) || before.at(name) != due.before) return -1;
    if (after.at(name) != due.variable.value && after.at(name) != due.found) return -1;
    right += after.at(name) == due.variable.value;
  }
  return right;
}

std::optional<FullName> successor_of(const FullName& old, const std::vector<Sighting>& sightings) {
  const auto moves = [&](const FullName& name) {
    return has_any(sightings, [&](const Sighting& one) {
      return one.before.contains(name) && one.before.at(name) != one.after.at(name);
    });
  };
  // One that moves in a new way has a new mistake, which must not be laid on another.
  if (moves(old) || likeness(old, sightings) >= 0) return std::nullopt;
  std::optional<FullName> best;
  int most = 0;
  // Of equals the last counts, which is `pos[1]` and not `pos[-1]`.
  for (const auto& entry : sightings.front().before) {
    const int merit = moves(entry.first) ? likeness(entry.first, sightings) : -1;
    if (merit >= most) best = entry.first;
    most = std::max(most, merit);
  }
  return best;
}

}  // namespace

Case with_present_names(Case game, const Trace& trace, const CaseInputs& inputs) {
  std::map<FullName, FullName> successors;
  for (const auto& [old, sightings] : sightings_in(game, trace, inputs))
    successors[old] = successor_of(old, sightings).value_or(old);
  for (RuleStep& step : game.steps) {
    for (DueValue& due : step.values) {
      const auto successor = successors.find({due.variable.scope, due.variable.name});
      if (successor != successors.end()) std::tie(due.variable.scope, due.variable.name) = successor->second;
    }
  }
  return game;
}

}  // namespace recreo::grade
