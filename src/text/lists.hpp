// What std::ranges would do, which the page's compiler lacks.
#pragma once

#include <functional>
#include <vector>

namespace recreo {

// What `change`, a function or a member, makes of each item.
auto mapped(const auto& items, auto change) {
  std::vector<std::decay_t<decltype(std::invoke(change, *std::begin(items)))>> results;
  results.reserve(std::size(items));
  for (const auto& item : items) results.push_back(std::invoke(change, item));
  return results;
}

template <class Item>
std::vector<Item> operator+(std::vector<Item> items, const std::vector<Item>& more) {
  items.insert(items.end(), more.begin(), more.end());
  return items;
}

}  // namespace recreo
