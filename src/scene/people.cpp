#include "scene/people.hpp"

#include <array>
#include <numbers>

#include "scene/geometry.hpp"

namespace recreo {
namespace {

using Mood = Character::Mood;

constexpr Colour outline = rgb(0x1A1E29);
constexpr Colour white = rgb(0xFCFCFA);
constexpr Colour gold = rgb(0xFFC928);

// Draws in hundredths of a tile, from its middle. `facing` mirrors everything.
class Sketch {
 public:
  Sketch(Point at, double size, double facing = 1) : at_(at), unit_(size / 100), facing_(facing) {}

  void oval(Point middle, double x_radius, double y_radius, Paint paint) {
    shapes_.emplace_back(Ellipse{place(middle), x_radius * unit_, y_radius * unit_, scaled(paint)});
  }
  void disc(Point middle, double radius, Paint paint) { oval(middle, radius, radius, paint); }
  void block(Point middle, double width, double height, double corner, Paint paint) {
    const Point top_left = place(middle) - Point{width, height} * (unit_ / 2);
    shapes_.emplace_back(
        Rectangle{{top_left.x, top_left.y, width * unit_, height * unit_}, scaled(paint), corner * unit_});
  }
  void path(const std::vector<Point>& points, Paint paint) {
    shapes_.emplace_back(Path{mapped(points, [&](Point point) { return place(point); }), scaled(paint)});
  }
  void letter(Point middle, const std::string& text, double size, Colour colour) {
    shapes_.emplace_back(bold_label(place(middle), text, size * unit_, colour));
  }
  std::vector<Shape> take() && { return std::move(shapes_); }

 private:
  [[nodiscard]] Point place(Point point) const { return at_ + Point{point.x * facing_, point.y} * unit_; }
  [[nodiscard]] Paint scaled(Paint paint) const {
    return {paint.fill, paint.stroke, paint.stroke_width * unit_};
  }

