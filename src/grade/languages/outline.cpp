#include "grade/languages/outline.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace recreo::grade {
namespace {

constexpr std::string_view between_words = " \t!\"#$%&'()*+,-./:;<=>?@[\\]^`{|}~";

}  // namespace

CodeLine code_in(std::string_view line, std::string_view comment) {
  CodeLine parts;
  for (std::size_t at = 0; at < line.size() && !line.substr(at).starts_with(comment); ++at) {
    parts.code += line[at];
    if (line[at] != '"' && line[at] != '\'') continue;
    const std::size_t end = std::min(line.find(line[at], at + 1), line.size());
    (parts.quoted += line.substr(at + 1, end - at - 1)) += ' ';
    at = end;
  }
  for (const std::string_view name : words(parts.code, between_words)) parts.names.emplace_back(name);
  return parts;
}

void add_words(Outline::Words& set, std::string_view text) {
  for (const std::string_view word : words(text, between_words)) set.emplace(word);
}

Outline outline_by_lines(std::string_view source, std::string_view comment,
                         void (*read)(const CodeLine&, Outline&)) {
  Outline outline;
  for (const std::string_view text : words(source, "\n")) {
    const CodeLine line = code_in(text, comment);
    add_words(outline.quoted, line.quoted);
    outline.draws = outline.draws || line.code.find("rand") != line.code.npos;
    if (!line.names.empty()) read(line, outline);
  }
  return outline;
}

}  // namespace recreo::grade
