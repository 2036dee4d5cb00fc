#include "front/lab/console.hpp"

#include <charconv>
#include <cmath>

#include "front/lab/results.hpp"
#include "front/wasm/to_json.hpp"
#include "grade/running/runner.hpp"

namespace recreo::lab {
namespace {

class Person final : public grade::Examiner {
 public:
  Person(const Console::Play& so_far, std::size_t answered) : so_far_(so_far), answered_(answered) {}

  std::optional<double> quantile(const grade::Draw& draw, const grade::Trace& /*trace*/) override {
    // The adapters get nine decimals.
    constexpr std::uint64_t steps = 500'000'000;
    site = draw.site;
    if (answered_ == so_far_.answers.size() && ++since_answer_ > so_far_.most_draws) return std::nullopt;
    // A program that seeds its generator gets the same numbers again, as on a computer.
    const grade::Origin& origin = draw.origin;
    const std::uint64_t value =
        origin.seed.empty() ? recreo::draw(so_far_.seed, Purpose::die, draws_++, steps)
                            : recreo::draw(static_cast<Seed>(std::hash<std::string>()(origin.seed)),
                                           Purpose::grading, static_cast<std::uint64_t>(origin.step), steps);
    return (static_cast<double>(value) + 0.5) / steps;
  }

  std::optional<std::string> answer(const grade::Prompt& /*prompt*/, const grade::Trace& /*trace*/) override {
    is_asked = answered_ == so_far_.answers.size();
    return is_asked ? std::nullopt : std::optional(printable(so_far_.answers[answered_++]));
  }

  bool is_asked = false;
  grade::Site site;  // of the last draw

 private:
  const Console::Play& so_far_;
  std::size_t answered_;
  std::uint64_t draws_ = 0;
  int since_answer_ = 0;
};

// Asks for each parameter until it gets a whole number. Gives nothing if the answers run out first.
std::optional<std::vector<int>> arguments_from(const std::vector<std::string>& parameters,
                                               const std::vector<std::string>& answers,
                                               grade::Trace& dialogue) {
  std::vector<int> arguments;
  for (std::size_t next = 0; arguments.size() < parameters.size(); ++next) {
    dialogue.events.emplace_back(grade::Printed{parameters[arguments.size()] + " = "});
    if (next == answers.size()) return std::nullopt;
    dialogue.events.emplace_back(grade::Prompt{{}, answers[next]});
    const std::string_view typed = trimmed(answers[next]);
    int number = 0;
    const auto [end, error] = std::from_chars(typed.data(), typed.data() + typed.size(), number);
    if (error == std::errc() && end == typed.data() + typed.size()) arguments.push_back(number);
  }
  return arguments;
}

}  // namespace

std::size_t Console::play(const grade::Submission& program, grade::Task task, const Play& so_far,
                          const Interpreter& interpreter) {
  task.seed = so_far.seed;
  task.needs_true_odds = task.is_live = true;
  grade::Runner runner(program, task, lab_host(interpreter));
  const std::optional<grade::Ending> refusal = runner.start();
  trace_ = {.ending = refusal.value_or(grade::Ending{grade::Ending::Cause::stopped})};
  const auto arguments = refusal ? std::nullopt : arguments_from(runner.parameters(), so_far.answers, trace_);
  const std::size_t for_parameters = trace_.places_of<grade::Prompt>().size();
  is_asking_ = !refusal;
  if (arguments) {
    Person person(so_far, for_parameters);
    const grade::Trace game = runner.play(*arguments, person);
    trace_ = {std::move(trace_.events) + game.events, game.ending};
    is_asking_ = person.is_asked && !game.ending.is_trouble();
    if (game.ending.cause == grade::Ending::Cause::stopped) trace_.ending.site = person.site;
  }
  const std::vector<std::size_t> prompts = trace_.places_of<grade::Prompt>();
  if (std::exchange(answers_, so_far.answers.size()) != so_far.answers.size() && !prompts.empty())
    shown_ = prompts.back() + 1;
  return for_parameters;
}

Json Console::next_output() {
  constexpr std::size_t most_bytes = 40'000;
  std::string text;
  Json then;
  while (shown_ < trace_.events.size() && then.is_null()) {
    const grade::Event& event = trace_.events[shown_++];
    if (const auto* printed = std::get_if<grade::Printed>(&event)) text += printed->text;
    if (std::holds_alternative<grade::Pause>(event)) then = {{"kind", "pause"}};
    // An endless pause is as good as one that waits for a key.
    if (const auto* delay = std::get_if<grade::Delay>(&event); delay != nullptr && delay->seconds > 0)
      then = std::isinf(delay->seconds) ? Json{{"kind", "pause"}}
                                        : Json{{"kind", "delay"}, {"seconds", delay->seconds}};
    note_figure(event);
  }
  const bool is_cut = text.size() > most_bytes;
  if (is_cut) text.erase(0, text.size() - most_bytes);
  return {{"text", text},
          {"isCut", is_cut},
          {"figures", figures_json()},
          {"then", then.is_null() ? ending_json() : then}};
}

Console::Figure& Console::figure_on(int canvas) {
  constexpr std::size_t most = 4;
  const auto known =
      std::find_if(figures_.begin(), figures_.end(), [&](const Figure& one) { return one.canvas == canvas; });
  if (known != figures_.end()) return *known;
  if (figures_.size() == most) figures_.erase(figures_.begin());
  return figures_.emplace_back(Figure{canvas});
}

void Console::note_figure(const grade::Event& event) {
  const auto* const matrix = std::get_if<grade::Matrix>(&event);
  const auto* const bars = std::get_if<grade::Bars>(&event);
  const auto* const styling = std::get_if<grade::Styling>(&event);
  if (styling != nullptr && styling->part == grade::Styling::Part::closed) {
    std::erase_if(figures_, [&](const Figure& one) { return one.canvas == styling->canvas; });
  } else if (styling != nullptr) {
    Figure& figure = figure_on(styling->canvas);
    figure.style.apply(*styling);
    figure.is_new = true;
  } else if (matrix != nullptr || bars != nullptr) {
    Figure& figure = figure_on(matrix != nullptr ? matrix->canvas.number : bars->canvas.number);
    // The words of a board are not those of the bars that are drawn over it.
    if (figure.drawn && figure.drawn->index() != event.index()) figure.style = {};
    figure.drawn = event;
    figure.is_new = true;
  }
}

Json Console::figures_json() {
  constexpr std::size_t most_values = 2500;
  Json all = Json::array();
  for (Figure& figure : figures_) {
    if (!figure.drawn) continue;
    Json& one = all.emplace_back(Json{{"canvas", figure.canvas}});
    if (!std::exchange(figure.is_new, false)) continue;
    const std::optional<Picture> picture = grade::figure_in(*figure.drawn, most_values, figure.style);
    one["figure"] = picture ? wasm::figure_json(*picture) : Json();
  }
  return all;
}

Json Console::ending_json() const {
  const grade::Ending& ending = trace_.ending;
  if (is_asking_) return {{"kind", "question"}};
  const char* const kind = ending.is_trouble()                             ? "error"
                           : ending.cause == grade::Ending::Cause::stopped ? "limit"
                                                                           : "end";
  return {{"kind", kind}, {"message", grade::diagnosis_of(ending)}, {"place", place_json(ending.site)}};
}

}  // namespace recreo::lab
