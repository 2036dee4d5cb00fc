#include "grade/exercises/cops/player.hpp"

#include <utility>

#include "grade/comparing/chance.hpp"
#include "grade/comparing/vocabulary.hpp"
#include "grade/exercises/cops/sighting.hpp"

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

// Answers all the questions of one game.
class GameInHand {
 public:
  GameInHand(CopsPlayer& player, PlayedGame& game, const MovePlan& plan)
      : conventions_(player.conventions), giver_(player.size_giver), game_(game), plan_(plan) {}

  std::optional<std::string> answer(const Prompt& prompt, const Moment& now) {
    if (++questions_ > most_questions) return stop();
    const Trace& so_far = now.so_far;
    collect_pictures(so_far);
    const OutputLines screen = lines_of(so_far.screen());
    const OutputLine line = prompt_in(screen);
    const std::optional<std::size_t> picture = game_.last_picture();
    const std::string site = prompt.site.key();
    const bool has_bars = !game_.turns.empty() && !so_far.places_of<Bars>().empty();
    // One line may ask every question, and its place then says nothing.
    const bool is_move_site = picture && !opening_sites_.contains(site) &&
                              (conventions_.move_sites.contains(site) || has_item(sites_, site));
    const bool is_move = is_move_site || (asks_for_move(line) && !has_bars);
    const bool may_be_opening = game_.turns.empty() && !is_move;
    if (!picture || (may_be_opening && !giver_.has_given(2) && line.has(vocabulary::how_many))) {
      if (is_move || questions_ > most_opening_questions) return stop();
      opening_sites_.insert(site);
      if (auto size = giver_.answer(screen)) return size;
      return now.answerer.answer(prompt, so_far, 0);
    }
    if (game_.should_end && is_move) return has_answered_all() ? when_asked_again() : next_answer(so_far);
    is_over_ =
        is_over_ || game_.should_end ||
        (!is_move && !game_.turns.empty() && (has_bars || speaks_of_replay(line) || offers_new_game(line)));
    if (is_over_) return after_the_game(prompt, now, screen, *picture);
    if (!is_move && asks_for_key(screen)) return "";
    if (may_be_opening && !line.has(vocabulary::moving) &&
        (is_yes_or_no(line) || line.has(vocabulary::a_name)))
      return now.answerer.answer(prompt, so_far, 0);
    if (may_be_opening && !line.has(vocabulary::moving)) has_guessed_question_ = true;
    return move(site, so_far, *picture);
  }

  // Reads what the program showed after its last question.
  void finish() {
    collect_pictures(game_.trace);
    if (game_.turns.empty()) {
      const GameSize size = game_.opening.size;
      const std::optional<std::size_t> picture = game_.last_picture();
      if (!picture && !giver_.has_given(2)) excuse_if_misanswered(game_.trace);
      if (!picture || game_.trace.ending.cause == Ending::Cause::stopped ||
          game_.last_matrix().rows != size.rows)
        return;
      // Unfinished work may show its board and ask for no move.
      if (const auto start = read_start(*picture)) game_.snapshots.push_back({*picture, *start});
      return;
    }
    if (game_.had_offer || (has_guessed_question_ && conventions_.move_sites.empty()))
      excuse_if_misanswered(game_.trace);
    if (guess_ && !(game_.catcher() && game_.has_ended()))
      return game_.cut_at(*guess_, Mismatch::Kind::robber_hidden);
    const std::size_t picture = game_.picture_after(turn());
    if (!game_.was_stopped && picture > turn().last_answer) see_cops(game_, conventions_.palette, picture);
  }

 private:
  std::optional<std::string> stop() {
    game_.was_stopped = true;
    return std::nullopt;
  }

  Turn& turn() { return game_.turns.back(); }
  bool has_answered_all() { return turn().answered == std::ssize(turn().input.keys); }

  void collect_pictures(const Trace& trace) {
    const GameSize size = game_.opening.size;
    for (; collected_ < trace.events.size(); ++collected_) {
      std::optional<Matrix> matrix;
      if (const auto* drawn = trace.at<Matrix>(collected_)) matrix = *drawn;
      if (const auto* printed = trace.at<Printed>(collected_);
          printed != nullptr && conventions_.prints_board)
        matrix = matrix_printed(printed->text);
      if (!matrix) continue;
      game_.pictures[collected_] = conventions_.margin
                                       ? part_of(*matrix, *conventions_.margin, size.rows, size.cols)
                                       : std::move(*matrix);
    }
  }

  std::optional<Position> read_start(std::size_t picture) {
    game_.first_picture = picture;
    game_.start = position_in(game_.matrix(picture), conventions_.palette, game_.opening.size.rules());
    if (game_.start && game_.opening.swaps_twins) std::swap(game_.start->cops[0], game_.start->cops[1]);
    return game_.start;
  }

  std::optional<std::string> when_asked_again() {
    // One question for both cops may take a q for each, or a single one. Capitals may be for moves only.
    const bool has_other_q = conventions_.separator || conventions_.takes_capitals;
    if (has_other_q && !game_.catcher() && !std::exchange(has_typed_lone_q_, true)) return "q";
    game_.asked_again = true;
    return stop();
  }

