// What a program printed at the end of each race, and which of its players is which.
#pragma once

#include "grade/exercises/snakes/cast.hpp"
#include "grade/exercises/snakes/reading.hpp"

namespace recreo::grade::snakes_exam {

// The end of one race.
struct Closing {
  const Race* race;
  std::string text;  // from the last throw on
  OutputLines lines;
  int coin;                // the place of its opening
  int winner;              // a seat
  std::vector<int> plays;  // by seat
  bool is_clear;           // just one player got to the goal
  OutputLines own{};       // the lines from the winning throw on that do not also tell of other throws
};

// The games that one opening began and one seat won, whose reports are worded alike.
struct Group {
  std::vector<const Closing*> endings;
  std::vector<Slot> slots{};
};

// A number of the report that rises with one seat's plays.
struct Count {
  int excess;
  std::optional<int> owner;
};

// What was printed from one throw up to another.
std::string text_of(const Race& race, std::size_t first, std::size_t last = SIZE_MAX);

class Closings {
 public:
  Closings(const Reading& reading, const std::vector<double>& openings);

  [[nodiscard]] int players() const { return players_; }
  // The shortest first.
  [[nodiscard]] const std::vector<Closing>& all() const { return endings_; }
  [[nodiscard]] const std::map<std::pair<int, int>, Group>& groups() const { return groups_; }
  [[nodiscard]] const std::optional<Mention>& cast() const { return cast_; }
  // The player who begins after each opening, as the program calls him.
  [[nodiscard]] const std::vector<int>& firsts() const { return firsts_; }

  // With `#` for each number and each player.
  [[nodiscard]] std::string shape(const OutputLine& line) const;
  [[nodiscard]] bool has_figure(const OutputLine& line) const;
  [[nodiscard]] int player_in(const Closing& ending, int seat) const;
  static bool can_learn(const Group& group);
  [[nodiscard]] std::vector<Count> counts_of(const Group& group, int seat) const;

 private:
  void note(const Race& race, int coin);
  // For each seat after the first opening, the lines that have the square to which it has just moved.
  [[nodiscard]] std::vector<std::vector<OutputLines>> lines_by_mover() const;
  [[nodiscard]] bool is_mention(const OutputLine& line, std::size_t word) const;
  void find_own_lines();
  // Lines such as "A moves to 12" say whose each throw is, better than anything that is on trial.
  [[nodiscard]] std::optional<int> first_by_narration(const Race& race) const;
  // Numbered variables say who is who, unless the first of them is simply whoever begins.
  [[nodiscard]] std::optional<int> first_by_variables(const Race& race) const;
  // Any one source may be the very thing that is wrong, so they vote.
  [[nodiscard]] int first_with(int coin) const;

  const Reading& reading_;
  int players_;
  std::vector<Closing> endings_;
  std::map<std::pair<int, int>, Group> groups_;
  std::optional<Mention> cast_;
  std::vector<int> firsts_;
};

}  // namespace recreo::grade::snakes_exam
