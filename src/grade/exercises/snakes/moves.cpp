#include "grade/exercises/snakes/moves.hpp"

#include <algorithm>

#include "grade/exercises/snakes/steps.hpp"
#include "text/phrases.hpp"

namespace recreo::grade::snakes_exam {
namespace {

// Where a check first goes wrong in some race. The earliest makes the shortest case.
struct Slip {
  const Race* race = nullptr;
  std::size_t at = SIZE_MAX;
};

class MoveJudge {
 public:
  MoveJudge(const Reading& reading, const LineOf& line_of, Checklist& checklist)
      : reading_(reading),
        rules_(*reading.rules),
        board_(rules_.board()),
        line_of_(line_of),
        checklist_(checklist) {}

  void judge() {
    find_lost_players();
    find_fault_at_goal();
    judge_start();
    std::map<std::string, Slip> slips;
    std::set<std::string> shown;
    for (const Race& race : reading_.races) {
      for (std::size_t i = 0; i < race.throws.size() && i <= race.win.value_or(i); ++i) {
        const Throw& one = race.throws[i];
        for (const std::string& broken : {rule_broken(one), std::string(one.is_in_turn ? "" : "turns")}) {
          if (!broken.empty() && i < slips[broken].at) slips[broken] = {&race, i};
        }
        if ((one.is_seen && !lost_.contains(one.player)) || reading_.squares.empty())
          shown.insert({"turns", check_for(one.from + one.face)});
      }
      if (race.win && !race.goes_on() && !race.game->trace.ending.never_ends()) shown.insert("finish");
    }
    for (const auto& [name, slip] : slips) fail_throw(name, *slip.race, slip.at);
    judge_finish();
    blame_trouble();
    for (const std::string& name : shown) checklist_.pass(name);
  }

 private:
  // The check of a special square, and `turns` for a plain one.
  [[nodiscard]] std::string check_for(int square) const {
    if (has_item(board_.prizes, square)) return "prizes";
    if (has_item(board_.setbacks, square)) return "setbacks";
    return square >= 0 && rules_.one_jump(square) ? "jumps" : "turns";
  }

  // For a move that no square called for, by what it looks like.
  [[nodiscard]] std::string check_like(int distance) const {
    if (distance == board_.step && !board_.prizes.empty()) return "prizes";
    if (distance == -board_.step_back() && !board_.setbacks.empty()) return "setbacks";
    return board_.jumps.empty() ? "turns" : "jumps";
  }

  // Those who do not even move by their throws on plain squares, and so show nothing about the special ones.
  void find_lost_players() {
    std::map<int, int> balance;
    for (const Race& race : reading_.races) {
      for (const Throw& one : race.throws) {
        const int landed = one.from + one.face;
        if (!one.is_seen || landed >= board_.squares || check_for(landed) != "turns") continue;
        const std::string like = check_like(one.to - landed);
        balance[one.player] += one.to != landed && (like == "turns" || like == "jumps") ? 2 : -1;
      }
    }
    for (const auto& [player, wrong] : balance) {
      if (wrong > 0) lost_.insert(player);
    }
  }

  // A wrong throw at the goal is a special square's doing only if every such throw looks like that square's.
  void find_fault_at_goal() {
    std::set<std::string> likes;
    for (const Race& race : reading_.races) {
      for (std::size_t i = 0; i < race.throws.size() && i <= race.win.value_or(i); ++i) {
        const Throw& one = race.throws[i];
        const int landed = one.from + one.face;
        if (one.is_seen && landed >= board_.squares && !reading_.is_right(one) && !lost_.contains(one.player))
          likes.insert(check_like(one.to - landed));
      }
    }
    if (likes.size() == 1 && !likes.contains("turns") && board_.jumps.empty())
      fault_at_goal_ = *likes.begin();
  }

