#include "grade/exercises/own/results.hpp"

#include "grade/comparing/vocabulary.hpp"
#include "grade/exercises/own/labels.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace recreo::grade::own {
namespace {

using Places = std::vector<std::pair<int, int>>;  // a line and a word in each game, or -1

constexpr std::size_t most_contenders = 6;

// A number of one kind of line, or the same result in lines that take each other's place.
struct Spot {
  Places places;
  std::set<int> kinds;
  std::size_t sample = 0;  // a game that has it
  std::size_t number = 0;  // among those of its line in that game
  int alike = 0;           // how many lines of its kind come before its own
  bool is_count = false;   // where it is not printed, the words say that it is 0
};

std::ptrdiff_t gaps_in(const Spot& spot) {
  return std::count(spot.places.begin(), spot.places.end(), std::pair(-1, -1));
}

// Whether each value of `one` always goes with the same value of `other`.
bool settles(const std::vector<int>& one, const std::vector<int>& other) {
  std::map<int, int> seen;
  for (std::size_t i = 0; i < one.size(); ++i) {
    if (seen.emplace(one[i], other[i]).first->second != other[i]) return false;
  }
  return true;
}

class ResultFinder {
 public:
  ResultFinder(const Readouts& games, const std::vector<Given>& given) : games_(games), given_(given) {}

  std::vector<FoundResult> find() {
    gather_spots(false);
    for (const Row& row : games_.rows()) {
      if (!is_report(row)) continue;
      join_spots(row);
      const auto shares_a_line = [&](const Row& other) {
        return !std::equal(row.lines.begin(), row.lines.end(), other.lines.begin(), std::not_equal_to{});
      };
      if (!has_any(rows_, shares_a_line)) rows_.push_back(row);
    }
    std::stable_sort(rows_.begin(), rows_.end(),
                     [](const Row& one, const Row& other) { return one.lines[0] < other.lines[0]; });

    for (std::size_t row = 0; row < rows_.size(); ++row) add_words(row);
    // A number that few games have is an aside, as long as there is anything else.
    if (!found_.empty() ||
        has_any(spots_, [&](const Spot& spot) { return !is_aside(spot) && values_at(spot).size() > 1; }))
      std::erase_if(spots_, [&](const Spot& spot) { return is_aside(spot); });
    add_numbers(false);
    if (found_.empty()) {
      // All that it prints is a table, or the same in every game.
      gather_spots(true);
      add_numbers(std::all_of(given_.begin(), given_.end(),
                              [](const Given& one) { return one.answers.empty() && one.draws.empty(); }));
    }
    std::stable_sort(found_.begin(), found_.end(),
                     [](const auto& one, const auto& other) { return one.first < other.first; });
    return mapped(found_, [](const auto& entry) { return entry.second; });
  }

 private:
  [[nodiscard]] const Readouts::Line& line_of(const Spot& spot) const {
    return games_[spot.sample][spot.places[spot.sample].first];
  }

  // The report begins with the first closing line that is no narration.
  [[nodiscard]] int start_of(std::size_t game) const {
    const auto& lines = games_[game];
    return static_cast<int>(
        std::find_if(lines.begin(), lines.end(),
                     [&](const auto& line) { return line.is_closing && !games_.recurs(line); }) -
        lines.begin());
  }

  // Lines that come once in every game, after some play, as a total does between two parts of a game.
  [[nodiscard]] std::set<int> kinds_that_sum_up() const {
    std::map<int, std::pair<std::size_t, std::size_t>> counts;  // in all, and after the opening
    for (std::size_t game = 0; game < games_.size(); ++game) {
      for (const Readouts::Line& line : games_[game]) {
        if (games_.recurs(line)) continue;
        ++counts[line.kind].first;
        counts[line.kind].second += line.is_opening ? 0 : 1;
      }
    }
    std::set<int> kinds;
    for (const auto& [kind, count] : counts) {
      if (count.first == games_.size() && 2 * count.second > count.first) kinds.insert(kind);
    }
    return kinds;
  }

