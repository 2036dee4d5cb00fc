#include "grade/exercises/robber/tally.hpp"

#include <algorithm>

#include "grade/running/step_limit.hpp"

namespace recreo::grade::robber {
namespace {

using cops::Direction;
using cops::Position;
using cops::Turns;

constexpr std::size_t mistakes_kept = 3;

struct LegalMove {
  Direction direction;
  Turns lasts;
  bool next_to_cop;
};

std::vector<LegalMove> steps_in(const RobberExam& exam, const cops::State& state) {
  return mapped(cops::legal_moves(exam.rules, state), [&](Direction direction) {
    const Position after = cops::play(state, direction).position;
    const auto touches = [&](cops::Cell cop) { return cops::manhattan(cop, after.robber) == 1; };
    return LegalMove{direction, exam.oracle(after), has_any(after.cops_in_play(), touches)};
  });
}

// Of two moves that lose as many turns, the one that is caught sooner is the clearer example.
bool is_worse(const WrongMove& a, const WrongMove& b) {
  return a.loss() != b.loss() ? a.loss() > b.loss() : a.lasts < b.lasts;
}

void keep_if_among_worst(std::vector<WrongMove>& worst, const WrongMove& mistake) {
  worst.insert(std::upper_bound(worst.begin(), worst.end(), mistake, is_worse), mistake);
  if (worst.size() > mistakes_kept) worst.pop_back();
}

std::optional<double> ratio(std::int64_t part, std::int64_t total) {
  if (total == 0) return std::nullopt;
  return static_cast<double>(part) / static_cast<double>(total);
}

}  // namespace

void MoveTally::add(const RobberExam& exam, const Position& position, std::optional<Direction> played) {
  count_steps(10);
  const cops::State state{position, cops::Mover::robber};
  const std::vector<LegalMove> steps = steps_in(exam, state);
  const auto by_length = [](const LegalMove& a, const LegalMove& b) { return a.lasts < b.lasts; };
  const LegalMove& best = *std::max_element(steps.begin(), steps.end(), by_length);
  const bool matters = std::min_element(steps.begin(), steps.end(), by_length)->lasts != best.lasts;
  const auto mistake = [&](std::optional<Turns> lasts) {
    return WrongMove{position, *played, cops::perfect_move(exam.rules, exam.oracle, state), lasts,
                     best.lasts};
  };

  ++asked;
  decisive += matters;
  const auto is_best = [&](const LegalMove& one) { return one.lasts == best.lasts; };
  const double chance = *ratio(std::count_if(steps.begin(), steps.end(), is_best), std::ssize(steps));
  if (matters) random_play.add(chance);
  const auto step =
      std::find_if(steps.begin(), steps.end(), [&](const LegalMove& one) { return one.direction == played; });
  escapes_lost += best.lasts == cops::never && (step == steps.end() || step->lasts != cops::never);
  if (!played) {
    ++errors;
    return;
  }
  if (step == steps.end()) {
    if (++illegal == 1) first_illegal = mistake(std::nullopt);
    return;
  }
  if (matters) random_where_legal.add(chance);
  unsafe +=
      step->next_to_cop && !std::all_of(steps.begin(), steps.end(), std::mem_fn(&LegalMove::next_to_cop));
  if (best.lasts != cops::never) {
    ++doomed_moves;
    turns_lost += best.lasts - step->lasts;
  }
  if (step->lasts == best.lasts) {
    ++optimal;
    decisive_optimal += matters;
  } else {
    keep_if_among_worst(costliest, mistake(step->lasts));
  }
}

std::optional<double> MoveTally::score() const { return ratio(decisive_optimal, decisive); }

std::optional<double> MoveTally::mean_turns_lost() const { return ratio(turns_lost, doomed_moves); }

// One illegal move shows the fault; more of them would crowd out the mistakes of judgement.
std::vector<WrongMove> MoveTally::worst() const {
  std::vector<WrongMove> mistakes = costliest;
  if (first_illegal) mistakes.insert(mistakes.begin(), *first_illegal);
  return mistakes;
}

MoveTally tally_of(const RobberExam& exam, const std::vector<RobberAnswer>& answers) {
  MoveTally tally;
  for (const RobberAnswer& answer : answers) tally.add(exam, answer.position, answer.played);
  return tally;
}

}  // namespace recreo::grade::robber
