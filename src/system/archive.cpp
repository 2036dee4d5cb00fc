#include "system/archive.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <ctime>
#include <memory>
#include <optional>

#include "system/files.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo {
namespace {

// libarchive converts names to the thread's locale, and loses those that do not fit it.
class Utf8Names {
 public:
  Utf8Names() = default;
  Utf8Names(const Utf8Names&) = delete;
  Utf8Names& operator=(const Utf8Names&) = delete;
  ~Utf8Names() {
    ::uselocale(before_);
    if (utf8_ != nullptr) ::freelocale(utf8_);
  }

 private:
  locale_t utf8_ = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  locale_t before_ = ::uselocale(utf8_);
};

using Archive = std::unique_ptr<archive, decltype(&archive_free)>;

bool is_rar(std::string_view bytes) { return bytes.starts_with("Rar!"); }
bool is_7z(std::string_view bytes) { return bytes.starts_with("7z\xBC\xAF"); }

// A .rar has no index, so only its closing block shows that no file is missing.
bool has_rars_end(std::string_view bytes) {
  using namespace std::string_view_literals;
  const std::string_view end = bytes.substr(0, bytes.find_last_not_of('\0') + 1);
  return end.ends_with("\x1D\x77\x56\x51\x03\x05\x04"sv) || end.ends_with("\xC4\x3D\x7B\x00\x40\x07"sv);
}

class ArchiveReader {
 public:
  ArchiveReader(std::string_view bytes, std::string name) : bytes_(bytes), name_(std::move(name)) {
    if (is_rar(bytes)) {
      archive_read_support_format_rar(archive_.get());
      archive_read_support_format_rar5(archive_.get());
    } else if (is_7z(bytes)) {
      archive_read_support_format_7zip(archive_.get());
    } else {
      // Reads by the zip's index. Read as a stream, a truncated zip would silently lose its last students.
      archive_read_support_format_zip_seekable(archive_.get());
    }
    if (archive_read_open_memory(archive_.get(), bytes.data(), bytes.size()) != ARCHIVE_OK) throw damaged();
  }

  std::optional<ArchiveItem> next() {
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(archive_.get(), &entry);
    if (status == ARCHIVE_EOF && (!is_rar(bytes_) || has_rars_end(bytes_))) return std::nullopt;
    if (status == ARCHIVE_EOF || status < ARCHIVE_WARN || archive_entry_pathname(entry) == nullptr)
      throw is_locked() ? locked() : damaged();
    if (archive_entry_is_encrypted(entry) != 0) throw locked();
    const mode_t type = archive_entry_filetype(entry);
    return ArchiveItem{inside_path(archive_entry_pathname(entry)) + (type == AE_IFDIR ? "/" : ""),
                       std::clamp<std::int64_t>(archive_entry_size(entry), 0, limits::archive_bytes + 1),
                       type == AE_IFLNK || archive_entry_hardlink(entry) != nullptr};
  }

  // Throws BadInput if the data is not the size that the item declares, and reads little past that size.
  std::string read(const ArchiveItem& item) {
    std::string bytes;
    std::array<char, 1 << 16> buffer;
    la_ssize_t count = 0;
    while (std::ssize(bytes) <= item.size &&
           (count = archive_read_data(archive_.get(), buffer.data(), buffer.size())) > 0)
      bytes.append(buffer.data(), count);
    if (count == 0 && std::ssize(bytes) == item.size) return bytes;
    throw BadInput(
        say("\"{}\" cannot be unpacked from \"{}\": it is damaged, locked, or packed in an unusual way.",
            "No se puede extraer «{}» de «{}»: está dañado, protegido o comprimido de una forma poco común.",
            item.path, name_));
  }

  // In a solid .7z, libarchive 3.6 loses its place if it passes over a large file before it has unpacked
  // anything.
  void begin_unpacking() {
    char byte = 0;
    archive_read_data(archive_.get(), &byte, 1);
  }

 private:
  // Of a .rar whose names are locked too, libarchive tells only in its message.
  [[nodiscard]] bool is_locked() const {
    const char* const error = archive_error_string(archive_.get());
    return archive_read_has_encrypted_entries(archive_.get()) > 0 ||
           (error != nullptr && folded(error).find("encrypt") != std::string::npos);
  }

  [[nodiscard]] BadInput locked() const {
    return BadInput(say("\"{}\" is locked with a password. Unpack it, and grade the folder.",
                        "«{}» está protegido con contraseña. Descomprímelo y evalúa la carpeta.", name_));
  }

