#include "grade/exercises/snakes/dice.hpp"

#include <algorithm>

#include "grade/comparing/chance.hpp"

namespace recreo::grade::snakes_exam {
namespace {

using snakes::die_faces;

constexpr int highest_face = 15;
constexpr double benefit_of_doubt = 1.25;  // one move is not enough against it, as a square may be at fault

bool is_narrow(const Draw& draw) { return draw.count > 0 && draw.count <= served_quantiles; }

// One draw for each outcome that can be served.
std::vector<Draw> outcomes_of(Draw draw) {
  std::vector<Draw> all;
  for (int number = 0; number < served_quantiles; ++number) {
    draw.quantile = served_quantile(number);
    if (all.empty() || outcome_of(all.back()) != outcome_of(draw)) all.push_back(draw);
  }
  return all;
}

int elected(std::map<int, double> votes, int favourite) {
  votes[favourite] += benefit_of_doubt;
  return std::max_element(votes.begin(), votes.end(),
                          [](const auto& a, const auto& b) { return a.second < b.second; })
      ->first;
}

}  // namespace

double served_quantile(int number) { return quantile_in(number / 3, number % 3); }

int outcome_of(const Draw& draw) {
  return static_cast<int>(draw.quantile *
                          static_cast<double>(is_narrow(draw) ? draw.count : served_quantiles));
}

int usual_face(const Draw& draw) {
  const bool is_as_drawn = is_narrow(draw) && draw.count != die_faces && std::abs(draw.low) <= die_faces;
  return is_as_drawn ? static_cast<int>(draw.low) + outcome_of(draw)
                     : 1 + static_cast<int>(draw.quantile * die_faces);
}

void Dice::note(const Draw& draw, int from, int to, const snakes::Rules& rules) {
  count_steps(50);
  Votes& votes = sources_.at(draw.key()).votes[outcome_of(draw)];
  if (!noted_.emplace(draw.key(), outcome_of(draw), from, to).second) return;
  if (from == to) {
    votes[0] += 0.5;
  } else {
    // Where the usual face leads to a special square, that square is the likelier cause of a wrong move.
    const int usual = usual_face(draw);
    const int right = landing(rules, from, usual).to;
    const double weight = right != from + usual && right != to ? 0.25 : 1;
    for (int face = -die_faces; face <= highest_face; ++face) {
      if (to - from == face || (face > 0 && landing(rules, from, face).to == to)) votes[face] += weight;
    }
  }
}

void Dice::settle(const snakes::Board& board) {
  std::map<std::pair<std::int64_t, int>, Votes> pooled;
  for (const auto& [key, source] : sources_) {
    for (const auto& [outcome, votes] : source.votes) {
      for (const auto& [face, count] : votes) pooled[{source.draw.count, outcome}][face] += count;
    }
  }
  for (auto& [key, source] : sources_) {
    for (const Draw& draw : outcomes_of(source.draw)) {
      const int outcome = outcome_of(draw);
      source.faces[outcome] =
          elected(source.votes[outcome], elected(pooled[{draw.count, outcome}], usual_face(draw)));
    }
    // A die looks shifted where every square acts as a prize, or as a setback.
    const std::vector<Draw> outcomes = outcomes_of(source.draw);
    for (const int shift :
         {board.prizes.empty() ? 0 : board.step, board.setbacks.empty() ? 0 : -board.step_back()}) {
      const auto is_shifted = [&](const Draw& draw) { return face(draw) == usual_face(draw) + shift; };
      if (std::abs(shift) < 2 ||
          2 * std::count_if(outcomes.begin(), outcomes.end(), is_shifted) < std::ssize(outcomes))
        continue;
      for (const Draw& draw : outcomes) source.faces[outcome_of(draw)] = usual_face(draw);
      source.is_shifted = true;
    }
    for (const Draw& draw : outcomes_of(source.draw)) is_usual_ = is_usual_ && face(draw) == usual_face(draw);
  }
}

int Dice::face(const Draw& draw) const {
  const auto source = sources_.find(draw.key());
  if (source == sources_.end()) return usual_face(draw);
  const auto found = source->second.faces.find(outcome_of(draw));
  return found != source->second.faces.end() ? found->second : usual_face(draw);
}

bool Dice::is_sure(const Draw& draw) const {
  if (is_usual_) return true;
  const auto source = sources_.find(draw.key());
  if (source == sources_.end() || source->second.is_shifted ||
      !source->second.votes.contains(outcome_of(draw)))
    return true;
  const Votes& votes = source->second.votes.at(outcome_of(draw));
  return votes.contains(face(draw)) && votes.at(face(draw)) >= 1;
}

std::vector<double> Dice::quantiles_for(Draw draw, int wanted) const {
  std::map<int, std::vector<double>> by_distance;
  for (int number = 0; number < served_quantiles; ++number) {
    draw.quantile = served_quantile(number);
    by_distance[std::abs(face(draw) - wanted)].push_back(draw.quantile);
  }
  return by_distance.begin()->second;
}

std::vector<int> Dice::faces_of(const Source& source) const {
  std::vector<int> faces = mapped(source.faces, [](const auto& entry) { return entry.second; });
  if (draws_again) std::erase(faces, 0);
  return faces;
}

std::vector<int> Dice::common_faces() const {
  std::vector<int> common;
  for (int face = 1; face <= highest_face; ++face) {
    const auto lacks_it = [&](const auto& entry) { return !has_item(faces_of(entry.second), face); };
    if (!sources_.empty() && !has_any(sources_, lacks_it)) common.push_back(face);
  }
  return common.size() > 1 ? common : std::vector{1, 2, 3, 4, 5, 6};
}

std::optional<Check> Dice::fault() const {
  for (const auto& [key, source] : sources_) {
    const std::vector<int> faces = faces_of(source);
    std::map<int, int> times;
    for (const int face : faces) ++times[face];
    if (times.empty()) continue;
    const int low = times.begin()->first;
    const int high = times.rbegin()->first;
    const bool has_all = faces.size() == source.faces.size();
    // Of a draw that is scrambled on its way to a face, as by a remainder, these are only a sample.
    const bool is_whole = is_narrow(source.draw) || std::is_sorted(faces.begin(), faces.end()) ||
                          std::is_sorted(faces.rbegin(), faces.rend()) || (has_all && times.size() <= 4);
    int missing = die_faces;
    while (missing > 0 && times.contains(missing)) --missing;
    const auto is_uneven = [&](const auto& entry) { return entry.second != times.begin()->second; };
    Check check{.name = "die", .outcome = Outcome::fail, .site = source.draw.site};
    if (low < 1 || high > die_faces) {
      check.mistake = say("the die can show {}", "el dado puede sacar {}", low < 1 ? low : high);
      check.message = say("Your die can show {}", "Tu dado puede sacar {}", low < 1 ? low : high);
    } else if (is_whole && missing > 0) {
      check.mistake = say("the die never shows {}", "el dado nunca saca {}", missing);
      check.message = say("Your die never shows {}", "Tu dado nunca saca {}", missing);
    } else if (is_whole && has_all && has_any(times, is_uneven)) {
      check.mistake = say("the faces are not equally likely", "las caras no son igual de probables");
      check.message =
          say("Your die shows some faces less often than others, as happens when a random number is rounded",
              "Tu dado saca unas caras menos veces que otras, como pasa al redondear un número al azar");
    } else {
      continue;
    }
    check.message = say("{}: line {} draws from {} to {}.", "{}: la línea {} sortea de {} a {}.",
                        check.message, check.site.line_in_words(), low, high);
    return check;
  }
  return std::nullopt;
}

}  // namespace recreo::grade::snakes_exam
