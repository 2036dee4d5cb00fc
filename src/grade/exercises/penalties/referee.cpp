#include "grade/exercises/penalties/referee.hpp"

#include "grade/comparing/chance.hpp"
#include "grade/comparing/slots.hpp"
#include "grade/exercises/penalties/wording.hpp"
#include "text/lists.hpp"

namespace recreo::grade::penalties_exam {
namespace {

using penalties::zones;

constexpr int first_games = 12;
constexpr int all_games = 30;  // enough to have every shot
constexpr int most_kicks_traced = 10;
constexpr int whole_report = 7;  // the support of both totals and the three sides

bool is_constant(const Referee& referee) { return referee.saves.none() || referee.saves.all(); }

// What the program printed in some games.
class Evidence {
 public:
  explicit Evidence(std::vector<Shootout> games) : games_(std::move(games)) {
    std::erase_if(games_, [](const Shootout& game) { return !game.is_whole; });
    reports_ = mapped(games_, [](const Shootout& game) { return report_in(game.closing()); });
    slots_ = number_slots(reports_);
    for (std::size_t game = 0; game < games_.size(); ++game) {
      for (int kick = 0; kick < games_[game].taken(); ++kick) {
        for (const OutputLine& line : lines_of(games_[game].told(kick)))
          lines_[line.shape()].emplace(game, kick);
      }
    }
  }

  // For each figure, the share of the games in which one number of the report has it. Then the share of the
  // kicks in which one line tells a goal from a save.
  [[nodiscard]] std::array<double, figures + 1> shares(const Referee& referee) const {
    std::array<double, figures + 1> shares{};
    const auto scores = mapped(games_, [&](const Shootout& game) { return referee.score(game.shots); });
    for (int figure = 0; figure < figures; ++figure) {
      const auto values = mapped(scores, [&](const auto& score) { return figure_of(score, figure); });
      for (const Slot& slot : slots_) {
        // Only the words tell a game of all goals from one of all saves. Otherwise a count of nothing proves
        // nothing.
        const bool counts = is_constant(referee) && figure < first_side
                                ? slot.filled() == games_.size() &&
                                      owner_of(reports_[0], *slot.cells[0], outcome_named) != 1 - figure
                                : has_any(values, std::identity{});
        if (counts)
          shares[figure] = std::max(shares[figure], static_cast<double>(slot.agreement(values)) /
                                                        static_cast<double>(games_.size()));
      }
    }
    const auto met = mapped(games_, [&](const Shootout& game) { return referee.met(game.shots); });
    double kicks = 0;
    double goals = 0;
    for (const auto& score : scores) {
      kicks += score.turns;
      goals += score.goals();
    }
    for (const auto& [shape, places] : lines_) {
      count_steps(places.size());
      double agreed = kicks - goals;
      for (const auto& [game, kick] : places) agreed += referee.is_goal(met[game][kick]) ? 1 : -1;
      if (goals > 0 && goals < kicks)
        shares[figures] = std::max({shares[figures], agreed / kicks, 1 - agreed / kicks});
    }
    return shares;
  }

  // How many of those bear a referee out in full, with a total counting twice. One side alone proves nothing,
  // nor one total that never changes.
  [[nodiscard]] int support(const Referee& referee) const {
    const auto whole = mapped(shares(referee), [](double share) { return share == 1 ? 1 : 0; });
    const int sides = whole[2] + whole[3] + whole[4];
    const bool is_enough = is_constant(referee) ? whole[0] + whole[1] == 2
                                                : whole[0] + whole[1] + whole[figures] + sides / 3 > 0;
    return is_enough ? 2 * (whole[0] + whole[1]) + whole[figures] + sides : 0;
  }

  // Where each game repeats one shot, whatever takes just two values may tell the goals from the saves.
  [[nodiscard]] std::vector<ShotSet> partitions() const {
    std::vector<ShotSet> found{ShotSet{}};
    const auto note = [&](const std::vector<double>& values) {
      count_steps(values.size() + found.size());
      ShotSet part;
      for (std::size_t i = 0; i < values.size(); ++i)
        part[place_of(games_[i].shots[0])] = values[i] != values[0];
      if (std::set(values.begin(), values.end()).size() == 2 && !has_item(found, part)) found.push_back(part);
    };
    for (const Slot& slot : slots_)
      note(mapped(slot.cells, [](const auto& cell) { return cell ? cell->value : -1; }));
    for (const auto& [shape, places] : lines_) {
      std::vector<double> values(games_.size());
      for (const auto& [game, kick] : places) values[game] = 1;
      note(values);
    }
    return found;
  }

