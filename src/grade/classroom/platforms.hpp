// The names that Moodle and Canvas give to what a student hands in.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace recreo::grade {

struct Author {
  std::string name;
  std::string id{};
  std::string moodle_prefix{};  // what a feedback file's path must begin with, for Moodle to take it
};

struct Attribution {
  Author author;
  std::string path;  // as the student had it
};

// `Ana Pérez_123_assignsubmission_file`, as a folder anywhere in the path or as the start of a file's name.
std::optional<Attribution> from_moodle(std::string_view path);

// `perezana_LATE_123_456_juego.py`, likewise.
std::optional<Attribution> from_canvas(std::string_view path);

}  // namespace recreo::grade
