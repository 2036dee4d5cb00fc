#include "grade/exercises/penalties/driver.hpp"

#include <algorithm>
#include <cmath>

#include "grade/comparing/chance.hpp"
#include "grade/running/step_limit.hpp"

namespace recreo::grade::penalties_exam {
namespace {

constexpr std::size_t spare_kicks = 8;
constexpr std::size_t most_questions_doubted = 6;
constexpr int most_trials = 20;

constexpr int perfect = 4;

bool asks_for_zone(const OutputLines& screen, const Keyboard& keyboard, Phase phase) {
  using Kind = Guesses::Kind;
  const OutputLine prompt = screen.empty() ? OutputLine{} : screen.back();
  const Kind kind = guesses_for(screen, phase, keyboard.facts).kind;
  if (prompt.has_number(1) && prompt.has_number(penalties::zones)) return true;
  const bool names_zone =
      prompt.has("zona* zone* donde where aim sector* lugar spot posicion cuadrante direcc*");
  return kind == Kind::unclear ||
         (names_zone && kind != Kind::fact && !prompt.has("press presion* puls* nombre name"));
}

}  // namespace

double quantile_of(int dive) { return quantile_in(dive / 2, dive % 2 * 2); }

// The examiner of one game.
class Driver::Table : public Examiner {
 public:
  Table(const Driver& driver, PlayedShootout& game)
      : driver_(driver), game_(game), answerer_(driver.keyboard_) {}

  std::optional<double> quantile(const Draw& draw, const Trace& so_far) override {
    const std::string stream = driver_.stream_of(draw);
    const std::size_t number = drawn_[stream]++;
    is_endless = number > 20 * (game_.shots.size() + spare_kicks);
    if (answerer_.has_left() || is_endless) return std::nullopt;
    if (stream == driver_.keeper_ && !is_past_the_end_) game_.draws.push_back(so_far.events.size());
    const double quantile = quantile_of(shot(number).dive);
    return driver_.in_two_parts_ && draw.count == 2 ? std::fmod(3 * quantile, 1) : quantile;
  }

  std::optional<std::string> answer(const Prompt& prompt, const Trace& so_far) override {
    if (auto typed = answerer_.given()) return typed;
    const std::string site = prompt.site.key();
    const bool seems_zone =
        game_.asked() < driver_.kicks_ && asks_for_zone(lines_of(so_far.screen()), driver_.keyboard_,
                                                        game_.asked() == 0 ? Phase::opening : Phase::playing);
    if (!is_zone_.try_emplace(site, seems_zone != driver_.misleading_.contains(site)).first->second) {
      // A question that follows the last kick, and followed no other, shows that this game is over.
      if (game_.questions.size() >= game_.shots.size()) {
        is_past_the_end_ = is_past_the_end_ || (game_.asked() > 0 && !between_kicks_.contains(site));
      } else if (game_.asked() > 0) {
        between_kicks_.insert(site);
      }
      return answerer_.answer(prompt, so_far, game_.asked());
    }
    if (is_past_the_end_) return std::nullopt;
    is_endless = game_.questions.size() >= game_.shots.size() + spare_kicks;
    if (answerer_.has_left() || is_endless) return std::nullopt;
    game_.questions.push_back(so_far.events.size());
    return std::to_string(shot(game_.questions.size() - 1).zone);
  }

  bool is_endless = false;

 private:
  [[nodiscard]] Shot shot(std::size_t number) const {
    if (number < game_.shots.size()) return game_.shots[number];
    return {2 + static_cast<int>(number % 4), static_cast<int>(number * 5 % dives)};
  }

