#include "front/canvas/figure.hpp"

#include <cairo-pdf.h>
#include <cairo-svg.h>

#include <boost/crc.hpp>
#include <cmath>

#include "core/error.hpp"
#include "core/seal.hpp"
#include "front/canvas/painter.hpp"
#include "system/files.hpp"
#include "system/interrupt.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo {
namespace {

enum class Format { png, svg, pdf };

constexpr double pixels_per_unit = 2;     // about 200 dpi across the text of a printed page
constexpr double points_per_unit = 0.75;  // as in CSS

Format format_of(const std::string& path) {
  const std::vector<std::string> extensions{".png", ".svg", ".pdf"};
  const std::string name = folded(path);
  for (std::size_t i = 0; i < extensions.size(); ++i) {
    if (name.ends_with(extensions[i])) return static_cast<Format>(i);
  }
  throw BadInput(say("The name of the picture, \"{}\", must end in {}.",
                     "El nombre de la imagen, «{}», debe terminar en {}.", path, one_of(extensions)),
                 "out");
}

cairo_status_t append(void* bytes, const unsigned char* data, unsigned length) {
  static_cast<std::string*>(bytes)->append(data, data + length);
  return CAIRO_STATUS_SUCCESS;
}

void check(cairo_status_t status) {
  if (status == CAIRO_STATUS_SUCCESS) return;
  throw Error(say("Cannot draw the picture: {}.", "No se puede dibujar la imagen: {}.",
                  cairo_status_to_string(status)));
}

void paint_at_rest(const Surface& surface, const Drawing& drawing, double scale) {
  Painter painter(surface.get(), {scale});
  painter.paint_background(drawing);
  painter.paint_sprites(drawing, seconds_of_motion(drawing));
  check(painter.status());
}

void finish(const Surface& surface) {
  cairo_surface_finish(surface.get());
  check(cairo_surface_status(surface.get()));
}

// The seal goes in a tEXt chunk before the final IEND. A PNG chunk is its length, its type, its data and a
// CRC.
std::string sealed_png(const std::string& bytes) {
  const std::string content("tEXtSoftware\0", 13);
  const std::size_t at = bytes.rfind("IEND") - 4;
  const std::string length{0, 0, 0, static_cast<char>(content.size() - 4 + seal_size)};
  std::string file = sealed(bytes.substr(0, at) + length + content, std::string(4, 0) + bytes.substr(at));
  boost::crc_32_type sum;
  sum.process_bytes(&file[at + 4], content.size() + seal_size);
  for (int i = 0; i < 4; ++i)
    file[at + 4 + content.size() + seal_size + i] = static_cast<char>(sum.checksum() >> (24 - 8 * i));
  return file;
}

// The seal is a comment just before `startxref`, where it shifts none of the offsets in the PDF's index.
std::string sealed_pdf(const std::string& bytes) {
  const std::size_t at = bytes.rfind("startxref");
  return sealed(bytes.substr(0, at) + '%', '\n' + bytes.substr(at));
}

std::string png_file(const Drawing& drawing) {
  std::string bytes;
  const Surface surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24,
                                                   std::ceil(drawing.width * pixels_per_unit),
                                                   std::ceil(drawing.height * pixels_per_unit)));
  paint_at_rest(surface, drawing, pixels_per_unit);
  check(cairo_surface_write_to_png_stream(surface.get(), append, &bytes));
  return sealed_png(bytes);
}

std::string svg_file(const Drawing& drawing) {
  std::string bytes;
  const Surface surface(cairo_svg_surface_create_for_stream(append, &bytes, drawing.width * points_per_unit,
                                                            drawing.height * points_per_unit));
  cairo_svg_surface_set_document_unit(surface.get(), CAIRO_SVG_UNIT_PT);
  paint_at_rest(surface, drawing, points_per_unit);
  finish(surface);
  return sealed(bytes + "<!-- ", " -->\n");
}

std::string pdf_file(int pages, const std::function<Drawing(int)>& page) {
  std::string bytes;
  const Surface surface(cairo_pdf_surface_create_for_stream(append, &bytes, 1, 1));
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATOR, "Recreo");
  for (int number = 0; number < pages; ++number) {
    if (number > 0 && interruption() != 0) throw Interrupted();
    const Drawing drawing = page(number);
    cairo_pdf_surface_set_size(surface.get(), drawing.width * points_per_unit,
                               drawing.height * points_per_unit);
    paint_at_rest(surface, drawing, points_per_unit);
    cairo_surface_show_page(surface.get());
  }
  finish(surface);
  return sealed_pdf(bytes);
}

}  // namespace

void check_figure_path(const std::string& path) {
  format_of(path);
  check_writable(path);
}

bool holds_pages(const std::string& path) { return format_of(path) == Format::pdf; }

void write_figure(const std::string& path, int pages, const std::function<Drawing(int)>& page) {
  check_figure_path(path);
  switch (format_of(path)) {
    case Format::png: return write_file(path, png_file(page(pages - 1)));
    case Format::svg: return write_file(path, svg_file(page(pages - 1)));
    case Format::pdf: return write_file(path, pdf_file(pages, page));
  }
}

void write_figure(const std::string& path, const Drawing& drawing) {
  write_figure(path, 1, [&](int) { return drawing; });
}

}  // namespace recreo
