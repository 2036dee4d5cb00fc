#include "grade/languages/matlab/seeds.hpp"

#include <map>

#include "text/lists.hpp"
#include "text/strings.hpp"

namespace recreo::grade::matlab {
namespace {

// Where the values of each variable come from, whichever function it is in.
class SeedOrigins {
 public:
  void read(const Tokens& tokens) {
    for (int first = 0; first < tokens.size(); first = tokens.statement_end(first) + 1) {
      const int end = tokens.statement_end(first);
      int equals = first;
      while (equals < end && !is_among(tokens[equals].text, " = += -= *= /= ")) ++equals;
      const Names values = names_in(tokens, equals, end);
      for (const std::string& target : names_in(tokens, first, equals < end ? equals : first)) {
        if (!tokens[first].is("function")) made_of_[target].insert(values.begin(), values.end());
      }
      for (int i = first; i < end; ++i) {
        if (tokens[i].text == "rng" || (tokens[i].text == "rand" && is_seed_option(tokens[i + 2].text)))
          seeds_.merge(names_in(tokens, i + 1, tokens[i + 1].closer));
      }
    }
  }

  // A parameter may be given anything, and a function may return anything.
  void distrust(const std::vector<std::string>& names) { unknown_.insert(names.begin(), names.end()); }

  [[nodiscard]] bool are_fixed(const Names& variables) const {
    Names seen;
    for (std::vector<std::string> open(seeds_.begin(), seeds_.end()); !open.empty();) {
      const std::string name = std::move(open.back());
      open.pop_back();
      if (!seen.insert(name).second) continue;
      const auto found = made_of_.find(name);
      if (found == made_of_.end() || !variables.contains(name) || unknown_.contains(name)) return false;
      open.insert(open.end(), found->second.begin(), found->second.end());
    }
    return true;
  }

 private:
  static bool is_seed_option(std::string_view literal) {
    return literal.size() > 2 &&
           is_among(folded(literal.substr(1, literal.size() - 2)), " seed state twister ");
  }

  static Names names_in(const Tokens& tokens, int first, int end) {
    Names names;
    for (int i = first; i < end; ++i) {
      if (tokens[i].kind == Token::Kind::name) names.emplace(tokens[i].text);
    }
    return names;
  }

  std::map<std::string, Names> made_of_;
  Names seeds_;
  Names unknown_;
};

}  // namespace

bool has_fixed_seeds(const Sources& sources) {
  SeedOrigins origins;
  for (const SourceFile& file : sources.reached) {
    origins.read(tokens_of(file.origin.content));
    for (const Definition& function : file.structure.functions)
      origins.distrust(function.parameters + std::vector{function.name});
  }
  return origins.are_fixed(sources.variables);
}

}  // namespace recreo::grade::matlab
