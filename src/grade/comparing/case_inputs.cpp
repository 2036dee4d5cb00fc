#include "grade/comparing/case_inputs.hpp"

#include "text/lists.hpp"

namespace recreo::grade {

CaseInputs::CaseInputs(const Case& game, const Submission& program) : game_(game), program_(program) {
  watch = Watch::lines;
  std::set<std::string_view> lines;
  for (const SubmittedFile& file : program.files) {
    for (const std::string_view line : split(file.content, "\n")) lines.insert(trimmed(line));
  }
  std::map<std::pair<std::string_view, bool>, Source*> by_line;
  for (std::size_t number = 0; number < game.inputs.size(); ++number) {
    const Input& input = game.inputs[number];
    const bool is_draw = input.quantile.has_value();
    Source*& source = by_line[{input.line, is_draw}];
    if (source == nullptr)
      source = &sources_.emplace_back(
          Source{input.line, is_draw, {}, !input.line.empty() && !lines.contains(input.line)});
    source->left.push_back(number);
  }
}

CaseInputs::Source* CaseInputs::source_for(const Site& site, bool is_draw, std::int64_t count) {
  const auto [known, is_new] = by_site_.try_emplace({site.key(), is_draw}, nullptr);
  if (!is_new) return known->second;
  const std::string_view line = program_.line_at(site.file, site.line);
  Source* found = nullptr;
  for (Source& source : sources_) {
    if (source.is_draw != is_draw) continue;
    if (source.line == line) return known->second = &source;
    if (!source.is_free) continue;
    // Of several lines that are gone, the first with the same range was this one, or else the first.
    const auto has_range = [&](const Source& one) { return game_.inputs[one.left.front()].count == count; };
    if (found == nullptr || (has_range(source) && !has_range(*found))) found = &source;
  }
  if (found != nullptr) {
    found->is_free = false;
    found->is_edited = true;
  }
  return known->second = found;
}

const Input* CaseInputs::take(Source& source, std::int64_t count, std::size_t place) {
  if (source.left.empty()) return nullptr;
  const std::size_t number = source.left.front();
  source.left.pop_front();
  made_up_ = 0;
  const Input& input = game_.inputs[number];
  // A program that scales a draw by itself may do that in another way on an edited line.
  const bool is_scaled_anew = source.is_draw && count == 0 && source.is_edited;
  served_[place] = {number, input.count == count && !is_scaled_anew};
  return &input;
}

bool CaseInputs::may_make_up() {
  constexpr int most_in_a_row = 200;
  // A case that was cut short may end at a line which it had not reached before.
  const bool is_used_up = served_.size() == game_.inputs.size();
  return !is_used_up && ++made_up_ <= most_in_a_row;
}

std::optional<double> CaseInputs::quantile(const Draw& draw, const Trace& so_far) {
  Source* const source = source_for(draw.site, true, draw.count);
  if (source == nullptr) return may_make_up() ? std::optional(chance_.quantile()) : std::nullopt;
  const Input* const input = take(*source, draw.count, so_far.events.size());
  return input != nullptr ? input->quantile : std::nullopt;
}

std::optional<std::string> CaseInputs::answer(const Prompt& prompt, const Trace& so_far) {
  Source* const source = source_for(prompt.site, false, 0);
  if (source == nullptr) {
    return may_make_up() ? answerer_.answer(prompt, so_far, static_cast<int>(served_.size())) : std::nullopt;
  }
  const Input* const input = take(*source, 0, so_far.events.size());
  return input != nullptr ? std::optional(input->typed) : std::nullopt;
}

}  // namespace recreo::grade
