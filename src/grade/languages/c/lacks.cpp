#include "grade/languages/c/lacks.hpp"

#include "grade/languages/c/headers.hpp"
#include "grade/languages/c/slips.hpp"

namespace recreo::grade::building {
namespace {

bool starts_with_any(std::string_view name, std::string_view starts) {
  return has_any(words(starts), [&](std::string_view start) { return name.starts_with(start); });
}

bool is_capital(char letter) { return letter >= 'A' && letter <= 'Z'; }

// Windows has tens of thousands of names, so they are known by their form.
bool looks_like_windows(std::string_view name) {
  const auto follows = [&](std::string_view verb) {
    return name.starts_with(verb) && name.size() > verb.size() && is_capital(name[verb.size()]);
  };
  return has_any(
             words(
                 "Get Set Create Read Write Peek Fill Scroll Open Close Find Load Send Post Wait Show Enable "
                 "Delete Remove Select Release Draw Move Line Text Shell Alloc Free Attach Query Register "
                 "Terminate Exit Char Oem Multi Wide Copy Update Client Screen Adjust Dispatch Translate "
                 "Def Is Block Win System Global mci midi"),
             follows) ||
         starts_with_any(
             name,
             "VK_ MB_ SW_ SWP_ SM_ WM_ WS_ SC_ MF_ GWL_ SND_ CP_ FW_ FF_ CF_ PS_ LWA_ CONSOLE_ ENABLE_ "
             "DISABLE_ KEY_EVENT MOUSE_ MOUSEEVENTF_ GENERIC_ FILE_ ERROR_ CTRL_ HWND_ COMMON_LVB_ LP "
             "PCONSOLE_ WIN32_ WNDCLASS lstr") ||
         is_among(
             name,
             "HDC HPEN HBRUSH HFONT HBITMAP HICON HCURSOR HKEY HRESULT LRESULT MSG INPUT INPUT_RECORD CHAR_INFO "
             "FILETIME INFINITE SIZE_T CONST UINT32 UINT64 INT32 INT64 DWORD64 LONG_PTR PDWORD DOUBLE "
             "Rectangle Ellipse Polygon mouse_event wsprintf");
}

// The libraries of Microsoft and Borland.
bool looks_like_runtime(std::string_view name) {
  return name.starts_with('_') || name.ends_with("_s") || starts_with_any(name, "glut glClear glBegin") ||
         is_among(
             name,
             "REGS int86 intdos geninterrupt inport inportb outport outportb bioskey biostime gettext puttext "
             "movetext gettextinfo text_info getdate gettime ungetch cgets getpass farmalloc farfree coreleft "
             "setcbrk ultoa pow10 mkdir chdir getcwd access cputsxy putchxy far near huge");
}

bool is_misspelt(std::string_view name, const Names& known) {
  return has_any(known, [&](const std::string& other) { return is_one_slip_from(name, other); });
}

Text lack_of_header(const Complaint& error, const Sources& sources) {
  const std::string_view header = error.missing_header();
  const std::string name = folded(header);
  if (is_among(base_name(name), "graphics.h winbgim.h"))
    return say("It draws with {}, which is not here.", "Dibuja con {}, que no está aquí.", header);
  if (is_standard_header(name)) {
    return say("It needs <{}>, and the compiler here does not have it yet.",
               "Necesita <{}>, y el compilador de aquí todavía no lo tiene.", header);
  }
  if (!header_meant_in(error, sources).empty()) return {};
  if (!error.lacks_library())
    return say("It needs {}, which was not handed in.", "Necesita {}, que no se entregó.", quote(header));
  return say("It needs the library of <{}>, which is not here.",
             "Necesita la biblioteca de <{}>, que no está aquí.", header);
}

// A header that declares the name, and whose own source file is not there.
const Source* orphan_declaring(std::string_view name, const Sources& sources) {
  return first_where(sources.files, [&](const Source& header) {
    const auto is_its_source = [&](const Source& file) {
      return !file.is_header && folded(stem_of(file.place)) == folded(stem_of(header.place));
    };
    return header.is_header && !has_any(sources.files, is_its_source) &&
           has_any(header.code.tokens, [&](const Token& token) { return token.text == name; });
  });
}

Text lack_of_name(const Complaint& error, const Sources& sources) {
  const std::string_view name = error.name();
  const Vocabulary& program = sources.names;
  if (const Source* header = error.is_undefined() ? orphan_declaring(name, sources) : nullptr) {
    return say("It needs the file that defines {} for {}, which may not have been handed in.",
               "Necesita el archivo que define {} para {}, y quizá no se entregó.", quote(name),
               header->name);
  }
  if (program.declared.contains(name) || is_misspelt(name, program.declared)) return {};
  const bool has_windows =
      has_any(program.headers, [](const std::string& header) { return header_for(header) == "windows.h"; });
  // In C, a function of Windows can be called with no header.
  if ((has_windows || error.is_undefined()) && looks_like_windows(name) &&
      !is_misspelt(name, windows_names().words)) {
    return say("It uses {}, which seems to be a part of Windows that is not here.",
               "Usa {}, que parece una parte de Windows que no está aquí.", quote(name));
  }
  if (!looks_like_runtime(name)) return {};
  return say("It uses {}, which seems to be from a library that is not here.",
             "Usa {}, que parece de una biblioteca que no está aquí.", quote(name));
}

}  // namespace

Text lack_behind(const Complaint& error, const Sources& sources) {
  if (!error.missing_header().empty()) return lack_of_header(error, sources);
  const Code& code = (error.source != nullptr ? *error.source : sources.files.front()).code;
  if (code.has_pair("namespace", "System")) {
    return say("It is written in C++/CLI, which needs Microsoft's .NET.",
               "Está escrito en C++/CLI, que necesita .NET de Microsoft.");
  }
  if (sources.names.words.contains("WinMain") && !code.has_main()) {
    return say("It is a program with windows, which only Windows can run.",
               "Es un programa con ventanas, que solo Windows puede ejecutar.");
  }
  if (error.is_undefined() && error.name() == "main") return {};
  if (error.is_undeclared() || error.is_undefined()) return lack_of_name(error, sources);
  // Only the student's own compiler and headers can show whether these are errors there too.
  const bool clashes = error.is_clash() && !error.header.empty();
  const bool needs_old_streams =
      sources.names.has_old_streams() && contains_any(error.message, "call to 'std::|member of 'std::");
  if (error.source != nullptr && !clashes && !needs_old_streams && !error.message.starts_with("#error"))
    return {};
  return say("It does not suit the libraries here, which may differ from yours: {}",
             "No encaja con las bibliotecas de aquí, que pueden ser distintas de las tuyas: {}",
             error.message);
}

}  // namespace recreo::grade::building
