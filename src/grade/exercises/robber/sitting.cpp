#include "grade/exercises/robber/sitting.hpp"

#include <algorithm>

#include "games/cops/words.hpp"
#include "grade/exercises/robber/positions.hpp"
#include "text/strings.hpp"

namespace recreo::grade::robber {
namespace {

constexpr std::size_t errors_kept = 3;
// A function that has failed in each of its first positions is asked no more than these.
constexpr std::int64_t hopeless_after = 50;

void note_error(Problem error, std::vector<Problem>& errors) {
  const auto same =
      std::find_if(errors.begin(), errors.end(), [&](const Problem& seen) { return seen.is_like(error); });
  if (same != errors.end()) {
    ++same->times;
  } else if (errors.size() < errors_kept) {
    errors.push_back(std::move(error));
  }
}

}  // namespace

std::optional<cops::Direction> direction_in(const std::string& answer) {
  return cops::direction_typed(folded(answer), Language::english);
}

std::optional<Problem> problem_in(const std::string& answer, bool is_returned) {
  if (direction_in(answer)) return std::nullopt;
  if (is_returned) return Problem{answer.empty() ? Fault::no_value : Fault::bad_value, answer};
  std::string_view rest = answer;
  if (folded(take_word(rest, " :")) != "error") return Problem{Fault::unreadable, answer};
  return Problem{Fault::error_answer, std::string(trimmed(rest))};
}

std::variant<cops::Direction, Problem> ask(Respondent& robber, const cops::Rules& rules,
                                           const cops::Position& position) {
  Reply event = robber.answer(question_of(rules, position));
  if (auto* const problem = std::get_if<Problem>(&event)) return std::move(*problem);
  return *direction_in(std::get<std::string>(event));
}

Sitting sit(Respondent& robber, const cops::Rules& rules, const Terms& terms, const Progress& progress) {
  Sitting sitting{rules, terms};
  std::vector<Problem> errors;
  std::optional<Problem> stop;
  std::int64_t raised = 0;
  Deck deck(rules, terms.seed);
  for (std::int64_t asked = 0; asked < terms.questions && !stop; ++asked) {
    const double time_used = asked == 0 ? 0 : robber.time_used() / terms.allowance.budget;
    if (time_used >= 1 || (asked == hopeless_after && raised == asked)) {
      stop = Problem{time_used >= 1 ? Fault::budget : Fault::always_fails};
      break;
    }
    if (progress)
      progress(std::max(time_used, static_cast<double>(asked) / static_cast<double>(terms.questions)));
    const cops::Position position = deck.next();
    auto reply = ask(robber, rules, position);
    if (auto* const problem = std::get_if<Problem>(&reply); problem == nullptr) {
      sitting.answers.push_back({position, std::get<cops::Direction>(reply)});
    } else if (ends_run(problem->fault)) {
      stop = std::move(*problem);
    } else {
      sitting.answers.push_back({position, std::nullopt});
      raised += problem->fault == Fault::error_answer ? 0 : 1;
      note_error(std::move(*problem), errors);
    }
  }
  sitting.run = robber.finish();
  sitting.run.errors = std::move(errors);
  if (!sitting.run.stop) sitting.run.stop = std::move(stop);
  // There is no telling since when the answers have belonged to other questions.
  if (sitting.run.stop && sitting.run.stop->fault == Fault::out_of_step) {
    sitting.answers.clear();
    sitting.run.errors.clear();
  }
  return sitting;
}

}  // namespace recreo::grade::robber
