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
  [[nodiscard]] bool beats(const Probe& rival) const {
    return games.size() >= rival.games.size() &&
           (ended > rival.ended + 0.3 || (best >= good_fit && merit() > rival.merit() + clear_gain));
  }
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
    const Answering start = first_to_get_through();
    session_.answering = start;
    session_.learn_questions();
    const Probe first = probe({start, {}});
    if (first.is_perfect) return {{start, {}}};
    const auto [answerings, are_words_clear] = answerings_for(start, first);
    std::vector<std::pair<Way, Probe>> tried;
    std::size_t best = 0;
    for (const Answering& answering : answerings) {
      if (!tried.empty() && answering != start &&
          (is_spent() || tried[best].second.merit() > 1 + same_reading))
        continue;
      Way way{answering, {}};
      Probe found = answering == start ? first : probe(way);
      // Two answers that change places may look like a draw that is read backwards, so the words go first.
      if (tried.empty() && are_words_clear && found.ended > 0.5) improve(way, found);
      if (!tried.empty() && found.beats(tried[best].second)) best = tried.size();
      tried.emplace_back(std::move(way), std::move(found));
    }
    if (best > 0 || !are_words_clear) improve(tried[best].first, tried[best].second);
    std::vector<Way> ways{tried[best].first};
    const bool is_sure = tried[best].second.fit > same_reading || (best == 0 && are_words_clear);
    for (std::size_t i = 0; i < tried.size() && ways.size() < most_ways && !is_sure; ++i) {
      if (i != best && tried[i].second.ended >= tried[best].second.ended && (i == 0 || !are_words_clear))
        ways.push_back(tried[i].first);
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
      found.ended += game.has_ended ? 1 : 0;
      // Such games are dear.
      endless += game.is_too_long || game.trace.ending.never_ends();
      if (endless > 1 || (found.games.size() > 2 && is_spent())) break;
    }
    found.ended /= static_cast<double>(found.games.size());
    for (const std::vector<Candidate>& candidates : candidates_in(season, results_)) {
      const double fit = candidates.empty() ? 0 : std::max(0.0, candidates.front().fit);
      found.fit += fit / static_cast<double>(results_.size());
      found.best = std::max(found.best, fit);
      found.is_perfect = found.is_perfect && !candidates.empty() && candidates.front().is_perfect();
    }
    found.is_perfect = found.is_perfect && found.ended > 0.99;
    return found;
  }

  // Questions can change places only with those that are asked as often. The model's own order is the first,
  // and empty.
  [[nodiscard]] std::vector<std::vector<int>> orders() const {
    const std::size_t count = session_.reading.questions.size();
    std::vector<int> times(count);
    for (const RecordedGame* game : probes_) {
      for (const char step : game->steps) {
        if (!RecordedGame::is_draw(step)) ++times[step - 'A'];
      }
    }
    std::vector<std::vector<int>> all{{}};
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    while (count <= most_questions_reordered && std::next_permutation(order.begin(), order.end())) {
      if (mapped(order, [&](int question) { return times[question]; }) == times) all.push_back(order);
    }
    return all;
  }

  [[nodiscard]] std::vector<Answering::Spelling> spellings() const {
    using enum Answering::Spelling;
    return session_.reading.takes_words()
               ? std::vector{as_asked, own_words, own_words_turned, number, as_listed, initial, capitals}
               : std::vector{as_asked};
  }

  // An answer in the wrong place may stop the program, and then its later questions cannot be seen.
  Answering first_to_get_through() {
    if (session_.reading.questions.empty()) return {};
    std::vector<Answering> all;
    for (const Answering::Spelling spelling : spellings()) {
      for (const std::vector<int>& order : orders()) all.push_back({order, spelling});
    }
    for (const char* separator : {" ", ","}) all.push_back({.separator = separator});
    for (const Answering& answering : all) {
      session_.answering = answering;
      if (session_.gets_through()) return answering;
      if (session_.seconds_spent() > seconds_ / 3) break;
    }
    return {};
  }

  // How well the words of one of the program's questions suit one of the model's.
  static int likeness(const OutputLines& screen, const Question& question) {
    const Answers answers(question.answers);
    const OutputLine prompt = prompt_in(screen);
    const auto is_shown = [&](const std::string& value) {
      return has_any(screen, [&](const OutputLine& line) { return line.has(folded(value)); });
    };
    const bool shows_values = answers.words().empty()
                                  ? prompt.has(answers.at(0)) && prompt.has(answers.at(answers.size() - 1))
                                  : is_shown(answers.words().back());
    return words_shared(prompt, line_of(question.words)) + (shows_values ? 2 : 0);
  }

  // The likeliest by their words come first. It also says whether those leave no doubt.
  [[nodiscard]] std::pair<std::vector<Answering>, bool> answerings_for(const Answering& start,
                                                                       const Probe& first) const {
    const std::vector<Question>& questions = session_.reading.questions;
    std::vector<OutputLines> screens(questions.size());
    for (const Game& game : first.games) {
      std::size_t number = 0;
      for (const char step : game.model->steps) {
        if (RecordedGame::is_draw(step)) continue;
        if (number < game.questions.size() && screens[step - 'A'].empty())
          screens[step - 'A'] = lines_of(game.trace.screen(game.questions[number]));
        ++number;
      }
    }
    std::vector<std::pair<int, std::vector<int>>> ranks;
    for (const std::vector<int>& order : orders()) {
      int total = 0;
      for (std::size_t i = 0; i < questions.size(); ++i)
        total += likeness(screens[i], questions[order.empty() ? i : order[i]]);
      ranks.emplace_back(-total, order);
    }
    std::sort(ranks.begin(), ranks.end());
    std::vector<Answering> all = mapped(ranks, [&](const auto& rank) {
      return Answering{rank.second, start.spelling, start.separator};
    });
    // A program that names the model's words, and no numbers for them, wants those words.
    const bool is_spelling_clear =
        spellings().size() == 1 ||
        (start.spelling == Answering::Spelling::as_asked && has_any(screens, [&](const OutputLines& screen) {
           return has_any(questions, [&](const Question& question) {
             const std::vector<std::string> words = Answers(question.answers).words();
             return !words.empty() && prompt_in(screen).has(folded(words.back())) &&
                    numbers_in(prompt_in(screen)).size() < words.size();
           });
         }));
    std::vector<Answering> respelled;
    for (const Answering::Spelling spelling : spellings()) {
      if (spelling != start.spelling) respelled.push_back({all.front().order, spelling, start.separator});
    }
    all.insert(is_spelling_clear ? all.end() : all.begin() + 1, respelled.begin(), respelled.end());
    return {all, is_spelling_clear && (ranks.size() == 1 || ranks[0].first < ranks[1].first)};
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
        found.games.size() == probes_.size() &&
        (found.is_perfect || (found.best >= good_fit &&
                              found.fit > best.fit + clear_gain / static_cast<double>(results_.size())));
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
