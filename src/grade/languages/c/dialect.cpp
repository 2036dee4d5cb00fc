#include "grade/languages/c/dialect.hpp"

#include <fmt/format.h>

#include <array>

#include "grade/languages/c/headers.hpp"

namespace recreo::grade::building {
namespace {

// Visual Studio and Code::Blocks default to the second, and Dev-C++ 5 to the third.
constexpr std::array standards = {"-std=gnu++20", "-std=gnu++14", "-std=gnu++98"};

// Since g++ 13, a function that lacks its `return` traps. Before that it returned what was in the register.
constexpr std::string_view without_traps =
    "#if __GNUC__ >= 13 && defined(__cplusplus)\n#pragma GCC optimize(\"no-unreachable-traps\")\n#endif\n";

// These declare so many ordinary words that each comes only when it is needed.
std::string_view header_that_declares(std::string_view name, bool is_cpp) {
  if (is_among(name, "sleep usleep getpid")) return "unistd.h";
  if (is_among(name, "pow sqrt floor ceil round trunc fabs fmod exp log log10 sin cos tan M_PI"))
    return "math.h";
  if (is_among(name, "setlocale LC_ALL LC_CTYPE")) return "locale.h";
  if (is_among(name, "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t")) return "stdint.h";
  if (is_among(name, "max min")) return "minmax.h";
  if (!is_cpp) return "";
  if (name == "numeric_limits") return "limits";
  if (is_among(name, "runtime_error invalid_argument out_of_range")) return "stdexcept";
  return is_among(name,
                  "sort reverse find count fill shuffle random_shuffle max_element min_element transform")
             ? "algorithm"
             : "";
}

void grant(Dialect& dialect, const Vocabulary& program) {
  dialect.is_granted = true;
  for (const std::string& name : granted_names().functions) {
    if (program.functions.contains(name)) dialect.hidden.insert(name);
  }
}

// With `header` declaring nothing of that name.
void hide(Dialect& dialect, std::string_view name, std::string_view header) {
  dialect.hidden.emplace(name);
  if (header.starts_with("math"))
    dialect.headers.emplace("math.h");
  else if (header.ends_with(".h") && is_standard_header(header))
    dialect.headers.emplace(header);
}

bool is_for_borland(const Vocabulary& program) {
  return program.has_old_streams() ||
         (program.called.contains("clrscr") && !program.functions.contains("clrscr"));
}

// It may have been saved as .c.
bool is_written_in_cpp(const Sources& sources) {
  Vocabulary names;
  for (const Source& file : sources.files) {
    if (&file == sources.files.data() || file.is_included) names.add(file.code);
  }
  const auto is_of_cpp = [](const std::string& header) {
    return is_standard_header(header) && !header.ends_with(".h");
  };
  return extension_of(sources.files.front().name) != ".c" || names.has_old_streams() ||
         has_any(names.headers, is_of_cpp);
}

// No other dialect would read it differently.
bool is_final(std::string_view message, bool is_cpp) {
  if (contains_any(
          message,
          "No such file|stray|missing terminating|extended character|at end of input|without a previous|lvalue required"))
    return true;
  const bool is_at_new_keyword = contains_any(message, "'concept'|'requires'|'nullptr'|'constexpr'");
  return is_cpp && !is_at_new_keyword &&
         (message.starts_with("expected") ||
          contains_any(
              message,
              "too few|too many|'operator<<' (operand types are 'std::istream'|'operator>>' (operand types are 'std::ostream'"));
}

}  // namespace

Dialect first_dialect(const Sources& sources) {
  Dialect dialect{.is_cpp = is_written_in_cpp(sources)};
  // C would compile these calls with no declaration, and then cut a pointer short or call another `random`.
  const auto is_needed = [&](const std::string& name) {
    return sources.names.called.contains(name) && !sources.names.functions.contains(name);
  };
  if (has_any(granted_names().functions, is_needed)) grant(dialect, sources.names);
  if (!dialect.is_cpp && (is_needed("max") || is_needed("min"))) {
    grant(dialect, sources.names);
    dialect.headers.emplace("minmax.h");
  }
  // In C++, a function of the C library would hide a class of its name, with errors that do not say so.
  for (const std::string_view name : {"index", "link", "random"}) {
    const auto has_class = [&](const Source& file) {
      return file.code.has_pair("class", name) || file.code.has_pair("struct", name);
    };
    if (!dialect.is_cpp || !has_any(sources.files, has_class)) continue;
    grant(dialect, sources.names);
    hide(dialect, name, "unistd.h");
  }
  return dialect;
}

std::vector<std::string> Dialect::flags() const {
  using Flags = std::vector<std::string>;
  return is_cpp ? Flags{"-x", "c++", standards.at(age), "-Wno-narrowing"}
                : Flags{"-x", "c", "-std=gnu17", "-fgnu89-inline"};
}

std::string Dialect::prelude(const Vocabulary& program) const {
  std::string text(without_traps);
  text += "#undef linux\n#undef unix\n#define __int64 long long\n#define __cdecl\n#define __stdcall\n";
  if (!is_granted) return text;
  for (const std::string& name : hidden) text += fmt::format("#define {0} recreo_hidden_{0}\n", name);
  text += "#include <granted.h>\n";
  // A header is read once, so the student's own #include then adds nothing.
  for (const std::string& name : program.headers) {
    if (is_among(header_for(name), "windows.h conio.h"))
      text += fmt::format("#include <{}>\n", header_for(name));
  }
  std::string of_cpp;
  for (const std::string& name : headers)
    (name.ends_with(".h") ? text : of_cpp) += fmt::format("#include <{}>\n", name);
  for (const std::string& name : hidden) text += fmt::format("#undef {}\n", name);
  return is_cpp ? text + of_cpp : text;
}

Dialect Dialect::after(const std::vector<Complaint>& errors, const Vocabulary& program) const {
  if (errors.empty() || is_final(errors.front().message, is_cpp)) return *this;
  Dialect next = *this;
  for (const Complaint& error : errors) {
    const bool is_ambiguous = contains(error.message, "is ambiguous");
    const bool is_students = is_ambiguous ? error.notes_students : program.words.contains(error.name());
    if (error.is_clash() && is_students && !error.header.empty()) {
      grant(next, program);
      hide(next, error.name(), error.header);
    } else if (is_ambiguous && age == 0) {
      next.age = 1;  // at the same time as any other change, which saves a try
    }
    if (!error.is_undeclared() && !contains_any(error.message, "call to 'max(|call to 'min(")) continue;
    grant(next, program);
    if (const std::string_view header = header_that_declares(error.name(), is_cpp); !header.empty())
      next.headers.emplace(header);
    if (is_cpp && is_for_borland(program) && program.declared.contains(error.name()))
      next.counters.emplace(error.name());
  }
  if (next != *this) return next;
  if (!is_cpp)
    next.is_cpp = true;
  else if (!errors.front().is_undeclared() && age + 1 < standards.size())
    ++next.age;
  return next;
}

}  // namespace recreo::grade::building
