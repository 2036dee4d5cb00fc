#include "grade/languages/c/complaints.hpp"

#include <algorithm>
#include <charconv>

namespace recreo::grade::building {
namespace {

struct Place {
  std::string_view path;
  int line = 0;
};

// From FILE:LINE or FILE:LINE:COLUMN.
Place place_in(std::string_view text) {
  Place place{text};
  for (int numbers = 0; numbers < 2; ++numbers) {
    const std::size_t colon = place.path.rfind(':');
    const char* const end = place.path.data() + place.path.size();
    if (colon == text.npos ||
        std::from_chars(place.path.data() + colon + 1, end, place.line).ec != std::errc())
      break;
    place.path = place.path.substr(0, colon);
  }
  return place;
}

// In the C locale, the compiler writes the ñ of a name as \U000000f1.
std::string with_accents(std::string_view message) {
  constexpr std::size_t length = 10;
  std::string text;
  for (std::size_t at = 0; (at = message.find("\\U0000")) != message.npos && at + length <= message.size();) {
    unsigned letter = '?';
    std::from_chars(message.data() + at + 2, message.data() + at + length, letter, 16);
    (text += message.substr(0, at)) += utf8(std::u32string(1, static_cast<char32_t>(letter)));
    message.remove_prefix(at + length);
  }
  return text += message;
}

// The linker gives no line without debugging data, so the name's first use in a function is looked up.
void find_use(Complaint& error, const Sources& sources) {
  const std::string_view name = error.name();
  for (const Source& source : sources.files) {
    for (const Token& token : source.code.tokens) {
      const bool is_it =
          name == "main" ? token.depth == 0 && is_one_slip_from(token.text, name) : token.text == name;
      if (!is_it || token.kind != Token::Kind::word || (error.source != nullptr && token.depth == 0))
        continue;
      error.source = &source;
      error.line = token.line;
      if (token.depth > 0) return;
    }
  }
}

}  // namespace

std::string_view Complaint::name() const {
  std::string_view text = message;
  text.remove_prefix(text.find_first_of("`'") + 1);
  text = text.substr(0, text.find_first_of("'(["));
  while (!text.empty() && !is_in_name(text.back())) text.remove_suffix(1);
  return text.substr(
      static_cast<std::size_t>(text.rend() - std::find_if_not(text.rbegin(), text.rend(), is_in_name)));
}

bool Complaint::is_undeclared() const {
  return contains_any(message,
                      "' was not declared|' undeclared|' has not been declared|' does not name a type|"
                      "unknown type name|' is not a member of 'std'|' in namespace 'std' does not name");
}

bool Complaint::is_clash() const {
  return contains_any(message,
                      "conflict|redeclar|redefinition|ambigu|follows non-static|declared 'extern' and later");
}

std::string_view Complaint::missing_header() const {
  const std::size_t end = message.find(": No such file");
  return end == message.npos ? "" : std::string_view(message).substr(0, end);
}

bool Complaint::lacks_library() const {
  return source != nullptr && has_any(source->code.tokens, [&](const Token& token) {
           return token.line == line && token.kind == Token::Kind::header &&
                  source->code.is_in_brackets(token);
         });
}

void Complaints::read(std::string_view line, const Sources& sources) {
  if (first_words.empty() && !line.ends_with(':') && !contains(line, "warning"))
    first_words = trimmed(line.substr(line.rfind(": ") + 1));
  if (const std::size_t at = line.find("undefined reference to"); at != line.npos) {
    if (!errors.empty()) return;
    errors.push_back({std::string(line.substr(at))});
    return find_use(errors.back(), sources);
  }
  line = trimmed(line);
  for (const std::string_view start : {"In file included ", "from "}) {
    if (line.starts_with(start)) line.remove_prefix(start.size());
  }
  const std::size_t end = std::min(line.find(": "), line.find_last_of(":,"));
  const Place place = place_in(line.substr(0, end));
  if (place.line == 0) return;
  const Source* const source = sources.at(place.path);
  if (source != nullptr) {
    context_ = source;
    context_line_ = place.line;
  }
  std::string_view rest = line.substr(std::min(end + 2, line.size()));
  if (rest.starts_with("error: ") || rest.starts_with("fatal error: "))
    errors.push_back({with_accents(rest.substr(rest.find(": ") + 2)), context_, context_line_});
  else if (!rest.starts_with("note: ") || errors.empty())
    return;
  if (source != nullptr && rest.starts_with("note: ")) errors.back().notes_students = true;
  if (source == nullptr && !contains(place.path, "/c++/")) errors.back().header = base_name(place.path);
}

}  // namespace recreo::grade::building
