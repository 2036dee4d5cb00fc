// History, undo and the saved events, written once for any game.
#pragma once

#include <utility>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "games/findings.hpp"
#include "match/match.hpp"
#include "match/save.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo {

template <Playable G>
class MatchOf final : public Match {
 public:
  MatchOf(G game, Seed seed, std::string date, std::string unsaved = {})
      : game_(std::move(game)), seed_(seed), date_(std::move(date)), unsaved_(std::move(unsaved)) {}

  [[nodiscard]] const About& about() const override { return G::about(); }
  [[nodiscard]] Seed seed() const override { return seed_; }
  [[nodiscard]] const std::string& date() const override { return date_; }
  [[nodiscard]] Json setup() const override { return game_.setup_json(); }
  [[nodiscard]] std::optional<int> coin() const override {
    if constexpr (requires { game_.coin(); }) return game_.coin();
    return std::nullopt;
  }

  void prepare([[maybe_unused]] const Settings& settings, [[maybe_unused]] const Work& work) override {
    if constexpr (requires { game_.prepare(settings, work); }) game_.prepare(settings, work);
  }
  [[nodiscard]] bool is_over() const override { return game_.is_over(state()) || turns() >= turn_limit(); }
  [[nodiscard]] Seat seat() const override { return game_.seat(state()); }
  [[nodiscard]] Text mover() const override { return game_.mover(state()); }
  [[nodiscard]] bool is_asking() const override { return !is_over() && is_asked(state()); }
  [[nodiscard]] std::vector<Control> controls() const override { return game_.controls(); }
  [[nodiscard]] std::vector<Control> helps() const override {
    if (!about().can_undo || controls().empty()) return {};
    return {{.answer = "hint", .label = say("Hint", "Pista"), .letters = {say("h", "p"), verbatim("h")}},
            {.answer = "undo", .label = say("Undo", "Deshacer"), .letters = {say("u", "d"), verbatim("u")}}};
  }
  [[nodiscard]] Text prompt() const override { return game_.prompt(state()); }

  Reply answer(std::string_view typed, Language language) override {
    if (typed.size() > limits::typed_line_bytes) {
      return refuse(say("That line is longer than the limit of {} KiB.",
                        "Esa línea supera el límite de {} KiB.", limits::typed_line_bytes / 1024));
    }
    if (is_over()) return refuse(say("The game is over.", "La partida ya terminó."));
    const std::string word = folded(typed);
    if (word == "q") return {Reply::Kind::quit, {}};
    if (word == "undo" || word == "deshacer") return answer_undo();
    if (!is_asking()) return refuse(say("It is not your move.", "No es tu turno."));
    return std::visit([this](const auto& meaning) { return this->take(meaning); },
                      game_.interpret(state(), word, language));
  }

  Reply advance() override { return take(game_.unasked_move(state())); }

  void set_look([[maybe_unused]] const Settings& settings) override {
    if constexpr (requires { game_.set_look(settings); }) game_.set_look(settings);
  }
  [[nodiscard]] int turns() const override { return state().turns; }
  [[nodiscard]] int last_moment() const override {
    return turns() + (turn_ends_.back() < steps_.size() ? 1 : 0);
  }

  [[nodiscard]] Grid grid(int moment) const override {
    Grid grid = game_.grid(line_to(moment));
    if (hinted_ && moment == last_moment()) grid.arrows.push_back(*hinted_);
    return grid;
  }
  [[nodiscard]] Drawing drawing(int moment, Language language) const override {
    return game_.drawing(line_to(moment), grid(moment), language);
  }
  [[nodiscard]] std::vector<Text> status(int moment) const override { return game_.status(line_to(moment)); }

  [[nodiscard]] std::vector<Text> narration(int moment) const override {
    std::vector<Text> told;
    const Line line = line_to(moment);
    for (std::size_t end = moment == 0 ? 1 : turn_ends_[moment - 1] + 1; end <= line.size(); ++end)
      told = std::move(told) + game_.narrate(line.first(end));
    return told;
  }

  [[nodiscard]] std::string outcome() const override {
    return game_.is_over(state()) ? about().ending : is_over() ? "limit" : "quit";
  }
  [[nodiscard]] Text result() const override { return game_.result(steps_); }
  [[nodiscard]] std::optional<int> par() const override {
    if constexpr (requires { game_.par(); }) return game_.par();
    return std::nullopt;
  }
  [[nodiscard]] std::optional<PuzzleResult> puzzle() const override {
    if constexpr (requires { game_.puzzle(steps_, help_); }) return game_.puzzle(steps_, help_);
    return std::nullopt;
  }
  [[nodiscard]] std::optional<Chart> chart() const override {
    if constexpr (requires { game_.chart(steps_); }) return game_.chart(steps_);
    return std::nullopt;
  }

