#include "grade/languages/c/sources.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "grade/languages/c/c.hpp"
#include "grade/languages/c/headers.hpp"

namespace recreo::grade::building {
namespace {

// ".\src\..\dado.h" is "dado.h".
std::string without_dots(std::string_view path) {
  std::vector<std::string_view> parts;
  for (const std::string_view part : words(path, "/\\")) {
    if (part == ".." && !parts.empty())
      parts.pop_back();
    else if (part != ".")
      parts.push_back(part);
  }
  return fmt::to_string(fmt::join(parts, "/"));
}

std::size_t common_end(std::string_view a, std::string_view b) {
  return static_cast<std::size_t>(std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).first -
                                  a.rbegin());
}

struct Edit {
  std::size_t length;
  std::string text;
};
using Edits = std::map<std::size_t, Edit>;  // by their offset

// Whether the tokens from `index` are as in `for (int i = 0;`, with one variable.
bool begins_counted_loop(const Code& code, std::size_t index) {
  if (code.at(index) != "for" || code.at(index + 2) != "int" || code.at(index + 4) != "=") return false;
  const std::size_t end = index + 40;
  while (index < end && !is_among(code.at(index), "; , {")) ++index;
  return code.at(index) == ";";
}

void move_counters_out(const Code& code, const Names& counters, Edits& edits) {
  std::vector<std::size_t> blocks;
  for (std::size_t i = 0; i < code.tokens.size(); ++i) {
    if (code.at(i) == "{") blocks.push_back(code.offset_of(code.tokens[i]));
    if (code.at(i) == "}" && !blocks.empty()) blocks.pop_back();
    if (blocks.empty() || !counters.contains(code.at(i + 3)) || !begins_counted_loop(code, i)) continue;
    edits[code.offset_of(code.tokens[i + 2])] = {3, ""};
    const std::string declaration = fmt::format(" int {};", code.at(i + 3));
    std::string& opening = edits.try_emplace(blocks.back(), Edit{1, "{"}).first->second.text;
    if (!contains(opening, declaration)) opening += declaration;
  }
}

// What follows `rand() %` at that token, if it is safe to work out twice. Otherwise it is empty.
std::string_view divisor_at(const Code& code, std::size_t index) {
  if (code.at(index) != "rand" || code.at(index + 1) != "(" || code.at(index + 2) != ")" ||
      code.at(index + 3) != "%" || is_among(code.at(index - 1), "* / % .") ||
      (code.at(index - 1) == ">" && code.at(index - 2) == "-"))
    return {};
  const std::size_t first = index + 4;
  int depth = 0;
  for (std::size_t last = first;
       last < code.tokens.size() && code.tokens[last].line == code.tokens[index].line; ++last) {
    const std::string_view text = code.at(last);
    const std::string_view next = code.at(last + 1);
    const bool is_call = code.tokens[last].kind == Token::Kind::word && next == "(" &&
                         !is_among(text, "size length sizeof strlen");
    const bool is_step = is_among(text, "+ -") && next == text;
    if (is_call || is_step || text == "=" || (depth == 0 && !is_in_name(text[0]) && !is_among(text, "( [ .")))
      return {};
    depth += is_among(text, "( [") - is_among(text, ") ]");
    if (depth > 0 || text == "." || is_among(next, "( [ .")) continue;
    // A cast, a pointer's member or a name in a scope goes on.
    if (!is_among(next, "+ - * / ) ] } ; , < > = ! ? & | #") ||
        (next == "-" && is_among(code.at(last + 2), "> -")) || (next == "+" && code.at(last + 2) == "+") ||
        (text == ")" && is_among(code.at(last - 1), "int long short unsigned size_t")))
      return {};
    const std::size_t start = code.offset_of(code.tokens[first]);
    return code.source.substr(start, code.offset_of(code.tokens[last]) + text.size() - start);
  }
  return {};
}

}  // namespace