  std::optional<std::string> move(const std::string& site, const Trace& so_far, std::size_t picture) {
    const Palette& palette = conventions_.palette;
    if (game_.turns.empty()) {
      const std::optional<Position> start = read_start(picture);
      return start && plan_ ? begin_turn(*start, site, so_far, picture) : stop();
    }
    if (!has_answered_all()) {
      if (turn().input.kind == TurnInput::Kind::move) {
        if (picture > turn().picture) see_between_cops(game_, palette, picture);
        sites_.push_back(site);
      }
      return game_.mismatch ? stop() : next_answer(so_far);
    }
    if (guess_) return stop();
    see_cops(game_, palette, picture);
    if (turn().input.kind == TurnInput::Kind::illegal) {
      game_.asked_again = true;
      return stop();
    }
    game_.mismatch = follow_turn(game_, palette, picture);
    if (game_.mismatch && game_.mismatch->kind != Mismatch::Kind::robber_hidden) return stop();
    // A hidden robber is taken to be on one of his likely cells, which a catch there can prove.
    if (std::exchange(game_.mismatch, std::nullopt)) guess_ = game_.turns.size() - 1;
    turn().is_complete = true;
    conventions_.move_sites.insert(sites_.begin(), sites_.end());
    return begin_turn(turn().after, site, so_far, picture);
  }

  std::optional<std::string> begin_turn(Position position, const std::string& site, const Trace& so_far,
                                        std::size_t picture) {
    game_.snapshots.push_back({picture, position});
    const TurnInput input = plan_(position, static_cast<int>(game_.turns.size()));
    if (input.kind == TurnInput::Kind::stop) return stop();
    game_.turns.push_back({.before = position, .input = input, .after = position, .picture = picture});
    sites_ = {site};
    return next_answer(so_far);
  }

  std::string next_answer(const Trace& so_far) {
    turn().last_answer = so_far.events.size();
    std::string answer = next_key();
    while (conventions_.separator && !has_answered_all()) answer += *conventions_.separator + next_key();
    return turn().typed.emplace_back(conventions_.spelt(answer));
  }

  std::string next_key() {
    const TurnInput& input = turn().input;
    const Key& key = input.keys[turn().answered++];
    if (game_.should_end) return key.text;
    turn().after = key.after(turn().after);
    game_.should_end = input.kind == TurnInput::Kind::move
                           ? cops::caught_by(turn().midway()).has_value()
                           : input.kind == TurnInput::Kind::quit && key.text == "q";
    return key.text;
  }

  std::optional<std::string> after_the_game(const Prompt& prompt, const Moment& now,
                                            const OutputLines& screen, std::size_t picture) {
    const OutputLine line = prompt_in(screen);
    const std::string site = prompt.site.key();
    const bool has_new_picture = std::exchange(picture_at_question_, picture) != picture;
    const bool is_choice = guesses_for(screen, Phase::playing, {}).kind == Guesses::Kind::choice;
    is_replaying_ = is_replaying_ || (game_.had_offer && has_new_picture);
    if (is_replaying_ && has_new_picture && !is_choice && site != offer_) return "";
    if (!is_replaying_ && site != offer_ && asks_for_key(screen) && !speaks_of_replay(line)) return "";
    // A question between the turns of the replay, or before the histogram, is asking whether to go on.
    if (is_replaying_ && is_choice && site != offer_ && !offers_new_game(line) &&
        !line.has(vocabulary::to_leave) &&
        ((has_new_picture && replayed_++ < game_.turns.size()) || now.so_far.places_of<Bars>().empty()))
      return ways_to_accept(screen).front();
    if (is_replaying_) return now.answerer.answer(prompt, now.so_far, static_cast<int>(picture) + 1);
    if (offers_new_game(line)) {
      // The driver ends a game once its answerer has declined another, and the replay may be still to come.
      if (!decliner_) decliner_.emplace(now.answerer);
      return decliner_->answer(prompt, now.so_far, 1);
    }
    const std::vector<std::string> answers = ways_to_accept(screen);
    if (is_choice && line.has(vocabulary::confirming)) return answers.front();
    // The offer may follow another question, such as whether to draw the histogram.
    const std::size_t guess = conventions_.yes + times_asked_[site]++;
    game_.had_offer = true;
    offer_ = site;
    return guess < answers.size() ? std::optional(answers[guess]) : std::nullopt;
  }

  Conventions& conventions_;
  SizeGiver& giver_;
  PlayedGame& game_;
  const MovePlan& plan_;
  int questions_ = 0;
  std::size_t collected_ = 0;
  std::set<std::string> opening_sites_;
  std::vector<std::string> sites_;     // of this turn's questions
  std::optional<std::size_t> guess_;   // the turn in which the robber's cell was guessed
  bool has_guessed_question_ = false;  // nothing said that the first question after the board was for a move
  bool has_typed_lone_q_ = false;
  bool is_over_ = false;
  bool is_replaying_ = false;
  std::size_t replayed_ = 0;
  std::string offer_;
  std::map<std::string, std::size_t> times_asked_;
  std::optional<Answerer> decliner_;
  std::size_t picture_at_question_ = 0;
};

}  // namespace

Opening uncrowded_opening(GameSize size, int number) {
  return {size, number * static_cast<int>(widths.size())};
}

PlayedGame CopsPlayer::play(const Opening& opening, const MovePlan& plan) {
  const GameSize size = opening.size;
  PlayedGame game{opening,
                  {size.rows - conventions.excess.row, size.cols - conventions.excess.col, size.cops}};
  size_giver = SizeGiver(game.typed_size, conventions.order);
  StartDraws draws(seed, opening.number);
  GameInHand hand(*this, game, plan);
  const Plan whole{
      .draw = [&](const Draw& /*draw*/, const Moment& /*now*/) { return draws.next(); },
      .seems_own = [](const Moment& /*now*/) { return true; },
      .answer = [&](const Prompt& prompt, const Moment& now) { return hand.answer(prompt, now); }};
  game.trace = driver.play(whole, size_giver.arguments(driver.parameters())).trace;
  hand.finish();
  return game;
}

}  // namespace recreo::grade::cops_exam
