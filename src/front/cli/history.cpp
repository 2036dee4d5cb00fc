#include <fmt/chrono.h>

#include <algorithm>
#include <ctime>
#include <ranges>

#include "core/error.hpp"
#include "core/json.hpp"
#include "front/cli/saves.hpp"
#include "system/interrupt.hpp"
#include "text/phrases.hpp"

namespace recreo::cli {
namespace {

struct ListedGame {
  std::size_t number;
  std::string file;
  const About* about;
  std::string date;
  std::string outcome;
  int turns;
  std::optional<int> par;
  Text result;
};

struct GameTotals {
  const About* about;
  int games = 0;
  int finished = 0;
  std::int64_t turns = 0;
};

std::vector<ListedGame> read_entries(const Invocation& invocation) {
  std::vector<ListedGame> entries;
  const std::vector<std::string> files = history_files();
  for (std::size_t i = 0; i < files.size(); ++i) {
    if (interruption() != 0) throw Interrupted();
    try {
      const Save save = open_save(files[i]);
      const Match& match = *save.match;
      invocation.warn(save.warning);
      entries.push_back({i + 1, files[i], &match.about(), match.date(), match.outcome(), match.turns(),
                         match.par(), match.result()});
    } catch (const BadInput& error) {
      invocation.warn(say("game {} is skipped. {}", "se omite la partida {}. {}", i + 1, error.message()));
    }
  }
  return entries;
}

std::vector<GameTotals> totals_of(const std::vector<ListedGame>& entries) {
  std::vector<GameTotals> totals =
      mapped(games(), [](const GameEntry& game) { return GameTotals{&game.about}; });
  for (const ListedGame& entry : entries) {
    GameTotals& total = *std::ranges::find(totals, entry.about, &GameTotals::about);
    ++total.games;
    total.finished += entry.outcome == entry.about->ending ? 1 : 0;
    total.turns += entry.turns;
  }
  return totals;
}

Json history_json(const std::vector<ListedGame>& entries) {
  Json json{{"saves", Json::array()}, {"totals", Json::array()}};
  for (const ListedGame& entry : entries | std::views::reverse) {
    json["saves"].push_back({{"number", entry.number},
                             {"file", entry.file},
                             {"game", entry.about->key()},
                             {"date", entry.date},
                             {"outcome", entry.outcome},
                             {"turns", entry.turns},
                             {"par", or_null(entry.par)}});
  }
  for (const GameTotals& total : totals_of(entries)) {
    json["totals"].push_back({{"game", total.about->key()},
                              {"games", total.games},
                              {"finished", total.finished},
                              {"turns", total.turns}});
  }
  return json;
}

Text local_date(const std::string& utc) {
  std::tm parts{};
  if (::strptime(utc.c_str(), "%Y-%m-%dT%H:%M:%SZ", &parts) == nullptr) return verbatim(utc);
  const std::time_t moment = ::timegm(&parts);
  if (::localtime_r(&moment, &parts) == nullptr) return verbatim(utc);
  return verbatim(fmt::format("{:%Y-%m-%d %H:%M}", parts));
}

Report history_report(const std::vector<ListedGame>& entries) {
  if (entries.empty()) {
    return {Paragraph{say("There are no saved games yet. Play one with: recreo",
                          "Todavía no hay partidas guardadas. Juega una con: recreo")}};
  }
  Table listed{.header = {say("No.", "N.º"), say("Date", "Fecha"), say("Game", "Juego"),
                          say("Par", "Objetivo"), say("Result", "Resultado")}};
  for (const ListedGame& entry : entries) {
    const Text result = entry.outcome == "quit" ? say("Unfinished, after {}.", "Sin terminar, tras {}.",
                                                      counted_turns(entry.turns))
                                                : entry.result;
    listed.rows.push_back({verbatim(std::to_string(entry.number)), local_date(entry.date), entry.about->name,
                           entry.par ? whole(*entry.par) : verbatim("-"), result});
  }
  Table summed{.header = {say("Game", "Juego"), say("Played", "Partidas"), say("Finished", "Terminadas"),
                          say("Turns", "Turnos")}};
  for (const GameTotals& total : totals_of(entries))
    summed.rows.push_back(
        {total.about->title, whole(total.games), whole(total.finished), whole(total.turns)});
  return {Heading{say("Saved games, in {}", "Partidas guardadas, en {}", history_folder().string())},
          std::move(listed), Heading{say("Totals", "Totales")}, std::move(summed)};
}

void list_history(const Invocation& invocation) {
  const std::vector<ListedGame> entries = read_entries(invocation);
  if (invocation.wants_json()) return invocation.print_json(history_json(entries));
  invocation.out().print(history_report(entries));
}

}  // namespace

Command history_command() {
  return {.name = say("history", "historial"),
          .summary = say("List the saved games, by number.", "Lista las partidas guardadas, con su número."),
          .details = say("They are kept in $XDG_DATA_HOME/recreo, by default ~/.local/share/recreo.",
                         "Se guardan en $XDG_DATA_HOME/recreo, que normalmente es ~/.local/share/recreo."),
          .examples = {say("history", "historial")},
          .flags = {flag::json},
          .most_operands = 0,
          .run = list_history};
}

}  // namespace recreo::cli
