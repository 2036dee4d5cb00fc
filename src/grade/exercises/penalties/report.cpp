#include "grade/exercises/penalties/report.hpp"

#include <algorithm>

#include "games/penalties/art.hpp"
#include "games/penalties/words.hpp"
#include "grade/comparing/slots.hpp"
#include "grade/running/step_limit.hpp"
#include "text/phrases.hpp"

namespace recreo::grade::penalties_exam {
namespace {

int zone_of_dive(const Referee& referee, Shot shot) {
  return referee.covered(shot.dive).value_or(shot.dive / 2 + 1);
}

using penalties::Score;
using penalties::Side;

constexpr int side_count = 3;
constexpr int first_side_figure = 2;

constexpr Cues scoring =
    "gol goles goal goals anot* convert* convirt* acert* aciert* marcad* marcaste scored hits metid*";
constexpr Cues missing =
    "fall* errad* erraste atajad* atajo parad* miss* saved saves perdid* tapad* detenid*";
constexpr Cues the_most = "mas mayor* most best mejor favorit* max* more preferid*";
constexpr Cues the_least = "ningun* sin no none zero cero menos nunca never without not t vacio empty least";

std::optional<int> side_named(const OutputLine& line, std::size_t place) {
  const OutputWord& word = line.words[place];
  if (word.is("izq* izd* left esquer*") || (word.is_capital && word.is("i l")))
    return static_cast<int>(Side::left);
  if (word.is("centr* center* cen cent medio middle mid") || (word.is_capital && word.is("c")))
    return static_cast<int>(Side::center);
  if (word.is("derech* der dch* right direit* dreta") || (word.is_capital && word.is("d r")))
    return static_cast<int>(Side::right);
  return std::nullopt;
}

// 0 for goals and 1 for misses. "Goles fallados" are misses, and "no atajados" are goals.
std::optional<int> outcome_named(const OutputLine& line, std::size_t place) {
  const std::vector<OutputWord>& all = line.words;
  const bool is_denied = place > 0 && all[place - 1].is("no not sin");
  if (all[place].is(missing)) return is_denied ? 0 : 1;
  const bool is_qualified =
      place + 1 < all.size() && !all[place + 1].follows_stop && all[place + 1].is(missing);
  if (!all[place].is(scoring) || is_qualified) return std::nullopt;
  return is_denied ? 1 : 0;
}

Text on_side(int side) {
  return std::array{say("on the left", "a la izquierda"), say("in the center", "en el centro"),
                    say("on the right", "a la derecha")}[side];
}

std::optional<int> only_side(const std::vector<Side>& sides) {
  return sides.size() == 1 ? std::optional(static_cast<int>(sides[0])) : std::nullopt;
}

struct Closing {
  const PlayedShootout* game;
  Score score;
  OutputLines lines;
};

// What `most` and `none` ask for.
struct Superlative {
  std::string check;
  std::vector<Side> (*sides)(const Score&);
  Cues cues;
  Cues opposite;
  Text what;
};

class Reader {
 public:
  Reader(const Referee& referee, const std::vector<PlayedShootout>& games, Checklist& checklist)
      : referee_(referee), checklist_(checklist) {
    for (const PlayedShootout& game : games) {
      endings_.push_back({&game, referee.score(game.shots), lines_of(game.closing())});
      for (int kick = 0; kick + 1 < game.asked(); ++kick) {
        for (const OutputLine& line :
             lines_of(game.trace.text(game.questions[kick], game.questions[kick + 1])))
          narration_.insert(line.shape());
      }
    }
    slots_ = number_slots(mapped(endings_, &Closing::lines));
  }

  void judge_totals() {
    const std::array found{slots_with(0), slots_with(1)};
    if (!referee_.is_confirmed && found[0].empty() && found[1].empty() &&
        !endings_[0].game->trace.ending.is_trouble()) {
      checklist_.close(by_hand(say("The checker found neither the goals nor the misses in your report.",
                                   "El evaluador no encontró los goles ni los fallos en tu informe.")));
      return;
    }
    const auto is_called = [&](int figure, int name) {
      return !found[figure].empty() &&
             std::all_of(found[figure].begin(), found[figure].end(),
                         [&](const Slot* slot) { return label_of(*slot, outcome_named) == name; });
    };
    const bool are_swapped = is_called(0, 1) && is_called(1, 0);
    for (const int figure : {0, 1}) {
      const std::string name = figure == 0 ? "goals" : "missed";
      if (!are_swapped && !found[figure].empty() && !is_overruled(found[figure], outcome_named, figure)) {
        checklist_.pass(name);
        continue;
      }
      const Closing& ending = showing(figure);
      const int count = figure_of(ending.score, figure);
      fail(name, ending,
           are_swapped
               ? say("the goals and the misses are swapped", "los goles y los fallos están intercambiados")
           : figure == 0
               ? say("the count of goals is wrong or missing", "la cuenta de goles está mal o falta")
               : say("the count of misses is wrong or missing", "la cuenta de fallos está mal o falta"),
           figure == 0 ? say("the goals are {}", "los goles son {}", count)
                       : say("the misses are {}", "los fallos son {}", count));
    }
  }

