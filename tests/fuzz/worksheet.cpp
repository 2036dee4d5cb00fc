#include "grade/classroom/worksheet.hpp"

#include "fuzz.hpp"

// Whatever sheet is taken can be filled in, and filling that in again changes nothing.
void recreo::fuzz::read_worksheet(std::string_view text) {
  const grade::Rubric rubric({{say("die", "dado"), {}, 2}, {say("coin", "moneda"), {}}}, {});
  const grade::Attempt attempt{
      {{"die", grade::Outcome::pass}, {"coin", grade::Outcome::fail, {}, verbatim("\"<a>\", b; c")}}};
  grade::Gradebook book{rubric,
                        {},
                        {},
                        {{rubric, {{"Ana Pérez", "11", true}}, attempt},
                         {rubric, {{"ruiz_eva"}}, attempt, {.comment = "=a\n<b>"}}}};
  const auto filled = [&](const std::string& sheet) {
    const grade::Worksheet worksheet(sheet);
    for (const Text& note : worksheet.prepare(book.authors(), {}, book.rubric)) require_harmless(note);
    constexpr std::size_t byte_order_mark = 3;
    return worksheet.filled_in(book, Language::spanish).substr(byte_order_mark);
  };
  const std::string once = filled(decoded(text));
  require(filled(with_plain_line_ends(once)) == once);
}
