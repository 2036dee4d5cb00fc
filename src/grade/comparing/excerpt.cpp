#include "grade/comparing/excerpt.hpp"

#include <utility>

#include "grade/comparing/figures.hpp"
#include "text/strings.hpp"

namespace recreo::grade {

void Excerpt::add(const Event& event) {
  constexpr std::size_t longest_line = 200;
  if (const auto* prompt = std::get_if<Prompt>(&event)) end_line(prompt->typed);
  if (std::holds_alternative<Matrix>(event) || std::holds_alternative<Bars>(event)) keep({{}, {}, &event});
  const auto* const printed = std::get_if<Printed>(&event);
  if (printed == nullptr) return;
  for (const char letter : printed->text) {
    if (letter == '\n')
      end_line({});
    else if (line_.size() < longest_line)
      line_ += letter;
  }
}

Report Excerpt::take(bool holds_open_line) {
  if (!line_.empty() && !holds_open_line) end_line({});
  Report report;
  for (const Item& item : first_) append(item, report);
  if (has_gap_) report.emplace_back(Paragraph{say("Later on:", "Más adelante:")});
  for (const Item& item : last_) append(item, report);
  std::string open_line = std::move(line_);
  *this = {};
  line_ = std::move(open_line);
  return report;
}

void Excerpt::end_line(std::string_view typed) {
  keep({std::exchange(line_, {}), std::string(typed), nullptr});
}

void Excerpt::keep(Item item) {
  constexpr int part_height = 32;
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

void Excerpt::append(const Item& item, Report& report) {
  constexpr std::size_t most_values = 400;
  if (item.figure != nullptr) {
    if (auto picture = figure_in(*item.figure, most_values)) report.emplace_back(std::move(*picture));
    return;
  }
  if (report.empty() || !std::holds_alternative<Listing>(report.back())) report.emplace_back(Listing{});
  std::get<Listing>(report.back())
      .lines.push_back({.text = verbatim(with_tabs_expanded(item.text)), .typed = verbatim(item.typed)});
}

Report excerpt_of(const Trace& trace) {
  Excerpt excerpt;
  for (const Event& event : trace.events) excerpt.add(event);
  Report report = excerpt.take();
  if (report.empty())
    report.emplace_back(Paragraph{say("The program shows nothing.", "El programa no muestra nada.")});
  const Text ending = trace.ending.cause == Ending::Cause::stopped
                          ? say("The checker stopped the game here.", "El evaluador detuvo aquí la partida.")
                          : diagnosis_of(trace.ending);
  if (!ending.empty()) report.emplace_back(Paragraph{ending});
  return report;
}

}  // namespace recreo::grade
