#include "grade/running/trace.hpp"

#include <algorithm>

#include "text/phrases.hpp"

namespace recreo::grade {

Text Draw::value() const {
  if (count == 0) return decimal(quantile, 4);
  return verbatim(std::to_string(low + static_cast<std::int64_t>(quantile * static_cast<double>(count))));
}

std::string Trace::text(std::size_t first, std::size_t last) const {
  std::string all;
  for (std::size_t place = first; place < std::min(last, events.size()); ++place) {
    if (const auto* printed = at<Printed>(place)) all += printed->text;
    if (at<Prompt>(place) != nullptr) all += '\n';
  }
  count_steps(all.size() / 16);
  return all;
}

std::string Trace::screen(std::size_t last) const {
  last = std::min(last, events.size());
  std::size_t first = last;
  while (first > 0 && at<Prompt>(first - 1) == nullptr && at<Draw>(first - 1) == nullptr) --first;
  return text(first, last);
}

}  // namespace recreo::grade