  void gather_spots(bool takes_last_line) {
    std::map<std::tuple<int, int, std::size_t>, Spot> spots;
    const std::set<int> summaries = kinds_that_sum_up();
    for (std::size_t game = 0; game < games_.size(); ++game) {
      const auto& lines = games_[game];
      const int size = static_cast<int>(lines.size());
      const int start = std::min(start_of(game), takes_last_line ? std::max(0, size - 1) : size);
      std::map<int, int> seen;
      for (int place = 0; place < size; ++place) {
        const Readouts::Line& line = lines[place];
        if (!summaries.contains(line.kind) && (place < start || !line.is_closing)) continue;
        const int alike = seen[line.kind]++;
        if (games_.recurs(line) && alike > 0) lists_.insert(line.kind);
        const std::vector<int> words = numbers_in(line);
        for (std::size_t number = 0; number < words.size(); ++number) {
          if (number > 1 && words[number - 2] + 2 == words[number]) lists_.insert(line.kind);
          Spot& spot = spots[{line.kind, alike, number}];
          if (spot.places.empty()) spot = {Places(games_.size(), {-1, -1}), {line.kind}, game, number, alike};
          spot.places[game] = {place, words[number]};
        }
      }
    }
    spots_ = mapped(spots, [](const auto& entry) { return entry.second; });
    if (takes_last_line) lists_.clear();
  }

  [[nodiscard]] bool is_report(const Row& row) const {
    for (std::size_t game = 0; game < games_.size(); ++game) {
      if (row.lines[game] < start_of(game) || games_.recurs(games_[game][row.lines[game]])) return false;
    }
    return true;
  }

  [[nodiscard]] bool is_in(const Row& row, const Spot& spot) const {
    for (std::size_t game = 0; game < games_.size(); ++game) {
      if (spot.places[game].first >= 0 && spot.places[game].first != row.lines[game]) return false;
    }
    return true;
  }

  // Two numbers are one result if the same word stands beside them, or else if their lines have as many.
  void join_spots(const Row& row) {
    const auto word_beside = [&](const Spot& spot, int side) {
      const int place = spot.places[spot.sample].second + side;
      const auto& words = line_of(spot).words;
      return place < 0 || place >= std::ssize(words) ? "" : singular_of(words[place].text);
    };
    const auto are_alike = [&](const Spot& one, const Spot& other, int side) {
      if (side != 0)
        return !word_beside(one, side).empty() && word_beside(one, side) == word_beside(other, side);
      return one.number == other.number &&
             numbers_in(line_of(one)).size() == numbers_in(line_of(other)).size();
    };
    for (const int side : {1, -1, 0}) {
      for (Spot& one : spots_) {
        for (Spot& other : spots_) {
          if (one.kinds.empty() || other.kinds.empty() || !is_in(row, one) || !is_in(row, other) ||
              has_any(other.kinds, [&](int kind) { return one.kinds.contains(kind); }) ||
              !are_alike(one, other, side))
            continue;
          // The commoner line gives the label.
          if (gaps_in(other) < gaps_in(one))
            std::tie(one.sample, one.number) = std::pair(other.sample, other.number);
          for (std::size_t game = 0; game < games_.size(); ++game)
            one.places[game] = std::max(one.places[game], other.places[game]);
          one.kinds.merge(other.kinds);
        }
      }
    }
    std::erase_if(spots_, [](const Spot& spot) { return spot.kinds.empty(); });
  }

  [[nodiscard]] std::set<double> values_at(const Spot& spot) const {
    std::set<double> values;
    for (std::size_t game = 0; game < games_.size(); ++game) {
      const auto [line, word] = spot.places[game];
      if (line >= 0) values.insert(*games_[game][line].words[word].number);
    }
    return values;
  }

  [[nodiscard]] Pattern pattern_of(std::size_t game, int line) const {
    Pattern pattern{&games_[game][line], {}};
    for (const int word : numbers_in(*pattern.line)) {
      pattern.varies.push_back(has_any(spots_, [&](const Spot& spot) {
        return spot.places[game] == std::pair(line, word) && values_at(spot).size() > 1;
      }));
    }
    return pattern;
  }

