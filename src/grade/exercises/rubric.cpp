#include "grade/exercises/rubric.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo::grade {
namespace {

double total_weight(const std::vector<Criterion>& criteria) {
  double total = 0;
  for (const Criterion& criterion : criteria) total += criterion.is_extra ? 0 : criterion.weight;
  return total;
}

struct Weight {
  double value;
  std::string_view typed;
};

// By the place of each criterion.
std::map<std::size_t, Weight> weights_in(std::string_view typed, const std::vector<Criterion>& criteria) {
  constexpr int heaviest = 1'000'000;
  const std::string& key = weights_setting.key();
  std::map<std::size_t, Weight> given;
  for (const std::string_view item : words(typed, ",;")) {
    const std::vector<std::string_view> parts = words(item, "=: ");
    for (std::size_t at = 0; at < parts.size(); at += 2) {
      const std::optional<double> weight =
          at + 1 < parts.size() ? parse_decimal(parts[at + 1], key) : std::nullopt;
      if (!weight || *weight < 0 || *weight > heaviest) {
        throw BadInput(
            say("{} is not a check with its weight. Give a number from 0 to {}, with a point for any decimals, as in {}=1.5",
                "{} no es una comprobación con su peso. Escribe un número de 0 a {}, con punto si lleva decimales, como en {}=1.5",
                quote(item), heaviest, criteria.front().name),
            key);
      }
      const std::size_t index = parse_name(parts[at], mapped(criteria, &Criterion::name), key);
      if (given.emplace(index, Weight{*weight, parts[at + 1]}).first->second.value != *weight)
        throw BadInput(
            say("{} has two weights. Keep one.", "{} tiene dos pesos. Deja solo uno.", quote(parts[at])),
            key);
    }
  }
  return given;
}

void set_weights(std::vector<Criterion>& criteria, std::string_view typed) {
  for (const auto& [index, weight] : weights_in(typed, criteria)) criteria[index].weight = weight.value;
  if (total_weight(criteria) > 0) return;
  throw BadInput(say("At least one check that is not optional needs a weight above 0.",
                     "Al menos una comprobación que no sea opcional debe pesar más de 0."),
                 weights_setting.key());
}

}  // namespace

Rubric::Rubric(std::vector<Criterion> usual, const Settings& settings)
    : criteria(std::move(usual)), out_of(settings.number(out_of_setting)) {
  if (settings.has(weights_setting)) set_weights(criteria, settings.text(weights_setting));
}

std::string both_weights(std::string_view earlier, std::string_view later,
                         const std::vector<Criterion>& criteria) {
  std::map<std::size_t, Weight> weights = weights_in(later, criteria);
  if (!weights.empty()) weights.merge(weights_in(earlier, criteria));
  std::string typed;
  for (const auto& [index, weight] : weights)
    typed += (typed.empty() ? "" : ",") + criteria[index].name.key() + '=' + std::string(weight.typed);
  return typed;
}

double Rubric::worth(std::size_t criterion) const {
  return criteria[criterion].weight / total_weight(criteria) * out_of;
}

double Rubric::earned(std::size_t criterion, const Check& check) const {
  return check.outcome == Outcome::pass ? worth(criterion) * check.share : 0;
}

double Rubric::mark_if_unknown_were(Outcome outcome, const std::vector<Check>& checks) const {
  double sum = 0;
  for (std::size_t i = 0; i < criteria.size(); ++i) {
    const bool is_granted = checks[i].outcome == Outcome::unknown && outcome == Outcome::pass;
    sum += is_granted ? worth(i) : earned(i, checks[i]);
  }
  return std::min(rounded_points(sum), out_of);
}

MarkRange Rubric::range(const std::vector<Check>& checks) const {
  const double low = mark_if_unknown_were(Outcome::fail, checks);
  return {low, has_required(Outcome::unknown, checks) ? mark_if_unknown_were(Outcome::pass, checks) : low};
}

bool Rubric::has_required(Outcome outcome, const std::vector<Check>& checks) const {
  for (std::size_t i = 0; i < criteria.size(); ++i) {
    if (checks[i].outcome == outcome && criteria[i].weight > 0 && !criteria[i].is_extra) return true;
  }
  return false;
}

Text rule_of(const Criterion& criterion) {
  return criterion.is_extra ? say("Optional. {}", "Opcional. {}", criterion.rule) : criterion.rule;
}

Text name_of(Outcome outcome) {
  switch (outcome) {
    case Outcome::pass: return say("pass", "cumple");
    case Outcome::fail: return say("fail", "falla");
    case Outcome::unknown: break;
  }
  return say("unknown", "no se sabe");
}

double rounded_points(double points) {
  // So that a half rounds up, and full marks are full, whatever the order of a sum.
  constexpr double slack = 1e-9;
  return std::round((points + slack) * 100) / 100;
}

Text range_in_words(const MarkRange& range) {
  const Text low = points_in_words(range.low);
  return range.mark() ? low : say("{} to {}", "{} a {}", low, points_in_words(range.high));
}

Text points_in_words(double points) {
  std::string digits = decimal(points, 2).in(Language::english);
  digits.erase(digits.find_last_not_of('0') + 1);
  if (digits.ends_with('.')) digits.pop_back();
  return verbatim(digits);
}

}  // namespace recreo::grade
