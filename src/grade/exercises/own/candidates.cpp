#include "grade/exercises/own/candidates.hpp"

#include "grade/exercises/own/labels.hpp"
#include "grade/exercises/own/meanings.hpp"
#include "text/strings.hpp"

namespace recreo::grade::own {
namespace {

constexpr std::size_t most_candidates = 40;
constexpr std::size_t most_signed_kinds = 4;

struct Moments {
  void add(double value) {
    ++count;
    sum += value;
    squares += value * value;
  }
  [[nodiscard]] double variance() const {
    return count > 1 ? std::max(0.0, squares - sum * sum / count) / (count - 1) : 0;
  }

  double count = 0;
  double sum = 0;
  double squares = 0;
};

const Readouts::Line* first_line_of(const Season& season, const Candidate& candidate) {
  for (std::size_t game = 0; game < candidate.places.size(); ++game) {
    if (candidate.places[game].first >= 0) return &season.readouts[game][candidate.places[game].first];
  }
  return nullptr;
}

void rate(const Season& season, const Expected& expected, Candidate& candidate) {
  Moments gaps;
  for (const Pair& pair : pairs_of(season, expected, candidate)) {
    ++candidate.compared;
    candidate.differing += !pair.got.meets(pair.expected);
    gaps.add(pair.got.middle() - pair.expected.middle());
  }
  const double agreement = 1 - 1.0 * candidate.differing / std::max(1, candidate.compared);
  const bool is_chancy = expected.is_chancy();
  candidate.fit = candidate.compared == 0 ? 0
                  : is_chancy             ? (agreement - expected.luck) / (1 - expected.luck)
                                          : agreement;
  if (is_chancy && expected.result->scale != Scale::words && gaps.count > 2 && expected.variance > 0)
    candidate.fit = std::max(candidate.fit, 0.9 - gaps.variance() / expected.variance);
  if (const Readouts::Line* const line = first_line_of(season, candidate))
    candidate.label_words = words_shared(expected.label, *line);
}

// `factor` gives what the number of a game is multiplied by.
Candidate from_column(const Season& season, const Expected& expected, const Column& column,
                      const std::function<double(std::size_t)>& factor) {
  const bool is_whole = expected.result->scale == Scale::whole;
  Candidate candidate{.is_narration = column.is_narration};
  count_steps(4 * column.figures.size());
  for (std::size_t game = 0; game < column.figures.size(); ++game) {
    const Figure& figure = column.figures[game];
    candidate.places.emplace_back(figure.line, figure.word);
    if (!figure.is_printed()) {
      // "None" or "at the first try" may stand for a number.
      candidate.got.push_back(season.games[game].has_ended
                                  ? Span{expected.lowest == -1 ? -1.0 : 0.0, is_whole ? 1.0 : 0.0}
                                  : Span{});
      continue;
    }
    const double value = figure.value * factor(game);
    const double slack = is_whole ? 0 : figure.slack * std::abs(factor(game));
    const double exact = is_whole && std::abs(value - std::round(value)) < 1e-4 ? std::round(value) : value;
    candidate.got.push_back({exact - slack, exact + slack});
  }
  return candidate;
}

// The model may name the winner's points first, where a program gives each player's in turn.
std::vector<Column> larger_and_smaller(const std::vector<Column>& columns) {
  constexpr std::size_t most_paired = 8;
  std::vector<const Column*> whole;
  for (const Column& column : columns) {
    const auto printed = std::count_if(column.figures.begin(), column.figures.end(),
                                       [](const Figure& one) { return one.is_printed(); });
    const bool varies =
        has_any(column.figures, [&](const Figure& one) { return one.value != column.figures.front().value; });
    if (!column.is_narration && varies && 10 * printed > 9 * std::ssize(column.figures) &&
        whole.size() < most_paired)
      whole.push_back(&column);
  }
  std::vector<Column> all;
  for (std::size_t first = 0; first < whole.size(); ++first) {
    for (std::size_t second = 0; second < first; ++second) {
      Column larger = *whole[first];
      Column smaller = *whole[second];
      std::size_t swaps = 0;
      for (std::size_t game = 0; game < larger.figures.size(); ++game) {
        if (!(larger.figures[game].value < smaller.figures[game].value)) continue;
        std::swap(larger.figures[game], smaller.figures[game]);
        ++swaps;
      }
      if (swaps > 0 && swaps < larger.figures.size())
        all.insert(all.end(), {std::move(larger), std::move(smaller)});
    }
  }
  return all;
}

// A share may be printed as a percentage, a loss with a word in place of its sign, and 1500 as 1.500.
std::vector<Candidate> for_number(const Season& season, const Expected& expected,
                                  const std::vector<Column>& columns) {
  std::vector<Candidate> all;
  for (const Column& column :
       expected.result->is_in_sentence ? columns + larger_and_smaller(columns) : columns) {
    const auto add = [&](const std::function<double(std::size_t)>& factor) {
      all.push_back(from_column(season, expected, column, factor));
    };
    const auto kind_in = [&](std::size_t game) {
      return season.readouts[game][column.figures[game].line].kind;
    };
    const auto decimals_in = [&](std::size_t game) {
      return decimals_of(season.readouts[game][column.figures[game].line].words[column.figures[game].word]);
    };
    add([](std::size_t /*game*/) { return 1; });
    std::set<int> kinds;
    bool has_sign = false;
    bool has_percent = false;
    bool has_three_decimals = false;
    for (std::size_t game = 0; game < column.figures.size(); ++game) {
      if (!column.figures[game].is_printed()) continue;
      has_sign = has_sign || column.figures[game].value < 0;
      has_three_decimals = has_three_decimals || decimals_in(game) == 3;
      if (kinds.insert(kind_in(game)).second)
        has_percent = has_percent || contains(season.readouts[game][column.figures[game].line].text, "%");
    }
    if (expected.result->scale == Scale::decimal && has_percent && expected.is_share)
      add([](std::size_t /*game*/) { return 0.01; });
    if (expected.result->scale == Scale::whole && has_three_decimals)
      add([&](std::size_t game) { return decimals_in(game) == 3 ? 1000 : 1; });
    if (has_sign && expected.lowest >= 0 && expected.result->is_in_sentence)
      add([&](std::size_t game) { return column.figures[game].value < 0 ? -1 : 1; });
    if (has_sign || expected.lowest >= 0 || kinds.size() < 2 || kinds.size() > most_signed_kinds) continue;
    for (const int kind : kinds) add([&](std::size_t game) { return kind_in(game) == kind ? -1 : 1; });
  }
  return all;
}

// The lines of a number, with variants for a minus sign, 0, 1 and more.
Row row_of(const Column& column, const Readouts& readouts) {
  constexpr int most_variants = 12;
  Row row{mapped(column.figures, &Figure::line), {}, 0, INT_MAX};
  std::map<std::pair<int, double>, int> variants;
  for (std::size_t game = 0; game < column.figures.size(); ++game) {
    const Figure& figure = column.figures[game];
    row.variants.push_back(-1);
    if (!figure.is_printed()) continue;
    const std::pair variant(readouts[game][figure.line].kind, figure.value < 0 ? -1
                                                              : figure.value == 0 || figure.value == 1
                                                                  ? figure.value
                                                                  : 2);
    row.variants.back() = variants.emplace(variant, static_cast<int>(variants.size())).first->second;
  }
  row.count = static_cast<int>(variants.size());
  return row.count <= most_variants ? row : Row{};
}

std::vector<Candidate> for_words(const Season& season, const Expected& expected, std::vector<Row> rows,
                                 const std::vector<Column>& columns) {
  for (std::size_t i = 0, plain = rows.size(); i < plain; ++i) {
    for (const int number : {0, 1, 2, 3}) rows.push_back(season.readouts.with_number(rows[i], number));
  }
  if (expected.result->is_in_sentence)
    rows = std::move(rows) +
           mapped(columns, [&](const Column& column) { return row_of(column, season.readouts); });
  std::vector<Candidate> all;
  for (const Row& row : rows) {
    if (row.count == 0) continue;
    const std::vector<int> meanings = meanings_of(row, season, expected);
    Candidate& candidate = all.emplace_back();
    for (std::size_t game = 0; game < row.lines.size(); ++game) {
      const double word = row.variants[game] < 0 ? meanings.back() : meanings[row.variants[game]];
      candidate.got.push_back(row.lines[game] < 0 && !season.games[game].has_ended ? Span{}
                                                                                   : Span{word, word});
      candidate.places.emplace_back(row.lines[game], -1);
    }
    const Readouts::Line* const line = first_line_of(season, candidate);
    candidate.is_narration = line != nullptr && (season.readouts.recurs(*line) || !line->is_closing);
  }
  return all;
}

}  // namespace

void Season::add(const Game& game, bool is_paired) {
  games.push_back({game.model, is_paired, game.has_ended, !game.draws.empty()});
  // A game that was cut short has no report.
  readouts.add(game.has_ended || game.trace.ending.cause == Ending::Cause::crashed
                   ? static_cast<const Played&>(game)
                   : Played{});
}

Expected::Expected(const Reading& reading, std::size_t number, bool is_in_doubt)
    : result(&reading.results[number]), place(number), may_be_unasked(is_in_doubt), label(words_of(*result)) {
  Moments sizes;
  double highest = 0;
  for (const RecordedGame& game : reading.games) {
    const double value = game.values[place];
    if (std::isnan(value)) continue;
    sizes.add(std::abs(value));
    lowest = std::min(lowest, value);
    highest = std::max(highest, value);
  }
  is_share = lowest >= 0 && highest <= 1;

  // C has only 32,768 real numbers to draw, and a student may make do with fewer.
  if (reading.is_continuous()) tolerance = 0.002 * sizes.sum / std::max(1.0, sizes.count);

  double pairs = 0;
  double agreeing = 0;
  for (const std::vector<const RecordedGame*>& games : reading.samples()) {
    std::vector<Span>& sample = samples[games.front()->setup];
    Moments values;
    for (const RecordedGame* game : games) {
      const Span span = in(*game);
      if (span.is_known() && !sample.empty() && sample.back().is_known()) {
        ++pairs;
        agreeing += span.meets(sample.back());
      }
      if (span.is_known()) values.add(span.middle());
      sample.push_back(span);
    }
    variance += values.variance();
  }
  variance /= static_cast<double>(samples.size());
  luck = pairs > 0 ? agreeing / pairs : 1;
}

Span Expected::in(const RecordedGame& game) const {
  const double value = game.values[place];
  if (std::isnan(value)) return {};
  // Languages differ from the fifth digit on in what they print unasked.
  const double slack =
      result->scale == Scale::decimal
          ? tolerance + std::max(0.5001 * std::pow(10.0, -result->decimals), 1e-6 + 5e-5 * std::abs(value))
          : 0;
  return {value - slack, value + slack};
}

std::ptrdiff_t Candidate::games_printed() const {
  return std::count_if(places.begin(), places.end(), [](const auto& place) { return place.first >= 0; });
}

bool Candidate::overlaps(const Candidate& other) const {
  count_steps(places.size());
  int balance = 0;
  for (std::size_t game = 0; game < places.size(); ++game) {
    if (places[game].first >= 0) balance += places[game] == other.places[game] ? 1 : -1;
  }
  return balance > 0;
}

std::vector<Pair> pairs_of(const Season& season, const Expected& expected, const Candidate& candidate) {
  count_steps(4 * season.games.size());
  std::vector<Pair> pairs;
  for (std::size_t game = 0; game < season.games.size(); ++game) {
    const Season::Entry& entry = season.games[game];
    if (!entry.is_paired) continue;
    const Pair pair{expected.in(*entry.model), candidate.got[game], entry.model->is_chosen};
    if (pair.expected.is_known() && pair.got.is_known()) pairs.push_back(pair);
  }
  return pairs;
}

std::vector<Samples> samples_of(const Season& season, const Expected& expected, const Candidate& candidate) {
  std::map<int, std::vector<Span>> got;
  for (std::size_t game = 0; game < season.games.size(); ++game) {
    if (!season.games[game].is_paired) got[season.games[game].model->setup].push_back(candidate.got[game]);
  }
  if (got.empty()) return {};
  return mapped(expected.samples, [&](const auto& sample) {
    return Samples{sample.second, got[sample.first]};
  });
}

std::vector<std::vector<Candidate>> candidates_in(const Season& season,
                                                  const std::vector<Expected>& results) {
  const std::vector<Row> rows = season.readouts.rows();
  const std::vector<Column> columns = season.readouts.columns(rows);
  return mapped(results, [&](const Expected& expected) {
    std::vector<Candidate> all = expected.result->scale == Scale::words
                                     ? for_words(season, expected, rows, columns)
                                     : for_number(season, expected, columns);
    for (Candidate& candidate : all) rate(season, expected, candidate);
    const auto rank = [](const Candidate& one) {
      return std::tuple(one.is_perfect(), one.fit > 0.3 ? one.fit : 0, !one.is_narration, one.games_printed(),
                        one.label_words);
    };
    auto ranks =
        mapped(all, [&, place = 0](const Candidate& one) mutable { return std::pair(rank(one), -place++); });
    std::sort(ranks.rbegin(), ranks.rend());
    ranks.resize(std::min(ranks.size(), most_candidates));
    return mapped(ranks, [&](const auto& one) { return std::move(all[-one.second]); });
  });
}

}  // namespace recreo::grade::own
