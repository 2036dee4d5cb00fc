#include "grade/languages/compiler.hpp"

#include <algorithm>
#include <charconv>
#include <span>

#include "core/error.hpp"
#include "system/process/process.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo::grade {
namespace {

using Words = std::vector<std::string>;

constexpr Seconds time_to_compile{60};
constexpr std::uint64_t memory_to_compile = std::uint64_t{2} << 30;
constexpr std::size_t most_helpers = 40;

constexpr std::string_view windows_header =
#include "embedded/windows.h.inc"
    ;
constexpr std::string_view conio_header =
#include "embedded/conio.h.inc"
    ;
constexpr std::string_view taken_for_granted =
#include "embedded/granted.h.inc"
    ;
constexpr std::string_view windows_functions =
#include "embedded/windows.c.inc"
    ;

bool is_cpp(std::string_view name) { return is_c_or_cpp(name) && extension_of(name) != ".c"; }

// The place of `main` where it is followed by a bracket and comes after `type`, or npos.
std::size_t find_main(std::string_view source, std::string_view type) {
  for (std::size_t at = source.find("main"); at != source.npos; at = source.find("main", at + 1)) {
    const std::size_t end = source.substr(0, at).find_last_not_of(" \t\n") + 1;
    if (end < at && source.substr(0, end).ends_with(type) && trimmed(source.substr(at + 4)).starts_with('('))
      return end - type.size();
  }
  return source.npos;
}

std::string with_int_main(std::string source) {
  if (const std::size_t at = find_main(source, "void"); at != std::string::npos)
    source.replace(at, 4, "int ");
  return source;
}

class Builder {
 public:
  Builder(const Scratch& scratch, const Submission& submission, const Additions& additions, bool sandboxed,
          const std::function<bool()>& go_on)
      : scratch_(scratch),
        submission_(submission),
        flags_(additions.flags),
        sandboxed_(sandboxed),
        go_on_(go_on) {
    for (const char* name : {"windows.h", "Windows.h"})
      scratch.write_own(std::string("include/") + name, windows_header);
    scratch.write_own("include/conio.h", conio_header);
    for (const char* name : {"stdafx.h", "pch.h", "tchar.h", "dos.h", "process.h"})
      scratch.write_own(std::string("include/") + name, "");
    scratch.write_own("granted.h", taken_for_granted);
  }

  std::optional<Complaint> add(const std::string& path, const Words& more = {}) {
    const std::string object = scratch_.own(std::to_string(objects_.size()) + ".o");
    const Words language = is_cpp(path) ? Words{"-x", "c++", "-std=gnu++20"} : Words{"-x", "c", "-std=gnu17"};
    auto complaint = run(is_cpp(path), language + more +
                                           Words{"-w", "-fpermissive", "-fcommon", "-I.", "-idirafter",
                                                 scratch_.own("include"), "-c", path, "-o", object});
    if (complaint) return complaint;
    objects_.push_back(object);
    has_cpp_ |= is_cpp(path);
    return std::nullopt;
  }

  // What Windows declares unasked comes only at the second try, as it may clash with the student's own names.
  std::optional<Complaint> add_students(const SubmittedFile& file) {
    const std::string place = scratch_.place_of(file.name);
    scratch_.write(place, with_int_main(file.content));
    if (!add("./" + place)) return std::nullopt;
    return add("./" + place, Words{"-include", scratch_.own("granted.h")});
  }

  [[nodiscard]] std::optional<Complaint> link() const {
    return run(has_cpp_, objects_ + Words{"-Wl,--allow-multiple-definition,--wrap=fflush", "-lm", "-o",
                                          scratch_.own("program")});
  }

 private:
  [[nodiscard]] std::optional<Complaint> run(bool for_cpp, const Words& arguments) const {
    const std::string compiler =
        for_cpp ? installed_tool({"g++", "c++"}, "g++", "g++") : installed_tool({"gcc", "cc"}, "gcc", "gcc");
    Launch launch = scratch_.launch(Words{compiler} + arguments + flags_, sandboxed_);
    launch.environment = {"LC_ALL=C"};
    launch.errors_as_output = true;
    Process process(launch, memory_to_compile);
    std::string first_words;
    for (Heard heard; (heard = process.next_line(time_to_compile, go_on_)).what == Heard::What::line;) {
      if (auto complaint = error_in(heard.text)) return complaint;
      if (first_words.empty() && !heard.text.ends_with(':') &&
          heard.text.find("warning") == std::string::npos)
        first_words = heard.text.substr(heard.text.rfind(": ") + 1);
    }
    const std::optional<ProcessExit>& ending = process.ending();
    if (ending && ending->cause == ProcessExit::Cause::exit && ending->number == 0) return std::nullopt;
    const std::string message(trimmed(first_words));
    if (message.empty()) {
      return Complaint{.doubt = say("The compiler ran out of time or memory.",
                                    "El compilador se quedó sin tiempo o sin memoria.")};
    }
    return Complaint{
        .message = message,
        .doubt =
            say("It cannot be built here, perhaps for lack of a file or a library: {}",
                "No se puede compilar aquí, quizá porque falta un archivo o una biblioteca: {}", message)};
  }

