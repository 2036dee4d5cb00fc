// Recognises an example robber that was handed back.
#include <algorithm>
#include <array>

#include "embedded/recreo_exercises.hpp"
#include "grade/exercises/robber/result.hpp"
#include "text/strings.hpp"

namespace recreo::grade::robber {
namespace {

constexpr std::array starter_robbers{embedded::ladron_cpp, embedded::ladron_m, embedded::ladron_py};

// The source without comments or spaces. It also cuts at a `%` or `#` that starts no comment, which loses
// nothing that the examples' moves depend on.
std::string bare_code(std::string_view source) {
  constexpr std::string_view docstring = R"(""")";
  const std::size_t opens = source.find(docstring);
  const std::size_t closes = opens == source.npos ? opens : source.find(docstring, opens + docstring.size());
  std::string text(source);
  if (closes != source.npos) text.erase(opens, closes + docstring.size() - opens);
  std::string code;
  for (const std::string_view line : split(text, "\n")) {
    for (const std::string_view word :
         words(line.substr(0, std::min(line.find_first_of("%#"), line.find("//"))), " \t\r"))
      code += word;
  }
  return code;
}

}  // namespace

bool is_example(std::string_view source) {
  const std::string code = bare_code(source);
  return has_any(starter_robbers, [&](std::string_view example) { return bare_code(example) == code; });
}

}  // namespace recreo::grade::robber
