#include "grade/exercises/snakes/cast.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "grade/comparing/answers.hpp"
#include "grade/comparing/vocabulary.hpp"
#include "text/strings.hpp"

namespace recreo::grade::snakes_exam {
namespace {

using Names = std::map<std::string, int>;

Mention by_words(Names names) {
  return [names = std::move(names)](const OutputLine& line, std::size_t place) -> std::optional<int> {
    const OutputWord& word = line.words[place];
    const auto found = names.find(word.text);
    if (found == names.end() || (word.number && !line.has(vocabulary::winning))) return std::nullopt;
    return found->second;
  };
}

bool follows_player(const OutputLine& line, std::size_t place) {
  if (place > 1 && line.words[place - 1].is(vocabulary::numbered)) --place;
  return place > 0 && line.words[place - 1].is(vocabulary::a_player) && !line.words[place].follows_stop;
}

Mention by_number(int players, int first_number) {
  return [=](const OutputLine& line, std::size_t place) -> std::optional<int> {
    const OutputWord& word = line.words[place];
    const bool is_last = place + 1 == line.words.size();
    int player = -1;
    if (word.is_capital) {
      const bool is_preposition = !is_last && line.words[place + 1].is(vocabulary::after_a_preposition);
      if (!is_preposition) player = word.text[0] - 'a';
    } else if (word.number && word.text.size() == 1) {
      const bool ends_claim =
          is_last && place <= 4 && line.has(vocabulary::winning) && !line.words[place - (place > 0)].number;
      if (follows_player(line, place) || ends_claim) player = word.text[0] - '0' - first_number;
    } else if (follows_player(line, place)) {
      player = word.is(vocabulary::one) ? 0 : word.is(vocabulary::two) ? 1 : -1;
    }
    return player >= 0 && player < players ? std::optional(player) : std::nullopt;
  };
}

std::set<std::string> words_in(const OutputLines& lines, bool claims_only) {
  std::set<std::string> found;
  for (const OutputLine& line : lines) {
    if (claims_only && !line.has(vocabulary::winning)) continue;
    for (const OutputWord& word : line.words) {
      if (!word.number || (claims_only && *word.number <= 6)) found.insert(word.text);
    }
  }
  return found;
}

Names contrast_of(const std::vector<std::vector<OutputLines>>& by_winner, bool claims_only) {
  std::map<std::string, std::map<int, std::size_t>> counts;
  for (std::size_t seat = 0; seat < by_winner.size(); ++seat) {
    for (const OutputLines& lines : by_winner[seat]) {
      for (const std::string& word : words_in(lines, claims_only)) ++counts[word][static_cast<int>(seat)];
    }
  }
  Names names;
  for (const auto& [word, by_seat] : counts) {
    const auto [seat, count] = *by_seat.begin();
    if (by_seat.size() == 1 && count == by_winner[seat].size() && count > 1) names[word] = seat;
  }
  return names;
}

bool is_in(const OutputLines& lines, const Mention& cast, Cues cues) {
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const bool is_cued = cues.empty() || lines[i].has(cues) || (i > 0 && lines[i - 1].has(cues));
    if (is_cued && !mentions_in(lines[i], cast).empty()) return true;
  }
  return false;
}

}  // namespace

std::optional<Mention> cast_of(const std::vector<OutputLines>& reports,
                               const std::vector<std::vector<OutputLines>>& by_mover,
                               const std::vector<std::vector<OutputLines>>& by_winner) {
  const int players = static_cast<int>(by_winner.size());
  const auto in_any = [&](const Mention& cast, Cues cues) {
    return std::any_of(reports.begin(), reports.end(),
                       [&](const OutputLines& lines) { return is_in(lines, cast, cues); });
  };
  const Mention zero = [](const OutputLine& line, std::size_t place) {
    return line.words[place].text == "0" && follows_player(line, place) ? std::optional(0) : std::nullopt;
  };
  Names names;
  for (int player = 0; player < players; ++player) names[folded(typed_names[player])] = player;
  const std::vector<Mention> casts{
      by_words(names), by_number(players, in_any(zero, "") ? 0 : 1), by_words(contrast_of(by_mover, false)),
      by_words(contrast_of(by_winner, true)), by_words(contrast_of(by_winner, false))};
  for (const Mention& cast : casts) {
    if (std::all_of(reports.begin(), reports.end(),
                    [&](const OutputLines& lines) { return is_in(lines, cast, vocabulary::winning); }))
      return cast;
  }
  for (const Mention& cast : casts) {
    if (in_any(cast, "")) return cast;
  }
  return std::nullopt;
}

std::optional<int> named_with(const OutputLines& lines, Cues cues, const Mention& cast) {
  for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
    if (!line->has(cues) || line->has(vocabulary::losing)) continue;
    const auto mentions = mentions_in(*line, cast);
    const auto is_another = [&](const auto& one) { return one.second != mentions[0].second; };
    const bool first_beats = line->has(vocabulary::beating) && !line->has(vocabulary::beaten_by);
    if (!mentions.empty() && (first_beats || std::none_of(mentions.begin(), mentions.end(), is_another)))
      return mentions[0].second;
  }
  return std::nullopt;
}

}  // namespace recreo::grade::snakes_exam
