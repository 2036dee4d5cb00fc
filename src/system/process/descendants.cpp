#include "system/process/descendants.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <optional>
#include <string>

#include "core/error.hpp"
#include "system/files.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace recreo {
namespace {

namespace fs = std::filesystem;

std::vector<pid_t> ids_in(const std::string& folder) {
  std::vector<pid_t> ids;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    if (const auto id = digits_as<pid_t>(entry->path().filename().native())) ids.push_back(id);
  }
  std::ranges::sort(ids);
  return ids;
}

// Nothing for a process that has just ended, or that is hidden from this user.
std::optional<Descendant> look_up(pid_t id, const std::string& folder = "/proc/") {
  // Counted from after the process's name, which may itself hold spaces and brackets. See proc(5).
  constexpr std::size_t parent_field = 1;
  constexpr std::array time_fields{11, 12, 13, 14};
  constexpr std::size_t threads_field = 17;
  constexpr std::size_t resident_pages_field = 21;
  try {
    const std::string stat = read_file(folder + std::to_string(id) + "/stat", 4096).value_or("");
    const auto fields = words(std::string_view(stat).substr(stat.rfind(')') + 1));
    if (fields.size() <= resident_pages_field) return std::nullopt;
    std::int64_t ticks = 0;
    for (const int field : time_fields) ticks += digits_as<std::int64_t>(fields[field]);
    return Descendant{id,
                      digits_as<pid_t>(fields[parent_field]),
                      digits_as<std::uint64_t>(fields[resident_pages_field]) * ::getpagesize(),
                      ticks,
                      digits_as<int>(fields[threads_field]),
                      fields.front() == "R"};
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

bool wants_a_core(const Descendant& process) {
  if (process.is_running || process.threads == 1) return process.is_running;
  const std::string folder = "/proc/" + std::to_string(process.id) + "/task/";
  return std::ranges::any_of(ids_in(folder),
                             [&](pid_t id) { return look_up(id, folder).value_or(Descendant{}).is_running; });
}

std::vector<Descendant> Descendants::list() {
  const pid_t self = ::getpid();
  std::vector<pid_t> strangers;
  std::vector<Descendant> found;
  for (const pid_t id : ids_in("/proc")) {
    if (std::ranges::binary_search(strangers_, id)) {
      strangers.push_back(id);
    } else if (const auto process = look_up(id)) {
      found.push_back(*process);
    }
  }
  // Gathers ours at the front of `found`, one process's children at a time.
  const auto take_children = [&](auto from, pid_t parent) {
    return std::partition(from, found.end(), [&](const Descendant& other) { return other.parent == parent; });
  };
  auto end = take_children(found.begin(), self);
  for (auto descendant = found.begin(); descendant != end; ++descendant)
    end = take_children(end, descendant->id);

  // One whose parent vanished during the search may yet be ours, and is read again next time.
  for (auto other = end; other != found.end(); ++other) {
    if (other->parent == 0 || std::ranges::binary_search(strangers, other->parent)) {
      strangers.insert(std::ranges::upper_bound(strangers, other->id), other->id);
    }
  }
  strangers_ = std::move(strangers);
  found.erase(end, found.end());
  return found;
}

}  // namespace recreo
