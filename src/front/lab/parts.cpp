#include "front/lab/parts.hpp"

#include <array>

namespace recreo::lab {
namespace {

constexpr std::array<std::string_view, 3> part_names{"work", "runs", "decision"};
constexpr std::array all_parts{grade::Part::work, grade::Part::runs, grade::Part::decision};

std::string key_of(const std::string& student, grade::Part part) {
  return std::string(part_names.at(static_cast<std::size_t>(part))) + '/' + student;
}

const grade::Entry* entry_in(const grade::Record& record, const std::string& key) {
  return first_where(record.students, [&](const grade::Entry& entry) { return entry.key == key; });
}

}  // namespace

void ChangedParts::add_all(const grade::Entry& entry) {
  for (const grade::Part part : all_parts) add(entry, part);
}

std::string ChangedParts::take(const grade::Record& record) {
  std::string lines;
  if (std::exchange(has_heading_, false)) {
    lines = "class " + grade::heading_text(record) + "\norder " +
            dump_json(mapped(record.students, &grade::Entry::key)) + '\n';
  }
  for (const auto& [student, part] : std::exchange(parts_, {})) {
    const grade::Entry* const entry = entry_in(record, student);
    lines += key_of(student, part) + ' ' + (entry != nullptr ? grade::part_text(*entry, part) : "") + '\n';
  }
  return lines;
}

LoadedParts::LoadedParts(std::string_view lines, const grade::Record& record) {
  std::map<std::string, std::string_view, std::less<>> texts;
  for (std::string_view line : words(lines, "\n")) {
    const std::string_view key = take_word(line, " ");
    texts[std::string(key)] = line;
  }
  if (texts.contains("class")) {
    grade::read_heading(texts["class"], heading.emplace());
    grade::require_exercise(*heading, record.exercise);
  }
  if (texts.contains("order")) {
    for (const Json& key : parse_json(texts["order"]).value_or(Json::array()))
      order_.push_back(string_in(key, "order"));
  }
  for (const auto& one : texts) {
    const std::string student(base_name(one.first));
    if (student == one.first || entries_.contains(student)) continue;
    const auto work = texts.find(key_of(student, grade::Part::work));
    const grade::Entry* const known = entry_in(record, student);
    std::optional<grade::Entry>& entry = entries_[student];
    // A tab may have stored a result for somebody whom another had removed.
    if (work != texts.end() ? work->second.empty() : known == nullptr) continue;
    entry = known != nullptr ? *known : grade::Entry{student};
    for (const grade::Part part : all_parts) {
      const auto text = texts.find(key_of(student, part));
      if (text != texts.end()) grade::read_part(text->second.empty() ? "null" : text->second, part, *entry);
    }
  }
}

void LoadedParts::apply_to(grade::Record& record) && {
  std::vector<grade::Entry> students;
  for (grade::Entry& entry : record.students) {
    auto loaded = entries_.extract(entry.key);
    if (!loaded) students.push_back(std::move(entry));
    if (loaded && loaded.mapped()) students.push_back(std::move(*loaded.mapped()));
  }
  // Whoever the order lacks, as when two tabs added work at once, goes last.
  for (const std::string& key : order_ + mapped(entries_, [](const auto& one) { return one.first; })) {
    if (auto loaded = entries_.extract(key); loaded && loaded.mapped())
      students.push_back(std::move(*loaded.mapped()));
  }
  if (heading) record = std::move(*heading);
  record.students = std::move(students);
}

}  // namespace recreo::lab
