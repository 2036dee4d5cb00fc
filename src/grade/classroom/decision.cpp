#include "grade/classroom/decision.hpp"

#include "core/seal.hpp"
#include "text/numbers.hpp"
#include "text/phrases.hpp"

namespace recreo::grade {
namespace {

Points parse_points(std::string_view typed, const Rubric& rubric, const std::string& key) {
  const auto fits = [&](std::optional<double> number) {
    return number && *number >= 0 && *number <= rubric.out_of;
  };
  // Out of ten, 7.125 can only be seven and a bit.
  const auto [grouped, plain] = readings_of(typed);
  const std::optional<double> points = fits(grouped) ? parse_decimal(typed, key) : plain;
  if (!points || !fits(points)) {
    throw BadInput(
        say("{} is not valid. Give a number from 0 to {}.", "{} no es válido. Escribe un número de 0 a {}.",
            quote(typed), points_in_words(rubric.out_of)),
        key);
  }
  return {rounded_points(*points), rubric.out_of};
}

std::string checked_comment(const std::string& typed) {
  constexpr std::size_t most_letters = 10'000;
  const std::u32string letters = code_points(trimmed(with_plain_line_ends(typed)));
  if (letters.size() <= most_letters) return utf8(letters);
  throw BadInput(say("A comment may have up to {} letters.", "Un comentario puede tener hasta {} letras.",
                     whole(most_letters)),
                 "comment");
}

void withdraw_comment(Decision& decision) {
  constexpr std::size_t most = 200;
  std::vector<std::string>& withdrawn = decision.withdrawn;
  for (const std::string_view line : words(decision.comment, "\n")) {
    if (const std::string checksum = checksum_of_line(markup_text(printable(line)));
        !has_item(withdrawn, checksum))
      withdrawn.push_back(checksum);
  }
  if (withdrawn.size() > most) withdrawn.erase(withdrawn.begin(), withdrawn.end() - most);
  decision.comment.clear();
}

}  // namespace

// Moodle may spell the signs in other ways.
std::string checksum_of_line(std::string_view markup) {
  std::string letters;
  for (const std::string_view part : split(markup, "&"))
    letters += part.data() == markup.data() ? part : part.substr(part.find(';') + 1);
  std::erase_if(letters, [](char sign) { return contains("=+-@\"' ", {&sign, 1}); });
  return checksum_of(letters);
}

Decision changed(Decision decision, const DecisionChange& change, const HandIn& work, const Rubric& rubric) {
  const bool is_only_comment = change.comment && !change.keeps && change.checks.empty() && !change.mark &&
                               !change.mend && !change.deduction && !change.drops_mend;
  if (change.clears || change.comment) withdraw_comment(decision);
  if (change.clears) decision = {.withdrawn = std::move(decision.withdrawn)};
  const bool is_unseen = is_only_comment && !decision.empty();
  for (const auto& [name, outcome] : change.checks) {
    const std::string& key =
        rubric.criteria[parse_name(name, mapped(rubric.criteria, &Criterion::name), "set")].name.key();
    decision.checks[key] = outcome;
    if (outcome == Outcome::unknown) decision.checks.erase(key);
  }
  if (change.mark) {
    decision.mark.reset();
    if (!trimmed(*change.mark).empty()) decision.mark = parse_points(*change.mark, rubric, "mark");
  }
  if (change.comment) decision.comment = checked_comment(*change.comment);
  if (change.mend || change.drops_mend) decision.mend = change.mend;
  if (change.deduction && decision.mend) {
    const bool is_blank = trimmed(*change.deduction).empty();
    decision.mend->deduction = parse_points(is_blank ? "0" : *change.deduction, rubric, "deduction");
  }
  if (!is_unseen) decision.work = decision.empty() ? "" : work.checksum;
  return decision;
}

std::map<std::string, Outcome> parse_outcomes(std::string_view typed, const Rubric& rubric,
                                              const std::vector<std::string>& unknown) {
  const std::string key = "set";
  const std::vector<Text> names =
      mapped(rubric.criteria, &Criterion::name) + std::vector{say("unknown", "pendientes")};
  const std::vector<std::string_view> parts = words(typed, ",;=: ");
  if (parts.empty() || parts.size() % 2 != 0) {
    throw BadInput(say("Give each check with its result, as in {}=pass",
                       "Indica cada comprobación con su resultado, como en {}=cumple", names.front()),
                   key);
  }
  std::map<std::size_t, Outcome> given;
  for (std::size_t at = 0; at < parts.size(); at += 2) {
    const std::size_t name = parse_name(parts[at], names, key);
    const auto outcome = static_cast<Outcome>(
        parse_name(parts[at + 1], {name_of(Outcome::pass), name_of(Outcome::fail), verbatim("auto")}, key));
    if (given.emplace(name, outcome).first->second != outcome) {
      throw BadInput(
          say("{} has two results. Keep one.", "{} tiene dos resultados. Deja solo uno.", quote(parts[at])),
          key);
    }
  }
  std::map<std::string, Outcome> outcomes;
  const std::size_t count = rubric.criteria.size();
  for (std::size_t i = 0; i < count; ++i) {
    const auto found = given.find(has_item(unknown, names[i].key()) && !given.contains(i) ? count : i);
    if (found != given.end()) outcomes[names[i].key()] = found->second;
  }
  return outcomes;
}

Mend mend_of(const Submission& program, const std::vector<SubmittedFile>& edited) {
  Mend mend{program};
  for (SubmittedFile& file : mend.program.files) {
    const SubmittedFile* const copy =
        first_where(edited, [&](const SubmittedFile& one) { return one.name == file.name; });
    if (copy == nullptr || copy->content == file.content) continue;
    mend.before.push_back(file);
    file.content = copy->content;
  }
  if (!mend.before.empty()) return mend;
  throw BadInput(say("The copy is still as it was handed in.", "La copia sigue tal como se entregó."));
}

}  // namespace recreo::grade
