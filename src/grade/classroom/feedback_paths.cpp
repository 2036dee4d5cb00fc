#include "grade/classroom/feedback_paths.hpp"

#include <map>
#include <set>

#include "text/strings.hpp"

namespace recreo::grade {
namespace {

// A name that is also valid on Windows, and is neither hidden nor too long.
std::string as_file_name(std::string_view name) {
  constexpr std::size_t most_bytes = 150;
  std::string safe = printable(name);
  if (safe.size() > most_bytes) {
    constexpr std::size_t ending = 50;  // where any ID is
    safe = without_last_letter(safe.substr(0, most_bytes - ending)) +
           printable(safe.substr(safe.size() - ending));
  }
  for (char& letter : safe) {
    if (std::string_view("/\\:*?\"<>|").find(letter) != name.npos) letter = '-';
  }
  safe.erase(0, safe.find_first_not_of(".~ "));
  return safe.empty() ? "-" : safe;
}

std::string path_for(const Author& author, Language language) {
  if (author.feedback_prefix.empty())
    return as_file_name(author.id.empty() ? author.name : author.name + '_' + author.id);
  const bool is_folder = author.feedback_prefix.ends_with('/');
  const std::string_view rest =
      std::string_view(author.feedback_prefix).substr(0, author.feedback_prefix.size() - (is_folder ? 1 : 0));
  return as_file_name(rest) + (is_folder ? "/" : "") + say("feedback", "comentarios").in(language);
}

}  // namespace

std::vector<std::string> feedback_paths(const std::vector<Author>& authors, Language language) {
  std::set<std::string> taken;
  std::map<std::string, int> copies;
  return mapped(authors, [&](const Author& author) {
    const std::string wanted = path_for(author, language);
    std::string path = wanted;
    while (!taken.insert(folded(path)).second)
      path = wanted + " (" + std::to_string(++copies[folded(wanted)] + 1) + ')';
    return path + ".html";
  });
}

}  // namespace recreo::grade
