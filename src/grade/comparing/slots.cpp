#include "grade/comparing/slots.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "grade/comparing/vocabulary.hpp"
#include "grade/running/step_limit.hpp"
#include "text/lists.hpp"
#include "text/strings.hpp"

namespace recreo::grade {
namespace {

constexpr std::size_t lines_read = 40;

// The first letters of a word, so that "gol" matches "goles" and "vez" matches "veces".
std::string stem_of(const OutputWord& word) {
  return word.text.substr(0, word.is(vocabulary::times) ? 2 : 3);
}

class SlotFinder {
 public:
  explicit SlotFinder(std::size_t reports) : reports_(reports) {}

  // An address may recur in a report. Its uses are counted from the end, as the lines before the report vary.
  void note(std::size_t report, const std::string& address, SlotValue cell) {
    if (std::exchange(report_, report) != report) seen_.clear();
    Slot& slot = slots_[{address, seen_[address]++}];
    count_steps(50 + address.size() + reports_ - slot.cells.size());
    slot.cells.resize(reports_);
    slot.cells[report] = cell;
  }

  [[nodiscard]] std::vector<Slot> slots() const {
    return mapped(slots_, [](const auto& entry) { return entry.second; });
  }

 private:
  std::size_t reports_;
  std::size_t report_ = 0;
  std::map<std::string, int> seen_;  // in that report
  std::map<std::pair<std::string, int>, Slot> slots_;
};

int first_line_read(const OutputLines& lines) {
  return static_cast<int>(lines.size() - std::min(lines.size(), lines_read));
}

void note_numbers(SlotFinder& finder, std::size_t report, const OutputLines& lines, int place) {
  const std::vector<OutputWord>& all = lines[place].words;
  std::vector<std::string> before(all.size() + 1);
  std::string whole_line;
  for (std::size_t i = 0; i < all.size(); ++i) {
    before[i + 1] = all[i].number ? before[i] + '#' : stem_of(all[i]);
    whole_line += all[i].number ? "# " : stem_of(all[i]) + ' ';
  }
  std::string after;
  for (int i = static_cast<int>(all.size()) - 1; i >= 0; --i) {
    if (!all[i].number) {
      after = stem_of(all[i]);
      continue;
    }
    const SlotValue cell{*all[i].number, place, i};
    for (const std::string& address :
         {"line " + whole_line, "before " + before[i], "after " + after,
          "begins " + stem_of(all[0]) + ' ' + before[i], "place " + std::to_string(lines.size() - place)})
      finder.note(report, address, cell);
    after += '#';
  }
}

// The numbers of a line that are not themselves a mention, as the 1 of "player 1" is.
std::vector<int> figures_in(const OutputLine& line, const Mention& mention) {
  std::vector<int> places;
  for (std::size_t i = 0; i < line.words.size(); ++i) {
    if (line.words[i].number && !mention(line, i)) places.push_back(static_cast<int>(i));
  }
  return places;
}

// "A 12, B 11", "12 for A, 11 for B" and "A and B: 12 and 11", but not "A throws 3, is on 12; B is next".
bool go_in_pairs(const std::vector<int>& mentions, const std::vector<int>& figures) {
  if (mentions.size() != figures.size()) return false;
  for (std::size_t i = 0; i < figures.size(); ++i) {
    if ((mentions[i] < figures[i]) != (mentions[0] < figures[0])) return false;
  }
  return true;
}

int clause_of(const OutputLine& line, int word) {
  count_steps(word);
  return static_cast<int>(std::count_if(
      line.words.begin(), line.words.begin() + word + 1,
      [](const OutputWord& one) { return one.follows_stop || one.is(vocabulary::conjunction); }));
}

// What stands between bars or runs of spaces.
std::vector<std::string> columns_of(std::string_view line) {
  std::string marked(line);
  for (std::size_t gap = 0; (gap = marked.find("  ", gap)) != std::string::npos;) marked[gap] = '|';
  std::vector<std::string> columns;
  for (const std::string_view column : words(marked, "|")) {
    if (!line_of(column).words.empty()) columns.emplace_back(column);
  }
  return columns;
}

}  // namespace

bool Slot::always_is(const std::vector<int>& values) const {
  return filled() == cells.size() && is_or_omits(values);
}

bool Slot::is_or_omits(const std::vector<int>& values) const { return agreement(values) == cells.size(); }

std::size_t Slot::agreement(const std::vector<int>& values) const {
  count_steps(cells.size());
  std::size_t count = 0;
  for (std::size_t i = 0; i < cells.size(); ++i) count += (cells[i] ? cells[i]->value : 0) == values[i];
  return count;
}

std::size_t Slot::filled() const {
  count_steps(cells.size());
  return std::count_if(cells.begin(), cells.end(), [](const auto& cell) { return cell.has_value(); });
}

bool Slot::varies() const {
  count_steps(cells.size());
  const auto first =
      std::find_if(cells.begin(), cells.end(), [](const auto& cell) { return cell.has_value(); });
  return std::any_of(first, cells.end(),
                     [&](const auto& cell) { return cell && cell->value != (*first)->value; });
}

OutputLines report_in(std::string_view text) {
  std::string spaced;
  for (const char letter : text) spaced.append(letter == '\t' ? 2 : 1, letter);
  const OutputLines lines = lines_of(spaced);
  const auto has_figure = [](const OutputLine& line) {
    return has_any(line.words, [](const OutputWord& word) { return word.number; });
  };
  OutputLines report;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const bool is_headed = i + 1 < lines.size() && !has_figure(lines[i]) && lines[i + 1].words[0].number;
    if (is_headed) {
      const OutputLine& row = lines[i + 1];
      std::vector<std::string> headings = columns_of(lines[i].text);
      if (headings.size() != row.words.size()) headings = mapped(lines[i].words, &OutputWord::text);
      const bool has_more_rows = i + 2 < lines.size() && lines[i + 2].words[0].number;
      const bool is_sentence = row.words.size() > 1 && !row.words[1].number;
      if (headings.size() == row.words.size() && !has_more_rows && !is_sentence) {
        for (std::size_t column = 0; column < headings.size(); ++column)
          report.push_back(line_of(std::string(trimmed(headings[column])) +
                                   (row.words[column].number.value_or(0) < 0 ? " -" : " ") +
                                   row.words[column].text));
        ++i;
        continue;
      }
    }
    report.push_back(lines[i]);
  }
  return report;
}

