#include "games/cops/solver/table.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <limits>
#include <memory>
#include <new>
#include <numeric>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/thread_pool.hpp"
#include "games/cops/solver/sweep.hpp"
#include "text/phrases.hpp"

namespace recreo::cops {
namespace {

using namespace solver;

// The steps from one end of the floor to the other, or a few less.
int span_of(const Layout& layout) {
  if (layout.cells.empty()) return 0;
  std::vector<int> steps = layout.board.distances_from(layout.cells.front());
  const auto far_end = std::max_element(steps.begin(), steps.end()) - steps.begin();
  steps = layout.board.distances_from(layout.board.cell(static_cast<int>(far_end)));
  return *std::max_element(steps.begin(), steps.end());
}

// There is a plane for each binary digit of the longest catch, and the solver takes them as it needs them.
// Two cops on a map must at least cross it. A lone one may catch nobody there, and his table is small.
int expected_planes(const Layout& layout) {
  const Board& board = layout.board;
  const int turns = board.is_open() ? board.rows() + board.cols() : layout.cops == 2 ? span_of(layout) : 1;
  return std::max(1, static_cast<int>(std::log2(2 * turns + 1)));
}

int most_threads(const Layout& layout) {
  constexpr int slabs_per_thread = 4;
  return std::clamp(static_cast<int>(layout.slabs.size()) / slabs_per_thread, 1, limits::threads);
}

std::uint64_t bytes_for(const Layout& layout, int planes) {
  const std::uint64_t seconds = layout.seconds();
  const std::uint64_t pairs = layout.slabs.size() * seconds;
  const std::uint64_t halfway_pairs = layout.slabs_and_mirrors * seconds;
  const std::uint64_t sets =
      (1 + planes) * Sets::bytes(pairs, layout.words) + Sets::bytes(halfway_pairs, layout.words);
  const std::uint64_t marks = (2 * pairs + halfway_pairs) * sizeof(Round);
  // Generous round figures for the small things: a thread's stack and lists, and the layout's own lists.
  const std::uint64_t per_thread = Sets::bytes(seconds, layout.words) + 16 * seconds + 32 * 1024;
  const std::uint64_t lists = 512 * std::uint64_t{layout.numbers.size()} + 64 * 1024;
  return sets + marks + most_threads(layout) * per_thread + lists;
}

Turns look_up(const Answers& answers, const Position& position) {
  const Layout& layout = answers.layout;
  const Home home = layout.homes[layout.number(position.cops[0])];
  const Symmetry& symmetry = layout.symmetries[home.symmetry];
  const int second = layout.cops == 2 ? layout.number(position.cops[1]) : 0;
  const std::size_t pair = layout.pair(home.slab, symmetry.second[second]);
  const int bit = layout.bits[symmetry.cell[layout.number(position.robber)]];
  if (!contains(answers.won.sets[pair], bit)) return never;
  // Each binary digit is the parity of the Gray code's digits from the top down to it.
  Turns turns = 0;
  for (std::size_t plane = answers.planes.size(); plane-- > 0;) {
    turns = turns << 1 | ((turns & 1) ^ (contains(answers.planes[plane][pair], bit) ? 1 : 0));
  }
  return turns;
}

std::int64_t count_starts(const Layout& layout) {
  std::int64_t starts = 0;
  for (const Cell robber : layout.cells) {
    const auto is_floor = [&](Direction way) { return layout.board.is_floor(moved(robber, way)); };
    const auto far = static_cast<std::int64_t>(layout.cells.size()) - 1 -
                     std::count_if(compass.begin(), compass.end(), is_floor);
    starts += layout.cops == 2 ? far * (far - 1) : far;
  }
  return starts;
}

std::shared_ptr<Answers> blank_answers(Layout layout) {
  Wins won(layout, layout.slabs.size());
  return std::make_shared<Answers>(Answers{std::move(layout), std::move(won)});
}

class Solver {
 public:
  Solver(Layout layout, const Work& work, std::uint64_t most_bytes)
      : work_(work),
        most_bytes_(most_bytes),
        answers_(blank_answers(std::move(layout))),
        layout_(answers_->layout),
        halfway_(layout_, layout_.slabs_and_mirrors),
        escapes_(answers_->won.grew.size()),
        sweep_{*answers_, halfway_, escapes_},
        threads_(std::clamp(work.threads, 1, most_threads(layout_))),
        pool_(threads_) {
    for (int worker = 0; worker < threads_; ++worker) workspaces_.emplace_back(layout_);
  }

  Solution run() {
    Solution solution{.starts = count_starts(layout_)};
    for_each_slab([this](int slab, int) { place_cops(slab); });
    while (const std::int64_t added = next_round()) {
      // A position is won in one turn exactly when a cop is next to the robber, and then it is no start.
      if (sweep_.round == 1) continue;
      solution.starts_by_turns.resize(sweep_.round);
      solution.starts_by_turns.push_back(added);
      share_won_ += static_cast<double>(added) / static_cast<double>(solution.starts);
    }
    share_won_ = 1;
    report_progress();
    choose_best_cops(solution);
    solution.oracle = [answers = answers_](const Position& position) { return look_up(*answers, position); };
    return solution;
  }

