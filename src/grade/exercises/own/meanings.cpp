#include "grade/exercises/own/meanings.hpp"

#include <array>
#include <numeric>
#include <utility>

#include "grade/comparing/vocabulary.hpp"

namespace recreo::grade::own {
namespace {

constexpr std::size_t stem = 5;  // letters, so that "empataron" is "empate"
constexpr double most_tried = 5000;

using Words = std::set<std::string>;
using Counts = std::vector<std::vector<double>>;  // by variant, and then by word or set-up

// What each has and no other does.
std::vector<Words> telling_words(const std::vector<Words>& all) {
  std::vector<Words> telling = all;
  for (Words& words : telling) {
    std::erase_if(words, [&](const std::string& word) {
      return std::count_if(all.begin(), all.end(), [&](const Words& other) { return other.contains(word); }) >
             1;
    });
  }
  return telling;
}

// The values cannot tell "hare" from "tortoise" where a program swaps them, so the model's own words decide,
// if each line has those of just one value.
std::optional<std::vector<int>> by_words(const Row& row, const Season& season, const Result& result) {
  const auto words_in = [](const OutputLine& line, int numbered) {
    Words words;
    int number = 0;
    for (const OutputWord& word : line.words) {
      if (!word.number || number++ == numbered) words.insert(word.text.substr(0, stem));
    }
    return words;
  };
  std::vector<Words> lines(static_cast<std::size_t>(row.count));
  for (std::size_t game = 0; game < row.lines.size(); ++game) {
    if (row.variants[game] < 0 || !lines[row.variants[game]].empty()) continue;
    const OutputLine& line = season.readouts[game][row.lines[game]];
    // In "the hare loses" the name means the opposite.
    const auto denies = [&](const OutputWord& word) {
      return word.is(vocabulary::losing) &&
             !has_any(result.words, [&](const std::string& own) { return line_of(own).has(word.text); });
    };
    if (has_any(line.words, denies)) return std::nullopt;
    lines[row.variants[game]] = words_in(line, row.numbered);
  }
  const std::vector<Words> models =
      telling_words(mapped(result.words, [&](const std::string& one) { return words_in(line_of(one), 0); }));
  std::vector<int> meanings;
  for (const Words& line : telling_words(lines)) {
    const auto is_said = [&](const Words& words) {
      return has_any(words, [&](const std::string& word) {
        return line.contains(word) && (word.size() > 2 || words.size() == 1);
      });
    };
    if (std::count_if(models.begin(), models.end(), is_said) != 1) return std::nullopt;
    meanings.push_back(static_cast<int>(first_where(models, is_said) - models.data()));
  }
  if (meanings.size() < 2 || std::set(meanings.begin(), meanings.end()).size() < meanings.size())
    return std::nullopt;
  return meanings;
}

class Tally {
 public:
  Tally(const Row& row, const Season& season, const Expected& expected)
      : words_(expected.result->words.size()),
        paired_(static_cast<std::size_t>(row.count), std::vector<double>(words_)),
        anew_(static_cast<std::size_t>(row.count), std::vector<double>(repeated_setups)),
        shares_(words_, std::vector<double>(repeated_setups)) {
    for (std::size_t game = 0; game < row.variants.size(); ++game) {
      const Season::Entry& entry = season.games[game];
      if (row.variants[game] < 0 || entry.model->is_chosen) continue;
      ++(entry.is_paired
             ? paired_[row.variants[game]][static_cast<std::size_t>(entry.model->values[expected.place])]
             : anew_[row.variants[game]][entry.model->setup]);
    }
    for (const auto& [setup, sample] : expected.samples) {
      for (const Span& word : sample)
        shares_[static_cast<std::size_t>(word.low)][setup] += 1.0 / static_cast<double>(sample.size());
    }
  }

  [[nodiscard]] int commonest(std::size_t variant) const {
    return static_cast<int>(std::max_element(paired_[variant].begin(), paired_[variant].end()) -
                            paired_[variant].begin());
  }

