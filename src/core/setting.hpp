// The one description of something that a user can set. The flags, the help, the shell's completion, the
// menu, the page's forms and links, and the keys of a board file are all made from these.
#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <vector>

#include "text/text.hpp"

namespace recreo {

enum class Kind {
  toggle,   // given or not
  number,   // a whole one
  count,    // a whole number so large that a form offers powers of ten
  seconds,  // above 0, with decimals
  list,     // of whole numbers
  text,     // a user's own words
  choice,
  file,  // a path, or the name of a built-in choice
};

// Where a setting is offered. Each value includes those before it: a `form` setting is also a flag and a
// link's key.
enum class Offer { flag, link, more_settings, form, menu };

struct Range {
  static constexpr std::int64_t endless = std::numeric_limits<std::int64_t>::max();

  std::int64_t least = 0;
  std::int64_t most = endless;
};

struct Choice {
  Text name;     // as it is typed
  Text label{};  // in a form
};

struct Setting {
  Kind kind;
  Text name;
  Text help;            // without the range, the choices and the default, which are added to it
  Range range{};        // of the number, or of each in the list
  std::string usual{};  // the default, as it would be typed
  Offer offer = Offer::link;
  Text label{};                         // in a form or the menu
  Text placeholder{};                   // stands for its value in the help, as SIDE in --play-as SIDE
  std::vector<Choice> choices{};        // in the order of the enum that they stand for
  Text unchosen{};                      // a form's label for leaving it unset, such as "By a draw"
  std::vector<std::string> excludes{};  // the keys of the settings that contradict it

  [[nodiscard]] const std::string& key() const { return name.key(); }
  [[nodiscard]] std::vector<Text> names() const { return mapped(choices, &Choice::name); }
  [[nodiscard]] std::vector<std::string> keys() const { return mapped(names(), &Text::key); }
  // The choices, or the numbers of a short range.
  [[nodiscard]] std::vector<Choice> listed() const;

  // A copy with another maximum or default, for when that depends on another setting.
  [[nodiscard]] Setting up_to(std::int64_t most) const;
  [[nodiscard]] Setting usually(std::int64_t number) const;
};

// Null if none has that key.
const Setting* find_setting(const std::vector<Setting>& settings, std::string_view key);
// The same for a name as a user typed it, in either language.
const Setting* setting_named(const std::vector<Setting>& settings, std::string_view typed);

}  // namespace recreo
