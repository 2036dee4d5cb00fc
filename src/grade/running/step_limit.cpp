#include "grade/running/step_limit.hpp"

#include "grade/running/ending.hpp"

#include <utility>

namespace recreo::grade {
namespace {

thread_local StepCounter* counter_in_use = nullptr;

}  // namespace

OutOfSteps::OutOfSteps()
    : Error(say(
          "The checker could not work this out within its own limit of steps, which says nothing against your program.",
          "El evaluador no logró resolver esto dentro de su propio límite de pasos, lo que no dice nada en contra de tu programa.")) {
}

StepCounter::StepCounter(StepLimit limit)
    : limit_(std::move(limit)), outer_(std::exchange(counter_in_use, this)) {}

StepCounter::~StepCounter() { counter_in_use = outer_; }

void count_steps(std::uint64_t steps) {
  StepCounter* const counter = counter_in_use;
  if (counter == nullptr) return;
  counter->taken_ += steps;
  if (counter->taken_ > counter->limit_.most) throw OutOfSteps();
  if (counter->taken_ < counter->next_question_) return;
  counter->next_question_ = counter->taken_ + StepLimit::between_questions;
  if (counter->limit_.go_on && !counter->limit_.go_on()) throw Interrupted();
}

}  // namespace recreo::grade
