// The files of a folder or a zip, however they were read.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "text/text.hpp"

namespace recreo {

namespace limits {
constexpr std::size_t submissions = 2'000;
constexpr std::int64_t archive_bytes = std::int64_t{512} << 20;  // unpacked
constexpr std::int64_t archive_files = 20'000;
constexpr int zip_levels = 2;
constexpr std::int64_t source_bytes = std::int64_t{1} << 20;
constexpr std::int64_t data_bytes = std::int64_t{16} << 20;
constexpr std::size_t worksheet_bytes = std::size_t{16} << 20;
}  // namespace limits

struct Unpacked {
  // In UTF-8, with `/` between its parts and after an empty folder. A zip within counts as a folder.
  std::string path;
  std::string content{};
  Text refusal{};  // why it was not read: a sentence that names it
};

// How to read a file, chosen by its path: skip it, list only its name, read it raw, decode it, or open it as
// a zip.
enum class ReadMode { nothing, name, bytes, text, unpacking };
using ReadModeOf = ReadMode (*)(std::string_view path);

}  // namespace recreo
