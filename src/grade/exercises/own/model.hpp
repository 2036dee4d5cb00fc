// Plays a teacher's model, and finds which entry of --inputs is for each of its questions.
#pragma once

#include "grade/comparing/driver.hpp"
#include "grade/exercises/own/effects.hpp"

namespace recreo::grade::own {

class Model {
 public:
  struct Game {
    Played played;
    RecordedGame record;  // without its values and states
  };

  // Throws BadInput, as `play` does, for a model that breaks or asks what the entries do not cover.
  Model(Student& program, std::vector<Answers> entries);

  Game play(int number, int setup, Lean lean = Lean::none, Watch watch = Watch::never);

  // That game again, with some draws of one source loaded.
  Played play_loaded(const RecordedGame& game, std::size_t source, const Loading& loading);

  // Both grow as games reach more of the model. They leave out names, menus and "press Enter".
  [[nodiscard]] std::vector<Question> questions() const;
  [[nodiscard]] const std::vector<Source>& sources() const { return sources_; }
  // The words of every question that has an entry, with that entry.
  [[nodiscard]] std::vector<Question> all_questions() const;
  // Throws BadInput if no question has taken some entry.
  void require_entries_used() const;

  // The words of each question that needs an entry. It guesses where an entry is absent or empty.
  static std::vector<std::string> questions_of(Student& program, std::vector<Answers> entries);

 private:
  // What makes two prompts one question. A teacher may count in any of these ways.
  enum class Identity { site, site_and_words, words };
  struct Asked {
    Question question;
    std::string key;
    int entry = -1;  // none for "press Enter"
    int place = -1;  // among the exercise's own questions
    bool recurs = false;
  };
  class Player;

  Model(Student& program, std::vector<Answers> entries, bool is_asking);
  Game try_game(int number, int setup, Lean lean, Watch watch);
  // Plays a few games from scratch, with guesses for what is not covered.
  void survey(Identity identity);
  Asked& asked_at(const Prompt& prompt, const OutputLines& screen);
  [[nodiscard]] std::size_t entries_taken() const;
  void require_covered() const;

  Student& program_;
  std::vector<Answers> entries_;
  bool is_asking_;  // only the questions are wanted
  Identity identity_ = Identity::site;
  std::set<std::string> not_for_enter_;  // sites whose words only seem to ask for it
  std::vector<Asked> asked_;
  std::vector<Source> sources_;
  std::map<std::string, int> sources_by_key_;
};

}  // namespace recreo::grade::own
