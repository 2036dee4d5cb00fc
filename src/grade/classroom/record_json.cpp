#include "grade/classroom/record_json.hpp"

#include <boost/beast/core/detail/base64.hpp>

#include "grade/classroom/class_settings.hpp"
#include "grade/classroom/roll.hpp"
#include "grade/exercises/stored_report.hpp"

namespace recreo::grade::stored {

namespace base64 = boost::beast::detail::base64;

void read(Stored tag, const Json& json, const char* key, SubmittedFile& file) {
  if (!json.is_object()) refuse(key);
  refuse_other_keys(json, {"name", "text", "base64"});
  file.name = string_at(json, "name");
  if (!json.contains("base64")) return read(tag, member(json, "text"), "text", file.content);
  const std::string digits = string_at(json, "base64");
  file.content.resize(digits.size());
  const auto [written, taken] = base64::decode(file.content.data(), digits.data(), digits.size());
  if (digits.find_first_not_of('=', taken) != digits.npos) refuse("base64");
  file.content.resize(written);
}

Json write(Stored /*tag*/, const SubmittedFile& file) {
  const std::string& bytes = file.content;
  if (bytes.find('\0') == bytes.npos && utf8(code_points(bytes)) == bytes)
    return {{"name", file.name}, {"text", bytes}};
  std::string digits(base64::encoded_size(bytes.size()), '=');
  base64::encode(digits.data(), bytes.data(), bytes.size());
  return {{"name", file.name}, {"base64", std::move(digits)}};
}

// They are written below a temporary folder, so no name may lead out of one.
void require_plain_names(const std::vector<SubmittedFile>& files) {
  const auto leads_out = [](std::string_view part) { return part.empty() || part == ".." || part == "."; };
  for (const SubmittedFile& file : files) {
    if (has_any(split(file.name, "/"), leads_out) || file.name.find('\0') != std::string::npos)
      refuse("name");
  }
}

Json write(Stored tag, const Submission& submission) { return write(tag, submission.files); }
void read(Stored tag, const Json& json, const char* key, Submission& submission) {
  read(tag, json, key, submission.files);
  require_plain_names(submission.files);
}

auto stored_names(Stored /*tag*/, Outcome /*outcome*/) { return std::array{"pass", "fail", "unknown"}; }
auto stored_names(Stored /*tag*/, Role /*role*/) {
  return std::array{"program", "called_game", "repeated_game", "whole_notebook"};
}
auto stored_names(Stored /*tag*/, Status /*status*/) {
  return std::array{"graded", "partial", "timeout", "crashed", "garbled", "unknown"};
}

void members(Stored /*tag*/, Is<Author> auto& author, const auto& member) {
  member("name", author.name);
  member("id", author.id);
  member("from_moodle", author.is_from_moodle);
  member("feedback_prefix", author.feedback_prefix);
  member("own_name", author.own_name);
  member("folder", author.folder);
  member("came_alone", author.came_alone);
  member("origin", author.origin);
}

void members(Stored /*tag*/, Is<Candidate> auto& candidate, const auto& member) {
  member("file", candidate.file);
  member("files", candidate.submission);
  member("likeness", candidate.likeness);
  member("role", candidate.role);
  member("cells", candidate.cells);
  member("notebook", candidate.notebook);
}

void members(Stored /*tag*/, Is<HandIn> auto& work, const auto& member) {
  member("author", work.author);
  member("checksum", work.checksum);
  member("superseded", work.superseded);
  member("file", work.file);
  member("files", work.submission);
  member("candidates", work.candidates);
  member("others", work.others);
  member("obstacle", work.obstacle);
  member("notes", work.notes);
  member("in_doubt", work.is_in_doubt);
}

void members(Stored /*tag*/, Is<Site> auto& site, const auto& member) {
  member("file", site.file);
  member("line", site.line);
  member("cell", site.cell);
  member("lines_before_cell", site.lines_before_cell);
}

void members(Stored /*tag*/, Is<Check> auto& check, const auto& member) {
  member("name", check.name);
  member("verdict", check.outcome);
  member("share", check.share);
  member("skipped", check.is_skipped);
  member("message", check.message);
  member("mistake", check.mistake);
  member("site", check.site);
  member("example", check.example);
}

void members(Stored /*tag*/, Is<Ranking> auto& ranking, const auto& member) {
  member("status", ranking.status);
  member("score", ranking.score);
  member("answers", ranking.answers);
  member("right_answers", ranking.right_answers);
  member("has_place", ranking.has_place);
  member("seconds", ranking.seconds);
  member("json", ranking.json);
  member("figures", ranking.figures);
  member("sheet_cells", ranking.sheet_cells);
  member("problems", ranking.problems);
  member("feedback", ranking.feedback);
}

void members(Stored /*tag*/, Is<Run> auto& run, const auto& member) {
  member("program", run.program);
  member("rules", run.rules);
  member("options", run.options);
  member("checks", run.attempt.checks);
  member("obstacle", run.attempt.obstacle);
  member("remark", run.attempt.remark);
  member("sample", run.attempt.sample);
  member("ranking", run.attempt.ranking);
}

void members(Stored /*tag*/, Is<Points> auto& points, const auto& member) {
  member("points", points.value);
  member("out_of", points.out_of);
}

void members(Stored /*tag*/, Is<Mend> auto& mend, const auto& member) {
  member("files", mend.program);
  member("before", mend.before);
  member("deduction", mend.deduction);
}

void members(Stored /*tag*/, Is<Decision> auto& decision, const auto& member) {
  member("checks", decision.checks);
  member("mark", decision.mark);
  member("mend", decision.mend);
  member("comment", decision.comment);
  member("sheet_mark", decision.sheet_mark);
  member("work", decision.work);
  member("withdrawn", decision.withdrawn);
}

void members(Stored /*tag*/, Is<Entry> auto& entry, const auto& member) {
  member("key", entry.key);
  member("decision", entry.decision);
  member("work", entry.work);
  member("runs", entry.runs);
}

void members(Stored /*tag*/, Is<Record> auto& record, const auto& member) {
  member("exercise", record.exercise);
  member("settings", record.settings);
  member("given", record.given);
  member("notes", record.notes);
}

}  // namespace recreo::grade::stored