 private:
  void report_progress() const {
    // The first rounds win very few positions and take as long as any, so there the rounds tell more.
    const double by_rounds = static_cast<double>(sweep_.round) / (sweep_.round + likely_rounds_);
    if (!work_.progress(std::clamp(share_won_, by_rounds, 1.0))) throw Interrupted();
  }

  void for_each_slab(const ThreadPool::Task& task) {
    pool_.for_each(static_cast<int>(layout_.slabs.size()), task, [this] { report_progress(); });
  }

  void clear_slab(Sets& sets, int slab) const { sets.clear(layout_.pair(slab, 0), layout_.seconds()); }

  void place_cops(int slab) {
    clear_slab(answers_->won.sets, slab);
    clear_slab(halfway_.sets, slab);
    for (const Slab::Mirror& mirror : layout_.slabs[slab].mirrors) clear_slab(halfway_.sets, mirror.slab);
    const int cell = layout_.slabs[slab].cell;
    for (int second = 0; second < layout_.seconds(); ++second) {
      if (layout_.share_a_cell(cell, second)) continue;
      const std::size_t pair = layout_.pair(slab, second);
      insert(answers_->won.sets[pair], layout_.bits[cell]);
      if (layout_.cops == 2) insert(answers_->won.sets[pair], layout_.bits[second]);
      escapes_[pair] = layout_.cells.size() - layout_.cops;
    }
  }

  void add_plane() {
    const std::uint64_t bytes = bytes_for(layout_, static_cast<int>(answers_->planes.size()) + 1);
    if (bytes > most_bytes_) throw OverLimit(bytes);
    if (sweep_.round + 1 >= std::numeric_limits<Round>::max() / 2) {
      throw Error(say("A catch on this map takes {} or more, which the table cannot hold. Use another map.",
                      "Una captura en este mapa toma {} o más, y eso no cabe en la tabla. Usa otro mapa.",
                      counted_turns(sweep_.round - 1)));
    }
    Sets& plane = answers_->planes.emplace_back(escapes_.size(), layout_.words);
    for_each_slab([&](int slab, int) { clear_slab(plane, slab); });
  }

  // Returns how many positions are won in one turn more than those of the round before.
  std::int64_t next_round() {
    for_each_slab(
        [this](int slab, int worker) { undo_robber_and_second_cop(sweep_, slab, workspaces_[worker]); });
    if ((sweep_.round + 1) >> answers_->planes.size() != 0) add_plane();
    ++sweep_.round;
    std::atomic<std::int64_t> added = 0;
    for_each_slab([&](int slab, int worker) {
      const std::int64_t in_slab = undo_first_cop(sweep_, slab, workspaces_[worker]);
      if (in_slab > 0) added += in_slab * layout_.slabs[slab].images;
    });
    return added;
  }

  void choose_best_cops(Solution& solution) const {
    std::pair best{never, never};
    for (int slab = 0; slab < static_cast<int>(layout_.slabs.size()); ++slab) {
      const int cell = layout_.slabs[slab].cell;
      for (int second = 0; second < layout_.seconds(); ++second) {
        const std::size_t pair = layout_.pair(slab, second);
        const std::pair<int, Turns> outlook{escapes_[pair], answers_->won.grew[pair]};
        if (layout_.share_a_cell(cell, second) || outlook >= best) continue;
        best = outlook;
        solution.best_cops = {layout_.cells[cell], layout_.cops == 2 ? layout_.cells[second] : Cell{}};
      }
    }
    if (best.first == 0) solution.capture_time = best.second;
  }

  const Work& work_;
  std::uint64_t most_bytes_;
  std::shared_ptr<Answers> answers_;
  const Layout& layout_;
  Wins halfway_;
  std::vector<std::uint16_t> escapes_;
  Sweep sweep_;
  int threads_;
  std::vector<Workspace> workspaces_;
  ThreadPool pool_;
  int likely_rounds_ = 1 + span_of(layout_);
  double share_won_ = 0;
};

}  // namespace

std::int64_t Solution::winnable() const {
  return std::accumulate(starts_by_turns.begin(), starts_by_turns.end(), std::int64_t{0});
}

std::int64_t Solution::sum_of_turns() const {
  std::int64_t sum = 0;
  for (std::size_t turns = 0; turns < starts_by_turns.size(); ++turns) sum += starts_by_turns[turns] * turns;
  return sum;
}

std::optional<Turns> Solution::longest() const {
  if (starts_by_turns.empty()) return std::nullopt;
  return static_cast<Turns>(starts_by_turns.size()) - 1;
}

std::uint64_t table_bytes(const Rules& rules) {
  const Layout layout(rules);
  return bytes_for(layout, expected_planes(layout));
}

Solution solve_with_totals(const Rules& rules, const Work& work, std::uint64_t most_bytes) {
  const std::uint64_t bytes = table_bytes(rules);
  if (bytes > most_bytes) throw OverLimit(bytes);
  try {
    if (bytes > std::numeric_limits<std::size_t>::max()) throw std::bad_alloc();
    return Solver(Layout(rules), work, most_bytes).run();
  } catch (const std::bad_alloc&) {
    throw OutOfMemory(
        say("There is not enough free memory for a table of about {}. Use a smaller board.",
            "No hay memoria libre suficiente para una tabla de unos {}. Usa un tablero más pequeño.",
            mebibytes(bytes)));
  }
}

Oracle solve(const Rules& rules, const Work& work) { return solve_with_totals(rules, work).oracle; }

}  // namespace recreo::cops
