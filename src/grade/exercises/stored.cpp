#include "grade/exercises/stored.hpp"

#include "core/error.hpp"
#include "text/strings.hpp"

namespace recreo::grade::stored {
namespace {

std::string harmless(std::string_view text) {
  std::string safe;
  for (const std::string_view line : split(text, "\n")) safe += printable(line) + '\n';
  safe.pop_back();
  return safe;
}

}  // namespace

void refuse(const char* key) {
  throw BadInput(say("{} has a value that is not valid.", "{} tiene un valor que no es válido.", quote(key)));
}

Json write(Stored /*tag*/, const Text& text) {
  const std::string& spanish = text.in(Language::spanish);
  return text.key() == spanish ? Json(spanish) : Json{{"en", text.key()}, {"es", spanish}};
}

void read(Stored /*tag*/, const Json& json, const char* key, Text& text) {
  if (json.is_object()) {
    text = {harmless(string_at(json, "en")), harmless(string_at(json, "es"))};
  } else {
    const std::string both = json.is_null() ? "" : harmless(string_in(json, key));
    text = {both, both};
  }
}

void read(Stored /*tag*/, const Json& json, const char* key, Json& object) {
  if (!json.is_null() && !json.is_object()) refuse(key);
  object = json.is_null() ? Json::object() : json;
}

void read(Stored /*tag*/, const Json& json, const char* key, std::string& text) {
  text = json.is_null() ? "" : string_in(json, key);
}

void read(Stored /*tag*/, const Json& json, const char* key, bool& flag) {
  if (!json.is_null() && !json.is_boolean()) refuse(key);
  flag = json == true;
}

void read(Stored /*tag*/, const Json& json, const char* key, double& number) {
  if (!json.is_null() && !json.is_number()) refuse(key);
  number = json.is_null() ? 0 : json.get<double>();
}

std::int64_t read_whole(const Json& json, const char* key, std::int64_t most) {
  if (!json.is_null() && !json.is_number_integer()) refuse(key);
  // It is not refused, since a student's program chooses some of these, such as the number of a line.
  return json.is_null() ? 0 : std::clamp(json.get<std::int64_t>(), -most, most);
}

void add_unless_zero(Json& object, const char* key, Json value) {
  const bool is_zero = value.is_string()    ? value.get_ref<const std::string&>().empty()
                       : value.is_boolean() ? value == false
                       : value.is_number()  ? value == 0
                                            : value.empty();
  if (!is_zero) object[key] = std::move(value);
}

void refuse_other_keys(const Json& object, const std::vector<std::string_view>& known) {
  for (auto item = object.begin(); item != object.end(); ++item) {
    if (!has_item(known, item.key()))
      throw BadInput(
          say("The key {} does not belong here.", "La clave {} no corresponde aquí.", quote(item.key())));
  }
}

}  // namespace recreo::grade::stored