  [[nodiscard]] BadInput damaged() const {
    if (is_rar(bytes_) || is_7z(bytes_)) {
      return BadInput(say(
          "\"{}\" is damaged, or packed in a way that Recreo cannot read. Unpack it and grade the folder, or get a new copy of it.",
          "«{}» está dañado o comprimido de una forma que Recreo no puede leer. Descomprímelo y evalúa la carpeta, o consigue otra copia.",
          name_));
    }
    return BadInput(say("\"{}\" is damaged, or is not what its name says. Get a new copy of it.",
                        "«{}» está dañado o no es lo que dice su nombre. Consigue otra copia.", name_));
  }

  [[nodiscard]] std::string inside_path(std::string_view stored) const {
    const std::string whole = decoded_name(stored, CodePage::dos_850);
    std::string path;
    bool leads_out = whole.find_first_of("/\\") == 0 || whole.find(":\\") == 1 || whole.find(":/") == 1;
    for (const std::string_view part : words(whole, "/\\")) {
      leads_out = leads_out || part == "..";
      if (part != ".") (path += path.empty() ? "" : "/") += part;
    }
    if (!leads_out) return path;
    throw BadInput(say("\"{}\" was not unpacked, because it has a path that leads out of it: {}.",
                       "No se descomprimió «{}» porque tiene una ruta que sale de él: {}.", name_,
                       quote(whole)));
  }

  Archive archive_{archive_read_new(), archive_free};
  std::string_view bytes_;
  std::string name_;
};

// Each size is checked before the next header is read, which in a solid archive means unpacking the file.
void require_within_limits(std::string_view bytes, const std::string& name,
                           const std::function<void(std::int64_t)>& on_passing) {
  ArchiveReader reader(bytes, name);
  std::int64_t files = 0;
  std::int64_t folders = 0;
  std::int64_t size = 0;
  ArchiveItem largest;
  while (const std::optional<ArchiveItem> item = reader.next()) {
    if (item->size > largest.size) largest = *item;
    if (++(item->path.ends_with('/') ? folders : files) > limits::archive_files) throw too_many_files(name);
    size += item->size;
    if (size > limits::archive_bytes) {
      throw BadInput(
          say("Unpacked, \"{}\" is larger than the limit of {}. One of its largest files is \"{}\".",
              "Descomprimido, «{}» supera el límite de {}. Uno de sus archivos más grandes es «{}».", name,
              mebibytes(limits::archive_bytes), largest.path));
    }
    if (on_passing && (is_rar(bytes) || is_7z(bytes))) on_passing(item->size);
  }
}

la_ssize_t append_to_string(archive* /*zip*/, void* bytes, const void* data, std::size_t size) {
  static_cast<std::string*>(bytes)->append(static_cast<const char*>(data), size);
  return static_cast<la_ssize_t>(size);
}

}  // namespace

BadInput too_many_files(std::string_view name) {
  return BadInput(say("\"{}\" holds more than the limit of {} files.",
                      "«{}» supera el límite de {} archivos.", name, whole(limits::archive_files)));
}

void visit_archive(std::string_view bytes, const std::string& name, const ArchiveVisitor& visit,
                   const std::function<void(std::int64_t size)>& on_passing) {
  if (bytes.starts_with("PK\5\6")) return;  // an empty one, which libarchive takes for damaged
  const Utf8Names names;
  require_within_limits(bytes, name, on_passing);
  ArchiveReader reader(bytes, name);
  while (const std::optional<ArchiveItem> item = reader.next()) {
    if (!item->path.empty() && item->path != "/") visit(*item, [&] { return reader.read(*item); });
    if (is_7z(bytes) && item->size > 0) reader.begin_unpacking();
  }
}

std::string zip_of(const std::vector<Unpacked>& files) {
  const Utf8Names names;
  std::string bytes;
  const Archive zip(archive_write_new(), archive_free);
  const auto check = [&](la_ssize_t status) {
    if (status < 0) throw Error(say("Cannot make the zip.", "No se puede crear el zip."));
  };
  check(archive_write_set_format_zip(zip.get()));
  check(archive_write_set_bytes_in_last_block(zip.get(), 1));
  check(archive_write_open(zip.get(), &bytes, nullptr, append_to_string, nullptr));
  for (const Unpacked& file : files) {
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                              archive_entry_free);
    archive_entry_set_pathname(entry.get(), file.path.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
    archive_entry_set_mtime(entry.get(), std::time(nullptr), 0);
    archive_entry_set_size(entry.get(), std::ssize(file.content));
    check(archive_write_header(zip.get(), entry.get()));
    check(archive_write_data(zip.get(), file.content.data(), file.content.size()));
  }
  check(archive_write_close(zip.get()));
  return bytes;
}

}  // namespace recreo
