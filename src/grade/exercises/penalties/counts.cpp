#include "grade/comparing/quantities.hpp"
#include "grade/comparing/vocabulary.hpp"
#include "grade/exercises/penalties/judges.hpp"
#include "grade/exercises/penalties/wording.hpp"
#include "text/lists.hpp"
#include "text/phrases.hpp"

namespace recreo::grade::penalties_exam {
namespace {

constexpr std::size_t games_watched = 8;

OutputLines with_numerals(OutputLines lines) {
  for (OutputLine& line : lines) {
    for (OutputWord& word : line.words) {
      for (std::size_t i = 0; i < vocabulary::numerals.size(); ++i) {
        if (word.is(vocabulary::numerals[i])) word.number = i;
      }
    }
  }
  return lines;
}

Text name_of_figure(int figure) {
  return figure == 0   ? say("the number of goals", "el número de goles")
         : figure == 1 ? say("the number of misses", "el número de fallos")
                       : say("the number of goals {}", "el número de goles {}", on_side(figure - first_side));
}

int value_in(const Slot& slot, std::size_t game) {
  return slot.cells[game] ? static_cast<int>(std::clamp(slot.cells[game]->value, -1e6, 1e6)) : 0;
}

// The first report that has a slot, and its line and word there.
std::tuple<std::size_t, int, int> cell_of(const Slot& slot) {
  std::size_t game = 0;
  while (!slot.cells[game]) ++game;
  return {game, slot.cells[game]->line, slot.cells[game]->word};
}

class CountJudge {
 public:
  CountJudge(Pitch& pitch, const Reports& reports, int kicks)
      : pitch_(pitch), reports_(reports), spelt_(number_slots(mapped(reports.lines, with_numerals))) {
    for (int figure = 0; figure < figures; ++figure) {
      found_[figure] = slots_with(values_of(figure));
      // One total may be worked out from the other and the right number of kicks.
      if (found_[figure].empty() && figure < first_side)
        found_[figure] = slots_with(mapped(values_of(1 - figure), [&](int other) { return kicks - other; }));
    }
  }

  // Gives the number that the reports have for a figure, right or wrong, if any.
  const Slot* judge(int figure, Checklist& checklist) {
    const bool is_found = !found_[figure].empty() && !is_misnamed(figure);
    if (is_found && has_any(found_[figure], [&](const Slot* slot) { return !is_narration(*slot); }))
      return found_[figure][0];
    // A running score that is right does not make up for a report that says otherwise.
    const Slot* const claim = claim_of(figure);
    if (is_found &&
        (claim == nullptr || !claim->varies() || is_narration(*claim) || label_of(*claim, figure) != figure))
      return found_[figure][0];

    Slip slip{std::array{"goals", "missed", "by_side"}[std::min(figure, first_side)], name_of_figure(figure)};
    const std::vector<int> values = values_of(figure);
    while (claim != nullptr && claim->cells[slip.game].value_or(SlotValue{}).value == values[slip.game])
      ++slip.game;
    slip.truth = say("is {}", "es {}", values[slip.game]);
    slip.is_there = claim != nullptr;
    if (claim != nullptr && claim->cells[slip.game] && checklist.is_open(slip.check)) {
      const SlotValue cell = *claim->cells[slip.game];
      slip.said =
          verbatim((cell.value < 0 ? "-" : "") + reports_.lines[slip.game][cell.line].words[cell.word].text);
      explain(figure, *claim, slip);
    }
    reports_.fail(slip, checklist);
    return claim;
  }

 private:
  [[nodiscard]] std::vector<int> values_of(int figure) const {
    return mapped(reports_.scores, [&](const penalties::Score& score) { return figure_of(score, figure); });
  }

  [[nodiscard]] std::vector<const Slot*> slots_with(const std::vector<int>& values) const {
    std::vector<const Slot*> found;
    for (const std::vector<Slot>* slots : {&reports_.numbers, &spelt_}) {
      for (const Slot& slot : *slots) {
        if (has_any(values, std::identity{}) ? slot.is_or_omits(values) : slot.always_is(values))
          found.push_back(&slot);
      }
      if (!found.empty()) break;
    }
    return found;
  }

  [[nodiscard]] bool is_narration(const Slot& slot) const {
    const auto [game, line, word] = cell_of(slot);
    return reports_.narration.contains(reports_.lines[game][line].shape());
  }