  void judge_sides() {
    for (int side = 0; side < side_count; ++side) {
      std::vector<const Slot*> found = slots_with(first_side_figure + side);
      std::erase_if(found,
                    [&](const Slot* slot) { return label_of(*slot, side_named).value_or(side) != side; });
      if (!found.empty() && !is_overruled(found, side_named, side)) continue;
      const Closing& ending = showing(first_side_figure + side);
      const auto& goals = ending.score.by_side;
      fail("by_side", ending,
           say("the goals by side are wrong or missing", "los goles por lado están mal o faltan"),
           say("the goals are {} on the right, {} in the center and {} on the left",
               "los goles son {} a la derecha, {} en el centro y {} a la izquierda", goals[2], goals[1],
               goals[0]),
           misplaced_zone());
      return;
    }
    checklist_.pass("by_side");
  }

  void judge(const Superlative& wanted) {
    std::vector<std::optional<int>> truth =
        mapped(endings_, [&](const Closing& ending) { return only_side(wanted.sides(ending.score)); });
    if (std::none_of(truth.begin(), truth.end(), [](const auto& side) { return side.has_value(); })) return;
    const std::vector<Slot> slots = mention_slots(mapped(endings_, &Closing::lines), side_named);
    std::optional<std::size_t> wrong = first_unnamed(slots, truth, wanted);
    if (!wrong || is_coded(truth, wanted)) return checklist_.pass(wanted.check);
    if (checklist_.has_failed("by_side")) {
      // It may be right by the program's own wrong counts.
      const std::vector<Score> own = reported_scores();
      if (own.empty()) return;
      const auto by_own = mapped(own, [&](const Score& score) {
        return is_as_assumed(score) ? only_side(wanted.sides(score)) : std::nullopt;
      });
      const bool can_tell =
          std::any_of(by_own.begin(), by_own.end(), [](const auto& side) { return side.has_value(); });
      if (can_tell && !first_unnamed(slots, by_own, wanted))
        checklist_.pass(wanted.check, say("It agrees with your own counts by side.",
                                          "Coincide con tus propias cuentas por lado."));
      return;
    }
    if (slots.empty() && !endings_[*wrong].game->trace.ending.is_trouble()) return;
    fail(wanted.check, endings_[*wrong], say("{} is wrong or missing", "{} está mal o falta", wanted.what),
         say("{} is {}", "{} está {}", wanted.what, on_side(*truth[*wrong])));
  }

 private:
  [[nodiscard]] std::vector<const Slot*> slots_with(int figure) const {
    const auto values =
        mapped(endings_, [&](const Closing& ending) { return figure_of(ending.score, figure); });
    std::vector<const Slot*> found;
    for (const Slot& slot : slots_) {
      if (slot.is_or_omits(values)) found.push_back(&slot);
    }
    return found;
  }

  // The last report that has the slot, and the line there.
  [[nodiscard]] std::pair<const OutputLines&, SlotValue> sample_of(const Slot& slot) const {
    std::size_t report = slot.cells.size() - 1;
    while (!slot.cells[report]) --report;
    return {endings_[report].lines, *slot.cells[report]};
  }

  [[nodiscard]] std::optional<int> label_of(const Slot& slot, const Mention& mention) const {
    const auto [lines, cell] = sample_of(slot);
    return owner_of(lines, cell, mention);
  }

  [[nodiscard]] bool is_narration(const Slot& slot) const {
    const auto [lines, cell] = sample_of(slot);
    return narration_.contains(lines[cell.line].shape());
  }

  [[nodiscard]] bool is_plain_count(const Slot& slot) const {
    const auto [lines, cell] = sample_of(slot);
    return slot.filled() == slot.cells.size() && lines[cell.line].text.find('%') == std::string::npos &&
           !lines[cell.line].has(the_most) &&
           !lines[cell.line].has("porcent* percent* promedio average rate efectividad");
  }

