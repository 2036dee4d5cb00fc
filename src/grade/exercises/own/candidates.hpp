// The places in a program's output that may hold a result, each with how well it agrees with the model.
#pragma once

#include "grade/comparing/readout.hpp"
#include "grade/exercises/own/session.hpp"

namespace recreo::grade::own {

// The games that a program has played.
struct Season {
  struct Entry {
    const RecordedGame* model;
    bool is_paired;  // it had the model's draws, and not only its answers
    bool has_ended;
    bool has_draws;
  };

  void add(const Game& game, bool is_paired);

  std::vector<Entry> games;
  Readouts readouts;
};

// What the model's games say of one result.
struct Expected {
  Expected(const Reading& reading, std::size_t number, bool is_in_doubt);

  [[nodiscard]] Span in(const RecordedGame& game) const;
  [[nodiscard]] bool is_chancy() const { return luck < 0.98; }

  const Result* result;
  std::size_t place;
  bool may_be_unasked;
  OutputLine label;                          // the words by which a program's line may be known for it
  std::map<int, std::vector<Span>> samples;  // by their set-up
  double luck = 0;                           // how often two games with the same answers agree in it
  double variance = 0;                       // between such games
  double lowest = 0;
  double tolerance = 0;
  bool is_share = false;  // it stays between 0 and 1
};

struct Candidate {
  std::vector<Span> got;                    // in each game. A word is its place, and -1 is none of them.
  std::vector<std::pair<int, int>> places;  // a line and a word, or -1
  bool is_narration = false;
  int label_words = 0;  // those of the result's label that its line has
  int compared = 0;     // paired games
  int differing = 0;    // among those
  double fit =
      0;  // 0 is no better than luck, and 1 follows the model in every game, if need be at a distance

  [[nodiscard]] bool is_perfect() const { return compared > 0 && differing == 0; }
  [[nodiscard]] std::ptrdiff_t games_printed() const;
  // Whether both read the same number or line in most games.
  [[nodiscard]] bool overlaps(const Candidate& other) const;
};

// For each result, the likeliest first.
std::vector<std::vector<Candidate>> candidates_in(const Season& season, const std::vector<Expected>& results);

std::vector<Pair> pairs_of(const Season& season, const Expected& expected, const Candidate& candidate);
// Of the games that are not paired, in the order of Expected::samples.
std::vector<Samples> samples_of(const Season& season, const Expected& expected, const Candidate& candidate);

}  // namespace recreo::grade::own
