#include "games/snakes/markov/analysis.hpp"

namespace recreo::snakes {

Analysis analyse(const Chain& chain, int players, const Work& work) {
  Analysis analysis{chain.fewest_throws(), Duration(chain, work)};
  analysis.alone = expectations(chain, analysis.duration, work);
  if (players == 1 && analysis.alone) {
    analysis.together = Contest{{1}, analysis.alone->mean};
  } else if (players > 1 && chain.six_again()) {
    analysis.together = contest(Duration(chain, work, Counting::turns), players);
  } else {
    analysis.together = contest(analysis.duration, players);
  }
  return analysis;
}

}  // namespace recreo::snakes
