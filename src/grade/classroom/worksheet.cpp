#include "grade/classroom/worksheet.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "grade/classroom/student_report.hpp"
#include "text/numbers.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo::grade {
namespace {

std::optional<std::size_t> column_called(const CsvRow& headings,
                                         std::initializer_list<std::string_view> names) {
  for (std::size_t i = 0; i < headings.size(); ++i) {
    if (has_item(names, folded(headings[i]))) return i;
  }
  return std::nullopt;
}

std::optional<std::size_t> grade_column(const CsvRow& headings) {
  return column_called(headings, {"grade", "calificacion"});
}

// `Participant 123`, and `Participante123`.
std::string id_in(std::string_view cell) {
  cell = trimmed(cell);
  return std::string(cell.substr(cell.find_last_not_of("0123456789") + 1));
}

using Name = std::vector<std::string>;

constexpr std::string_view line_break = "<br>";

std::string without_lines(std::string_view cell, const std::vector<std::string>& checksums) {
  std::vector<std::string_view> kept;
  for (std::size_t start = 0, end = 0; end != cell.npos; start = end + line_break.size()) {
    end = cell.find(line_break, start);
    const std::string_view line = cell.substr(start, end - start);
    if (!has_item(checksums, checksum_of_line(line))) kept.push_back(line);
  }
  return fmt::to_string(fmt::join(kept, line_break));
}

// Moodle shows a comment as HTML, in which a first sign can also be kept from starting a spreadsheet's
// formula.
std::string comment_markup(const std::string& comment) {
  std::string markup;
  for (const std::string_view line : split(comment, "\n"))
    markup += std::string(markup.empty() ? "" : line_break) + markup_text(printable(line));
  if (as_csv_text(markup) == markup) return markup;
  return "&#" + std::to_string(markup.front()) + ';' + markup.substr(1);
}

}  // namespace

Worksheet::Worksheet(std::string_view text, bool replaces_marks) : replaces_marks_(replaces_marks) {
  for (const char separator : {',', ';', '\t'}) {
    rows_ = parse_csv(text, separator_ = separator);
    // Drops any title above the headings, which Moodle would refuse.
    rows_.erase(rows_.begin(), std::find_if(rows_.begin(), rows_.end(), [](const CsvRow& row) {
                  return row.size() > 1 && grade_column(row);
                }));
    if (!rows_.empty()) break;
  }
  if (rows_.empty()) {
    throw BadInput(say(
        "It has no column called Grade or Calificación. In Moodle, with the language set to English or Spanish, choose \"Download grading worksheet\".",
        "No tiene ninguna columna llamada Calificación o Grade. En Moodle, con el idioma en español o en inglés, elige «Descargar la hoja de calificaciones»."));
  }
  find_columns();
}

void Worksheet::find_columns() {
  const CsvRow& headings = rows_.front();
  grade_ = grade_column(headings);
  id_ = column_called(headings, {"identifier", "identificador"}).value_or(0);
  name_ = column_called(headings, {"full name", "nombre completo"});
  team_ = column_called(headings, {"group", "grupo"});
  maximum_ = column_called(headings, {"maximum grade", "calificacion maxima"});
  comment_ = column_called(headings, {"feedback comments", "comentarios de retroalimentacion",
                                      "comentarios de la retroalimentacion", "comentarios de feedback"});
  if (column_called(headings, {"scale", "escala"})) {
    throw BadInput(say(
        "This assignment is graded with a scale. In Moodle, set its type of grade to points, and download the worksheet again.",
        "Esta tarea se califica con una escala. En Moodle, cambia su tipo de calificación a puntuación y vuelve a descargar la hoja."));
  }
  for (std::size_t i = 1; i < rows_.size(); ++i) {
    CsvRow& row = rows_[i];
    while (row.size() > headings.size() && trimmed(row.back()).empty()) row.pop_back();
    if (row.size() > headings.size() || row.size() <= std::max(*grade_, maximum_.value_or(0))) {
      throw BadInput(
          say("The row of {} has {} cells, and there are {} headings. Download the worksheet again.",
              "La fila de {} tiene {} celdas y hay {} encabezados. Vuelve a descargar la hoja.",
              quote(row.front()), row.size(), headings.size()));
    }
    row.resize(headings.size());  // Moodle refuses a shorter one
    if (!maximum_) continue;
    const std::string& digits = row[*maximum_];
    if (const std::size_t sign = digits.find_first_of(".,"); sign != digits.npos)
      decimal_sign_ = digits[sign];
    // Moodle may show three decimals and never groups thousands, so 10.000 is ten.
    const std::optional<double> maximum = readings_of(digits).plain;
    constexpr double absurd = 1e12;
    if (!maximum || *maximum <= 0 || *maximum >= absurd || *maximum != out_of_.value_or(*maximum)) {
      throw BadInput(say(
          "The maximum grade must be one number above 0 for everybody, but the row of {} has {}.",
          "La calificación máxima debe ser un mismo número mayor que 0 para todos, pero la fila de {} tiene {}.",
          quote(row.front()), quote(row[*maximum_])));
    }
    out_of_ = maximum;
  }
}

