#include "system/temporary_folder.hpp"

#include <cerrno>
#include <cstdlib>
#include <string>

#include "core/error.hpp"
#include "system/environment.hpp"
#include "system/files.hpp"

namespace recreo {

TemporaryFolder::TemporaryFolder() {
  const std::string chosen = environment({"TMPDIR"});
  const std::string parent = chosen.empty() ? "/tmp" : chosen;
  std::string name = std::filesystem::absolute(parent) / "recreo-XXXXXX";
  if (::mkdtemp(name.data()) == nullptr) {
    throw Error(say("Cannot make a temporary folder in \"{}\": {}. Set TMPDIR to another place.",
                    "No se puede crear una carpeta temporal en «{}»: {}. Indica otro lugar en TMPDIR.",
                    parent, reason_for(errno)));
  }
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

void TemporaryFolder::write(std::string_view name, std::string_view bytes) const {
  const std::filesystem::path file = path_ / name;
  std::error_code ignored;
  std::filesystem::create_directories(file.parent_path(), ignored);
  write_scratch_file(file, bytes);
}

}  // namespace recreo
