#include "grade/comparing/case.hpp"

#include "text/lists.hpp"

namespace recreo::grade {

bool Case::has_answers() const {
  return has_any(inputs, [](const Input& input) { return !input.quantile; });
}

std::map<std::size_t, const RuleStep*> Case::steps_by_input() const {
  std::map<std::size_t, const RuleStep*> by_input;
  for (const RuleStep& step : steps) by_input[step.first] = &step;
  return by_input;
}

void Case::quote_lines(const Submission& program) {
  std::map<std::string, std::string_view> lines;  // by site
  for (Input& input : inputs) {
    const auto [known, is_new] = lines.try_emplace(input.site.key());
    if (is_new) known->second = program.line_at(input.site.file, input.site.line);
    input.line = known->second;
  }
}

Case case_of(const Trace& trace, std::vector<RuleStep> steps, std::size_t end) {
  constexpr std::size_t most_inputs = 5000;
  Case game{.arguments = {trace.arguments.begin(), trace.arguments.end()}};
  auto step = steps.begin();
  for (std::size_t place = 0; place < std::min(end, trace.events.size()); ++place) {
    if (game.inputs.size() == most_inputs) break;
    if (const auto* draw = std::get_if<Draw>(&trace.events[place])) {
      game.inputs.push_back({.site = draw->site, .quantile = draw->quantile, .count = draw->count});
    } else if (const auto* prompt = std::get_if<Prompt>(&trace.events[place])) {
      game.inputs.push_back({.site = prompt->site, .typed = prompt->typed});
    } else {
      continue;
    }
    // Steps that begin with one input are one, as where a round's dice are drawn together.
    RuleStep joint{game.inputs.size() - 1};
    const auto first = step;
    for (; step != steps.end() && step->first <= place; ++step)
      joint = {joint.first, joint.says + step->says, joint.values + step->values, std::move(step->picture)};
    if (step != first) game.steps.push_back(std::move(joint));
  }
  return game;
}

}  // namespace recreo::grade
