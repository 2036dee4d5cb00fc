#include "match/games.hpp"

#include "games/cops/game.hpp"
#include "games/penalties/game.hpp"
#include "games/snakes/game.hpp"
#include "match/match_of.hpp"

namespace recreo {
namespace {

template <Playable G>
GameEntry entry() {
  return {G::about(),
          [](const Settings& settings, const Work& work, const std::string& date) -> std::unique_ptr<Match> {
            const Seed seed = settings.seed();
            G game = G::create(settings, seed, work);
            std::string header = header_line(G::about(), seed, date, game.setup_json());
            return std::make_unique<MatchOf<G>>(std::move(game), seed, date, std::move(header));
          },
          [](const Json& setup, Seed seed, const std::string& date) -> std::unique_ptr<Match> {
            return std::make_unique<MatchOf<G>>(G::load(setup, seed), seed, date);
          }};
}

}  // namespace

const std::vector<GameEntry>& games() {
  static const std::vector<GameEntry> list{entry<cops::Game>(), entry<snakes::Game>(),
                                           entry<penalties::Game>()};
  return list;
}

std::vector<std::string> game_keys() {
  return mapped(games(), [](const GameEntry& game) { return game.about.key(); });
}

const GameEntry& game_named(std::string_view typed) {
  return games()[parse_name(typed, mapped(games(), [](const GameEntry& game) { return game.about.name; }))];
}

}  // namespace recreo
