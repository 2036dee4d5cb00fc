#include "games/cops/review.hpp"

#include <algorithm>

#include "games/cops/notation.hpp"
#include "games/cops/picture.hpp"
#include "games/cops/words.hpp"
#include "games/findings.hpp"
#include "text/phrases.hpp"

namespace recreo::cops {
namespace {

// A move that shifts the turn of the catch under perfect play: a cop's delays it, the robber's hastens it.
struct Mistake {
  State state;
  Direction played;
  Direction best;
  Turns turns = 0;        // by how much
  bool decisive = false;  // it gave away a forced catch, or a sure escape
  bool stood = false;     // a decisive one that the other side never gave back

  [[nodiscard]] bool is_robbers() const { return state.mover == Mover::robber; }
};

// While no catch can be forced, a move has no cost in turns. If the catch can later be forced again, a delay
// is charged to the cop's move that lost it, and a gain to the robber's move that gave it back.
std::vector<Mistake> mistakes_in(const Rules& rules, const Oracle& oracle, Line line) {
  std::vector<Mistake> mistakes;
  Turns could = catch_turn(rules, oracle, line.front().state);
  Turns last_forced = could;
  for (std::size_t i = 1; i < line.size(); ++i) {
    const Turns will = catch_turn(rules, oracle, line[i].state);
    if (will == could) continue;
    const State& before = line[i - 1].state;
    const bool decisive = will == never || could == never;
    Mistake mistake{before, line[i].move.way, perfect_move(rules, oracle, before), 0, decisive, decisive};
    if (!decisive) {
      mistake.turns = std::abs(will - could);
    } else if (!mistakes.empty() && could == never) {
      mistakes.back().stood = false;
      (will > last_forced ? mistakes.back() : mistake).turns = std::abs(will - last_forced);
    }
    mistakes.push_back(mistake);
    could = will;
    if (will != never) last_forced = will;
  }
  return mistakes;
}

Json mistake_json(const Mistake& mistake) {
  return {{"turn", mistake.state.turns + 1},
          {"cop", mistake.is_robbers() ? Json(nullptr) : Json(number_of(mistake.state.mover))},
          {"played", code_of(mistake.played)},
          {"best", code_of(mistake.best)},
          {"turns_lost", mistake.decisive ? Json(nullptr) : Json(mistake.turns)}};
}

struct SideTotal {
  int mistakes = 0;
  int turns = 0;
};

class Reviewer {
 public:
  Reviewer(const Rules& rules, const Oracle& oracle, Line line, Players players, Grid::Look look)
      : rules_(rules), oracle_(oracle), line_(line), players_(std::move(players)), look_(look) {}

  [[nodiscard]] int slides() const { return static_cast<int>(mistakes_.size()) + 1; }
  View operator()(std::size_t index) const {
    return index < mistakes_.size() ? mistake_view(index) : summary();
  }

  void add_to(Json& json) const {
    json["par"] = turns_json(par_);
    json["computer_mistakes"] = Json::array();
    for (const Mistake& mistake : mistakes_) {
      json[players_.is_person(mistake.state.mover) ? "mistakes" : "computer_mistakes"].push_back(
          mistake_json(mistake));
    }
    json["cops_turns_lost"] = total_of(Mover::cop1).turns;
    json["robber_turns_lost"] = total_of(Mover::robber).turns;
  }

 private:
  [[nodiscard]] SideTotal total_of(Mover side) const {
    SideTotal total;
    for (const Mistake& mistake : mistakes_) {
      if (mistake.is_robbers() != (side == Mover::robber)) continue;
      ++total.mistakes;
      total.turns += mistake.turns;
    }
    return total;
  }

  [[nodiscard]] Text cops_cost(const Mistake& mistake) const {
    const Text turns = counted_turns(mistake.turns);
    if (players_.has_perfect_robber() && mistake.stood)
      return say("That threw away the win.", "Con esa jugada ya no se podía ganar.");
    if (players_.has_perfect_robber() && !mistake.decisive)
      return say("That cost {}.", "Eso costó {}.", turns);
    if (!mistake.decisive)
      return say("Against a perfect robber, that costs {}.", "Contra un ladrón perfecto, eso cuesta {}.",
                 turns);
    return joined(
        {say("A perfect robber would get away from here.", "Un ladrón perfecto se escaparía desde aquí."),
         mistake.turns > 0 ? say("This one did not, but the catch was put off by {}.",
                                 "Este no lo hizo, pero la captura se retrasó {}.", turns)
                           : Text{}},
        " ");
  }

  [[nodiscard]] Text robbers_cost(const Mistake& mistake) const {
    const Text turns = counted_turns(mistake.turns);
    const Text cost =
        players_.is_person(Mover::robber)
            ? say("Against perfect cops, that costs {}.", "Contra policías perfectos, eso cuesta {}.", turns)
            : say("That gave {} back to the cops.", "Con eso les devolvió {} a los policías.", turns);
    return joined(
        {mistake.decisive ? say("He could have got away for good.", "Podía haberse escapado para siempre.")
                          : Text{},
         mistake.turns > 0 ? cost : Text{}},
        " ");
  }

