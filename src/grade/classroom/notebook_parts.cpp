#include "grade/classroom/notebook_parts.hpp"

#include <algorithm>
#include <boost/pending/disjoint_sets.hpp>
#include <map>

#include "grade/languages/outline.hpp"
#include "text/lists.hpp"
#include "text/strings.hpp"

namespace recreo::grade {
namespace {

constexpr std::size_t most_parts = 12;

bool is_import(std::string_view line) { return line.starts_with("import ") || line.starts_with("from "); }

// How much of the line only names what it sets: `a, b` in `a, b = b, a`.
std::size_t length_of_targets(const CodeLine& line) {
  const std::string& code = line.code;
  if (line.names[0] == "def") return code.size();
  if (line.names[0] == "class") return std::min(code.find('('), code.size());
  if (line.names[0] == "for") return code.find(" in ") + 1;
  if (line.names[0] == "if" || line.names[0] == "while") return 0;
  const std::size_t sign = code.find_first_of("=<>!+-*/%[(.:");
  return sign != code.npos && code[sign] == '=' && code[sign + 1] != '=' ? sign : 0;
}

struct NotebookCell {
  std::vector<std::string_view> lines;
  Outline::Words sets;   // for other cells
  Outline::Words needs;  // it reads them before it has set them
  bool has_code = false;
  bool is_program = false;

  void add(std::string_view text) {
    lines.push_back(text);
    const CodeLine line = code_in(text, "#");
    if (line.names.empty() || is_import(text) || text.find_first_of("!%") == 0) return;
    const std::string_view first = line.names[0];
    const bool defines = first == "def" || first == "class";
    has_code = true;
    is_program = is_program || defines || first == "while" || first == "for";
    if (text.starts_with(first)) {
      is_in_definition_ = defines;
      own_.clear();
      if (defines && line.names.size() > 1) sets.emplace(line.names[1]);
    }
    const std::size_t targets = length_of_targets(line);
    Outline::Words read;
    add_words(read, std::string_view(line.code).substr(targets));
    // The fields of an f-string.
    const std::vector<std::string_view> pieces = split(line.quoted, "{}");
    for (std::size_t i = 1; i < pieces.size(); i += 2) add_words(read, pieces[i]);
    for (const std::string& name : read) {
      if (!sets.contains(name) && !own_.contains(name)) needs.insert(name);
    }
    if (first == "global") sets.merge(read);
    add_words(is_in_definition_ ? own_ : sets, std::string_view(line.code).substr(0, targets));
    sets.erase("for");
  }

 private:
  bool is_in_definition_ = false;
  Outline::Words own_;  // of that function or class
};

// For each cell, a number that it shares with those that it needs and those that need it.
std::vector<std::size_t> groups_of(const std::vector<NotebookCell>& cells) {
  std::map<std::string_view, std::vector<std::size_t>> setters;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    for (const std::string& name : cells[i].sets) setters[name].push_back(i);
  }
  boost::disjoint_sets_with_storage<> groups(cells.size());
  for (std::size_t i = 0; i < cells.size(); ++i) {
    for (const std::string& name : cells[i].needs) {
      const auto found = setters.find(name);
      if (found == setters.end()) continue;
      // The last to set it before this cell or else, as a function may allow, the first after it.
      const auto later = std::lower_bound(found->second.begin(), found->second.end(), i);
      groups.union_set(i, later != found->second.begin() ? *(later - 1) : *later);
    }
  }
  std::vector<std::size_t> numbers;
  for (std::size_t i = 0; i < cells.size(); ++i) numbers.push_back(groups.find_set(i));
  return numbers;
}

}  // namespace

std::vector<NotebookPart> parts_of_notebook(std::string_view code) {
  std::vector<NotebookCell> cells;
  for (const std::string_view line : split(code, "\n")) {
    if (line == "# %%" || cells.empty()) cells.emplace_back();
    cells.back().add(line);
  }
  const std::vector<std::size_t> groups = groups_of(cells);
  std::map<std::size_t, NotebookPart> by_group;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (!cells[i].has_code) continue;
    NotebookPart& part = by_group[groups[i]];
    part.cells.push_back(static_cast<int>(i) + 1);
    for (const std::string_view line : cells[i].lines) (part.own_code += is_import(line) ? "" : line) += '\n';
  }
  if (by_group.size() < 2) return {};
  std::vector<NotebookPart> parts = mapped(by_group, [](const auto& entry) { return entry.second; });
  std::erase_if(parts, [&](const NotebookPart& part) {
    return !has_any(part.cells, [&](int number) { return cells[number - 1].is_program; });
  });
  std::stable_sort(parts.begin(), parts.end(), [](const NotebookPart& a, const NotebookPart& b) {
    return a.own_code.size() > b.own_code.size();
  });
  parts.resize(std::min(parts.size(), most_parts));
  for (NotebookPart& part : parts) {
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const bool is_own = groups[i] == groups[part.cells[0] - 1];
      for (const std::string_view line : cells[i].lines)
        (part.code += is_own || is_import(line) || line == "# %%" ? line : "") += '\n';
    }
  }
  return parts;
}

}  // namespace recreo::grade