  // The 2 of "Snail 2 wins" is part of the words.
  Row with_contender(const Row& row) {
    for (auto spot = spots_.begin(); spot != spots_.end(); ++spot) {
      if (!is_in(row, *spot)) continue;
      const std::set<double> values = values_at(*spot);
      const OutputLine& line = line_of(*spot);
      const bool counts_from_one = values.size() > 1 && values.size() <= most_contenders &&
                                   *values.begin() == 1 &&
                                   *values.rbegin() == static_cast<double>(values.size());
      const bool is_last_in_clause = spot->places[spot->sample].second + 1 == std::ssize(line.words) ||
                                     line.words[spot->places[spot->sample].second + 1].follows_stop;
      if (!counts_from_one || spot->number > 0 || !line.has(vocabulary::winning) ||
          (row.count == 1 && !is_last_in_clause))
        continue;
      Row numbered = games_.with_number(row, 0);
      if (numbered.count == 0) continue;
      spots_.erase(spot);
      return numbered;
    }
    return row;
  }

  [[nodiscard]] bool repeats_an_answer(const Row& row) const {
    for (std::size_t question = 0; question < given_.front().answers.size(); ++question) {
      std::map<std::string, int> variants;
      const auto repeats = [&](std::size_t game) {
        if (question >= given_[game].answers.size()) return false;
        const std::string answer = folded(given_[game].answers[question]);
        return variants.emplace(answer, row.variants[game]).first->second == row.variants[game] &&
               !readings_of(answer).plain && contains(folded(games_[game][row.lines[game]].text), answer);
      };
      std::size_t game = 0;
      while (game < games_.size() && repeats(game)) ++game;
      if (game == games_.size()) return true;
    }
    return false;
  }

  [[nodiscard]] bool is_aside(const Spot& spot) const {
    return !spot.is_count && 2 * gaps_in(spot) > std::ssize(spot.places);
  }

  // "No red ball", "1 red ball" and "3 red balls" say no more than their number does.
  bool takes_as_count(const Row& row) {
    for (Spot& spot : spots_) {
      if (!is_in(row, spot)) continue;
      const std::vector<int> sizes = mapped(games_.column_at(spot.places).figures, [](const Figure& one) {
        return !one.is_printed() ? 0 : one.value == 1 ? 1 : 2;
      });
      const std::vector<int> presence = mapped(sizes, [](int size) { return std::min(size, 1); });
      spot.is_count = settles(sizes, row.variants) && !settles(presence, row.variants);
      if (spot.is_count) return true;
    }
    return false;
  }

  void add_words(std::size_t place) {
    const Row row = with_contender(rows_[place]);
    if (row.count < 2 || repeats_an_answer(row) || takes_as_count(row)) return;
    std::vector<Pattern> variants;
    for (int variant = 0; variant < row.count; ++variant) {
      const auto game = static_cast<std::size_t>(
          std::find(row.variants.begin(), row.variants.end(), variant) - row.variants.begin());
      variants.push_back(pattern_of(game, row.lines[game]));
    }
    Result result{.scale = Scale::words};
    label_words(result, variants);
    result.is_in_sentence = has_any(variants, [](const Pattern& one) { return has_item(one.varies, true); });
    const auto is_same = [&](const Row& other) {
      return settles(other.variants, row.variants) && settles(row.variants, other.variants);
    };
    if (has_any(said_, is_same)) return;
    // "A seven! You lose" before "Result: lost" tells the last turn.
    const bool is_summed_up = std::any_of(
        rows_.begin() + static_cast<std::ptrdiff_t>(place) + 1, rows_.end(), [&](const Row& later) {
          return later.count > 1 && settles(row.variants, later.variants) && !is_same(later);
        });
    if (is_summed_up && result.label.empty() && row.lines[0] == start_of(0)) {
      std::erase_if(spots_, [&](const Spot& spot) { return is_in(row, spot) && gaps_in(spot) > 0; });
      return;
    }
    said_.push_back(row);
    found_.push_back(
        {{row.lines[0] - std::ssize(games_[0]), -1}, {result, {row.variants.begin(), row.variants.end()}}});
  }

