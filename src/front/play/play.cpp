#include "front/play/play.hpp"

#include "front/play/slides.hpp"
#include "games/findings.hpp"
#include "system/interrupt.hpp"
#include "text/strings.hpp"

namespace recreo::play {
namespace {

using std::chrono::milliseconds;

// At a terminal, "h" stands for "hint" and "u" for "undo". Piped input is left as it is.
std::string with_shortcut_expanded(const std::string& line, const Match& match, Language language) {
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
  if (input.kind != Input::Kind::key) return with_shortcut_expanded(input.text, match, language);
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

// Shows the board before a computer's turn: for a moment, which Enter cuts short, or until Enter in a
// demonstration. False if the player leaves.
bool watch_turn(const Match& match, UserInterface& ui) {
  const bool is_demonstration = match.seat().is_demonstration;
  if (!is_demonstration && !ui.is_animated()) return true;
  show_moment(match, match.last_moment(), ui);
  if (is_demonstration && is_interactive())
    return !asks_to_leave(ui.ask(say("Enter: next turn · q: quit ", "Enter: siguiente turno · q: salir ")));
  if (!ui.is_animated()) return true;
  const std::optional<Input> input = ui.pause(ui.motion_left() + milliseconds(450));
  if (!input || asks_to_leave(*input)) return !input;
  // A move typed during the pause is kept for the player's turn, but only in a game that has undo.
  if (!match.helps().empty() && (input->kind == Input::Kind::key || !input->text.empty()))
    ui.put_back(*input);
  return true;
}

Reply watch(Match& match, UserInterface& ui) {
  const bool stays = interruption() == 0 && (match.last_moment() > match.turns() || watch_turn(match, ui));
  return stays ? match.advance() : Reply{Reply::Kind::quit, {}};
}

// Leaves the last move on screen for a moment. Enter ends the pause, and any other text answers the next
// question.
void pause_on_last_move(UserInterface& ui) {
  if (!ui.is_animated()) return;
  if (const auto input = ui.pause(milliseconds(1500)); input && !input->text.empty()) ui.put_back(*input);
}

// A puzzle keeps its board in sight, with the sentences of its report.
void show_verdict(const Match& match, UserInterface& ui) {
  Report report = match.report();
  std::erase_if(report, [](const Block& block) { return !std::holds_alternative<Paragraph>(block); });
  ui.forget_messages();
  Screen screen{.report = std::move(report)};
  if (ui.is_full_screen()) screen.picture = match.grid(match.last_moment());
  ui.show(std::move(screen), [&](Language language) { return match.drawing(match.last_moment(), language); });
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

Text take_turns(Match& match, UserInterface& ui, const std::function<void()>& save) {
  save();
  ui.tell(match.narration(match.last_moment()));
  bool shown = false;
  while (!match.is_over()) {
    if (match.is_asking() && !shown) show_moment(match, match.last_moment(), ui);
    Reply reply{};
    try {
      reply = match.is_asking() ? ask(match, ui) : watch(match, ui);
    } catch (const Interrupted&) {
      return {};
    } catch (const Error& failure) {
      return failure.message();
    }
    if (reply.kind == Reply::Kind::quit) return {};
    save();
    shown = reply.kind == Reply::Kind::refused;
    ui.tell(reply.told, shown ? styles::warning : Style{});
  }
  show_moment(match, match.last_moment(), ui);
  return {};
}

void finish(const Match& match, UserInterface& ui) {
  if (match.is_over()) pause_on_last_move(ui);
  show_ending(match, ui);
  if (const auto chart = match.chart()) ui.show_in_second_window(*chart);
  if (interruption() != 0) return;
  if (ui.confirm(say("Replay the game?", "¿Ver la repetición?"))) {
    replay(match, ui);
    if (ui.is_full_screen()) show_ending(match, ui);
  }
  const bool reviewable = match.can_review() && match.has_moves() && interruption() == 0;
  if (reviewable && ui.confirm(say("Review the moves against perfect play?",
                                   "¿Revisar las jugadas frente al juego perfecto?"))) {
    step_through(match.review().slides, ui);
  }
}

std::optional<int> finish_puzzle(const Match& match, UserInterface& ui, int last_puzzle) {
  const PuzzleResult result = *match.puzzle();
  const int next = result.stars == 0 ? result.number : result.number + 1;
  const Text enter = result.stars == 0    ? say("try again", "otra vez")
                     : next > last_puzzle ? say("end", "terminar")
                                          : say("next puzzle", "siguiente reto");
  pause_on_last_move(ui);
  show_verdict(match, ui);
  while (true) {
    const Input input =
        ui.ask(say("Enter: {} · a: again · r: replay · v: review · q: quit ",
                   "Enter: {} · a: reintentar · r: repetición · v: revisar · q: salir ", enter));
    const std::string word = folded(input.text);
    if (asks_to_leave(input)) return std::nullopt;
    if (input.kind == Input::Kind::line && word.empty())
      return next > last_puzzle ? std::nullopt : std::optional(next);
    if (word == "a") return result.number;
    if (word == "r") replay(match, ui);
    if (word == "v") step_through(match.review().slides, ui);
    if (word == "r" || word == "v") show_verdict(match, ui);
  }
}

Report full_report(const Match& match) {
  Report report = match.report();
  if (const auto chart = match.chart()) report.emplace_back(Picture{*chart});
  return report;
}

}  // namespace recreo::play
