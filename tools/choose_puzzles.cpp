// Chooses the start of each puzzle with the solver. Of all the starts on the puzzle's board that have its par
// and show its chapter's idea, it takes the one where natural play is least likely to make par.
//
//   choose_puzzles                     the choice for each puzzle; exits with 1 if one differs from the list
//   choose_puzzles CHAPTER COPS MAP    the choice for each par on a new board; MAP is as in --map 000-010-000
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "core/settings.hpp"
#include "games/cops/maps.hpp"
#include "games/cops/puzzles/puzzles.hpp"
#include "games/cops/solver/table.hpp"

namespace recreo::cops {
namespace {

// What happens in perfect play from a start, seen from the player's side.
struct Candidate {
  Position start;
  double difficulty = 0;  // the bits of luck that a player who mostly moves naturally needs to make par
  int traps = 0;          // moves where no natural one is best
  int first_turns = 0;
  int good_first_turns = 0;
  int catcher = 0;
  bool robber_boxed_in = false;
  std::string moves{};
};

class Chooser {
 public:
  Chooser(Rules rules, Chapter chapter)
      : rules_(std::move(rules)), chapter_(chapter), table_(solve(rules_)) {}

  [[nodiscard]] std::map<Turns, Candidate> best_by_par() const {
    std::map<Turns, Candidate> best;
    const Placements placements(rules_);
    for (std::uint64_t number = 0; number < placements.size(); ++number) {
      const Position start = placements[number];
      if (!is_legal_start(start) || table_(start) == never) continue;
      const Candidate candidate = examine(start);
      if (!shows_the_idea(candidate)) continue;
      Candidate& kept = best.try_emplace(table_(start), candidate).first->second;
      if (candidate.difficulty > kept.difficulty + 1e-9) kept = candidate;
    }
    return best;
  }

  void print(Turns par, const Candidate& candidate) const {
    std::vector<std::string> rows = rules_.board.lines();
    const auto put = [&](Cell cell, char piece) { rows[cell.row - 1][cell.col - 1] = piece; };
    for (const Mover cop : cops_of(rules_))
      put(cell_of(candidate.start, cop), static_cast<char>('0' + number_of(cop)));
    put(candidate.start.robber, 'R');
    fmt::print("par {}: {} | {:.1f} bits, {} traps, {} of {} first turns keep par |{}\n", par,
               fmt::join(rows, " "), candidate.difficulty, candidate.traps, candidate.good_first_turns,
               candidate.first_turns, candidate.moves);
  }

 private:
  [[nodiscard]] bool is_players(const State& state) const {
    return (state.mover == Mover::robber) == (chapter_ == Chapter::escaping);
  }

  // A cop naturally steps toward the robber, and the robber away from the nearest cop.
  [[nodiscard]] int appeal(const State& state, Direction move) const {
    const Position after = play(state, move).position;
    if (state.mover != Mover::robber)
      return -rules_.board.distance(cell_of(after, state.mover), after.robber);
    return std::min(rules_.board.distance(after.cops[0], after.robber),
                    rules_.board.distance(after.cops_in_play().back(), after.robber));
  }

  void weigh_choice(const State& state, Candidate& candidate) const {
    constexpr double natural_share = 0.8;
    const std::vector<Direction> legal = legal_moves(rules_, state);
    const std::vector<int> appeals = mapped(legal, [&](Direction move) { return appeal(state, move); });
    const int most = std::ranges::max(appeals);
    const std::vector<Direction> best = best_moves(rules_, table_, state);
    const double natural_best =
        std::ranges::count_if(best, [&](Direction move) { return appeal(state, move) == most; });
    candidate.traps += natural_best == 0 ? 1 : 0;
    candidate.difficulty -= std::log2(natural_share * natural_best / std::ranges::count(appeals, most) +
                                      (1 - natural_share) * best.size() / legal.size());
  }

  void count_first_turns(const State& state, Turns par, Candidate& candidate) const {
    if (state.turns > 0 || (state.mover == Mover::robber && !is_players(state))) {
      ++candidate.first_turns;
      candidate.good_first_turns += catch_turn(rules_, table_, state) == par ? 1 : 0;
      return;
    }
    for (const Direction move :
         is_players(state) ? legal_moves(rules_, state) : std::vector{perfect_move(rules_, table_, state)})
      count_first_turns(play(state, move), par, candidate);
  }

  [[nodiscard]] Candidate examine(const Position& start) const {
    Candidate candidate{start};
    count_first_turns({start}, table_(start), candidate);
    State state{start};
    while (!caught_by(state.position)) {
      if (is_players(state)) weigh_choice(state, candidate);
      const Direction move = perfect_move(rules_, table_, state);
      candidate.robber_boxed_in |= state.mover == Mover::robber && move == Direction::wait;
      candidate.moves +=
          (state.mover == Mover::cop1 ? " " : "") + std::string(1, "nsew-"[static_cast<int>(move)]);
      state = play(state, move);
    }
    candidate.catcher = *caught_by(state.position);
    return candidate;
  }

  [[nodiscard]] bool shows_the_idea(const Candidate& candidate) const {
    if (2 * candidate.good_first_turns > candidate.first_turns) return false;
    const auto& [cops, robber] = candidate.start;
    const auto odd = std::ranges::count_if(candidate.start.cops_in_play(),
                                           [&](Cell cop) { return is_catcher(cop, candidate.start.robber); });
    const auto steps = [&](int cop) {
      return rules_.board.distance(candidate.start.cops[cop - 1], candidate.start.robber);
    };
    switch (chapter_) {
      case Chapter::parity:  // the nearer cop is the one who cannot make the catch
        return odd == 1 && !candidate.robber_boxed_in && is_catcher(cops[candidate.catcher - 1], robber) &&
               steps(candidate.catcher) > steps(3 - candidate.catcher);
      case Chapter::pincer: return odd == 2 && !candidate.robber_boxed_in;
      case Chapter::boxing_in: return odd == 0 && candidate.robber_boxed_in;
      default: return true;
    }
  }

  Rules rules_;
  Chapter chapter_;
  Oracle table_;
};

bool choose_for_the_list() {
  bool same = true;
  for (const Puzzle& puzzle : puzzles()) {
    const Chooser chooser(puzzle.rules, puzzle.chapter);
    const Candidate chosen = chooser.best_by_par().at(puzzle.par);
    fmt::print("{:2}{} ", puzzle.number, chosen.start == puzzle.start ? "" : " (differs)");
    chooser.print(puzzle.par, chosen);
    same = same && chosen.start == puzzle.start;
  }
  return same;
}

void choose_for_a_board(const std::vector<std::string>& arguments) {
  const auto chapter =
      static_cast<Chapter>(parse_whole(arguments.at(0), {1, static_cast<int>(Chapter::escaping) + 1}) - 1);
  const Chooser chooser(
      {parse_map_code(arguments.at(2)), static_cast<int>(parse_whole(arguments.at(1), {1, 2}))}, chapter);
  for (const auto& [par, candidate] : chooser.best_by_par()) chooser.print(par, candidate);
}

}  // namespace
}  // namespace recreo::cops

int main(int count, char** arguments) {
  try {
    if (count == 1) return recreo::cops::choose_for_the_list() ? 0 : 1;
    recreo::cops::choose_for_a_board({arguments + 1, arguments + count});
    return 0;
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\nUsage: choose_puzzles [CHAPTER COPS MAP]\n", error.what());
    return 2;
  }
}
