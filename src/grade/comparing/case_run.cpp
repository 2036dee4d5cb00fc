#include "grade/comparing/case_run.hpp"

#include <utility>

#include "grade/comparing/case_inputs.hpp"
#include "grade/comparing/excerpt.hpp"
#include "text/lists.hpp"

namespace recreo::grade {
namespace {

using VariableKey = std::pair<std::string, std::string>;  // its scope and its name

VariableKey key_of(const Variable& variable) { return {variable.scope, variable.name}; }

Text plain_number(int value) { return verbatim(std::to_string(value)); }

Text in_words(const Event& input) {
  if (const auto* prompt = std::get_if<Prompt>(&input)) {
    return prompt->typed.empty() ? say("Enter is pressed.", "Se pulsa Enter.")
                                 : say("{} is typed.", "Se escribe {}.", quote(prompt->typed));
  }
  const Draw& draw = std::get<Draw>(input);
  return draw.is_shuffle
             ? say("Line {} shuffles.", "La línea {} baraja.", draw.site.line_in_words())
             : say("Line {} draws {}.", "La línea {} sortea {}.", draw.site.line_in_words(), draw.value());
}

Text how_it_ends(const Ending& ending) {
  if (ending.cause == Ending::Cause::finished) return say("Your program ends.", "Tu programa termina.");
  if (ending.cause != Ending::Cause::stopped) return diagnosis_of(ending);
  return say("The case ends here, and your program would go on.",
             "El caso termina aquí, y tu programa seguiría.");
}

// Follows the variables of one trace from step to step.
class VariableWatch {
 public:
  explicit VariableWatch(const Trace& trace) {
    for (const std::size_t place : trace.places_of<State>()) {
      for (const Variable& one : trace.at<State>(place)->changed) ++changes_[key_of(one)];
    }
  }

  void note(const State& state) {
    for (const Variable& one : state.changed) {
      now_[key_of(one)] = one.value;
      sites_[key_of(one)] = state.site;
    }
  }
  void begin_step() {
    before_ = now_;
    sites_.clear();
  }
  [[nodiscard]] bool has_news() const { return !sites_.empty(); }

  // The most telling come first: those that the rules speak of, and then those that have just changed.
  [[nodiscard]] Table table(const std::vector<DueValue>& dues) const {
    constexpr std::size_t most = 10;
    std::multimap<int, std::vector<Text>> rows;
    for (const auto& entry : now_) {
      const VariableKey& key = entry.first;
      const bool is_due = has_any(dues, [&](const DueValue& due) { return key_of(due.variable) == key; });
      const bool varies = changes_.at(key) > 1;
      const auto old = before_.find(key);
      const bool has_changed = old == before_.end() || old->second != entry.second;
      if (!is_due && (is_twin(key) || !(varies || has_changed))) continue;
      rows.emplace(is_due        ? 0
                   : !varies     ? 3
                   : has_changed ? 1
                                 : 2,
                   std::vector{name_of(key),
                               old != before_.end() && has_changed
                                   ? joined({plain_number(old->second), plain_number(entry.second)}, " → ")
                                   : plain_number(entry.second)});
    }
    Table table{{say("Variable", "Variable"), say("Value", "Valor")},
                mapped(rows, [](const auto& row) { return row.second; })};
    table.rows.resize(std::min(most, table.rows.size()));
    return table;
  }

  // False if the step did not begin as it did in the case, so that the rules' figures are not its own.
  [[nodiscard]] bool fits(const DueValue& due) const {
    const auto old = before_.find(key_of(due.variable));
    return old == before_.end() || old->second == due.before;
  }

  void judge(const DueValue& due, RunStep& step) const {
    const VariableKey key = key_of(due.variable);
    if (!now_.contains(key)) return;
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

 private:
  // Python's adapter also names the last item of a short list from its end.
  [[nodiscard]] bool is_twin(const VariableKey& key) const {
    const std::size_t end = key.second.find("[-1]");
    return end != std::string::npos &&
           now_.contains({key.first, std::string(key.second).replace(end, 4, "[0]")});
  }

  static Text name_of(const VariableKey& key) {
    return key.first.empty() ? verbatim(key.second) : say("{} (in {})", "{} (en {})", key.second, key.first);
  }

  std::map<VariableKey, int> changes_;  // in the whole trace
  std::map<VariableKey, int> before_;
  std::map<VariableKey, int> now_;
  std::map<VariableKey, Site> sites_;  // of this step's changes
};

class StepCutter {
 public:
  StepCutter(const Case& game, const Trace& trace)
      : game_(game), trace_(trace), watch_(trace), rule_(&game.start) {
    for (const RuleStep& step : game.steps) by_input_[step.first] = &step;
  }

