// Results in words, tables and pictures, which the terminal and the page each set in their own way.
#pragma once

#include <array>
#include <functional>
#include <variant>
#include <vector>

#include "scene/picture.hpp"
#include "text/text.hpp"

namespace recreo {

struct Heading {
  Text text;
};

struct Paragraph {
  Text text;
};

// Columns of numbers are aligned to the right. Without a header, each row is a name and its value.
struct Table {
  std::vector<Text> header;
  std::vector<std::vector<Text>> rows;
};

// Code, or what a program printed, with its spaces kept.
struct Listing {
  enum class Style { plain, blamed, removed, added };
  struct Line {
    int number = 0;  // 0 for none
    Style style = Style::plain;
    Text text{};
    Text typed{};  // by a user, at its end

    // Stands for the style where there is no colour.
    [[nodiscard]] char sign() const { return " >-+"[static_cast<int>(style)]; }
    [[nodiscard]] const char* style_name() const { return style_names[static_cast<int>(style)]; }
  };
  static constexpr std::array style_names{"plain", "blamed", "removed", "added"};

  std::vector<Line> lines;
};

using Block = std::variant<Heading, Paragraph, Table, Picture, Listing>;
using Report = std::vector<Block>;

// An empty text gets none.
inline Report paragraphs_of(const std::vector<Text>& texts) {
  Report report;
  for (const Text& text : texts) {
    if (!text.empty()) report.emplace_back(Paragraph{text});
  }
  return report;
}

// One screen: a picture and the few lines that go with it.
struct View {
  Picture picture;
  std::vector<Text> lines;
};

// Views to step through, each made when it is asked for.
struct Slides {
  int count = 0;
  std::function<View(int)> at;
};

}  // namespace recreo