std::vector<Slot> number_slots(const std::vector<OutputLines>& reports) {
  SlotFinder finder(reports.size());
  for (std::size_t report = 0; report < reports.size(); ++report) {
    const OutputLines& lines = reports[report];
    for (int place = static_cast<int>(lines.size()) - 1; place >= first_line_read(lines); --place)
      note_numbers(finder, report, lines, place);
  }
  return finder.slots();
}

std::vector<std::pair<int, int>> mentions_in(const OutputLine& line, const Mention& mention) {
  count_steps(line.words.size());
  std::vector<std::pair<int, int>> found;
  for (std::size_t i = 0; i < line.words.size(); ++i) {
    const std::optional<int> thing = mention(line, i);
    if (thing && (found.empty() || found.back().second != *thing || line.words[i].follows_stop))
      found.emplace_back(static_cast<int>(i), *thing);
  }
  return found;
}

std::vector<Slot> mention_slots(const std::vector<OutputLines>& reports, const Mention& mention) {
  SlotFinder finder(reports.size());
  for (std::size_t report = 0; report < reports.size(); ++report) {
    const OutputLines& lines = reports[report];
    std::optional<SlotValue> below;
    for (int place = static_cast<int>(lines.size()) - 1; place >= first_line_read(lines); --place) {
      const std::vector<SlotValue> here = mapped(mentions_in(lines[place], mention), [&](const auto& one) {
        return SlotValue{static_cast<double>(one.second), place, one.first};
      });
      for (int i = static_cast<int>(lines[place].words.size()) - 1; i >= 0; --i) {
        const OutputWord& word = lines[place].words[i];
        if (word.number || mention(lines[place], i)) continue;
        const auto next =
            std::find_if(here.begin(), here.end(), [&](const SlotValue& cell) { return cell.word > i; });
        if (next != here.end()) finder.note(report, "after " + word.text, *next);
        if (next != here.begin()) finder.note(report, "before " + word.text, *(next - 1));
        if (here.empty() && below) finder.note(report, "under " + word.text, *below);
      }
      below = here.empty() ? std::nullopt : std::optional(here.front());
    }
  }
  return finder.slots();
}

std::optional<int> owner_of(const OutputLines& lines, const SlotValue& cell, const Mention& mention) {
  const OutputLine& line = lines[cell.line];
  const std::vector<int> figures = figures_in(line, mention);
  const auto column =
      static_cast<std::size_t>(std::find(figures.begin(), figures.end(), cell.word) - figures.begin());
  if (column == figures.size()) return std::nullopt;
  auto mentions = mentions_in(line, mention);
  if (mentions.empty()) {
    for (int above = cell.line - 1; above >= std::max(0, cell.line - 6) && mentions.empty(); --above)
      mentions = mentions_in(lines[above], mention);
    if (mentions.size() < 2 || mentions.size() != figures.size()) return std::nullopt;
    return mentions[column].second;
  }
  if (go_in_pairs(mapped(mentions, &std::pair<int, int>::first), figures)) return mentions[column].second;
  auto in_clause = mentions;
  std::erase_if(in_clause,
                [&](const auto& one) { return clause_of(line, one.first) != clause_of(line, cell.word); });
  const auto& near = in_clause.empty() ? mentions : in_clause;
  const auto last_before =
      std::find_if(near.rbegin(), near.rend(), [&](const auto& one) { return one.first < cell.word; });
  return last_before != near.rend() ? last_before->second : near.front().second;
}

}  // namespace recreo::grade
