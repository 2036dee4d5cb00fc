// Drawings onto any Cairo surface.
#pragma once

#include <cairo.h>

#include <memory>

#include "scene/drawing.hpp"

namespace recreo {

struct CairoRelease {
  void operator()(cairo_t* context) const { cairo_destroy(context); }
  void operator()(cairo_surface_t* surface) const { cairo_surface_destroy(surface); }
};
using Surface = std::unique_ptr<cairo_surface_t, CairoRelease>;

// Where a drawing is on a surface.
struct Placement {
  double scale = 1;
  Point origin{};
};

class Painter {
 public:
  Painter(cairo_surface_t* surface, Placement placement);

  // The paper, and all that does not move.
  void paint_background(const Drawing& drawing);
  void paint_copy(cairo_surface_t* background);

  // Paints the sprites where they are `seconds` into their motion.
  void paint_sprites(const Drawing& drawing, double seconds);

  void paint(const std::vector<Shape>& shapes);

  [[nodiscard]] cairo_status_t status() const { return cairo_status(cairo_); }

 private:
  void paint(const Rectangle& rectangle);
  void paint(const Ellipse& ellipse);
  void paint(const Path& path);
  void paint(const Label& label);
  void fill_and_stroke(const Paint& paint);
  void use(Colour colour);

  std::unique_ptr<cairo_t, CairoRelease> owner_;
  cairo_t* cairo_;
};

// How long it is until every sprite is at rest.
double seconds_of_motion(const Drawing& drawing);

}  // namespace recreo
