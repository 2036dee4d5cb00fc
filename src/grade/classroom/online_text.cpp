#include "grade/classroom/online_text.hpp"

#include <algorithm>
#include <array>

#include "grade/classroom/conversion.hpp"
#include "grade/classroom/markup.hpp"
#include "text/strings.hpp"

namespace recreo::grade {
namespace {

// Moodle's filter turns some code into a picture, as in `disp(n)` and `M(1,:)`.
std::string_view typed_for_picture(std::string_view attributes) {
  if (!contains(attributes, "emoticon")) return "";
  constexpr std::array<std::pair<std::string_view, std::string_view>, 7> emoticons{{{"no", "(n)"},
                                                                                    {"yes", "(y)"},
                                                                                    {"heart", "(h)"},
                                                                                    {"egg", "( )"},
                                                                                    {"smiley", ":)"},
                                                                                    {"wink", ";)"},
                                                                                    {"sad", ":("}}};
  for (const auto& [name, typed] : emoticons) {
    for (const char* folder : {"/s/", "=s%2F"}) {
      if (contains(attributes, std::string(folder).append(name))) return typed;
    }
  }
  return "\uFFFD";
}

// The lines of a page, as a browser shows them but with all their spaces.
class PageText {
 public:
  PageText(std::string_view html, std::string_view name) {
    while (!html.empty()) {
      const MarkupPiece piece = take_piece(html);
      if (piece.tag.empty())
        add_text(piece.text);
      else
        add_tag(piece);
      require_source_size(size_ + line_.size(), name);
    }
    end_block();
  }

  std::vector<std::string> lines;

 private:
  void add_tag(const MarkupPiece& piece) {
    constexpr std::array blocks{"p",  "div", "pre", "li", "tr", "blockquote", "h1",
                                "h2", "h3",  "h4",  "h5", "h6", "body"};
    const bool opens = !piece.tag.starts_with('/');
    const std::string_view tag = std::string_view(piece.tag).substr(opens ? 0 : 1);
    if (tag == "br") end_line();
    if (tag == "img") line_ += typed_for_picture(piece.attributes);
    if (has_item(blocks, tag)) end_block();
    if (tag == "style" || tag == "script" || tag == "title") is_hidden_ = opens;
    if (tag == "pre") in_pre_ = opens;
    has_pre_style_ = has_pre_style_ || contains(piece.attributes, "white-space: pre") ||
                     contains(piece.attributes, "white-space:pre");
    follows_break_ = tag == "br" || has_item(blocks, tag);
  }

  void add_text(std::string_view text) {
    if (is_hidden_) return;
    for (const char letter : text) {
      if (letter != '\n') {
        line_ += letter;
      } else if (!follows_break_ && (in_pre_ || has_pre_style_)) {
        end_line();
      } else if (trimmed(line_).empty()) {
        line_.clear();
      } else {
        line_ += ' ';
      }
      follows_break_ = false;
    }
  }

  void end_block() {
    if (trimmed(line_).empty())
      line_.clear();
    else
      end_line();
  }

  // Editors indent with spaces that do not break, and leave ones of no width where the cursor was.
  void end_line() {
    std::u32string letters = code_points(line_);
    std::replace(letters.begin(), letters.end(), U'\u00A0', U' ');
    std::erase_if(letters, [](char32_t letter) { return letter == U'\u200B' || letter == U'\uFEFF'; });
    letters.erase(letters.find_last_not_of(U" \t\r") + 1);
    size_ += line_.size() + 1;
    lines.push_back(utf8(letters));
    line_.clear();
  }