  // `given_at` gives the nth answer or draw of a game, or NaN.
  [[nodiscard]] bool repeats(const std::vector<double>& values, std::size_t count,
                             const auto& given_at) const {
    for (std::size_t number = 0; number < count; ++number) {
      std::size_t game = 0;
      while (game < values.size() && (std::isnan(values[game]) || values[game] == given_at(game, number)))
        ++game;
      if (game == values.size()) return true;
    }
    return false;
  }

  [[nodiscard]] bool is_echo(const Spot& spot, const std::vector<double>& values) const {
    const auto answer = [&](std::size_t game, std::size_t number) -> double {
      const auto& answers = given_[game].answers;
      return number < answers.size() ? readings_of(answers[number]).plain.value_or(NAN) : NAN;
    };
    const auto drawn = [&](std::size_t game, std::size_t number) -> double {
      return number < given_[game].draws.size() ? given_[game].draws[number] : NAN;
    };
    // One or two dice may be results, but more of them in a list tell the game.
    const bool is_listed =
        has_any(spots_, [&](const Spot& other) { return other.kinds == spot.kinds && other.alike > 1; });
    return repeats(values, given_[spot.sample].answers.size(), answer) ||
           (is_listed && repeats(values, given_[spot.sample].draws.size(), drawn));
  }

  void add_numbers(bool takes_constants) {
    // The later of two lines with one number has the better label.
    std::stable_sort(spots_.begin(), spots_.end(), [&](const Spot& one, const Spot& other) {
      return position_of(one) > position_of(other);
    });
    for (const Spot& spot : spots_) {
      if (lists_.contains(line_of(spot).kind) || (values_at(spot).size() < 2 && !takes_constants)) continue;
      const Column column = games_.column_at(spot.places);
      const std::vector<double> values = mapped(column.figures, [&](const Figure& one) {
        return spot.is_count && !one.is_printed() ? 0 : one.value;
      });
      const auto is_part_of = [&](const auto& other) {
        return other.second.result.scale != Scale::words &&
               repeats(values, 1,
                       [&](std::size_t game, std::size_t /*number*/) { return other.second.values[game]; });
      };
      const bool tells_last_turn =
          column.is_narration && spot.places[spot.sample].first == start_of(spot.sample) && !found_.empty();
      if (tells_last_turn || is_echo(spot, values) || has_any(found_, is_part_of)) continue;
      Result result{.is_in_sentence = spot.kinds.size() > 1 || gaps_in(spot) > 0};
      for (std::size_t game = 0; game < games_.size(); ++game) {
        const Figure& figure = column.figures[game];
        if (!figure.is_printed() || figure.value == std::floor(figure.value)) continue;
        result.scale = Scale::decimal;
        result.decimals =
            std::clamp(decimals_of(games_[game][figure.line].words[figure.word]), result.decimals, 15);
      }
      label_number(result, pattern_of(spot.sample, spot.places[spot.sample].first), spot.number);
      found_.push_back({position_of(spot), {result, values}});
    }
  }

  // From the end of the output.
  [[nodiscard]] std::pair<int, int> position_of(const Spot& spot) const {
    return {spot.places[spot.sample].first - std::ssize(games_[spot.sample]),
            spot.places[spot.sample].second};
  }

  const Readouts& games_;
  const std::vector<Given>& given_;
  std::vector<Spot> spots_;
  std::set<int> lists_;    // the kinds of line that list numbers, as many as the game has
  std::vector<Row> rows_;  // of the report
  std::vector<Row> said_;  // those that are results
  std::vector<std::pair<std::pair<int, int>, FoundResult>> found_;
};

}  // namespace

std::vector<FoundResult> results_in(const Readouts& games, const std::vector<Given>& given) {
  return ResultFinder(games, given).find();
}

}  // namespace recreo::grade::own
