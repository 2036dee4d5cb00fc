#include "grade/languages/matlab_source.hpp"

#include <algorithm>
#include <vector>

#include "text/strings.hpp"

namespace recreo::grade {
namespace {

constexpr std::string_view keyword = "function";

// A line of code without its comment, and with the lines that `...` joins to it.
struct Statement {
  std::string code;
  int line = 0;
  std::size_t offset = 0;
};

struct Header {
  const Statement* statement = nullptr;
  std::string name;
  bool fits = false;  // takes the right number of arguments and returns a value
};

// Strings are not told from code: only headers matter here, and they hold none.
std::vector<Statement> statements_in(std::string_view source) {
  std::vector<Statement> statements;
  int number = 0;
  int open_comments = 0;
  bool continued = false;
  for (const std::string_view line : split(source, "\n")) {
    ++number;
    const std::string_view bare = trimmed(line);
    if (bare == "%{" || bare == "#{") ++open_comments;
    if (open_comments > 0 && (bare == "%}" || bare == "#}")) --open_comments;
    const std::string_view code = bare.substr(0, bare.find_first_of("%#"));
    if (open_comments > 0 || code.empty()) continue;
    if (!continued) statements.push_back({{}, number, static_cast<std::size_t>(line.data() - source.data())});
    const std::size_t dots = code.find("...");
    statements.back().code.append(code.substr(0, dots)) += ' ';
    continued = dots != code.npos;
  }
  return statements;
}

bool opens_function(std::string_view code) {
  return code.starts_with(keyword) && code.find_first_of(" \t[") == keyword.size();
}

Header header_of(const Statement& statement, std::size_t parameters) {
  const std::string_view code = std::string_view(statement.code).substr(keyword.size());
  const std::vector<std::string_view> parts = split(code, "()");
  const std::vector<std::string_view> sides = split(parts[0], "=");
  const std::vector<std::string_view> arguments = words(parts.size() > 1 ? parts[1] : "", ", \t");
  const bool returns = sides.size() > 1 && !words(sides[0], "[] \t").empty();
  const bool takes_all =
      arguments.size() == parameters || (!arguments.empty() && arguments.back() == "varargin");
  return {&statement, std::string(trimmed(sides.back())), returns && takes_all};
}

bool is_identifier(std::string_view name) {
  const auto is_letter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
  const auto may_follow = [&](char c) { return is_letter(c) || (c >= '0' && c <= '9') || c == '_'; };
  constexpr std::size_t longest = 63;
  return !name.empty() && name.size() <= longest && is_letter(name[0]) &&
         std::ranges::all_of(name, may_follow);
}

}  // namespace

std::variant<FunctionFile, Problem> function_file(std::string_view source, const Function& sought) {
  const std::vector<Statement> statements = statements_in(source);
  std::vector<Header> headers;
  for (const Statement& statement : statements) {
    if (opens_function(statement.code)) headers.push_back(header_of(statement, sought.parameters.size()));
  }
  auto found = std::ranges::find_if(headers, [&](const Header& header) {
    return std::ranges::find(sought.names, folded(header.name)) != sought.names.end();
  });
  if (found == headers.end()) {
    if (headers.empty() || headers[0].statement != statements.data()) return Problem{Fault::script};
    found = headers.begin();
  }
  if (!found->fits || !is_identifier(found->name))
    return Problem{Fault::signature, {}, found->statement->line};

  // Commands above the first function, such as a student's own trials, would make the file a script.
  const Statement& first = *headers[0].statement;
  const std::string blank_lines(first.line - 1, '\n');
  const std::string functions(source.substr(first.offset));
  if (found == headers.begin()) return FunctionFile{found->name, blank_lines + functions};
  // Only a file's first function can be called from outside it.
  const std::string entry =
      "function d = recreo_entry(varargin), d = " + found->name + "(varargin{:}); end; ";
  return FunctionFile{"recreo_entry", blank_lines + entry + functions};
}

}  // namespace recreo::grade
