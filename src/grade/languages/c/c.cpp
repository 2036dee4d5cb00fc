// C and C++, which one compiler builds and one adapter serves.
#include "grade/languages/c/c.hpp"

#include <fmt/format.h>

#include "embedded/recreo_languages.hpp"
#include "grade/languages/c/compiler.hpp"

namespace recreo::grade {
namespace {

Outline c_outline(std::string_view /*path*/, std::string_view source) {
  return outline_by_lines(source, "//", [](const CodeLine& line, Outline& outline) {
    if (line.names[0] == "include") add_words(outline.imports, line.quoted);
    outline.runs = outline.runs || has_item(line.names, "main");
  });
}

Additions additions_for_games(const Task& task, const Workspace& workspace) {
  Additions additions{{"-U_FORTIFY_SOURCE", "-I", workspace.own("first"), "-ldw"},
                      {{"surroundings.c", std::string(embedded::surroundings_c)},
                       {"clock.h", std::string(embedded::clock_h)},
                       {"files.h", std::string(embedded::files_h)},
                       {"unset.h", std::string(embedded::unset_h)},
                       {"debugging.h", std::string(embedded::debugging_h)},
                       {"variables.h", std::string(embedded::variables_h)},
                       {"first/random", std::string(embedded::surroundings_random_h)},
                       {"first/stdlib.h", std::string(embedded::surroundings_stdlib_h)},
                       {"first/time.h", std::string(embedded::surroundings_time_h)},
                       {"first/cstdlib", "#include_next <cstdlib>\n#include <stdlib.h>\n"}},
                      // With these, unset.h hears of each call, and no two variables share a place.
                      {"-g", "-pg", "-fstack-reuse=none"}};
  if (task.needs_true_odds) {
    additions.flags.emplace_back("-DRECREO_TRUE_ODDS");
    additions.files.push_back({"rand_below.h", std::string(embedded::rand_below_h)});
    additions.students_flags.insert(additions.students_flags.end(),
                                    {"-include", workspace.own("rand_below.h")});
    additions.names_divisors = true;
  }
  return additions;
}

// No function is called in C. The program reads the calls by itself, and only its seed is replaced.
Additions additions_for_calls(Seed seed) {
  return {{fmt::format("-DRECREO_SEED={}U", seed % 1'000'000'000),
           "-Wl,--wrap=time,--wrap=_ZNSt13random_device9_M_getvalEv"},
          {{"seeded.c", std::string(embedded::seeded_c)}}};
}

Adapter c_for_computer(const Submission& submission, const Task& task, Workspace& workspace) {
  Adapter adapter = line_by_line(workspace.launch({workspace.own("program")}));
  adapter.names = names_by_place(submission);
  adapter.pace = {2000, 100};  // twice what it takes, as its checks are made again with unset variables
  // A program that prints a variable which is missing would print nothing more.
  adapter.launch.environment = {"USERNAME=alumno", "COMPUTERNAME=PC", "USERPROFILE=.", "TEMP=."};
  workspace.copy(submission);
  adapter.refusal =
      compile(workspace, submission,
              task.function ? additions_for_calls(task.seed) : additions_for_games(task, workspace));
  return adapter;
}

}  // namespace

ProgrammingLanguage c_language() {
  return {.key = "c",
          .titles = {verbatim("C"), verbatim("C++")},
          .extensions = {".c", ".cpp", ".cc", ".cxx"},
          .header_extensions = {".h", ".hpp", ".hh"},
          .is_compiled = true,
          .outline_of = c_outline,
          .for_computer = c_for_computer};
}

}  // namespace recreo::grade
