#include "system/unpack.hpp"

#include <algorithm>
#include <map>

#include "core/error.hpp"
#include "system/archive.hpp"
#include "system/files.hpp"
#include "system/interrupt.hpp"
#include "text/paths.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo {
namespace {

namespace fs = std::filesystem;

using ReadBytes = std::function<std::string()>;

BadInput unfollowed(const std::string& path) {
  return BadInput(say("\"{}\" is a link, and links are not followed.",
                      "«{}» es un enlace, y los enlaces no se siguen.", base_name(path)));
}

std::int64_t size_limit(ReadMode mode) {
  switch (mode) {
    case ReadMode::text: return limits::source_bytes;
    case ReadMode::bytes: return limits::data_bytes;
    case ReadMode::unpacking: return limits::archive_bytes;
    default: return limits::markup_bytes;
  }
}

BadInput too_much_together(std::string_view path) {
  return BadInput(say(
      "\"{}\" was not unpacked, because together with the other files it goes over the limit of {} or of {} files.",
      "No se descomprimió «{}» porque, con los archivos que lo acompañan, supera el límite de {} o de {} archivos.",
      base_name(path), mebibytes(limits::archive_bytes), whole(limits::archive_files)));
}

// Empty if there is none.
std::string document_in_live_script(std::string_view bytes, const std::string& name) {
  std::string document;
  if (!bytes.starts_with("PK")) return document;
  visit_archive(bytes, name, [&](const ArchiveItem& item, const ReadBytes& read) {
    if (item.path != live_script_document) return;
    if (item.size > limits::data_bytes) throw too_large(name, limits::data_bytes);
    document = read();
  });
  return document;
}

class Unpacker {
 public:
  Unpacker(ReadModeOf mode_of, Converter convert, const std::vector<fs::path>& left_out)
      : mode_of_(mode_of), convert_(convert), left_out_(left_out) {}

  std::vector<Unpacked> all_of(const fs::path& place, const std::string& name) {
    std::error_code error;
    if (!fs::is_directory(place, error)) {
      add_file(place, name);
      return std::move(files_);
    }
    files_.push_back({name + '/'});
    // Each thing in the folder may be one student's, and so has the limits of an archive to itself.
    for (const fs::directory_entry& entry : entries_of(place, name)) {
      visited_ = 0;
      const std::string path = name + '/' + decoded_name(entry.path().filename().native());
      attempt(path, [&] { add_entry(entry, path); });
    }
    return std::move(files_);
  }

 private:
  struct Usage {
    std::int64_t files = 0;
    std::int64_t bytes = 0;
    std::int64_t glanced = 0;
    std::int64_t passed = 0;  // the bytes of solid archives, whether or not they were kept
  };

  // If `add` throws BadInput, drops whatever it had added and records the reason instead.
  void attempt(const std::string& path, const std::function<void()>& add) {
    if (interruption() != 0) throw Interrupted();
    if (mode_of_(path) == ReadMode::nothing) return;
    const std::size_t count = files_.size();
    const std::int64_t held = held_;
    try {
      add();
    } catch (const BadInput& error) {
      files_.resize(count);
      held_ = held;
      const bool is_whole_of_it = mode_of_(path) == ReadMode::unpacking || visited_ > limits::archive_files;
      files_.push_back({.path = path + (is_whole_of_it ? "/" : ""), .refusal = error.message()});
    }
  }

