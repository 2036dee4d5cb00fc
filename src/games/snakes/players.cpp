#include "games/snakes/players.hpp"

#include <utility>

#include "text/strings.hpp"

namespace recreo::snakes {

// Players without a name are A, B, C…. The others get the first letter of their names that is free, and
// initials come before later letters.
Players::Players(int count, Names names) : names_(std::move(names)), marks_(count, ' ') {
  const auto offer = [&](int player, std::string_view letters) {
    for (const char letter : letters) {
      const auto capital = static_cast<char>(letter - 'a' + 'A');
      if (marks_[player] == ' ' && letter >= 'a' && letter <= 'z' && marks_.find(capital) == marks_.npos)
        marks_[player] = capital;
    }
  };
  const std::string alphabet = "abcdef";
  const auto letters_of = [&](int player) { return folded(names_.of(player, {}).key()); };
  for (int player = 0; player < count; ++player) {
    if (!names_.has(player)) offer(player, alphabet.substr(player, 1));
  }
  for (int player = 0; player < count; ++player) offer(player, letters_of(player).substr(0, 1));
  for (int player = 0; player < count; ++player) offer(player, letters_of(player) + alphabet);
}

Text Players::label(int player) const {
  return names_.of(player, say("Player {}", "Jugador {}", mark(player)));
}

Text Players::subject(int player) const {
  return names_.of(player, say("Player {}", "El jugador {}", mark(player)));
}

}  // namespace recreo::snakes
