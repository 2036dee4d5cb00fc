#include "grade/exercises/snakes/reading.hpp"

#include <algorithm>
#include <numeric>

namespace recreo::grade::snakes_exam {
namespace {

constexpr double few_errors = 0.25;  // below which no other form or source of numbers is tried

// Follows one game.
class Follower {
 public:
  // `first` is the player who begins, where no move will show that.
  Follower(const Reading& reading, const Game& game, std::size_t number, int players, int first)
      : reading_(reading), rules_(*reading.rules), number_(number), race_{&game}, waiting_(players) {
    for (int player = 0; player < players; ++player)
      race_.starts.push_back(seen(player, 0).value_or(rules_.board().start));
    squares_ = race_.starts;
    std::iota(waiting_.begin(), waiting_.end(), 0);
    std::rotate(waiting_.begin(), waiting_.begin() + beginner().value_or(first), waiting_.end());
    for (std::size_t step = 0; (step + 1) * reading.form.draws <= game.draws.size(); ++step) {
      for (int i = 0; i < reading.form.throws; ++i) follow(step, i);
    }
  }

  Race race() && { return std::move(race_); }

 private:
  [[nodiscard]] std::optional<int> seen(int player, std::size_t step) const {
    const int place = player - handed_on_;
    if (place < 0 || place >= std::ssize(reading_.squares)) return std::nullopt;
    return reading_.squares[place].games[number_][step];
  }
  [[nodiscard]] bool has_moved(int player, std::size_t step) const {
    return seen(player, step + 1).value_or(squares_[player]) != squares_[player];
  }

  // The first throws may move nobody, so it is counted back from the first that does.
  [[nodiscard]] std::optional<int> beginner() const {
    const Game& game = *race_.game;
    const int players = static_cast<int>(squares_.size());
    int turn = 0;
    for (std::size_t step = 0;
         (step + 1) * reading_.form.draws <= game.draws.size() && reading_.form.throws == 1; ++step) {
      for (int player = 0; player < players; ++player) {
        if (has_moved(player, step)) return (player + players - turn % players) % players;
      }
      turn += !reading_.dice.draws_again || reading_.dice.face(game.draw(step)) != 0;
    }
    return std::nullopt;
  }

  // Whoever moved. If nobody was seen to, it is the next in turn, unless the program keeps no turns.
  int mover(std::size_t step, int face, bool is_last) {
    int fitting = 0;
    const auto merit = [&](int player) {
      const int to = landing(rules_, squares_[player], face).to;
      const bool is_next = player == waiting_.front();
      if (has_moved(player, step)) return 10 + 3 * is_next + 2 * (seen(player, step + 1) == to);
      if (reading_.keeps_turns) return static_cast<int>(is_next);
      const bool fits =
          is_last ? rules_.has_won(to) && !rules_.has_won(squares_[player]) : to == squares_[player];
      fitting += fits;
      return 2 * fits + (player == waiting_.back());
    };
    const std::vector<int> merits = mapped(waiting_, merit);
    const auto best = std::max_element(merits.begin(), merits.end());
    race_.is_doubtful = race_.is_doubtful ||
                        (!reading_.keeps_turns && *best < 10 && fitting != 1 && reading_.squares.size() > 1);
    return waiting_[best - merits.begin()];
  }

