#include "grade/exercises/own/pairing.hpp"

#include <numeric>

#include "grade/exercises/own/labels.hpp"
#include "text/strings.hpp"

namespace recreo::grade::own {
namespace {

constexpr std::size_t most_probes = 14;
constexpr std::size_t most_questions_reordered = 4;
constexpr std::size_t most_sites_tried = 6;
constexpr std::size_t most_assignments = 16;
constexpr std::size_t most_ways = 3;
constexpr double good_fit = 0.6;
constexpr double same_reading =
    0.85;  // past this fit the draws are read alike, and the rest is the program's doing
constexpr std::size_t games_to_load = 3;
constexpr double clear_gain = 0.15;  // less may be luck, in so few games

struct Probe {
  double fit = 0;    // the mean of the results'
  double best = 0;   // the best of them
  double ended = 0;  // the share of the games that did
  bool is_perfect = true;
  std::vector<Game> games{};

  [[nodiscard]] double merit() const { return fit + ended; }
};

class Search {
 public:
  Search(Session& session, const std::vector<Expected>& results, double seconds)
      : session_(session), results_(results), seconds_(seconds) {
    for (const RecordedGame& game : session.reading.games) {
      if (!game.is_chosen && probes_.size() < most_probes) probes_.push_back(&game);
    }
  }

  std::vector<Way> run() {
    const Probe first = probe({});
    if (first.is_perfect) return {Way{}};
    std::vector<std::pair<Way, Probe>> tried;
    const auto [answerings, are_words_clear] = answerings_for(first);
    for (const Answering& answering : answerings) {
      if (!tried.empty() &&
          (is_spent() || (tried.back().second.best >= good_fit && tried.back().second.merit() > 1.8)))
        break;
      Way way{answering, {}};
      const bool is_usual = answering.order.empty() && answering.separator.empty() &&
                            answering.spelling == Answering::Spelling::as_asked;
      tried.emplace_back(way, is_usual ? first : probe(way));
    }
    // The likeliest by its words keeps its place unless another does clearly better.
    std::size_t best = 0;
    for (std::size_t i = 1; i < tried.size(); ++i) {
      const Probe& found = tried[i].second;
      const Probe& rival = tried[best].second;
      if (found.ended > rival.ended + 0.3 ||
          (found.best >= good_fit && found.merit() > rival.merit() + clear_gain))
        best = i;
    }
    std::rotate(tried.begin(), tried.begin() + static_cast<std::ptrdiff_t>(best),
                tried.begin() + static_cast<std::ptrdiff_t>(best) + 1);
    improve(tried.front().first, tried.front().second);
    std::vector<Way> ways{tried.front().first};
    if (tried.front().second.best >= good_fit || are_words_clear) return ways;
    for (std::size_t i = 1; i < tried.size() && ways.size() < most_ways; ++i) {
      if (tried[i].second.ended >= tried.front().second.ended) ways.push_back(tried[i].first);
    }
    return ways;
  }

 private:
  [[nodiscard]] bool is_spent() const { return session_.seconds_spent() > seconds_; }

  Probe probe(const Way& way) {
    session_.answering = way.answering;
    session_.pairing = way.pairing;
    Probe found;
    Season season;
    int endless = 0;
    for (const RecordedGame* model : probes_) {
      const Game& game = found.games.emplace_back(session_.play(*model));
      season.add(game, true);
      found.ended += game.has_ended ? 1.0 / static_cast<double>(probes_.size()) : 0;
      // Such games are dear.
      endless += game.is_too_long || game.trace.ending.never_ends();
      if (endless > 1) break;
    }
    for (const std::vector<Candidate>& candidates : candidates_in(season, results_)) {
      const double fit = candidates.empty() ? 0 : std::max(0.0, candidates.front().fit);
      found.fit += fit / static_cast<double>(results_.size());
      found.best = std::max(found.best, fit);
      found.is_perfect = found.is_perfect && !candidates.empty() && candidates.front().is_perfect();
    }
    found.is_perfect = found.is_perfect && found.ended > 0.99;
    return found;
  }