bool Worksheet::agrees(const CsvRow& row, std::string_view author) const {
  const Name name = sorted_words(author);
  // Under blind marking there are no names, and the folder is called as the identifier is.
  if (!name_) return !team_ || folded(author).starts_with("participant");
  // Older versions of Moodle give each member a folder, with the team before the name.
  return name == sorted_words(row[*name_]) ||
         (team_ && name == sorted_words(row[*team_] + ' ' + row[*name_]));
}

std::vector<std::vector<std::size_t>> Worksheet::rows_of(const std::vector<Author>& authors) const {
  using Rows = std::vector<std::size_t>;
  std::map<std::string, Rows> by_id;
  std::map<Name, Rows> by_name;
  std::map<Name, Rows> by_team;
  for (std::size_t row = 1; row < rows_.size(); ++row) {
    by_id[id_in(rows_[row][id_])].push_back(row);
    if (name_) by_name[sorted_words(rows_[row][*name_])].push_back(row);
    if (team_) by_team[words_of_name(rows_[row][*team_])].push_back(row);
  }
  by_id.erase("");
  by_team.erase(Name{});
  const auto rows_for = [&](const Author& author) -> Rows {
    // Without its section.
    const std::string_view name = base_name(author.person());
    // A team's number is not a participant's, though one may have the same.
    if (const Rows& members = by_team[words_of_name(name)]; !members.empty()) return members;
    // Work from Moodle is matched by ID alone: an ID that is not in the sheet means another assignment's
    // sheet.
    const Rows& found = author.is_from_moodle ? by_id[author.id] : by_name[sorted_words(name)];
    return found.size() == 1 && agrees(rows_[found.front()], name) ? found : Rows{};
  };
  std::vector<Rows> rows = mapped(authors, rows_for);
  std::map<std::size_t, int> claims;
  for (const Rows& own : rows) {
    for (const std::size_t row : own) ++claims[row];
  }
  for (Rows& own : rows) {
    if (has_any(own, [&](std::size_t row) { return claims[row] > 1; })) own.clear();
  }
  return rows;
}

std::vector<Text> Worksheet::prepare(const std::vector<Author>& authors, const Settings& settings,
                                     Rubric& rubric) const {
  if (out_of_ && settings.has(out_of_setting) && *out_of_ != rubric.out_of) {
    throw BadInput(
        say("The worksheet's maximum grade is {}. Leave this option out, or change the maximum in Moodle.",
            "La calificación máxima de la hoja es {}. Omite esta opción o cambia el máximo en Moodle.",
            points_in_words(*out_of_)),
        out_of_setting.key());
  }
  rubric.out_of = out_of_.value_or(rubric.out_of);

  const auto rows = rows_of(authors);
  std::vector<std::string> missing;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (rows[i].empty()) missing.push_back(authors[i].in_full());
  }
  if (missing.size() == rows.size()) {
    throw BadInput(
        say("None of these students is in the worksheet. Download it from the same assignment as the submissions.",
            "Ninguno de estos estudiantes está en la hoja. Descárgala de la misma tarea que las entregas."),
        "worksheet");
  }
  std::vector<Text> notes{say(
      "In Moodle, upload the worksheet before the feedback files, and tick \"Allow updating records that have been modified more recently in Moodle than in the spreadsheet\". Otherwise Moodle may skip the marks.",
      "En Moodle, sube la hoja antes que los archivos de retroalimentación, y marca la casilla que permite actualizar los registros modificados más recientemente en Moodle que en la hoja. Si no, Moodle puede saltarse las notas.")};
  if (!missing.empty()) {
    notes.push_back(say(
        "No mark was written in the worksheet for {}, because no row with that name is theirs alone.",
        "No se escribió en la hoja la nota de {}, porque no hay una fila con ese nombre que sea solo suya.",
        all_of(mapped(missing, quote))));
  }
  if (!comment_) {
    notes.push_back(
        say("The worksheet has no column for feedback comments, so it gets only the marks.",
            "La hoja no tiene columna de comentarios de retroalimentación, así que solo recibe las notas."));
  }
  return notes;
}

