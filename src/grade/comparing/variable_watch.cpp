#include "grade/comparing/variable_watch.hpp"

#include "text/lists.hpp"

namespace recreo::grade {
namespace {

Text plain_number(int value) { return verbatim(std::to_string(value)); }

}  // namespace

VariableWatch::VariableWatch(const Trace& trace) {
  for (const std::size_t place : trace.places_of<State>()) {
    for (const Variable& one : trace.at<State>(place)->changed) ++changes_[key_of(one)];
  }
}

void VariableWatch::note(const State& state) {
  for (const Variable& one : state.changed) {
    now_[key_of(one)] = one.value;
    sites_[key_of(one)] = state.site;
  }
}

void VariableWatch::begin_step() {
  before_ = now_;
  sites_.clear();
}

Table VariableWatch::table(const std::vector<DueValue>& dues) const {
  constexpr std::size_t most = 10;
  std::multimap<int, std::vector<Text>> rows;
  for (const auto& entry : now_) {
    const Key& key = entry.first;
    const bool is_due = has_any(dues, [&](const DueValue& due) { return key_of(due.variable) == key; });
    const bool varies = changes_.at(key) > 1;
    const auto old = before_.find(key);
    const bool has_changed = old == before_.end() || old->second != entry.second;
    if (!is_due && (is_twin(key) || !(varies || has_changed))) continue;
    rows.emplace(is_due        ? 0
                 : !varies     ? 3
                 : has_changed ? 1
                               : 2,
                 std::vector{key.first.empty() ? verbatim(key.second)
                                               : say("{} (in {})", "{} (en {})", key.second, key.first),
                             old != before_.end() && has_changed
                                 ? joined({plain_number(old->second), plain_number(entry.second)}, " → ")
                                 : plain_number(entry.second)});
  }
  Table table{{say("Variable", "Variable"), say("Value", "Valor")},
              mapped(rows, [](const auto& row) { return row.second; })};
  table.rows.resize(std::min(most, table.rows.size()));
  return table;
}

bool VariableWatch::fits(const DueValue& due) const {
  const auto old = before_.find(key_of(due.variable));
  return old == before_.end() || old->second == due.before;
}

void VariableWatch::judge(const DueValue& due, RunStep& step) const {
  const Key key = key_of(due.variable);
  if (!now_.contains(key)) {
    step.rules.push_back(say("`{}` is no longer there, so compare this with what your program shows.",
                             "`{}` ya no está, así que compara esto con lo que muestra tu programa.",
                             key.second));
    return;
  }
  const Text found = say("`{}` is {}", "`{}` vale {}", key.second, plain_number(now_.at(key)));
  const bool is_right = now_.at(key) == due.variable.value;
  step.verdict = joined({step.verdict, is_right ? say("{}, as it should be.", "{}, como debe ser.", found)
                                                : say("{}, and should be {}.", "{} y debería valer {}.",
                                                      found, plain_number(due.variable.value))},
                        " ");
  if (is_right) return;
  step.is_wrong = true;
  if (sites_.contains(key)) step.site = sites_.at(key);
}

// Python's adapter also names the last item of a short list from its end.
bool VariableWatch::is_twin(const Key& key) const {
  const std::size_t end = key.second.find("[-1]");
  return end != std::string::npos &&
         now_.contains({key.first, std::string(key.second).replace(end, 4, "[0]")});
}

}  // namespace recreo::grade
