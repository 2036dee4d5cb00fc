#include "grade/classroom/notebook_parts.hpp"

#include <algorithm>
#include <boost/pending/disjoint_sets.hpp>
#include <cctype>
#include <map>

#include "grade/languages/language.hpp"
#include "text/lists.hpp"
#include "text/strings.hpp"

namespace recreo::grade {
namespace {

constexpr std::size_t most_cells = 500;
constexpr std::size_t most_groups = 50;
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

bool has_call(std::string_view code) {
  for (std::size_t at = code.find('('); at != code.npos; at = code.find('(', at + 1)) {
    if (at > 0 && std::isalnum(static_cast<unsigned char>(code[at - 1])) != 0) return true;
  }
  return false;
}

struct NotebookCell {
  std::vector<std::string_view> lines;
  Outline::Words sets;   // for other cells
  Outline::Words needs;  // it reads them before it has set them
  bool has_code = false;
  bool is_program = false;
  // It has only functions and constants, which several programs may use without being one.
  bool may_be_shared = true;
  bool only_seeds = true;

  void add(std::string_view text) {
    lines.push_back(text);
    const CodeLine line = code_in(text, "#");
    if (line.names.empty() || is_import(text) || text.find_first_of("!%") == 0) return;
    const std::string_view first = line.names[0];
    const bool defines = first == "def" || first == "class";
    has_code = true;
    only_seeds = only_seeds && has_item(line.names, "seed") && line.code.find('=') == std::string::npos;
    const std::size_t targets = length_of_targets(line);
    is_program = is_program || defines || first == "while" || first == "for";
    if (text.starts_with(first)) {
      is_in_definition_ = defines;
      own_.clear();
      const bool is_capital = first.find_first_of("abcdefghijklmnopqrstuvwxyz") == first.npos;
      const bool is_constant = targets > 0 && first != "for" && !has_call(line.code) &&
                               (is_capital || line.code.find_first_of("[{") == std::string::npos);
      may_be_shared = may_be_shared && (defines || is_constant);
      if (defines && line.names.size() > 1) sets.emplace(line.names[1]);
    }
    Outline::Words read;
    add_words(read, std::string_view(line.code).substr(targets));
    // The fields of an f-string.
    const std::vector<std::string_view> pieces = split(line.quoted, "{}");
    for (std::size_t i = 1; i < pieces.size(); i += 2) add_words(read, pieces[i]);
    for (const std::string& name : read) {
      if (!sets.contains(name) && !own_.contains(name)) needs.insert(name);
    }
    if (first == "global") {
      sets.merge(read);
      may_be_shared = false;
    }
    // As in `j1 += 3`.
    if (!is_in_definition_ && trimmed(trimmed(line.code).substr(first.size())).find('=') == 1)
      sets.emplace(first);
    add_words(is_in_definition_ ? own_ : sets, std::string_view(line.code).substr(0, targets));
    sets.erase("for");
  }

 private:
  bool is_in_definition_ = false;
  Outline::Words own_;  // of that function or class
};

using CellNumbers = std::set<std::size_t>;

// For each cell, those that it needs.
std::vector<CellNumbers> needs_of(const std::vector<NotebookCell>& cells) {
  std::map<std::string_view, std::vector<std::size_t>> setters;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    for (const std::string& name : cells[i].sets) setters[name].push_back(i);
  }
  std::vector<CellNumbers> needs(cells.size());
  for (std::size_t i = 0; i < cells.size(); ++i) {
    for (const std::string& name : cells[i].needs) {
      const auto found = setters.find(name);
      if (found == setters.end()) continue;
      // The last to set it before this cell or else, as a function may allow, the first after it.
      const auto later = std::lower_bound(found->second.begin(), found->second.end(), i);
      needs[i].insert(later != found->second.begin() ? *(later - 1) : *later);
    }
  }
  return needs;
}

// Each has cells that act, joined by what they need of each other, and then the shared cells that they need.
std::vector<CellNumbers> groups_of(const std::vector<NotebookCell>& cells) {
  const std::vector<CellNumbers> needs = needs_of(cells);
  std::vector<bool> is_shared(cells.size());
  for (std::size_t i = 0; i < cells.size(); ++i) {
    is_shared[i] = cells[i].may_be_shared && !has_any(needs[i], [&](std::size_t other) {
                     return other < i ? !is_shared[other] : !cells[other].may_be_shared;
                   });
  }
  boost::disjoint_sets_with_storage<> joined(cells.size());
  for (std::size_t i = 0; i < cells.size(); ++i) {
    for (const std::size_t other : needs[i]) {
      if (!is_shared[other]) joined.union_set(i, other);
    }
  }
  std::map<std::size_t, std::vector<std::size_t>> acting;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (!is_shared[i] && !cells[i].only_seeds) acting[joined.find_set(i)].push_back(i);
  }
  return mapped(acting, [&](const auto& entry) {
    CellNumbers group;
    for (std::vector<std::size_t> waiting = entry.second; !waiting.empty();) {
      const std::size_t next = waiting.back();
      waiting.pop_back();
      if (group.insert(next).second) waiting.insert(waiting.end(), needs[next].begin(), needs[next].end());
    }
    return group;
  });
}

NotebookPart part_of(const CellNumbers& group, const std::vector<NotebookCell>& cells) {
  NotebookPart part;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    // A seed holds for whatever is run after it.
    const bool is_own =
        group.contains(i) || (cells[i].has_code && cells[i].only_seeds && i < *group.rbegin());
    if (is_own) part.cells.push_back(static_cast<int>(i) + 1);
    for (const std::string_view line : cells[i].lines) {
      (part.code += is_own || is_import(line) || line == cell_start ? line : "") += '\n';
      if (is_own && !is_import(line)) (part.own_code += line) += '\n';
    }
  }
  return part;
}

}  // namespace

std::vector<NotebookPart> parts_of_notebook(std::string_view code) {
  std::vector<NotebookCell> cells;
  for (const std::string_view line : split(code, "\n")) {
    if (line == cell_start || cells.empty()) cells.emplace_back();
    cells.back().add(line);
  }
  if (cells.size() > most_cells) return {};
  std::vector<CellNumbers> groups = groups_of(cells);
  if (groups.size() < 2) return {};
  std::erase_if(groups, [&](const CellNumbers& group) {
    return !has_any(group, [&](std::size_t i) { return cells[i].is_program; });
  });
  groups.resize(std::min(groups.size(), most_groups));
  std::vector<NotebookPart> parts =
      mapped(groups, [&](const CellNumbers& group) { return part_of(group, cells); });
  std::stable_sort(parts.begin(), parts.end(), [](const NotebookPart& a, const NotebookPart& b) {
    return a.own_code.size() > b.own_code.size();
  });
  parts.resize(std::min(parts.size(), most_parts));
  return parts;
}

}  // namespace recreo::grade
