#include "front/lab/desk.hpp"

#include <array>
#include <map>
#include <stdexcept>
#include <utility>

#include "front/lab/editor_files.hpp"
#include "front/lab/offers.hpp"
#include "front/lab/results.hpp"
#include "front/wasm/bridge.hpp"
#include "front/wasm/to_json.hpp"
#include "grade/classroom/class_report.hpp"
#include "grade/classroom/conversion.hpp"
#include "grade/classroom/feedback_paths.hpp"
#include "grade/classroom/file_names.hpp"
#include "grade/classroom/handout.hpp"
#include "grade/classroom/html.hpp"
#include "grade/classroom/student_report.hpp"
#include "text/decoding.hpp"

namespace recreo::lab {
namespace {

Language language_in(const Json& request) {
  return static_cast<Language>(choice_at(request, "language", {"en", "es"}));
}

Text text_in(const Json& text) { return {string_at(text, "en"), string_at(text, "es")}; }

Json criteria_json(const Assignment& assignment) {
  Json all = Json::array();
  const std::vector<grade::Criterion> usual = assignment.exam().criteria();
  for (std::size_t i = 0; i < usual.size(); ++i) {
    all.push_back({{"name", usual[i].name},
                   {"rule", grade::rule_of(usual[i])},
                   {"usual", usual[i].weight},
                   {"weight", assignment.rubric().criteria[i].weight},
                   {"points", grade::points_in_words(assignment.rubric().worth(i))}});
  }
  return all;
}

// Each folder or zip that was dropped is read by itself, as each argument of the command line is.
grade::Roll roll_of_all(std::vector<Unpacked> files, const grade::WantedProgram& wanted) {
  if (files.size() == 1 && !files.front().refusal.empty()) throw BadInput(files.front().refusal);
  std::map<std::string, std::vector<Unpacked>> collections;
  for (Unpacked& file : files)
    collections[std::string(grade::first_part(file.path))].push_back(std::move(file));
  if (collections.empty()) return grade::roll_of({}, wanted);
  std::vector<grade::Roll> rolls;
  rolls.reserve(collections.size());
  std::vector<grade::Roll*> parts;
  parts.reserve(collections.size());
  for (auto& [name, collection] : collections)
    parts.push_back(
        &rolls.emplace_back(grade::roll_of(std::move(collection), wanted, collections.size() > 1)));
  grade::join_moodles_parts(parts);
  grade::Roll all;
  for (const grade::Roll& roll : rolls)
    all = {std::move(all.students) + roll.students, std::move(all.notes) + roll.notes};
  grade::require_class_size(all.students.size());
  return all;
}

Unpacked file_from(const std::string& path, std::string_view bytes) {
  const ReadMode mode = grade::read_mode_of(path);
  if (mode != ReadMode::markup && mode != ReadMode::live_script)
    return {path, mode == ReadMode::text ? decoded(bytes) : std::string(bytes)};
  try {
    return grade::converted(path, bytes);
  } catch (const BadInput& error) {
    return {.path = path, .refusal = error.message()};
  }
}

grade::HandIn own_work(const Json& request, const grade::WantedProgram& wanted) {
  const auto unpacked = [](const Json& file) {
    return Unpacked{string_at(file, "name"), string_at(file, "text")};
  };
  return grade::hand_in_of({}, grade::previews_of(mapped(list_at(request, "files"), unpacked)), wanted);
}

grade::HandIn received_work(const Json& request, std::string_view bytes) {
  grade::HandIn work;
  for (const Json& file : list_at(request, "files")) {
    const auto size = static_cast<std::size_t>(number_at(file, "size", {0, std::ssize(bytes)}));
    work.submission.files.push_back({string_at(file, "name"), std::string(bytes.substr(0, size))});
    bytes.remove_prefix(size);
  }
  return work;
}

}  // namespace

std::string Desk::call(std::string_view message) {
  const std::string reply = wasm::reply_to(message, [&](const Json& request, std::string_view file) {
    const std::string call = string_at(request, "call");
    std::optional<Json> value = set_up(call, request);
    if (!value) value = collect(call, request, file);
    if (!value) value = run(call, request);
    if (!value) value = tell(call, request);
    if (!value) throw std::invalid_argument(call);
    return *value;
  });
  return reply + '\n' + std::exchange(file_, {});
}

std::optional<Json> Desk::set_up(const std::string& call, const Json& request) {
  if (call == "catalogue") return catalogue_json();
  if (call == "set") {
    const grade::Exercise& exercise = grade::exercise_named(string_at(request, "exercise"));
    const Settings::Values given = given_to(exercise, member(request, "settings"));
    duel_.reset();
    assignment_.emplace(exercise, settings_of(exercise, given), work_);
    return Json{{"settings", given},
                {"values", shown_in_form(exercise, given)},
                {"criteria", criteria_json(assignment())},
                {"extensions", assignment().exam().extensions()}};
  }
  if (call != "statement" && call != "handout") return std::nullopt;
  const grade::Statement statement = assignment().exam().statement(work_);
  const grade::Rubric& rubric = assignment().rubric();
  if (call == "statement") return wasm::report_json(grade::handout_of(statement, rubric));
  file_ = grade::html_of(flag_at(request, "isKey") ? grade::key_of(statement, rubric, work_)
                                                   : grade::handout_of(statement, rubric),
                         language_in(request));
  return Json();
}

std::optional<Json> Desk::collect(const std::string& call, const Json& request, std::string_view file) {
  if (call == "readMode") {
    constexpr std::array names{"nothing", "name", "bytes", "text", "markup", "liveScript", "unpacking"};
    return Json(names.at(static_cast<std::size_t>(grade::read_mode_of(string_at(request, "path")))));
  }
  if (call == "decodeName") return as_utf8(file, CodePage::dos_850);
  if (call == "add") {
    const std::string path = string_at(request, "path");
    unpacked_.push_back(request.contains("refusal")
                            ? Unpacked{.path = path, .refusal = text_in(request["refusal"])}
                            : file_from(path, file));
    return Json();
  }
  if (call == "texts") return editor_files_json(std::exchange(unpacked_, {}));
  if (call == "roll") return enrol(roll_of_all(std::exchange(unpacked_, {}), assignment().wanted()));
  if (call == "own") return enrol({{own_work(request, assignment().wanted())}});
  if (call == "receive") return enrol({{received_work(request, file)}});
  if (call == "submission") return submission(student_in(request));
  if (call != "worksheet") return std::nullopt;
  assignment().use(request.contains("text") ? std::optional(grade::Worksheet(string_at(request, "text")))
                                            : std::nullopt);
  return rows();
}

std::optional<Json> Desk::run(const std::string& call, const Json& request) {
  if (call == "answer") return duel_.value().answer(string_at(request, "typed"));
  if (call == "advance") return duel_.value().advance();
  if (call == "duel") {
    const auto seed = static_cast<Seed>(whole_in(member(request, "seed"), "seed", seed_setting.range));
    return duel_
        .emplace(dynamic_cast<const grade::robber::RobberExam&>(assignment().exam()),
                 assignment().roll().students.at(0).submission, interpreter_, seed,
                 flag_at(request, "isWatched"), work_)
        .opening();
  }
  if (call != "examine" && call != "giveUp") return std::nullopt;
  const std::size_t student = student_in(request);
  if (call == "examine") {
    assignment().examine(student, interpreter_);
  } else {
    assignment().give_up(student, text_in(member(request, "reason")));
  }
  return row(student);
}

std::optional<Json> Desk::tell(const std::string& call, const Json& request) {
  const grade::Gradebook& book = assignment().book();
  if (call == "overview") return overview_json(book);
  if (call == "report") return report_json(book, student_in(request));
  if (call == "feedbackPaths") return Json(grade::feedback_paths(book.roll, language_in(request)));
  if (call == "step") {
    const Slides steps = steps_of(book.checks(student_in(request)).at(number_at(request, "check", {})));
    const View view = steps.at(number_at(request, "index", {0, steps.count - 1}));
    return Json{
        {"figure", wasm::figure_json(view.picture)}, {"lines", view.lines}, {"status", Json::array()}};
  }
  if (call == "feedback") {
    file_ = grade::html_of(grade::student_report(book, student_in(request)), language_in(request));
  } else if (call != "marks") {
    return std::nullopt;
  } else if (const auto& worksheet = assignment().worksheet()) {
    file_ = worksheet->filled_in(book, language_in(request));
  } else {
    file_ =
        to_csv(grade::findings_of(book).spreadsheet, language_in(request), flag_at(request, "decimalComma"));
  }
  return Json();
}

Json Desk::enrol(grade::Roll roll) {
  duel_.reset();
  assignment().enrol(std::move(roll));
  return rows();
}

Json Desk::row(std::size_t student) {
  Json row = row_json(assignment().page_of(student));
  row["isWaiting"] = assignment().is_waiting(student);
  return row;
}

Json Desk::rows() {
  Json all = Json::array();
  for (std::size_t student = 0; student < assignment().roll().students.size(); ++student)
    all.push_back(row(student));
  return all;
}

Json Desk::submission(std::size_t student) {
  const grade::Submission& submission = assignment().next_program(student);
  Json files = Json::array();
  for (const grade::SubmittedFile& file : submission.files) {
    files.push_back(
        {{"name", file.name}, {"place", submission.place_of(file.name)}, {"size", file.content.size()}});
    file_ += file.content;
  }
  return {{"language", language_in_lab(submission).key}, {"files", std::move(files)}};
}

std::size_t Desk::student_in(const Json& request) {
  return static_cast<std::size_t>(
      number_at(request, "student", {0, std::ssize(assignment().roll().students) - 1}));
}

}  // namespace recreo::lab
