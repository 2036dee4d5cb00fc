#include "grade/languages/matlab/seeds.hpp"

#include <map>
#include <utility>

#include "text/lists.hpp"
#include "text/strings.hpp"

namespace recreo::grade::matlab {
namespace {

using NameList = std::vector<std::string>;

NameList names_between(const Tokens& tokens, int first, int end) {
  NameList names;
  for (int i = first; i < end; ++i) {
    if (tokens[i].kind == Token::Kind::name) names.emplace_back(tokens[i].text);
  }
  return names;
}

bool gives_seed(const Tokens& tokens, int place) {
  if (tokens[place].text != "rand") return tokens[place].text == "rng";
  const std::string_view option = tokens[place + 2].text;
  return option.size() > 2 && is_among(folded(option.substr(1, option.size() - 2)), " seed state twister ");
}

// Where the values of each variable come from, whichever function it is in.
class SeedOrigins {
 public:
  void read(const SourceFile& file) {
    const Tokens tokens = tokens_of(file.origin.content);
    for (int first = 0; first < tokens.size(); first = tokens.statement_end(first) + 1)
      read_statement(tokens, first);
    for (int i = 0; i < tokens.size(); ++i) {
      if (!gives_seed(tokens, i) || tokens[i + 1].closer < 0) continue;
      pending_ = std::move(pending_) + names_between(tokens, i + 1, tokens[i + 1].closer);
      i = tokens[i + 1].closer;
    }
    // A parameter may be given anything, and a function may return anything.
    for (const Definition& function : file.structure.functions) {
      unknown_.insert(function.name);
      unknown_.insert(function.parameters.begin(), function.parameters.end());
    }
  }

  // Uses up each assignment as it follows it.
  bool are_fixed(const Names& variables) && {
    while (!pending_.empty()) {
      const std::string name = std::move(pending_.back());
      pending_.pop_back();
      const auto found = assignments_.find(name);
      if (found == assignments_.end() || !variables.contains(name) || unknown_.contains(name)) return false;
      for (const std::size_t number : std::exchange(found->second, {}))
        pending_ = std::move(pending_) + std::exchange(values_[number], {});
    }
    return true;
  }

 private:
  void read_statement(const Tokens& tokens, int first) {
    const int end = tokens.statement_end(first);
    int equals = first;
    while (equals < end && !is_among(tokens[equals].text, " = += -= *= /= ")) ++equals;
    if (equals == end || tokens[first].is("function")) return;
    for (const std::string& target : names_between(tokens, first, equals))
      assignments_[target].push_back(values_.size());
    values_.push_back(names_between(tokens, equals, end));
  }

  std::vector<NameList> values_;                                 // what each assignment uses
  std::map<std::string, std::vector<std::size_t>> assignments_;  // the places there, for each variable
  NameList pending_;                                             // names that a seed is made of
  Names unknown_;
};

}  // namespace

bool has_fixed_seeds(const Sources& sources) {
  SeedOrigins origins;
  for (const SourceFile& file : sources.reached) origins.read(file);
  return std::move(origins).are_fixed(sources.variables);
}

}  // namespace recreo::grade::matlab