  Point at_;
  double unit_;
  double facing_;
  std::vector<Shape> shapes_;
};

constexpr Paint inked(Colour fill) { return {fill, outline, 1.8}; }

// Half an ellipse: the lower one, or with a negative `depth` the upper.
std::vector<Point> half_ellipse(Point middle, double half_width, double depth) {
  constexpr int steps = 10;
  std::vector<Point> points;
  for (int step = 0; step <= steps; ++step) {
    const Point round = polar(std::numbers::pi * step / steps, 1);
    points.push_back(middle + Point{round.x * half_width, round.y * depth});
  }
  return points;
}

// Where the hands and the feet are, the back one first.
struct Stance {
  std::array<Point, 2> hands;
  std::array<Point, 2> feet;
};

Stance stance_of(Mood mood) {
  constexpr std::array<Point, 2> standing{{{-8, 41}, {8, 41}}};
  constexpr std::array<Point, 2> running{{{-17, 38}, {13, 41}}};
  switch (mood) {
    case Mood::eager: return {{{{-26, 20}, {33, 1}}}, running};
    case Mood::worried: return {{{{-24, 4}, {30, -4}}}, running};
    case Mood::glad: return {{{{-31, -12}, {31, -12}}}, standing};
    case Mood::caught: return {{{{-28, -6}, {28, -6}}}, standing};
    case Mood::calm: break;
  }
  return {{{{-22, 24}, {22, 24}}}, standing};
}

void add_limbs(Sketch& sketch, Mood mood, Colour sleeves, Colour trousers, Colour skin) {
  const Stance stance = stance_of(mood);
  for (const int side : {0, 1}) {
    const double sign = 2 * side - 1;
    sketch.path({{6 * sign, 28}, stance.feet[side]}, pen(trousers, 10));
    sketch.oval(stance.feet[side] + Point{2, 2}, 8, 4, {outline});
    sketch.path({{13 * sign, 9}, stance.hands[side]}, pen(outline, 10.5));
    sketch.path({{13 * sign, 9}, stance.hands[side]}, pen(sleeves, 7.5));
    sketch.disc(stance.hands[side], 5, inked(skin));
  }
}

void add_eyes(Sketch& sketch, Mood mood, Point gaze) {
  for (const double side : {-1, 1}) {
    const Point eye{1.5 + 8 * side, -14};
    if (mood == Mood::glad) {
      sketch.path(half_ellipse(eye + Point{0, 1.5}, 3.6, -3.6), pen(outline, 2));
      continue;
    }
    sketch.oval(eye, 4.4, mood == Mood::worried ? 5.2 : 4.2, {white});
    sketch.disc(eye + gaze * 1.9, mood == Mood::worried ? 1.8 : 2.4, {outline});
    if (mood == Mood::eager)
      sketch.path({eye + Point{5 * side, -5.5}, eye + Point{-4.5 * side, -3}}, pen(outline, 2.2));
  }
}

void add_mouth(Sketch& sketch, Mood mood) {
  constexpr Point mouth{1.5, -3.5};
  constexpr Colour inside = rgb(0x7A1F25);
  switch (mood) {
    case Mood::calm: sketch.path(half_ellipse(mouth, 5.5, 2.8), pen(outline, 1.8)); break;
    case Mood::eager: sketch.path(half_ellipse(mouth - Point{0, 1}, 6.5, 4.5), {white, outline, 1.5}); break;
    case Mood::glad: sketch.path(half_ellipse(mouth - Point{0, 3}, 7.5, 7.5), {inside, outline, 1.5}); break;
    case Mood::worried: sketch.oval(mouth + Point{0, 1}, 3.6, 3.6, {inside, outline, 1.2}); break;
    case Mood::caught: sketch.path(half_ellipse(mouth + Point{0, 3}, 5.5, -3.2), pen(outline, 1.8)); break;
  }
}

void add_cop(Sketch& sketch, const Piece& piece, const std::string& number, Point gaze) {
  const Mood mood = piece.character.mood;
  const Colour skin = rgb(number == "1" ? 0xE9B98C : 0xB57A4B);
  add_limbs(sketch, mood, piece.colour, rgb(0x1B2747), skin);
  sketch.block({0, 17}, 31, 29, 8, inked(piece.colour));
  sketch.oval({0, -14}, 19.5, 17.5, inked(skin));
  add_eyes(sketch, mood, gaze);
  add_mouth(sketch, mood);
  sketch.path({{-18, -27}, {-24, -37}, {-12, -43}, {0, -45}, {12, -43}, {24, -37}, {18, -27}},
              inked(piece.colour));
  sketch.path(half_ellipse({1, -27}, 20, 5.5), inked(outline));
  sketch.path({{-17, -29}, {17, -29}}, pen(white, 2.2));
  sketch.path({{-4, -41}, {4, -41}, {4, -36}, {0, -32.5}, {-4, -36}}, {gold});
  sketch.letter({0, 18}, number, 25, white);
}

void add_robber(Sketch& sketch, const Piece& piece, Point gaze) {
  constexpr Colour skin = rgb(0xF0C9A4);
  constexpr Colour sacking = rgb(0xC9A15E);
  const Mood mood = piece.character.mood;
  if (mood != Mood::caught) {
    sketch.path({{-29, 6}, {-37, -5}, {-22, -5}}, inked(sacking));
    sketch.oval({-31, 19}, 14, 16, inked(sacking));
    sketch.letter({-34, 19}, "$", 17, rgb(0x4A3310));
  }
  add_limbs(sketch, mood, white, rgb(0x3A3F4B), skin);
  sketch.block({0, 17}, 31, 29, 8, inked(white));
  for (const double y : {10.0, 17.5, 25.0}) sketch.path({{-13.5, y}, {13.5, y}}, pen(outline, 3.8));
  sketch.oval({0, -14}, 19.5, 17.5, inked(skin));
  sketch.path({{-18, -15}, {-27, -20}, {-25, -14}, {-27, -8}}, {outline});
  sketch.block({0, -14}, 40, 13, 6, {outline});
  add_eyes(sketch, mood, mood == Mood::caught ? Point{0, 1} : gaze);
  add_mouth(sketch, mood);
  sketch.disc({0, -43}, 4.5, inked(white));
  sketch.path(half_ellipse({0, -26}, 18, -15), inked(piece.colour));
  sketch.block({0, -26}, 40, 7, 3.5, inked(blend(piece.colour, outline, 0.25)));
  if (mood == Mood::worried)
    sketch.path(half_ellipse({29, -24}, 4.2, 4.8) + std::vector<Point>{{29, -35}},
                {rgb(0x7CCBFF), outline, 1.3});
}

}  // namespace

std::vector<Shape> person(const Piece& piece, const std::string& mark, Point at, double size) {
  const Character& character = piece.character;
  const Point toward{static_cast<double>(character.gaze.col), static_cast<double>(character.gaze.row)};
  const double facing = toward.x < 0 ? -1 : 1;
  const Point gaze = heading({}, {std::abs(toward.x), toward.y});
  Sketch sketch(at, size, facing);
  sketch.oval({0, 43}, 27, 6, {rgb(0, 55)});
  if (character.role == Character::Role::cop) {
    add_cop(sketch, piece, mark.substr(mark.size() - 1), gaze);
  } else {
    add_robber(sketch, piece, gaze);
  }
  return std::move(sketch).take();
}

std::vector<Shape> cage(Point at, double size) {
  constexpr Colour steel = rgb(0x8D97A6);
  Sketch sketch(at, size);
  for (const double x : {-38.0, -22.0, 22.0, 38.0}) sketch.block({x, 0}, 4.6, 94, 2, inked(steel));
  for (const double y : {-47.0, 46.0}) sketch.block({0, y}, 86, 7, 3, inked(steel));
  sketch.block({0, 26}, 80, 4.6, 2, inked(steel));
  sketch.path(half_ellipse({0, 25}, 5, -8), pen(outline, 3));
  sketch.block({0, 30}, 17, 14, 3, inked(gold));
  sketch.disc({0, 30}, 2.2, {outline});
  return std::move(sketch).take();
}

}  // namespace recreo
