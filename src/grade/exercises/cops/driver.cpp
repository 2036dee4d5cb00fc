#include "grade/exercises/cops/driver.hpp"

#include <utility>

#include "grade/comparing/chance.hpp"

namespace recreo::grade::cops_exam {
namespace {

constexpr int most_draws = 20'000;
constexpr int most_opening_questions = 16;
constexpr int most_questions = 400;
// For each opening in turn, the share of the range from 0 to 1 in which its first draws fall.
constexpr std::array widths{1.0, 0.4, 1.0, 0.4, 0.01, 0.4};

// The random numbers for one game. In most openings the first few are close together, so that pieces start on
// one cell unless the program prevents it. In some they are near 0 or 1, to test the edges.
class StartDraws {
 public:
  StartDraws(Seed seed, int opening)
      : chance_(seed, 1000 + opening), width_(widths[opening % widths.size()]) {
    low_ = (1 - width_) * std::array{0.0, 1.0, chance_.quantile()}[opening / widths.size() % 3];
  }

  std::optional<double> next() {
    if (++made_ > most_draws) return std::nullopt;
    return made_ <= crowded ? low_ + width_ * chance_.quantile() : chance_.quantile();
  }

 private:
  static constexpr int crowded = 8;

  Chance chance_;
  double width_;
  double low_;
  int made_ = 0;
};

class GameExaminer : public Examiner {
 public:
  GameExaminer(CopsDriver& driver, PlayedGame& game, const MovePlan& plan)
      : conventions_(driver.conventions),
        giver_(driver.size_giver),
        game_(game),
        plan_(plan),
        rules_(game.opening.size.rules()),
        draws_(driver.seed, game.opening.number),
        answerer_(driver.conventions.keyboard) {}

  std::optional<double> quantile(const Draw& /*draw*/, const Trace& /*so_far*/) override {
    return draws_.next();
  }

  std::optional<std::string> answer(const Prompt& prompt, const Trace& so_far) override {
    if (auto typed = answerer_.given()) return typed;
    if (++questions_ > most_questions) return stop();
    const OutputLines screen = lines_of(so_far.screen());
    const OutputLine line = prompt_in(screen);
    const std::optional<std::size_t> picture = last_picture_in(so_far);
    const bool is_move = conventions_.move_sites.contains(prompt.site.key()) || asks_for_move(line);
    if (!picture ||
        (game_.turns.empty() && !is_move && !giver_.has_given(2) && line.has("cuant* many numero number"))) {
      if (is_move || questions_ > most_opening_questions) return stop();
      if (auto size = giver_.answer(screen)) return size;
      return answerer_.answer(prompt, so_far, 0);
    }
    if (game_.should_end && is_move && has_answered_all()) {
      // One question for both cops may take a q for each, or a single one.
      if (conventions_.separator && !game_.catcher() && !std::exchange(has_typed_lone_q_, true)) return "q";
      game_.asked_again = true;
      return stop();
    }
    if (game_.should_end && is_move) return next_answer(so_far);
    is_over_ = is_over_ || game_.should_end || (!is_move && !game_.turns.empty() && has_closed(so_far, line));
    if (is_over_) return after_the_game(prompt, so_far, screen, *picture);
    if (!is_move && asks_for_key(screen)) return "";
    if (!is_move && game_.turns.empty() && is_yes_or_no(line)) return answerer_.answer(prompt, so_far, 0);
    return move(prompt, so_far, *picture);
  }

 private:
  std::optional<std::string> stop() {
    game_.was_stopped = true;
    return std::nullopt;
  }

  static bool has_closed(const Trace& so_far, const OutputLine& prompt) {
    return !so_far.places_of<Bars>().empty() || speaks_of_replay(prompt) || offers_new_game(prompt);
  }

  Turn& turn() { return game_.turns.back(); }
  bool has_answered_all() { return turn().typed.size() == turn().input.moves.size(); }

