#include "grade/languages/octave/student_code.hpp"

#include <algorithm>

#include "grade/languages/scratch.hpp"
#include "grade/matlab/translation.hpp"
#include "text/strings.hpp"

namespace recreo::grade {
namespace {

using matlab::Outline;

struct MatlabFile {
  const SubmittedFile* file;
  std::string name;    // that calls it
  std::string folder;  // from its first +package or @class on
  Outline outline;
  bool is_reached = false;

  [[nodiscard]] bool defines(std::string_view function) const {
    return std::ranges::any_of(outline.functions, [&](const auto& one) { return one.name == function; });
  }
};

MatlabFile matlab_file(const SubmittedFile& file) {
  const std::filesystem::path path(file.name);
  MatlabFile source{&file, path.stem(), {}, matlab::outline_of(file.content)};
  for (const auto& part : path.parent_path()) {
    if (!source.folder.empty() || part.native().starts_with('+') || part.native().starts_with('@'))
      source.folder += part.native() + '/';
  }
  // Such as "dado (1).m", which a browser or a learning platform has renamed.
  if (!matlab::is_identifier(source.name) && source.outline.kind == Outline::Kind::function)
    source.name = source.outline.functions.front().name;
  if (!matlab::is_identifier(source.name)) source.name = "recreo_script";
  return source;
}

// The main file, and then the helpers from the nearest to the farthest.
std::vector<MatlabFile> matlab_files(const Submission& submission) {
  std::vector<MatlabFile> sources;
  for (const SubmittedFile& file : submission.files) {
    if (sources.empty() || extension_of(file.name) == ".m") sources.push_back(matlab_file(file));
  }
  const auto home = std::filesystem::path(submission.main().name).parent_path();
  std::stable_sort(sources.begin() + 1, sources.end(), [&](const MatlabFile& a, const MatlabFile& b) {
    const auto distance = [&](const MatlabFile& source) {
      const std::filesystem::path path(source.file->name);
      return std::pair(path.stem() != source.name, path.parent_path() != home);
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
  code.names.insert(source.outline.names.begin(), source.outline.names.end());
  code.variables.insert(source.outline.variables.begin(), source.outline.variables.end());
  code.has_classes |= source.outline.kind == Outline::Kind::class_definition || !source.folder.empty();
  for (MatlabFile& other : sources) {
    if (!other.is_reached && mentioned.contains(other.name) && !source.defines(other.name))
      reach(other, sources, code);
  }
}

void add_whole(const MatlabFile& source, const matlab::Rewriting& rewriting, StudentCode& code) {
  code.files.emplace(source.name, StudentCode::File{matlab::for_octave(source.file->content, rewriting),
                                                    *source.file, source.folder});
}

bool can_be_split(const Outline& outline) {
  const auto has_name = [](const matlab::Definition& function) {
    return matlab::is_identifier(function.name);
  };
  return outline.is_balanced && !outline.functions.empty() &&
         std::ranges::all_of(outline.functions, has_name);
}

// Octave learns a script's functions only as it passes them, and `clear all` makes it forget them.
// Gives their names. Text so broken that it has other functions once rewritten is not added, and has none.
std::vector<std::string> add_split(const MatlabFile& source, matlab::Rewriting rewriting,
                                   matlab::Names& taken, StudentCode& code) {
  const bool is_script = source.outline.kind == Outline::Kind::script;
  for (const matlab::Definition& function : source.outline.functions) {
    std::string name = function.name;
    const bool names_the_file =
        !is_script && &function == source.outline.functions.data() && name == source.name;
    while (!names_the_file && !taken.insert(name).second) name += '_';
    if (name != function.name) rewriting.renamed[function.name] = name;
  }
  const std::string text = matlab::for_octave(source.file->content, rewriting);
  const Outline outline = matlab::outline_of(text);
  if (!can_be_split(outline) || outline.functions.size() != source.outline.functions.size()) return {};
  for (const matlab::Definition& function : outline.functions)
    code.files.insert_or_assign(function.name,
                                StudentCode::File{matlab::text_of(function, text), *source.file});
  code.files.emplace(source.name,
                     StudentCode::File{is_script ? matlab::without_functions(outline, text)
                                                 : matlab::text_of(outline.functions.front(), text),
                                       *source.file});
  return mapped(outline.functions, &matlab::Definition::name);
}

}  // namespace

StudentCode student_code(const Submission& submission, Dialect dialect) {
  std::vector<MatlabFile> sources = matlab_files(submission);
  MatlabFile& main = sources.front();
  if (main.outline.kind == Outline::Kind::script &&
      (main.defines(main.name) || main.outline.variables.contains(main.name)))
    main.name = "recreo_script";
  StudentCode code{.entry = main.name};
  reach(main, sources, code);
  std::stable_partition(sources.begin(), sources.end(), std::mem_fn(&MatlabFile::is_reached));

  matlab::Names taken;
  bool is_octave = dialect == Dialect::octave;
  for (const MatlabFile& source : sources) {
    if (!source.is_reached) break;
    taken.insert(source.name);
    is_octave |= source.outline.only_octave;
    code.has_strings |= matlab::makes_strings(source.file->content);
  }
  is_octave |= code.names.contains("printf") && !taken.contains("printf");
  code.has_strings &= !is_octave;
  const matlab::Rewriting rewriting{.is_matlab = !is_octave, .strings = code.has_strings};

  for (const MatlabFile& source : sources) {
    const bool is_main = &source == &main;
    std::vector<std::string> callables;
    if (source.is_reached && can_be_split(source.outline) &&
        (is_main || source.outline.kind == Outline::Kind::script)) {
      // A function file that ends with a trial of itself is still that function.
      if (!is_main && source.defines(source.name)) taken.erase(source.name);
      callables = add_split(source, rewriting, taken, code);
    }
    if (callables.empty()) {
      add_whole(source, rewriting, code);
      callables.assign(source.outline.functions.size(), source.name);
    }
    if (is_main) code.callables = callables;
  }
  return code;
}

}  // namespace recreo::grade