  // A running score that is right does not make up for a report that says otherwise.
  [[nodiscard]] bool is_overruled(const std::vector<const Slot*>& found, const Mention& mention,
                                  int label) const {
    if (!std::all_of(found.begin(), found.end(), [&](const Slot* slot) { return is_narration(*slot); }))
      return false;
    const bool is_side = mention(line_of("left"), 0).has_value();
    return std::any_of(slots_.begin(), slots_.end(), [&](const Slot& slot) {
      if (!slot.varies() || !is_plain_count(slot) || is_narration(slot) || label_of(slot, mention) != label)
        return false;
      const auto [lines, cell] = sample_of(slot);
      return is_side ||
             (mentions_in(lines[cell.line], side_named).empty() &&
              !lines[cell.line].has("zona* zone* tiro kick penal shot") && !label_of(slot, side_named));
    });
  }

  // A game whose report lacks the number altogether shows the mistake best.
  [[nodiscard]] const Closing& showing(int figure) const {
    const auto lacks_it = [&](const Closing& ending) {
      const int count = figure_of(ending.score, figure);
      return std::none_of(ending.lines.begin(), ending.lines.end(), [&](const OutputLine& line) {
        const bool is_about_it =
            figure < first_side_figure
                ? !mentions_in(line, outcome_named).empty() && line.has(figure == 0 ? scoring : missing)
                : std::any_of(line.words.begin(), line.words.end(), [&](const OutputWord& word) {
                    return side_named({{}, {word}}, 0) == figure - first_side_figure;
                  });
        return is_about_it && line.has_number(count) && !narration_.contains(line.shape());
      });
    };
    const auto found = std::find_if(endings_.begin(), endings_.end(), [&](const Closing& ending) {
      return figure_of(ending.score, figure) > 0 && lacks_it(ending);
    });
    if (found != endings_.end()) return *found;
    const auto any = std::find_if(endings_.begin(), endings_.end(), lacks_it);
    return any != endings_.end() ? *any : endings_.front();
  }

  // The goals by side as the reports give them, if they can be read.
  [[nodiscard]] std::vector<Score> reported_scores() const {
    std::vector<Score> scores(endings_.size());
    for (int side = 0; side < side_count; ++side) {
      const auto slot = std::find_if(slots_.begin(), slots_.end(), [&](const Slot& one) {
        if (!is_plain_count(one) || is_narration(one)) return false;
        for (std::size_t i = 0; i < endings_.size(); ++i) {
          if (owner_of(endings_[i].lines, *one.cells[i], side_named) != side) return false;
        }
        return one.varies() || one.cells[0]->value == 0;
      });
      if (slot == slots_.end()) return {};
      for (std::size_t i = 0; i < scores.size(); ++i)
        scores[i].by_side[side] = static_cast<int>(std::min(1e6, slot->cells[i]->value));
    }
    return scores;
  }

  // Tries every way to give the six zones to the sides, or to none.
  [[nodiscard]] Text misplaced_zone() const {
    const std::vector<Score> reported = reported_scores();
    for (int code = 0; code < 1 << 2 * penalties::zones && !reported.empty(); ++code) {
      const auto side_for = [&](int zone) { return code >> 2 * (zone - 1) & 3; };
      const auto explains = [&](std::size_t i) {
        count_steps(endings_[i].game->shots.size());
        std::array<int, side_count + 1> counts{};
        for (const Shot shot : endings_[i].game->shots) counts[side_for(shot.zone)] += referee_.is_goal(shot);
        return std::equal(reported[i].by_side.begin(), reported[i].by_side.end(), counts.begin());
      };
      std::size_t explained = 0;
      while (explained < endings_.size() && explains(explained)) ++explained;
      for (int zone = 1; zone <= penalties::zones && explained == endings_.size(); ++zone) {
        const int side = static_cast<int>(penalties::side_of(zone));
        if (side_for(zone) == side) continue;
        return side_for(zone) == side_count
                   ? say("Zone {} is {}; you do not count it on any side.",
                         "La zona {} está {}; no la cuentas en ningún lado.", zone, on_side(side))
                   : say("Zone {} is {}; you count it {}.", "La zona {} está {}; tú la cuentas {}.", zone,
                         on_side(side), on_side(side_for(zone)));
      }
    }
    return {};
  }

  [[nodiscard]] bool is_opposite(std::size_t report, const SlotValue& cell, const Superlative& wanted) const {
    const OutputLine& line = endings_[report].lines[cell.line];
    return line.has(wanted.opposite) && !line.has(wanted.cues);
  }

