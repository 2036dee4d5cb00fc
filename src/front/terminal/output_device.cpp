#include "front/terminal/output_device.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "system/environment.hpp"
#include "text/strings.hpp"

namespace recreo::terminal {
namespace {

// Wide enough for any board or sentence, so that a pipe's lines are never wrapped.
constexpr int pipe_columns = 1000;
constexpr int usual_columns = 80;

OutputDevice::Colours colours_of(const std::string& term) {
  if (!environment({"NO_COLOR"}).empty() || term.starts_with("vt")) return OutputDevice::Colours::none;
  const std::string depth = environment({"COLORTERM"});
  if (depth == "truecolor" || depth == "24bit") return OutputDevice::Colours::direct;
  return term.find("256") != term.npos ? OutputDevice::Colours::indexed : OutputDevice::Colours::basic;
}

// By hue: the nearest of eight would turn the green of an empty cell as yellow as a possible move.
int basic_number(Colour colour) {
  constexpr int black = 0;
  constexpr int white = 7;
  const auto [low, high] = std::minmax({colour.red, colour.green, colour.blue});
  if (high - low < 48) return ink_on(colour) == palette::ink ? white : black;
  const double threshold = low + 0.45 * (high - low);
  return (colour.red > threshold ? 1 : 0) + (colour.green > threshold ? 2 : 0) +
         (colour.blue > threshold ? 4 : 0);
}

// xterm's palette: a cube of six levels a side from number 16, and 24 greys from 232.
int indexed_number(Colour colour) {
  const auto [low, high] = std::minmax({colour.red, colour.green, colour.blue});
  if (high - low < 24 && high < 240) return 232 + std::clamp(((low + high) / 2 - 3) / 10, 0, 23);
  const auto level = [](int channel) { return channel < 48 ? 0 : channel < 115 ? 1 : (channel - 35) / 40; };
  return 16 + 36 * level(colour.red) + 6 * level(colour.green) + level(colour.blue);
}

}  // namespace

OutputDevice device_at(int descriptor, Language language, bool plain) {
  const std::string locale = folded(environment({"LC_ALL", "LC_CTYPE", "LANG"}));
  OutputDevice device{.language = language,
                      .is_terminal = ::isatty(descriptor) == 1,
                      .unicode = locale.find("utf-8") != locale.npos || locale.find("utf8") != locale.npos,
                      .columns = pipe_columns};
  if (!device.is_terminal) return device;
  winsize size{};
  device.columns =
      ::ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : usual_columns;
  const std::string term = environment({"TERM"});
  if (term.empty() || term == "dumb") return device;
  device.colours = colours_of(term);
  device.moves_cursor = !plain;
  return device;
}

int colour_number(Colour colour, OutputDevice::Colours colours) {
  if (colours == OutputDevice::Colours::direct) return colour.red << 16 | colour.green << 8 | colour.blue;
  return colours == OutputDevice::Colours::indexed ? indexed_number(colour) : basic_number(colour);
}

int ink_number(Colour ink, Colour paper, OutputDevice::Colours colours) {
  if (colours != OutputDevice::Colours::basic || paper == palette::none) return colour_number(ink, colours);
  constexpr std::array white_or_black{7, 7, 0, 0, 7, 7, 0, 0};
  return white_or_black[basic_number(paper)];
}

std::string encoded(std::string_view text, const OutputDevice& device) {
  if (device.unicode) return std::string(text);
  // What reads a pipe or a file expects UTF-8 words, whatever the locale.
  return device.is_terminal ? ascii(text) : plain_signs(text);
}

}  // namespace recreo::terminal
