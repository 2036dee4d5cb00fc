#include "grade/languages/c/compiler.hpp"

#include <fmt/format.h>

#include <span>

#include "core/error.hpp"
#include "grade/languages/c/dialect.hpp"
#include "grade/languages/c/headers.hpp"
#include "grade/languages/c/lacks.hpp"
#include "grade/languages/c/slips.hpp"

namespace recreo::grade::building {
namespace {

using Words = std::vector<std::string>;
using Failure = std::optional<Complaints>;

constexpr std::size_t most_helpers = 40;
constexpr int most_tries = 6;

// The dialect that reads furthest is the likeliest to be that of the student's compiler.
bool gets_further(const Complaints& one, const Complaints& other) {
  if (one.errors.empty() || other.errors.empty()) return false;
  const Complaint& a = one.errors.front();
  const Complaint& b = other.errors.front();
  return a.source == b.source && a.line != b.line ? a.line > b.line : one.errors.size() < other.errors.size();
}

class Builder {
 public:
  Builder(Workspace& workspace, const Sources& sources, const Additions& additions)
      : workspace_(workspace),
        sources_(sources),
        additions_(additions),
        include_folder_(write_headers(workspace)),
        dialect_(first_dialect(sources)) {
    for (const Source& source : sources.files) {
      if (source.is_included) workspace.write(source.place, sources.portable(source));
    }
  }

  Failure add_own(const std::string& name) {
    return add(workspace_.own(name), Dialect{.is_cpp = extension_of(name) != ".c"}, {});
  }

  // One compiler built the whole work, so each file begins with the dialect that suited the last.
  Failure add_students(const Source& source) {
    Dialect dialect = dialect_;
    // Dev-C++ compiles all the files of a C++ project as C++.
    dialect.is_cpp = extension_of(source.name) != ".c" || (dialect_.is_cpp && !declares_c_linkage());
    Failure best;
    for (int tries = 0; tries < most_tries; ++tries) {
      Failure failure = add_in(dialect, source);
      if (!failure) {
        dialect_ = dialect;
        dialect_.counters.clear();
        return failure;
      }
      const Dialect next = dialect.after(failure->errors, sources_.names);
      if (!best || gets_further(*failure, *best)) best = std::move(failure);
      if (next == dialect) break;
      dialect = next;
    }
    return best;
  }

  [[nodiscard]] Failure link() const {
    return run(has_cpp_, objects_ + Words{"-Wl,--allow-multiple-definition,--wrap=fflush", "-lm", "-o",
                                          workspace_.own("program")});
  }

 private:
  [[nodiscard]] bool declares_c_linkage() const {
    return has_any(sources_.files, [](const Source& file) { return file.code.has_pair("extern", "\"C\""); });
  }

  Failure add_in(const Dialect& dialect, const Source& source) {
    workspace_.write(source.place, sources_.portable(source, dialect.counters));
    const std::string prelude = workspace_.write_own("prelude.h", dialect.prelude(sources_.names));
    // Files in C may share a variable with no `extern`, but one named `time` would then lose to the function.
    const char* const sharing = sources_.files.size() > 1 ? "-fcommon" : "-fno-common";
    // Hidden, so that the libraries do not call a student's `read` or `open` in place of the system's.
    return add("./" + source.place, dialect,
               additions_.students_flags + Words{sharing, "-fvisibility=hidden", "-include", prelude});
  }

  Failure add(const std::string& path, const Dialect& dialect, const Words& more) {
    const std::string object = workspace_.own(std::to_string(objects_.size()) + ".o");
    Failure failure =
        run(dialect.is_cpp, dialect.flags() + more +
                                Words{"-w", "-fpermissive", "-fmax-errors=20", "-ftrack-macro-expansion=0",
                                      "-idirafter", include_folder_, "-c", path, "-o", object});
    if (failure) return failure;
    objects_.push_back(object);
    has_cpp_ |= dialect.is_cpp;
    return std::nullopt;
  }

