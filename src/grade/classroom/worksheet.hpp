// Moodle's grading worksheet, in English or Spanish. Moodle finds its columns by their headings, so it goes
// back as it came, but for the grade and the feedback comment.
#pragma once

#include "core/csv.hpp"
#include "grade/classroom/gradebook.hpp"

namespace recreo::grade {

class Worksheet {
 public:
  // Throws BadInput for text that is no such sheet. The grades and comments that it has stay, unless
  // `replaces_marks`.
  explicit Worksheet(std::string_view text, bool replaces_marks = false);

  // Before any work is run: sets the rubric's highest mark to the sheet's, and gives the notes on whoever
  // cannot get a mark through it. Throws BadInput if that is everybody, or if --out-of says otherwise.
  std::vector<Text> prepare(const std::vector<Author>& authors, const Settings& settings,
                            Rubric& rubric) const;

  // The one that the sheet has for each author.
  [[nodiscard]] std::vector<std::optional<double>> marks_of(const std::vector<Author>& authors,
                                                            const Rubric& rubric) const;
  // Has the result take that mark, unless it is to be replaced.
  void lend_mark(std::optional<double> mark, Result& result) const;
  void lend_marks(Gradebook& book) const;
  // The students for whom it has a grade that is not the one given here.
  [[nodiscard]] std::vector<std::string> disagreements(const Gradebook& book) const;

  // `decimal_comma` counts only where the sheet shows no decimals: a Moodle that writes points reads 7,5
  // as 7.
  [[nodiscard]] std::string filled_in(const Gradebook& book, Language language,
                                      bool decimal_comma = false) const;
  [[nodiscard]] bool replaces_marks() const { return replaces_marks_; }
  [[nodiscard]] bool has_decimal_points() const { return decimal_sign_ == '.'; }

 private:
  void find_columns();
  // For each student or team: the rows that are theirs, and nobody else's.
  [[nodiscard]] std::vector<std::vector<std::size_t>> rows_of(const std::vector<Author>& authors) const;
  // Whether the row can be that author's, beyond having the same number.
  [[nodiscard]] bool agrees(const CsvRow& row, std::string_view author) const;
  [[nodiscard]] bool has_grade(std::size_t row) const;
  [[nodiscard]] bool takes_mark(const Result& result, std::size_t row) const;
  [[nodiscard]] std::optional<double> grade_in(std::size_t row) const;
  [[nodiscard]] std::string comment_for(const Result& result, std::size_t row, Language language) const;

  bool replaces_marks_;
  std::vector<CsvRow> rows_;  // the headings first
  char separator_ = ',';
  std::size_t id_ = 0;
  std::optional<std::size_t> name_, team_, grade_, maximum_, comment_;
  std::optional<double> out_of_;
  std::optional<char> decimal_sign_;
};

}  // namespace recreo::grade
