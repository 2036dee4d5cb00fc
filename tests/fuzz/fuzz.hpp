// Outside text may be refused with BadInput. Any other exception, and any broken check, is a fault.
#pragma once

#include <cstdlib>
#include <string_view>

#include "core/error.hpp"
#include "core/json.hpp"
#include "front/terminal/pictures.hpp"
#include "match/games.hpp"
#include "match/save.hpp"
#include "system/files.hpp"
#include "text/strings.hpp"

namespace recreo::fuzz {

void read_answers(std::string_view text);
void read_archive(std::string_view text);
void read_board(std::string_view text);
void read_converted(std::string_view text);
void read_flags(std::string_view text);
void read_map(std::string_view text);
void read_page(std::string_view text);
void read_program(std::string_view text);
void read_record(std::string_view text);
void read_exercise(std::string_view text);
void read_save(std::string_view text);
void read_typed(std::string_view text);
void read_worksheet(std::string_view text);

inline void require(bool condition) {
  if (!condition) std::abort();
}

inline void require_harmless(const Text& text) {
  for (const Language language : {Language::english, Language::spanish})
    require(printable(text.in(language)) == text.in(language));
}

inline void require_inside(std::string_view path) {
  for (const std::string_view part : split(path, "/")) require(!part.empty() && part != "." && part != "..");
}

// Shows the match in every way, which is where a value that slipped through would do its harm.
inline void show(const Match& match) {
  const terminal::OutputDevice device{
      .colours = terminal::OutputDevice::Colours::indexed, .moves_cursor = true, .columns = 80};
  const int moment = match.last_moment();
  const Grid grid = match.grid(moment);
  require(terminal::grid_panel(grid, {80, 20}, device).height() > 0);
  require(terminal::report_panel(match.report(), device).height() > 0);
  require(match.json().contains("outcome"));
  for (const Text& sentence : match.narration(moment)) require_harmless(sentence);
  if (grid.tiles.size() > 200) return;  // too slow to be worth the inputs that it would cost
  require(match.drawing(moment, Language::spanish).width > 0);
  for (const Text& item : match.status(moment)) require_harmless(item);
}

// Starts a game with a small table, plays these answers, and checks that its save opens as the same game.
inline void play(const GameEntry& game, Settings settings, const std::vector<std::string_view>& answers) {
  settings.set("memory", "1");
  if (!settings.has(seed_setting)) settings.set("seed", "1");
  const auto match = game.create(settings, {}, "2030-01-31T12:00:00Z");
  for (const std::string_view answer : answers) {
    for (int unasked = 0; unasked < 3 && !match->is_over() && !match->is_asking(); ++unasked)
      match->advance();
    const Reply reply =
        match->answer(answer, answers.size() % 2 == 0 ? Language::english : Language::spanish);
    require((reply.kind == Reply::Kind::quit) ==
            (folded(answer) == "q" && !match->is_over() && answer.size() <= 4096));
    for (const Text& sentence : reply.told) require_harmless(sentence);
  }
  show(*match);
  try {
    require(load_match(match->take_unsaved()).match->json() == match->json());
  } catch (const BadInput&) {
    std::abort();
  }
}

inline Settings naming_file(const std::string& setting, std::string_view bytes) {
  Settings settings;
  settings.set(setting, "file");
  settings.read_text = [bytes](const std::string&) { return std::optional(decoded(bytes)); };
  return settings;
}

}  // namespace recreo::fuzz
