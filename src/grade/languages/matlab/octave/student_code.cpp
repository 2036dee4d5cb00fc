#include "grade/languages/matlab/octave/student_code.hpp"

#include <algorithm>

#include "grade/languages/matlab/slips.hpp"
#include "grade/languages/matlab/translation.hpp"
#include "text/lists.hpp"

namespace recreo::grade {
namespace {

using matlab::SourceFile;
using matlab::Structure;

void add_whole(const SourceFile& source, const matlab::Rewriting& rewriting, StudentCode& code) {
  code.files.emplace(source.name, StudentCode::File{matlab::for_octave(source.origin.content, rewriting),
                                                    source.origin, source.folder});
}

bool can_be_split(const Structure& structure) {
  const auto has_name = [](const matlab::Definition& function) {
    return matlab::is_identifier(function.name);
  };
  return structure.is_balanced && !structure.functions.empty() &&
         std::all_of(structure.functions.begin(), structure.functions.end(), has_name);
}

// Octave learns a script's functions only as it passes them, and `clear all` makes it forget them.
// Gives their names. Text so broken that it has other functions once rewritten is not added, and has none.
std::vector<std::string> add_split(const SourceFile& source, matlab::Rewriting rewriting,
                                   matlab::Names& taken, StudentCode& code) {
  const bool is_script = source.structure.kind == Structure::Kind::script;
  for (const matlab::Definition& function : source.structure.functions) {
    std::string name = function.name;
    const bool names_the_file =
        !is_script && &function == source.structure.functions.data() && name == source.name;
    while (!names_the_file && !taken.insert(name).second) name += '_';
    if (name != function.name) rewriting.renamed[function.name] = name;
  }
  const std::string text = matlab::for_octave(source.origin.content, rewriting);
  const Structure structure = matlab::structure_of(text);
  if (!can_be_split(structure) || structure.functions.size() != source.structure.functions.size()) return {};
  for (const matlab::Definition& function : structure.functions)
    code.files.insert_or_assign(function.name,
                                StudentCode::File{matlab::text_of(function, text), source.origin});
  code.files.emplace(source.name,
                     StudentCode::File{is_script ? matlab::without_functions(structure, text)
                                                 : matlab::text_of(structure.functions.front(), text),
                                       source.origin});
  return mapped(structure.functions, &matlab::Definition::name);
}

}  // namespace

StudentCode::StudentCode(const Submission& submission, Dialect dialect) : Sources(submission) {
  matlab::Names taken;
  for (const SourceFile& source : reached) {
    taken.insert(source.name);
    has_strings |= matlab::makes_strings(source.origin.content);
  }
  is_for_octave |= dialect == Dialect::octave;
  has_strings &= !is_for_octave;
  const matlab::Rewriting rewriting{.is_matlab = !is_for_octave, .strings = has_strings};

  for (const SourceFile& source : reached) {
    const bool is_main = &source == reached.data();
    std::vector<std::string> functions;
    // A slip in any function must stop the whole file, as it does in MATLAB.
    if (can_be_split(source.structure) && (is_main || source.structure.kind == Structure::Kind::script) &&
        !matlab::slip_in(source.origin.content, is_for_octave)) {
      // A function file that ends with a trial of itself is still that function.
      if (!is_main && source.defines(source.name)) taken.erase(source.name);
      functions = add_split(source, rewriting, taken, *this);
    }
    if (functions.empty()) {
      add_whole(source, rewriting, *this);
      functions.assign(source.structure.functions.size(), source.name);
    }
    if (is_main) callables = functions;
  }
  // A name may be put together as the program runs.
  for (const SourceFile& source : unreached) add_whole(source, rewriting, *this);
}

}  // namespace recreo::grade
