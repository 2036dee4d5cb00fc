#include "grade/exercises/own/verdicts.hpp"

#include <numeric>

#include "grade/exercises/own/labels.hpp"

namespace recreo::grade::own {
namespace {

constexpr double close_fit = 0.55;  // nothing but the result itself follows it so well
constexpr double some_fit = 0.3;
constexpr int fewest_to_doubt = 7;  // games that all differ in one direction

struct Weighed {
  const Candidate* candidate;
  Imbalance imbalance{};
  Difference difference{};
  bool is_refuted = false;
};

// Where neither program draws, nothing can excuse a difference.
bool differs_without_chance(const Season& season, const Expected& expected, const Candidate& candidate) {
  for (std::size_t game = 0; game < season.games.size(); ++game) {
    const Season::Entry& entry = season.games[game];
    if (entry.is_paired && !candidate.got[game].meets(expected.in(*entry.model)) &&
        entry.model->draws() == 0 && !entry.has_draws)
      return true;
  }
  return false;
}

Weighed weigh(const Season& season, const Expected& expected, const Candidate& candidate, bool trusts_pairs) {
  Weighed weighed{&candidate};
  if (candidate.is_perfect()) return weighed;
  const Scale scale = expected.result->scale;
  if (trusts_pairs) weighed.imbalance = imbalance_of(pairs_of(season, expected, candidate), scale);
  if (const std::vector<Samples> samples = samples_of(season, expected, candidate); !samples.empty())
    weighed.difference = difference_of(samples, scale);
  weighed.is_refuted = candidate.compared == 0 ||
                       std::min(weighed.imbalance.chance, weighed.difference.chance) < beyond_doubt ||
                       differs_without_chance(season, expected, candidate);
  return weighed;
}

// Whether both vary, and mostly by the same distance, as "Day 7" does from "It took 8 days".
bool keeps_step(const Candidate& one, const Candidate& other) {
  std::map<double, int> gaps;
  std::map<double, int> values;
  count_steps(20 * one.got.size());
  for (std::size_t game = 0; game < one.got.size(); ++game) {
    if (one.places[game].second < 0 || other.places[game].second < 0) continue;
    ++gaps[one.got[game].middle() - other.got[game].middle()];
    ++values[one.got[game].middle()];
  }
  const auto most = [](const std::map<double, int>& counts) {
    return std::accumulate(counts.begin(), counts.end(), 0,
                           [](int top, const auto& count) { return std::max(top, count.second); });
  };
  return 10 * most(gaps) > 7 * std::ssize(one.got) && 2 * most(values) < std::ssize(one.got);
}

// Leaves out what is plainly another result, and a turn's narration where the report has the same number.
std::vector<const Candidate*> contenders_for(std::size_t result,
                                             const std::vector<std::vector<Candidate>>& all) {
  std::vector<const Candidate*> left;
  for (const Candidate& candidate : all[result]) {
    const bool is_anothers = has_any(all, [&](const std::vector<Candidate>& others) {
      return &others != &all[result] && !others.empty() && others.front().fit >= 0.8 &&
             others.front().fit > candidate.fit + 0.2 && candidate.overlaps(others.front());
    });
    if (!is_anothers) left.push_back(&candidate);
  }
  const std::vector<const Candidate*> before = left;
  std::erase_if(left, [&](const Candidate* one) {
    return one->is_narration && has_any(before, [&](const Candidate* other) {
             return !other->is_narration && other->label_words > 0 && keeps_step(*one, *other);
           });
  });
  if (left.empty() || left.front()->fit < close_fit) return left;
  // Among many poor copies of the best, one would strike a balance by luck.
  std::erase_if(left, [best = left.front()](const Candidate* one) {
    return one->fit < best->fit - 0.3 || (one->differing > best->differing && one->overlaps(*best));
  });
  return left;
}

bool varies(const Candidate& candidate) {
  const Span* const first = first_where(candidate.got, [](const Span& one) { return one.is_known(); });
  return has_any(candidate.got,
                 [&](const Span& one) { return one.is_known() && one.middle() != first->middle(); });
}

// A result with few values is followed by many a number that has nothing to do with it.
bool follows_beyond_luck(const Season& season, const Expected& expected, const Candidate& candidate) {
  constexpr std::size_t many_values = 6;
  std::set<double> agreed;
  for (std::size_t game = 0; game < season.games.size(); ++game) {
    const Span due = expected.in(*season.games[game].model);
    if (season.games[game].is_paired && candidate.places[game].first >= 0 && due.is_known() &&
        candidate.got[game].meets(due))
      agreed.insert(due.middle());
  }
  return !candidate.is_narration &&
         (agreed.size() >= many_values || (expected.is_chancy() && candidate.fit >= close_fit));
}

// Of those that are refuted, the one that the student meant for the result, if any seems to be.
const Weighed* one_to_blame(const Season& season, const Expected& expected,
                            const std::vector<Weighed>& refuted, const std::vector<Verdict>& verdicts) {
  // Beside a result that may not be asked for, a student's own extra line may well share a word.
  const int fewest_label_words =
      std::max(1, expected.may_be_unasked ? words_shared(expected.label, expected.label) : 1);
  const Weighed* best = nullptr;
  double most = 0;
  for (const Weighed& one : refuted) {
    const Candidate& candidate = *one.candidate;
    if (candidate.compared == 0 || has_any(verdicts, [&](const Verdict& other) {
          return other.kind == Verdict::Kind::right && candidate.overlaps(other.candidate);
        }))
      continue;
    const bool has_label = candidate.label_words >= fewest_label_words && !candidate.is_narration;
    const bool follows = candidate.fit >= some_fit && varies(candidate) &&
                         (!expected.may_be_unasked || follows_beyond_luck(season, expected, candidate));
    const double merit =
        (follows ? 3 * candidate.fit : 0) + (has_label ? 1 + 0.2 * candidate.label_words : 0) +
        (varies(candidate) ? 0.2 : 0) +
        0.5 * static_cast<double>(candidate.games_printed()) / static_cast<double>(candidate.places.size());
    if ((follows || has_label) && merit > most) std::tie(best, most) = std::pair(&one, merit);
  }
  return best;
}

// Gives each result a standing candidate of its own, moving earlier results aside where they have another.
class Matching {
 public:
  explicit Matching(const std::vector<std::vector<Weighed>>& all) : chosen(all.size()), all_(all) {
    std::vector<std::size_t> order(all.size());
    std::iota(order.begin(), order.end(), 0);
    const auto claim = [&](std::size_t result) {
      const Weighed* const first =
          first_where(all[result], [](const Weighed& one) { return !one.is_refuted; });
      return first != nullptr ? first->candidate->label_words : 0;
    };
    std::stable_sort(order.begin(), order.end(),
                     [&](std::size_t one, std::size_t other) { return claim(one) > claim(other); });
    for (const std::size_t result : order) {
      std::vector<bool> is_moved(all.size());
      place(result, is_moved);
    }
  }