bool Worksheet::has_grade(std::size_t row) const {
  const std::string_view cell = trimmed(rows_[row][*grade_]);
  return !cell.empty() && cell != "-";
}

std::optional<double> Worksheet::grade_in(std::size_t row) const {
  const std::optional<double> grade = readings_of(rows_[row][*grade_]).plain;
  return grade ? std::optional(rounded_points(*grade)) : std::nullopt;
}

std::vector<std::optional<double>> Worksheet::marks_of(const std::vector<Author>& authors,
                                                       const Rubric& rubric) const {
  return mapped(rows_of(authors), [&](const std::vector<std::size_t>& rows) -> std::optional<double> {
    if (rows.empty()) return std::nullopt;
    const std::optional<double> mark = grade_in(rows.front());
    // The members of a team may have been given different marks.
    const bool is_shared = !has_any(rows, [&](std::size_t row) { return grade_in(row) != mark; });
    return mark && is_shared && *mark >= 0 && *mark <= rubric.out_of ? mark : std::nullopt;
  });
}

void Worksheet::lend_mark(std::optional<double> mark, Result& result) const {
  if (replaces_marks_ && result.own_range().mark())
    result.take_sheet_mark(std::nullopt);
  else if (mark)
    result.take_sheet_mark(mark);
}

void Worksheet::lend_marks(Gradebook& book) const {
  const std::vector<std::optional<double>> marks = marks_of(book.authors(), book.rubric);
  for (std::size_t i = 0; i < marks.size(); ++i) lend_mark(marks[i], book.results[i]);
}

std::vector<std::string> Worksheet::disagreements(const Gradebook& book) const {
  const auto places = rows_of(book.authors());
  std::vector<std::string> names;
  for (std::size_t i = 0; i < places.size(); ++i) {
    const Result& result = book.results[i];
    const std::optional<double> own = result.own_range().mark();
    // Where Recreo has no mark, the sheet's is in doubt only if it could not be taken.
    const auto differs = [&](std::size_t row) { return has_grade(row) && (!own || grade_in(row) != own); };
    if ((own || !result.sheet_mark) && has_any(places[i], differs))
      names.push_back(result.work.author.in_full());
  }
  return names;
}

bool Worksheet::takes_mark(const Result& result, std::size_t row) const {
  return has_grade(row) ? replaces_marks_ && result.own_range().mark() : result.mark().has_value();
}

std::string Worksheet::comment_for(const Result& result, std::size_t row, Language language) const {
  const bool is_marked_anew = takes_mark(result, row);
  std::string cell = replaces_marks_ && is_marked_anew
                         ? ""
                         : without_lines(rows_[row][*comment_], result.decision.withdrawn);
  const bool needs_summary = is_marked_anew || (trimmed(cell).empty() && result.mark() &&
                                                !result.sheet_mark && grade_in(row) == result.mark());
  for (const std::string& part :
       {result.decision.comment, needs_summary ? short_comment(result).in(language) : ""}) {
    const std::string markup = comment_markup(part);
    if (!contains(cell, markup)) cell += (cell.empty() ? "" : std::string(line_break)) + markup;
  }
  return cell;
}

std::string Worksheet::filled_in(const Gradebook& book, Language language, bool decimal_comma) const {
  std::vector<CsvRow> rows = rows_;
  for (CsvRow& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      // Guards against formulas, except in the cells that Moodle reads back and in its dash for a missing
      // date.
      if (i != grade_ && i != comment_ && row[i] != "-") row[i] = as_csv_text(row[i]);
    }
  }
  const auto places = rows_of(book.authors());
  for (std::size_t i = 0; i < places.size(); ++i) {
    const std::optional<double> mark = book.results[i].mark();
    std::string grade = decimal(mark.value_or(0), 2).key();
    std::replace(grade.begin(), grade.end(), '.', decimal_sign_.value_or(decimal_comma ? ',' : '.'));
    for (const std::size_t row : places[i]) {
      if (takes_mark(book.results[i], row)) rows[row][*grade_] = grade;
      if (comment_) rows[row][*comment_] = comment_for(book.results[i], row, language);
    }
  }
  return csv_of(rows, separator_);
}

}  // namespace recreo::grade
