// The saved form: JSON Lines, a header and then one event a line. docs/formats.md describes it.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "match/match.hpp"

namespace recreo {

// Raising this takes a migration in load_match and a new folder of fixtures in tests/fixtures/saves.
constexpr int save_version = 1;

enum class SavedEvent { move, undo, hint };

std::string header_line(const About& about, Seed seed, const std::string& date, const Json& setup);
std::string event_line(SavedEvent event, const Json& details);
SavedEvent event_kind(const Json& event);

struct Loaded {
  std::unique_ptr<Match> match;
  std::string text;  // the save in whole lines, for more to be appended to
  Text warning;      // empty unless a torn last line was dropped
};

// Takes decoded text, and checks every move against the rules. Throws BadInput with the line and the reason.
Loaded load_match(std::string_view save);

}  // namespace recreo
