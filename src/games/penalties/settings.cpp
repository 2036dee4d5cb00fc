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

Setup setup_from(const Settings& settings) {
  Setup setup{series_from(settings), static_cast<Keeper>(settings.choice(setting::keeper)),
              settings.has(setting::shootout), settings.number(setting::players)};
  check_setup(setup);
  return setup;
}

void check_setup(const Setup& setup) {
  if (setup.shootout && !setup.series.shots.empty()) {
    throw BadInput(say("In a shoot-out you choose each shot as you play, so the shots cannot be fixed.",
                       "En una tanda eliges cada disparo mientras juegas, así que no se pueden fijar."),
                   setting::shots.key());
  }
  if (setup.people == 2 && !setup.shootout) {
    throw BadInput(say("Two people can play only a shoot-out, so choose that too.",
                       "Dos personas solo pueden jugar una tanda, así que elígela también."),
                   setting::shootout.key());
  }
  if (setup.people == 2 && setup.keeper == Keeper::learning) {
    throw BadInput(
        say("When two people play, they keep goal themselves, so there is no keeper who learns.",
            "Cuando juegan dos personas, ellas mismas atajan, así que no hay un arquero que aprenda."),
        setting::keeper.key());
  }
}

}  // namespace recreo::penalties
