#include "grade/classroom/platforms.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace recreo::grade {
namespace {

bool is_id(std::string_view word) {
  return !word.empty() && word.find_first_not_of("0123456789") == word.npos;
}

}  // namespace

std::optional<Attribution> from_moodle(std::string_view path) {
  constexpr std::string_view marker = "_assignsubmission_";
  const std::size_t at = path.find(marker);
  if (at == path.npos) return std::nullopt;
  const std::size_t start = path.rfind('/', at) + 1;
  const std::string_view who = path.substr(start, at - start);
  const std::size_t gap = who.rfind('_');
  if (gap == who.npos || !is_id(who.substr(gap + 1))) return std::nullopt;

  std::size_t end = std::min(path.find_first_of("_/", at + marker.size()), path.size());
  if (path.substr(end).starts_with('_')) ++end;
  if (path.substr(end).starts_with('/')) ++end;
  return Attribution{{std::string(who.substr(0, gap)), std::string(who.substr(gap + 1)),
                      std::string(path.substr(start, end - start))},
                     std::string(path.substr(end))};
}

std::optional<Attribution> from_canvas(std::string_view path) {
  for (const std::string_view part : split(path, "/")) {
    std::vector<std::string_view> fields = split(part, "_");
    const auto id = std::find_if(fields.begin() + 1, fields.end(), is_id);
    const bool is_whole = fields.end() - id >= 3 && is_id(id[1]);
    const bool is_typed = fields.end() - id == 2 && (id[1] == "text.html" || id[1] == "link.html");
    if ((!is_whole && !is_typed) || id->size() < 2 || part.find('.') == part.npos) continue;
    const std::string_view last = folded(id[-1]) == "late" && id - fields.begin() > 1 ? id[-2] : id[-1];
    const std::string name(part.substr(0, last.data() - part.data() + last.size()));
    if (name.find_first_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ ") != name.npos) continue;
    return Attribution{{name, std::string(*id)},
                       std::string(path.substr(id[is_whole ? 2 : 1].data() - path.data()))};
  }
  return std::nullopt;
}

}  // namespace recreo::grade