  // It nearly always comes with one word, and with most of that word's games.
  [[nodiscard]] bool is_settled(std::size_t variant) const {
    const int word = commonest(variant);
    const double together = paired_[variant][word];
    double of_word = 0;
    double total = 0;
    for (const std::vector<double>& counts : paired_) {
      of_word += counts[word];
      total += std::accumulate(counts.begin(), counts.end(), 0.0);
    }
    const double of_variant = std::accumulate(paired_[variant].begin(), paired_[variant].end(), 0.0);
    const double luck = of_word / std::max(1.0, total);
    return together >= 6 && together > 0.5 * of_word && together / of_variant - luck > 0.6 * (1 - luck);
  }

  // How far each word is from coming as often as in the model, and then how many paired games differ.
  [[nodiscard]] std::pair<double, double> misfit(const std::vector<int>& meanings) const {
    count_steps(words_ * meanings.size() * 4);
    double distance = 0;
    double differing = 0;
    for (std::size_t word = 0; word < words_; ++word) {
      double gained = 0;
      double lost = 0;
      std::array<double, repeated_setups> seen{};
      std::array<double, repeated_setups> played{};
      for (std::size_t variant = 0; variant < meanings.size(); ++variant) {
        const bool is_it = meanings[variant] == static_cast<int>(word);
        const std::vector<double>& counts = paired_[variant];
        (is_it ? gained : lost) +=
            is_it ? std::accumulate(counts.begin(), counts.end(), 0.0) - counts[word] : counts[word];
        for (int setup = 0; setup < repeated_setups; ++setup) {
          played[setup] += anew_[variant][setup];
          seen[setup] += is_it ? anew_[variant][setup] : 0;
        }
      }
      distance += (gained - lost) * (gained - lost) / (gained + lost + 1);
      differing += lost;
      for (int setup = 0; setup < repeated_setups; ++setup) {
        const double due = played[setup] * shares_[word][setup];
        distance += (seen[setup] - due) * (seen[setup] - due) / (seen[setup] + due + 1);
      }
    }
    return {distance, differing};
  }

 private:
  std::size_t words_;
  Counts paired_;
  Counts anew_;
  Counts shares_;  // of each word in the model's games
};

}  // namespace

std::vector<int> meanings_of(const Row& row, const Season& season, const Expected& expected) {
  const int words = static_cast<int>(expected.result->words.size());
  if (const auto meanings = by_words(row, season, *expected.result)) return *meanings + std::vector{-1};
  const Tally tally(row, season, expected);
  std::vector<int> meanings;
  std::vector<std::size_t> open;
  for (std::size_t variant = 0; variant < static_cast<std::size_t>(row.count); ++variant) {
    meanings.push_back(tally.commonest(variant));
    if (!tally.is_settled(variant)) open.push_back(variant);
  }
  std::vector<int> best = meanings;
  std::pair<double, double> least = tally.misfit(best);
  const auto consider = [&](const std::vector<int>& tried) {
    const std::pair<double, double> misfit = tally.misfit(tried);
    if (misfit >= least) return false;
    std::tie(best, least) = std::pair(tried, misfit);
    return true;
  };
  if (least.second > 0 || !season.games.back().is_paired) {
    const double ways = std::pow(words, open.size());
    for (int way = 0; ways <= most_tried && way < ways; ++way) {
      int rest = way;
      for (const std::size_t variant : open) meanings[variant] = std::exchange(rest, rest / words) % words;
      consider(meanings);
    }
    // Too many to try, so it changes one or swaps two while that helps.
    for (bool is_better = ways > most_tried; is_better;) {
      is_better = false;
      for (const std::size_t variant : open) {
        for (int word = 0; word < words; ++word) {
          meanings = best;
          meanings[variant] = word;
          is_better = consider(meanings) || is_better;
        }
        for (const std::size_t other : open) {
          meanings = best;
          std::swap(meanings[variant], meanings[other]);
          is_better = consider(meanings) || is_better;
        }
      }
    }
  }
  return best + std::vector{-1};
}

}  // namespace recreo::grade::own
