// What a game gives the rest of the program. match/ adds history, undo and saving to any type that meets the
// Playable concept, and the front ends play every game through match/.
#pragma once

#include <concepts>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/dice.hpp"
#include "core/json_fwd.hpp"
#include "core/keys.hpp"
#include "core/settings.hpp"
#include "core/work.hpp"
#include "scene/drawing.hpp"
#include "scene/report.hpp"

namespace recreo {

// In games/findings.hpp, which brings in the JSON library.
struct Findings;
struct Review;

// Called whenever Work::progress is. `so_far` is slow, so call it only when the findings will be shown.
using Watcher = std::function<void(const std::function<Findings()>& so_far)>;

// A game's `solve` or `simulate`.
struct Study {
  std::vector<Setting> settings{};
  std::vector<Choice> charts{};  // the names of its pictures, where there is a choice
  Findings (*run)(const Settings&, const Work&) = nullptr;
  // The same as `run`, for a simulation, whose findings can be shown as they grow.
  Findings (*watch)(const Settings&, const Work&, const Watcher&) = nullptr;
};

// A moment of a game, for its picture on the home page.
struct Cover {
  Settings::Values settings;
  std::vector<std::string> answers{};
};

struct About {
  Text name;  // as typed
  Text title;
  Text rules;                     // in a few lines
  Text how_to_play;               // on the page
  std::vector<Setting> settings;  // of the set-up: playing, solving and simulating all take them
  std::vector<Setting> play_settings;
  int (*players)(const Settings&) = nullptr;  // how many of them can have a name
  Study solve;
  Study simulate;
  std::string ending;  // the `outcome` of a game that was played to its end
  bool can_undo = false;
  Cover cover;

  [[nodiscard]] const std::string& key() const { return name.key(); }
};

// One way to answer without typing a line: a key in any front end, and a button on the page.
struct Control {
  std::string answer;
  Text label;
  std::optional<Key> key{};
  std::vector<Text> letters;  // on the page these keys answer at once; elsewhere they need Enter
  Spot place{};               // in the page's pad, which is three columns wide
  int width = 1;
};

// A side, or one player of several. The set-up says who fills each.
struct Seat {
  enum class Occupant { person, computer };

  int number = 0;  // from 0
  Occupant occupant = Occupant::person;
  bool secret = false;            // a person's answer, which no front end echoes or shows
  bool is_demonstration = false;  // the computer's move in a demonstration, which goes a turn at a time
};

// One moment of a game. The first step holds the start, and no move.
template <class State, class Move>
struct Step {
  Move move;
  State state;  // after the move
};

// What a typed line can mean, besides a move: it is refused, it asks for an explanation, or it asks for a
// hint.
struct Refusal {
  Text reason;
};
struct Remark {
  Text text;
};
struct Hint {
  Text text;
  std::optional<Arrow> arrow{};
};
template <class Move>
using Meaning = std::variant<Move, Refusal, Remark, Hint>;

struct HelpTaken {
  int undos = 0;
  int hints = 0;
};

// How a game that is one of the puzzles stands.
struct PuzzleResult {
  int number = 0;  // from 1
  int turns = 0;
  int stars = 0;  // from 1 to 3, and 0 until it is solved
};

// An object of such a type is one set-up. A `Line` is a span of Steps from the start to some moment, and
// every State has `turns`, the turns completed. Chance enters only as part of a Move.
//
// A game may also have: prepare(settings, work), for what a loaded game needs before play goes on;
// has_choice(state), false where a person's only move is made for them; coin(), the toss that it began with;
// chart(line), shown at its end; review(line); par(); puzzle(line, help); set_look(settings); and
// turn_limit(), where it should stop sooner than any game must.
template <class G>
concept Playable = requires(const G game, typename G::State state, typename G::Move move,
                            typename G::Line line, const Json& json, const Settings& settings,
                            const Work& work, const HelpTaken& help, Seed seed,
                            std::string_view folded_answer, Language language) {
  { G::about() } -> std::same_as<const About&>;
  { G::create(settings, seed, work) } -> std::same_as<G>;
  { G::load(json, seed) } -> std::same_as<G>;
  { game.setup_json() } -> std::same_as<Json>;

  // The rules. read_move throws BadInput for a move that they do not allow.
  { game.start() } -> std::same_as<typename G::State>;
  { game.is_over(state) } -> std::same_as<bool>;
  { game.play(state, move) } -> std::same_as<typename G::State>;
  { game.read_move(state, json) } -> std::same_as<typename G::Move>;
  { game.move_json(state, move) } -> std::same_as<Json>;

  // A move comes from a person's answer to a prompt, or else from the game itself.
  { game.seat(state) } -> std::same_as<Seat>;
  { game.mover(state) } -> std::same_as<Text>;
  { game.controls() } -> std::same_as<std::vector<Control>>;
  { game.prompt(state) } -> std::same_as<Text>;
  { game.interpret(state, folded_answer, language) } -> std::same_as<Meaning<typename G::Move>>;
  { game.unasked_move(state) } -> std::same_as<typename G::Move>;

  // What to show at the end of `line`.
  { game.narrate(line) } -> std::same_as<std::vector<Text>>;
  { game.status(line) } -> std::same_as<std::vector<Text>>;
  { game.grid(line) } -> std::same_as<Grid>;
  { game.drawing(line, game.grid(line), language) } -> std::same_as<Drawing>;
  { game.result(line) } -> std::same_as<Text>;
  { game.report(line, help) } -> std::same_as<Report>;
  { game.report_json(line) } -> std::same_as<Json>;
};

}  // namespace recreo
