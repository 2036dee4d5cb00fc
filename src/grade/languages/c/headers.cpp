#include "grade/languages/c/headers.hpp"

#include "embedded/recreo_languages.hpp"

namespace recreo::grade::building {
namespace {

// The commonest come first, as a misspelling may be near to two.
constexpr std::string_view standard_headers =
    "iostream stdio.h stdlib.h time.h string string.h math.h cstdlib ctime cstdio cmath cstring iomanip vector "
    "random fstream sstream algorithm ctype.h cctype locale.h clocale stdbool.h limits.h climits limits chrono "
    "thread array map set list queue stack deque unistd.h assert.h errno.h float.h inttypes.h iso646.h malloc.h "
    "memory.h setjmp.h signal.h stdarg.h stddef.h stdint.h strings.h wchar.h wctype.h fcntl.h complex.h any "
    "atomic barrier bit bitset cassert cerrno cfenv cfloat charconv cinttypes ciso646 codecvt compare complex "
    "concepts condition_variable coroutine csetjmp csignal cstdarg cstdbool cstddef cstdint ctgmath cuchar "
    "cwchar cwctype exception execution expected filesystem flat_map flat_set format forward_list functional "
    "future generator initializer_list ios iosfwd istream iterator latch locale mdspan memory memory_resource "
    "mutex new numbers numeric optional ostream print ranges ratio regex scoped_allocator semaphore "
    "shared_mutex source_location span spanstream stacktrace stdexcept stdfloat stop_token streambuf "
    "string_view strstream syncstream system_error tuple type_traits typeindex typeinfo unordered_map "
    "unordered_set utility valarray variant version";

struct OwnHeader {
  std::string_view name;
  std::string_view also_for;
  std::string_view text;
};

constexpr OwnHeader own_headers[] = {
    {"windows.h", "winbase.h wincon.h windef.h winuser.h windowsx.h mmsystem.h synchapi.h",
     embedded::windows_h},
    {"conio.h", "conio", embedded::conio_h},
    {"conio2.h", "conio.c", "#include <conio.h>\n#include <granted.h>\n"},
    {"granted.h", "", embedded::granted_h},
    {"minmax.h", "", embedded::minmax_h},
    {"iostream.h", "", embedded::iostream_h},
    {"fstream.h", "", embedded::fstream_h},
    {"iomanip.h", "", embedded::iomanip_h},
    {"tchar.h", "stdafx.h",
     "#include <stdio.h>\n#define _tmain main\n#define _T(text) text\ntypedef char TCHAR, _TCHAR;\n"},
    {"process.h", "alloc.h", "#include <stdlib.h>\n"},
    {"mem.h", "", "#include <string.h>\n"},
    {"dos.h", "pch.h targetver.h sdkddkver.h direct.h dir.h io.h", ""}};

Vocabulary names_in(std::string_view header) {
  Vocabulary names;
  names.add(Code(header));
  return names;
}

}  // namespace

std::string write_headers(Workspace& workspace) {
  for (const OwnHeader& header : own_headers)
    workspace.write_own("include/" + std::string(header.name), header.text);
  return workspace.own("include");
}

const Vocabulary& granted_names() {
  static const Vocabulary names = names_in(embedded::granted_h);
  return names;
}

const Vocabulary& windows_names() {
  static const Vocabulary names = names_in(embedded::windows_h);
  return names;
}

// Most programs need none, and so are spared compiling them.
std::string stand_ins_for(const Vocabulary& program) {
  std::string source(embedded::stand_ins_c);
  const auto add = [&](const Vocabulary& header, std::string_view functions) {
    const auto is_used = [&](const std::string& name) {
      return program.called.contains(name) ||
             (program.words.contains(name) && header.functions.contains(name));
    };
    if (has_any(header.words, is_used)) source += functions;
  };
  add(names_in(embedded::conio_h), embedded::conio_c);
  add(granted_names(), embedded::granted_c);
  add(windows_names(), embedded::windows_c);
  return source;
}

bool is_standard_header(std::string_view name) { return is_among(name, standard_headers); }

std::string_view header_for(std::string_view name) {
  for (const OwnHeader& header : own_headers) {
    if (name == header.name || is_among(name, header.also_for)) return header.name;
  }
  return is_standard_header(name) ? name : "";
}

std::string_view header_meant_by(std::string_view name) {
  if (!header_for(name).empty()) return {};
  for (const std::string_view known : words(standard_headers) + words("conio.h windows.h")) {
    const bool is_long = name.size() > 5;  // short names are all near to each other
    if ((is_long && is_one_slip_from(name, known)) || stem_of(name) == stem_of(known)) return known;
  }
  return {};
}

}  // namespace recreo::grade::building