  [[nodiscard]] std::string rule_broken(const Throw& one) const {
    const int landed = one.from + one.face;
    std::string own = check_for(landed);
    if (!one.is_seen) return "";

    if (one.other && own != "turns") return own;
    if (one.other && one.other->from == one.to) return "turns";
    if (one.other)
      return check_for(one.other->from) != "turns" ? check_for(one.other->from)
                                                   : check_like(one.other->to - one.other->from);
    if (reading_.is_right(one)) return "";
    if (lost_.contains(one.player)) return "turns";
    if (landed >= board_.squares) return fault_at_goal_;
    if (own != "turns") return own;
    if (check_like(one.to - landed) != "turns") return check_like(one.to - landed);
    if (check_for(one.from) != "turns") return check_for(one.from);
    // A special square that was put in the wrong place does there what it does in the right ones.
    return one.to > landed && !board_.prizes.empty()        ? "prizes"
           : one.to != one.from && !board_.setbacks.empty() ? "setbacks"
                                                            : "turns";
  }

  [[nodiscard]] Text is_on(int player, int square) const {
    const bool has_name = player < std::ssize(reading_.squares) && !reading_.squares[player].name.empty();
    return has_name ? say("{} is {}", "{} vale {}", reading_.squares[player].called(), square)
                    : say("the player is on {}", "el jugador está en la {}", square);
  }

  void judge_start() {
    for (const Race& race : reading_.races) {
      for (int player = 0; player < std::ssize(race.starts) && !race.throws.empty(); ++player) {
        if (race.starts[player] == board_.start) continue;
        checklist_.fail(
            "turns", say("a player starts on the wrong square", "un jugador sale de una casilla equivocada"),
            say("Before the first throw {}; every player should start on {}.",
                "Antes de la primera tirada, {}; todos deberían salir de la {}.",
                is_on(player, race.starts[player]), board_.start),
            {}, case_of(reading_, race, 1));
      }
    }
    if (reading_.form.throws > reading_.form.draws) {
      checklist_.fail(
          "turns", say("one throw moves every player", "una tirada mueve a todos los jugadores"),
          say("Your program throws once in a round, and moves every player by that. Each needs a throw of their own.",
              "Tu programa lanza una vez por ronda y mueve a todos con esa tirada. Cada uno necesita la suya."));
    }
  }

  // The mistake in a few words, and the rule.
  [[nodiscard]] std::pair<Text, Text> words_for(const Throw& one, const std::string& name) const {
    const int landed = one.from + one.face;
    const int right = landing(rules_, one.from, one.face).to;
    if (name == "turns") {
      return {say("a player does not move by the throw", "un jugador no avanza lo que saca"),
              say("A player moves forward from their own square by the throw.",
                  "Cada jugador avanza lo que saca, desde su propia casilla.")};
    }
    if (name == "finish" || landed > board_.squares) {
      return {say("a throw beyond the goal goes wrong", "una tirada que se pasa de la meta sale mal"),
              rules_.has_won(right) ? say("That throw wins.", "Esa tirada gana.")
              : right == one.from   ? say("A throw that goes beyond the goal leaves the player in place.",
                                          "Una tirada que se pasa de la meta deja al jugador donde estaba.")
                                    : say("A throw that goes beyond the goal bounces back.",
                                          "Una tirada que se pasa de la meta rebota.")};
    }
    if (right == landed) {
      return {say("a plain square acts as a special one", "una casilla normal actúa como especial"),
              say("Square {} is a plain square.", "La casilla {} es una casilla normal.", landed)};
    }
    return {one.to == landed ? say("square {} does nothing", "la casilla {} no hace nada", landed)
                             : say("square {} leads to the wrong square",
                                   "la casilla {} lleva a una casilla equivocada", landed),
            name == "prizes" ? say("Square {} is a prize, and leads to {}.",
                                   "La casilla {} tiene premio y lleva a la {}.", landed, right)
            : name == "setbacks"
                ? say("Square {} is a setback, and leads to {}.",
                      "La casilla {} tiene castigo y lleva a la {}.", landed, right)
                : say("Square {} leads to {}.", "La casilla {} lleva a la {}.", landed, right)};
  }

