#include "grade/languages/matlab/octave/student_code.hpp"

#include <algorithm>

#include "grade/languages/matlab/translation.hpp"
#include "text/strings.hpp"

namespace recreo::grade {
namespace {

using matlab::Structure;

struct MatlabFile {
  const SubmittedFile* file;
  std::string name;    // that calls it
  std::string folder;  // from its first +package or @class on
  Structure structure;
  bool is_reached = false;

  [[nodiscard]] bool defines(std::string_view function) const {
    return has_any(structure.functions, [&](const auto& one) { return one.name == function; });
  }
};

MatlabFile matlab_file(const SubmittedFile& file) {
  MatlabFile source{&file, std::string(stem_of(file.name)), {}, matlab::structure_of(file.content)};
  for (const std::string_view part : words(folder_of(file.name), "/")) {
    if (!source.folder.empty() || part.starts_with('+') || part.starts_with('@'))
      (source.folder += part) += '/';
  }
  // Such as "dado (1).m", which a browser or a learning platform has renamed.
  if (!matlab::is_identifier(source.name) && source.structure.kind == Structure::Kind::function)
    source.name = source.structure.functions.front().name;
  if (!matlab::is_identifier(source.name)) source.name = "recreo_script";
  return source;
}

// The main file, and then the helpers from the nearest to the farthest.
std::vector<MatlabFile> matlab_files(const Submission& submission) {
  std::vector<MatlabFile> sources;
  for (const SubmittedFile& file : submission.files) {
    if (sources.empty() || extension_of(file.name) == ".m") sources.push_back(matlab_file(file));
  }
  const std::string_view home = folder_of(submission.main().name);
  std::stable_sort(sources.begin() + 1, sources.end(), [&](const MatlabFile& a, const MatlabFile& b) {
    const auto distance = [&](const MatlabFile& source) {
      return std::pair(stem_of(source.file->name) != source.name, folder_of(source.file->name) != home);
    };
    return distance(a) < distance(b);
  });
  return sources;
}

// Other files may be anybody's, so only what the main file may call says how the work is to be read.
void reach(MatlabFile& source, std::vector<MatlabFile>& sources, StudentCode& code) {
  source.is_reached = true;
  matlab::Names mentioned;
  const matlab::Tokens tokens = matlab::tokens_of(source.file->content);
  for (const matlab::Token& token : tokens.all) {
    using enum matlab::Token::Kind;
    if (token.kind == field) code.has_properties |= token.text[0] >= 'A' && token.text[0] <= 'Z';
    if (token.kind == characters || token.kind == string)
      code.literals.insert(folded(token.text.substr(1, token.text.size() - 2)));
    for (const std::string_view word : recreo::words(token.text, " '\"()./;")) mentioned.emplace(word);
  }
  code.names.insert(source.structure.names.begin(), source.structure.names.end());
  code.variables.insert(source.structure.variables.begin(), source.structure.variables.end());
  code.has_classes |= source.structure.kind == Structure::Kind::class_definition || !source.folder.empty();
  for (MatlabFile& other : sources) {
    if (!other.is_reached && mentioned.contains(other.name) && !source.defines(other.name))
      reach(other, sources, code);
  }
}

void add_whole(const MatlabFile& source, const matlab::Rewriting& rewriting, StudentCode& code) {
  code.files.emplace(source.name, StudentCode::File{matlab::for_octave(source.file->content, rewriting),
                                                    *source.file, source.folder});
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
std::vector<std::string> add_split(const MatlabFile& source, matlab::Rewriting rewriting,
                                   matlab::Names& taken, StudentCode& code) {
  const bool is_script = source.structure.kind == Structure::Kind::script;
  for (const matlab::Definition& function : source.structure.functions) {
    std::string name = function.name;
    const bool names_the_file =
        !is_script && &function == source.structure.functions.data() && name == source.name;
    while (!names_the_file && !taken.insert(name).second) name += '_';
    if (name != function.name) rewriting.renamed[function.name] = name;
  }
  const std::string text = matlab::for_octave(source.file->content, rewriting);
  const Structure structure = matlab::structure_of(text);
  if (!can_be_split(structure) || structure.functions.size() != source.structure.functions.size()) return {};
  for (const matlab::Definition& function : structure.functions)
    code.files.insert_or_assign(function.name,
                                StudentCode::File{matlab::text_of(function, text), *source.file});
  code.files.emplace(source.name,
                     StudentCode::File{is_script ? matlab::without_functions(structure, text)
                                                 : matlab::text_of(structure.functions.front(), text),
                                       *source.file});
  return mapped(structure.functions, &matlab::Definition::name);
}

}  // namespace

StudentCode student_code(const Submission& submission, Dialect dialect) {
  std::vector<MatlabFile> sources = matlab_files(submission);
  MatlabFile& main = sources.front();
  if (main.structure.kind == Structure::Kind::script &&
      (main.defines(main.name) || main.structure.variables.contains(main.name)))
    main.name = "recreo_script";
  StudentCode code{.entry = main.name};
  reach(main, sources, code);
  std::stable_partition(sources.begin(), sources.end(), std::mem_fn(&MatlabFile::is_reached));

  matlab::Names taken;
  bool is_octave = dialect == Dialect::octave;
  for (const MatlabFile& source : sources) {
    if (!source.is_reached) break;
    taken.insert(source.name);
    is_octave |= source.structure.only_octave;
    code.has_strings |= matlab::makes_strings(source.file->content);
  }
  is_octave |= code.names.contains("printf") && !taken.contains("printf");
  code.has_strings &= !is_octave;
  const matlab::Rewriting rewriting{.is_matlab = !is_octave, .strings = code.has_strings};

  for (const MatlabFile& source : sources) {
    const bool is_main = &source == &main;
    std::vector<std::string> callables;
    if (source.is_reached && can_be_split(source.structure) &&
        (is_main || source.structure.kind == Structure::Kind::script)) {
      // A function file that ends with a trial of itself is still that function.
      if (!is_main && source.defines(source.name)) taken.erase(source.name);
      callables = add_split(source, rewriting, taken, code);
    }
    if (callables.empty()) {
      add_whole(source, rewriting, code);
      callables.assign(source.structure.functions.size(), source.name);
    }
    if (is_main) code.callables = callables;
  }
  return code;
}

}  // namespace recreo::grade