  // The figure that the words call a slot in every report: among the totals or among the sides, as `figure`
  // is.
  [[nodiscard]] std::optional<int> label_of(const Slot& slot, int figure) const {
    std::optional<int> label;
    for (std::size_t game = 0; game < slot.cells.size(); ++game) {
      if (!slot.cells[game]) continue;
      const auto here =
          owner_of(reports_.lines[game], *slot.cells[game], figure < first_side ? outcome_named : side_named);
      if (!here || (label && label != here)) return std::nullopt;
      label = here;
    }
    return label.value_or(0) + (figure < first_side ? 0 : first_side);
  }

  // The values cannot tell two right counts from two that have each other's names, so the words choose.
  [[nodiscard]] bool is_misnamed(int figure) const {
    const auto is_called = [&](int one, int name) {
      return has_any(found_[one], [&](const Slot* slot) { return label_of(*slot, one) == name; });
    };
    if (figure >= first_side) {
      return !is_called(figure, figure) && has_any(std::array{2, 3, 4}, [&](int other) {
        return is_called(figure, other) && !is_called(other, other);
      });
    }
    // The usual order counts as one word.
    const bool in_order =
        !found_[0].empty() && !found_[1].empty() && cell_of(*found_[0].back()) < cell_of(*found_[1].back());
    return is_called(0, 1) + is_called(1, 0) > is_called(0, 0) + is_called(1, 1) + in_order;
  }

  // The wrong number that goes by the figure's name, or else is most like it.
  [[nodiscard]] const Slot* claim_of(int figure) const {
    const std::vector<int> values = values_of(figure);
    const std::size_t games = values.size();
    const bool is_swapped = figure < first_side && is_misnamed(figure);
    const Slot* best = nullptr;
    std::tuple<bool, bool, std::size_t, bool, std::size_t> most{};
    for (const Slot& slot : reports_.numbers) {
      const auto [game, line, word] = cell_of(slot);
      const OutputLines& lines = reports_.lines[game];
      const bool is_of_side = owner_of(lines, *slot.cells[game], side_named).has_value();
      if (2 * slot.filled() < games || lines[line].text.find('%') != std::string::npos ||
          slot.is_or_omits(values) || (is_of_side && figure < first_side))
        continue;
      const bool is_another = has_any(found_, [&](const auto& found) {
        return has_any(found, [&](const Slot* other) { return cell_of(*other) == cell_of(slot); });
      });
      const bool is_named = label_of(slot, figure) == figure && !(is_another && is_narration(slot)) &&
                            (is_of_side || !lines[line].has(vocabulary::the_most));
      const bool is_like = !is_of_side && slot.varies() &&
                           (is_another ? is_swapped && has_item(found_[1 - figure], &slot)
                                       : 2 * slot.agreement(values) >= games);
      const std::tuple merit{is_named, !is_narration(slot), slot.filled(), slot.varies(),
                             slot.agreement(values)};
      if ((!is_named && !is_like) || merit <= most) continue;
      most = merit;
      best = &slot;
    }
    return best;
  }

  void explain(int figure, const Slot& claim, Slip& slip) {
    for (int other = 0; other < figures; ++other) {
      if (claim.varies() && claim.is_or_omits(values_of(other)))
        slip.cause = say("That is {}.", "Ese es {}.", name_of_figure(other));
    }
    if (!slip.cause.empty()) return;
    if (pitch_.zones == Pitch::Zones::each && claim.varies()) find_wrong_step(figure, claim, slip);
    if (figure >= first_side)
      slip.cause = joined({slip.cause, misplaced_zone(figure - first_side, claim)}, " ");
  }