  const Driver& driver_;
  PlayedShootout& game_;
  Answerer answerer_;
  std::map<std::string, std::size_t> drawn_;
  std::map<std::string, bool> is_zone_;
  std::set<std::string> between_kicks_;
  bool is_past_the_end_ = false;
};

Driver::Driver(Student& student, Keyboard keyboard, int kicks)
    : student_(student),
      keyboard_(std::move(keyboard)),
      arguments_(keyboard_.arguments_for(student)),
      kicks_(kicks) {
  find_questions();
}

PlayedShootout Driver::play(const std::vector<Shot>& shots) {
  PlayedShootout game{shots};
  Table table(*this, game);
  game.trace = student_.play(arguments_, table);
  const std::vector<std::size_t> prompts = game.trace.places_of<Prompt>();
  const bool was_zone = !game.questions.empty() && game.questions.back() == prompts.back();
  const bool was_plain = was_zone && line_of(game.trace.screen(prompts.back())).has_number(penalties::zones);
  if (!was_plain) excuse_if_misanswered(game.trace);
  const Ending::Cause cause = game.trace.ending.cause;
  game.has_ended = cause == Ending::Cause::finished || (cause == Ending::Cause::stopped && !table.is_endless);
  return game;
}

bool Driver::heeds_zones() {
  return play({2, 0}, kicks_).trace.text() != play({4, 0}, kicks_).trace.text() ||
         play({1, 0}, kicks_).trace.text() != play({3, 0}, kicks_).trace.text();
}

// How well the present way of answering makes a game of it.
int Driver::merit() {
  find_dives(play({2, 0}, kicks_));
  const PlayedShootout game = play({2, 0}, kicks_);
  if (game.asked() == 0) return 0;
  if (!heeds_zones()) return 1;
  const bool has_a_dive_each = game.asked() == game.drawn() || game.asked() + 1 == game.drawn();
  if (game.asked() == kicks_) return has_a_dive_each ? perfect : 3;
  return game.asked() == game.drawn() && game.asked() > 1 ? 3 : 2;
}

void Driver::find_questions() {
  int best = merit();
  auto chosen = std::pair(keyboard_, misleading_);
  const auto consider = [&] {
    const int found = best < perfect ? merit() : 0;
    if (found <= best) return;
    best = found;
    chosen = {keyboard_, misleading_};
  };
  for (int trials = 0; trials < most_trials && best == 0 && keyboard_.try_another(play({}, kicks_).trace);
       ++trials)
    consider();
  keyboard_ = chosen.first;

  const Trace trace = play({2, 0}, kicks_).trace;
  std::vector<std::string> sites;
  for (const std::size_t place : trace.places_of<Prompt>()) {
    const std::string site = trace.at<Prompt>(place)->site.key();
    if (sites.size() < most_questions_doubted && std::count(sites.begin(), sites.end(), site) == 0)
      sites.push_back(site);
  }
  for (std::size_t gap = 0; gap < sites.size(); ++gap) {
    for (std::size_t i = 0; i + gap < sites.size(); ++i) {
      misleading_ = {sites[i], sites[i + gap]};
      consider();
    }
  }
  misleading_ = chosen.second;
  find_dives(play({2, 0}, kicks_));
}

// Remarks may be drawn too. The dives are the series with a draw for each kick.
void Driver::find_dives(const PlayedShootout& game) {
  const std::vector<Draw> all =
      mapped(game.trace.places_of<Draw>(), [&](std::size_t place) { return *game.trace.at<Draw>(place); });
  const auto with_range = [&](std::int64_t count) {
    count_steps(all.size());
    return std::count_if(all.begin(), all.end(), [&](const Draw& draw) { return draw.count == count; });
  };
  pooled_.clear();
  for (const Draw& draw : all) {
    const auto found = with_range(draw.count);
    if (found == game.asked() || (found == game.asked() + 1 && draw.count > 0)) pooled_.insert(draw.count);
  }
  in_two_parts_ = pooled_.contains(2) && pooled_.contains(3) && with_range(penalties::zones) == 0;
  const auto likeness = [&](const Draw& draw) {
    const auto found = std::count_if(all.begin(), all.end(),
                                     [&](const Draw& other) { return stream_of(other) == stream_of(draw); });
    return 4 * (draw.count == penalties::zones) + 3 * (draw.count == 0 || draw.count > 4) +
           2 * (found >= game.asked());
  };
  const auto best = std::max_element(all.begin(), all.end(),
                                     [&](const Draw& a, const Draw& b) { return likeness(a) < likeness(b); });
  keeper_ = best != all.end() ? std::optional(stream_of(*best)) : std::nullopt;
}

std::string Driver::stream_of(const Draw& draw) const {
  count_steps(10);
  return pooled_.contains(draw.count) ? std::to_string(draw.count) : draw.key();
}

}  // namespace recreo::grade::penalties_exam