  [[nodiscard]] View mistake_view(std::size_t index) const {
    const Mistake& mistake = mistakes_[index];
    const Mover mover = mistake.state.mover;
    Grid grid = grid_of(rules_, mistake.state, look_, Sides::nobody);
    grid.title = say("Review: mistake {} of {}, in turn {}", "Revisión: error {} de {}, en el turno {}",
                     index + 1, mistakes_.size(), mistake.state.turns + 1);
    grid.arrows = {arrow_of(mistake.state, mistake.played, false),
                   arrow_of(mistake.state, mistake.best, true)};
    return {std::move(grid),
            {say("{} chose: {}. A best move: {}.", "{} eligió: {}. Lo mejor era: {}.",
                 played_by(name_of(rules_, mover), players_.name(mover)), name_of(mistake.played),
                 name_of(mistake.best)),
             mistake.is_robbers() ? robbers_cost(mistake) : cops_cost(mistake)}};
  }

  // Empty for a side that the computer played without a mistake.
  [[nodiscard]] Text verdict_on(Mover side) const {
    const auto [count, turns] = total_of(side);
    if (count == 0 && !players_.is_person(side)) return {};
    const bool is_robber = side == Mover::robber;
    const Text who = played_by(is_robber ? label_of(side) : cops_label(rules_), players_.name(side));
    const Text mistakes = counted(count, say("mistake", "error"), say("mistakes", "errores"));
    if (count == 0) return say("{}: no mistakes.", "{}: sin errores.", who);
    if (turns == 0) return say("{}: {}.", "{}: {}.", who, mistakes);
    return is_robber ? say("{}: {}, giving back {} in all.", "{}: {}. En total devolvió {}.", who, mistakes,
                           counted_turns(turns))
                     : say("{}: {}, costing {} in all.", "{}: {}, con un costo total de {}.", who, mistakes,
                           counted_turns(turns));
  }

  [[nodiscard]] std::vector<Text> verdict() const {
    if (line_.size() == 1)
      return {say("No move was made, so there is nothing to review.",
                  "No se hizo ninguna jugada, así que no hay nada que revisar.")};
    if (mistakes_.empty()) {
      return {par_ == never ? say("No mistakes: this start cannot be won against a perfect robber.",
                                  "Sin errores: este inicio no se puede ganar contra un ladrón perfecto.")
                            : say("No mistakes: every move was a best one.",
                                  "Sin errores: todas las jugadas fueron óptimas.")};
    }
    std::vector<Text> lines{verdict_on(Mover::cop1), verdict_on(Mover::robber)};
    std::erase(lines, Text{});
    if (const State& last = line_.back().state; par_ != never && caught_by(last.position)) {
      lines.push_back(say("Par was {}, and the catch came in turn {}.",
                          "El objetivo era de {}, y la captura llegó en el turno {}.", counted_turns(par_),
                          whole(last.turns)));
    }
    return lines;
  }

  [[nodiscard]] View summary() const {
    Chart chart{.title = say("Turns still needed for the catch", "Turnos que faltaban para la captura"),
                .x_title = say("Turns played", "Turnos jugados"),
                .y_title = say("Turns", "Turnos"),
                .bars_name = say("This game", "Esta partida"),
                .curve_name = say("Perfect play", "Juego perfecto")};
    bool lost = false;
    for (const auto& step : line_) {
      if (step.state.mover != Mover::cop1) continue;
      const Turns end = catch_turn(rules_, oracle_, step.state);
      lost = lost || end == never;
      chart.bars.push_back(end == never ? 0 : end - step.state.turns);
      if (par_ != never) chart.curve.push_back(std::max(0, par_ - step.state.turns));
    }
    View view{std::move(chart), verdict()};
    if (!players_.has_perfect_robber() && line_.size() > 1) {
      view.lines.push_back(
          say("Each bar and each cost assumes that both sides play perfectly from then on.",
              "Cada barra y cada costo suponen que desde ahí los dos bandos juegan a la perfección."));
    }
    if (lost) {
      view.lines.push_back(say("Where there is no bar, no catch could be forced.",
                               "Donde no hay barra, no se podía forzar la captura."));
    }
    return view;
  }

  const Rules& rules_;
  const Oracle& oracle_;
  Line line_;
  Players players_;
  Grid::Look look_;
  Turns par_ = oracle_(line_.front().state.position);
  std::vector<Mistake> mistakes_ = mistakes_in(rules_, oracle_, line_);
};

}  // namespace

Review review(const Rules& rules, const Oracle& oracle, Line line, const Players& players, Grid::Look look) {
  const State& last = line.back().state;
  Json json{{"game", "cops"},
            {"solved", oracle != nullptr},
            {"par", nullptr},
            {"turns", last.turns},
            {"mistakes", Json::array()}};
  if (!oracle) {
    const View apology{grid_of(rules, last, look, Sides::nobody),
                       {say("{}, so the mistakes are not known.", "{}, así que no se conocen los errores.",
                            beyond_the_table())}};
    return {std::move(json), {1, [apology](int) { return View(apology); }}};
  }
  const Reviewer reviewer(rules, oracle, line, players, look);
  reviewer.add_to(json);
  return {std::move(json), {reviewer.slides(), reviewer}};
}

}  // namespace recreo::cops
