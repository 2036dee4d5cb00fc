// The files of a folder or an archive, however they were read.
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
constexpr int archive_levels = 2;
constexpr std::int64_t source_bytes = std::int64_t{1} << 20;
constexpr std::int64_t markup_bytes = std::int64_t{64} << 20;  // with the pictures around its code
constexpr std::int64_t data_bytes = std::int64_t{16} << 20;
constexpr std::size_t record_bytes = std::size_t{256} << 20;
constexpr std::size_t worksheet_bytes = std::size_t{16} << 20;
}  // namespace limits

struct Unpacked {
  // In UTF-8, with `/` between its parts and after an empty folder. An archive within counts as a folder.
  std::string path;
  std::string content{};
  Text refusal{};            // why it was not read: a sentence that names it
  std::string checksum{};    // of a file whose content is not kept
  bool is_own_page = false;  // Recreo wrote it, and nobody has edited it
};

// How to read a file, chosen by its path.
enum class ReadMode {
  nothing,
  glance,  // list it whatever its size or state, and convert it only if that is cheap
  bytes,
  text,
  markup,       // JSON or HTML, which is converted to the code that it holds
  live_script,  // a zip, whose `live_script_document` is converted in that way
  unpacking,
};
constexpr std::string_view live_script_document = "matlab/document.xml";
using ReadModeOf = ReadMode (*)(std::string_view path);
// Throws BadInput for a file that it cannot convert.
using Converter = Unpacked (*)(const std::string& path, std::string_view bytes);

}  // namespace recreo
