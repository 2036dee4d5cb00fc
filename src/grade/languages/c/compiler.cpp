#include "grade/languages/c/compiler.hpp"

#include <fmt/ranges.h>

#include <charconv>
#include <span>

#include "core/error.hpp"
#include "embedded/recreo_languages.hpp"
#include "grade/languages/c/c.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo::grade {
namespace {

using Words = std::vector<std::string>;

constexpr std::size_t most_helpers = 40;

bool is_c_or_cpp(std::string_view name) { return has_item(c_language().extensions, extension_of(name)); }
bool is_cpp(std::string_view name) { return extension_of(name) != ".c"; }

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

// "./src/../dado.h" is "dado.h".
std::string without_dots(std::string_view path) {
  std::vector<std::string_view> parts;
  for (const std::string_view part : split(path, "/")) {
    if (part == ".." && !parts.empty())
      parts.pop_back();
    else if (part != ".")
      parts.push_back(part);
  }
  return fmt::to_string(fmt::join(parts, "/"));
}

class Builder {
 public:
  Builder(Workspace& workspace, const Submission& submission, const Additions& additions)
      : workspace_(workspace),
        submission_(submission),
        flags_(additions.flags),
        students_flags_(additions.students_flags) {
    for (const char* name : {"windows.h", "Windows.h"})
      workspace.write_own(std::string("include/") + name, embedded::windows_h);
    workspace.write_own("include/conio.h", embedded::conio_h);
    for (const char* name : {"stdafx.h", "pch.h", "tchar.h", "dos.h", "process.h"})
      workspace.write_own(std::string("include/") + name, "");
    workspace.write_own("granted.h", embedded::granted_h);
  }

  std::optional<Ending> add(const std::string& path, const Words& more = {}) {
    const std::string object = workspace_.own(std::to_string(objects_.size()) + ".o");
    const Words language = is_cpp(path) ? Words{"-x", "c++", "-std=gnu++20"} : Words{"-x", "c", "-std=gnu17"};
    auto error = run(is_cpp(path), language + more +
                                       Words{"-w", "-fpermissive", "-fcommon", "-I.", "-idirafter",
                                             workspace_.own("include"), "-c", path, "-o", object});
    if (error) return error;
    objects_.push_back(object);
    has_cpp_ |= is_cpp(path);
    return std::nullopt;
  }

  // What Windows declares unasked comes only at the second try, as it may clash with the student's own names.
  std::optional<Ending> add_students(const SubmittedFile& file) {
    const std::string place = submission_.place_of(file.name);
    workspace_.write(place, with_int_main(file.content));
    if (!add("./" + place, students_flags_)) return std::nullopt;
    return add("./" + place, students_flags_ + Words{"-include", workspace_.own("granted.h")});
  }

  [[nodiscard]] std::optional<Ending> link() const {
    return run(has_cpp_, objects_ + Words{"-Wl,--allow-multiple-definition,--wrap=fflush", "-lm", "-o",
                                          workspace_.own("program")});
  }

 private:
  [[nodiscard]] std::optional<Ending> run(bool for_cpp, const Words& arguments) const {
    const std::string compiler =
        workspace_.tool(for_cpp ? Tool{"g++", "g++", {"g++", "c++"}} : Tool{"gcc", "gcc", {"gcc", "cc"}});
    std::optional<Ending> error;
    std::string first_words;
    const auto read = [&](std::string_view line) {
      if (first_words.empty() && !line.ends_with(':') && line.find("warning") == line.npos)
        first_words = trimmed(line.substr(line.rfind(": ") + 1));
      return !(error = error_in(line));
    };
    if (workspace_.build(Words{compiler} + arguments + flags_, read) || error) return error;
    return Ending{Ending::Cause::unsupported,
                  {},
                  first_words.empty()
                      ? say("The compiler ran out of time or memory.",
                            "El compilador se quedó sin tiempo o sin memoria.")
                      : say("It cannot be built here, perhaps for lack of a file or a library: {}",
                            "No se puede compilar aquí, quizá porque falta un archivo o una biblioteca: {}",
                            first_words)};
  }

  // Compilers write FILE:LINE:COLUMN: error: MESSAGE.
  [[nodiscard]] std::optional<Ending> error_in(std::string_view line) const {
    constexpr std::string_view mark = " error: ";
    const std::size_t at = line.find(mark);
    if (at == line.npos) return std::nullopt;
    const std::string_view message = line.substr(at + mark.size());
    const bool lacks_header = line.substr(0, at).ends_with("fatal");
    const std::string place = without_dots(take_word(line, ":"));
    int number = 0;
    if (std::from_chars(line.data(), line.data() + line.size(), number).ec != std::errc())
      return std::nullopt;
    Ending error{Ending::Cause::syntax, {}, verbatim(message)};
    const auto has = [](std::string_view text, std::string_view part) {
      return text.find(part) != text.npos;
    };
    bool may_need_windows = false;
    for (const SubmittedFile& file : submission_.files) {
      if (submission_.place_of(file.name) != place || error.site.line != 0) continue;
      error.site = {file.name, number};
      may_need_windows = (has(file.content, "indows.h>") || has(file.content, "conio.h>")) &&
                         (has(message, "declared") || has(message, " type"));
    }
    if (!lacks_header && !may_need_windows) return error;
    return Ending{
        Ending::Cause::unsupported, error.site,
        say("It may need a file that was not handed in, or a library that is not here: {}",
            "Quizá necesita un archivo que no se entregó o una biblioteca que no está aquí: {}", message)};
  }

  Workspace& workspace_;
  const Submission& submission_;
  Words flags_;
  Words students_flags_;
  Words objects_;
  bool has_cpp_ = false;
};

std::optional<Ending> link_with_helpers(Builder& builder, const Submission& submission) {
  std::optional<Ending> unlinked = builder.link();
  if (!unlinked) return std::nullopt;
  std::optional<Ending> broken;
  std::size_t helpers = 0;
  for (const SubmittedFile& file : std::span(submission.files).subspan(1)) {
    if (!is_c_or_cpp(file.name) || find_main(with_int_main(file.content), "int") != std::string::npos)
      continue;
    if (++helpers > most_helpers) break;
    if (auto error = builder.add_students(file); !broken) broken = std::move(error);
  }
  if (helpers > 0) unlinked = builder.link();
  return unlinked && broken ? broken : unlinked;
}

}  // namespace

std::optional<Ending> compile(Workspace& workspace, const Submission& submission,
                              const Additions& additions) {
  Builder builder(workspace, submission, additions);
  const auto own_files =
      additions.files + std::vector{SubmittedFile{"windows.c", std::string(embedded::windows_c)}};
  for (const SubmittedFile& file : own_files) workspace.write_own(file.name, file.content);
  if (auto error = builder.add_students(submission.main())) return error;
  for (const SubmittedFile& file : own_files) {
    if (!is_c_or_cpp(file.name)) continue;
    if (const auto error = builder.add(workspace.own(file.name))) {
      throw Error(
          say("The C compiler does not work ({}). On Debian or Ubuntu: sudo apt install g++ libdw-dev",
              "El compilador de C no funciona ({}). En Debian o Ubuntu: sudo apt install g++ libdw-dev",
              error->words));
    }
  }
  return link_with_helpers(builder, submission);
}

}  // namespace recreo::grade
