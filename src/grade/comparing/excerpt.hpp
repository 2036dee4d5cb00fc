// What a person sees of a game, without the middle of what is long.
#pragma once

#include <deque>

#include "grade/running/trace.hpp"
#include "scene/report.hpp"

namespace recreo::grade {

class Excerpt {
 public:
  // The event must last until the next `take`.
  void add(const Event& event);
  // Gives what was added since the last time. An unfinished line, such as a question, may be held back.
  Report take(bool holds_open_line = false);

 private:
  struct Item {
    std::string text;
    std::string typed;
    const Event* figure;

    [[nodiscard]] int height() const { return figure != nullptr ? 14 : 1; }
  };

  void end_line(std::string_view typed);
  void keep(Item item);
  static void append(const Item& item, Report& report);

  std::string line_;
  std::vector<Item> first_;
  std::deque<Item> last_;
  int first_height_ = 0;
  int last_height_ = 0;
  bool has_gap_ = false;
};

// Of a whole game, with how it ended.
Report excerpt_of(const Trace& trace);

}  // namespace recreo::grade