  std::vector<RunStep> steps(const std::map<std::size_t, CaseInputs::Served>& served) {
    static const RuleStep no_rule;
    for (std::size_t place = 0; place < trace_.events.size(); ++place) {
      const Event& event = trace_.events[place];
      const bool is_prompt = std::holds_alternative<Prompt>(event);
      if (const auto one = served.find(place); one != served.end()) {
        const auto rule = by_input_.find(one->second.input);
        if (rule != by_input_.end() || by_input_.empty()) {
          end_step(is_prompt, true);
          rule_ = by_input_.empty() ? &no_rule : rule->second;
        }
        has_left_ = has_left_ || !one->second.is_as_before;
      }
      if (is_prompt || std::holds_alternative<Draw>(event)) given_.push_back(&event);
      if (const auto* state = std::get_if<State>(&event)) watch_.note(*state);
      excerpt_.add(event);
    }
    // Variables are reported before a draw or a question, and only some adapters see them at the very end.
    end_step(false, trace_.ending.cause == Ending::Cause::stopped || watch_.has_news());
    RunStep& last = steps_.back();
    if (!has_left_ && (game_.steps.empty() || rule_ == &game_.steps.back()))
      last.rules = last.rules + game_.ending;
    last.ending = how_it_ends(trace_.ending);
    if (trace_.ending.is_trouble()) {
      last.is_wrong = true;
      last.site = trace_.ending.site;
    }
    return std::move(steps_);
  }

 private:
  void end_step(bool ends_in_question, bool sees_variables) {
    constexpr std::size_t most_told = 8;
    RunStep& step = steps_.emplace_back();
    const bool has_more = given_.size() > most_told;
    given_.resize(std::min(given_.size(), most_told));
    step.given =
        joined(mapped(std::exchange(given_, {}), [](const Event* input) { return in_words(*input); }), " ");
    if (has_more) step.given = joined({step.given, verbatim("…")}, " ");
    step.output = excerpt_.take(ends_in_question);
    const bool fits = !has_any(rule_->values, [&](const DueValue& due) { return !watch_.fits(due); });
    if (sees_variables) step.variables = watch_.table(rule_->values);
    has_left_ = has_left_ || !fits;
    if (has_left_ && !by_input_.empty()) {
      step.rules = {say(
          "Your changes have led to another game than the one that was checked. Check again to get a new case.",
          "Tus cambios llevan a una partida distinta de la que se comprobó. Comprueba otra vez para tener un caso nuevo.")};
    } else {
      step.rules = rule_->says;
      step.picture = rule_->picture;
      for (const DueValue& due : sees_variables ? rule_->values : std::vector<DueValue>{})
        watch_.judge(due, step);
    }
    watch_.begin_step();
  }

  const Case& game_;
  const Trace& trace_;
  std::map<std::size_t, const RuleStep*> by_input_;
  VariableWatch watch_;
  Excerpt excerpt_;
  const RuleStep* rule_;
  std::vector<const Event*> given_;
  std::vector<RunStep> steps_;
  bool has_left_ = false;
};

RunStep run_call(const Case& game, Runner& runner) {
  const Trace trace = runner.call(game.arguments);
  const std::vector<std::size_t> answers = trace.places_of<Returned>();
  const Function& function = *runner.task().function;
  RunStep step{.variables = {{say("Argument", "Argumento"), say("Value", "Valor")}, {}},
               .rules = game.start.says,
               .picture = game.start.picture,
               .is_wrong = trace.ending.is_trouble(),
               .site = trace.ending.site};
  for (std::size_t i = 0; i < std::min(game.arguments.size(), function.parameters.size()); ++i)
    step.variables.rows.push_back(
        {verbatim(function.parameters[i]), verbatim(runner.adapter().written({game.arguments[i]}))});
  const std::string value = answers.empty() ? "" : trace.at<Returned>(answers[0])->value;
  step.output = paragraphs_of({value.empty() ? say("It gives no answer.", "No da ninguna respuesta.")
                                             : say("It answers {}.", "Responde {}.", quote(value))});
  step.ending = diagnosis_of(trace.ending);
  return step;
}

}  // namespace

std::vector<RunStep> run_case(const Case& game, Runner& runner) {
  if (runner.task().function) return {run_call(game, runner)};
  if (const std::optional<Ending> refusal = runner.start())
    return {{.is_wrong = true, .ending = diagnosis_of(*refusal), .site = refusal->site}};
  std::vector<int> arguments;
  for (const Argument& argument : game.arguments) {
    if (const int* number = std::get_if<int>(&argument)) arguments.push_back(*number);
  }
  CaseInputs inputs(game, runner.submission());
  const Trace trace = runner.play(arguments, inputs);
  return StepCutter(game, trace).steps(inputs.served());
}

}  // namespace recreo::grade
