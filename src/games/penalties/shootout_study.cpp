#include "games/penalties/shootout_study.hpp"

#include <array>
#include <numeric>

#include "games/penalties/shootout.hpp"
#include "games/penalties/words.hpp"
#include "games/sampling/words.hpp"
#include "text/phrases.hpp"

namespace recreo::penalties {
namespace {

constexpr double save_chance = 1.0 / zones;
// That in a pair of kicks one team scores and the other misses.
constexpr double pair_decides = 2 * save_chance * (1 - save_chance);

constexpr int shootout_places = 4;

struct ShootoutChances {
  std::vector<double> length;  // of 0, 1, … kicks in all, until less than 1e-16 is left
  double sudden_death = 0;
  double mean_kicks = 0;
  std::array<double, 2> wins{};
};

// Only the first team's lead matters, so its chances are followed from kick to kick.
ShootoutChances shootout_chances(int kicks_each) {
  ShootoutChances chances{{0}};
  const int level = kicks_each + 1;
  std::vector<double> by_lead(2 * level + 1);
  by_lead[level] = 1;
  for (int taken = 1; taken <= 2 * kicks_each; ++taken) {
    const int gain = taken % 2 == 1 ? 1 : -1;
    const std::array left{kicks_each - (taken + 1) / 2, kicks_each - taken / 2};
    std::vector<double> after(by_lead.size());
    chances.length.push_back(0);
    for (int lead = -kicks_each; lead <= kicks_each; ++lead) {
      const double chance =
          by_lead[level + lead] * save_chance + by_lead[level + lead - gain] * (1 - save_chance);
      if (lead > left[1] || -lead > left[0]) {
        chances.length.back() += chance;
        chances.wins[lead > 0 ? 0 : 1] += chance;
      } else {
        after[level + lead] = chance;
      }
    }
    by_lead = std::move(after);
    chances.mean_kicks += taken * chances.length.back();
  }
  chances.sudden_death = by_lead[level];
  chances.mean_kicks += chances.sudden_death * (2 * kicks_each + 2 / pair_decides);
  for (double& wins : chances.wins) wins += chances.sudden_death / 2;
  double still_level = chances.sudden_death;
  while (still_level > 1e-16) {
    chances.length.insert(chances.length.end(), {0, still_level * pair_decides});
    still_level *= 1 - pair_decides;
  }
  return chances;
}

Text described_shootout(int kicks_each) {
  return say("A shoot-out of {} for each team, against keepers who dive at random.",
             "Una tanda de {} por equipo, contra arqueros que se lanzan al azar.", counted_kicks(kicks_each));
}

sampling::Quantity length_of(const ShootoutChances& chances) {
  return {say("Kicks in a shoot-out", "Tiros en una tanda"), say("Kicks", "Tiros"),
          sampling::distribution_of(chances.length)};
}

Text sudden_death_name() { return say("Goes to sudden death", "Llega a la muerte súbita"); }
Text mean_kicks_name() { return say("Mean kicks in all", "Media de tiros en total"); }
Text team_wins(int team) { return say("Team {} wins", "Gana el equipo {}", team + 1); }

// The lengths that are likely enough to matter. The chart shows those of a long shoot-out better.
Table lengths_table(const sampling::Distribution& length, int kicks_each) {
  Table table{{say("Kicks in all", "Tiros en total"), say("Chance", "Probabilidad"),
               say("That many or fewer", "Esos o menos"), Text{}}};
  const std::int64_t last = *sampling::upper_quantile(length, 0.01);
  for (std::int64_t kicks = 1; kicks <= last; ++kicks) {
    if (length.at(kicks) < 1e-6) continue;
    table.rows.push_back({whole(kicks), sampling::chance(length.at(kicks), shootout_places),
                          sampling::chance(1 - length.above(kicks), shootout_places),
                          kicks > 2 * kicks_each ? say("sudden death", "muerte súbita") : Text{}});
  }
  return table;
}

// The counts of the shoot-outs of 0, 1, … kicks, and of each team's wins.
std::vector<sampling::Counts> play_shootouts(int kicks_each, sampling::DiceStream& dice, int games) {
  std::array<std::uint16_t, 32 * sampling::DiceStream::draws_at_once> draws{};
  std::size_t used = draws.size();
  sampling::Counts lengths;
  sampling::Counts wins(2);
  for (int game = 0; game < games; ++game) {
    Teams teams;
    std::size_t taken = 0;
    for (; !winner(teams, kicks_each); ++taken, ++used) {
      if (used == draws.size()) {
        dice.fill(draws, zones * zones);
        used = 0;
      }
      teams[taken % 2] = play(teams[taken % 2], {1 + draws[used] / zones, 1 + draws[used] % zones});
    }
    lengths.resize(std::max(lengths.size(), taken + 1));
    ++lengths[taken];
    ++wins[*winner(teams, kicks_each)];
  }
  return {lengths, wins};
}

sampling::Summary shootout_summary(const sampling::Sample& sample, const ShootoutChances& exact,
                                   int kicks_each) {
  using Kind = sampling::Comparison::Kind;
  const sampling::Counts& lengths = sample.counts.front();
  const sampling::Counts& wins = sample.counts.back();
  const auto longer = lengths.begin() + std::min<std::ptrdiff_t>(2 * kicks_each + 1, std::ssize(lengths));
  const std::int64_t sudden_deaths = std::accumulate(longer, lengths.end(), std::int64_t{0});
  return {{{"length_counts", lengths}, {"wins_by_seat", wins}},
          {{"mean_kicks", mean_kicks_name(), Kind::mean, sampling::estimate_mean(lengths), exact.mean_kicks},
           {"sudden_death", sudden_death_name(), Kind::share,
            sampling::estimate_share(sudden_deaths, sample.games), exact.sudden_death},
           {"seat_1", team_wins(0), Kind::share, sampling::estimate_share(wins[0], sample.games),
            exact.wins[0]}}};
}

}  // namespace

Findings solve_shootout(int kicks_each) {
  constexpr int most_listed = 10;
  const ShootoutChances chances = shootout_chances(kicks_each);
  const sampling::Quantity length = length_of(chances);
  Findings findings{
      {{"game", "penalties"},
       {"sudden_death", chances.sudden_death},
       {"length_chances", chances.length},
       {"mean_kicks", chances.mean_kicks},
       {"pair_decides", pair_decides},
       {"chance_by_seat", chances.wins}},
      {Paragraph{described_shootout(kicks_each)},
       Table{{},
             {{sudden_death_name(), sampling::chance(chances.sudden_death, shootout_places)},
              {mean_kicks_name(), decimal(chances.mean_kicks, shootout_places)},
              {team_wins(0), sampling::chance(chances.wins[0], shootout_places)},
              {team_wins(1), sampling::chance(chances.wins[1], shootout_places)}}},
       Paragraph{say(
           "In sudden death, each pair of kicks decides it with a chance of {}, so it takes {} pairs on average.",
           "En la muerte súbita, cada par de tiros decide la tanda con una probabilidad del {}, así que dura {} pares de media.",
           percent(pair_decides, shootout_places), decimal(1 / pair_decides, 1))}},
      {{"kicks", *sampling::exact_chart(length)}}};
  if (kicks_each <= most_listed) findings.report.emplace_back(lengths_table(length.exact, kicks_each));
  return findings;
}

sampling::Experiment shootout_experiment(int kicks_each) {
  const ShootoutChances exact = shootout_chances(kicks_each);
  return {.game = "penalties",
          .setup = described_shootout(kicks_each),
          .simulator = {exact.mean_kicks,
                        [kicks_each](sampling::DiceStream& dice, int games) {
                          return play_shootouts(kicks_each, dice, games);
                        }},
          .quantity = length_of(exact),
          .summary = [exact, kicks_each](const sampling::Sample& sample) {
            return shootout_summary(sample, exact, kicks_each);
          }};
}

}  // namespace recreo::penalties
