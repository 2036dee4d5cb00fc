// What the place that we write to can show.
#pragma once

#include <string>
#include <string_view>

#include "scene/colour.hpp"
#include "text/text.hpp"

namespace recreo::terminal {

struct OutputDevice {
  enum class Colours { none, basic, indexed, direct };  // 0, 8, 256 and 2^24

  Language language = Language::english;
  Colours colours = Colours::none;
  bool is_terminal = false;
  bool moves_cursor = false;
  bool unicode = false;
  int columns = 0;
};

OutputDevice device_at(int descriptor, Language language, bool plain);

// The terminal's number for the nearest colour that it has.
int colour_number(Colour colour, OutputDevice::Colours colours);

// As colour_number, but always legible on `paper`: eight colours would merge many pairs.
int ink_number(Colour ink, Colour paper, OutputDevice::Colours colours);

// Replaces the characters that the device cannot show with ASCII ones.
std::string encoded(std::string_view text, const OutputDevice& device);

}  // namespace recreo::terminal
