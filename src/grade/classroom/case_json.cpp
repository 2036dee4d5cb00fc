#include "grade/classroom/case_json.hpp"

#include "grade/exercises/stored.hpp"

namespace recreo::grade::stored {

// A number has the depth 0, a list 1, and a list of lists 2.
struct StoredArgument {
  int depth = 0;
  std::vector<std::vector<int>> rows{};
};

void members(Stored /*tag*/, Is<StoredArgument> auto& argument, const auto& member) {
  member("depth", argument.depth);
  member("rows", argument.rows);
}

Json write(Stored tag, const Argument& argument) {
  StoredArgument plain{static_cast<int>(argument.index())};
  if (const auto* number = std::get_if<0>(&argument)) plain.rows = {{*number}};
  if (const auto* list = std::get_if<1>(&argument)) plain.rows = {*list};
  if (const auto* rows = std::get_if<2>(&argument)) plain.rows = *rows;
  return write(tag, plain);
}

void read(Stored tag, const Json& json, const char* key, Argument& argument) {
  StoredArgument plain;
  read(tag, json, key, plain);
  if (plain.rows.empty() || plain.rows[0].empty()) refuse(key);
  argument = plain.depth == 0   ? Argument(plain.rows[0][0])
             : plain.depth == 1 ? Argument(plain.rows[0])
                                : plain.rows;
}

void members(Stored /*tag*/, Is<Input> auto& input, const auto& member) {
  member("line", input.line);
  member("quantile", input.quantile);
  member("count", input.count);
  member("typed", input.typed);
}

void members(Stored /*tag*/, Is<DueValue> auto& due, const auto& member) {
  member("scope", due.variable.scope);
  member("name", due.variable.name);
  member("value", due.variable.value);
  member("before", due.before);
  member("found", due.found);
}

void members(Stored /*tag*/, Is<RuleStep> auto& step, const auto& member) {
  member("first", step.first);
  member("says", step.says);
  member("values", step.values);
}

void members(Stored /*tag*/, Is<Case> auto& game, const auto& member) {
  member("arguments", game.arguments);
  member("inputs", game.inputs);
  member("start", game.start);
  member("steps", game.steps);
  member("ending", game.ending);
}

}  // namespace recreo::grade::stored

namespace recreo::grade {

Json case_json(const Case& game) { return stored::write(stored::Stored{}, game); }

Case case_in(const Json& json) {
  Case game;
  stored::read(stored::Stored{}, json, "case", game);
  return game;
}

}  // namespace recreo::grade
