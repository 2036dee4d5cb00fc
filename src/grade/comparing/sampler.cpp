#include "grade/comparing/sampler.hpp"

#include <cmath>
#include <deque>
#include <set>
#include <utility>

#include "text/strings.hpp"

namespace recreo::grade {
namespace {

constexpr int enough_variety = 6;

// An exam often repeats one throw or one answer, which makes a dull game.
int variety_of(const Trace& trace) {
  std::set<double> quantiles;
  std::set<std::string_view> answers;
  for (const Event& event : trace.events) {
    if (const auto* draw = std::get_if<Draw>(&event)) quantiles.insert(draw->quantile);
    if (const auto* prompt = std::get_if<Prompt>(&event)) answers.insert(prompt->typed);
    if (quantiles.size() + answers.size() >= enough_variety) break;
  }
  return static_cast<int>(quantiles.size() + answers.size());
}

double tamed(double value) { return std::isnan(value) ? 0 : std::clamp(value, -1e9, 1e9); }

// As imagesc shows it.
Grid colour_map(const Matrix& matrix) {
  const std::vector<double> values = mapped(matrix.values, tamed);
  const auto [least, most] = std::minmax_element(values.begin(), values.end());
  Grid grid{.title = say("The program's figure", "La figura del programa"),
            .rows = matrix.rows,
            .cols = matrix.cols};
  for (const double value : values) {
    const double share = *most > *least ? (value - *least) / (*most - *least) : 0.5;
    grid.tiles.push_back({.fill = jet(share), .glyph = ".:-=+*%#@"[std::lround(share * 8)]});
  }
  return grid;
}

std::optional<Picture> figure_in(const Event& event) {
  constexpr std::size_t most_values = 400;
  const auto fits = [](const std::vector<double>& values) {
    return !values.empty() && values.size() <= most_values;
  };
  if (const auto* matrix = std::get_if<Matrix>(&event); matrix != nullptr && fits(matrix->values))
    return colour_map(*matrix);
  if (const auto* bars = std::get_if<Bars>(&event); bars != nullptr && fits(bars->heights)) {
    return Chart{.title = say("The program's bars", "Las barras del programa"),
                 .bars = mapped(bars->heights, tamed),
                 .first_x = 1};
  }
  return std::nullopt;
}

class Excerpt {
 public:
  void print(std::string_view text) {
    for (const char letter : text) {
      if (letter == '\n')
        end_line({});
      else if (line_.size() < longest_line)
        line_ += letter;
    }
  }

  void end_line(std::string_view typed) { add({std::exchange(line_, {}), std::string(typed), nullptr}); }
  void show(const Event& figure) { add({{}, {}, &figure}); }

  Report finish() {
    if (!line_.empty()) end_line({});
    Report report;
    for (const Item& item : first_) append(item, report);
    if (has_gap_) report.emplace_back(Paragraph{say("Later on:", "Más adelante:")});
    for (const Item& item : last_) append(item, report);
    return report;
  }

 private:
  struct Item {
    std::string text;
    std::string typed;
    const Event* figure;

    [[nodiscard]] int height() const { return figure != nullptr ? 14 : 1; }
  };

  static constexpr std::size_t longest_line = 200;
  static constexpr int part_height = 32;

  void add(Item item) {
    if (first_height_ < part_height) {
      first_height_ += item.height();
      return first_.push_back(std::move(item));
    }
    last_height_ += item.height();
    last_.push_back(std::move(item));
    for (; last_height_ > part_height; last_.pop_front()) {
      last_height_ -= last_.front().height();
      has_gap_ = true;
    }
  }

  static void append(const Item& item, Report& report) {
    if (item.figure != nullptr) {
      if (std::optional<Picture> picture = figure_in(*item.figure)) report.emplace_back(std::move(*picture));
      return;
    }
    if (report.empty() || !std::holds_alternative<Listing>(report.back())) report.emplace_back(Listing{});
    std::get<Listing>(report.back())
        .lines.push_back({.text = verbatim(with_tabs_expanded(item.text)), .typed = verbatim(item.typed)});
  }

  std::string line_;
  std::vector<Item> first_;
  std::deque<Item> last_;
  int first_height_ = 0;
  int last_height_ = 0;
  bool has_gap_ = false;
};

}  // namespace

Report excerpt_of(const Trace& trace) {
  Excerpt excerpt;
  for (const Event& event : trace.events) {
    if (const auto* printed = std::get_if<Printed>(&event)) excerpt.print(printed->text);
    if (const auto* prompt = std::get_if<Prompt>(&event)) excerpt.end_line(prompt->typed);
    if (std::holds_alternative<Matrix>(event) || std::holds_alternative<Bars>(event)) excerpt.show(event);
  }
  Report report = excerpt.finish();
  if (report.empty())
    report.emplace_back(Paragraph{say("The program shows nothing.", "El programa no muestra nada.")});
  const Text ending = trace.ending.cause == Ending::Cause::stopped
                          ? say("The checker stopped the game here.", "El evaluador detuvo aquí la partida.")
                          : diagnosis_of(trace.ending);
  if (!ending.empty()) report.emplace_back(Paragraph{ending});
  return report;
}

Trace Sampler::play(const std::vector<int>& arguments, Examiner& examiner) {
  Trace trace = student_.play(arguments, examiner);
  // A game that goes wrong says more than one that the exam cuts short.
  const int wholeness = trace.ending.cause == Ending::Cause::finished ? 2 : trace.ending.is_trouble() ? 1 : 0;
  const std::pair merit(wholeness, variety_of(trace));
  if (merit > merit_) {
    merit_ = merit;
    sample_ = excerpt_of(trace);
  }
  return trace;
}

}  // namespace recreo::grade
