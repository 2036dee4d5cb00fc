// The parts of a path that has `/` between them, as students' files are named on every host.
#pragma once

#include "text/strings.hpp"

namespace recreo {

inline std::string_view base_name(std::string_view path) { return path.substr(path.rfind('/') + 1); }

// With its last `/`, or empty.
inline std::string_view folder_of(std::string_view path) { return path.substr(0, path.rfind('/') + 1); }

// As folder_of, without that `/`.
inline std::string_view parent_of(std::string_view path) {
  const std::string_view folder = folder_of(path);
  return folder.substr(0, folder.size() - 1);
}

inline std::string_view stem_of(std::string_view path) {
  const std::string_view name = base_name(path);
  return name.substr(0, name.rfind('.'));
}

// In lower case, with its dot, or empty.
inline std::string extension_of(std::string_view path) {
  return folded(base_name(path).substr(stem_of(path).size()));
}

}  // namespace recreo