  // Each side may have a sentence of its own, so each is looked for apart: a slot that names it when it
  // should, and only then. Gives the game on which the nearest such slot goes wrong.
  [[nodiscard]] std::optional<std::size_t> first_unnamed(const std::vector<Slot>& slots,
                                                         const std::vector<std::optional<int>>& truth,
                                                         const Superlative& wanted) const {
    for (int side = 0; side < side_count; ++side) {
      std::vector<std::size_t> fewest;
      for (std::size_t i = 0; i < truth.size(); ++i) {
        if (truth[i] == side) fewest.push_back(i);
      }
      for (const Slot& slot : slots) {
        std::vector<std::size_t> wrong;
        count_steps(truth.size());
        for (std::size_t i = 0; i < truth.size(); ++i) {
          const auto& cell = slot.cells[i];
          const bool names_it = cell && cell->value == side && !is_opposite(i, *cell, wanted);
          if (truth[i] && names_it != (truth[i] == side)) wrong.push_back(i);
        }
        if (wrong.size() < fewest.size()) fewest = wrong;
      }
      if (!fewest.empty()) return fewest.front();
    }
    return std::nullopt;
  }

  // "Side with the most goals: 2", with a number of its own for each side.
  [[nodiscard]] bool is_coded(const std::vector<std::optional<int>>& truth, const Superlative& wanted) const {
    return std::any_of(slots_.begin(), slots_.end(), [&](const Slot& slot) {
      std::set<std::pair<int, double>> pairs;
      std::set<double> codes;
      for (std::size_t i = 0; i < truth.size(); ++i) {
        if (!truth[i]) continue;
        if (!slot.cells[i]) return false;
        const OutputLine& line = endings_[i].lines[slot.cells[i]->line];
        if (!line.has(wanted.cues) || mentions_in(line, side_named).size() == 1) return false;
        pairs.emplace(*truth[i], slot.cells[i]->value);
        codes.insert(slot.cells[i]->value);
      }
      return pairs.size() == side_count && codes.size() == side_count;
    });
  }

  void fail(const std::string& name, const Closing& ending, const Text& mistake, const Text& truth,
            const Text& cause = {}) {
    const Text example = say("{}, {}.", "{}, {}.", with_kicks(referee_, ending.game->shots), truth);
    const Ending& stop = ending.game->trace.ending;
    if (stop.is_trouble()) {
      // What comes after an error in the report is never printed, and is not held against the program again.
      if (!std::exchange(has_blamed_, true)) return checklist_.blame(name, example, stop);
      return checklist_.unknown(name, by_hand(diagnosis_of(stop)));
    }
    checklist_.fail(
        name, mistake,
        joined({cause, example, say("That is not what your report says.", "Tu informe no dice eso.")}, " "),
        as_printed(ending.game->closing()), steps_of(referee_, ending.game->shots, example));
  }

  const Referee& referee_;
  Checklist& checklist_;
  std::vector<Closing> endings_;
  std::vector<Slot> slots_;
  std::set<std::string> narration_;  // the shapes of the lines that come between kicks
  bool has_blamed_ = false;
};

}  // namespace

bool is_as_assumed(const Score& score) {
  return penalties::best_sides(score).size() == 1 && penalties::empty_sides(score).size() == 1;
}

void judge_reports(const Referee& referee, const std::vector<PlayedShootout>& games, Checklist& checklist) {
  Reader reader(referee, games, checklist);
  reader.judge_totals();
  reader.judge_sides();
  reader.judge({"most", penalties::best_sides, the_most, the_least,
                say("the side with the most goals", "el lado con más goles")});
  reader.judge({"none", penalties::empty_sides, the_least, the_most,
                say("the side with no goals", "el lado sin goles")});
}

Slides steps_of(const Referee& referee, const std::vector<Shot>& shots, const Text& verdict) {
  return {static_cast<int>(shots.size()), [=](int step) {
            const Shot shot = shots.at(step);
            const penalties::Kick kick{.shot = shot.zone, .dive = zone_of_dive(referee, shot)};
            const Text told = say("A kick to zone {}, with the keeper in {}: {}.",
                                  "Un tiro a la zona {}, con el arquero en la {}: {}.", kick.shot, kick.dive,
                                  referee.is_goal(shot) ? say("a goal", "gol") : say("a miss", "fallo"));
            return View{penalties::goal_grid(say("Kick {}", "Tiro {}", step + 1), kick),
                        step + 1 < std::ssize(shots) ? std::vector{told} : std::vector{told, verdict}};
          }};
}

Text with_kicks(const Referee& referee, const std::vector<Shot>& shots) {
  const auto dive_of = [&](Shot shot) { return whole(zone_of_dive(referee, shot)); };
  return say("With kicks to the zones {} and the keeper in {}", "Con tiros a las zonas {} y el arquero en {}",
             joined(mapped(shots, [](Shot shot) { return whole(shot.zone); }), ", "),
             joined(mapped(shots, dive_of), ", "));
}

}  // namespace recreo::grade::penalties_exam
