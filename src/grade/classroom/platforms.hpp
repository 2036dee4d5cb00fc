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
  std::string own_name{};         // where `name` is a path, which tells the row from others
  // For work that no platform named: the name of the folder or zip that held it, and whether it was given by
  // itself, and not as part of a class.
  std::string folder{};
  bool came_alone = false;
  std::string origin{};  // a checksum of the place from which their work first came

  // Without the path that `name` may have.
  [[nodiscard]] const std::string& person() const { return own_name.empty() ? name : own_name; }
  // With the ID, which tells namesakes apart.
  [[nodiscard]] std::string in_full() const { return id.empty() ? name : name + " (" + id + ')'; }
};

// Of a name, without the signs that Moodle drops from that of a folder.
std::vector<std::string> words_of_name(std::string_view name);
// The same in the order of the alphabet, so that the folder `perez_ana` matches Ana Pérez.
std::vector<std::string> sorted_words(std::string_view name);

// A file that a student handed in, as read from the name that the platform gave it.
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
  // Looks at all the names together, and corrects what one alone cannot tell. False if they cannot be this
  // platform's.
  bool (*reconcile)(const std::vector<Upload*>& uploads);
  bool may_match_by_chance;  // ordinary file names can fit its pattern
};

struct Download {
  const Platform* platform;
  std::vector<std::optional<Upload>> uploads;  // for each path
  std::size_t owners;
};

// Nothing unless these paths are named as a platform names them. A pattern that may match by chance must fit
// most of the work.
std::optional<Download> download_in(const std::vector<std::string_view>& paths);

}  // namespace recreo::grade