  // The first kick at which the variable behind a wrong number goes wrong, and the line that changed it.
  void find_wrong_step(int figure, const Slot& claim, Slip& slip) {
    const Referee& referee = reports_.referee;
    const auto adds = [&](Shot met) { return figure_of(Referee{referee.saves}.score({met}), figure); };
    // What the last kick changes may not be seen, so the variable is looked for where that kick should add
    // nothing.
    std::vector<std::size_t> chosen{slip.game};
    for (std::size_t i = 0; i < reports_.games.size() && chosen.size() <= games_watched; ++i) {
      const std::size_t game = 7 * i % reports_.games.size();  // neighbours have like scores
      if (adds(referee.met(reports_.games[game].shots).back()) == 0) chosen.push_back(game);
    }
    const auto games = mapped(
        chosen, [&](std::size_t game) { return pitch_.play(reports_.games[game].shots, Watch::lines); });
    const StepsOf kicks = [](const Played& game) {
      return game.questions + std::vector{game.trace.events.size()};
    };
    const auto likeness = [&](const Quantity& one) {
      std::multiset<int> same;
      for (std::size_t i = 1; i < games.size(); ++i) {
        if (const int printed = value_in(claim, chosen[i]);
            one.games[i][games[i].questions.size()] == printed)
          same.insert(printed);
      }
      return same.empty() || *same.begin() == *same.rbegin()
                 ? 0
                 : static_cast<double>(same.size()) / static_cast<double>(games.size() - 1);
    };
    const auto counters =
        ranked(variables_in(mapped(games, [](const Played& game) { return &game; }), kicks), likeness, 0.7);
    const Shootout& game = games[0];
    const Shots met = referee.met(game.shots);
    const std::vector<std::size_t> ends = kicks(game);
    for (int kick = 0, right = 0; !counters.empty() && kick <= game.taken(); ++kick) {
      right += kick > 0 ? adds(met[kick - 1]) : 0;
      const int held = counters[0].games[0][kick].value_or(right);
      if (held == right || (kick == game.taken() && held != value_in(claim, slip.game))) continue;
      slip.site = last_change(game.trace, counters[0], kick == 0 ? 0 : ends[kick - 1], ends[kick]);
      slip.cause = kick == 0 ? say("{} starts at {}.", "{} empieza en {}.", counters[0].called(), held)
                             : say("After kick {}, {} in zone {}, {} is {}; it should be {}.",
                                   "Tras el tiro {}, {} en la zona {}, {} vale {}; debería valer {}.", kick,
                                   referee.is_goal(met[kick - 1]) ? say("a goal", "un gol")
                                                                  : say("a miss", "un fallo"),
                                   met[kick - 1].zone, counters[0].called(), held, right);
      return;
    }
  }

  // Whether a side's wrong count is that of some other zones.
  [[nodiscard]] Text misplaced_zone(int side, const Slot& claim) const {
    for (unsigned counted = 1; counted < 1U << penalties::zones; ++counted) {
      const auto is_counted = [&](int zone) { return (counted >> (zone - 1) & 1U) != 0; };
      Referee narrow = reports_.referee;
      narrow.saves |= shots_where([&](Shot shot) { return !is_counted(shot.zone); });
      if (!claim.is_or_omits(
              mapped(reports_.games, [&](const Shootout& game) { return narrow.score(game.shots).goals(); })))
        continue;
      for (int zone = 1; zone <= penalties::zones; ++zone) {
        const int right = static_cast<int>(penalties::side_of(zone));
        if (is_counted(zone) == (right == side)) continue;
        return is_counted(zone)
                   ? say("Zone {} is {}; you count it {}.", "La zona {} está {}; tú la cuentas {}.", zone,
                         on_side(right), on_side(side))
                   : say("Zone {} is {}; you do not count it there.",
                         "La zona {} está {}; no la cuentas ahí.", zone, on_side(side));
      }
    }
    return {};
  }

  Pitch& pitch_;
  const Reports& reports_;
  std::vector<Slot> spelt_;  // with the numbers that are written as words
  std::array<std::vector<const Slot*>, figures> found_;
};

}  // namespace

std::vector<penalties::Score> judge_counts(Pitch& pitch, const Reports& reports, int kicks,
                                           Checklist& checklist) {
  CountJudge judge(pitch, reports, kicks);
  std::vector<penalties::Score> own = reports.scores;
  for (int figure = 0; figure < figures; ++figure) {
    const Slot* const claim = judge.judge(figure, checklist);
    for (std::size_t i = 0; i < own.size() && claim != nullptr && figure >= first_side; ++i)
      own[i].by_side[figure - first_side] = value_in(*claim, i);
  }
  for (const char* check : {"goals", "missed", "by_side"}) checklist.pass(check);
  return own;
}

}  // namespace recreo::grade::penalties_exam