  std::vector<const Weighed*> chosen;

 private:
  bool place(std::size_t result, std::vector<bool>& is_moved) {
    is_moved[result] = true;
    for (const Weighed& one : all_[result]) {
      if (one.is_refuted) continue;
      const auto rival = std::find_if(chosen.begin(), chosen.end(), [&](const Weighed* other) {
        // One line may say two things in words, and one number may be two results that are nearly always
        // equal.
        return other != nullptr && other != chosen[result] && !one.candidate->is_perfect() &&
               one.candidate->places[0].second >= 0 && one.candidate->overlaps(*other->candidate);
      });
      const auto holder = static_cast<std::size_t>(rival - chosen.begin());
      if (&one == chosen[result] || (rival != chosen.end() && (is_moved[holder] || !place(holder, is_moved))))
        continue;
      chosen[result] = &one;
      return true;
    }
    return false;
  }

  const std::vector<std::vector<Weighed>>& all_;
};

}  // namespace

std::vector<Verdict> verdicts_on(const Season& season, const std::vector<Expected>& results,
                                 bool trusts_pairs) {
  const std::vector<std::vector<Candidate>> candidates = candidates_in(season, results);
  std::vector<std::vector<Weighed>> weighed(results.size());
  for (std::size_t i = 0; i < results.size(); ++i) {
    for (const Candidate* candidate : contenders_for(i, candidates)) {
      weighed[i].push_back(weigh(season, results[i], *candidate, trusts_pairs));
      if (candidate->is_perfect()) break;
    }
  }
  const bool has_samples =
      std::count_if(season.games.begin(), season.games.end(),
                    [](const Season::Entry& game) { return !game.is_paired; }) >= usual_samples;
  std::vector<Verdict> verdicts(results.size());
  const Matching matching(weighed);
  for (std::size_t i = 0; i < results.size(); ++i) {
    if (matching.chosen[i] == nullptr) continue;
    const auto& [candidate, imbalance, difference, is_refuted] = *matching.chosen[i];
    const bool follows = candidate->fit >= some_fit && trusts_pairs;
    const bool is_doubtful =
        follows && imbalance.one_way >= fewest_to_doubt && 200 * imbalance.one_way > candidate->compared;
    verdicts[i] = {.kind = is_doubtful ? Verdict::Kind::doubtful : Verdict::Kind::right,
                   .candidate = *candidate,
                   .difference = difference,
                   .wants_pairs = follows && 250 * candidate->differing > candidate->compared &&
                                  (candidate->differing < 20 || imbalance.deviations > 1.5),
                   .wants_samples = !candidate->is_perfect() &&
                                    (!trusts_pairs || (candidate->fit < 0.7 && !is_doubtful)) &&
                                    (!has_samples || difference.chance < 0.5)};
  }
  for (std::size_t i = 0; i < results.size(); ++i) {
    if (matching.chosen[i] != nullptr) continue;
    if (const Weighed* const blamed = one_to_blame(season, results[i], weighed[i], verdicts))
      verdicts[i] = {Verdict::Kind::wrong, *blamed->candidate, blamed->difference};
  }
  // Once a program is known to be wrong in the model's own games, a run of differences is no accident.
  const bool is_faulty = has_any(verdicts, [](const Verdict& one) {
    return one.kind == Verdict::Kind::wrong && one.candidate.fit >= close_fit;
  });
  for (Verdict& verdict : verdicts) {
    if (is_faulty && verdict.kind == Verdict::Kind::doubtful)
      verdict = {Verdict::Kind::wrong, verdict.candidate, verdict.difference};
  }
  return verdicts;
}

}  // namespace recreo::grade::own
