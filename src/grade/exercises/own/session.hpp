// Plays a model's recorded games with a student's program, and keeps count of what they cost.
#pragma once

#include <memory>

#include "grade/exercises/own/effects.hpp"

namespace recreo::grade::own {

// How the model's answers are given to the program.
struct Answering {
  enum class Spelling { as_asked, as_listed, number, initial, capitals, own_words, own_words_turned };

  std::vector<int> order{};  // for each of the model's questions, the one that the program asks in its place
  Spelling spelling = Spelling::as_asked;  // of a word
  std::string separator{};                 // where the first answers all go on one line

  bool operator==(const Answering&) const = default;
};

// Which of the model's draws each of the program's gets. Every pairing serves fair and independent draws, so
// a bad one costs evidence and never a mark. The sets have the keys of sites, and the maps those of draws.
struct Pairing {
  std::set<std::string> apart{};  // they get none of the model's
  std::set<std::string> reversed{};
  std::map<std::string, int> sources{};  // without any, the draws go in order
  std::map<std::string, Exchange> exchanges{};
};

struct Game : Played {
  const RecordedGame* model = nullptr;
  std::size_t first_answers = 0;  // those that it took before it drew
  bool is_too_long = false;
  bool has_model_draws = true;  // each draw was of the kind that the model's was, as far as both went
  bool rounds_draws = false;    // it draws many whole numbers where the model draws a real one
};

class Session {
 public:
  Session(Student& student, const Reading& recorded, const Keyboard& keyboard);

  // Whether a game ends, with as many first answers as the model takes.
  bool gets_through();
  // Finds which questions are the exercise's, and how to get past the others.
  void learn_questions();

  Game play(const RecordedGame& game, Watch watch = Watch::never);
  // With that game's answers, and draws that follow from `number`.
  Game play_anew(const RecordedGame& game, int number);
  // With some of the draws that have that key loaded.
  Played play_loaded(const RecordedGame& game, const std::string& key, const Loading& loading);
  // Whether the draws with that key change anything that lasts.
  bool sways(const RecordedGame& game, const std::string& key);

  [[nodiscard]] const Keyboard& keyboard() const { return driver_.keyboard; }
  // By the language's Pace.
  [[nodiscard]] double seconds_spent() const { return counter_.microseconds / 1e6; }

  const Reading& reading;
  Answering answering;
  Pairing pairing;

 private:
  struct Counter final : Student {
    explicit Counter(Student& counted) : student(counted) {}
    [[nodiscard]] std::vector<std::string> parameters() const override { return student.parameters(); }
    Trace play(const std::vector<int>& arguments, Examiner& examiner) override;

    Student& student;
    double microseconds = 0;
  };
  class Dealer;

  Plan plan_for(const std::shared_ptr<Dealer>& dealer);
  Game play(const std::shared_ptr<Dealer>& dealer, const RecordedGame& game, Watch watch);
  [[nodiscard]] const RecordedGame& plain_game() const;
  [[nodiscard]] bool seems_own(const Moment& now) const;

  Counter counter_;
  Driver driver_;
  std::vector<Answers> answers_;  // for each question
  std::size_t most_steps_ = 0;
};

}  // namespace recreo::grade::own