  // The orders of the questions, the likeliest by their words first, and whether it is likelier than the
  // next.
  [[nodiscard]] std::pair<std::vector<std::vector<int>>, bool> orders_for(const Probe& first) const {
    const std::vector<Question>& questions = session_.reading.questions;
    if (questions.size() < 2 || questions.size() > most_questions_reordered) return {{{}}, true};
    std::vector<OutputLine> asked(questions.size());
    std::vector<int> times(questions.size());  // questions can only change places with those asked as often
    for (const Game& game : first.games) {
      std::size_t number = 0;
      for (const char step : game.model->steps) {
        if (RecordedGame::is_draw(step)) continue;
        ++times[step - 'A'];
        if (number < game.questions.size() && asked[step - 'A'].words.empty())
          asked[step - 'A'] = prompt_in(lines_of(game.trace.screen(game.questions[number])));
        ++number;
      }
    }
    std::vector<int> order(questions.size());
    std::iota(order.begin(), order.end(), 0);
    std::vector<std::pair<int, std::vector<int>>> all;
    do {
      int shared = 0;
      bool is_possible = true;
      for (std::size_t i = 0; i < order.size(); ++i) {
        shared += words_shared(asked[i], line_of(questions[order[i]].words));
        is_possible = is_possible && times[i] == times[order[i]];
      }
      if (is_possible) all.emplace_back(-shared, all.empty() ? std::vector<int>{} : order);
    } while (std::next_permutation(order.begin(), order.end()));
    std::sort(all.begin(), all.end());
    return {mapped(all, [](const auto& one) { return one.second; }),
            all.size() == 1 || all[0].first < all[1].first};
  }

  [[nodiscard]] std::pair<std::vector<Answering>, bool> answerings_for(const Probe& first) const {
    using enum Answering::Spelling;
    const auto [orders, is_order_clear] = orders_for(first);
    std::vector<Answering> all{{orders.front()}};
    bool is_spelling_clear = true;
    for (const Question& question : session_.reading.questions) {
      const std::vector<std::string> words = Answers(question.answers).words();
      if (words.empty()) continue;
      // A program that names a word just as the model takes it wants that word.
      is_spelling_clear = is_spelling_clear && has_any(first.games.front().questions, [&](std::size_t place) {
                            const Trace& trace = first.games.front().trace;
                            return has_item(words, trace.at<Prompt>(place)->typed) &&
                                   contains(trace.screen(place), words.back()) &&
                                   numbers_in(prompt_in(lines_of(trace.screen(place)))).size() < words.size();
                          });
      if (all.size() > 1) continue;
      for (const Answering::Spelling spelling : {as_listed, number, initial, capitals})
        all.push_back({orders.front(), spelling});
    }
    const Game& game = first.games.front();
    if (!game.has_ended && game.first_answers == 1 && game.model->opening() > 1) {
      for (const char* separator : {" ", ","}) all.push_back({orders.front(), as_asked, separator});
    }
    for (std::size_t i = 1; i < orders.size(); ++i) all.push_back({orders[i]});
    return {all, is_order_clear && is_spelling_clear};
  }

  // Each of the program's draws goes with a source of the model's that has as many values, where there is
  // one.
  [[nodiscard]] std::vector<std::map<std::string, int>> assignments_for(
      const std::vector<Draw>& draws) const {
    const std::vector<Source>& sources = session_.reading.sources;
    if (sources.size() < 2 || draws.size() > most_sites_tried) return {};
    std::vector<std::map<std::string, int>> all{{}};
    for (const Draw& draw : draws) {
      const bool has_equal =
          has_any(sources, [&](const Source& source) { return source.count == draw.count; });
      std::vector<std::map<std::string, int>> longer;
      for (const std::map<std::string, int>& start : all) {
        for (int source = 0; source < std::ssize(sources) && longer.size() < 64 * most_assignments;
             ++source) {
          if (!has_equal || sources[source].count == draw.count)
            longer.emplace_back(start).emplace(draw.key(), source);
        }
      }
      all = std::move(longer);
    }
    const auto used = [](const std::map<std::string, int>& assignment) {
      const std::vector<int> taken = mapped(assignment, [](const auto& entry) { return entry.second; });
      return std::set(taken.begin(), taken.end()).size();
    };
    std::stable_sort(all.begin(), all.end(),
                     [&](const auto& one, const auto& other) { return used(one) > used(other); });
    std::erase_if(all, [&, most = used(all.front())](const auto& one) { return used(one) < most; });
    all.resize(std::min(all.size(), most_assignments));
    return all;
  }

  // The effects of each draw that are like those of a source of the model's, with the ways to pair them.
  std::map<std::string, std::pair<int, std::vector<Exchange>>> exchanges_for(const std::vector<Draw>& draws,
                                                                             const Way& way,
                                                                             const Probe& games) {
    const std::vector<Source>& sources = session_.reading.sources;
    std::map<std::string, std::pair<int, std::vector<Exchange>>> found;
    if (!has_any(sources, [](const Source& source) { return !source.effects.empty(); })) return found;
    session_.answering = way.answering;
    session_.pairing = way.pairing;
    for (const Draw& draw : draws) {
      const std::string key = draw.key();
      std::vector<Testbed> testbeds;
      for (const Game& game : games.games) {
        const auto count = std::count_if(game.draws.begin(), game.draws.end(), [&](std::size_t place) {
          return game.trace.at<Draw>(place)->key() == key;
        });
        if (count == 0 || !game.has_ended || testbeds.size() == games_to_load) continue;
        testbeds.push_back({static_cast<std::size_t>(count), [&](const Loading& loading) {
                              return session_.play_loaded(*game.model, key, loading);
                            }});
      }
      if (is_spent()) break;
      const std::vector<Stretch> effects = effects_of(draw.count, testbeds);
      for (int source = 0; source < std::ssize(sources); ++source) {
        std::vector<Exchange> exchanges = exchanges_between(sources[source].effects, effects);
        if (!exchanges.empty()) found.try_emplace(key, source, std::move(exchanges));
      }
    }
    return found;
  }

