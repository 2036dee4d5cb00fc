#include "front/wasm/page_match.hpp"

#include <algorithm>
#include <array>

#include "front/wasm/close_up.hpp"
#include "front/wasm/summary.hpp"
#include "front/wasm/to_json.hpp"
#include "games/cops/settings.hpp"
#include "games/findings.hpp"
#include "games/snakes/boards.hpp"
#include "games/snakes/picture.hpp"
#include "match/save.hpp"
#include "scene/layout.hpp"

namespace recreo::wasm {
namespace {

const Control next_turn{
    "next", say("Next turn", "Siguiente turno"), Key::right, {verbatim("Enter"), verbatim(" ")}, {}, 3};

Json look_json(const Match& match) {
  const Setting& look = cops::setting::look;
  if (find_setting(match.about().play_settings, look.key()) == nullptr) return nullptr;
  return look.keys()[static_cast<int>(match.grid(0).look)];
}

Json puzzle_result_json(const std::optional<PuzzleResult>& result) {
  if (!result) return nullptr;
  return {{"number", result->number}, {"turns", result->turns}, {"stars", result->stars}};
}

Json control_json(const Control& control) {
  // As KeyboardEvent.key has them, in the order of Key.
  constexpr std::array names{"ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home",
                             "End",     "Enter",     "Backspace", "Escape"};
  std::vector<Text> keys = control.letters;
  if (control.key) keys.insert(keys.begin(), verbatim(names[static_cast<int>(*control.key)]));
  return {{"answer", control.answer}, {"label", control.label},   {"keys", keys},
          {"row", control.place.row}, {"col", control.place.col}, {"width", control.width}};
}

}  // namespace

Json PageMatch::opening(const std::string& loaded, const Text& warning) {
  const About& about = match_->about();
  return {{"game", about.key()},
          {"seed", match_->seed()},
          {"header", header_line(about, match_->seed(), match_->date(), match_->setup())},
          {"save", loaded + match_->take_unsaved()},
          {"controls", mapped(match_->seat().is_demonstration ? std::vector{next_turn} : match_->controls(),
                              control_json)},
          {"guidance", guidance(*match_)},
          {"look", look_json(*match_)},
          {"helps", mapped(match_->helps(), control_json)},
          {"oddsSettings", odds_settings(*match_)},
          {"coin", match_->has_moves() ? Json(nullptr) : or_null(match_->coin())},
          {"warning", warning.empty() ? Json(nullptr) : Json(warning)},
          {"frame", frame({Reply::Kind::remarked, match_->narration(match_->last_moment())})}};
}

// Buttons and keys answer in English, whatever the page's language.
Json PageMatch::answer(const std::string& typed) {
  if (typed == next_turn.answer && waits_for_watcher()) return advance();
  return frame(match_->answer(typed, Language::english));
}

Json PageMatch::advance() { return frame(match_->advance()); }

Json PageMatch::change_look(const std::string& look) {
  match_->set_look(Settings(Settings::Values{{cops::setting::look.key(), look}}));
  return figure(match_->last_moment());
}

Json PageMatch::ending() {
  const std::optional<Chart> chart = match_->chart();
  return {{"result", match_->result()},
          {"replay", match_->last_moment() + 1},
          {"review", match_->can_review() ? match_->review().slides.count : 0},
          {"report", report_json(match_->details())},
          {"chart", chart ? figure_json(*chart) : Json(nullptr)}};
}

Json PageMatch::replay(int moment) {
  moment = std::clamp(moment, 0, match_->last_moment());
  return {
      {"lines", match_->narration(moment)}, {"status", match_->status(moment)}, {"figure", figure(moment)}};
}

Json PageMatch::review(int slide) {
  const Slides slides = match_->review().slides;
  const View view = slides.at(std::clamp(slide, 0, slides.count - 1));
  shown_.clear();
  Json figure = figure_json(view.picture);
  if (const Grid* const grid = std::get_if<Grid>(&view.picture))
    figure["closeUp"] = close_up_json(*grid, grid->focus);
  return {{"lines", view.lines}, {"status", Json::array()}, {"figure", std::move(figure)}};
}

// A demonstration stops at the end of each turn.
bool PageMatch::waits_for_watcher() const {
  return !match_->is_over() && match_->seat().is_demonstration && match_->last_moment() == match_->turns();
}

std::optional<Text> PageMatch::asking() const {
  if (waits_for_watcher()) return say("Turn {}", "Turno {}", match_->turns() + 1);
  return match_->is_asking() ? std::optional(match_->mover()) : std::nullopt;
}

Json PageMatch::frame(const Reply& reply) {
  constexpr std::array kinds{"moved", "undone", "remarked", "refused", "quit"};
  const int now = match_->last_moment();
  return {{"kind", kinds[static_cast<int>(reply.kind)]},
          {"over", match_->is_over()},
          {"asking", or_null(asking())},
          {"secret", match_->is_asking() && match_->seat().secret},
          {"puzzle", puzzle_result_json(match_->puzzle())},
          {"unsaved", match_->take_unsaved()},
          {"lines", reply.told},
          {"status", match_->status(now)},
          {"figure", figure(now)}};
}

// A matrix's pieces come with no trail, so each is given one from where it was last shown.
Json PageMatch::figure(int moment) {
  Grid grid = match_->grid(moment);
  if (grid.kind != Grid::Kind::matrix) {
    Json figure = figure_json([&](Language language) { return match_->drawing(moment, language); },
                              description_of(grid));
    if (grid.kind == Grid::Kind::goal) {
      figure.erase("board");  // the scoreboard under it is part of the game
    } else {
      if (!links_) links_ = snakes::links_of(snakes::Rules(snakes::load_board(match_->setup()["board"])));
      figure["closeUp"] = race_close_up_json(grid, grid.focus, *links_, !match_->is_over());
    }
    return figure;
  }
  trail_from(shown_, grid);
  shown_ = grid.pieces;
  // The close-up stays with the player while the computer replies.
  if (moment < match_->last_moment() || asking() || match_->is_over() || !followed_) followed_ = grid.focus;
  Json figure = figure_json(grid);
  figure["closeUp"] = close_up_json(grid, *followed_);
  return figure;
}

}  // namespace recreo::wasm
