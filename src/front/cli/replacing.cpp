#include "front/cli/replacing.hpp"

#include <filesystem>

#include "core/error.hpp"
#include "core/seal.hpp"
#include "front/cli/saves.hpp"
#include "system/archive.hpp"
#include "system/files.hpp"

namespace recreo::cli {
namespace {

// A receipt is an empty file beside the history, named after the checksum. The path is empty if there is no
// history.
std::filesystem::path receipt_for(std::string_view bytes) {
  const std::filesystem::path folder = history_folder();
  return folder.empty() ? folder : folder / "written" / checksum_of(bytes);
}

bool is_own_zip(std::string_view bytes) {
  bool only_reports = bytes.starts_with("PK");
  if (!only_reports) return false;
  visit_archive(bytes, {}, [&](const ArchiveItem& item, const auto& read) {
    only_reports = only_reports && item.path.ends_with(".html") && is_sealed(read());
  });
  return only_reports;
}

}  // namespace

bool may_be_users_work(const std::string& path) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path, ignored)) return false;
  try {
    const std::string bytes = read_file(path, limits::archive_bytes).value_or("");
    return !bytes.empty() && !is_sealed(bytes) && !std::filesystem::exists(receipt_for(bytes), ignored) &&
           !is_own_zip(bytes);
  } catch (const BadInput&) {
    return true;
  }
}

void remember_as_own(std::string_view bytes) {
  const std::filesystem::path receipt = receipt_for(bytes);
  // A failure is harmless: a later run will only refuse to replace the spreadsheet.
  if (!receipt.empty() && make_private_folder(receipt.parent_path())) create_file(receipt, "");
}

void refuse_to_replace_work(const std::string& path, const std::string& key) {
  if (!may_be_users_work(path)) return;
  throw BadInput(
      say("\"{}\" already exists, and Recreo cannot tell that it is its own output, unedited, so it may be somebody's work. Choose another name, or delete that file first.",
          "«{}» ya existe y a Recreo no le consta que esté tal como lo escribió, así que puede ser el trabajo de alguien. Elige otro nombre o borra antes ese archivo.",
          path),
      key);
}

}  // namespace recreo::cli