  void follow(std::size_t step, int number) {
    count_steps(30);
    const Game& game = *race_.game;
    const Form form = reading_.form;
    Throw one{{},
              form.face(game, step, number, [&](const Draw& draw) { return reading_.dice.face(draw); }),
              step * form.draws + number % form.draws};
    if (one.face == 0 && reading_.dice.draws_again) return;
    const bool is_last = (step + 2) * form.draws > game.draws.size();
    one.player = form.throws > 1 ? waiting_.front() : mover(step, one.face, is_last);
    // Where one throw serves a round, the first round may begin halfway, and the last may end there.
    if (form.throws > form.draws && (step == 0 || race_.win) && !has_moved(one.player, step)) {
      std::rotate(waiting_.begin(), waiting_.begin() + 1, waiting_.end());
      return;
    }
    one.from = squares_[one.player];
    const int by_rules = landing(rules_, one.from, one.face).to;
    std::optional<int> to = seen(one.player, step + 1);
    // A player whose square never changes has no number of his own.
    if (!reading_.squares.empty() && one.player - handed_on_ >= std::ssize(reading_.squares) && !is_last &&
        game.is_watched)
      to = one.from;
    // One variable may serve for each player in turn, who then races alone.
    const bool hands_on = reading_.squares.size() == 1 && rules_.has_won(by_rules) && to == race_.starts[0] &&
                          handed_on_ + 1 < std::ssize(squares_);
    if (hands_on) to.reset();
    one.to = squares_[one.player] = to.value_or(by_rules);
    one.is_seen = to && reading_.dice.is_sure(game.draw(one.draw));
    const bool is_first_throw =
        !has_any(race_.throws, [&](const Throw& made) { return made.player == one.player; });
    one.is_in_turn =
        one.player == waiting_.front() || one.to == one.from || !to || (is_first_throw && !throws_again_);

    for (int player = 0; player < std::ssize(squares_) && form.throws == 1 && !hands_on; ++player) {
      if (!has_moved(player, step)) continue;
      one.other = Move{player, squares_[player], *seen(player, step + 1)};
      squares_[player] = one.other->to;
    }
    handed_on_ += hands_on;
    throws_again_ = rules_.throws_again(one.face);
    std::erase(waiting_, one.player);
    waiting_.insert(throws_again_ ? waiting_.begin() : waiting_.end(), one.player);
    if (!race_.win && has_any(squares_, [&](int square) { return rules_.has_won(square); }))
      race_.win = race_.throws.size();
    race_.throws.push_back(one);
  }

  const Reading& reading_;
  const snakes::Rules& rules_;
  std::size_t number_;
  Race race_;
  std::vector<int> waiting_;  // the players, the next in turn first
  std::vector<int> squares_;
  int handed_on_ = 0;

