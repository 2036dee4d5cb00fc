// The names that Moodle, Canvas, Blackboard and Microsoft Teams give to what students hand in.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace recreo::grade {

// A student or a team.
struct Author {
  std::string name;
  std::string id{};
  bool is_from_moodle = false;    // so the ID is a participant's or a team's
  std::string feedback_prefix{};  // what a feedback file's path must begin with, for the platform to take it
  std::string moodle_name{};      // where `name` is the path of a file that was named

  // Which tells namesakes apart.
  [[nodiscard]] std::string in_full() const { return id.empty() ? name : name + " (" + id + ')'; }
};

// What a platform's name for a file says of it.
struct Upload {
  Author author;
  std::string path;       // as the student had it
  std::string item{};     // Canvas's number for the file, or the assignment in Teams
  std::string version{};  // of the item. A later one is longer, or else sorts after.

  [[nodiscard]] std::string owner() const { return author.id + '/' + author.name; }
};

struct Platform {
  std::string_view name;
  // The path begins inside the download.
  std::optional<Upload> (*read)(std::string_view path);
  // Completes what takes the whole class to know. False if the platform cannot have made these together.
  bool (*reconcile)(const std::vector<Upload*>& uploads);
  bool may_match_by_chance;  // people give their own files such names
};

struct Download {
  const Platform* platform;
  std::vector<std::optional<Upload>> uploads;  // for each path
  std::size_t owners;
};

// If these paths are a platform's. A pattern that can be chance must fit most of the work.
std::optional<Download> download_in(const std::vector<std::string_view>& paths);

}  // namespace recreo::grade
