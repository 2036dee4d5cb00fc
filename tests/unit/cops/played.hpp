// Plays a game of cops as a person would.
#pragma once

#include <gmock/gmock.h>

#include "games/cops/game.hpp"
#include "games/cops/notation.hpp"
#include "games/findings.hpp"
#include "text/strings.hpp"

namespace recreo::cops {

inline std::string english(const Text& text) { return text.in(Language::english); }

// Any map file reads as a ring with a dead end.
inline Settings settings_of(const Settings::Values& values) {
  Settings settings(values);
  settings.read_text = [](const std::string&) { return "......\n.#.###\n...###\n"; };
  return settings;
}

// A game and the line played in it so far.
class Played {
 public:
  explicit Played(const Settings::Values& values, Seed seed = 1)
      : game(Game::create(settings_of(values), seed, {})), line{{{}, game.start()}} {
    go_on();
  }

  [[nodiscard]] const Moment& now() const { return line.back().state; }
  [[nodiscard]] bool is_over() const { return game.is_over(now()); }

  [[nodiscard]] Meaning<Move> meaning(std::string_view typed) const {
    return game.interpret(now(), typed, Language::english);
  }

  // Makes the player's move and the unasked ones after it, and gives all that he is told.
  std::string move(Direction direction) {
    const std::string told = step({direction});
    return told + go_on();
  }

  std::string type(std::string_view moves) {
    std::string told;
    for (const std::string_view typed : words(moves)) told += move(std::get<Move>(meaning(typed)).way);
    return told;
  }

  [[nodiscard]] Direction hinted() const {
    const Arrow arrow = std::get<Hint>(meaning("hint")).arrow.value();
    for (const Direction way : compass) {
      if (moved({arrow.from.row, arrow.from.col}, way) == Cell{arrow.to.row, arrow.to.col}) return way;
    }
    return Direction::wait;
  }

  void follow_hints() {
    while (!is_over()) move(hinted());
  }

  [[nodiscard]] std::string narration() const { return english(joined(game.narrate(line), " ")) + ' '; }
  [[nodiscard]] std::string verdict() const {
    return english(std::get<Paragraph>(game.report(line, {}).front()).text);
  }

  [[nodiscard]] std::string status() const { return english(joined(game.status(line), " · ")); }
  // The words of every slide.
  [[nodiscard]] std::string review_text() const {
    const Slides slides = game.review(line).slides;
    std::string text;
    for (int slide = 0; slide < slides.count; ++slide)
      text += english(joined(slides.at(slide).lines, " ")) + '\n';
    return text;
  }

  void move_at_random(Seed seed) {
    const std::vector<Direction> legal = legal_moves(rules_in(game.setup_json()), now());
    move(legal[draw(seed, Purpose::die, line.size(), legal.size())]);
  }

  Game game;
  std::vector<Step<Moment, Move>> line;

 private:
  std::string go_on() {
    std::string told;
    while (!is_over() && now().turns < game.turn_limit() &&
           (game.seat(now()).occupant == Seat::Occupant::computer || !game.has_choice(now())))
      told += step(game.unasked_move(now()));
    return told;
  }

  std::string step(Move move) {
    line.push_back({move, game.play(now(), move)});
    return narration();
  }
};

// The cop pushes the robber to the east end and catches him in turn 4.
inline const Settings::Values corridor{{"rows", "1"}, {"cols", "6"}, {"start", "1,2 1,4"}};

inline Settings::Values with(Settings::Values values, const Settings::Values& more) {
  values.insert(more.begin(), more.end());
  return values;
}

}  // namespace recreo::cops
