#include "grade/comparing/checklist.hpp"

#include <algorithm>

#include "grade/comparing/lines.hpp"

namespace recreo::grade {

Checklist::Checklist(std::vector<Criterion> criteria)
    : criteria_(std::move(criteria)), checks_(criteria_.size()) {}

bool Checklist::is_open(std::string_view name) const {
  return has_any(criteria_, [&](const Criterion& one) { return one.name.key() == name; }) &&
         !has_any(checks_, [&](const Check& check) { return check.name == name; });
}

bool Checklist::has_failed(std::string_view name) const {
  return has_any(checks_,
                 [&](const Check& check) { return check.name == name && check.outcome == Outcome::fail; });
}

void Checklist::decide(Check check) {
  for (std::size_t i = 0; i < criteria_.size(); ++i) {
    if (criteria_[i].name.key() != check.name || !checks_[i].name.empty()) continue;
    if (check.message.empty()) check.message = criteria_[i].rule;
    checks_[i] = std::move(check);
    return;
  }
}

void Checklist::pass(const std::string& name, Text message) {
  decide({name, Outcome::pass, std::move(message)});
}

void Checklist::fail(const std::string& name, Text mistake, Text message, Report example, const Site& site) {
  decide({.name = name,
          .outcome = Outcome::fail,
          .message = std::move(message),
          .mistake = std::move(mistake),
          .example = std::move(example),
          .site = site});
}

void Checklist::fail(const std::string& name, Text mistake, Text message, Report example, Case to_run,
                     const Site& site) {
  decide({.name = name,
          .outcome = Outcome::fail,
          .message = std::move(message),
          .mistake = std::move(mistake),
          .example = std::move(example),
          .site = site,
          .to_run = std::move(to_run)});
}

void Checklist::unknown(const std::string& name, Text reason) {
  decide({name, Outcome::unknown, std::move(reason)});
}

void Checklist::blame(const std::string& name, const Text& when, const Ending& ending, Case to_run,
                      Report example) {
  const Text message = joined({when, diagnosis_of(ending)}, " ");
  if (!ending.is_fault()) {
    return decide({.name = name, .message = message, .mistake = cause_in_brief(ending), .site = ending.site});
  }
  fail(name,
       ending.cause == Ending::Cause::crashed ? say("stops with an error", "se detiene con un error")
                                              : say("never ends", "no termina nunca"),
       message, std::move(example), std::move(to_run), ending.site);
}

void Checklist::note_end(const Ending& ending) {
  if (ending.is_fault() && !late_fault_) late_fault_ = ending;
}

Text Checklist::remark() const {
  if (!late_fault_) return {};
  const Site& site = late_fault_->site;
  const auto blames_it = [&](const Check& check) { return site.line > 0 && check.site.key() == site.key(); };
  if (has_any(checks_, blames_it)) return {};
  return say("{} It happens once the game is over, and fails no check by itself.",
             "{} Ocurre cuando la partida ya terminó, y por sí solo no hace fallar ninguna comprobación.",
             diagnosis_of(*late_fault_));
}

std::vector<Check> Checklist::close(const Text& reason, const Text& cause, const Site& site) {
  for (const Criterion& criterion : criteria_)
    decide({.name = criterion.name.key(), .message = reason, .mistake = cause, .site = site});
  return checks_;
}

Report as_printed(std::string_view text) {
  constexpr std::size_t most = 12;
  const OutputLines lines = lines_of(text);
  if (lines.empty()) return {};
  Table table{{say("What your program printed at the end", "Lo que tu programa imprimió al final")}};
  for (std::size_t i = lines.size() - std::min(most, lines.size()); i < lines.size(); ++i)
    table.rows.push_back({verbatim(lines[i].shown())});
  return {table};
}

}  // namespace recreo::grade
