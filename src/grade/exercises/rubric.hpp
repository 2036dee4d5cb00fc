// From checks to a mark.
#pragma once

#include <optional>

#include "core/settings.hpp"
#include "grade/comparing/check.hpp"

namespace recreo::grade {

inline const Setting weights_setting{
    .kind = Kind::text,
    .name = say("weights", "pesos"),
    .help = say("the weights of some checks, as in coin=0,winner=2; the others keep theirs",
                "los pesos de algunas comprobaciones, como moneda=0,ganador=2; las demás conservan el suyo"),
    .label = say("Weights", "Pesos"),
    .placeholder = say("CHECK=N,…", "NOMBRE=N,…")};

inline const Setting out_of_setting{.kind = Kind::number,
                                    .name = say("out-of", "sobre"),
                                    .help = say("the highest mark", "la nota máxima"),
                                    .range = {1, 10'000},
                                    .usual = "10",
                                    .label = say("Highest mark", "Nota máxima")};

// A mark is settled once the ends meet.
struct MarkRange {
  double low;   // the points so far
  double high;  // the most that the mark may reach

  [[nodiscard]] std::optional<double> mark() const { return low == high ? std::optional(low) : std::nullopt; }
};

struct Rubric {
  // Throws BadInput for a weight that is wrong.
  Rubric(std::vector<Criterion> usual, const Settings& settings);

  // What a criterion adds to the mark when it is met in full, and what a check of it adds.
  [[nodiscard]] double worth(std::size_t criterion) const;
  [[nodiscard]] double earned(std::size_t criterion, const Check& check) const;
  // To two decimals. There is a check for each criterion.
  [[nodiscard]] double mark_if_unknown_were(Outcome outcome, const std::vector<Check>& checks) const;
  // Optional checks alone do not hold a mark back: it settles without those that are unknown.
  [[nodiscard]] MarkRange range(const std::vector<Check>& checks) const;
  // Whether a check that has weight, and is not optional, has that outcome.
  [[nodiscard]] bool has_required(Outcome outcome, const std::vector<Check>& checks) const;

  std::vector<Criterion> criteria;
  double out_of;
};

// As --weights takes them. The later win, and with none of them there are none at all.
std::string both_weights(std::string_view earlier, std::string_view later,
                         const std::vector<Criterion>& criteria);

// Its rule, after "Optional." if it is an extra.
Text rule_of(const Criterion& criterion);

Text name_of(Outcome outcome);  // its key is as JSON spells it

// To two decimals.
double rounded_points(double points);
// With at most two decimals, and no zero at their end.
Text points_in_words(double points);
// "7.5", or "5 to 10".
Text range_in_words(const MarkRange& range);

}  // namespace recreo::grade