  [[nodiscard]] Failure run(bool for_cpp, const Words& arguments) const {
    const std::string compiler =
        workspace_.tool(for_cpp ? Tool{"g++", "g++", {"g++", "c++"}} : Tool{"gcc", "gcc", {"gcc", "cc"}});
    Complaints complaints;
    int lines_left = 20'000;
    const auto read = [&](std::string_view line) {
      complaints.read(line, sources_);
      return --lines_left > 0;
    };
    if (workspace_.build(Words{compiler} + arguments + additions_.flags, read)) return std::nullopt;
    return complaints;
  }

  Workspace& workspace_;
  const Sources& sources_;
  const Additions& additions_;
  std::string include_folder_;
  Dialect dialect_;
  Words objects_;
  bool has_cpp_ = false;
};

Ending ending_for(const Complaints& complaints, const Sources& sources) {
  if (complaints.errors.empty()) {
    return {Ending::Cause::unsupported,
            {},
            complaints.first_words.empty()
                ? say("The compiler ran out of time or memory.",
                      "El compilador se quedó sin tiempo o sin memoria.")
                : say("It cannot be built here, perhaps for lack of a file or a library: {}",
                      "No se puede compilar aquí, quizá porque falta un archivo o una biblioteca: {}",
                      complaints.first_words)};
  }
  const Complaint& error = complaints.errors.front();
  const Site site = error.source != nullptr ? Site{error.source->name, error.line} : Site{};
  if (Text lack = lack_behind(error, sources); !lack.empty())
    return {Ending::Cause::unsupported, site, std::move(lack)};
  return {Ending::Cause::syntax, site, explanation_of(error, sources)};
}

// A helper is surely part of the program if its header is. Without it a stand-in might take its place unseen.
bool has_header_in_use(const Source& helper, const Sources& sources) {
  return has_any(sources.files, [&](const Source& file) {
    return file.is_header && file.is_included && stem_of(file.place) == stem_of(helper.place);
  });
}

Failure link_with_helpers(Builder& builder, const Sources& sources) {
  std::vector<const Source*> helpers;
  for (const Source& file : std::span(sources.files).subspan(1)) {
    if (!file.is_header && !file.is_included && !file.code.has_main() && helpers.size() < most_helpers)
      helpers.push_back(&file);
  }
  if (!has_any(helpers, [&](const Source* helper) { return has_header_in_use(*helper, sources); })) {
    if (Failure unlinked = builder.link(); !unlinked || helpers.empty()) return unlinked;
  }
  Failure broken;
  for (const Source* helper : helpers) {
    if (Failure failure = builder.add_students(*helper); !broken) broken = std::move(failure);
  }
  const Failure unlinked = builder.link();
  return unlinked && broken ? broken : unlinked;
}

std::optional<Ending> build(Workspace& workspace, const Sources& sources, const Additions& additions) {
  Builder builder(workspace, sources, additions);
  const auto own_files =
      additions.files + std::vector{SubmittedFile{"stand_ins.c", stand_ins_for(sources.names)}};
  for (const SubmittedFile& file : own_files) workspace.write_own(file.name, file.content);
  if (const Failure failure = builder.add_students(sources.files.front()))
    return ending_for(*failure, sources);
  for (const SubmittedFile& file : own_files) {
    if (!is_among(extension_of(file.name), ".c .cpp")) continue;
    if (const Failure failure = builder.add_own(file.name)) {
      throw Error(
          say("The C compiler does not work ({}). On Debian or Ubuntu: sudo apt install g++ libdw-dev",
              "El compilador de C no funciona ({}). En Debian o Ubuntu: sudo apt install g++ libdw-dev",
              failure->errors.empty() ? ending_for(*failure, sources).words
                                      : verbatim(failure->errors.front().message)));
    }
  }
  if (const Failure failure = link_with_helpers(builder, sources)) return ending_for(*failure, sources);
  return std::nullopt;
}

}  // namespace
}  // namespace recreo::grade::building

namespace recreo::grade {

std::optional<Ending> compile(Workspace& workspace, const Submission& submission,
                              const Additions& additions) {
  building::Sources sources(submission, workspace.path());
  sources.names_divisors = additions.names_divisors;
  return building::build(workspace, sources, additions);
}

}  // namespace recreo::grade
