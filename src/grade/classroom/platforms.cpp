#include "grade/classroom/platforms.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "grade/classroom/file_names.hpp"
#include "text/strings.hpp"

namespace recreo::grade {
namespace {

// From where `part` begins, which is a view into `whole`.
std::string onwards(std::string_view whole, std::string_view part) {
  return std::string(whole.substr(part.data() - whole.data()));
}

// `Ana Pérez_123_assignsubmission_file`, as a folder or as the start of a file's name. A team has its own
// name and ID there, and the default team has no ID.
std::optional<Upload> from_moodle(std::string_view path) {
  constexpr std::string_view marker = "_assignsubmission_";
  const std::size_t at = first_part(path).find(marker);
  if (at == path.npos || at == 0) return std::nullopt;
  const std::string_view who = path.substr(0, at);
  const std::size_t gap = who.rfind('_');
  const bool has_id = gap != who.npos && is_digits(who.substr(gap + 1));

  std::size_t end = std::min(path.find_first_of("_/", at + marker.size()), path.size());
  if (path.substr(end).starts_with('_')) ++end;
  if (path.substr(end).starts_with('/')) ++end;
  return Upload{{.name = std::string(has_id ? who.substr(0, gap) : who),
                 .id = std::string(has_id ? who.substr(gap + 1) : ""),
                 .is_from_moodle = true,
                 .feedback_prefix = std::string(path.substr(0, end))},
                std::string(path.substr(end))};
}

bool always(const std::vector<Upload*>& /*uploads*/) { return true; }

// `perezana_[LATE_]USER_ITEM_juego.py`, or `[LATE_]anon_CODE_ITEM_juego.py`. What was typed or linked has no
// item.
std::optional<Upload> from_canvas(std::string_view path) {
  std::vector<std::string_view> fields = split(first_part(path), "_");
  if (fields.back().find('.') == path.npos) return std::nullopt;
  if (fields.size() > 1 && fields[0] == "LATE" && fields[1] == "anon") fields.erase(fields.begin());
  const auto is_id = [&](std::size_t at) {
    return at + 1 < fields.size() && is_digits(fields[at]) && fields[at][0] != '0';
  };
  const auto is_typed = [&](std::size_t at) {
    return at + 1 == fields.size() && (fields[at] == "text.html" || fields[at] == "link.html");
  };
  const bool is_anonymous = fields[0] == "anon";
  std::size_t user = 1;
  const auto is_user = [&] {
    constexpr std::size_t team_digits = 2;  // as in `equipo_10_4472_880107_juego.py`
    if (is_id(user + 2) && is_digits(fields[user]) && fields[user].size() <= team_digits) return false;
    return is_id(user) && fields[user].size() > 1 && (is_id(user + 1) || is_typed(user + 1));
  };
  while (!is_anonymous && user < fields.size() && !is_user()) ++user;
  if (!is_id(user + 1) && !is_typed(user + 1)) return std::nullopt;

  const std::size_t name_fields = user - (user > 1 && folded(fields[user - 1]) == "late" ? 1 : 0);
  std::string name(fields[0]);
  for (std::size_t i = 1; i < name_fields; ++i) name.append("_").append(fields[i]);
  if (name.find_first_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ ") != name.npos) return std::nullopt;
  const std::string id(fields[user]);
  if (is_typed(user + 1)) return Upload{{name, id}, onwards(path, fields[user + 1])};

  // Canvas takes the first two numbers in a feedback file's name for the user and the item.
  std::string prefix = name;
  std::replace(prefix.begin(), prefix.end(), '_', '-');
  const std::string item(fields[user + 1]);
  prefix.append("_").append(id).append("_").append(item).append("_");
  return Upload{
      {is_anonymous ? "anon_" + id : name, id, false, prefix}, onwards(path, fields[user + 2]), item};
}

// Canvas did not make these names if two files of one student share a number, if one ID has two names, or if
// several IDs all have one name.
bool reconcile_canvas(const std::vector<Upload*>& uploads) {
  std::map<std::string, std::string> file_by_item;
  std::map<std::string, std::string> name_by_id;
  std::set<std::string> names;
  for (const Upload* upload : uploads) {
    const Author& author = upload->author;
    const std::string_view file = first_part(upload->path);
    if (file_by_item.emplace(upload->owner() + '/' + upload->item, file).first->second != file &&
        !upload->item.empty())
      return false;
    if (name_by_id.emplace(author.id, author.name).first->second != author.name) return false;
    names.insert(author.name);
  }
  return names.size() > 1 || name_by_id.size() == 1;
}

// `Tarea 2_arios_attempt_2025-03-03-10-22-05_juego.py`, beside a receipt that ends in `.txt` after the date.
std::optional<Upload> from_blackboard(std::string_view path) {
  constexpr std::string_view date_form = "0000-00-00-00-00-00";
  for (const std::string_view marker : {"_attempt_", "_intento_"}) {
    const std::size_t at = first_part(path).find(marker);
    if (at == path.npos) continue;
    const std::string_view date = path.substr(at + marker.size(), date_form.size());
    if (date.size() < date_form.size() || date.find_first_not_of("0123456789-") != date.npos) continue;
    const std::string_view rest = path.substr(at + marker.size() + date.size());
    if (rest != ".txt" && !rest.starts_with('_')) continue;
    return Upload{.author = {std::string(path.substr(0, at))},
                  .path = std::string(rest == ".txt" ? "" : rest.substr(1)),
                  .version = std::string(date)};
  }
  return std::nullopt;
}

// Takes the assignment's title off each name. Titles and user names may both have underscores, so the title
// is what all the names begin with.
bool reconcile_blackboard(const std::vector<Upload*>& uploads) {
  std::string shared = uploads.front()->author.name;
  for (const Upload* upload : uploads) {
    const std::string& name = upload->author.name;
    shared.erase(std::mismatch(shared.begin(), shared.end(), name.begin(), name.end()).first, shared.end());
  }
  for (Upload* upload : uploads) upload->author.name.erase(0, shared.rfind('_') + 1);
  return true;
}

// `Ana Ríos/Tarea 2/Version 1/juego.py`.
std::optional<Upload> from_teams(std::string_view path) {
  std::string_view rest = path;
  const std::string student(take_word(rest, "/"));
  const std::string assignment(take_word(rest, "/"));
  constexpr std::string_view word = "version ";
  const std::string version = folded(first_part(rest));
  if (rest.find('/') == rest.npos || !version.starts_with(word) || !is_digits(version.substr(word.size())))
    return std::nullopt;
  return Upload{{student}, std::string(path.substr(student.size() + 1)), assignment, version};
}

// Every student must share an assignment with another, unless there is only one. Otherwise the folders are
// `section/student/Version 1`.
bool reconcile_teams(const std::vector<Upload*>& uploads) {
  std::map<std::string, std::set<std::string>> students_by_assignment;
  for (const Upload* upload : uploads) students_by_assignment[upload->item].insert(upload->author.name);
  std::set<std::string> sharing;
  for (const auto& [assignment, students] : students_by_assignment) {
    if (students.size() > 1 || students_by_assignment.size() == 1)
      sharing.insert(students.begin(), students.end());
  }
  return std::all_of(uploads.begin(), uploads.end(),
                     [&](const Upload* upload) { return sharing.count(upload->author.name) > 0; });
}

constexpr std::array<Platform, 4> platforms{{
    {"Moodle", from_moodle, always, false},
    {"Blackboard", from_blackboard, reconcile_blackboard, false},
    {"Canvas", from_canvas, reconcile_canvas, true},
    {"Microsoft Teams", from_teams, reconcile_teams, true},
}};

}  // namespace

std::optional<Download> download_in(const std::vector<std::string_view>& paths) {
  for (const Platform& platform : platforms) {
    Download download{&platform, mapped(paths, platform.read), 0};
    std::vector<Upload*> uploads;
    std::set<std::string> owners;
    std::int64_t lead = 0;
    for (std::size_t i = 0; i < paths.size(); ++i) {
      std::optional<Upload>& upload = download.uploads[i];
      lead += upload ? 1 : may_be_work(paths[i]) ? -1 : 0;
      if (!upload) continue;
      uploads.push_back(&*upload);
      owners.insert(upload->owner());
    }
    download.owners = owners.size();
    if (!uploads.empty() && (lead > 0 || !platform.may_match_by_chance) && platform.reconcile(uploads))
      return download;
  }
  return std::nullopt;
}

std::vector<std::string> words_of_name(std::string_view name) {
  std::string lower = folded(name);
  std::erase_if(lower,
                [](char sign) { return std::string_view("&<>\"`|':\\/*?").find(sign) != std::string::npos; });
  return mapped(words(lower, " ,_-."), [](std::string_view word) { return std::string(word); });
}

std::vector<std::string> sorted_words(std::string_view name) {
  std::vector<std::string> all = words_of_name(name);
  std::sort(all.begin(), all.end());
  return all;
}

}  // namespace recreo::grade
