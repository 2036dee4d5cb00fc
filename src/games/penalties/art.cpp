#include "games/penalties/art.hpp"

#include <numbers>

#include "scene/lettering.hpp"
#include "scene/tokens.hpp"

namespace recreo::penalties {
namespace {

constexpr double pi = std::numbers::pi;
constexpr double flight_seconds = 0.45;
constexpr int flight_legs = 8;

// Where a ball kicked at `zone` ends, and where a keeper who dives there puts his gloves.
Point aim_of(int zone, const Lattice& mouth) {
  const Spot spot = spot_of(zone);
  return mouth.middle(spot) + Point{(spot.col - 1) * 14.0, is_high(zone) ? -10.0 : 12.0};
}

void add_pitch(Sheet& sheet, const Box& scene, double goal_line) {
  sheet.add(Rectangle{{scene.x, scene.y, scene.width, goal_line - scene.y}, {rgb(0x16294A)}});
  double y = goal_line - 26;
  for (int stripe = 0; y < bottom(scene); ++stripe) {
    sheet.add(Rectangle{{scene.x, y, scene.width, bottom(scene) - y},
                        {rgb(stripe % 2 == 0 ? 0x2F9247 : 0x3AA353)}});
    y += 26 + 7 * stripe;
  }
  sheet.add(Rectangle{{scene.x, goal_line - 2, scene.width, 4}, {rgb(0xFFFFFF, 220)}});
}

void add_goal(Sheet& sheet, const Lattice& mouth) {
  const Box& box = mouth.box;
  add_grid_lines(sheet, {box, 14, 33}, rgb(0xFFFFFF, 46), 1);
  add_grid_lines(sheet, mouth, rgb(0xFFFFFF, 150), 2);
  const Box frame = grown(box, 5);
  sheet.add(Path{{{frame.x, bottom(box) - 2},
                  {frame.x, frame.y},
                  {right(frame), frame.y},
                  {right(frame), bottom(box) - 2}},
                 pen(palette::paper, 10)});
}

void add_zones(Sheet& sheet, const Lattice& mouth, bool takes_kick) {
  for (int zone = 1; zone <= zones; ++zone) {
    const Box box = mouth.tile(spot_of(zone));
    const Point at{box.x + 22, box.y + 22};
    sheet.add(circle(at, 16, {rgb(0xFFFFFF, 235)}));
    sheet.add(bold_label(at, std::to_string(zone), 21, palette::ink));
    if (takes_kick) sheet.add(Target{box, std::to_string(zone)});
  }
}

// The keeper's joints on one side, from his hips: x to that side and y toward his head.
struct Pose {
  Point elbow;
  Point glove;
  Point knee;
  Point boot;
};
constexpr Pose ready{{36, 30}, {50, 48}, {20, -30}, {22, -62}};
constexpr Pose stretched{{24, 70}, {15, 98}, {11, -32}, {18, -62}};
constexpr Pose crouched{{32, 22}, {17, 2}, {34, -14}, {26, -38}};

std::vector<Shape> keeper(Point hips, Point up, const Pose& pose) {
  constexpr Colour shirt = rgb(0xFFC928);
  constexpr Colour skin = rgb(0xD9A06F);
  constexpr Colour shorts = rgb(0x0D1117);
  const auto place = [&](Point joint, double side = 1) {
    return hips + quarter_turn(up) * (joint.x * side) + up * joint.y;
  };
  std::vector<Shape> shapes;
  for (const double side : {-1, 1}) {
    const Point hip = place({8, -2}, side);
    const Point knee = place(pose.knee, side);
    const Point boot = place(pose.boot, side);
    shapes.insert(shapes.end(), {line(hip, knee, skin, 13), line(knee, boot, shirt, 12),
                                 line(hip, between(hip, knee, 0.55), shorts, 18),
                                 line(boot, place(pose.boot + Point{8, -2}, side), shorts, 11)});
  }
  shapes.insert(
      shapes.end(),
      {Path{{place({-11, 8}), place({11, 8}), place({14, 44}), place({-14, 44})}, {shirt, shirt, 10}},
       circle(place({0, 67}), 14, {rgb(0x4A2C17)}), circle(place({0, 63}), 12.5, {skin})});
  for (const double side : {-1, 1}) {
    shapes.insert(shapes.end(),
                  {circle(place({4.5, 65}, side), 1.7, {palette::ink}),
                   Path{{place({15, 43}, side), place(pose.elbow, side), place(pose.glove, side)},
                        pen(blend(shirt, palette::curve, 0.25), 11)},
                   circle(place(pose.glove, side), 9.5, {rgb(0x5FE0F0), palette::ink, 1.5})});
  }
  return shapes;
}

Point standing_place(const Lattice& mouth) { return {centre(mouth.box).x, bottom(mouth.box) - 66}; }

// Fast at first and slowing down, like anything thrown.
Sprite thrown(std::vector<Shape> shapes, Point from, Point to, double arc) {
  std::vector<Point> stops;
  for (int leg = 0; leg <= flight_legs; ++leg) {
    const double share = std::sin(pi / 2 * leg / flight_legs);
    stops.push_back(between(from, to, share) - Point{0, arc * std::sin(pi * share)});
  }
  return travelling(std::move(shapes), stops, flight_seconds / flight_legs);
}

Sprite dive(int zone, const Lattice& mouth) {
  const Point gloves = aim_of(zone, mouth);
  const double side = spot_of(zone).col - 1;
  const Pose& pose = side == 0 && !is_high(zone) ? crouched : stretched;
  const Point up = heading({}, {side, is_high(zone) ? -0.32 : -0.08});
  const Point hips = gloves - up * pose.glove.y;
  return thrown(keeper(hips, up, pose), standing_place(mouth), hips, 10);
}

std::vector<Shape> ball(Point at, double radius) {
  constexpr int corners = 5;
  std::vector<Shape> shapes{circle(at, radius, {palette::paper, palette::ink, 1.5})};
  Path patch{{}, {palette::ink}};
  for (int i = 0; i < corners; ++i) {
    const double angle = 2 * pi * i / corners - pi / 2;
    const auto point = [&](double turn, double reach) { return at + polar(angle + turn, reach * radius); };
    patch.points.push_back(point(0, 0.4));
    shapes.insert(shapes.end(), {line(point(0, 0.4), point(0, 0.75), palette::ink, 1.2),
                                 Path{{point(0, 0.68), point(0.33, 0.88), point(0.28, 1), point(0, 1),
                                       point(-0.28, 1), point(-0.33, 0.88)},
                                      {palette::ink}}});
  }
  shapes.emplace_back(std::move(patch));
  return shapes;
}

void add_kick(Sheet& sheet, const Kick& kick, const Lattice& mouth, Point spot) {
  constexpr double arc = 26;
  constexpr int dots = 16;
  const Point aim = aim_of(kick.shot, mouth);
  for (int dot = 1; dot < dots; ++dot) {
    const double share = static_cast<double>(dot) / dots;
    const Point at = between(spot, aim, share) - Point{0, arc * std::sin(pi * share)};
    sheet.add(circle(at, 3.5 - 1.5 * share, {rgb(0xFFFFFF, 170)}));
  }
  sheet.add(dive(kick.dive, mouth));
  sheet.add(thrown(ball(aim, 17), spot, aim, arc));
  const Text verdict = kick.is_goal() ? say("GOAL!", "¡GOL!") : say("SAVED!", "¡ATAJADA!");
  const Box banner{Sheet::margin + 16, spot.y - 24, 196, 48};
  sheet.add(Rectangle{banner, {palette::paper}, 24});
  sheet.add(bold_label(centre(banner), sheet(verdict), 27, colour_of(kick)));
}

}  // namespace

void add_scene(Sheet& sheet, std::optional<Kick> kick, bool takes_kick) {
  const Box scene = sheet.take(400);
  const Lattice mouth{{scene.x + 36, scene.y + 36, scene.width - 72, 230}, 2, 3};
  const Point spot{centre(scene).x, bottom(scene) - 44};
  sheet.set_board(scene);
  add_pitch(sheet, scene, bottom(mouth.box));
  add_goal(sheet, mouth);

  sheet.add(Ellipse{spot + Point{0, 16}, 20, 7, {rgb(0xFFFFFF, 220)}});
  if (!kick) {
    sheet.add(keeper(standing_place(mouth), {0, -1}, ready));
    sheet.add(ball(spot - Point{0, 4}, 22));
  } else {
    add_kick(sheet, *kick, mouth, spot);
  }
  add_zones(sheet, mouth, takes_kick);
}

}  // namespace recreo::penalties
