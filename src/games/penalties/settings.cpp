#include "games/penalties/settings.hpp"

namespace recreo::penalties {

Series series_from(const Settings& settings) {
  Series series{settings.number(setting::kicks), settings.list(setting::shots)};
  if (!settings.has(setting::shots)) return series;
  const int count = static_cast<int>(series.shots.size());
  if (count < 1 || count > limits::kicks) {
    throw BadInput(say("Give from 1 to {} zones, such as 1,3,5,2,2.",
                       "Escribe de 1 a {} zonas, como 1,3,5,2,2.", limits::kicks),
                   setting::shots.key());
  }
  if (series.kicks != count) settings.refuse_together(setting::shots.key(), setting::kicks.key());
  return {count, series.shots};
}

}  // namespace recreo::penalties