  [[nodiscard]] Report details() const override {
    Report blocks = game_.report(steps_, help_);
    if (outcome() != "limit") return blocks;
    return Report{Paragraph{say("The game stopped at the limit of {}.",
                                "La partida se detuvo en el límite de {}.", counted_turns(turn_limit()))}} +
           blocks;
  }
  [[nodiscard]] Report report() const override {
    return Report{Heading{say("{} (seed {})", "{} (semilla {})", about().title, seed_)},
                  Paragraph{result()}} +
           details();
  }

  [[nodiscard]] Json json() const override {
    Json json{{"game", about().key()}, {"seed", seed_}, {"outcome", outcome()}};
    if (const std::optional<PuzzleResult> result = puzzle())
      json.update({{"puzzle", result->number}, {"stars", result->stars}});
    Json details = game_.report_json(steps_);
    // Growing an ordered object copies its values, and a long game's are large.
    for (const auto& item : details.items()) json[item.key()] = nullptr;
    for (const auto& item : details.items()) json[item.key()] = std::move(item.value());
    return json;
  }

  [[nodiscard]] bool can_review() const override { return reviewable; }
  [[nodiscard]] Review review() const override {
    if constexpr (reviewable) return game_.review(steps_);
    throw BadInput(say("A game of {} is all chance, so there are no moves to review.",
                       "Una partida de {} es puro azar, así que no hay jugadas que revisar.", about().title));
  }

  std::string take_unsaved() override { return std::exchange(unsaved_, {}); }
  [[nodiscard]] bool has_moves() const override { return steps_.size() > 1; }

  void restore(const Json& event) override {
    if (is_over()) throw BadInput(say("The game had already ended.", "La partida ya había terminado."));
    switch (event_kind(event)) {
      case SavedEvent::move: push(game_.read_move(state(), event)); break;
      case SavedEvent::hint: ++help_.hints; break;
      case SavedEvent::undo:
        if (!undo()) throw BadInput(nothing_to_undo());
    }
  }

 private:
  using State = typename G::State;
  using Move = typename G::Move;
  using Line = typename G::Line;

  static constexpr bool reviewable = requires(const G game, Line line) { game.review(line); };

  [[nodiscard]] const State& state() const { return steps_.back().state; }
  [[nodiscard]] Line line_to(int moment) const {
    return Line(steps_).first(moment > turns() ? steps_.size() : turn_ends_[moment]);
  }

  [[nodiscard]] int turn_limit() const {
    if constexpr (requires { game_.turn_limit(); }) return game_.turn_limit();
    return limits::turns;
  }

  [[nodiscard]] bool is_asked(const State& at) const {
    if (game_.seat(at).occupant != Seat::Occupant::person) return false;
    if constexpr (requires { game_.has_choice(at); }) return game_.has_choice(at);
    return true;
  }

  static Reply refuse(const Text& reason) { return {Reply::Kind::refused, {reason}}; }
  static Text nothing_to_undo() {
    return G::about().can_undo
               ? say("There is no move to undo.", "No hay ninguna jugada que deshacer.")
               : say("A game of chance has no undo.", "En un juego de azar no se puede deshacer.");
  }

  Reply take(const Refusal& refusal) { return refuse(refusal.reason); }
  Reply take(const Remark& remark) { return {Reply::Kind::remarked, {remark.text}}; }
  Reply take(const Hint& hint) {
    ++help_.hints;
    hinted_ = hint.arrow;
    unsaved_ += event_line(SavedEvent::hint, Json::object());
    return {Reply::Kind::remarked, {hint.text}};
  }
  Reply take(const Move& move) {
    unsaved_ += event_line(SavedEvent::move, game_.move_json(state(), move));
    push(move);
    return {Reply::Kind::moved, game_.narrate(steps_)};
  }

  Reply answer_undo() {
    if (!undo()) return refuse(nothing_to_undo());
    unsaved_ += event_line(SavedEvent::undo, Json::object());
    return {Reply::Kind::undone, {say("Move taken back.", "Jugada deshecha.")}};
  }

  void push(const Move& move) {
    const int turns_before = turns();
    steps_.push_back({move, game_.play(state(), move)});
    if (turns() > turns_before) turn_ends_.push_back(steps_.size());
    hinted_.reset();
  }

  // Goes back to the last time that the player was asked.
  bool undo() {
    std::size_t kept = steps_.size() - 1;
    while (kept > 0 && !is_asked(steps_[kept - 1].state)) --kept;
    if (kept == 0 || !about().can_undo) return false;
    steps_.resize(kept);
    turn_ends_.resize(turns() + 1);
    hinted_.reset();
    ++help_.undos;
    return true;
  }

  G game_;
  Seed seed_;
  std::string date_;
  std::string unsaved_;
  std::vector<Step<State, Move>> steps_{{Move{}, game_.start()}};
  std::vector<std::size_t> turn_ends_{1};  // how many steps there were after 0, 1, … turns
  HelpTaken help_;
  std::optional<Arrow> hinted_;
};

}  // namespace recreo
