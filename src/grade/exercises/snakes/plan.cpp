#include "grade/exercises/snakes/plan.hpp"

#include <algorithm>
#include <deque>

namespace recreo::grade::snakes_exam {
namespace {

constexpr int largest_toured = 150;  // on a larger board only the special squares and the last ones are tried

}  // namespace

int Route::after(int square, int face) const {
  const auto own = leads_to.find(square + face);
  return own != leads_to.end() ? own->second : landing(rules_, square, face).to;
}

void Route::take(int face) {
  thrown.push_back(face);
  square_ = after(square_, face);
}

bool Route::land_on(const std::function<bool(int)>& is_wanted) {
  std::map<int, std::pair<int, int>> came_by{{square_, {}}};  // the square before, and the face
  for (std::deque<int> next{square_}; !next.empty(); next.pop_front()) {
    const int square = next.front();
    if (rules_.has_won(square) || square < 0 || square > rules_.board().squares) continue;
    count_steps(60);
    for (const int face : faces_) {
      if (fatal.contains(square + face) || !is_wanted(square + face)) continue;
      Faces way{face};
      for (int at = square; at != square_; at = came_by[at].first) way.push_back(came_by[at].second);
      std::for_each(way.rbegin(), way.rend(), [&](int one) { take(one); });
      return true;
    }
    for (const int face : faces_) {
      if (!fatal.contains(square + face) && came_by.try_emplace(after(square, face), square, face).second)
        next.push_back(after(square, face));
    }
  }
  return false;
}

void Route::land_on_all(std::set<int> squares) {
  for (int found = 0; land_on([&](int square) { return squares.contains(found = square); });)
    squares.erase(found);
}

void Route::crawl(std::size_t length, Chance& chance) {
  while (thrown.size() < length) {
    count_steps(10);
    Faces safe = faces_;
    std::erase_if(safe, [&](int face) {
      return rules_.has_won(after(square_, face)) || fatal.contains(square_ + face);
    });
    take(safe.empty() ? faces_[0] : safe[chance.below(std::min<std::size_t>(3, safe.size()))]);
  }
}

void Route::finish(int beyond) {
  const int goal = rules_.board().squares;
  land_on([&](int square) { return square == goal + beyond; });
  land_on([&](int square) {
    return square >= goal && rules_.has_won(landing(rules_, goal - 1, square - goal + 1).to);
  });
}

Planner::Planner(const Reading& reading, double opening, int players) : rules_(*reading.rules) {
  int throws = 0;
  int out_of_turn = 0;
  for (const Race& race : reading.races) {
    throws += static_cast<int>(race.throws.size());
    for (const Throw& one : race.throws) out_of_turn += !one.is_in_turn;
  }
  const int seats = 3 * out_of_turn > 2 * throws ? 1 : players;
  seen_.resize(seats);
  for (int seat = 0; seat < seats; ++seat) routes_.emplace_back(rules_, reading.dice.common_faces());
  for (const Race& race : reading.races) {
    std::vector<int> seat_of(players);
    for (int player = 0; player < players; ++player)
      seat_of[player] = std::min(race.seat_of(player), seats - 1);
    for (const Throw& one : race.throws) {
      if (race.game->opening != opening || rules_.has_won(one.from)) continue;
      const int seat = seat_of[one.player];
      if (one.is_seen || reading.squares.empty()) seen_[seat].insert(one.from + one.face);
      if (one.is_seen && !reading.is_right(one) && one.from + one.face < rules_.board().squares)
        routes_[seat].leads_to[one.from + one.face] = one.to;
      if (&one == &race.throws.back() && race.game->trace.ending.is_trouble() && !race.win)
        routes_[seat].fatal.insert(one.from + one.face);
    }
  }
}

Faces Planner::tour(bool special_only, Chance& chance) const {
  std::vector<Route> routes = routes_;
  const int goal = rules_.board().squares;
  for (std::size_t seat = 0; seat < routes.size(); ++seat) {
    std::set<int> wanted;
    for (int square = 1; square < goal; ++square) {
      const bool is_plain_wanted =
          !special_only && (goal <= largest_toured || square + snakes::die_faces >= goal);
      if (!seen_[seat].contains(square) && (rules_.one_jump(square) || is_plain_wanted))
        wanted.insert(square);
    }
    routes[seat].land_on_all(std::move(wanted));
  }
  if (!has_any(routes, [](const Route& route) { return !route.thrown.empty(); })) return {};
  // The longest route goes on to win, so that the others are done by then.
  std::max_element(routes.begin(), routes.end(), [](const Route& a, const Route& b) {
    return a.thrown.size() < b.thrown.size();
  })->finish(0);
  return in_turn(std::move(routes), chance);
}

Faces Planner::victory(int seat, int idle, int beyond, Chance& chance) const {
  std::vector<Route> routes = routes_;
  Route& route = routes[seat % routes.size()];
  route.crawl(idle, chance);
  route.finish(beyond);
  return in_turn(std::move(routes), chance);
}

Faces Planner::in_turn(std::vector<Route> routes, Chance& chance) const {
  const auto longest = std::max_element(routes.begin(), routes.end(), [](const Route& a, const Route& b) {
    return a.thrown.size() < b.thrown.size();
  });
  Faces faces;
  std::vector<std::size_t> done(routes.size());
  for (std::size_t seat = 0; done[longest - routes.begin()] < longest->thrown.size();) {
    routes[seat].crawl(done[seat] + 1, chance);
    faces.push_back(routes[seat].thrown[done[seat]++]);
    if (!rules_.throws_again(faces.back())) seat = (seat + 1) % routes.size();
  }
  return faces;
}

}  // namespace recreo::grade::snakes_exam
