#include "front/cli/record_file.hpp"

#include "grade/classroom/record_json.hpp"
#include "system/files.hpp"

namespace recreo::cli {
namespace {

grade::Record record_in(const std::optional<std::string>& text, const std::string& path) {
  try {
    return text ? grade::parse_record(*text) : grade::Record{};
  } catch (const BadInput& error) {
    throw error.in_file(path);
  }
}

}  // namespace

void require_existing(const grade::Record& record, const std::string& path) {
  if (!record.exercise.empty()) return;
  throw BadInput(say(
      "There is no record \"{}\". Make one with: recreo grade EXERCISE WORK --record FILE",
      "No existe el registro «{}». Créalo con: recreo evaluar EJERCICIO ENTREGA --registro ARCHIVO", path));
}

grade::Record read_record(const std::string& path) {
  grade::Record record = record_in(read_text(path, limits::record_bytes), path);
  require_existing(record, path);
  return record;
}

grade::Record update_record(const std::string& path, const std::function<void(grade::Record&)>& change) {
  const FileLock lock(path);
  const std::optional<std::string> before = read_text(path, limits::record_bytes);
  grade::Record record = record_in(before, path);
  change(record);
  if (const std::string after = grade::record_text(record); after != before) write_file(path, after);
  return record;
}

}  // namespace recreo::cli
