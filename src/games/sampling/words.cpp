#include "games/sampling/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "text/phrases.hpp"

namespace recreo::sampling {

Text figure(double number, int places) {
  if (number >= 1e10) return verbatim(fmt::format("{:.{}e}", number, places == 0 ? 1 : 9));
  const int whole_digits = number < 10 ? 1 : static_cast<int>(std::log10(number)) + 1;
  return decimal(number, std::clamp(12 - whole_digits, 0, places));
}

Text chance(double share, int places) {
  const double last_place = std::pow(10.0, -places - 2);
  if (share > 0 && share < last_place) return say("{}%", "{} %", fmt::format("{:.1e}", 100 * share));
  if (share < 1 && share > 1 - last_place)
    return joined({verbatim(">"), percent(1 - last_place, places)}, "");
  return percent(share, places);
}

Text not_computed() { return say("not computed", "sin calcular"); }

}  // namespace recreo::sampling
