#include "grade/comparing/quantities.hpp"

#include <algorithm>
#include <cmath>

#include "text/lists.hpp"

namespace recreo::grade {
namespace {

constexpr std::size_t most_quantities = 400;
constexpr std::size_t lines_of_a_step = 12;
constexpr std::size_t most_numbers_in_line = 8;  // more are a row of a board

using Address = std::pair<std::string, std::string>;
using Note = std::function<void(Address address, int value)>;
using Read = std::function<void(const Trace& trace, std::size_t first, std::size_t last, const Note& note)>;

std::vector<Quantity> gather(const std::vector<const Played*>& games, const StepsOf& steps_of,
                             const Read& read) {
  std::map<Address, std::vector<Series>> found;
  std::vector<std::size_t> lengths;
  for (std::size_t game = 0; game < games.size(); ++game) {
    const Trace& trace = games[game]->trace;
    const std::vector<std::size_t> ends = steps_of(*games[game]) + std::vector{trace.events.size()};
    lengths.push_back(ends.size());
    for (std::size_t step = 0; step < ends.size(); ++step) {
      read(trace, step > 0 ? ends[step - 1] : 0, ends[step], [&](Address address, int value) {
        count_steps(20);
        if (found.size() == most_quantities && !found.contains(address)) return;
        std::vector<Series>& all = found[std::move(address)];
        all.resize(games.size());
        all[game].resize(ends.size());
        all[game][step] = value;
      });
    }
  }
  std::vector<Quantity> quantities;
  for (auto& [address, all] : found) {
    std::set<int> values;
    for (std::size_t game = 0; game < all.size(); ++game) {
      Series& series = all[game];
      series.resize(lengths[game]);
      count_steps(series.size());
      for (std::size_t step = 0; step < series.size(); ++step) {
        if (series[step] && values.size() < 2) values.insert(*series[step]);
        if (!series[step] && step > 0 && step + 1 < series.size()) series[step] = series[step - 1];
      }
      if (!address.second.empty()) series.back().reset();
    }
    if (values.size() > 1) quantities.push_back({address.first, address.second, std::move(all)});
  }
  return quantities;
}

}  // namespace

Text Quantity::called() const {
  return name.empty() ? say("the number that you print", "el número que imprimes")
                      : say("`{}`", "`{}`", name);
}

std::vector<Quantity> variables_in(const std::vector<const Played*>& games, const StepsOf& steps_of) {
  return gather(games, steps_of,
                [](const Trace& trace, std::size_t first, std::size_t last, const Note& note) {
                  for (std::size_t place = first; place < last; ++place) {
                    const auto* state = trace.at<State>(place);
                    if (state == nullptr) continue;
                    for (const Variable& one : state->changed) note({one.scope, one.name}, one.value);
                  }
                });
}

std::vector<Quantity> printed_in(const std::vector<const Played*>& games, const StepsOf& steps_of) {
  return gather(games, steps_of,
                [](const Trace& trace, std::size_t first, std::size_t last, const Note& note) {
                  const OutputLines lines = lines_of(trace.text(first, last));
                  std::map<std::string, int> seen;
                  for (std::size_t i = 0; i < lines.size(); ++i) {
                    if (i >= lines_of_a_step && i + lines_of_a_step < lines.size()) continue;
                    std::vector<double> numbers;
                    for (const OutputWord& word : lines[i].words) {
                      if (word.number && std::abs(*word.number) < 1e6) numbers.push_back(*word.number);
                    }
                    if (numbers.empty() || numbers.size() > most_numbers_in_line) continue;
                    const std::string shape = lines[i].shape();
                    const std::string address = shape + std::to_string(seen[shape]++) + ' ';
                    for (std::size_t place = 0; place < numbers.size(); ++place)
                      note({address + std::to_string(place), ""}, static_cast<int>(numbers[place]));
                  }
                });
}

std::vector<Quantity> ranked(std::vector<Quantity> all, const std::function<double(const Quantity&)>& merit,
                             double least) {
  std::vector<std::tuple<double, std::size_t, std::size_t>> order;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const double found = merit(all[i]);
    if (found >= least) order.emplace_back(-found, all[i].name.empty() ? SIZE_MAX : all[i].name.size(), i);
  }
  std::sort(order.begin(), order.end());
  return mapped(order, [&](const auto& entry) { return std::move(all[std::get<2>(entry)]); });
}

Site last_change(const Trace& trace, const Quantity& variable, std::size_t first, std::size_t last) {
  const auto is_it = [&](const Variable& one) {
    return one.scope == variable.scope && one.name == variable.name;
  };
  for (std::size_t place = std::min(last, trace.events.size()); place > first; --place) {
    const auto* state = trace.at<State>(place - 1);
    if (state != nullptr && has_any(state->changed, is_it)) return state->site;
  }
  return {};
}

}  // namespace recreo::grade
