#include "core/setting.hpp"

#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo {

std::vector<Choice> Setting::listed() const {
  constexpr int most_listed = 6;
  std::vector<Choice> list = choices;
  if (kind != Kind::number || range.most - range.least >= most_listed) return list;
  for (std::int64_t n = range.least; n <= range.most; ++n) list.push_back({whole(n), whole(n)});
  return list;
}

Setting Setting::up_to(std::int64_t most) const {
  Setting changed = *this;
  changed.range.most = most;
  return changed;
}

Setting Setting::usually(std::int64_t number) const {
  Setting changed = *this;
  changed.usual = std::to_string(number);
  return changed;
}

const Setting* find_setting(const std::vector<Setting>& settings, std::string_view key) {
  return first_where(settings, [&](const Setting& one) { return one.key() == key; });
}

const Setting* setting_named(const std::vector<Setting>& settings, std::string_view typed) {
  return first_where(settings, [word = folded(typed)](const auto& one) { return one.name.is_spelled(word); });
}

}  // namespace recreo