Sources::Sources(const Submission& submission, std::string folder) : home(std::move(folder) + '/') {
  const ProgrammingLanguage language = c_language();
  for (const SubmittedFile& file : submission.files) {
    const bool is_header = has_item(language.header_extensions, extension_of(file.name));
    if (!files.empty() && !is_header && !has_item(language.extensions, extension_of(file.name))) continue;
    if (!files.empty() && file.name.starts_with(Workspace::own_folder)) continue;
    // Editors for DOS end a file with Ctrl-Z.
    Code code(std::string_view(file.content).substr(0, file.content.find('\x1a')));
    const std::string place = submission.place_of(file.name);
    const bool is_other_program = !files.empty() && !is_header && code.has_main() && files[0].code.has_main();
    if (!is_other_program)
      files.push_back({file.name, place, folded('/' + place), std::move(code), is_header});
  }
  for (const Source& source : files) {
    names.add(source.code);
    for (const Token& token : source.code.tokens) {
      if (const Source* file = token.kind == Token::Kind::header ? included_by(source, token) : nullptr)
        files[static_cast<std::size_t>(file - files.data())].is_included = true;
    }
  }
}

const Source* Sources::at(std::string_view path) const {
  if (path.starts_with(home)) path.remove_prefix(home.size());
  if (path.starts_with('/')) return nullptr;
  const std::string place = without_dots(path);
  return first_where(files, [&](const Source& file) { return file.place == place; });
}

const Source* Sources::included_by(const Source& source, const Token& header) const {
  const std::string path = without_dots(std::string(folder_of(source.place)) += trimmed(header.text));
  const std::string wanted = folded('/' + path);
  const std::string_view name = base_name(wanted);
  const bool is_of_system = !header_for(name).empty() || contains(wanted, "/sys/");
  if (is_of_system && source.code.is_in_brackets(header)) return nullptr;
  const Source* best = nullptr;
  std::size_t best_fit = 0;
  for (const Source& file : files) {
    if (file.place == path) return &file;
    if (&file == &source) continue;
    const std::size_t fit = common_end(file.key, wanted);
    if (fit <= std::max(best_fit, name.size())) continue;
    best = &file;
    best_fit = fit;
  }
  return best;
}

std::string Sources::portable(const Source& source, const Names& counters) const {
  const Code& code = source.code;
  Edits edits;
  for (std::size_t i = 0; i < code.tokens.size(); ++i) {
    const Token& token = code.tokens[i];
    const std::size_t offset = code.offset_of(token);
    if (token.text == "void" && token.depth == 0 && is_among(code.at(i + 1), "main _tmain") &&
        code.at(i + 2) == "(")
      edits[offset] = {4, "int"};
    if (const std::string_view divisor = names_divisors ? divisor_at(code, i) : ""; !divisor.empty()) {
      edits[offset] = {token.text.size(), "recreo_rand_below"};
      edits[code.offset_of(code.tokens[i + 2])] = {0, std::string(divisor)};
    }
    if (token.kind != Token::Kind::header) continue;
    const std::string name = folded(trimmed(token.text));
    const std::string_view last = split(name, "/\\").back();
    const bool is_bare = last == name || contains(name, ":");
    if (const Source* file = included_by(source, token))
      edits[offset - 1] = {token.text.size() + 2, fmt::format("\"{}{}\"", home, file->place)};
    else if (is_bare && !header_for(last).empty())
      edits[offset - 1] = {token.text.size() + 2, fmt::format("<{}>", header_for(last))};
    else if (contains(name, "\\"))
      edits[offset] = {token.text.size(), without_dots(token.text)};
  }
  if (!counters.empty()) move_counters_out(code, counters, edits);
  std::string text;
  std::size_t done = 0;
  for (const auto& [offset, edit] : edits) {
    (text += code.source.substr(done, offset - done)) += edit.text;
    done = offset + edit.length;
  }
  return text += code.source.substr(done);
}

}  // namespace recreo::grade::building