  // Compilers write FILE:LINE:COLUMN: error: MESSAGE.
  [[nodiscard]] std::optional<Complaint> error_in(std::string_view line) const {
    constexpr std::string_view mark = " error: ";
    const std::size_t at = line.find(mark);
    if (at == line.npos) return std::nullopt;
    Complaint complaint{.message = std::string(line.substr(at + mark.size())), .is_syntax = true};
    const bool lacks_header = line.substr(0, at).ends_with("fatal");
    const auto place = std::filesystem::path(take_word(line, ":")).lexically_normal();
    if (std::from_chars(line.data(), line.data() + line.size(), complaint.line).ec != std::errc())
      return std::nullopt;
    const auto file = std::ranges::find_if(
        submission_.files, [&](const SubmittedFile& one) { return scratch_.place_of(one.name) == place; });
    bool may_need_windows = false;
    if (file == submission_.files.end()) {
      complaint.line = 0;
    } else {
      complaint.file = file->name;
      may_need_windows = (file->content.find("indows.h>") != std::string::npos ||
                          file->content.find("conio.h>") != std::string::npos) &&
                         (complaint.message.find("declared") != std::string::npos ||
                          complaint.message.find(" type") != std::string::npos);
    }
    if (lacks_header || may_need_windows) {
      complaint.doubt =
          say("It may need a file that was not handed in, or a library that is not here: {}",
              "Quizá necesita un archivo que no se entregó o una biblioteca que no está aquí: {}",
              complaint.message);
    }
    return complaint;
  }

  const Scratch& scratch_;
  const Submission& submission_;
  Words flags_;
  bool sandboxed_;
  const std::function<bool()>& go_on_;
  Words objects_;
  bool has_cpp_ = false;
};

std::optional<Complaint> link_with_helpers(Builder& builder, const Submission& submission) {
  std::optional<Complaint> unlinked = builder.link();
  if (!unlinked) return std::nullopt;
  std::optional<Complaint> broken;
  std::size_t helpers = 0;
  for (const SubmittedFile& file : std::span(submission.files).subspan(1)) {
    if (!is_c_or_cpp(file.name) || find_main(with_int_main(file.content), "int") != std::string::npos)
      continue;
    if (++helpers > most_helpers) break;
    if (auto complaint = builder.add_students(file); !broken) broken = std::move(complaint);
  }
  if (helpers > 0) unlinked = builder.link();
  return unlinked && broken ? broken : unlinked;
}

}  // namespace

bool is_c_or_cpp(std::string_view name) {
  const std::string extension = extension_of(name);
  return extension == ".c" || extension == ".cpp" || extension == ".cc" || extension == ".cxx";
}

std::variant<Launch, Complaint> compile(const Scratch& scratch, const Submission& submission,
                                        const Additions& additions, const Allowance& allowance,
                                        const std::function<bool()>& go_on) {
  Builder builder(scratch, submission, additions, allowance.sandboxed, go_on);
  const auto own_files =
      additions.files + std::vector{SubmittedFile{"windows.c", std::string(windows_functions)}};
  for (const SubmittedFile& file : own_files) scratch.write_own(file.name, file.content);
  if (auto complaint = builder.add_students(submission.main())) return *complaint;
  for (const SubmittedFile& file : own_files) {
    if (!is_c_or_cpp(file.name)) continue;
    if (const auto complaint = builder.add(scratch.own(file.name))) {
      throw Error(say("The C compiler of this machine does not work: {}",
                      "El compilador de C de este equipo no funciona: {}", complaint->message));
    }
  }
  if (auto complaint = link_with_helpers(builder, submission)) return *complaint;
  return scratch.launch({scratch.own("program")}, allowance.sandboxed);
}

}  // namespace recreo::grade