namespace recreo::grade {
namespace {

constexpr stored::Stored tag;
constexpr std::string_view record_format = "recreo-record";

void require_valid(const HandIn& work) {
  const auto lacks_files = [](const Candidate& one) { return one.submission.files.empty(); };
  if (work.obstacle.empty() && (work.submission.files.empty() || has_any(work.candidates, lacks_files)))
    stored::refuse("files");
}

void require_valid(const std::vector<Run>& runs) {
  for (const Run& run : runs) {
    if (has_any(run.attempt.checks,
                [](const Check& check) { return check.share < 0 || check.share > 1.001; }))
      stored::refuse("share");
  }
}

void require_valid(const Decision& decision) {
  const auto is_wrong = [](const Points& points) {
    return points.out_of < 1e-6 || points.value < 0 || points.value > points.out_of;
  };
  if (decision.mark && is_wrong(*decision.mark)) stored::refuse("mark");
  if (decision.sheet_mark && is_wrong(*decision.sheet_mark)) stored::refuse("sheet_mark");
  if (decision.mend && (is_wrong(decision.mend->deduction) || decision.mend->program.files.empty()))
    stored::refuse("mend");
}

Json json_in(std::string_view text) {
  std::optional<Json> json = parse_json(text, limits::record_bytes);
  if (json) return std::move(*json);
  throw BadInput(say("It is cut short, or is not JSON.", "Está incompleto o no es JSON."));
}

void as_damage(const std::function<void()>& read) {
  try {
    read();
  } catch (const BadInput& error) {
    throw BadInput(say("The record is damaged, and was left as it is. {}",
                       "El registro está dañado y se dejó como estaba. {}", error.message()));
  }
}

void take_heading(Json json, Record& record) {
  if (!json.is_object() || json.value("format", Json()) != record_format) {
    throw BadInput(say("This is not the record of a class, and was left as it is.",
                       "Esto no es el registro de un curso y se dejó como estaba."));
  }
  int version = 0;
  as_damage([&] { version = number_at(json, "version", {1, std::numeric_limits<int>::max()}); });
  if (version > record_version) {
    throw BadInput(say(
        "The record is of format {}, from a newer Recreo, and was left as it is. This one reads format {}. Update Recreo.",
        "El registro tiene el formato {}, de un Recreo más nuevo, y se dejó como estaba. Este lee el formato {}. Actualiza Recreo.",
        version, record_version));
  }
  json.erase("format");
  json.erase("version");
  as_damage([&] {
    read(tag, json, "record", record);
    stored::require_plain_names(record.given);
    const Exercise& exercise = exercise_named(record.exercise);
    record.exercise = exercise.name.key();
    for (const auto& setting : record.settings) {
      if (!may_be_stored(exercise, setting.first)) stored::refuse("settings");
    }
    const Settings settings(record.settings);
    static_cast<void>(Rubric(exercise.set(settings, exam_seed(settings))->criteria(), settings));
  });
}

template <class Value>
void read_valid(std::string_view text, const char* key, Value& value) {
  as_damage([&] {
    read(tag, json_in(text), key, value);
    require_valid(value);
  });
}

}  // namespace

std::string heading_text(const Record& record) {
  Json json{{"format", record_format}, {"version", record_version}};
  json.update(write(tag, record));
  return dump_json(json);
}

std::string part_text(const Entry& entry, Part part) {
  return dump_json(part == Part::work   ? write(tag, entry.work)
                   : part == Part::runs ? write(tag, entry.runs)
                                        : write(tag, entry.decision));
}

void read_heading(std::string_view text, Record& record) {
  Json json;
  as_damage([&] { json = json_in(text); });
  take_heading(std::move(json), record);
}

void read_part(std::string_view text, Part part, Entry& entry) {
  if (part == Part::work) read_valid(text, "work", entry.work);
  if (part == Part::runs) read_valid(text, "runs", entry.runs);
  if (part == Part::decision) read_valid(text, "decision", entry.decision);
}

// With a line for each student, so that a damaged one can be found and taken out by hand.
std::string record_text(const Record& record) {
  std::string text = heading_text(record);
  text.pop_back();
  text += R"(,"students":[)";
  for (const Entry& entry : record.students) {
    text += (&entry == record.students.data() ? "\n" : ",\n") + dump_json(write(tag, entry));
    if (text.size() + sizeof "\n]}\n" <= limits::record_bytes) continue;
    throw Error(say("The record would be larger than the limit of {}. Grade the class in parts.",
                    "El registro superaría el límite de {}. Evalúa el curso por partes.",
                    mebibytes(limits::record_bytes)));
  }
  return text + "\n]}\n";
}

Record parse_record(std::string_view text) {
  Json json;
  if (trimmed(text).starts_with('{') || trimmed(text).empty()) as_damage([&] { json = json_in(text); });
  Json students;
  if (json.is_object() && json.contains("students")) {
    students = std::move(json["students"]);
    json.erase("students");
  }
  Record record;
  take_heading(std::move(json), record);
  as_damage([&] {
    if (!students.is_array()) stored::refuse("students");
    require_class_size(students.size());
    std::set<std::string> keys;
    for (const Json& student : students) {
      Entry& entry = record.students.emplace_back();
      try {
        read(tag, student, "students", entry);
        if (entry.key.empty() || entry.key.find_first_not_of("0123456789abcdef") != std::string::npos ||
            !keys.insert(entry.key).second)
          stored::refuse("key");
        require_valid(entry.work);
        require_valid(entry.runs);
        require_valid(entry.decision);
      } catch (const BadInput& error) {
        throw BadInput(say("Student {}: {}", "Estudiante {}: {}", record.students.size(), error.message()));
      }
    }
  });
  return record;
}

void require_exercise(const Record& record, const std::string& exercise) {
  if (record.exercise == exercise) return;
  throw BadInput(say("The record is for {}, and not for {}, so it was left as it is.",
                     "El registro es de {}, y no de {}, así que se dejó como estaba.",
                     exercise_named(record.exercise).name, exercise_named(exercise).name));
}

}  // namespace recreo::grade