  bool throws_again_ = false;
};

bool breaks_turns(const Race& race) {
  const Throw* const wrong = first_where(race.throws, [](const Throw& one) { return !one.is_in_turn; });
  return wrong != nullptr && (!race.win || wrong <= &race.throws[*race.win]);
}

double errors_in(const Race& race, const Reading& reading) {
  double errors = race.goes_on() || (race.game->has_ended && !race.win);
  for (const int start : race.starts) errors += start != reading.rules->board().start;
  for (std::size_t i = 0; i < race.throws.size() && i <= race.win.value_or(i); ++i) {
    const Throw& one = race.throws[i];
    // A wrong order costs less, as the moves still bear the reading out.
    errors += one.other || !reading.is_right(one) ? 1 : one.is_in_turn ? 0 : 0.1;
  }
  return errors;
}

Reading followed(Reading reading, const std::vector<const Game*>& games, int players) {
  const auto follow = [&](std::size_t game, int first) {
    return Follower(reading, *games[game], game, players, first).race();
  };
  // Which draw of a round is whose can depend only on the opening.
  std::map<double, std::vector<double>> errors_by_first;
  for (std::size_t game = 0; game < games.size(); ++game) {
    std::vector<double>& errors = errors_by_first[games[game]->opening];
    errors.resize(players);
    for (int first = 0; first < players && reading.form.throws > 1; ++first)
      errors[first] += errors_in(follow(game, first), reading);
  }
  std::vector<Race> races;
  double errors = 0;
  double throws = 1;
  for (std::size_t game = 0; game < games.size(); ++game) {
    const std::vector<double>& by_first = errors_by_first[games[game]->opening];
    int first = static_cast<int>(std::min_element(by_first.begin(), by_first.end()) - by_first.begin());
    const Race* const alike = first_where(races, [&](const Race& race) {
      return race.game->opening == games[game]->opening && !race.throws.empty();
    });
    if (!games[game]->is_watched && alike != nullptr) first = alike->throws[0].player;
    races.push_back(follow(game, first));
    errors += errors_in(races.back(), reading);
    throws += static_cast<double>(races.back().throws.size());
  }
  reading.races = std::move(races);
  reading.errors = errors / throws;
  return reading;
}

// Every draw has its usual face.
Dice usual_dice(const std::vector<const Game*>& games, const Course& course) {
  Dice dice;
  for (const Game* game : games) {
    for (std::size_t draw = 0; draw < game->draws.size(); ++draw) dice.meet(game->draw(draw));
  }
  dice.settle(course.board());
  return dice;
}

// For each draw in the source, how often each player's move is what the usual face gives, less how often not.
std::map<std::string, std::map<const Quantity*, int>> agreement_with_usual_dice(
    const Reading& reading, const std::vector<const Game*>& games) {
  std::map<std::string, std::map<const Quantity*, int>> agreement;
  for (const Quantity& square : reading.squares) {
    for_each_change(square, [&](std::size_t game, std::size_t step, int from, int to) {
      const Draw& draw = games[game]->draw(step * reading.form.draws);
      agreement[draw.key()][&square] += landing(*reading.rules, from, usual_face(draw)).to == to ? 1 : -1;
    });
  }
  return agreement;
}

// Gives whether the program prints after a draw that moves nobody, as it would not before drawing again.
bool learn_dice(Reading& reading, const std::vector<const Game*>& games) {
  const Form form = reading.form;
  std::vector<std::pair<const Game*, std::size_t>> idle;
  auto agreement = agreement_with_usual_dice(reading, games);
  // Where players share a die that suits one of them, another's wrong moves say nothing about it.
  const auto is_astray = [&](const Draw& draw, const Quantity& square) {
    auto& by_player = agreement[draw.key()];
    return by_player[&square] < 0 && has_any(by_player, [](const auto& entry) { return entry.second > 5; });
  };
  for (std::size_t game = 0; game < games.size() && form.draws <= form.throws; ++game) {
    for (std::size_t draw = 0; draw < games[game]->draws.size() / form.draws * form.draws; ++draw) {
      const std::size_t step = draw / form.draws;
      int sum = 0;
      bool is_idle = form.throws == 1 && draw + 1 < games[game]->draws.size();
      for (const Quantity& square : reading.squares) {
        const std::optional<int> from = square.games[game][step];
        const std::optional<int> to = square.games[game][step + 1];
        // A setback, or the end of the board, may leave a player in place.
        const int square_now = from.value_or(reading.rules->board().start);
        is_idle = is_idle && games[game]->is_watched && from == to &&
                  square_now + snakes::die_faces < reading.rules->board().squares &&
                  landing(*reading.rules, square_now,
                          1 + static_cast<int>(games[game]->draw(draw).quantile * snakes::die_faces))
                          .to != square_now;
        sum += square_now;
        if (from && to && from != to && !is_astray(games[game]->draw(draw), square))
          reading.dice.note(games[game]->draw(draw), *from, *to, *reading.rules);
      }
      if (!is_idle) continue;
      reading.dice.note(games[game]->draw(draw), sum, sum, *reading.rules);
      idle.emplace_back(games[game], draw);
    }
  }
  reading.dice.settle(reading.rules->board());
  return has_any(idle, [&](const auto& entry) {
    const auto& [game, draw] = entry;
    return reading.dice.face(game->draw(draw)) == 0 &&
           !game->trace.text(game->draws[draw], game->draws[draw + 1]).empty();
  });
}

// Some player mostly moves by a throw, or by that and the same amount more. Otherwise the die is made in a
// way that is not understood, as from several draws, and nothing may be held against the program.
bool follows_the_die(const Reading& reading) {
  std::map<int, std::map<int, int>> excesses;
  std::map<int, int> throws;
  int idle = 0;
  for (const Race& race : reading.races) {
    for (const Throw& one : race.throws) {
      if (!one.is_seen || reading.rules->has_won(one.from + one.face)) continue;
      ++throws[one.player];
      ++excesses[one.player][reading.is_right(one) ? 0 : one.to - one.from - one.face];
      idle += one.face == 0 ? 3 : -2;
    }
  }
  // A draw that moves nobody may still turn out to be no die, if there are others.
  return (idle < 0 || reading.dice.sources() > 1) && has_any(excesses, [&](const auto& entry) {
           return has_any(entry.second,
                          [&](const auto& excess) { return 10 * excess.second > 7 * throws[entry.first]; });
         });
}

Reading read_as(Form form, std::vector<Quantity> numbers, const std::vector<const Game*>& games,
                const Course& course) {
  Reading best{&course.readings[0], form, squares_among(std::move(numbers), games, course, form),
               usual_dice(games, course)};
  if (best.squares.empty()) return best;
  const bool tells_of_zeros = learn_dice(best, games);
  Reading other = best;
  best.errors = 2;
  for (const bool draws_again : {!tells_of_zeros, tells_of_zeros}) {
    for (const snakes::Rules& rules : course.readings) {
      other.rules = &rules;
      other.dice.draws_again = draws_again;
      Reading found = followed(other, games, course.players);
      found.keeps_turns = !has_any(found.races, breaks_turns);
      if (!found.keeps_turns) found = followed(found, games, course.players);
      // What it prints after a 0 is believed, unless the order of play clearly says otherwise.
      const bool contradicts = draws_again == tells_of_zeros && best.dice.draws_again != draws_again;
      if (found.errors < best.errors / (contradicts ? 2 : 1)) best = std::move(found);
    }
  }
  return best;
}

}  // namespace

Reading read_by_rules(const std::vector<const Game*>& games, const Course& course, const snakes::Rules& rules,
                      Form form, const Dice& dice) {
  return followed({&rules, form, {}, dice}, games, course.players);
}

Reading read_games(const std::vector<const Game*>& games, const Course& course) {
  const std::vector<const Played*> played(games.begin(), games.end());
  const int players = course.players;
  Reading best = read_by_rules(games, course, course.readings[0]);
  for (const bool with_printed : {false, true}) {
    for (const Form form : {Form{1, 1}, Form{players, players}, Form{2, 1}, Form{1, players}}) {
      const bool has_all = std::ssize(best.squares) == players;
      if (has_all && best.errors < few_errors) break;
      std::vector<Quantity> numbers = variables_in(played, form.steps());
      if (with_printed) numbers = std::move(numbers) + printed_in(played, form.steps());
      Reading found = read_as(form, std::move(numbers), games, course);
      const bool is_usual = form.draws + form.throws == 2;
      const bool finds_more = found.squares.size() > best.squares.size() && found.errors <= best.errors;
      const bool is_better =
          best.squares.empty() || finds_more || found.errors < best.errors - few_errors / 2;
      if (follows_the_die(found) && is_better && (is_usual || found.errors < 2 * few_errors))
        best = std::move(found);
    }
  }
  // Numbers that say that a game should have ended otherwise are not the squares, if every length is right.
  const auto ends_badly = [](const Race& race) {
    return race.goes_on() || (race.game->has_ended && !race.win);
  };
  if (!best.squares.empty() && best.errors < few_errors && best.keeps_turns &&
      !has_any(best.races, ends_badly))
    return best;
  for (const snakes::Rules& rules : course.readings) {
    for (const Dice& dice : {usual_dice(games, course), best.dice}) {
      Reading plain = read_by_rules(games, course, rules, {}, dice);
      if (plain.errors == 0 && has_any(games, [](const Game* game) { return game->has_ended; })) return plain;
    }
  }
  return best;
}

}  // namespace recreo::grade::snakes_exam