  // Keeps the pairing if it does clearly better than the best so far.
  bool attempt(Pairing pairing, Way& way, Probe& best) {
    if (best.is_perfect || is_spent()) return false;
    Probe found = probe({way.answering, pairing});
    const bool is_better =
        found.is_perfect ||
        (found.best >= good_fit && found.fit > best.fit + clear_gain / static_cast<double>(results_.size()));
    if (is_better) std::tie(way.pairing, best) = std::pair(std::move(pairing), std::move(found));
    return is_better;
  }

  void try_exchanges(const std::vector<Draw>& draws, const std::vector<Pairing>& starts, Way& way,
                     Probe& best) {
    const auto found = exchanges_for(draws, way, best);
    std::size_t most = 0;
    for (const auto& [key, one] : found) most = std::max(most, one.second.size());
    for (std::size_t choice = 0; choice < most; ++choice) {
      int tried = 0;
      for (Pairing pairing : starts) {
        const std::vector<Source>& sources = session_.reading.sources;
        const bool suits = pairing.sources.empty() || !has_any(found, [&](const auto& one) {
                             return chances_of(sources[pairing.sources[one.first]].effects).size() !=
                                    chances_of(sources[one.second.first].effects).size();
                           });
        if (!suits || ++tried > 3 || best.fit > same_reading) continue;
        for (const auto& [key, one] : found) pairing.exchanges[key] = one.second[choice % one.second.size()];
        attempt(std::move(pairing), way, best);
      }
    }
  }

  void improve(Way& way, Probe& best) {
    if (!session_.reading.has_chance() || best.fit > same_reading) return;
    std::vector<Draw> draws;  // one of each key
    std::vector<std::string> sites;
    const RecordedGame* longest = probes_.front();
    for (const Game& game : best.games) {
      if (game.model->steps.size() > longest->steps.size()) longest = game.model;
      for (std::size_t number = 0; number < game.draws.size(); ++number) {
        const Draw& draw = game.draw(number);
        if (draws.size() <= most_sites_tried &&
            !has_any(draws, [&](const Draw& one) { return one.key() == draw.key(); }))
          draws.push_back(draw);
        if (sites.size() < most_sites_tried && !has_item(sites, draw.site.key()))
          sites.push_back(draw.site.key());
      }
    }
    Pairing plain;
    session_.answering = way.answering;
    session_.pairing = {};
    for (const Draw& draw : draws.size() > session_.reading.sources.size() ? draws : std::vector<Draw>{}) {
      const bool is_like_model = has_any(session_.reading.sources, [&](const Source& one) {
        return one.count == draw.count && one.low == draw.low;
      });
      if (!is_like_model && !is_spent() && !session_.sways(*longest, draw.key()))
        plain.apart.insert(draw.site.key());
    }
    if (!plain.apart.empty()) attempt(plain, way, best);
    std::erase_if(draws, [&](const Draw& draw) { return plain.apart.contains(draw.site.key()); });

    std::vector<Pairing> starts{plain};
    for (std::map<std::string, int>& sources : assignments_for(draws)) {
      starts.push_back({plain.apart, {}, std::move(sources)});
      if (best.fit <= same_reading) attempt(starts.back(), way, best);
    }
    if (best.fit > same_reading) return;
    std::vector<Pairing> likeliest(starts.begin(),
                                   starts.begin() + std::min<std::ptrdiff_t>(std::ssize(starts), 2));
    if (best.fit >= good_fit) likeliest = {way.pairing};
    for (Pairing pairing : likeliest) {
      if (sites.size() > 1)
        attempt({pairing.apart, {sites.begin(), sites.end()}, pairing.sources}, way, best);
      for (const std::string& site : sites) {
        Pairing other = pairing;
        other.reversed.insert(site);
        if (attempt(other, way, best)) pairing = other;
      }
    }
    if (best.fit <= same_reading) try_exchanges(draws, starts, way, best);
  }

  Session& session_;
  const std::vector<Expected>& results_;
  double seconds_;
  std::vector<const RecordedGame*> probes_;
};

}  // namespace

std::vector<Way> ways_to_play(Session& session, const std::vector<Expected>& results, double seconds) {
  return Search(session, results, seconds).run();
}

}  // namespace recreo::grade::own
