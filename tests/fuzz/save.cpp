#include "fuzz.hpp"
#include "games/findings.hpp"

void recreo::fuzz::read_save(std::string_view text) {
  const Loaded loaded = load_match(decoded(text));
  Match& match = *loaded.match;
  show(match);
  Settings settings;
  settings.set("memory", "1");
  match.prepare(settings, {});
  if (match.can_review()) require(match.review().slides.count > 0);
  if (!match.is_over() && !match.is_asking()) match.advance();
  for (const char* answer : {"hint", "undo", "", "1", "n"}) match.answer(answer, Language::english);
  try {
    require(load_match(loaded.text + match.take_unsaved()).match->turns() == match.turns());
  } catch (const BadInput&) {
    std::abort();
  }
}
