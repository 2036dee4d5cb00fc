#include <fmt/format.h>

#include "fake_student.hpp"

namespace recreo::grade::fake {
namespace {

// One game. In Spanish it also asks for the number of cops first.
class CopsProgram {
 public:
  CopsProgram(Computer& computer, std::string mistake, Language language)
      : computer_(computer), mistake_(std::move(mistake)), is_spanish_(language == Language::spanish) {}

  void play() {
    if (is_spanish_) cops_ = computer_.ask_number("Número de policías: ");
    rows_ = computer_.ask_number(is_spanish_ ? "Filas: " : "Rows (M): ");
    cols_ = computer_.ask_number(is_spanish_ ? "Columnas: " : "Columns (N): ");
    if (!is_spanish_) cops_ = computer_.ask_number("Cops (P): ");
    place();
    const int catcher = chase();
    show(pieces_);
    if (catcher > 0) {
      const int named = mistake_ == "FirstCopGetsTheCredit" ? 1 : catcher;
      computer_.print(is_spanish_ ? fmt::format("Ladrón atrapado por el policía {}\n", named)
                                  : fmt::format("Cop {} caught the robber.\n", named));
    }
    if (mistake_ == "CrashAtTheHistogram") Computer::crash();
    computer_.plot_bars(2, counts_);
    const std::string reply = computer_.ask(is_spanish_ ? "¿Ver la repetición? (s/n): " : "Replay? (y/n): ");
    if (reply != (is_spanish_ ? "s" : "y")) return;
    if (mistake_ == "ReplayRunsBackwards") std::ranges::reverse(history_);
    for (const Pieces& pieces : history_) {
      show(pieces);
      computer_.ask(is_spanish_ ? "Pulsa Enter" : "Press Enter to go on.");
    }
  }

 private:
  struct Spot {
    int row;
    int col;
    bool operator==(const Spot&) const = default;
  };
  using Pieces = std::vector<Spot>;  // the cops, and then the robber

  static int distance(Spot from, Spot to) {
    return std::abs(from.row - to.row) + std::abs(from.col - to.col);
  }
  static Spot step(Spot from, char letter) {
    return {from.row + (letter == 's') - (letter == 'n'), from.col + (letter == 'e') - (letter == 'o')};
  }
  [[nodiscard]] bool is_inside(Spot spot) const {
    return spot.row >= 0 && spot.row < rows_ && spot.col >= 0 && spot.col < cols_;
  }
  // Of the nearest cop, and of the other one or the same.
  [[nodiscard]] std::pair<int, int> distances(Spot spot) const {
    return std::minmax({distance(pieces_[0], spot), distance(pieces_[cops_ - 1], spot)});
  }
  [[nodiscard]] bool is_free(Spot spot) const { return is_inside(spot) && distances(spot).first > 0; }

  void place() {
    do {
      pieces_.clear();
      for (int piece = 0; piece <= cops_; ++piece) {
        const int row = computer_.draw(0, rows_ - 1);
        pieces_.push_back({row, computer_.draw(0, cols_ - 1)});
      }
    } while (pieces_[0] == pieces_[1] ||
             distances(pieces_.back()).first < (mistake_ == "StartIsTooNear" ? 1 : 2));
    history_.push_back(pieces_);
  }

  // The cop who catches him, from 1, or 0 if the player quits.
  int chase() {
    for (;;) {
      for (int cop = 0; cop < cops_; ++cop) {
        show(pieces_, cop);
        if (!move(cop)) return 0;
        if (pieces_[cop] != pieces_.back()) continue;
        end_turn();
        return cop + 1;
      }
      flee();
      end_turn();
    }
  }

  bool move(int cop) {
    for (;;) {
      const std::string typed =
          computer_.ask(is_spanish_ ? fmt::format("Mueve el policía {} [n/s/e/o/q] ", cop + 1)
                                    : fmt::format("Cop {} (n, s, e, o; q quits): ", cop + 1));
      if (typed == "q" && mistake_ != "QuitIsIgnored") return false;
      if (typed == "n" || typed == "s" || typed == "e" || typed == "o") {
        const Spot to = step(pieces_[cop], typed[0]);
        if (!is_inside(to) && mistake_ == "LoopAtAnEdge") Computer::loop_for_ever();
        if (mistake_ == "CopsShareACell" ? is_inside(to) : is_free(to)) {
          pieces_[cop] = to;
          return true;
        }
      }
      computer_.print(is_spanish_ ? "Jugada inválida\n" : "That move is not possible.\n");
    }
  }

  void flee() {
    const Spot from = pieces_.back();
    std::optional<std::pair<int, int>> best;
    for (const char letter : {'n', 's', 'e', 'o'}) {
      const Spot to = step(from, letter);
      if (!is_free(to)) continue;
      if (best && (mistake_ == "RobberSeeksTheCops" ? distances(to) >= *best : distances(to) <= *best))
        continue;
      best = distances(to);
      pieces_.back() = to;
    }
  }

  void end_turn() {
    history_.push_back(pieces_);
    for (int cop = 0; cop < (mistake_ == "HistogramCountsOneCop" ? 1 : cops_); ++cop) {
      if (const int steps = distance(pieces_[cop], pieces_.back()); steps > 0)
        ++counts_[std::min(steps, 6) - 1];
    }
  }

  void show(const Pieces& pieces, std::optional<int> asked = {}) {
    std::vector<double> values(rows_ * cols_, mistake_ == "EmptyCellsAreFifty" ? 50 : 53);
    const auto at = [&](Spot spot) -> double& { return values[spot.row * cols_ + spot.col]; };
    for (const char letter : {'n', 's', 'e', 'o'}) {
      if (asked && is_free(step(pieces[*asked], letter))) at(step(pieces[*asked], letter)) = 60;
    }
    at(pieces.back()) = 100;
    for (int cop = 0; cop < cops_; ++cop) at(pieces[cop]) = 25 * cop;
    computer_.plot_matrix(1, rows_, cols_, std::move(values));
  }

  Computer& computer_;
  std::string mistake_;
  bool is_spanish_;
  int rows_ = 0;
  int cols_ = 0;
  int cops_ = 0;
  Pieces pieces_;
  std::vector<Pieces> history_;
  std::vector<double> counts_ = std::vector<double>(6);
};

std::vector<Check> run_cops_exam(const std::string& mistake, Language language = Language::english) {
  return run_exam("cops", [&](Computer& computer) { CopsProgram(computer, mistake, language).play(); });
}

TEST(CopsExam, PassesACorrectProgram) { expect_all_pass(run_cops_exam("")); }

TEST(CopsExam, PassesItInOtherWords) { expect_all_pass(run_cops_exam("", Language::spanish)); }

using CopsMistake = testing::TestWithParam<Mistake>;

TEST_P(CopsMistake, FailsItsOwnCheck) { expect_only(GetParam(), run_cops_exam(GetParam().name)); }

INSTANTIATE_TEST_SUITE_P(CopsExam, CopsMistake,
                         testing::ValuesIn(std::vector<Mistake>{
                             {"StartIsTooNear", "start"},
                             {"EmptyCellsAreFifty", "matrix"},
                             {"CopsShareACell", "collision"},
                             {"QuitIsIgnored", "quit"},
                             {"FirstCopGetsTheCredit", "caught_by"},
                             {"HistogramCountsOneCop", "histogram"},
                             {"ReplayRunsBackwards", "replay"},
                             {"RobberSeeksTheCops", "skill"},
                             {"CrashAtTheHistogram", "histogram", true},
                             {"LoopAtAnEdge", "edges", true},
                         }));

}  // namespace
}  // namespace recreo::grade::fake