  void fail_throw(const std::string& name, const Race& race, std::size_t at) {
    if (!checklist_.is_open(name)) return;
    const Throw& one = race.throws[at];
    const int right = landing(rules_, one.from, one.face).to;
    const Text after =
        say("After a {} from square {}", "Tras sacar un {} desde la casilla {}", one.face, one.from);
    Check check{name, Outcome::fail};
    if (!one.is_in_turn && name == "turns") {
      check.mistake = say("the players do not take turns", "los jugadores no se turnan");
      check.message = say(
          "{} the last throw should be the next player's, but it moves one whose turn it is not: {}.",
          "{} la última tirada debería ser del siguiente jugador, pero mueve a uno al que no le toca: {}.",
          with_dice(race, at + 1), is_on(one.player, one.to));
    } else if (one.other) {
      check.mistake = say("a throw moves the other player", "una tirada mueve al otro jugador");
      check.message =
          say("{}, the other player moves: {}, and was {} before. A throw moves only the player who made it.",
              "{}, se mueve el otro jugador: {}, y antes era {}. Una tirada solo mueve a quien la hace.",
              after, is_on(one.other->player, one.other->to), one.other->from);
    } else {
      const auto [mistake, rule] = words_for(one, name);
      check.mistake = mistake;
      check.message = say("{}, {}; it should be {}. {}", "{}, {}; debería ser {}. {}", after,
                          is_on(one.player, one.to), right, rule);
      check.example = picture_of(rules_, right, one.to);
    }
    const Site changed = line_of_(race, one, one.other ? one.other->player : one.player);
    const Site& site = changed.line > 0 ? changed : race.game->draw(one.draw).site;
    check.message = changed.line > 0 ? say("{} Line {} is the last to change it.",
                                           "{} La línea {} es la última que lo cambia.", check.message,
                                           site.line_in_words())
                                     : say("{} The throw is on line {}.", "{} La tirada está en la línea {}.",
                                           check.message, site.line_in_words());
    check.site = site;
    check.to_run = case_of(reading_, race, at + 1);
    checklist_.decide(std::move(check));
  }

  // A game that ends after a question may have been ended by the answer, unless most games ask that one last.
  [[nodiscard]] bool may_have_quit(const Game& game) const {
    const auto last_question = [](const Game& one) {
      for (std::size_t place = one.draws.empty() ? 0 : one.draws.back(); place < one.trace.events.size();
           ++place) {
        if (const auto* prompt = one.trace.at<Prompt>(place)) return prompt->site.key();
      }
      return std::string();
    };
    const std::string site = last_question(game);
    return !site.empty() && has_any(reading_.races, [&](const Race& race) {
      return race.win && race.game->has_ended && last_question(*race.game) != site;
    });
  }

  void judge_finish() {
    Slip slip;
    for (const Race& race : reading_.races) {
      const bool ends_early = race.game->has_ended && !race.win && !race.throws.empty() &&
                              !race.is_doubtful && !lost_.contains(race.throws.back().player) &&
                              !may_have_quit(*race.game);
      const std::size_t at = race.win.value_or(race.throws.size() - 1);
      if ((race.goes_on() || ends_early) && at < slip.at) slip = {&race, at};
    }
    if (slip.race == nullptr) return;
    const Throw& one = slip.race->throws[slip.at];
    const Text dice = with_dice(*slip.race, slip.at + 1);
    const Text message =
        slip.race->win
            ? say("{} the last throw reaches the goal: {}. The game should end there, but yours throws again.",
                  "{} la última tirada llega a la meta: {}. El juego debería terminar ahí, pero el tuyo vuelve a lanzar.",
                  dice, is_on(one.player, one.to))
            : say("{} the last throw is a {} from square {}. Nobody has won yet, but your game ends.",
                  "{} la última tirada es un {} desde la casilla {}. Todavía no ha ganado nadie, pero tu juego termina.",
                  dice, one.face, one.from);
    checklist_.fail(
        "finish",
        slip.race->win
            ? say("the game goes on after a player has won", "el juego sigue después de que alguien gana")
            : say("the game ends before the goal", "el juego termina antes de la meta"),
        message, {}, case_of(reading_, *slip.race, slip.at + 1));
  }

