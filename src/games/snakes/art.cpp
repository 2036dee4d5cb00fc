#include "games/snakes/art.hpp"

#include <array>
#include <numbers>

#include "scene/lettering.hpp"
#include "scene/track.hpp"

namespace recreo::snakes {
namespace {

constexpr double die_size = 50;
constexpr double pi = std::numbers::pi;

// Ladders and snakes are as thick as suits a tile of this size. A crowd of them is drawn thinner.
double link_scale(const Lattice& lattice, std::size_t links) {
  return std::clamp(std::min(lattice.tile_size(), 320 / std::sqrt(links + 1.0)), links > 150 ? 6.0 : 20.0,
                    80.0);
}

// The middle line of a ladder or a snake. Short ones are slimmer, and in one row the ladders arch over the
// snakes, so that neither hides the other.
class LinkPath {
 public:
  LinkPath(const Link& link, const Lattice& lattice, double scale)
      : scale_(link.is_short ? 0.66 * scale : scale),
        from_(lattice.middle(link.from) + lane_of(link) * lattice.tile_size()),
        to_(lattice.middle(link.to) + lane_of(link) * lattice.tile_size()),
        arch_(link.climbs && link.from.row == link.to.row ? 0.11 * lattice.tile_size() : 0),
        bends_(std::clamp(std::round(span() / (1.15 * scale_)), 2.0, 12.0)),
        sway_(link.climbs ? 0
                          : std::min((link.is_short ? 0.1 : 0.2) * scale_, 0.14 * span()) *
                                (link.from.col % 2 == 0 ? 1 : -1)) {}

  [[nodiscard]] double scale() const { return scale_; }
  [[nodiscard]] double span() const { return length(to_ - from_); }
  [[nodiscard]] int bends() const { return static_cast<int>(bends_); }
  [[nodiscard]] Point at(double share) const {
    const double aside = sway_ * std::sin(pi * bends_ * share) * std::min(1.0, 0.3 + bends_ * share);
    return between(from_, to_, share) + quarter_turn(heading(from_, to_)) * aside -
           Point{0, arch_ * std::sin(pi * share)};
  }
  [[nodiscard]] Point forward(double share) const { return heading(at(share - 0.002), at(share + 0.002)); }

 private:
  static Point lane_of(const Link& link) {
    if (link.from.row != link.to.row) return {0.08, 0.17};
    return {0, link.climbs ? 0.08 : 0.35};
  }

