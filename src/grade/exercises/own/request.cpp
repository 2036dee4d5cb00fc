#include "grade/exercises/own/request.hpp"

#include "grade/comparing/vocabulary.hpp"
#include "grade/exercises/own/labels.hpp"
#include "grade/exercises/own/markdown.hpp"
#include "text/strings.hpp"

namespace recreo::grade::own {
namespace {

constexpr std::size_t fewest_words_for_rules = 30;

// A statement often has the verb where a label has the noun, so less of them must match than of two labels.
std::string root_of(const OutputWord& word) { return stem_of(word).substr(0, 4); }

// Without what is in brackets, and with each colon as a comma.
OutputLine clauses_of(std::string_view sentence) {
  std::string plain;
  int depth = 0;
  for (const char letter : sentence) {
    depth += letter == '(' ? 1 : 0;
    if (depth == 0) plain += letter == ':' ? ',' : letter;
    depth -= letter == ')' && depth > 0 ? 1 : 0;
  }
  return line_of(plain);
}

// What a statement says that the program must show: a sentence from its verb on, and any list after that.
class Request {
 public:
  explicit Request(std::string_view statement) {
    for (const Block& block : report_of_markdown(statement)) {
      if (const auto* heading = std::get_if<Heading>(&block)) read(heading->text.key() + ':');
      if (const auto* paragraph = std::get_if<Paragraph>(&block)) read(paragraph->text.key());
    }
  }

  [[nodiscard]] bool names(const Result& result) const {
    const OutputLine label = words_of(result);
    const bool is_short = !has_any(label.words, is_telling);
    return !label.words.empty() && !has_any(label.words, [&](const OutputWord& word) {
      return (is_short || is_telling(word)) && !asked_.contains(root_of(word));
    });
  }

  // In its longest list. Where it is unsure it counts too few, which fails nobody.
  std::size_t things = 0;

 private:
  void read(std::string_view text) {
    const bool is_item = begins_item(text);
    const bool is_listed = has_list_ && (is_item || !was_item_);
    if (!is_listed) listed_ = 0;
    has_list_ = has_list_ && is_item;
    was_item_ = is_item;
    if (is_listed) return take(clauses_of(is_item ? text.substr(text.find(' ') + 1) : text).words);
    for (std::string_view rest = text; !rest.empty();) {
      const std::string_view sentence = rest.substr(0, rest.find(". "));
      rest.remove_prefix(std::min(sentence.size() + 2, rest.size()));
      const std::vector<OutputWord> words = clauses_of(sentence).words;
      const auto verb = std::find_if(words.begin(), words.end(),
                                     [](const OutputWord& word) { return word.is(vocabulary::showing); });
      if (verb == words.end()) continue;
      listed_ = 0;
      has_list_ = sentence.ends_with(':');
      if (!has_list_) take({verb + 1, words.end()});
    }
  }

  void take(const std::vector<OutputWord>& words) {
    for (std::size_t i = 0; i < words.size(); ++i) {
      asked_.insert(root_of(words[i]));
      if (i == 0 || (words[i].is(vocabulary::before_a_thing) &&
                     (words[i].follows_stop || words[i - 1].is(vocabulary::conjunction))))
        ++listed_;
    }
    things = std::max(things, listed_);
  }

  std::set<std::string> asked_;
  std::size_t listed_ = 0;
  bool has_list_ = false;
  bool was_item_ = false;
};

}  // namespace

std::vector<bool> may_be_unasked(const Definition& definition) {
  const Request request(definition.statement);
  const std::vector<Result>& results = definition.readings.front().results;
  const bool leaves_it_to_model =
      request.things == 0 && words(definition.statement, " \t\n").size() < fewest_words_for_rules;
  const bool are_all_asked = leaves_it_to_model || results.size() <= std::max<std::size_t>(1, request.things);
  return mapped(results, [&](const Result& result) { return !are_all_asked && !request.names(result); });
}

}  // namespace recreo::grade::own
