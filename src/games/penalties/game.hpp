// One set-up of Penalties, as the Playable concept asks for it. A turn is one kick.
#pragma once

#include <memory>

#include "core/names.hpp"
#include "games/game.hpp"
#include "games/penalties/habits.hpp"
#include "games/penalties/scoreboard.hpp"
#include "games/penalties/settings.hpp"
#include "games/penalties/shootout.hpp"
#include "games/penalties/tells.hpp"

namespace recreo::penalties {

struct Position {
  int turns = 0;
  Teams teams{};  // outside a shoot-out, only the first kicks
  int aimed = 0;  // between two people, the hidden shot that waits for its dive
  // What a computer that learns has seen of the person while each team kicked: their shots, and their dives.
  std::array<std::shared_ptr<const Habits>, 2> habits{};
};

// A kick as the person who plays the computer sees it: their shot if team 0 kicks, and otherwise their dive.
constexpr Pick persons_pick(int team_kicks, Kick kick) {
  return team_kicks == 0 ? Pick{kick.shot, kick.dive} : Pick{kick.dive, kick.shot};
}

class Game {
 public:
  using State = Position;
  using Move = Kick;  // between two people, a kick is two moves: the shot with dive 0, then both
  using Line = std::span<const Step<State, Move>>;

  // game.cpp: the set-up and the moves
  static const About& about();
  static Game create(const Settings& settings, Seed seed, const Work& work);
  static Game load(const Json& saved, Seed seed);
  [[nodiscard]] Json setup_json() const;

  [[nodiscard]] State start() const;
  [[nodiscard]] bool is_over(const State& position) const;
  [[nodiscard]] State play(const State& position, Move kick) const;
  [[nodiscard]] Move read_move(const State& position, const Json& event) const;
  [[nodiscard]] Json move_json(const State& position, Move kick) const;
  [[nodiscard]] Seat seat(const State& position) const;
  [[nodiscard]] Move unasked_move(const State& position) const {
    return move_with(position, setup_.series.shots[position.turns]);
  }

  // dialogue.cpp: what the player reads and types
  [[nodiscard]] Text mover(const State& position) const;
  [[nodiscard]] static std::vector<Control> controls();
  [[nodiscard]] Text prompt(const State& position) const;
  [[nodiscard]] Meaning<Move> interpret(const State& position, std::string_view typed,
                                        Language language) const;
  [[nodiscard]] std::vector<Text> narrate(Line line) const;
  [[nodiscard]] std::vector<Text> status(Line line) const;
  [[nodiscard]] Grid grid(Line line) const;
  [[nodiscard]] Drawing drawing(Line line, const Grid& grid, Language language) const;

  // report.cpp: how it went
  [[nodiscard]] Text result(Line line) const;
  [[nodiscard]] std::optional<Chart> chart(Line line) const;
  [[nodiscard]] Report report(Line line, const HelpTaken& help) const;
  [[nodiscard]] Json report_json(Line line) const;

 private:
  Game(Setup setup, std::vector<int> fixed_dives, Names names, Seed seed);

  [[nodiscard]] int kicker(const State& position) const { return position.turns % setup_.teams(); }
  // Whether the person who is asked keeps goal.
  [[nodiscard]] bool asks_for_dive(const State& position) const {
    return setup_.people == 2 ? position.aimed != 0 : kicker(position) == 1;
  }
  // The move in which that person picks `zone`.
  [[nodiscard]] Move move_with(const State& position, int zone) const;
  [[nodiscard]] int computer_dive(const State& position) const;
  [[nodiscard]] int computer_shot(const State& position) const;
  [[nodiscard]] std::vector<Kick> kicks_by(int team, Line line) const;

  [[nodiscard]] Text team_label(int team) const;    // "Equipo 1"
  [[nodiscard]] Text team_subject(int team) const;  // "El equipo 1", for the start of a sentence
  [[nodiscard]] Text round_of(int turn) const;
  [[nodiscard]] Text rules() const;
  [[nodiscard]] Text title_of(const State& position) const;
  [[nodiscard]] std::vector<ScoreRow> scoreboard(Line line) const;
  [[nodiscard]] std::vector<Tell> tells_while(int team_kicks, Line line) const;
  [[nodiscard]] Report shootout_report(Line line) const;

  Setup setup_;
  std::vector<int> fixed_dives_;
  Names names_;
  Seed seed_;
};

// study.cpp
Study solve_study();
Study simulate_study();

}  // namespace recreo::penalties
