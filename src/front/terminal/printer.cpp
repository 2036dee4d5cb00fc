#include "front/terminal/printer.hpp"

#include <unistd.h>

#include <cerrno>

#include "core/error.hpp"
#include "front/terminal/pictures.hpp"
#include "system/files.hpp"
#include "text/strings.hpp"

namespace recreo::terminal {
namespace {

// `layer` is '3' for the ink and '4' for the paper.
std::string colour_code(char layer, int number, OutputDevice::Colours colours) {
  using std::to_string;
  const std::string code{';', layer};
  if (colours == OutputDevice::Colours::basic) return code + to_string(number);
  if (colours == OutputDevice::Colours::indexed) return code + "8;5;" + to_string(number);
  return code + "8;2;" + to_string(number >> 16) + ';' + to_string(number >> 8 & 0xFF) + ';' +
         to_string(number & 0xFF);
}

std::u32string style_code(Style style, OutputDevice::Colours colours) {
  std::string code = "\033[0";
  if (style.bold) code += ";1";
  if (style.faint) code += ";2";
  if (style.ink != palette::none)
    code += colour_code('3', ink_number(style.ink, style.paper, colours), colours);
  if (style.paper != palette::none) code += colour_code('4', colour_number(style.paper, colours), colours);
  return code_points(code + 'm');
}

}  // namespace

void Printer::print(const Panel& panel) const {
  const bool styled = device_.colours != OutputDevice::Colours::none;
  std::u32string letters;
  for (const Panel::Row& row : panel.rows()) {
    Style style;
    for (const Glyph& glyph : row) {
      if (styled && glyph.style != style) letters += style_code(style = glyph.style, device_.colours);
      glyph.append_to(letters);
    }
    if (style != Style{}) letters += style_code({}, device_.colours);
    while (letters.ends_with(U' ')) letters.pop_back();
    letters += U'\n';
  }
  write(encoded(utf8(letters), device_));
}

void Printer::print(const Report& report) const { print(report_panel(report, device_)); }

void Printer::print(const Text& line, Style style) const {
  Panel panel;
  const std::string& text = line.in(device_.language);
  for (const std::string_view paragraph : split(text, "\n"))
    panel.add_paragraph(paragraph, device_.columns, style);
  print(panel);
}

void Printer::write(std::string_view bytes) const {
  if (write_all(descriptor_, bytes) || descriptor_ == STDERR_FILENO) return;
  // A reader that has had enough, such as `head`, needs no explanation, and nor does a signal to stop.
  if (errno == EPIPE || errno == EINTR) throw Error({});
  throw Error(say("Cannot write the output: {}.", "No se puede escribir la salida: {}.", reason_for(errno)));
}

}  // namespace recreo::terminal