  // Each line that breaks off fails one check, by what the games that broke off there have in common.
  void blame_trouble() {
    std::map<int, std::vector<const Race*>> by_line;
    for (const Race& race : reading_.races) {
      if (race.game->trace.ending.is_trouble() && !race.throws.empty())
        by_line[race.game->trace.ending.site.line].push_back(&race);
    }
    const bool any_ends_well = has_any(reading_.races, [](const Race& race) { return race.game->has_ended; });
    for (const auto& entry : by_line) {
      const std::vector<const Race*>& races = entry.second;
      const Race& race = **std::min_element(races.begin(), races.end(), [](const Race* a, const Race* b) {
        return a->throws.size() < b->throws.size();
      });
      const Throw& last = race.throws.back();
      const auto all_have = [&](const auto& is) {
        return std::all_of(races.begin(), races.end(),
                           [&](const Race* one) { return is(one->throws.back()); });
      };
      const Ending& ending = race.game->trace.ending;
      std::string name = check_for(last.from + last.face);
      if (race.win) {
        // An error is the report's, unless it comes before the last throw has been told like the others.
        const std::vector<std::size_t>& draws = race.game->draws;
        const auto lines_after = [&](std::size_t draw) {
          return lines_of(
                     race.game->trace.text(draws[draw], draw + 1 < draws.size() ? draws[draw + 1] : SIZE_MAX))
              .size();
        };
        std::size_t fewest = SIZE_MAX;
        for (std::size_t draw = 0; draw + 1 < draws.size(); ++draw)
          fewest = std::min(fewest, lines_after(draw));
        const bool is_cut_off = draws.size() > 1 && lines_after(draws.size() - 1) < fewest;
        if (!ending.never_ends() && !is_cut_off &&
            !(any_ends_well && all_have([&](const Throw& one) { return one.to > board_.squares; })))
          continue;
        name = "finish";
      } else if (all_have([&](const Throw& one) { return one.from + one.face > board_.squares; })) {
        name = "finish";
      } else if (races.size() > 5 && all_have([&](const Throw& one) {
                   return one.face == last.face && &one != &race.throws.front();
                 })) {
        name = "die";
      } else if (!all_have([&](const Throw& one) { return check_for(one.from + one.face) == name; })) {
        name = "turns";
      }
      checklist_.blame(name, say("{}:", "{}:", with_dice(race, race.throws.size())), ending,
                       case_of(reading_, race));
    }
  }

  const Reading& reading_;
  const snakes::Rules& rules_;
  const snakes::Board& board_;
  const LineOf& line_of_;
  Checklist& checklist_;
  std::set<int> lost_;
  std::string fault_at_goal_ = "finish";
};

}  // namespace

void judge_moves(const Reading& reading, const LineOf& line_of, Checklist& checklist) {
  MoveJudge(reading, line_of, checklist).judge();
}

void allow_for_wrong_moves(Reading& reading) {
  const snakes::Rules& rules = *reading.rules;
  int pushed = 0;
  int farthest = 0;  // beyond a plain square
  bool specials_go_wrong = false;
  const auto is_special = [&](const Throw& one) {
    return one.from + one.face >= 0 && rules.one_jump(one.from + one.face);
  };
  for (const Race& race : reading.races) {
    for (const Throw& one : race.throws) {
      const int excess = one.is_seen && !reading.is_right(one) ? one.to - one.from - one.face : 0;
      if (!is_special(one)) farthest = std::max(farthest, excess);
      specials_go_wrong = specials_go_wrong || (is_special(one) && excess > 0);
      if (one.other) pushed = std::max(pushed, one.other->to - one.other->from);
    }
  }
  for (Race& race : reading.races) {
    const auto is_near = [&](const Throw& one) {
      return std::max(one.to, one.other ? one.other->to : 0) + pushed >= rules.board().squares;
    };
    race.is_doubtful = race.is_doubtful || (!race.win && pushed > 0 && has_any(race.throws, is_near));
    if (race.win || !race.game->has_ended || race.throws.empty() || race.throws.back().is_seen) continue;
    Throw& last = race.throws.back();

    const int to =
        is_special(last) && specials_go_wrong ? rules.board().squares + 1 : last.from + last.face + farthest;
    if (to == last.from + last.face || !rules.has_won(to)) continue;
    last.to = to;
    race.win = race.throws.size() - 1;
  }
}

Text with_dice(const Race& race, std::size_t length) {
  constexpr std::size_t most = 80;
  std::vector<Text> faces = mapped(race.throws, [](const Throw& one) { return whole(one.face); });
  faces.resize(std::min(faces.size(), length));
  if (faces.size() > most) {
    faces.erase(faces.begin() + most / 2 + 1, faces.end() - most / 2);
    faces[most / 2] = verbatim("…");
  }
  return say("With the dice {}", "Con los dados {}", joined(faces, ", "));
}

}  // namespace recreo::grade::snakes_exam