  static std::vector<fs::directory_entry> entries_of(const fs::path& folder, const std::string& path) {
    std::vector<fs::directory_entry> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error))
      entries.push_back(*entry);
    if (error) throw cannot_read(path, error.value());
    std::sort(entries.begin(), entries.end());
    return entries;
  }

  void add_entry(const fs::directory_entry& entry, const std::string& path) {
    std::error_code error;
    if (has_item(left_out_, entry.path())) return;
    if (entry.is_symlink(error)) throw unfollowed(path);
    if (entry.is_regular_file(error)) return add_file(entry.path(), path);
    if (!entry.is_directory(error)) return;
    files_.push_back({path + '/'});
    for (const fs::directory_entry& inner : entries_of(entry.path(), path)) {
      const std::string inner_path = path + '/' + decoded_name(inner.path().filename().native());
      if (++visited_ <= limits::archive_files) attempt(inner_path, [&] { add_entry(inner, inner_path); });
      if (visited_ <= limits::archive_files) continue;
      throw too_many_files(base_name(path));
    }
  }

  void add_file(const fs::path& place, const std::string& path) {
    std::error_code error;
    const auto size = static_cast<std::int64_t>(fs::file_size(place, error));
    if (error) throw cannot_read(path, error.value());
    add(path, size, 0, [&] { return read_file(place, limits::archive_bytes).value_or(""); });
  }

  void add(const std::string& path, std::int64_t size, int archives_around, const ReadBytes& read) {
    const ReadMode mode = mode_of_(path);
    ++usage_of(path).files;
    if (path.ends_with('/')) return files_.push_back({path});
    if (mode == ReadMode::glance) return files_.push_back(glance_at(path, size, read));
    if (size > size_limit(mode)) throw too_large(base_name(path), size_limit(mode));
    if (mode == ReadMode::unpacking) return add_archive(path, archives_around + 1, read);
    std::string bytes = read();
    if (mode == ReadMode::live_script) bytes = document_in_live_script(bytes, std::string(base_name(path)));
    usage_of(path).bytes += std::max<std::int64_t>(size, std::ssize(bytes));
    files_.push_back(mode == ReadMode::bytes  ? Unpacked{path, std::move(bytes)}
                     : mode == ReadMode::text ? Unpacked{path, decoded(bytes)}
                                              : convert_(path, bytes));
    held_ += std::ssize(files_.back().content);
    if (held_ > most_held) {
      throw Error(say("The programs and their data come to more than {}. Grade the class in parts.",
                      "Los programas y sus datos ocupan más de {}. Evalúa el curso por partes.",
                      mebibytes(most_held)));
    }
  }

  Unpacked glance_at(const std::string& path, std::int64_t size, const ReadBytes& read) {
    std::int64_t& glanced = usage_of(path).glanced;
    if (glanced + size > limits::data_bytes) return {path};
    glanced += size;
    try {
      return convert_(path, read());
    } catch (const BadInput&) {
      return {path};
    }
  }

  void add_archive(const std::string& path, int level, const ReadBytes& read) {
    if (level > limits::archive_levels) {
      throw BadInput(say("\"{}\" was not opened, because the limit is {} levels of archives.",
                         "No se abrió «{}» porque el límite es de {} niveles de archivos comprimidos.",
                         base_name(path), limits::archive_levels));
    }
    files_.push_back({path + '/'});
    Usage& usage = usage_of(path);
    const auto add_item = [&](const ArchiveItem& item, const ReadBytes& read_item) {
      const std::string inner = path + '/' + item.path;
      attempt(inner, [&] {
        if (item.is_link) throw unfollowed(inner);
        add(inner, item.size, level, read_item);
      });
      if (usage.bytes > limits::archive_bytes || usage.files > limits::archive_files)
        throw too_much_together(path);
    };
    visit_archive(read(), std::string(base_name(path)), add_item, [&](std::int64_t size) {
      if (usage.passed + size > limits::archive_bytes) throw too_much_together(path);
      usage.passed += size;
    });
  }

  // The totals of the top-level entry that holds `path`: "class/ana" for "class/ana/lab.zip/a.m". Limits
  // apply to each entry, so that one student's archives cannot use up the class's allowance.
  Usage& usage_of(std::string_view path) {
    take_word(path, "/");
    return usages_[std::string(take_word(path, "/"))];
  }

  static constexpr std::int64_t most_held = 4 * limits::archive_bytes;

  ReadModeOf mode_of_;
  Converter convert_;
  const std::vector<fs::path>& left_out_;
  std::vector<Unpacked> files_;
  std::map<std::string, Usage> usages_;
  std::int64_t visited_ = 0;
  std::int64_t held_ = 0;
};

}  // namespace

std::vector<Unpacked> unpack(const fs::path& path, ReadModeOf mode_of, Converter convert,
                             const std::vector<fs::path>& left_out) {
  fs::path named = fs::absolute(path).lexically_normal();
  if (!named.has_filename()) named = named.parent_path();
  return Unpacker(mode_of, convert, left_out).all_of(resolved(path), decoded_name(named.filename().native()));
}

}  // namespace recreo
