// Checked reading of JSON that comes from outside. Every function throws BadInput that names the key.
#pragma once

#include <cstdint>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/json_fwd.hpp"
#include "core/setting.hpp"

namespace recreo {

// Nothing if `text` is not JSON. Refuses nesting that would overflow the stack, and more than `longest`
// bytes, as a parsed value takes many times the memory of its text.
std::optional<Json> parse_json(std::string_view text, std::size_t longest = std::size_t{1} << 20);

// One line. Bytes that are not UTF-8, as in some file names, are replaced.
std::string dump_json(const Json& value);

const Json& member(const Json& object, std::string_view key);
const Json& list_at(const Json& object, std::string_view key);
std::int64_t whole_in(const Json& value, const std::string& key, Range range);
int number_at(const Json& object, const std::string& key, Range range);
std::vector<int> numbers_at(const Json& object, const std::string& key, Range range);
bool flag_at(const Json& object, const std::string& key);
std::string string_in(const Json& value, const std::string& key);
std::string string_at(const Json& object, const std::string& key);
std::size_t choice_at(const Json& object, const std::string& key, const std::vector<std::string>& choices);

// A value as it would be typed for a setting: "4, 9", "3:22, 27:1", or "1" for true.
std::string typed_form(const Json& value, const char* separator = ", ");

template <class T>
Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json(nullptr);
}

}  // namespace recreo
