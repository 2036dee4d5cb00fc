#include "core/json.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo {
namespace {

constexpr int deepest = 16;
// Objects keep their keys in order, at a cost that grows with the square of their number.
constexpr int most_keys = 256;

bool is_within_limits(std::string_view text) {
  std::vector<int> keys{0};  // of each list or object that is open
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '"') in_string = !in_string;
    if (in_string) {
      if (letter == '\\') ++at;
      continue;
    }
    if (letter == '[' || letter == '{') keys.push_back(0);
    if ((letter == ']' || letter == '}') && keys.size() > 1) keys.pop_back();
    if (letter == ':') ++keys.back();
    if (keys.size() > deepest + 1 || keys.back() > most_keys) return false;
  }
  return true;
}

[[noreturn]] void refuse(std::string_view key, const Text& expected) {
  throw BadInput(say("{} must be {}.", "{} debe ser {}.", quote(key), expected));
}

}  // namespace

std::optional<Json> parse_json(std::string_view text, std::size_t longest) {
  if (text.size() > longest || !is_within_limits(text)) {
    throw BadInput(say("The JSON is past the limit of {} levels of nesting, {} keys or {}.",
                       "El JSON supera el límite de {} niveles de anidamiento, {} claves o {}.", deepest,
                       most_keys, mebibytes(longest)));
  }
  Json value = Json::parse(text, nullptr, false);
  if (value.is_discarded()) return std::nullopt;
  return value;
}

std::string dump_json(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string typed_form(const Json& value, const char* separator) {
  if (value.is_string()) return value;
  if (value.is_boolean()) return value ? "1" : "";
  if (!value.is_array()) return value.is_null() ? "" : dump_json(value);
  std::string typed;
  for (const Json& item : value) typed += (typed.empty() ? "" : separator) + typed_form(item, ":");
  return typed;
}

const Json& member(const Json& object, std::string_view key) {
  const auto found = object.find(key);
  if (found == object.end()) throw BadInput(say("{} is missing.", "Falta {}.", quote(key)));
  return *found;
}

const Json& list_at(const Json& object, std::string_view key) {
  const Json& value = member(object, key);
  if (!value.is_array()) refuse(key, say("a list", "una lista"));
  return value;
}

std::int64_t whole_in(const Json& value, const std::string& key, Range range) {
  const auto [least, most] = range;
  if (!value.is_number_integer() || value.get<double>() < static_cast<double>(least) ||
      value.get<double>() > static_cast<double>(most)) {
    refuse(key, say("a whole number from {} to {}", "un número entero de {} a {}", least, most));
  }
  return value.get<std::int64_t>();
}

int number_at(const Json& object, const std::string& key, Range range) {
  return static_cast<int>(whole_in(member(object, key), key, range));
}

std::vector<int> numbers_at(const Json& object, const std::string& key, Range range) {
  return mapped(list_at(object, key),
                [&](const Json& item) { return static_cast<int>(whole_in(item, key, range)); });
}

bool flag_at(const Json& object, const std::string& key) {
  const Json& value = member(object, key);
  if (!value.is_boolean()) refuse(key, say("true or false", "true o false"));
  return value.get<bool>();
}

std::string string_in(const Json& value, const std::string& key) {
  if (!value.is_string()) refuse(key, say("text", "un texto"));
  return value.get<std::string>();
}

std::string string_at(const Json& object, const std::string& key) {
  return string_in(member(object, key), key);
}

std::size_t choice_at(const Json& object, const std::string& key, const std::vector<std::string>& choices) {
  const auto found = std::find(choices.begin(), choices.end(), folded(string_at(object, key)));
  if (found == choices.end()) refuse(key, one_of(choices));
  return found - choices.begin();
}

}  // namespace recreo
