// Zips, .rar and .7z files are read into memory, so no name in one ever reaches the disk.
#pragma once

#include <functional>
#include <vector>

#include "core/error.hpp"
#include "core/unpacked.hpp"

namespace recreo {

struct ArchiveItem {
  std::string path;  // as Unpacked has it
  std::int64_t size = 0;
  bool is_link = false;
};

// `read` gives the item's bytes, or throws BadInput if they are damaged.
using ArchiveVisitor = std::function<void(const ArchiveItem& item, const std::function<std::string()>& read)>;

// Before it visits anything, throws BadInput for an archive that is damaged, is past the limits, or has a
// path that leads out of it. Messages call it `name`. In a .rar or a .7z, passing over a file may take as
// long as unpacking it, so `on_passing` is told its size beforehand, and may throw.
void visit_archive(std::string_view bytes, const std::string& name, const ArchiveVisitor& visit,
                   const std::function<void(std::int64_t size)>& on_passing = {});

BadInput too_many_files(std::string_view name);

std::string zip_of(const std::vector<Unpacked>& files);

}  // namespace recreo
