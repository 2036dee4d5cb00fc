// Tells a student's mistake from a difference between Octave and MATLAB.
#include <algorithm>

#include "grade/languages/matlab/octave/program.hpp"
#include "grade/languages/matlab/slips.hpp"
#include "text/numbers.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo::grade {
namespace {

using matlab::Token;

// What recreo_failure found out, beyond the Failure.
struct Evidence {
  std::string_view raised_by;     // student, library, octave or parser
  bool is_listed = false;         // the undefined name is one of MATLAB's functions
  matlab::Structure structure{};  // of the file
  std::vector<Token> line{};

  [[nodiscard]] bool line_has(std::string_view texts) const {
    return has_any(line, [&](const Token& token) { return is_among(token.text, texts); });
  }
};

Text lacked(std::string_view name) {
  return say("It uses {}, which MATLAB has and Octave cannot run in the same way.",
             "Usa {}, que MATLAB tiene y Octave no puede ejecutar de la misma manera.", quote(name));
}

Text doubt_of_undefined(const std::string& name, const Evidence& evidence, const StudentCode& code) {
  if (evidence.is_listed && !evidence.structure.variables.contains(name)) return lacked(name);
  if (code.is_slip(name, !evidence.is_listed)) return {};
  return say("It calls {}, which is either a file that was not handed in or a function that Octave lacks.",
             "Llama a {}, que es un archivo que no se entregó o una función que Octave no tiene.",
             quote(name));
}

bool may_be_right(const OctaveProgram::Failure& failure, const Evidence& evidence, const StudentCode& code) {
  if (evidence.raised_by == "parser")
    return evidence.structure.kind == matlab::Structure::Kind::class_definition ||
           evidence.line_has(" ? ! import ");
  const std::string& identifier = failure.identifier;
  if (identifier.starts_with("recreo:") || evidence.line_has(" error assert ") ||
      is_among(identifier, " Octave:index-out-of-bounds Octave:bad-index Octave:nonconformant-args "))
    return false;
  if (identifier == "Octave:invalid-fun-call") return evidence.raised_by != "student";
  // The file may be on the student's own computer.
  if (evidence.line_has(" csvread dlmread fgetl fgets fileread fread fscanf importdata load save textscan "))
    return true;
  // An option that Octave does not know, a handle to a function that it lacks, or an object that it refuses.
  const auto is_option = [](const Token& token) {
    return (token.kind == Token::Kind::characters || token.kind == Token::Kind::string) &&
           token.text.size() > 3;
  };
  return has_any(evidence.line, is_option) || evidence.line_has(" @ ") || code.has_strings ||
         code.has_properties || code.names.contains("categorical");
}

Text doubt_of(const OctaveProgram::Failure& failure, const Evidence& evidence, const StudentCode& code) {
  if (failure.identifier == "recreo:lacks") return lacked(failure.message);
  // Our own functions say so where a call is surely wrong.
  const bool is_ours = evidence.raised_by == "library" && !failure.identifier.starts_with("recreo:");
  if (!failure.undefined.empty() && (!is_ours || evidence.is_listed))
    return doubt_of_undefined(failure.undefined, evidence, code);
  if (!is_ours && !may_be_right(failure, evidence, code)) return {};
  return say("Octave refuses something that MATLAB may accept: {}",
             "Octave rechaza algo que MATLAB quizá acepte: {}", failure.message);
}

}  // namespace

OctaveProgram::Failure OctaveProgram::failure(std::string_view line) const {
  const auto next = [&] {
    const std::string_view word = take_word(line);
    return word == "-" ? std::string_view() : word;
  };
  Failure failure;
  Site site;
  Evidence evidence{next()};
  const auto file = code_.files.find(next());
  site.line = digits_as<int>(next());
  failure.undefined = next();
  evidence.is_listed = next() == "1";
  failure.identifier = next();
  failure.message = trimmed(line);
  if (file != code_.files.end()) {
    const SubmittedFile& origin = file->second.origin;
    site.file = origin.name;
    evidence.structure = matlab::structure_of(origin.content);
    evidence.line = matlab::tokens_of(origin.content).all;
    site.line = std::min(site.line, evidence.line.back().line);
    std::erase_if(evidence.line, [&](const Token& token) { return token.line != site.line; });
  }
  using enum Ending::Cause;
  failure.ending = {evidence.raised_by == "parser" ? syntax : crashed, site, verbatim(failure.message)};
  if (failure.ending.cause == syntax && file != code_.files.end() &&
      matlab::explain_syntax(failure.ending, file->second.origin.content, code_.is_for_octave))
    return failure;
  if (const Text doubt = doubt_of(failure, evidence, code_); !doubt.empty())
    failure.ending = {unsupported, site, doubt};
  return failure;
}

}  // namespace recreo::grade
