// A game in progress or a saved one, as every front end sees it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/game.hpp"

namespace recreo {

struct Reply {
  enum class Kind { moved, undone, remarked, refused, quit };

  Kind kind;
  std::vector<Text> told;
};

class Match {
 public:
  virtual ~Match() = default;

  [[nodiscard]] virtual const About& about() const = 0;
  [[nodiscard]] virtual Seed seed() const = 0;
  [[nodiscard]] virtual const std::string& date() const = 0;
  [[nodiscard]] virtual Json setup() const = 0;  // as a saved game's header holds it
  [[nodiscard]] virtual std::optional<int> coin() const = 0;

  // Playing. Until is_over(), call answer() when is_asking() and advance() otherwise. A game that was quit
  // can go on. A loaded game needs prepare() before it is played or reviewed, which may take long.
  virtual void prepare(const Settings& settings, const Work& work) = 0;
  [[nodiscard]] virtual bool is_over() const = 0;
  [[nodiscard]] virtual Seat seat() const = 0;   // whose move it is
  [[nodiscard]] virtual Text mover() const = 0;  // whose move it is, as a heading: "Cop 1"
  [[nodiscard]] virtual bool is_asking() const = 0;
  [[nodiscard]] virtual std::vector<Control> controls() const = 0;
  [[nodiscard]] virtual std::vector<Control> helps() const = 0;  // hint and undo, where there are any
  [[nodiscard]] virtual Text prompt() const = 0;
  virtual Reply answer(std::string_view typed, Language language) = 0;
  virtual Reply advance() = 0;

  // Looking. Moment T is the end of turn T, and 0 the start; a turn under way is one moment more.
  virtual void set_look(const Settings& settings) = 0;  // changes the pictures, and nothing that is saved
  [[nodiscard]] virtual int turns() const = 0;
  [[nodiscard]] virtual int last_moment() const = 0;
  [[nodiscard]] virtual Grid grid(int moment) const = 0;
  [[nodiscard]] virtual Drawing drawing(int moment, Language language) const = 0;
  [[nodiscard]] virtual std::vector<Text> status(int moment) const = 0;
  [[nodiscard]] virtual std::vector<Text> narration(int moment) const = 0;  // of the moves that led to it

  // How it went, so far or in the end.
  [[nodiscard]] virtual std::string outcome() const = 0;
  [[nodiscard]] virtual Text result() const = 0;  // one sentence
  [[nodiscard]] virtual std::optional<int> par() const = 0;
  [[nodiscard]] virtual std::optional<PuzzleResult> puzzle() const = 0;
  [[nodiscard]] virtual std::optional<Chart> chart() const = 0;
  [[nodiscard]] virtual Report details() const = 0;  // what follows the result
  [[nodiscard]] virtual Report report() const = 0;   // a title, the result and the details
  [[nodiscard]] virtual Json json() const = 0;
  [[nodiscard]] virtual bool can_review() const = 0;
  [[nodiscard]] virtual Review review() const = 0;  // its slides are valid until the match changes

  // Saving: the lines that the saved game has gained since the last call. A new game's begin with its header.
  virtual std::string take_unsaved() = 0;
  [[nodiscard]] virtual bool has_moves() const = 0;

  // Loading: repeats one saved event, or throws BadInput if the rules do not allow it.
  virtual void restore(const Json& event) = 0;
};

}  // namespace recreo
