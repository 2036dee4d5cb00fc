#include "grade/exercises/snakes/closings.hpp"

#include <algorithm>
#include <numeric>

#include "grade/comparing/vocabulary.hpp"

namespace recreo::grade::snakes_exam {
namespace {

// A list of all the moves would push the report out of sight.
OutputLines without_lists(OutputLines lines) {
  std::map<std::string, int> times;
  for (const OutputLine& line : lines) ++times[line.shape()];
  std::erase_if(lines, [&](const OutputLine& line) { return times[line.shape()] > limits::players; });
  return lines;
}

}  // namespace

std::string text_of(const Race& race, std::size_t first, std::size_t last) {
  const std::vector<std::size_t>& draws = race.game->draws;
  return race.game->trace.text(draws[race.throws[first].draw],
                               last < race.throws.size() ? draws[race.throws[last].draw] : SIZE_MAX);
}

Closings::Closings(const Reading& reading, const std::vector<double>& openings)
    : reading_(reading), players_(static_cast<int>(reading.races[0].starts.size())) {
  for (const Race& race : reading.races) {
    const auto coin = std::find(openings.begin(), openings.end(), race.game->opening);
    if (coin != openings.end()) note(race, static_cast<int>(coin - openings.begin()));
  }
  std::stable_sort(endings_.begin(), endings_.end(), [](const Closing& a, const Closing& b) {
    return a.race->throws.size() < b.race->throws.size();
  });
  std::vector<std::vector<OutputLines>> by_winner(players_);
  for (const Closing& ending : endings_) {
    groups_[{ending.coin, ending.winner}].endings.push_back(&ending);
    if (ending.coin == 0) by_winner[ending.winner].push_back(ending.lines);
  }
  for (auto& entry : groups_)
    entry.second.slots = number_slots(mapped(entry.second.endings, &Closing::lines));
  if (players_ > 1 && !endings_.empty())
    cast_ = cast_of(mapped(endings_, &Closing::lines), lines_by_mover(), by_winner);
  for (int coin = 0; coin < std::ssize(openings) && cast_; ++coin) firsts_.push_back(first_with(coin));
  find_own_lines();
}

std::string Closings::shape(const OutputLine& line) const {
  std::string words;
  count_steps(10 * line.words.size());
  for (std::size_t i = 0; i < line.words.size(); ++i)
    words += is_mention(line, i) || line.words[i].number ? "#" : line.words[i].text;
  return words;
}

bool Closings::has_figure(const OutputLine& line) const {
  for (std::size_t i = 0; i < line.words.size(); ++i) {
    if (line.words[i].number && !is_mention(line, i)) return true;
  }
  return false;
}

int Closings::player_in(const Closing& ending, int seat) const {
  return (firsts_[ending.coin] + seat) % players_;
}

bool Closings::can_learn(const Group& group) {
  const auto differs = [&](const Closing* ending) { return ending->plays != group.endings[0]->plays; };
  return group.endings.size() >= 3 && (has_any(group.endings, differs) || group.endings.size() > 4);
}

std::vector<Count> Closings::counts_of(const Group& group, int seat) const {
  const std::vector<int> plays =
      mapped(group.endings, [&](const Closing* ending) { return ending->plays[seat]; });
  std::vector<Count> counts;
  for (const Slot& slot : group.slots) {
    for (int excess = -2; excess <= 2; ++excess) {
      if (!slot.always_is(mapped(plays, [&](int count) { return count + excess; }))) continue;
      counts.push_back(
          {excess, cast_ ? owner_of(group.endings[0]->lines, *slot.cells[0], *cast_) : std::nullopt});
    }
  }
  const auto is_anothers = [&](const Count& count) {
    return count.owner != player_in(*group.endings[0], seat);
  };
  if (std::ssize(firsts_) > group.endings[0]->coin && !std::all_of(counts.begin(), counts.end(), is_anothers))
    std::erase_if(counts, is_anothers);
  return counts;
}

void Closings::note(const Race& race, int coin) {
  const Ending& ending = race.game->trace.ending;
  if (race.throws.empty() || race.is_doubtful || !(race.game->has_ended || (race.win && ending.is_trouble())))
    return;
  std::vector<int> plays(players_);
  std::vector<int> squares = race.starts;
  for (const Throw& one : race.throws) {
    ++plays[race.seat_of(one.player)];
    squares[one.player] = one.to;
    if (one.other) squares[one.other->player] = one.other->to;
  }
  // A game that ends too soon is won by whoever is ahead.
  const auto ahead = std::max_element(squares.begin(), squares.end());
  const auto arrived = std::count_if(squares.begin(), squares.end(), [&](int square) {
    return race.win ? reading_.rules->has_won(square) : square == *ahead;
  });
  const int winner = race.win ? race.throws[*race.win].player : static_cast<int>(ahead - squares.begin());
  const std::string text = text_of(race, race.throws.size() - 1);
  endings_.push_back({&race, text, without_lists(lines_of(text)), coin,
                      std::min(race.seat_of(winner), players_ - 1), plays,
                      arrived == 1 && winner == ahead - squares.begin()});
}

std::vector<std::vector<OutputLines>> Closings::lines_by_mover() const {
  std::vector<std::vector<OutputLines>> by_mover(players_);
  const Closing* const ending = first_where(endings_, [](const Closing& one) { return one.coin == 0; });
  for (std::size_t i = 0; ending != nullptr && i + 1 < ending->race->throws.size(); ++i) {
    const Throw& one = ending->race->throws[i];
    OutputLines lines = lines_of(text_of(*ending->race, i, i + 1));
    std::erase_if(lines, [&](const OutputLine& line) { return !line.has_number(one.to); });
    if (one.to > snakes::die_faces && !lines.empty())
      by_mover[ending->race->seat_of(one.player)].push_back(lines);
  }
  return by_mover;
}

bool Closings::is_mention(const OutputLine& line, std::size_t word) const {
  return cast_ && (*cast_)(line, word);
}

void Closings::find_own_lines() {
  const auto end_of = [](const Race& race) { return race.win.value_or(race.throws.size() - 1); };
  std::set<std::string> told;
  for (const Closing& ending : endings_) {
    for (const OutputLine& line : lines_of(text_of(*ending.race, 0, end_of(*ending.race))))
      told.insert(shape(line));
  }
  for (Closing& ending : endings_) {
    ending.own = without_lists(lines_of(text_of(*ending.race, end_of(*ending.race))));
    std::erase_if(ending.own, [&](const OutputLine& line) {
      return told.contains(shape(line)) && line.words.size() > 1;
    });
  }
}

std::optional<int> Closings::first_by_narration(const Race& race) const {
  std::vector<int> votes(players_);
  for (std::size_t i = 1; i + 1 < race.throws.size(); ++i) {
    const Throw& one = race.throws[i];
    if (one.to <= snakes::die_faces || one.to == race.throws[i - 1].to) continue;
    const OutputLines lines = lines_of(text_of(race, i, i + 1));
    for (int line = 0; line < std::ssize(lines); ++line) {
      for (int word = 0; word < std::ssize(lines[line].words) && lines[line].words.size() < 24; ++word) {
        if (lines[line].words[word].number != one.to) continue;
        if (const auto owner = owner_of(lines, {0, line, word}, *cast_))
          ++votes[(*owner - race.seat_of(one.player) + players_) % players_];
      }
    }
  }
  const auto most = std::max_element(votes.begin(), votes.end());
  const bool is_clear = *most >= 5 && *most * 5 >= std::accumulate(votes.begin(), votes.end(), 0) * 4;
  return is_clear ? std::optional(static_cast<int>(most - votes.begin())) : std::nullopt;
}

std::optional<int> Closings::first_by_variables(const Race& race) const {
  const std::vector<Quantity>& squares = reading_.squares;
  const int first = race.throws[0].player;
  const bool varies =
      has_any(endings_, [&](const Closing& other) { return other.race->throws[0].player != first; });
  const bool is_only_coin = !has_any(endings_, [](const Closing& other) { return other.coin > 0; });
  return squares.size() > 1 && are_siblings(squares[0], squares[1]) && (varies || is_only_coin)
             ? std::optional(first)
             : std::nullopt;
}

int Closings::first_with(int coin) const {
  std::vector<int> votes(players_);
  const auto vote = [&](std::optional<int> player, int seat, int weight) {
    if (player) votes[(*player - seat + players_) % players_] += weight;
  };
  vote(coin, 0, 1);
  bool is_first_group = true;
  for (const auto& [key, group] : groups_) {
    if (key.first != coin) continue;
    const Closing& ending = *group.endings.back();
    if (std::exchange(is_first_group, false)) {
      const Game& game = *ending.race->game;
      vote(first_by_narration(*ending.race), 0, 12);
      vote(first_by_variables(*ending.race), 0, 5);
      vote(named_with(lines_of(game.trace.text(0, game.draws[0])), vocabulary::beginning, *cast_), 0, 3);
    }
    vote(named_with(ending.lines, vocabulary::winning, *cast_), ending.winner, 2);
    for (int seat = 0; seat < players_ && can_learn(group); ++seat) {
      if (std::count(ending.plays.begin(), ending.plays.end(), ending.plays[seat]) > 1) continue;
      const std::vector<Count> counts = counts_of(group, seat);
      if (const Count* own =
              first_where(counts, [](const Count& one) { return one.excess == 0 && one.owner; }))
        vote(own->owner, seat, 2);
    }
  }
  return static_cast<int>(std::max_element(votes.begin(), votes.end()) - votes.begin());
}

}  // namespace recreo::grade::snakes_exam