 private:
  std::vector<Shootout> games_;
  std::vector<OutputLines> reports_;
  std::vector<Slot> slots_;
  std::map<std::string, std::set<std::pair<std::size_t, int>>>
      lines_;  // the kicks after which each shape comes
};

Source source_of(const Referee& referee, int kick) {
  return kick < std::ssize(referee.sources) ? referee.sources[kick] : Source{kick};
}

int dive_from(Source source, int served) {
  return source.shift < 0 ? -1 : ((source.draw < 0 ? 0 : served) + 2 * source.shift) % dives;
}

// Each side in turn has the most goals, with each of the others having none. The seed only chooses among
// dives that come to the same, so that a rare mistake is found with every seed or with none.
std::vector<Shootout> mixed_games(Pitch& pitch, const Referee& referee, int length, Seed seed, int count) {
  Chance order(0, 0);
  const int first_dive = Chance(seed, 0).below(dives);
  std::vector<int> uses(ShotSet{}.size());
  std::vector<Shootout> games;
  for (int number = 0, saved = 0; number < count; ++number) {
    const int round = number / zones;
    const int goals = std::max(length - std::array{2, 1, 0, 2, 0}[round], length > 3 ? 3 : 0);
    const int on_other = goals < 2 ? 0 : round >= 3 ? 1 : (goals - 1) / 2;
    std::vector<std::pair<int, bool>> wanted;
    for (int kick = 0; kick < length; ++kick) {
      const int side = (number + (kick < on_other ? 1 + number / 3 % 2 : 0)) % 3;
      const int zone = kick >= goals ? 1 + saved++ % zones : order.below(2) == 0 ? 3 - side : 4 + side;
      wanted.insert(wanted.begin() + order.below(kick + 1), {zone, kick < goals});
    }
    Shots shots(length, {1, -1});
    for (int kick = 0; kick < length; ++kick) {
      const Source source = source_of(referee, kick);
      int& served = shots[std::max(0, source.draw) % length].dive;
      const auto cost = [&](Shot shot) {
        const Shot met{shot.zone, dive_from(source, shot.dive)};
        const bool is_goal = referee.is_goal(met);
        return std::tuple(served >= 0 && shot.dive != served, met.dive >= 0 && referee.breaks[place_of(met)],
                          is_goal != wanted[kick].second,
                          is_goal && penalties::side_of(shot.zone) != penalties::side_of(wanted[kick].first),
                          shot.zone != wanted[kick].first, uses[place_of(shot)],
                          (shot.dive + first_dive) % dives);
      };
      const Shots all = every_shot();
      const Shot best =
          *std::min_element(all.begin(), all.end(), [&](Shot a, Shot b) { return cost(a) < cost(b); });
      ++uses[place_of(best)];
      shots[kick].zone = best.zone;
      served = best.dive;
    }
    for (Shot& shot : shots) shot.dive = shot.dive < 0 ? order.below(dives) : shot.dive;
    games.push_back(pitch.play(shots));
  }
  return games;
}

// From games that repeat one shot.
void learn_saves(Pitch& pitch, int length, Season& season) {
  Referee& referee = season.referee;
  const auto games = mapped(every_shot(), [&](Shot shot) {
    Shootout game = pitch.play(Shots(length, {shot.zone, pitch.trial.drawn == 0 ? 0 : shot.dive}));
    for (Shot& taken : game.shots) taken = shot;
    game.is_whole = game.is_whole && !game.shots.empty();
    referee.breaks[place_of(shot)] = !game.is_whole;
    if (!game.is_whole && !game.shots.empty()) season.broken.push_back(game);
    return game;
  });
  const Evidence evidence(games);
  const ShotSet usual = usual_saves();
  std::vector<ShotSet> candidates{referee.breaks, ~referee.breaks};
  if (!is_fair(candidates[0]) && !is_fair(candidates[1])) candidates.clear();
  for (const ShotSet& part : evidence.partitions()) {
    for (const ShotSet& saves : {part, ~part})
      candidates.push_back((saves & ~referee.breaks) | (usual & referee.breaks));
  }
  // A program that tells a fair keeper's saves from goals anywhere knows them, whatever it then counts.
  std::tuple<bool, int, int> most{false, 0, 1};
  for (const ShotSet& saves : candidates) {
    const std::tuple merit{is_fair(saves) || is_fair(~saves), evidence.support({saves}),
                           -static_cast<int>((saves ^ usual).count())};
    if (merit <= most) continue;
    most = merit;
    referee.saves = saves;
    referee.is_seen = true;
  }
}

// Finds which draw decides each kick, one kick at a time. False if the games bear out no such order.
bool learn_sources(const Evidence& evidence, int length, int drawn, Referee& referee) {
  std::vector<Source> options{{-1, -1}};
  for (int i = 0; i < (drawn > 1 ? std::min(drawn, 2 * length) : zones); ++i)
    options.push_back(drawn > 1 ? Source{i} : Source{drawn - 1, i});
  Referee best = referee;
  for (int kick = static_cast<int>(best.sources.size()); kick < length; ++kick)
    best.sources.push_back({kick});
  double most = 0;
  for (int step = 0; step < 4 * length && evidence.support(best) < whole_report; ++step) {
    Referee other = best;
    for (const Source source : options) {
      other.sources[step % length] = source;
      double merit = 0;
      for (const double share : evidence.shares(other)) merit += share;
      if (merit > most) best = other;
      most = std::max(most, merit);
    }
  }
  const auto is_never_saved = [](Source source) { return source.shift < 0; };
  if (evidence.support(best) == 0 ||
      std::count_if(best.sources.begin(), best.sources.end(), is_never_saved) > 1)
    return false;
  referee = best;
  return referee.is_seen = true;
}

}  // namespace

Shots every_shot() {
  Shots all;
  for (int place = 0; place < zones * dives; ++place) all.push_back({1 + place / dives, place % dives});
  count_steps(all.size());
  return all;
}

ShotSet shots_where(const std::function<bool(Shot)>& test) {
  ShotSet found;
  for (const Shot shot : every_shot()) found[place_of(shot)] = test(shot);
  return found;
}

ShotSet usual_saves() {
  return shots_where([](Shot shot) { return shot.zone == 1 + shot.dive / 2; });
}

bool is_fair(const ShotSet& saves) {
  std::multiset<int> covered;
  for (int dive = 0; dive < dives; ++dive) covered.insert(Referee{saves}.covered(dive).value_or(0));
  return !has_any(covered, [&](int zone) { return zone == 0 || covered.count(zone) != dives / zones; });
}

Shots Referee::met(const Shots& shots) const {
  count_steps(shots.size());
  Shots all = shots;
  for (std::size_t kick = 0; kick < std::min(all.size(), sources.size()); ++kick)
    all[kick].dive = dive_from(sources[kick], shots[std::max(0, sources[kick].draw) % shots.size()].dive);
  return all;
}

penalties::Score Referee::score(const Shots& shots) const {
  penalties::Score score;
  for (const Shot shot : met(shots))
    score = penalties::play(score, {shot.zone, is_goal(shot) ? 0 : shot.zone});
  return score;
}

std::optional<int> Referee::covered(int dive) const {
  std::vector<int> found;
  for (int zone = 1; zone <= zones; ++zone) {
    if (!is_goal({zone, dive})) found.push_back(zone);
  }
  return found.size() == 1 ? std::optional(found[0]) : std::nullopt;
}

int figure_of(const penalties::Score& score, int figure) {
  return figure == 0 ? score.goals() : figure == 1 ? score.missed() : score.by_side[figure - first_side];
}

Season season_of(Pitch& pitch, int length, Seed seed) {
  Season season;
  Referee& referee = season.referee;
  const int drawn = pitch.trial.drawn;
  if (drawn <= 1 && length > 1) referee.sources.assign(length, {drawn - 1});
  const auto is_broken = [](const Shootout& game) { return !game.is_whole; };
  // Most programs use the draw in the usual way, and then need no other games.
  for (const int count : {first_games, all_games}) {
    season.games = mixed_games(pitch, referee, length, seed, count);
    const Evidence evidence(season.games);
    referee.is_seen =
        !has_any(season.games, is_broken) &&
        evidence.support(referee) >= std::max(1, evidence.support({~referee.saves, {}, referee.sources}));
    if (!referee.is_seen) break;
  }
  if (!referee.is_seen) {
    learn_saves(pitch, length, season);
    season.games = mixed_games(pitch, referee, length, seed, all_games);
    const Evidence evidence(season.games);
    if (evidence.support(referee) == 0 && length <= most_kicks_traced &&
        learn_sources(evidence, length, drawn, referee))
      season.games = mixed_games(pitch, referee, length, seed, all_games);
  }
  std::erase_if(season.games, is_broken);
  return season;
}

}  // namespace recreo::grade::penalties_exam
