#include "front/play/play.hpp"

#include "front/play/slides.hpp"
#include "games/findings.hpp"
#include "system/interrupt.hpp"
#include "text/strings.hpp"

namespace recreo::play {
namespace {

using std::chrono::milliseconds;

// A letter asks for help only at a terminal: for a script, whatever is not a move is asked for again.
std::string spelled_out(const std::string& line, const Match& match, Language language) {
  for (const Control& help : match.helps()) {
    for (const Text& letter : help.letters) {
      if (folded(line) == letter.in(language) && is_interactive()) return help.answer;
    }
  }
  return line;
}

// Nothing for a key that means nothing in this game.
std::optional<std::string> answer_in(const Input& input, const Match& match, Language language) {
  if (input.kind == Input::Kind::end) return "q";
  if (input.kind != Input::Kind::key) return spelled_out(input.text, match, language);
  for (const Control& control : match.controls()) {
    if (control.key == input.key) return control.answer;
  }
  return std::nullopt;
}

Reply ask(Match& match, UserInterface& ui) {
  while (true) {
    if (const auto answer = answer_in(ui.ask(match.prompt(), match.seat().secret), match, ui.language()))
      return match.answer(*answer, ui.language());
  }
}

// A turn that nobody is asked for gets time to be seen. Enter cuts that short, and q leaves.
Reply watch(Match& match, UserInterface& ui) {
  bool leaves = interruption() != 0;
  if (ui.is_animated() && match.last_moment() == match.turns()) {
    show_moment(match, match.last_moment(), ui);
    const std::optional<Input> input = ui.pause(ui.motion_left() + milliseconds(450));
    leaves = input && (input->kind == Input::Kind::end || folded(input->text) == "q");
  }
  return leaves ? Reply{Reply::Kind::quit, {}} : match.advance();
}

void show_ending(const Match& match, UserInterface& ui) {
  const std::optional<Chart> chart = match.chart();
  Screen screen{.report = match.report()};
  if (chart) {
    screen.picture = *chart;
  } else if (ui.is_full_screen()) {
    Grid board = match.grid(match.last_moment());
    for (Piece& piece : board.pieces) piece.trail.clear();
    screen.picture = std::move(board);
  }
  ui.forget_messages();
  ui.show(std::move(screen));
}

}  // namespace

void take_turns(Match& match, UserInterface& ui, const std::function<void()>& save) {
  save();
  ui.tell(match.narration(match.last_moment()));
  bool shown = false;
  while (!match.is_over()) {
    if (match.is_asking() && !shown) show_moment(match, match.last_moment(), ui);
    const Reply reply = match.is_asking() ? ask(match, ui) : watch(match, ui);
    if (reply.kind == Reply::Kind::quit) return;
    save();
    shown = reply.kind == Reply::Kind::refused;
    ui.tell(reply.told, shown ? styles::warning : Style{});
  }
  show_moment(match, match.last_moment(), ui);
}

void finish(const Match& match, UserInterface& ui) {
  if (match.is_over() && ui.is_animated()) {
    // An Enter only hurries the last move off the screen; anything more answers the question to come.
    if (const auto input = ui.pause(milliseconds(1500)); input && !input->text.empty()) ui.put_back(*input);
  }
  show_ending(match, ui);
  if (const auto chart = match.chart()) ui.show_in_second_window(*chart);
  if (interruption() != 0) return;
  if (ui.confirm(say("Replay the game?", "¿Ver la repetición?"))) {
    replay(match, ui);
    if (ui.is_full_screen()) show_ending(match, ui);
  }
  const bool reviewable = match.can_review() && match.has_moves() && interruption() == 0;
  if (reviewable && ui.confirm(say("Review your moves against perfect play?",
                                   "¿Revisar tus jugadas frente al juego perfecto?"))) {
    step_through(match.review().slides, ui);
  }
}

Report full_report(const Match& match) {
  Report report = match.report();
  if (const auto chart = match.chart()) report.emplace_back(Picture{*chart});
  return report;
}

}  // namespace recreo::play
