// What a picture shows, before anyone decides where things go. The terminal lays these out in characters;
// layout.hpp lays them out as shapes for the window, the figure files and the page.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "scene/colour.hpp"
#include "text/text.hpp"

namespace recreo {

// A tile's place, from 0, with (0, 0) at the top left.
struct Spot {
  int row = 0;
  int col = 0;
  bool operator==(const Spot&) const = default;
};

struct Tile {
  Colour fill;
  std::string caption{};  // in the corner: the number of a square or a zone
  std::string note{};     // in the middle: "+3", "→38", a heat map's value
  char glyph = '.';       // shown in place of the fill where there is no colour
  std::string answer{};   // what a click on the tile types; empty if it takes none
};

// Who a piece is and how it feels, for a look that draws people.
struct Character {
  enum class Role { cop, robber };
  enum class Mood { calm, eager, worried, glad, caught };

  Role role = Role::cop;
  Mood mood = Mood::calm;
  Spot gaze{};  // the offset to the piece that he looks at
  bool to_move = false;
};

struct Piece {
  Spot spot;
  Text mark;  // one or two characters
  Colour colour;
  std::vector<Spot> trail{};       // the spots that it has just come through, in order, without `spot`
  std::vector<std::string> art{};  // for a large terminal tile, with `@` where the mark goes
  Character character{};
};

// A move shown on the board. `good` tells the better move from the one played.
struct Arrow {
  Spot from;
  Spot to;
  bool good = true;
};

struct LegendEntry {
  Colour colour;
  Text mark;
  Text label;
};

// The ends of a heat map's range of colours.
struct HeatScale {
  Text title;
  Text low;
  Text high;
};

struct Grid {
  enum class Kind {
    matrix,  // square cells under numbered rows and columns; a piece fills its cell
    track,   // numbered squares that several pieces may share
    goal,    // a few large zones between posts
  };

  // How a matrix is drawn: as a colour map, or as a street with walls and people.
  enum class Look { plain, street };

  Kind kind = Kind::matrix;
  Text title;
  int rows = 0;
  int cols = 0;
  std::vector<Tile> tiles;  // row by row; palette::none marks a gap
  std::vector<Piece> pieces;
  std::vector<Arrow> arrows;
  std::vector<LegendEntry> legend;
  std::optional<HeatScale> scale;
  Spot focus;  // stays in sight when the grid does not fit
  Look look = Look::plain;
  Text shout{};  // a banner over the street look: "CAUGHT!"

  Tile& at(Spot spot) { return tiles[spot.row * cols + spot.col]; }
  [[nodiscard]] const Tile& at(Spot spot) const { return tiles[spot.row * cols + spot.col]; }
};

// Some rows and columns of a grid.
struct Region {
  Spot first;
  int rows = 0;
  int cols = 0;

  [[nodiscard]] Spot relative(Spot spot) const { return {spot.row - first.row, spot.col - first.col}; }
  [[nodiscard]] bool contains(Spot spot) const {
    const Spot at = relative(spot);
    return at.row >= 0 && at.row < rows && at.col >= 0 && at.col < cols;
  }
};

// Bars, with a curve over them or none.
struct Chart {
  Text title;
  Text x_title;
  Text y_title;
  std::vector<double> bars;
  std::vector<Text> labels;   // one for each bar; without them the bars are numbered
  long long first_x = 0;      // the first bar's number
  long long x_step = 1;       // how many values each numbered bar stands for
  std::vector<double> curve;  // one value for each bar
  Text bars_name;             // the legend, when there is a curve
  Text curve_name;
  bool shares = false;  // the values are parts of 1, shown as percentages; otherwise they are counts
};

using Picture = std::variant<Grid, Chart>;

}  // namespace recreo
