#include "grade/classroom/linked_files.hpp"

#include <map>

#include "grade/classroom/file_names.hpp"

namespace recreo::grade {
namespace {

// Its `imports` are the names of the files that it includes, and its `calls` the functions that it declares.
Outline links_of(const Preview& file) {
  return outline_by_lines(file.content, "//", [](const CodeLine& line, Outline& links) {
    if (line.names[0] == "include") {
      const std::vector<std::string_view> parts = words(line.quoted, "/\\");
      if (!parts.empty()) links.imports.insert(folded(parts.back()));
      return;
    }
    const std::size_t bracket = line.code.find('(');
    if (bracket == line.code.npos || line.code.find_first_of(" \t#") == 0) return;
    const std::vector<std::string_view> head = words(std::string_view(line.code).substr(0, bracket), " \t*&");
    if (head.size() < 2) return;
    const bool only_declares = trimmed(line.code).ends_with(';') && line.code.find('{') == line.code.npos;
    (only_declares ? links.calls : links.defines).emplace(head.back());
  });
}

}  // namespace

bool may_need_others(const Preview& program) {
  const Outline links = links_of(program);
  return !links.imports.empty() ||
         has_any(links.calls, [&](const std::string& name) { return links.defines.count(name) == 0; });
}

std::vector<const Preview*> linked_with(const Preview& program, const std::vector<const Preview*>& helpers) {
  std::multimap<std::string, const Preview*> by_file_name;  // its own, and those that a source includes
  std::multimap<std::string, const Preview*> by_function;
  for (const Preview* helper : helpers) {
    by_file_name.emplace(folded(base_name(original_name(helper->path))), helper);
    if (kind_of(helper->path) == FileKind::header) continue;
    const Outline links = links_of(*helper);
    for (const std::string& header : links.imports) by_file_name.emplace(header, helper);
    for (const std::string& function : links.defines) by_function.emplace(function, helper);
  }
  std::vector<const Preview*> linked{&program};
  std::set<const Preview*> seen;
  const auto take = [&](std::multimap<std::string, const Preview*>& index, const std::string& name) {
    for (auto [one, end] = index.equal_range(name); one != end; ++one) {
      if (seen.insert(one->second).second) linked.push_back(one->second);
    }
    index.erase(name);
  };
  for (std::size_t next = 0; next < linked.size();) {
    const Outline links = links_of(*linked[next++]);
    for (const std::string& function : links.defines) by_function.erase(function);
    for (const std::string& name : links.imports) take(by_file_name, name);
    for (const std::string& function : links.calls) take(by_function, function);
  }
  linked.erase(linked.begin());
  return linked;
}

}  // namespace recreo::grade