  std::optional<std::string> move(const Prompt& prompt, const Trace& so_far, std::size_t picture) {
    const Matrix& matrix = *so_far.at<Matrix>(picture);
    if (game_.turns.empty()) {
      game_.first_picture = picture;
      game_.start = position_in(matrix, conventions_.palette, rules_);
      if (!game_.start || !plan_) return stop();
      return begin_turn(*game_.start, prompt, so_far, picture);
    }
    const Matrix& earlier = *so_far.at<Matrix>(turn().picture);
    if (!has_answered_all()) {
      if (turn().input.kind == TurnInput::Kind::move) {
        if (picture > turn().picture) look_between_cops(matrix, picture);
        sites_.push_back(prompt.site.key());
      }
      return game_.mismatch ? stop() : next_answer(so_far);
    }
    if (turn().input.kind == TurnInput::Kind::illegal) {
      game_.asked_again = true;
      return stop();
    }
    game_.mismatch = follow(matrix, earlier);
    if (game_.mismatch) return stop();
    turn().is_complete = true;
    conventions_.move_sites.insert(sites_.begin(), sites_.end());
    return begin_turn(turn().after, prompt, so_far, picture);
  }

  std::optional<std::string> begin_turn(Position position, const Prompt& prompt, const Trace& so_far,
                                        std::size_t picture) {
    game_.snapshots.push_back({picture, position});
    const TurnInput input = plan_(position, static_cast<int>(game_.turns.size()));
    if (input.kind == TurnInput::Kind::stop) return stop();
    game_.turns.push_back({.before = position, .input = input, .after = position, .picture = picture});
    sites_ = {prompt.site.key()};
    return next_answer(so_far);
  }

  std::string next_answer(const Trace& so_far) {
    turn().last_answer = so_far.events.size();
    std::string answer = next_letter();
    while (conventions_.separator && !has_answered_all()) answer += *conventions_.separator + next_letter();
    return answer;
  }

  std::string next_letter() {
    const auto cop = static_cast<int>(turn().typed.size());
    const TurnInput& input = turn().input;
    if (!game_.should_end) turn().after.cops[cop] = cops::moved(turn().before.cops[cop], input.moves[cop]);
    const bool catches =
        input.kind == TurnInput::Kind::move && turn().after.cops[cop] == turn().before.robber;
    const bool quits = input.kind == TurnInput::Kind::quit && input.moves[cop] == Direction::wait;
    game_.should_end = game_.should_end || catches || quits;
    if (input.moves[cop] == Direction::wait) return turn().typed.emplace_back(input.word);
    return turn().typed.emplace_back(1, conventions_.letters[static_cast<int>(input.moves[cop])]);
  }

  // Checks a picture drawn between cop 1's answer and cop 2's. A program that moves both cops at once still
  // shows cop 1 on his old cell.
  void look_between_cops(const Matrix& matrix, std::size_t picture) {
    const auto shows = [&](Cell cell, double value) { return value_at(matrix, cell) == value; };
    const Palette& palette = conventions_.palette;
    const std::vector<Cell> robbers = cells_with(matrix, palette.robber);
    if (!robbers.empty() && !shows(turn().before.robber, palette.robber)) {
      game_.mismatch = Mismatch{Mismatch::Kind::robber_early, {}, robbers[0]};
    } else if (shows(turn().after.cops[0], palette.cops[0])) {
      game_.snapshots.push_back({picture, turn().midway(), 1});
      has_shown_first_move_ = true;
    } else if (shows(turn().before.cops[0], palette.cops[0]) && has_shown_first_move_) {
      game_.mismatch = Mismatch{Mismatch::Kind::refused, {0}};
    }
  }

  // The cells with that value. If only one is new, that one alone, as a program may fail to erase a piece's
  // old cell.
  static std::vector<Cell> newest(const Matrix& matrix, const Matrix& earlier, double value) {
    const std::vector<Cell> cells = cells_with(matrix, value);
    std::vector<Cell> fresh = cells;
    std::erase_if(fresh, [&](Cell cell) { return value_at(earlier, cell) == value; });
    return fresh.size() == 1 ? fresh : cells;
  }

  std::optional<Cell> robber_in(const Matrix& matrix, const Matrix& earlier) {
    std::vector<Cell> cells = newest(matrix, earlier, conventions_.palette.robber);
    if (cells.empty()) {
      // The 60 that marks a cop's possible move may have been drawn over the robber.
      for (const Direction direction : cops::compass) {
        const Cell cell = cops::moved(turn().before.robber, direction);
        if (value_at(matrix, cell) == conventions_.palette.reachable) cells.push_back(cell);
      }
    }
    return cells.size() == 1 && rules_.board.contains(cells[0]) ? std::optional(cells[0]) : std::nullopt;
  }

