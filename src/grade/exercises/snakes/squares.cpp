#include "grade/exercises/snakes/squares.hpp"

#include <algorithm>

#include "grade/exercises/snakes/dice.hpp"

namespace recreo::grade::snakes_exam {
namespace {

constexpr double least_merit = 0.4;
constexpr int fewest_changes = 4;

Quantity converted(Quantity number, const auto& convert) {
  number.name.clear();
  for (Series& series : number.games) {
    for (std::optional<int>& value : series) value = value ? std::optional(convert(*value)) : value;
  }
  return number;
}

// One player's square, from a number that holds that of whoever has just moved, or `lead` steps later.
Quantity of_seat(const Quantity& shared, std::size_t seat, std::size_t players, std::size_t lead) {
  Quantity own{shared.scope, "", shared.games};
  for (std::size_t game = 0; game < own.games.size(); ++game) {
    const Series& all = shared.games[game];
    Series& series = own.games[game];
    series[0].reset();
    for (std::size_t step = 1; step < all.size(); ++step) {
      series[step] = (step - 1) % players != seat ? series[step - 1]
                     : step + lead < all.size()   ? all[step + lead]
                                                  : std::nullopt;
    }
  }
  return own;
}

// It is there from the first rounds on, goes far, and does not just count.
bool may_be_square(const Quantity& number, const Course& course) {
  std::set<int> rises;
  int highest = 0;
  std::size_t earliest = SIZE_MAX;
  for_each_change(number, [&](std::size_t /*game*/, std::size_t step, int from, int to) {
    rises.insert(std::abs(to - from));
    highest = std::max({highest, from, to});
    earliest = std::min(earliest, step);
  });
  return rises.size() >= 3 && highest >= std::min(15, course.board().squares / 3) &&
         earliest <= 3 * static_cast<std::size_t>(course.players);
}

// A square may also be kept as what is left to the goal, before its jump, or in a place that the players
// share.
std::vector<Quantity> with_other_views(std::vector<Quantity> numbers, const Course& course, Form form,
                                       const std::function<double(const Quantity&)>& merit) {
  const int goal = course.board().squares;
  std::erase_if(numbers, [&](const Quantity& number) { return !may_be_square(number, course); });
  for (std::size_t i = 0, count = numbers.size(); i < count; ++i) {
    if (numbers[i].games[0].size() > 2 && numbers[i].games[0][2] > goal / 2)
      numbers.push_back(converted(numbers[i], [&](int left) { return goal - left; }));
  }
  for (std::size_t i = 0, count = numbers.size(); i < count && form.throws == 1 && course.players > 1; ++i) {
    for (int seat = 0; seat < course.players; ++seat) {
      for (const int lead : {0, course.players - 1})
        numbers.push_back(of_seat(numbers[i], seat, course.players, lead));
    }
  }
  for (Quantity& number : numbers) {
    // This view also hides half of a square's fault, so it must be clearly the better one.
    Quantity jumped =
        converted(number, [&](int square) { return landing(course.readings[0], square, 0).to; });
    if (merit(jumped) > merit(number) + 0.05) number = std::move(jumped);
  }
  return numbers;
}

// The share of its changes that follow the rules. One that breaks them on every throw still counts for
// something, if the same draw changes it by the same amount.
double merit_of(const Quantity& number, const std::vector<const Game*>& games, const snakes::Rules& rules,
                Form form) {
  double changes = 0;
  double right = 0;
  std::map<int, std::map<int, int>> rises;  // for each outcome of a draw
  for_each_change(number, [&](std::size_t game, std::size_t step, int from, int to) {
    ++changes;
    bool is_right = false;
    for (int i = 0; i < form.throws; ++i)
      is_right = is_right || landing(rules, from, form.face(*games[game], step, i, usual_face)).to == to;
    right += is_right && from <= rules.board().squares;
    ++rises[outcome_of(games[game]->draw(step * form.draws))][to - from];
  });
  if (changes < fewest_changes) return 0;
  double alike = 0;
  std::set<int> usual_rises;
  for (const auto& entry : rises) {
    const auto most = std::max_element(entry.second.begin(), entry.second.end(),
                                       [](const auto& a, const auto& b) { return a.second < b.second; });
    alike += most->second - 1;
    if (most->first > 0) usual_rises.insert(most->first);
  }
  const double steady =
      usual_rises.size() < 3 ? 0 : alike / std::max(1.0, changes - static_cast<double>(rises.size()));
  // A variable as it stands is believed before any other view of it.
  return std::max(right / changes, 0.75 * steady) + 0.1 * right / changes - (number.name.empty() ? 0.15 : 0);
}

// Games with planned dice may keep the players side by side, and so do not count.
bool is_copy(const Quantity& number, const Quantity& original, const std::vector<const Game*>& games,
             Form form) {
  int changes = 0;
  int same = 0;
  for_each_change(number, [&](std::size_t game, std::size_t step, int /*from*/, int to) {
    if (!games[game]->is_random) return;
    const Series& series = original.games[game];
    ++changes;
    same += series[step + 1] == to || (form.throws == 1 && series[step + 1] != series[step]);
  });
  return 5 * same > 2 * changes;
}

// The draws in the source after which it changes.
std::set<std::string> dice_of(const Quantity& number, const std::vector<const Game*>& games, Form form) {
  std::set<std::string> keys;
  for_each_change(number, [&](std::size_t game, std::size_t step, int /*from*/, int /*to*/) {
    keys.insert(games[game]->draw(step * form.draws).key());
  });
  return keys;
}

}  // namespace

StepsOf Form::steps() const {
  return [each = static_cast<std::size_t>(draws)](const Played& game) {
    std::vector<std::size_t> places;
    for (std::size_t draw = 0; draw + each <= game.draws.size(); draw += each)
      places.push_back(game.draws[draw]);
    return places;
  };
}

int Form::face(const Played& game, std::size_t step, int number,
               const std::function<int(const Draw&)>& face_of) const {
  const int first = face_of(game.draw(step * draws + number % draws));
  return draws > throws ? first + face_of(game.draw(step * draws + 1)) : first;
}

bool are_siblings(const Quantity& a, const Quantity& b) {
  if (a.scope != b.scope || a.name.size() != b.name.size()) return false;
  const auto [here, there] = std::mismatch(a.name.begin(), a.name.end(), b.name.begin());
  return here != a.name.end() &&
         std::abs(*here - *there) < (std::isdigit(*here) != 0 ? limits::players : 3) &&
         std::equal(here + 1, a.name.end(), there + 1);
}

std::vector<Quantity> squares_among(std::vector<Quantity> numbers, const std::vector<const Game*>& games,
                                    const Course& course, Form form) {
  const auto merit = [&](const Quantity& number) {
    return merit_of(number, games, course.readings[0], form);
  };
  const std::vector<Quantity> likely =
      ranked(with_other_views(numbers, course, form, merit), merit, least_merit);
  numbers = ranked(std::move(numbers), merit, 0);
  std::vector<Quantity> squares;
  const auto take = [&](const std::vector<Quantity>& among, const auto& fits) {
    for (const Quantity& number : among) {
      if (std::ssize(squares) < course.players && fits(number)) squares.push_back(number);
    }
  };
  const auto is_new = [&](const Quantity& number) {
    return !has_any(squares, [&](const Quantity& taken) { return is_copy(number, taken, games, form); });
  };
  const auto is_sibling = [&](const Quantity& number) {
    return !squares.empty() && are_siblings(number, squares[0]) &&
           !has_any(squares, [&](const Quantity& taken) { return taken.name == number.name; });
  };
  // Once one player is found, the next may go wrong on every throw. A sibling of the first is the likeliest.
  take(likely, [&](const Quantity& /*number*/) { return squares.empty(); });
  take(numbers, [&](const Quantity& number) { return is_sibling(number) && is_new(number); });
  take(likely, is_new);
  take(numbers, [&](const Quantity& number) {
    return !squares.empty() && may_be_square(number, course) && is_new(number);
  });
  take(likely, [&](const Quantity& number) { return is_sibling(number) && form.throws > form.draws; });
  // A player who moves by another's throws looks like a copy of him, but does so after a draw of his own.
  take(numbers, [&](const Quantity& number) {
    if (squares.empty() || !may_be_square(number, course)) return false;
    const std::set<std::string> own = dice_of(number, games, form);
    return !has_any(squares, [&](const Quantity& taken) {
      return has_any(dice_of(taken, games, form), [&](const std::string& key) { return own.contains(key); });
    });
  });
  std::stable_sort(squares.begin(), squares.end(),
                   [](const Quantity& a, const Quantity& b) { return a.name < b.name; });
  return squares;
}

}  // namespace recreo::grade::snakes_exam
