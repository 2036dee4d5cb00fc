#include "games/snakes/written.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/json.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

// toml++ 3.3 asserts, or with NDEBUG assumes, things that a mistyped file makes false, such as that a key
// follows "[". Without the assertions it goes on to report the mistake.
#undef NDEBUG
#define TOML_ASSERT(condition) static_assert(true)
#define TOML_MAX_NESTED_VALUES 4
#define TOML_ENABLE_FORMATTERS 0
#include <toml++/toml.h>

namespace recreo::snakes {
namespace {

using Lines = std::vector<std::string_view>;

[[noreturn]] void refuse_line(std::size_t line, const Text& reason) {
  WrittenValue{.line = line}.refuse(reason);
}

// A mistake that is noticed on a blank line was made before it.
std::size_t line_to_blame(const Lines& lines, std::size_t noticed) {
  std::size_t line = std::clamp<std::size_t>(noticed, 1, lines.size());
  while (line > 1 && trimmed(lines[line - 1]).empty()) --line;
  return line;
}

// Each dot in a key nests a table, and toml++ recurses through those with no limit of its own.
void check_dots(const Lines& lines) {
  constexpr int most_dots = 128;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (std::count(lines[i].begin(), lines[i].end(), '.') <= most_dots) continue;
    refuse_line(i + 1, say("It has more than {} dots, which is the limit.",
                           "Tiene más de {} puntos, que es el límite.", most_dots));
  }
}

// The library explains itself only in English, so this shows the line and what a good one looks like.
Text syntax_advice(const toml::parse_error& error, std::string_view line) {
  if (error.description().find("cannot redefine") != std::string_view::npos) {
    return say("{} repeats a key. Keep only one.", "{} repite una clave. Deja solo una.", quote(line));
  }
  return say(
      "{} is not valid TOML. Close every bracket and quotation mark, and write lines such as "
      "squares = 64, finish = \"exact\" or jumps = [[1, 38], [16, 6]].",
      "{} no es TOML válido. Cierra cada corchete y cada comilla, y escribe líneas como "
      "squares = 64, finish = \"exact\" o jumps = [[1, 38], [16, 6]].",
      quote(line));
}

// Replaces non-breaking spaces and curly quotes, which come with text pasted from a document or a web page.
std::string with_plain_signs(std::string_view text) {
  std::u32string letters = code_points(text);
  for (char32_t& letter : letters) {
    if (letter == U'\u00A0') letter = U' ';
    if (letter == U'“' || letter == U'”') letter = U'"';
  }
  return utf8(letters);
}

WrittenValue written_of(const toml::node& node) {
  WrittenValue written{.line = node.source().begin.line};
  if (const toml::table* table = node.as_table()) {
    written.form = WrittenValue::Form::map;
    for (const auto& [key, value] : *table) written.items.emplace_back(written_of(value)).key = key.str();
  } else if (const toml::array* list = node.as_array()) {
    written.form = WrittenValue::Form::list;
    for (const toml::node& item : *list) written.items.push_back(written_of(item));
  } else if (node.is_boolean()) {
    written.text = node.value_or(false) ? "true" : "false";
  } else if (node.is_number()) {
    written.text =
        node.is_integer() ? std::to_string(node.as_integer()->get()) : fmt::format("{}", node.value_or(0.0));
  } else {
    written.text = node.value_or(std::string());
  }
  return written;
}

WrittenValue parse_toml(std::string_view text) {
  const Lines lines = split(text, "\n");
  check_dots(lines);
  try {
    return written_of(toml::parse(text));
  } catch (const toml::parse_error& error) {
    const std::size_t line = line_to_blame(lines, error.source().begin.line);
    refuse_line(line, syntax_advice(error, trimmed(lines[line - 1])));
  }
}

// Reading event by event keeps a key that is given twice, which a JSON object would drop without a word.
class JsonReader final : public Json::json_sax_t {
 public:
  explicit JsonReader(std::string_view text) : text_(text) {}

  WrittenValue read() && {
    Json::sax_parse(text_, this, Json::input_format_t::json, true, true);
    std::vector<WrittenValue>& read = open_.front().items;
    return read.empty() ? WrittenValue{} : std::move(read.front());
  }

  bool null() override { return open_.back().form == WrittenValue::Form::map || add({.text = "null"}); }
  bool boolean(bool value) override { return add({.text = value ? "true" : "false"}); }
  bool number_integer(std::int64_t value) override { return add({.text = std::to_string(value)}); }
  bool number_unsigned(std::uint64_t value) override { return add({.text = std::to_string(value)}); }
  bool number_float(double value, const std::string&) override {
    return add({.text = fmt::format("{}", value)});
  }
  bool string(std::string& value) override { return add({.text = value}); }
  bool binary(Json::binary_t&) override { return false; }
  bool start_object(std::size_t) override { return begin(WrittenValue::Form::map); }
  bool start_array(std::size_t) override { return begin(WrittenValue::Form::list); }
  bool end_object() override { return end(); }
  bool end_array() override { return end(); }
  bool key(std::string& key) override {
    key_ = key;
    return true;
  }
  bool parse_error(std::size_t position, const std::string&, const Json::exception&) override {
    const Lines lines = split(text_, "\n");
    const std::size_t line = line_to_blame(lines, split(text_.substr(0, position - 1), "\n").size());
    refuse_line(
        line,
        say("The JSON stops being valid at {}. Put keys in double quotation marks, put a comma between items "
            "and none after the last, and close every bracket.",
            "El JSON deja de ser válido en {}. Pon las claves entre comillas dobles, pon una coma entre los "
            "elementos y ninguna tras el último, y cierra cada llave y cada corchete.",
            quote(trimmed(lines[line - 1]))));
  }

 private:
  bool add(WrittenValue value) {
    value.key = std::exchange(key_, {});
    open_.back().items.push_back(std::move(value));
    return true;
  }
  bool begin(WrittenValue::Form form) {
    if (open_.size() > TOML_MAX_NESTED_VALUES) {
      throw BadInput(
          say("The JSON has more than {} levels of brackets, and no board needs so many.",
              "El JSON tiene más de {} niveles de corchetes o llaves, y ningún tablero necesita tantos.",
              TOML_MAX_NESTED_VALUES));
    }
    open_.push_back({.form = form, .key = std::exchange(key_, {})});
    return true;
  }
  bool end() {
    WrittenValue closed = std::move(open_.back());
    open_.pop_back();
    open_.back().items.push_back(std::move(closed));
    return true;
  }

  std::string_view text_;
  std::vector<WrittenValue> open_{{WrittenValue::Form::list}};  // the first holds the whole
  std::string key_;
};

}  // namespace

void WrittenValue::refuse(const Text& reason) const {
  throw BadInput(line == 0 ? reason : say("Line {}: {}", "Línea {}: {}", line, reason));
}

WrittenValue parse_written(std::string_view text) {
  const std::string plain = with_plain_signs(text);
  const std::size_t first = plain.find_first_not_of(" \t\r\n");
  const bool is_json = (first != plain.npos && plain[first] == '{') || Json::accept(plain, true);
  return is_json ? JsonReader(plain).read() : parse_toml(plain);
}

}  // namespace recreo::snakes
