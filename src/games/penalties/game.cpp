#include "games/penalties/game.hpp"

#include "core/json.hpp"

namespace recreo::penalties {

const About& Game::about() {
  static const About about{
      .name = say("penalties", "penales"),
      .title = say("Penalties", "Penales"),
      .rules = say(
          "Aim each kick at one of the six zones of the goal. The keeper dives at random, and it is a goal unless he picks your zone.",
          "Apunta cada tiro a una de las seis zonas del arco. El arquero se lanza al azar, y es gol salvo que elija tu zona."),
      .how_to_play = say("Tap a zone of the goal, or press a key from 1 to 6.",
                         "Toca una zona del arco, o pulsa una tecla del 1 al 6."),
      .settings = {setting::kicks, setting::keeper, setting::shootout, setting::players, setting::shots},
      .play_settings = {names_setting, setting::dives},
      .players = [](const Settings& settings) { return setup_from(settings).teams(); },
      .solve = solve_study(),
      .simulate = simulate_study(),
      .ending = "finished",
      .cover = {{{"dives", "4"}}, {"1"}}};
  return about;
}

Game::Game(Setup setup, std::vector<int> fixed_dives, Names names, Seed seed)
    : setup_(std::move(setup)), fixed_dives_(std::move(fixed_dives)), names_(std::move(names)), seed_(seed) {
  if (setup_.people == 2 && !fixed_dives_.empty()) {
    throw BadInput(
        say("When two people play, they keep goal themselves, so the dives cannot be fixed.",
            "Cuando juegan dos personas, ellas mismas atajan, así que no se pueden fijar las estiradas."),
        setting::dives.key());
  }
}

Game Game::create(const Settings& settings, Seed seed, const Work& /*work*/) {
  const Setup setup = setup_from(settings);
  const std::vector<int> dives = settings.list(setting::dives);
  if (!setup.shootout && std::ssize(dives) > setup.series.kicks) {
    settings.report_unused(setting::dives.key(),
                           say("There are more dives ({}) than kicks ({}), so the last ones are not used.",
                               "Hay más estiradas ({}) que tiros ({}), así que las últimas no se usan.",
                               dives.size(), setup.series.kicks));
  }
  return {setup, dives, Names::from(settings, setup.teams()), seed};
}

Game Game::load(const Json& saved, Seed seed) {
  Setup setup{{number_at(saved, "kick_count", setting::kicks.range), numbers_at(saved, "shots", {1, zones})}};
  if (!setup.series.shots.empty() && std::ssize(setup.series.shots) != setup.series.kicks) {
    throw BadInput(say("\"shots\" must have one zone for each kick, or none.",
                       "«shots» debe tener una zona por tiro, o ninguna."));
  }
  if (saved.contains("keeper"))
    setup.keeper = static_cast<Keeper>(choice_at(saved, "keeper", setting::keeper.keys()));
  setup.shootout = saved.contains("shootout") && flag_at(saved, "shootout");
  if (saved.contains("players")) setup.people = number_at(saved, "players", setting::players.range);
  check_setup(setup);
  return {setup, numbers_at(saved, "dives", {1, zones}), Names::load(saved, setup.teams()), seed};
}

Json Game::setup_json() const {
  Json saved{{"kick_count", setup_.series.kicks}, {"shots", setup_.series.shots}, {"dives", fixed_dives_}};
  if (setup_.keeper != Keeper::random)
    saved["keeper"] = setting::keeper.keys()[static_cast<int>(setup_.keeper)];
  if (setup_.shootout) saved.update({{"shootout", true}, {"players", setup_.people}});
  names_.save(saved);
  return saved;
}

Position Game::start() const {
  Position position;
  if (setup_.keeper == Keeper::learning) position.habits.fill(std::make_shared<const Habits>());
  return position;
}

bool Game::is_over(const Position& position) const {
  return setup_.shootout ? winner(position.teams, setup_.series.kicks).has_value()
                         : setup_.series.is_over(position.teams[0]);
}

Position Game::play(const Position& position, Kick kick) const {
  Position next = position;
  next.aimed = kick.dive == 0 ? kick.shot : 0;
  if (next.aimed != 0) return next;
  const int team = kicker(position);
  ++next.turns;
  next.teams[team] = penalties::play(position.teams[team], kick);
  if (position.habits[team]) {
    Habits habits = *position.habits[team];
    habits.observe(persons_pick(team, kick));
    next.habits[team] = std::make_shared<const Habits>(std::move(habits));
  }
  return next;
}

Kick Game::read_move(const Position& position, const Json& event) const {
  const auto zone = [&](const char* key) { return number_at(event, key, {1, zones}); };
  if (setup_.people == 2) return move_with(position, zone(asks_for_dive(position) ? "dive" : "shot"));
  const Kick kick{zone("shot"), zone("dive")};
  if (!setup_.series.shots.empty() && kick.shot != setup_.series.shots[position.turns]) {
    throw BadInput(
        say("That is not the shot that the set-up fixes.", "Ese no es el tiro que fija la configuración."));
  }
  return kick;
}

Json Game::move_json(const Position& position, Kick kick) const {
  if (setup_.people == 1) return {{"shot", kick.shot}, {"dive", kick.dive}};
  return asks_for_dive(position) ? Json{{"dive", kick.dive}} : Json{{"shot", kick.shot}};
}

Seat Game::seat(const Position& position) const {
  if (setup_.people == 1)
    return {0, setup_.series.shots.empty() ? Seat::Occupant::person : Seat::Occupant::computer};
  if (asks_for_dive(position)) return {1 - kicker(position)};
  return {.number = kicker(position), .secret = true};
}

Kick Game::move_with(const Position& position, int zone) const {
  if (asks_for_dive(position)) return {setup_.people == 2 ? position.aimed : computer_shot(position), zone};
  return {zone, setup_.people == 2 ? 0 : computer_dive(position)};
}

int Game::computer_dive(const Position& position) const {
  const std::size_t number = position.teams[0].turns;
  if (setup_.keeper == Keeper::random || number < fixed_dives_.size())
    return roll(fixed_dives_, seed_, Purpose::dive, number);
  const std::vector<int> likeliest = position.habits[0]->likeliest_zones();
  return likeliest[draw(seed_, Purpose::guess, number, likeliest.size())];
}

int Game::computer_shot(const Position& position) const {
  const std::size_t number = position.teams[1].turns;
  if (setup_.keeper == Keeper::random) return roll({}, seed_, Purpose::kick, number);
  const std::vector<int> open = position.habits[1]->unlikely_zones();
  return open[draw(seed_, Purpose::kick, number, open.size())];
}

std::vector<Kick> Game::kicks_by(int team, Line line) const {
  std::vector<Kick> kicks;
  for (std::size_t i = 1; i < line.size(); ++i) {
    if (line[i].move.dive != 0 && kicker(line[i - 1].state) == team) kicks.push_back(line[i].move);
  }
  return kicks;
}

}  // namespace recreo::penalties
