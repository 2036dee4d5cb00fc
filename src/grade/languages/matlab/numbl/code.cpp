#include "grade/languages/matlab/numbl/code.hpp"

#include <algorithm>

#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo::grade {

NumblCode::File NumblCode::file_of(const SubmittedFile& submitted) {
  File file{submitted.name,
            std::string(stem_of(submitted.name)),
            {},
            submitted.content,
            matlab::structure_of(submitted.content)};
  for (const std::string_view part : words(folder_of(submitted.name), "/")) {
    if (!file.folder.empty() || part.starts_with('+') || part.starts_with('@')) (file.folder += part) += '/';
  }
  // Such as "dado (1).m", which a browser or a learning platform has renamed.
  if (!matlab::is_identifier(file.name) && file.structure.kind == matlab::Structure::Kind::function)
    file.name = file.structure.functions.front().name;
  return file;
}

NumblCode::NumblCode(const Submission& submission) : files_{file_of(submission.main())} {
  std::vector<File> others;
  for (const SubmittedFile& file : submission.files) {
    if (&file != &submission.main() && extension_of(file.name) == ".m") others.push_back(file_of(file));
  }
  std::stable_partition(others.begin(), others.end(), [&](const File& file) {
    return folder_of(file.origin) == folder_of(submission.main().name);
  });
  // Other files may be anybody's, and an error in one of them must not count.
  for (std::size_t read = 0; read < files_.size(); ++read) {
    for (const matlab::Token& token : matlab::tokens_of(files_[read].source).all) {
      for (const std::string_view word : words(token.text, " '\"()./;@,"))
        if (matlab::is_identifier(word)) mentioned_.emplace(word);
    }
    for (const File& other : others) {
      const auto is_it = [&](const File& taken) { return taken.path() == other.path(); };
      if (mentioned_.contains(other.name) && std::none_of(files_.begin(), files_.end(), is_it))
        files_.push_back(other);
    }
  }
}

bool NumblCode::is_for_octave() const {
  return std::any_of(files_.begin(), files_.end(),
                     [](const File& file) { return file.structure.only_octave; });
}

bool NumblCode::has_complex_numbers() const {
  const auto is_imaginary = [](const matlab::Token& token) {
    return token.kind == matlab::Token::Kind::number &&
           (token.text.ends_with('i') || token.text.ends_with('j'));
  };
  return std::any_of(files_.begin(), files_.end(), [&](const File& file) {
    const matlab::Tokens tokens = matlab::tokens_of(file.source);
    return std::any_of(tokens.all.begin(), tokens.all.end(), is_imaginary);
  });
}

FileNames NumblCode::names() const {
  FileNames all;
  for (const File& file : files_) all.emplace(file.path(), file.origin);
  return all;
}

bool NumblCode::read_strings_as_characters() {
  bool has_changed = false;
  for (File& file : files_) {
    for (const matlab::Token& token : matlab::tokens_of(file.source).all) {
      if (token.kind != matlab::Token::Kind::string || token.text.find('\'') != token.text.npos) continue;
      const auto first = static_cast<std::size_t>(token.text.data() - file.source.data());
      file.source[first] = file.source[first + token.text.size() - 1] = '\'';
      has_changed = true;
    }
  }
  return has_changed;
}

// The variables, and what is never called and looks like one of them misspelt.
matlab::Names NumblCode::own_names() const {
  constexpr std::size_t shortest_misspelt = 4;
  matlab::Names own;
  for (const File& file : files_)
    own.insert(file.structure.variables.begin(), file.structure.variables.end());
  const std::vector<std::string> variables(own.begin(), own.end());
  for (const File& file : files_) {
    const matlab::Tokens tokens = matlab::tokens_of(file.source);
    for (int place = 0; place < tokens.size(); ++place) {
      const std::string_view name = tokens[place].text;
      if (tokens[place].kind == matlab::Token::Kind::name && name.size() >= shortest_misspelt &&
          !own.contains(name) && !tokens[place + 1].is("(") && !tokens.opens_statement(place) &&
          !suggestion(name, variables).empty())
        own.emplace(name);
    }
  }
  return own;
}

Json NumblCode::json(const matlab::Definition& entry) const {
  return {{"files", mapped(files_,
                           [](const File& file) {
                             return Json{{"name", file.path()}, {"source", file.source}};
                           })},
          {"entry", entry.name},
          {"results", entry.results},
          {"mentioned", mentioned_},
          {"own", own_names()}};
}

}  // namespace recreo::grade