  double scale_;
  Point from_;
  Point to_;
  double arch_;
  double bends_;
  double sway_;
};

void add_ladder(Sheet& sheet, const LinkPath& path) {
  constexpr Colour wood = rgb(0xD99A4A);
  constexpr Colour edge = rgb(0x74451A);
  const double scale = path.scale();
  const auto rail = [&](double share, double side) {
    return path.at(share) + quarter_turn(path.forward(share)) * (0.15 * scale * side);
  };
  const int rungs = std::clamp(static_cast<int>(path.span() / (0.3 * scale)), 2, 80);
  // One stroke goes up a rail, out along each rung and back, and down the other rail, so that a long ladder
  // is still two shapes.
  std::vector<Point> stroke{rail(0, 1)};
  for (int rung = 0; rung < rungs; ++rung) {
    const double share = (rung + 0.5) / rungs;
    stroke.insert(stroke.end(), {rail(share, 1), rail(share, -1), rail(share, 1)});
  }
  const double last_rung = (rungs - 0.5) / rungs;
  stroke.insert(stroke.end(), {rail(1, 1), rail(last_rung, 1), rail(last_rung, -1), rail(1, -1)});
  for (int rung = rungs - 1; rung >= 0; --rung) stroke.push_back(rail(static_cast<double>(rung) / rungs, -1));
  sheet.add(Path{stroke, pen(edge, 0.085 * scale)});
  sheet.add(Path{stroke, pen(wood, 0.048 * scale)});
}

// A ladder that hardly rises has no top to show where it leads.
void add_arrowhead(Sheet& sheet, const LinkPath& path) {
  const Point ahead = path.forward(1) * path.scale();
  const Point base = path.at(1) - ahead * 0.1;
  sheet.add(Path{{base + quarter_turn(ahead) * 0.27, base + ahead * 0.42, base - quarter_turn(ahead) * 0.27},
                 {palette::good, palette::paper, 0.03 * path.scale()}});
}

void add_snake_head(Sheet& sheet, const LinkPath& path, const Paint& skin) {
  const double scale = path.scale();
  const Point ahead = path.forward(0) * -scale;
  const auto place = [&](double forward, double aside) {
    return path.at(0) + ahead * forward + quarter_turn(ahead) * aside;
  };
  sheet.add(Path{{place(0.15, 0), place(0.28, 0), place(0.34, 0.04), place(0.28, 0), place(0.34, -0.04)},
                 pen(palette::bad, 0.028 * scale)});
  Path head{{}, skin};
  constexpr int corners = 20;
  for (int i = 0; i < corners; ++i) {
    const Point round = polar(2 * pi * i / corners, 1);
    head.points.push_back(place(0.2 * round.x, 0.15 * round.y * (1 - 0.2 * round.x)));
  }
  sheet.add(std::move(head));
  for (const double side : {-0.07, 0.07}) {
    sheet.add(circle(place(0.03, side), 0.052 * scale, {palette::paper}));
    sheet.add(circle(place(0.045, side), 0.028 * scale, {palette::ink}));
  }
}

void add_snake(Sheet& sheet, const LinkPath& path, Colour colour) {
  const double scale = path.scale();
  const Paint skin{colour, blend(colour, palette::ink, 0.55), 0.022 * scale};
  const auto girth = [&](double share) { return scale * (0.012 + 0.085 * std::min(1.0, 2.2 * (1 - share))); };
  const int joints = 10 * path.bends();
  Path body{std::vector<Point>(2 * joints + 2), skin};
  for (int i = 0; i <= joints; ++i) {
    const double share = static_cast<double>(i) / joints;
    const Point across = quarter_turn(path.forward(share)) * girth(share);
    body.points[i] = path.at(share) + across;
    body.points[2 * joints + 1 - i] = path.at(share) - across;
  }
  sheet.add(std::move(body));
  const int spots = scale < 24 ? 0 : static_cast<int>(path.span() / (0.24 * scale));
  for (int i = 1; i < spots; ++i) {
    const double share = static_cast<double>(i) / spots;
    sheet.add(circle(path.at(share), 0.42 * girth(share), {blend(colour, rgb(0xFFF7C2), 0.8)}));
  }
  add_snake_head(sheet, path, skin);
}

void add_links(Sheet& sheet, const std::vector<Link>& links, const Lattice& lattice, double scale) {
  constexpr std::array skins{rgb(0x2F9E5B), rgb(0xD9534F), rgb(0x8A5BC7), rgb(0x1B9AAA), rgb(0xD45D9B)};
  for (const Link& link : links) {
    if (!link.climbs || link.from == link.to) continue;
    const LinkPath path(link, lattice, scale);
    add_ladder(sheet, path);
    if (link.is_short) add_arrowhead(sheet, path);
  }
  std::size_t snakes = 0;
  for (const Link& link : links) {
    if (link.climbs || link.from == link.to) continue;
    add_snake(sheet, LinkPath(link, lattice, scale), skins[snakes++ % skins.size()]);
  }
}

// In the corner that neither the square's number nor a token takes.
void add_labels(Sheet& sheet, const Grid& grid, const std::vector<Link>& links, const Lattice& lattice) {
  const double tile = lattice.tile_size();
  const double caption = caption_size(grid, lattice);
  for (const Link& link : links) {
    const double room = 0.82 * tile - text_width(grid.at(link.from).caption, caption);
    const Box box = lattice.tile(link.from);
    const Point at{right(box) - 0.06 * tile, box.y + 0.08 * tile + 0.45 * caption};
    const Label label = fitted({at, link.label, caption, palette::paper, Label::Anchor::end, true}, room);
    if (link.label.empty() || label.size < type::smallest) continue;
    const Colour colour = link.label.starts_with('+') ? palette::good : palette::bad;
    sheet.add(Rectangle{grown(bounds(label), 0.02 * tile), {colour}, 0.3 * label.size});
    sheet.add(label);
  }
}

// A token hops from square to square, and glides along each ladder or snake that ends its way.
std::vector<Point> itinerary(const Piece& piece, const std::vector<Link>& links, const Lattice& lattice,
                             double scale) {
  constexpr std::size_t most_glides = 6;
  std::vector<Spot> spots = piece.trail + std::vector{piece.spot};
  std::vector<const Link*> taken;
  for (; spots.size() > 1 && taken.size() < most_glides; spots.pop_back()) {
    const Link* const link = first_where(links, [&](const Link& one) {
      return one.from == spots[spots.size() - 2] && one.to == spots.back();
    });
    if (link == nullptr) break;
    taken.insert(taken.begin(), link);
  }
  std::vector<Point> points{lattice.middle(spots.front())};
  for (std::size_t hop = 1; hop < spots.size(); ++hop) {
    for (const double share : {0.25, 0.5, 0.75, 1.0}) {
      const Point lift{0, -0.2 * lattice.tile_size() * std::sin(pi * share)};
      points.push_back(between(lattice.middle(spots[hop - 1]), lattice.middle(spots[hop]), share) + lift);
    }
  }
  constexpr int legs = 24;
  for (const Link* link : taken) {
    const LinkPath path(*link, lattice, scale);
    for (int leg = 0; leg <= legs; ++leg) points.push_back(path.at(static_cast<double>(leg) / legs));
  }
  return points;
}

Sprite die_showing(std::optional<int> face, Colour colour) {
  const Box box{Sheet::width - Sheet::margin - die_size, Sheet::margin - 3, die_size, die_size};
  std::vector<Shape> shapes{Rectangle{box, {palette::paper, colour, 3}, 10}};
  if (!face) {
    shapes.emplace_back(bold_label(centre(box), "?", 28, palette::soft_ink));
    return {shapes};
  }
  const auto add_pip = [&](Point place) {
    shapes.emplace_back(circle(centre(box) + place * (0.25 * die_size), 0.09 * die_size, {palette::ink}));
  };
  constexpr std::array pairs{Point{1, -1}, Point{1, 1}, Point{1, 0}};
  if (*face % 2 == 1) add_pip({0, 0});
  for (int pair = 0; pair < *face / 2; ++pair) {
    add_pip(pairs[pair]);
    add_pip(pairs[pair] * -1);
  }
  return {shapes, {{-14, -7}, {-8, 2}, {-4, -4}, {0, 0}}, 0.2};
}

// The die is edged in the colour of the token that it moved.
Colour mover_colour(const Grid& grid) {
  const Piece* const moved =
      first_where(grid.pieces, [](const Piece& piece) { return !piece.trail.empty(); });
  return moved != nullptr ? moved->colour : palette::soft_ink;
}

}  // namespace

Drawing draw_race(const Grid& grid, const std::vector<Link>& links, std::optional<int> die, bool takes_throw,
                  Language language) {
  Sheet sheet(grid.title, language, die_size + 2 * Sheet::margin);
  const Lattice lattice = add_track(sheet, grid);
  const double scale = link_scale(lattice, links.size());
  add_links(sheet, links, lattice, scale);
  add_captions(sheet, grid, lattice, !links.empty());
  add_labels(sheet, grid, links, lattice);
  Grid unlinked = grid;  // a ladder or a snake shows where it leads better than a note can
  for (const Link& link : links) unlinked.at(link.from).note.clear();
  add_notes(sheet, unlinked, lattice);
  add_tokens(
      sheet, grid, lattice, [&](const Piece& piece) { return itinerary(piece, links, lattice, scale); },
      0.03);
  if (!grid.pieces.empty()) sheet.add(die_showing(die, mover_colour(grid)));
  add_targets(sheet, grid, lattice);
  add_keys(sheet, grid, Swatch::disc);
  Drawing drawing = std::move(sheet).finish();
  if (takes_throw) drawing.targets.push_back({{0, 0, drawing.width, drawing.height}, "throw"});
  return drawing;
}

}  // namespace recreo::snakes
