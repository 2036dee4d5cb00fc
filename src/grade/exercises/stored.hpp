// Writes plain structs as JSON, and reads them back, from one list of each one's members.
//
// A struct `T` needs `void members(Is<T> auto& value, const auto& member)`, which calls member("key",
// value.part) for each part, and an enum needs `stored_names(T)`. Both go in this namespace, with a `Stored`
// first, so that they are found wherever they are declared. What is zero or empty is left out.
#pragma once

#include <map>

#include "core/json.hpp"
#include "text/phrases.hpp"

namespace recreo::grade::stored {

struct Stored {};

template <class Given, class Wanted>
concept Is = std::is_same_v<std::remove_const_t<Given>, Wanted>;

// These throw BadInput that names `key`. Null is read as zero or empty.
[[noreturn]] void refuse(const char* key);
Json write(Stored, const Text& text);
void read(Stored, const Json& json, const char* key, Text& text);
inline Json write(Stored /*tag*/, const Json& json) { return json; }
void read(Stored, const Json& json, const char* key, Json& object);
inline Json write(Stored /*tag*/, const std::string& text) { return text; }
void read(Stored, const Json& json, const char* key, std::string& text);
void read(Stored, const Json& json, const char* key, bool& flag);
void read(Stored, const Json& json, const char* key, double& number);
std::int64_t read_whole(const Json& json, const char* key, std::int64_t most);
void add_unless_zero(Json& object, const char* key, Json value);
void refuse_other_keys(const Json& object, const std::vector<std::string_view>& known);

template <class T>
Json write(Stored tag, const T& value) {
  if constexpr (std::is_arithmetic_v<T>) {
    return value;
  } else if constexpr (std::is_enum_v<T>) {
    return stored_names(tag, value).at(static_cast<std::size_t>(value));
  } else {
    Json object = Json::object();
    members(tag, value, [&](const char* key, const auto& part) {
      if constexpr (requires { part.has_value(); }) {
        if (part) object[key] = write(tag, *part);
      } else {
        add_unless_zero(object, key, write(tag, part));
      }
    });
    return object;
  }
}

template <class T>
void read(Stored tag, const Json& json, const char* key, T& value) {
  if constexpr (std::is_integral_v<T>) {
    value = static_cast<T>(read_whole(json, key, std::numeric_limits<T>::max() / 2));
  } else if constexpr (std::is_enum_v<T>) {
    const auto names = stored_names(tag, value);
    const auto found = std::find(names.begin(), names.end(), string_in(json, key));
    if (found == names.end()) refuse(key);
    value = static_cast<T>(found - names.begin());
  } else {
    if (!json.is_null() && !json.is_object()) refuse(key);
    std::vector<std::string_view> known;
    members(tag, value, [&](const char* name, auto& part) {
      known.emplace_back(name);
      static const Json absent;
      const auto found = json.find(name);
      read(tag, found == json.end() ? absent : *found, name, part);
    });
    // A key that was mistyped would lose what it holds.
    refuse_other_keys(json, known);
  }
}

template <class T>
void read(Stored tag, const Json& json, const char* key, std::optional<T>& value) {
  value.reset();
  if (!json.is_null()) read(tag, json, key, value.emplace());
}

template <class T>
Json write(Stored tag, const std::vector<T>& items) {
  Json list = Json::array();
  for (const T& item : items) list.push_back(write(tag, item));
  return list;
}

template <class T>
void read(Stored tag, const Json& json, const char* key, std::vector<T>& items) {
  if (!json.is_null() && !json.is_array()) refuse(key);
  items.clear();
  for (const Json& item : json) read(tag, item, key, items.emplace_back());
}

template <class T>
Json write(Stored tag, const std::map<std::string, T>& items) {
  Json object = Json::object();
  for (const auto& [name, item] : items) object[name] = write(tag, item);
  return object;
}

template <class T>
void read(Stored tag, const Json& json, const char* key, std::map<std::string, T>& items) {
  if (!json.is_null() && !json.is_object()) refuse(key);
  items.clear();
  for (auto item = json.begin(); item != json.end(); ++item) read(tag, *item, key, items[item.key()]);
}

}  // namespace recreo::grade::stored
