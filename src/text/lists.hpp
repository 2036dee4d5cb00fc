// What std::ranges would do, which the page's compiler lacks.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

namespace recreo {

// The result of `change`, a function or a member, for each item: mapped(choices, &Choice::name).
auto mapped(const auto& items, auto change) {
  std::vector<std::decay_t<decltype(std::invoke(change, *std::begin(items)))>> results;
  results.reserve(std::size(items));
  for (const auto& item : items) results.push_back(std::invoke(change, item));
  return results;
}

bool has_any(const auto& items, const auto& test) {
  return std::any_of(std::begin(items), std::end(items), test);
}

// The first item that passes `test`, or null.
const auto* first_where(const auto& items, const auto& test) {
  const auto found = std::find_if(std::begin(items), std::end(items), test);
  return found == std::end(items) ? nullptr : &*found;
}

bool has_item(const auto& items, const auto& item) {
  return std::find(std::begin(items), std::end(items), item) != std::end(items);
}

template <class Item>
std::vector<Item> operator+(std::vector<Item> items, const std::vector<Item>& more) {
  items.insert(items.end(), more.begin(), more.end());
  return items;
}

}  // namespace recreo
