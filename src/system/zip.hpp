// Zips are read into memory and written from it, so no name in one ever reaches the disk.
#pragma once

#include <functional>
#include <vector>

#include "core/error.hpp"
#include "core/unpacked.hpp"

namespace recreo {

struct ZipItem {
  std::string path;  // as Unpacked has it
  std::int64_t size = 0;
  bool is_link = false;
};

// `read` gives the item's bytes, or throws BadInput if they are damaged.
using ZipVisitor = std::function<void(const ZipItem& item, const std::function<std::string()>& read)>;

// Before it visits anything, throws BadInput for a zip that is damaged, is past the limits, or has a path
// that leads out of it. Messages call it `name`.
void visit_zip(std::string_view bytes, const std::string& name, const ZipVisitor& visit);

BadInput too_many_files(std::string_view name);

std::string zip_of(const std::vector<Unpacked>& files);

}  // namespace recreo
