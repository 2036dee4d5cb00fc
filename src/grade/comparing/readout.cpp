#include "grade/comparing/readout.hpp"

#include <algorithm>
#include <array>

#include "grade/comparing/slots.hpp"
#include "text/lists.hpp"
#include "text/strings.hpp"

namespace recreo::grade {
namespace {

constexpr std::size_t most_lines_kept = 30;
constexpr int most_alike_kept = 12;  // of one kind, as in a table with a line for each face of two dice
constexpr int most_turns_read = 4;   // a scoreboard may have a line for each player
constexpr int most_variants = 16;
constexpr std::size_t most_kinds_in_rows = 80;
constexpr std::size_t most_mixtures = 36;

// Without signs of money or commas between thousands, and with a point for a comma before two decimals.
std::string with_plain_numbers(std::string_view text) {
  const auto digits_from = [&](std::size_t place) {
    return std::min(text.find_first_not_of("0123456789", place), text.size()) - place;
  };
  std::string plain;
  bool is_in_brackets = false;
  for (std::size_t place = 0; place < text.size(); ++place) {
    char letter = text[place];
    if (letter == '(' || letter == '[') is_in_brackets = true;
    if (letter == ')' || letter == ']' || letter == '\n') is_in_brackets = false;
    if (letter == ',' && !is_in_brackets && place > 0 && digits_from(place - 1) > 0) {
      const std::size_t digits = digits_from(place + 1);
      if (digits == 3) continue;
      if (digits == 2) letter = '.';
    }
    // As in 2.025,00.
    const bool parts_thousands = letter == '.' && place > 0 && digits_from(place - 1) > 0 &&
                                 digits_from(place + 1) == 3 && place + 5 < text.size() &&
                                 contains(".,", text.substr(place + 4, 1)) && digits_from(place + 5) > 1;
    if (letter != '$' && !parts_thousands) plain += letter;
  }
  return plain;
}

int significant_digits(const OutputWord& number) {
  const std::size_t first = std::min(number.text.find_first_not_of("0."), number.text.size());
  return static_cast<int>(std::count_if(number.text.begin() + static_cast<std::ptrdiff_t>(first),
                                        number.text.end(), [](char letter) { return letter != '.'; }));
}

}  // namespace

std::vector<std::size_t> steps_of(const Played& game) {
  std::vector<std::size_t> places = game.draws + game.questions;
  std::sort(places.begin(), places.end());
  return places;
}

std::vector<int> numbers_in(const OutputLine& line) {
  std::vector<int> places;
  for (std::size_t i = 0; i < line.words.size(); ++i) {
    if (line.words[i].number) places.push_back(static_cast<int>(i));
  }
  return places;
}

std::string singular_of(std::string word) {
  for (const char ending : {'s', 'e'}) {
    if (word.size() > 3 && word.back() == ending) word.pop_back();
  }
  if (word.size() > 2 && word.back() == 'z') word.back() = 'c';
  return word;
}

int decimals_of(const OutputWord& number) {
  const std::size_t point = number.text.find('.');
  return point == std::string::npos ? 0 : static_cast<int>(number.text.size() - point - 1);
}

int Readouts::kind_of(const OutputLine& line) {
  bool follows_number = false;
  std::string shape;
  for (const OutputWord& word : line.words) {
    (shape += word.number ? "#" : follows_number ? singular_of(word.text) : word.text) += ' ';
    follows_number = follows_number || word.number;
  }
  count_steps(shape.size());
  const auto [known, is_new] = kinds_by_shape_.emplace(std::move(shape), static_cast<int>(kinds_.size()));
  if (is_new) {
    const auto size = static_cast<std::ptrdiff_t>(std::min<std::size_t>(2, line.words.size()));
    kinds_.push_back({OutputLine{{}, {line.words.begin(), line.words.begin() + size}}.shape()});
  }
  return known->second;
}

void Readouts::add(const Played& game) {
  const std::vector<std::size_t> steps = steps_of(game);
  const std::size_t last_step = steps.empty() ? 0 : steps.back();
  const std::array<std::size_t, 4> bounds{0, steps.size() > 2 ? steps[2] : last_step, last_step, SIZE_MAX};
  Lines all;
  std::map<int, std::array<int, 2>> counts;  // of each kind, before the closing and in it
  for (std::size_t part = 0; part < 3; ++part) {
    const bool is_closing = part == 2;
    const std::string text = with_plain_numbers(game.trace.text(bounds[part], bounds[part + 1]));
    for (OutputLine& line : is_closing ? report_in(text) : lines_of(text)) {
      const int kind = kind_of(line);
      ++counts[kind][is_closing ? 1 : 0];
      all.push_back({std::move(line), kind, is_closing, part == 0});
    }
  }
  for (const auto& [number, count] : counts) {
    Kind& kind = kinds_[number];
    const auto [before, closing] = count;
    // A game that broke off may have printed only part of a table.
    const bool varies = game.has_ended && closing > 0 && kind.in_closing > 0 && closing != kind.in_closing;
    if (game.has_ended && closing > 0) kind.in_closing = closing;
    kind.recurs = kind.recurs || varies || closing > most_alike_kept || (before > 0 && before + closing > 1);
    if (kind.recurs) recurring_openings_.insert(kind.opening);
  }
  Lines& kept = games_.emplace_back();
  std::map<int, int> taken;
  for (auto line = all.rbegin(); line != all.rend() && kept.size() < most_lines_kept; ++line) {
    if (!recurs(*line) || (line->is_closing && taken[line->kind]++ < most_turns_read))
      kept.push_back(std::move(*line));
  }
  std::reverse(kept.begin(), kept.end());
}

bool Readouts::is_narration(const Line& line) const {
  return recurring_openings_.contains(kinds_[line.kind].opening);
}

std::vector<Row> Readouts::rows() const {
  std::map<int, std::vector<std::pair<std::size_t, int>>>
      places;  // of each kind: its games, and its last line in each
  for (std::size_t game = 0; game < size(); ++game) {
    count_steps(5 * games_[game].size());
    for (std::size_t line = 0; line < games_[game].size(); ++line) {
      auto& found = places[games_[game][line].kind];
      if (found.empty() || found.back().first != game) found.emplace_back(game, 0);
      found.back().second = static_cast<int>(line);
    }
  }
  std::vector<int> kinds = mapped(places, [](const auto& entry) { return entry.first; });
  const auto rank = [&](int kind) { return std::pair(!kinds_[kind].recurs, places[kind].size()); };
  std::stable_sort(kinds.begin(), kinds.end(), [&](int one, int other) { return rank(one) > rank(other); });
  kinds.resize(std::min(kinds.size(), most_kinds_in_rows));

  std::vector<Row> rows;
  std::set<int> in_full_rows;
  std::set<std::set<int>> made;
  for (const int first : kinds) {
    if (in_full_rows.contains(first)) continue;
    Row row{std::vector(size(), -1), std::vector(size(), -1)};
    std::set<int> members;
    const auto join = [&](int kind) {
      count_steps(places[kind].size());
      if (row.count == most_variants ||
          has_any(places[kind], [&](const auto& place) { return row.lines[place.first] >= 0; }))
        return;
      for (const auto& [game, line] : places[kind])
        std::tie(row.lines[game], row.variants[game]) = std::pair(line, row.count);
      ++row.count;
      members.insert(kind);
    };
    join(first);
    // Where each outcome has several lines, those that stand as far from the end, or open alike, belong
    // together.
    const auto from_end = [&](int kind) {
      return std::ssize(games_[places[kind].back().first]) - places[kind].back().second;
    };
    for (int least = 3; least >= 0; --least) {
      for (const int kind : kinds) {
        const bool opens_alike = kinds_[kind].opening.substr(0, 4) == kinds_[first].opening.substr(0, 4);
        if (2 * (from_end(kind) == from_end(first)) + opens_alike == least) join(kind);
      }
    }
    if (!has_item(row.lines, -1)) in_full_rows.insert(members.begin(), members.end());
    if (made.insert(members).second) rows.push_back(std::move(row));
  }
  return rows;
}

Row Readouts::with_number(const Row& row, int number) const {
  constexpr double most_contenders = 8;
  std::vector<double> values(size());
  std::vector<std::set<double>> seen(static_cast<std::size_t>(row.count));
  count_steps(10 * size());
  for (std::size_t game = 0; game < size(); ++game) {
    if (row.lines[game] < 0) continue;
    const Line& line = games_[game][row.lines[game]];
    const std::vector<int> places = numbers_in(line);
    values[game] = number < std::ssize(places) ? *line.words[places[number]].number : 0;
    seen[row.variants[game]].insert(values[game]);
  }
  Row numbered{row.lines, row.variants, 0, number};
  std::map<std::pair<int, double>, int> variants;
  for (std::size_t game = 0; game < size(); ++game) {
    if (row.lines[game] < 0) continue;
    const std::set<double>& all = seen[row.variants[game]];
    const bool names_somebody = all.size() <= most_contenders + 1 && *all.begin() >= 0 && *all.begin() <= 1 &&
                                *all.rbegin() <= most_contenders;
    const std::pair variant(row.variants[game], names_somebody ? values[game] : 0);
    numbered.variants[game] = variants.emplace(variant, static_cast<int>(variants.size())).first->second;
  }
  numbered.count = static_cast<int>(variants.size());
  return numbered.count > row.count && numbered.count <= most_variants ? numbered : Row{};
}

Column Readouts::column_at(const std::vector<std::pair<int, int>>& places) const {
  Column column{std::vector<Figure>(size())};
  count_steps(10 * size());
  int most_decimals = 0;
  int narrated = 0;
  for (std::size_t game = 0; game < size(); ++game) {
    const auto [line, word] = places[game];
    if (line < 0) continue;
    column.figures[game] = {*games_[game][line].words[word].number, 0, line, word};
    most_decimals = std::max(most_decimals, decimals_of(games_[game][line].words[word]));
    narrated += is_narration(games_[game][line]) ? 1 : -1;
  }
  for (std::size_t game = 0; game < size(); ++game) {
    Figure& figure = column.figures[game];
    if (!figure.is_printed()) continue;
    // A short number has lost its last zeros, and a long one may be cut to so many digits.
    const OutputWord& word = games_[game][figure.line].words[figure.word];
    const int decimals = decimals_of(word) + std::max(0, 4 - significant_digits(word));
    figure.slack = 0.5 * std::pow(10.0, -std::min(decimals, most_decimals));
  }
  column.is_narration = narrated > 0;
  return column;
}

// "You win after 3 throws" and "With 5 throws and a 7, you lose" may have one result in any of their places.
void Readouts::add_mixed_columns(const Row& row, std::vector<Column>& columns) const {
  std::vector<std::size_t> choices(static_cast<std::size_t>(row.count), 1);
  std::vector<std::vector<int>> numbers(size());
  for (std::size_t game = 0; game < size(); ++game) {
    if (row.lines[game] < 0) continue;
    numbers[game] = numbers_in(games_[game][row.lines[game]]);
    choices[row.variants[game]] = std::max<std::size_t>(1, numbers[game].size());
  }
  if (row.count < 2 || !has_any(numbers, [](const auto& places) { return !places.empty(); })) return;
  std::vector<std::size_t> chosen(choices.size());
  for (std::size_t made = 0; made < most_mixtures; ++made) {
    std::vector<std::pair<int, int>> places(size(), {-1, -1});
    for (std::size_t game = 0; game < size(); ++game) {
      if (!numbers[game].empty()) places[game] = {row.lines[game], numbers[game][chosen[row.variants[game]]]};
    }
    columns.push_back(column_at(places));
    std::size_t variant = 0;
    while (variant < chosen.size() && ++chosen[variant] == choices[variant]) chosen[variant++] = 0;
    if (variant == chosen.size()) return;
  }
}

std::vector<Column> Readouts::columns(const std::vector<Row>& rows) const {
  std::vector<OutputLines> reports = mapped(games_, [&](const Lines& lines) {
    // An early game keeps lines that turn out later to be narration.
    return mapped(lines, [&](const Line& line) {
      return recurs(line) && !line.is_closing ? OutputLine{} : OutputLine{{}, line.words};
    });
  });
  std::vector<Column> columns;
  std::set<std::vector<std::pair<int, int>>> seen;
  for (const Slot& slot : number_slots(reports)) {
    auto places = mapped(slot.cells, [](const auto& cell) {
      return cell ? std::pair(cell->line, cell->word) : std::pair(-1, -1);
    });
    if (seen.insert(places).second) columns.push_back(column_at(places));
  }
  for (const Row& row : rows) add_mixed_columns(row, columns);
  return columns;
}

}  // namespace recreo::grade
