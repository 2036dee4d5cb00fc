#include "grade/classroom/conversion.hpp"

#include "core/seal.hpp"
#include "grade/classroom/file_names.hpp"
#include "grade/classroom/live_script.hpp"
#include "grade/classroom/notebook.hpp"
#include "grade/classroom/online_text.hpp"
#include "grade/classroom/unrunnable.hpp"
#include "text/decoding.hpp"
#include "text/phrases.hpp"

namespace recreo::grade {

Unpacked converted(const std::string& path, std::string_view bytes) {
  if (read_mode_of(path) == ReadMode::glance) {
    if (bytes.empty()) return {path};
    const bool is_code = is_in_other_language(path) && std::ssize(bytes) <= limits::source_bytes &&
                         bytes.find('\0') == bytes.npos;
    return {.path = path,
            .content = is_code ? decoded(bytes) : "",
            .checksum = checksum_of(bytes),
            .is_own_page = is_sealed(bytes)};
  }
  const std::string_view name = base_name(path);
  const std::string text = decoded(bytes);
  if (extension_of(original_name(path)) == ".ipynb") return {path, code_of_notebook(text, name)};
  if (extension_of(original_name(path)) == ".mlx") return {path, code_of_live_script(text, name)};
  const std::optional<TypedProgram> program = program_typed_in(text, name);
  if (!program) return {path};
  return {typed_program_path(path, program->extension), program->code};
}

void require_source_size(std::size_t bytes, std::string_view name) {
  if (bytes <= static_cast<std::size_t>(limits::source_bytes)) return;
  throw BadInput(say("The code in \"{}\" is larger than the limit of {}.",
                     "El código de «{}» supera el límite de {}.", name, mebibytes(limits::source_bytes)));
}

}  // namespace recreo::grade
