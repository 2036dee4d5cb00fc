#include "front/lab/desk.hpp"

#include <array>
#include <stdexcept>
#include <utility>

#include "front/lab/dropped_files.hpp"
#include "front/lab/editor_files.hpp"
#include "front/lab/offers.hpp"
#include "front/lab/own_exercise.hpp"
#include "front/lab/progress.hpp"
#include "front/lab/results.hpp"
#include "front/wasm/bridge.hpp"
#include "front/wasm/to_json.hpp"
#include "grade/classroom/case_json.hpp"
#include "grade/classroom/class_report.hpp"
#include "grade/classroom/feedback_paths.hpp"
#include "grade/classroom/file_names.hpp"
#include "grade/classroom/handout.hpp"
#include "grade/classroom/html.hpp"
#include "grade/classroom/student_report.hpp"
#include "grade/exercises/own/exam.hpp"
#include "grade/exercises/own/making.hpp"
#include "text/decoding.hpp"

namespace recreo::lab {
namespace {

Language language_in(const Json& request) {
  return static_cast<Language>(choice_at(request, "language", {"en", "es"}));
}

constexpr Range any_student{0, std::numeric_limits<int>::max()};

int student_in(const Json& request) { return number_at(request, "student", any_student); }

Seed seed_in(const Json& request) {
  return static_cast<Seed>(whole_in(member(request, "seed"), "seed", seed_setting.range));
}

std::vector<grade::SubmittedFile> files_in(const Json& request) {
  return mapped(list_at(request, "files"), [](const Json& file) {
    return grade::SubmittedFile{string_at(file, "name"), string_at(file, "text")};
  });
}

Text text_in(const Json& text) { return {string_at(text, "en"), string_at(text, "es")}; }

Json criteria_json(const Assignment& assignment) {
  Json all = Json::array();
  const std::vector<grade::Criterion> usual = assignment.grader().exam().criteria();
  for (std::size_t i = 0; i < usual.size(); ++i) {
    all.push_back({{"name", usual[i].name},
                   {"rule", grade::rule_of(usual[i])},
                   {"usual", usual[i].weight},
                   {"weight", assignment.grader().rubric.criteria[i].weight},
                   {"points", grade::points_in_words(assignment.grader().rubric.worth(i))}});
  }
  return all;
}

grade::HandIn typed_work(const Json& request, const grade::WantedProgram& wanted) {
  const auto unpacked = [](const grade::SubmittedFile& file) { return Unpacked{file.name, file.content}; };
  return grade::hand_in_of({}, grade::previews_of(mapped(files_in(request), unpacked)), wanted);
}

// Of several programs it takes the one that was `checked` or is `shown`, or else the likeliest.
grade::Submission program_in(const Json& request, const grade::WantedProgram& wanted = {}) {
  const grade::HandIn work = typed_work(request, wanted);
  const grade::Candidate* const named = first_where(work.candidates, [&](const grade::Candidate& one) {
    return one.file == request.value("checked", "") ||
           (one.file == request.value("shown", "") && one.role == grade::Role::program);
  });
  const grade::Submission& program = named != nullptr ? named->submission : work.submission;
  const Text obstacle = work.obstacle.empty() ? why_not_here(program) : work.obstacle;
  if (!obstacle.empty()) throw BadInput(obstacle);
  return program;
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
    if (!value) value = author(call, request, file);
    if (!value) value = collect(call, request, file);
    if (!value) value = keep(call, request, file);
    if (!value) value = run(call, request);
    if (!value) value = try_out(call, request, file);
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
    assignment_.emplace(exercise, settings_in(exercise, request), work_);
    return Json{{"settings", given},
                {"values", shown_in_form(exercise, given)},
                {"criteria", criteria_json(assignment())},
                {"buildingOrder", building_places(assignment().grader().exam())},
                {"extensions", assignment().grader().exam().extensions()}};
  }
  if (call != "statement" && call != "handout") return std::nullopt;
  const grade::Statement statement = assignment().grader().exam().statement(work_);
  const grade::Rubric& rubric = assignment().grader().rubric;
  if (call == "statement") return wasm::report_json(grade::handout_of(statement, rubric));
  file_ = grade::html_of(flag_at(request, "isKey") ? grade::key_of(statement, rubric, work_)
                                                   : grade::handout_of(statement, rubric),
                         language_in(request));
  return Json();
}

std::optional<Json> Desk::author(const std::string& call, const Json& request, std::string_view file) {
  if (call == "readExercise") return exercise_in_file(decoded(file));
  if (call == "exerciseOfRecord") return exercise_of(grade::parse_record(decoded(file)));
  if (call == "model") return hand_over(program_in(request));
  if (call == "questions")
    return Json(grade::own::questions_of(program_in(request), inputs_in(request), lab_host(interpreter_)));
  if (call == "make") {
    const grade::Exercise own = grade::own::exercise();
    const grade::own::Made made =
        grade::own::make_exercise({{program_in(request)},
                                   string_at(request, "statement"),
                                   inputs_in(request),
                                   settings_of(own, given_to(own, member(request, "settings")))},
                                  lab_host(interpreter_), work_);
    return Json{{"exercise", exercise_in_file(made.file)}, {"found", wasm::report_json(made.found)}};
  }
  if (call != "exerciseFile") return std::nullopt;
  file_ = exercise_file(settings_in(grade::own::exercise(), request));
  return Json();
}

std::optional<Json> Desk::collect(const std::string& call, const Json& request, std::string_view file) {
  if (call == "readMode") {
    constexpr std::array names{"nothing", "glance", "bytes", "text", "markup", "liveScript", "unpacking"};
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
  if (call == "texts") return editor_files_json(std::exchange(unpacked_, {}), files_in(request));
  if (call == "arrivals") return arrivals();
  if (call == "own") return enrol_alone(typed_work(request, assignment().grader().wanted));
  if (call == "receive") return enrol_alone(received_work(request, file));
  if (call == "submission") return hand_over(assignment().hand_out(student_in(request)));
  return std::nullopt;
}

std::optional<Json> Desk::keep(const std::string& call, const Json& request, std::string_view file) {
  Assignment& open = assignment();
  if (call == "decide") {
    const std::vector<int> students = numbers_at(request, "students", any_student);
    const bool takes_trial = request.contains("mend") && request["mend"].contains("standIn");
    open.decide(
        students, change_in(request),
        takes_trial ? std::optional(number_at(request["mend"], "standIn", any_student)) : std::nullopt);
    return rows(students);
  }
  if (call == "tryMend") return row(open.try_mend(student_in(request), files_in(request)));
  if (call == "record" || call == "changes") {
    file_ = call == "record" ? open.record_text() : open.take_changes();
    return Json();
  }
  if (call == "enrol") return enrol(request);
  if (call == "state") return class_state();
  if (call == "remove") {
    open.remove(student_in(request));
  } else if (call == "configure") {
    open.configure(settings_in(open.exercise(), request));
  } else if (call == "openRecord") {
    open.open(grade::parse_record(decoded(file)));
  } else if (call == "load") {
    open.load(file);
  } else if (call != "worksheet") {
    return std::nullopt;
  } else if (request.contains("text")) {
    open.use(grade::Worksheet(string_at(request, "text"), flag_at(request, "replacesMarks")));
  } else {
    open.use(std::nullopt);
  }
  return class_state();
}

std::optional<Json> Desk::run(const std::string& call, const Json& request) {
  if (call == "answer") return duel_.value().answer(string_at(request, "typed"));
  if (call == "advance") return duel_.value().advance();
  if (call == "duel") {
    return duel_
        .emplace(dynamic_cast<const grade::robber::RobberExam&>(assignment().grader().exam()),
                 assignment().entry(0).work.submission, interpreter_, seed_in(request),
                 flag_at(request, "isWatched"), work_)
        .opening();
  }
  if (call != "examine" && call != "giveUp") return std::nullopt;
  const int student = student_in(request);
  if (call == "examine") {
    assignment().examine(student, interpreter_);
  } else {
    assignment().give_up(student, text_in(member(request, "reason")));
  }
  return row(student);
}

std::optional<Json> Desk::try_out(const std::string& call, const Json& request, std::string_view file) {
  const grade::Grader& grader = assignment().grader();
  if (call == "program" || call == "hold") {
    console_ = {};
    case_.reset();
    program_ = call == "hold" ? received_work(request, file).submission
               : request.contains("files")
                   ? program_in(request, grader.wanted)
                   : grader.to_run(grader.counted_program(assignment().entry(student_in(request))));
    return hand_over(program_);
  }
  if (call == "play") {
    const auto answers =
        mapped(list_at(request, "answers"), [](const Json& one) { return string_in(one, "answers"); });
    return console_.play(program_, grader.exam().task(),
                         {seed_in(request), answers, number_at(request, "mostDraws", {})}, interpreter_);
  }
  if (call == "output") return console_.next_output();
  if (call == "case") {
    case_ = assignment().result(student_in(request)).checks.at(number_at(request, "check", {})).to_run;
    file_ = dump_json(grade::case_json(case_.value()));
    return Json();
  }
  if (call == "holdCase") {
    case_ = grade::case_in(parse_json(file, file.size()).value());
    return Json();
  }
  if (call == "runCase") {
    grade::Runner runner(program_, grader.exam().task(), lab_host(interpreter_));
    steps_ = grade::run_case(case_.value(), runner);
    return mapped(steps_, &grade::RunStep::is_wrong);
  }
  if (call != "step") return std::nullopt;
  return step_json(steps_.at(number_at(request, "index", {})));
}

std::optional<Json> Desk::tell(const std::string& call, const Json& request) {
  const Assignment& open = assignment();
  if (call == "overview") return wasm::report_json(grade::class_summary(open.book()));
  if (call == "progress")
    return progress_json(open.result(student_in(request)), open.grader().exam(), scope());
  if (call == "review") return review_json(open.result(student_in(request)));
  if (call == "feedbackPaths") {
    Json paths = Json::array();
    for (const std::string& path : grade::feedback_paths(open.record().authors(), language_in(request)))
      paths.push_back({{"student", open.students()[paths.size()]}, {"path", path}});
    return paths;
  }
  if (call == "feedback") {
    file_ = grade::html_of(grade::feedback_report(open.result(student_in(request)), scope()),
                           language_in(request));
  } else if (call != "marks") {
    return std::nullopt;
  } else if (const auto& worksheet = open.worksheet()) {
    file_ = worksheet->filled_in(open.book(), language_in(request));
  } else {
    file_ = to_csv(grade::findings_of(open.book()).spreadsheet, language_in(request),
                   flag_at(request, "decimalComma"));
  }
  return Json();
}

Json Desk::arrivals() {
  const Assignment& open = assignment();
  arriving_ = roll_of_all(std::exchange(unpacked_, {}), open.grader().wanted);
  Json all = Json::array();
  for (const grade::Arrival& one :
       grade::arrivals_in(open.record(), arriving_.students, open.grader().exam().title())) {
    constexpr std::array changes{"new", "same", "changed", "same", "same"};
    // By now it has the ID of the student whom it seems to be from.
    const bool came_with_id = !arriving_.students[all.size()].author.id.empty();
    all.push_back({{"name", printable(one.work.author.name)},
                   {"isIdentified", came_with_id},
                   {"hasProgram", has_program(one.work)},
                   {"change", changes.at(static_cast<std::size_t>(one.effect))}});
  }
  return all;
}

Json Desk::enrol(const Json& request) {
  Assignment& open = assignment();
  const auto names =
      mapped(list_at(request, "names"), [](const Json& name) { return string_in(name, "names"); });
  std::vector<grade::Arrival> arrivals =
      grade::arrivals_in(open.record(), arriving_.students, open.grader().exam().title(), names);
  const std::vector<Text> news = grade::news_of(arrivals);
  open.enrol(std::move(arrivals), arriving_.notes);
  arriving_ = {};
  Json state = class_state();
  state["news"] = news;
  return state;
}

Json Desk::enrol_alone(grade::HandIn work) {
  duel_.reset();
  assignment().enrol({{std::move(work)}}, {});
  return rows(assignment().students());
}

Json Desk::row(int student) { return row_json(student, assignment().result(student)); }

Json Desk::rows(const std::vector<int>& students) {
  return mapped(students, [&](int student) { return row(student); });
}

Json Desk::class_state() {
  const Assignment& open = assignment();
  return {{"settings", in_fields(open.exercise(), open.record().settings)},
          {"rows", rows(open.students())},
          {"keptMarks", open.worksheet() ? open.worksheet()->disagreements(open.book()).size() : 0}};
}

Json Desk::hand_over(const grade::Submission& submission) {
  Json files = Json::array();
  const std::string language(language_in_lab(submission).key);
  for (const grade::SubmittedFile& file : submission.files) {
    files.push_back(
        {{"name", file.name}, {"place", submission.place_of(file.name)}, {"size", file.content.size()}});
    file_ += file.content;
  }
  return {{"language", language}, {"files", std::move(files)}};
}

Text Desk::scope() { return assignment().grader().exam().overview(0, work_).scope; }

}  // namespace recreo::lab