  std::string line_;
  std::size_t size_ = 0;
  bool is_hidden_ = false;
  bool in_pre_ = false;
  bool has_pre_style_ = false;
  bool follows_break_ = false;
};

struct LanguageSigns {
  std::string_view extension;
  std::string_view beginnings;  // of its lines, with `|` between them
};

// Of two that have as many lines, the first is taken.
constexpr std::array<LanguageSigns, 7> language_signs{{
    {".py", "import random|import numpy|import math|from |def |elif |else:|print(|print (|while True|# "},
    {".m", "function |elseif |disp(|disp (|fprintf(|clc|clear|%"},
    {".c", "#include <std|#include<std|int main|void main|printf(|scanf(|srand("},
    {".cpp",
     "#include <std|#include<std|int main|void main|printf(|scanf(|srand(|#include <c|#include<c|#include <iostream|"
     "#include<iostream|#include <bits|#include<bits|using namespace|std::|cout|cin"},
    {".java", "import java|public class|public static|System.out|Scanner "},
    {".cs", "using System|namespace |static void Main|Console."},
    {".psc",
     "Algoritmo |Proceso |FinAlgoritmo|FinProceso|Escribir |Leer |Definir |FinSi|FinMientras|FinPara"},
}};

bool is_typical(std::string_view whole_line, const LanguageSigns& language) {
  const std::string_view line = trimmed(whole_line);
  const bool opens_block = line.ends_with(':') && (line.starts_with("if ") || line.starts_with("for ") ||
                                                   line.starts_with("while "));
  if ((language.extension == ".py" && opens_block) || (language.extension == ".m" && line == "end"))
    return true;
  for (std::string_view rest = language.beginnings; !line.empty() && !rest.empty();) {
    if (line.starts_with(take_word(rest, "|"))) return true;
  }
  return false;
}

// Null if no line is typical of any.
const LanguageSigns* likeliest_language(const std::vector<std::string>& lines) {
  const auto counts = mapped(language_signs, [&](const LanguageSigns& language) {
    return std::count_if(lines.begin(), lines.end(),
                         [&](const std::string& line) { return is_typical(line, language); });
  });
  const auto most = std::max_element(counts.begin(), counts.end());
  return *most == 0 ? nullptr : &language_signs.at(most - counts.begin());
}

// A sentence taken for code only keeps the program from starting, but code taken for a sentence would change
// its mark. So in doubt a line is code.
bool is_sentence(std::string_view line, std::string_view all) {
  if (line.empty()) return true;
  if (line.find_first_of(" \t\"'@/*") == 0 || line.find_first_of("=(){}[];#%") != line.npos) return false;
  constexpr std::array commands{"import",  "from",   "class", "if",        "else",  "elseif",   "for",
                                "while",   "try",    "end",   "break",     "pass",  "return",   "function",
                                "global",  "clc",    "clear", "clearvars", "close", "clf",      "rng",
                                "format",  "figure", "hold",  "grid",      "axis",  "colormap", "colorbar",
                                "drawnow", "pause",  "disp",  "print",     "load",  "run",      "tic",
                                "toc",     "switch"};
  const std::vector<std::string_view> parts = words(line, " \t,:");
  if (parts.empty() || has_item(commands, parts.front())) return false;
  // In MATLAB a variable's name shows its value, and a function's calls it.
  const std::size_t first = all.find(parts.front());
  return parts.size() > 1 || all.find(parts.front(), first + 1) == all.npos;
}

std::string text_of_lines(const std::vector<std::string>& lines) {
  std::string text;
  for (const std::string& line : lines) (text += line) += '\n';
  return text;
}

void blank_sentences_around(std::vector<std::string>& lines, const LanguageSigns& language) {
  const std::string all = text_of_lines(lines);
  const auto blank_from = [&](auto line, const auto& end) {
    constexpr int most_sentences = 40;
    for (int blanked = 0;
         line != end && blanked < most_sentences && !is_typical(*line, language) && is_sentence(*line, all);
         ++line) {
      blanked += line->empty() ? 0 : 1;
      line->clear();
    }
  };
  blank_from(lines.begin(), lines.end());
  blank_from(lines.rbegin(), lines.rend());
}

}  // namespace

std::optional<TypedProgram> program_typed_in(std::string_view html, std::string_view name) {
  std::vector<std::string> lines = PageText(html, name).lines;
  // A chat's fences around the code come along when it is pasted.
  for (std::string& line : lines) {
    if (line.starts_with("```")) line.clear();
  }
  const LanguageSigns* const language = likeliest_language(lines);
  if (language == nullptr) return std::nullopt;
  blank_sentences_around(lines, *language);
  const auto filled =
      std::count_if(lines.begin(), lines.end(), [](const std::string& line) { return !line.empty(); });
  const std::string code = text_of_lines(lines);
  if (filled < 2 || code.find_first_of("=(<") == code.npos) return std::nullopt;
  return TypedProgram{std::string(language->extension), code};
}

}  // namespace recreo::grade
