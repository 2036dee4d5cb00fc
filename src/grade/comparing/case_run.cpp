#include "grade/comparing/case_run.hpp"

#include <utility>

#include "grade/comparing/case_inputs.hpp"
#include "grade/comparing/excerpt.hpp"
#include "grade/comparing/renaming.hpp"
#include "grade/comparing/variable_watch.hpp"
#include "text/lists.hpp"

namespace recreo::grade {
namespace {

Text in_words(const Event& input) {
  if (const auto* prompt = std::get_if<Prompt>(&input)) {
    return prompt->typed.empty() ? say("Enter is pressed.", "Se pulsa Enter.")
                                 : say("{} is typed.", "Se escribe {}.", quote(prompt->typed));
  }
  const Draw& draw = std::get<Draw>(input);
  // From 0, it may be only the place of an item that is picked, or a number that the program goes on to
  // scale.
  return draw.low == 0
             ? say("Line {} makes a draw.", "La línea {} hace un sorteo.", draw.site.line_in_words())
             : say("Line {} draws {}.", "La línea {} sortea {}.", draw.site.line_in_words(), draw.value());
}

Text how_it_ends(const Ending& ending) {
  if (ending.cause == Ending::Cause::finished) return say("Your program ends.", "Tu programa termina.");
  if (ending.cause != Ending::Cause::stopped) return diagnosis_of(ending);
  return say("The case ends here, and your program would go on.",
             "El caso termina aquí, y tu programa seguiría.");
}

class StepCutter {
 public:
  StepCutter(const Case& game, const Trace& trace)
      : game_(game), trace_(trace), by_input_(game.steps_by_input()), watch_(trace), rule_(&game.start) {}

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
  const Case renamed = with_present_names(game, trace, inputs);
  return StepCutter(renamed, trace).steps(inputs.served());
}

}  // namespace recreo::grade
