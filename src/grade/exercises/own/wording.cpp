#include "grade/exercises/own/wording.hpp"

#include "text/phrases.hpp"

namespace recreo::grade::own {
namespace {

constexpr std::size_t most_in_sentence = 24;
constexpr std::size_t most_in_table = 300;
constexpr double most_bars = 24;

Text listed(std::vector<Text> items, std::size_t most) {
  const std::size_t count = items.size();
  if (count <= most) return all_of(items);
  items.resize(most);
  return say("{}… ({} in all)", "{}… ({} en total)", joined(items, ", "), count);
}

// Bars of one width, which is 1, 2 or 5 times a power of ten.
struct Bins {
  Bins(const Result& result, std::vector<double> values) {
    std::sort(values.begin(), values.end());
    // The last bar takes a long tail.
    const double most = values[values.size() - 1 - values.size() / 300];
    const double rough =
        std::max((most - values.front()) / most_bars, std::pow(10.0, -std::min(result.decimals, 3)));
    const double power = std::pow(10.0, std::floor(std::log10(rough) + 1e-9));
    width = power * (rough <= 1.001 * power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
    decimals = std::max(0, -static_cast<int>(std::floor(std::log10(width) + 1e-9)));
    first = std::floor(values.front() / width + 1e-9) * width;
    count = 1 + static_cast<std::size_t>(std::clamp((most - first) / width + 1e-9, 0.0, 2 * most_bars));
    has_tail = values.back() >= first + static_cast<double>(count) * width;
  }

  [[nodiscard]] std::size_t of(double value) const {
    return static_cast<std::size_t>(
        std::clamp((value - first) / width + 1e-9, 0.0, static_cast<double>(count - 1)));
  }

  double first;
  double width;
  int decimals;
  std::size_t count;
  bool has_tail;
};

}  // namespace

Text called(const Result& result) {
  return result.label.empty() ? say("the outcome", "el desenlace") : say("\"{}\"", "«{}»", result.label);
}

Text value_in_words(const Result& result, double value) {
  if (result.scale == Scale::words) return quote(result.words.at(static_cast<std::size_t>(value)));
  return decimal(value, std::min(result.decimals, 4));
}

Text range_in_words(const Source& source) {
  if (source.count == 0) return say("a real number from 0 to 1", "un número real entre 0 y 1");
  return say("a whole number from {} to {}", "un entero de {} a {}", source.low,
             source.low + source.count - 1);
}

Text the_answers(const std::vector<std::string>& answers) {
  const Text list = listed(mapped(answers, verbatim), most_in_sentence);
  if (answers.size() < 2) return answers.empty() ? Text{} : say("the answer {}", "la respuesta {}", list);
  return say("the answers {}", "las respuestas {}", list);
}

Text with_case(const Played& game) {
  const Text answers = the_answers(
      mapped(game.questions, [&](std::size_t place) { return game.trace.at<Prompt>(place)->typed; }));
  const Text list =
      listed(mapped(game.draws, [&](std::size_t place) { return game.trace.at<Draw>(place)->value(); }),
             most_in_sentence);
  const Text draws = game.draws.empty()       ? Text{}
                     : game.draws.size() == 1 ? say("the draw {}", "el sorteo {}", list)
                                              : say("the draws {}", "los sorteos {}", list);
  if (!answers.empty() && !draws.empty()) return say("With {}, and {}", "Con {}, y {}", answers, draws);
  return answers.empty() && draws.empty() ? Text{}
                                          : say("With {}", "Con {}", answers.empty() ? draws : answers);
}

Text before_trouble(const Played& game) {
  const Text when = with_case(game);
  return when.empty() ? when : say("{}:", "{}:", when);
}

Report draws_table(const Played& game) {
  std::vector<std::pair<const Draw*, std::vector<Text>>> lines;
  for (std::size_t number = 0; number < game.draws.size(); ++number) {
    const Draw& draw = game.draw(number);
    auto line = std::find_if(lines.begin(), lines.end(), [&](const auto& one) {
      return one.first->site.line == draw.site.line && one.first->low == draw.low &&
             one.first->count == draw.count;
    });
    if (line == lines.end() && lines.size() == most_sources) continue;
    if (line == lines.end()) line = lines.insert(line, {&draw, {}});
    line->second.push_back(draw.value());
  }
  Table table{
      {say("Line", "Línea"), say("Draws", "Sortea"), say("And gets, in order", "Y obtiene, en orden")}, {}};
  for (const auto& [draw, values] : lines)
    table.rows.push_back({draw->site.line_in_words(), range_in_words({draw->low, draw->count}),
                          listed(values, most_in_table)});
  return lines.empty() ? Report{} : Report{table};
}

Text how_often(double share) {
  if (share > 0.22) return say("{} of games", "el {} de las partidas", percent(share, 0));
  return say("1 game of {}", "1 partida de cada {}", std::llround(1 / share));
}

Chart chart_of(const Result& result, const std::vector<double>& expected, const std::vector<double>& got) {
  const bool is_words = result.scale == Scale::words;
  const Bins bins(result, expected + got);
  Chart chart{.title = result.label.empty() ? say("The outcome", "El desenlace") : verbatim(result.label),
              .y_title = say("Share of games", "Parte de las partidas"),
              .shares = true};
  if (is_words) {
    chart.labels = mapped(result.words, verbatim);
    if (has_item(got, -1)) chart.labels.push_back(say("nothing", "nada"));
  }
  for (std::size_t bar = 0; !is_words && bar < bins.count; ++bar) {
    const Text start = decimal(bins.first + static_cast<double>(bar) * bins.width + 0.0, bins.decimals);
    chart.labels.push_back(bar + 1 == bins.count && bins.has_tail ? say("{}+", "{}+", start) : start);
  }
  const auto shares_of = [&](const std::vector<double>& values) {
    std::vector<double> shares(chart.labels.size());
    for (const double value : values) {
      const std::size_t bar = !is_words   ? bins.of(value)
                              : value < 0 ? shares.size() - 1
                                          : static_cast<std::size_t>(value);
      shares[bar] += 1.0 / static_cast<double>(values.size());
    }
    return shares;
  };
  chart.bars = shares_of(got.empty() ? expected : got);
  if (got.empty()) return chart;
  chart.curve = shares_of(expected);
  chart.bars_name = say("Your program", "Tu programa");
  chart.curve_name = say("As it should be", "Como debería ser");
  return chart;
}

}  // namespace recreo::grade::own
