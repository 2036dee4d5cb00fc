#include "grade/comparing/sampler.hpp"

#include <set>

#include "grade/comparing/excerpt.hpp"

namespace recreo::grade {
namespace {

constexpr int enough_variety = 6;

// An exam often repeats one throw or one answer, which makes a dull game.
int variety_of(const Trace& trace) {
  std::set<double> quantiles;
  std::set<std::string_view> answers;
  for (const Event& event : trace.events) {
    if (const auto* draw = std::get_if<Draw>(&event)) quantiles.insert(draw->quantile);
    if (const auto* prompt = std::get_if<Prompt>(&event)) answers.insert(prompt->typed);
    if (quantiles.size() + answers.size() >= enough_variety) break;
  }
  return static_cast<int>(quantiles.size() + answers.size());
}

}  // namespace

Trace Sampler::play(const std::vector<int>& arguments, Examiner& examiner) {
  Trace trace = student_.play(arguments, examiner);
  // A game that goes wrong says more than one that the exam cuts short.
  const int wholeness = trace.ending.cause == Ending::Cause::finished ? 2 : trace.ending.is_trouble() ? 1 : 0;
  const std::pair merit(wholeness, variety_of(trace));
  if (merit > merit_) {
    merit_ = merit;
    sample_ = excerpt_of(trace);
    case_ = case_of(trace);
  }
  return trace;
}

}  // namespace recreo::grade
