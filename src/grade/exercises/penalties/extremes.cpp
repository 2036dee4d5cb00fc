#include "grade/comparing/vocabulary.hpp"
#include "grade/exercises/penalties/judges.hpp"
#include "grade/exercises/penalties/wording.hpp"
#include "text/lists.hpp"
#include "text/phrases.hpp"

namespace recreo::grade::penalties_exam {
namespace {

// These are in the order of `most` and `none`, which is what `which` counts in.
constexpr std::array extreme_cues{vocabulary::the_most, vocabulary::the_least};

// With no goals, every side ties for the most.
std::vector<int> sides_for(int which, const penalties::Score& score) {
  return mapped(
      which == 0 && score.goals() > 0 ? penalties::best_sides(score) : penalties::empty_sides(score),
      [](penalties::Side side) { return static_cast<int>(side); });
}

bool speaks_only_of(int which, const OutputLine& line) {
  return line.has(extreme_cues[which]) && !line.has(extreme_cues[1 - which]);
}

bool has_figure(const OutputLine& line) {
  return has_any(line.words, [](const OutputWord& word) { return word.number; });
}

// A mention of a side is known by the words beside it, by its whole line, or by its place from the end.
std::vector<Slot> side_slots(const std::vector<OutputLines>& reports) {
  std::map<std::string, Slot> more;
  std::vector<std::multiset<std::string>> shapes;
  for (std::size_t game = 0; game < reports.size(); ++game) {
    const auto all = mapped(reports[game], &OutputLine::shape);
    shapes.emplace_back(all.begin(), all.end());
    for (int line = static_cast<int>(all.size()) - 1, seen = 0; line >= 0 && seen < 40; --line) {
      for (const auto& [word, side] : mentions_in(reports[game][line], side_named)) {
        for (const std::string& address : {std::to_string(seen++), all[line] + std::to_string(word)}) {
          more[address].cells.resize(reports.size());
          more[address].cells[game] = {static_cast<double>(side), line, word};
        }
      }
    }
  }
  std::vector<Slot> slots = mention_slots(reports, side_named);
  for (auto& [address, slot] : more) slots.push_back(std::move(slot));
  // A line with a number that is in every report is a count. It singles out no side, unless the counts are
  // ranked.
  const auto is_count = [&](std::size_t game, const OutputLine& line) {
    const std::string shape = line.shape();
    count_steps(shapes.size());
    return has_figure(line) && !has_any(shapes, [&](const auto& other) {
             return other.count(shape) < shapes[game].count(shape);
           });
  };
  std::set<std::string> orders;
  for (std::size_t game = 0; game < reports.size(); ++game) {
    std::string order;
    for (const OutputLine& line : reports[game]) order += is_count(game, line) ? line.shape() : "";
    orders.insert(order);
  }
  for (Slot& slot : slots) {
    for (std::size_t game = 0; game < reports.size() && orders.size() == 1; ++game) {
      if (slot.cells[game] && is_count(game, reports[game][slot.cells[game]->line])) slot.cells[game].reset();
    }
  }
  return slots;
}

// The lines that name a side when it is the answer, and only then. Each side may have a sentence of its own,
// so each is looked for apart. Gives none if a side lacks one.
OutputLines naming(int which, const std::vector<penalties::Score>& scores, const std::vector<Slot>& slots,
                   const Reports& reports) {
  const bool has_assumed = has_any(scores, is_as_assumed);
  std::map<std::size_t, std::vector<int>> truths;
  for (std::size_t game = 0; game < scores.size(); ++game) {
    const std::vector<int> truth = sides_for(which, scores[game]);
    if (has_assumed ? is_as_assumed(scores[game]) : !truth.empty()) truths[game] = truth;
  }
  OutputLines found;
  for (int side = 0; side < std::ssize(penalties::sides); ++side) {
    const std::size_t before = found.size();
    for (const Slot& slot : slots) {
      count_steps(truths.size());
      const auto names_it = [&](const auto& truth) {
        return slot.cells[truth.first] && slot.cells[truth.first]->value == side;
      };
      const auto is_wrong = [&](const auto& truth) {
        return names_it(truth) ? !has_item(truth.second, side) : truth.second == std::vector{side};
      };
      const auto* const sample = first_where(truths, names_it);
      if (sample != nullptr && !has_any(truths, is_wrong))
        found.push_back(reports.lines[sample->first][slot.cells[sample->first]->line]);
    }
    if (found.size() == before &&
        has_any(truths, [&](const auto& truth) { return truth.second == std::vector{side}; }))
      return {};
  }
  return found;
}

// A side may go by a number, or by a name that is not known. Then a pair of words comes just when it is the
// answer.
bool is_coded(int which, const Reports& reports) {
  std::map<std::string, std::set<std::size_t>> games_with;
  std::array<std::set<std::size_t>, penalties::sides.size()> games_of;
  for (std::size_t game = 0; game < reports.games.size(); ++game) {
    if (const auto sides = sides_for(which, reports.scores[game]); sides.size() == 1)
      games_of[sides[0]].insert(game);
    for (const OutputLine& line : reports.lines[game]) {
      const std::size_t mentions = mentions_in(line, side_named).size();
      if (mentions == 1 || mentions == 2 || speaks_only_of(1 - which, line)) continue;
      for (int first = 0; first < std::ssize(line.words); ++first) {
        count_steps(20 * line.words.size());
        // A line with every side may give their codes and then the answer, but its other numbers may be
        // counts.
        for (int other = mentions == 0 ? 0 : static_cast<int>(line.words.size()) - 1;
             other < std::ssize(line.words) && !line.words[first].number && !side_named(line, first); ++other)
          games_with[line.words[first].text + std::to_string(other - first) + ' ' + line.words[other].text]
              .insert(game);
      }
    }
  }
  return std::all_of(games_of.begin(), games_of.end(), [&](const auto& games) {
    return has_any(games_with, [&](const auto& one) { return one.second == games; });
  });
}

// The game that shows a mistake best is one whose report names another side, although its own counts are
// right.
Slip slip_in(int which, const Reports& reports, const std::vector<penalties::Score>& own) {
  Slip slip{which == 0 ? "most" : "none", which == 0
                                              ? say("the side with the most goals", "el lado con más goles")
                                              : say("the side with no goals", "el lado sin goles")};
  std::tuple<bool, bool, bool, bool> most{};
  for (std::size_t game = reports.games.size(); game-- > 0;) {
    std::set<int> named;
    std::vector<Text> said;
    for (const OutputLine& line : reports.lines[game]) {
      const auto mentions = mentions_in(line, side_named);
      const bool is_narration = reports.narration.contains(line.shape());
      const bool is_about_it =
          line.has(extreme_cues[which])
              ? !mentions.empty() || (!is_narration && has_figure(line))
              : !mentions.empty() && !is_narration && !has_figure(line) && !line.has(extreme_cues[1 - which]);
      if (!is_about_it) continue;
      for (const auto& [place, side] : mentions) named.insert(side);
      said.push_back(say("\"{}\"", "«{}»", line.shown()));
    }
    slip.is_there = slip.is_there || !said.empty();
    const std::vector<int> truth = sides_for(which, reports.scores[game]);
    const bool has_it = !truth.empty() && named.contains(truth[0]);
    const std::tuple merit{truth.size() == 1, !has_it || named.size() > 1, !has_it,
                           own[game].by_side == reports.scores[game].by_side};
    if (merit < most || truth.empty()) continue;
    std::tie(most, slip.game, slip.truth, slip.said) =
        std::tuple(merit, game, say("is {}", "está {}", one_of(mapped(truth, on_side))), all_of(said));
  }
  return slip;
}

}  // namespace

void judge_extremes(const Reports& reports, const std::vector<penalties::Score>& own, Checklist& checklist) {
  const std::vector<Slot> slots = side_slots(reports.lines);
  const std::array found{naming(0, reports.scores, slots, reports),
                         naming(1, reports.scores, slots, reports)};
  // The values cannot tell two right answers from two that have each other's words. It takes the words of
  // both.
  const auto is_misnamed = [&](int which) {
    return !has_any(found[which], [&](const OutputLine& line) { return !speaks_only_of(1 - which, line); });
  };
  const bool are_swapped = is_misnamed(0) && is_misnamed(1) && !(found[0].empty() && found[1].empty());
  for (const int which : {0, 1}) {
    const Slip slip = slip_in(which, reports, own);
    if (!are_swapped && (!found[which].empty() || is_coded(which, reports))) {
      checklist.pass(slip.check);
    } else if (!are_swapped && !naming(which, own, slots, reports).empty()) {
      checklist.pass(slip.check, say("It agrees with your own counts by side.",
                                     "Coincide con tus propias cuentas por lado."));
    } else {
      reports.fail(slip, checklist);
    }
  }
}

}  // namespace recreo::grade::penalties_exam
