#include "games/penalties/scoreboard.hpp"

#include <algorithm>

#include "games/penalties/words.hpp"
#include "scene/geometry.hpp"
#include "scene/lettering.hpp"
#include "text/phrases.hpp"

namespace recreo::penalties {
namespace {

constexpr double disc_pitch = 38;

int goals_in(const std::vector<Kick>& kicks) {
  return static_cast<int>(
      std::count_if(kicks.begin(), kicks.end(), [](Kick kick) { return kick.is_goal(); }));
}

// A tick or a cross, so that the score does not rest on telling red from green.
void add_result(Sheet& sheet, const Kick& kick, Point at) {
  sheet.add(circle(at, 15, {colour_of(kick)}));
  const std::vector<Point> tick{{-7, 0}, {-2, 6}, {7, -5}};
  const std::vector<Point> cross{{-5, -5}, {5, 5}, {0, 0}, {5, -5}, {-5, 5}};
  Path sign{kick.is_goal() ? tick : cross, pen(palette::paper, 3)};
  for (Point& point : sign.points) point = point + at;
  sheet.add(std::move(sign));
}

// Draws `shown` discs from kick number `first`, starting at `at`. An ellipsis stands for earlier kicks.
void add_discs(Sheet& sheet, const std::vector<Kick>& kicks, int first, int shown, Point at) {
  if (first > 0) sheet.add(Label{at - Point{28, 2}, "…", type::body, palette::soft_ink});
  for (int i = first; i < first + shown; ++i, at.x += disc_pitch) {
    if (i < std::ssize(kicks)) {
      add_result(sheet, kicks[i], at);
    } else {
      sheet.add(circle(at, 14, {palette::rule, palette::wall, 1.5}));
    }
  }
}

}  // namespace

int ScoreRow::goals() const { return goals_in(kicks); }

Colour colour_of(const Kick& kick) { return kick.is_goal() ? palette::good : palette::bad; }

void add_score(Sheet& sheet, const std::vector<Kick>& kicks, int kicks_in_all) {
  constexpr int most_shown = 15;
  const int taken = static_cast<int>(kicks.size());
  const int shown = std::min(kicks_in_all, most_shown);
  add_discs(sheet, kicks, std::max(0, taken - shown), shown,
            centre(sheet.take(54)) + Point{-(shown - 1) / 2.0 * disc_pitch, 2});
  const int goals = goals_in(kicks);
  const Text score =
      joined({counted_goals(goals), counted(taken - goals, say("save", "atajada"), say("saves", "atajadas")),
              taken < kicks_in_all ? say("{} to go", "{} por patear", whole(kicks_in_all - taken)) : Text()},
             "  ·  ");
  sheet.add(Label{centre(sheet.take(type::body + 4)), sheet(score), type::body});
}

void add_scoreboard(Sheet& sheet, const std::vector<ScoreRow>& rows, const Text& caption) {
  constexpr int most_shown = 8;
  constexpr double name_width = 200;
  const int shown = std::min(rows.front().due, most_shown);
  const int first =
      std::clamp(static_cast<int>(rows.back().kicks.size()) + 1 - shown, 0, rows.front().due - shown);
  sheet.take(8);
  for (const ScoreRow& row : rows) {
    const Box band = sheet.take(44);
    const double y = centre(band).y;
    if (row.kicks_next) sheet.add(Rectangle{grown(band, -1), {rgb(0xFFF3C4), rgb(0xE0A800), 1.5}, 10});
    const Label name{{band.x + 12, y}, sheet(row.name),      type::body + 2,
                     palette::ink,     Label::Anchor::start, true};
    sheet.add(fitted(name, name_width));
    add_discs(sheet, row.kicks, first, shown, {band.x + name_width + 52, y});
    const std::string goals = std::to_string(row.goals());
    sheet.add(fitted({{right(band) - 12, y}, goals, 28, palette::ink, Label::Anchor::end, true}, 60));
  }
  sheet.add(fitted({centre(sheet.take(type::body + 18)), sheet(caption), type::body}, Sheet::inner_width));
}

}  // namespace recreo::penalties
