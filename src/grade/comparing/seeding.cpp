#include "grade/comparing/seeding.hpp"

#include "text/lists.hpp"

namespace recreo::grade {

void fail_if_seeded_again(const std::string& name, const std::vector<const Played*>& games,
                          Checklist& checklist) {
  std::size_t draws = 0;
  std::size_t repeats = 0;
  const Draw* repeated = nullptr;
  for (const Played* game : games) {
    std::set<std::int64_t> steps;  // that were drawn with the seed in hand
    for (std::size_t number = 0; number < game->draws.size(); ++number, ++draws) {
      const Draw& draw = game->draw(number);
      if (number > 0 && draw.origin.seed != game->draw(number - 1).origin.seed) steps.clear();
      if (draw.origin.seed.empty() || steps.insert(draw.origin.step).second) continue;
      ++repeats;
      repeated = &draw;
    }
  }
  // A wait of nearly a second lets a seed from the clock come twice now and then, which nobody would notice.
  if (repeated == nullptr || 3 * repeats < draws) return;
  const Site& seeded_at = repeated->origin.seeded_at;
  checklist.fail(
      name, say("the random numbers repeat", "los números al azar se repiten"),
      seeded_at.line > 0
          ? say("The draw on line {} gives the same number again and again, because the generator keeps going back to the seed of line {}. The clock is no help, as it changes only once a second. Seed one generator, once, when the program starts.",
                "El sorteo de la línea {} da el mismo número una y otra vez, porque el generador vuelve siempre a la semilla de la línea {}. El reloj no ayuda, pues solo cambia una vez por segundo. Usa un solo generador y dale la semilla una sola vez, al empezar el programa.",
                repeated->site.line_in_words(), seeded_at.line_in_words())
          : say("The draw on line {} gives the same number again and again, because its generator is new each time. Seed one generator, once, when the program starts.",
                "El sorteo de la línea {} da el mismo número una y otra vez, porque su generador es nuevo cada vez. Usa un solo generador y dale la semilla una sola vez, al empezar el programa.",
                repeated->site.line_in_words()),
      {}, seeded_at.line > 0 ? seeded_at : repeated->site);
}

void fail_if_always_the_same(const std::string& name, const std::vector<const Trace*>& games,
                             Checklist& checklist) {
  std::vector<const Draw*> firsts;
  for (const Trace* game : games) {
    const std::vector<std::size_t> places = game->places_of<Draw>();
    if (!places.empty()) firsts.push_back(game->at<Draw>(places[0]));
  }
  if (firsts.empty()) return;
  const Draw& draw = *firsts[0];
  const Origin& origin = draw.origin;
  const bool is_seeded = origin.seeded_at.line > 0;
  // It takes two games to tell a constant from the clock.
  if (origin.seed.empty() || (is_seeded && firsts.size() == 1) ||
      has_any(firsts, [&](const Draw* other) { return other->origin.seed != origin.seed; }))
    return;
  checklist.fail(
      name, say("every game is the same", "todas las partidas son iguales"),
      is_seeded
          ? say("Run your program twice: line {} draws the same both times, because line {} always gives the generator the same seed. Use a seed that changes, such as the time.",
                "Ejecuta tu programa dos veces: en la línea {} sale lo mismo las dos, porque la línea {} le da siempre la misma semilla al generador. Usa una semilla que cambie, como la hora.",
                draw.site.line_in_words(), origin.seeded_at.line_in_words())
          : say("Run your program twice: line {} draws the same both times, because the generator has been given no seed by then. Seed it once before the first draw, as with srand(time(NULL)).",
                "Ejecuta tu programa dos veces: en la línea {} sale lo mismo las dos, porque hasta ahí el generador no ha recibido ninguna semilla. Dásela una vez antes del primer sorteo, por ejemplo con srand(time(NULL)).",
                draw.site.line_in_words()),
      {}, is_seeded ? origin.seeded_at : draw.site);
}

}  // namespace recreo::grade