  std::optional<Mismatch> follow(const Matrix& matrix, const Matrix& earlier) {
    const Palette& palette = conventions_.palette;
    const std::optional<Cell> robber = robber_in(matrix, earlier);
    std::vector<int> astray;
    for (int cop = 0; cop < rules_.cops; ++cop) {
      const std::optional<double> value = value_at(matrix, turn().after.cops[cop]);
      const bool is_covered = cells_with(matrix, palette.cops[cop]).empty() &&
                              (value == palette.reachable || value == palette.robber);
      if (value != palette.cops[cop] && !is_covered) astray.push_back(cop);
    }
    if (!astray.empty()) {
      const int cop = astray[0];
      const std::vector<Cell> cells = newest(matrix, earlier, palette.cops[cop]);
      if (cells.empty()) return Mismatch{Mismatch::Kind::cop_gone, {cop}};
      const bool is_unmoved = cells[0] == turn().before.cops[cop];
      // While the robber has not moved the turn is not over, and a letter may have gone to the wrong cop.
      if (robber == turn().before.robber && rules_.cops == 2)
        return Mismatch{Mismatch::Kind::refused, is_unmoved ? astray : std::vector{cop}};
      return Mismatch{is_unmoved ? Mismatch::Kind::refused : Mismatch::Kind::strayed, {cop}, cells[0]};
    }
    if (!robber) return Mismatch{Mismatch::Kind::robber_gone};
    turn().after.robber = *robber;
    if (cops::caught_by(turn().after)) return Mismatch{Mismatch::Kind::robber_gone, {}, *robber};
    return std::nullopt;
  }

  std::optional<std::string> after_the_game(const Prompt& prompt, const Trace& so_far,
                                            const OutputLines& screen, std::size_t picture) {
    const OutputLine line = prompt_in(screen);
    const bool has_new_picture = std::exchange(picture_at_question_, picture) != picture;
    const bool is_choice = guesses_for(screen, Phase::playing, {}).kind == Guesses::Kind::choice;
    if (is_replaying_ && has_new_picture && !is_choice && prompt.site.key() != offer_) return "";
    if (!is_replaying_ && asks_for_key(screen) && !speaks_of_replay(line)) return "";
    if (offers_new_game(line) || (is_replaying_ && (prompt.site.key() != offer_ || has_new_picture)))
      return answerer_.answer(prompt, so_far, static_cast<int>(picture) + 1);
    if (!is_replaying_ && is_choice && line.has("segur* sure confirm*"))
      return ways_to_accept(screen).front();
    const std::vector<std::string> answers = ways_to_accept(screen);
    const std::size_t guess = conventions_.yes + (is_replaying_ ? ++refusals_ : 0);
    is_replaying_ = game_.had_offer = true;
    game_.offer_was_clear = is_choice && speaks_of_replay(line);
    offer_ = prompt.site.key();
    return guess < answers.size() ? std::optional(answers[guess]) : std::nullopt;
  }

  Conventions& conventions_;
  SizeGiver& giver_;
  PlayedGame& game_;
  const MovePlan& plan_;
  cops::Rules rules_;
  StartDraws draws_;
  Answerer answerer_;
  int questions_ = 0;
  std::vector<std::string> sites_;  // of this turn's questions
  bool has_shown_first_move_ = false;
  bool has_typed_lone_q_ = false;
  bool is_over_ = false;
  bool is_replaying_ = false;
  std::string offer_;
  std::size_t refusals_ = 0;
  std::size_t picture_at_question_ = 0;
};

}  // namespace

Opening uncrowded_opening(GameSize size, int number) {
  return {size, number * static_cast<int>(widths.size())};
}

PlayedGame CopsDriver::play(const Opening& opening, const MovePlan& plan) {
  PlayedGame game{opening};
  size_giver = SizeGiver(opening.size, conventions.order);
  GameExaminer examiner(*this, game, plan);
  game.trace = student_.play(size_giver.arguments(student_.parameters()), examiner);
  const bool is_outside_play =
      game.turns.empty() ? !last_picture_in(game.trace) && !size_giver.has_given(2) : game.had_offer;
  if (is_outside_play) excuse_if_misanswered(game.trace);
  return game;
}

}  // namespace recreo::grade::cops_exam
