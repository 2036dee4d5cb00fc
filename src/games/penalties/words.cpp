#include "games/penalties/words.hpp"

#include "text/phrases.hpp"

namespace recreo::penalties {

Text name_of(Side side) {
  if (side == Side::center) return say("center", "centro");
  return side == Side::left ? say("left", "izquierda") : say("right", "derecha");
}

Text describe(int zone) {
  const Text side = name_of(side_of(zone));
  return is_high(zone) ? say("{} (top {})", "{} (arriba, {})", zone, side)
                       : say("{} (bottom {})", "{} (abajo, {})", zone, side);
}

Text counted_goals(int goals) { return counted(goals, say("goal", "gol"), say("goals", "goles")); }

Text counted_kicks(int kicks) { return counted(kicks, say("kick", "tiro"), say("kicks", "tiros")); }

}  // namespace recreo::penalties
