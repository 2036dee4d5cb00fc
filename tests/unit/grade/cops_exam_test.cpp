#include <fmt/format.h>

#include "fake_student.hpp"
#include "grade/comparing/case_inputs.hpp"

namespace recreo::grade::fake {
namespace {

// One game. In Spanish it also asks for the number of cops first.
class CopsProgram {
 public:
  CopsProgram(Computer& computer, std::string mistake, Language language)
      : computer_(computer), mistake_(std::move(mistake)), is_spanish_(language == Language::spanish) {}

  void play() {
    if (is_spanish_) cops_ = ask_number("Número de policías: ");
    rows_ = ask_number(is_spanish_ ? "Filas: " : "Rows (M): ");
    cols_ = ask_number(is_spanish_ ? "Columnas: " : "Columns (N): ");
    if (!is_spanish_) cops_ = ask_number("Cops (P): ");
    place();
    if (has("StopsAfterTheBoard")) return show(pieces_, 0);
    const int catcher = chase();
    show(pieces_);
    if (catcher > 0) {
      const int named = mistake_ == "FirstCopGetsTheCredit" ? 1 : catcher;
      if (has("NamesByColour")) computer_.print(catcher == 1 ? "Azul!\n" : "Celeste!\n");
      if (!has("NamesByColour") && !has("NobodyGetsTheCredit"))
        computer_.print(is_spanish_ ? fmt::format("Ladrón atrapado por el policía {}\n", named)
                                    : fmt::format("Cop {} caught the robber.\n", named));
    }
    if (mistake_ == "CrashAtTheHistogram") Computer::crash();
    if (!has("NoHistogram")) computer_.plot_bars(2, counts_);
    if (has("NoReplay")) return;
    const std::string reply = ask(is_spanish_ ? "¿Ver la repetición? (s/n): " : "Replay? (y/n): ");
    if (reply != (is_spanish_ ? "s" : "y")) return;
    if (mistake_ == "ReplayRunsBackwards") std::ranges::reverse(history_);
    for (const Pieces& pieces : history_) {
      show(pieces);
      ask(is_spanish_ ? "Pulsa Enter" : "Press Enter to go on.");
    }
  }

 private:
  struct Spot {
    int row;
    int col;
    bool operator==(const Spot&) const = default;
  };
  using Pieces = std::vector<Spot>;  // the cops, and then the robber

  [[nodiscard]] bool has(const std::string& mistake) const {
    return mistake_.find(mistake) != std::string::npos;
  }

  using Here = Computer::Here;
  Here site(Here here) const { return has("AsksFromOneLine") ? Here::current() : here; }
  std::string ask(const std::string& question, Here here = Here::current()) {
    return computer_.ask(question, site(here));
  }
  int ask_number(const std::string& question, Here here = Here::current()) {
    return computer_.ask_number(question, site(here));
  }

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
    if (has("StartIsFixed"))
      pieces_ = cops_ == 1 ? Pieces{{0, 0}, {2, 3}} : Pieces{{0, 0}, {rows_ - 1, 0}, {2, 3}};
    history_.push_back(pieces_);
  }

  // The cop who catches him, from 1, or 0 if the player quits.
  int chase() {
    for (;;) {
      for (int cop = 0; cop < cops_; ++cop) {
        show(pieces_, cop);
        if (!move(cop)) return 0;
        if (has("RobberRepliesToEachCop") && cop + 1 < cops_ && pieces_[cop] != pieces_.back()) flee();
        if (pieces_[has("SecondLetterMovesTheFirstCop") ? 0 : cop] != pieces_.back()) continue;
        end_turn();
        return has("SecondLetterMovesTheFirstCop") ? 1 : cop + 1;
      }
      if (!has("RobberStandsStill")) flee();
      end_turn();
    }
  }

  bool move(int cop) {
    for (;;) {
      const std::string typed = ask(is_spanish_ ? fmt::format("Mueve el policía {} [n/s/e/o/q] ", cop + 1)
                                                : fmt::format("Cop {} (n, s, e, o; q quits): ", cop + 1));
      if (typed == "q" && mistake_ != "QuitIsIgnored") return false;
      if (typed == "n" || typed == "s" || typed == "e" || typed == "o") {
        char letter = typed[0];
        if (has("EastAndWestAreSwapped") && (letter == 'e' || letter == 'o'))
          letter = letter == 'e' ? 'o' : 'e';
        if (has("EastGoesWest") && letter == 'e') letter = 'o';
        if (has("SecondLetterMovesTheFirstCop")) cop = 0;
        const Spot to = step(pieces_[cop], letter);
        if (!is_inside(to) && has("CrashAtAnEdge")) Computer::crash();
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
      if (has("RobberStepsOntoCops") ? !is_inside(to) : !is_free(to)) continue;
      if (has("RobberStepsOntoCops") && !is_free(to)) {
        pieces_.back() = to;
        return;
      }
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
    const double empty = has("EmptyCellsAreFifty")                      ? 50
                         : has("EmptyCellsAreZero") || has("OwnValues") ? 0
                                                                        : 53;
    std::vector<double> values(rows_ * cols_, empty);
    const auto at = [&](Spot spot) -> double& { return values[spot.row * cols_ + spot.col]; };
    const auto mark = [&] {
      for (const char letter : {'n', 's', 'e', 'o'}) {
        if (asked && is_free(step(pieces[*asked], letter))) at(step(pieces[*asked], letter)) = 60;
      }
    };
    if (!has("NoMarks")) mark();
    if (has("CopIsNotErased")) {
      for (const Pieces& earlier : history_) at(earlier[0]) = 0;
    }
    at(pieces.back()) = has("OwnValues") ? 1 : 100;
    if (has("MarkCoversTheRobber")) mark();
    for (int cop = 0; cop < cops_; ++cop)
      at(pieces[cop]) = has("OwnValues") ? 3 - cop : has("CopsLookAlike") ? 0 : 25 * cop;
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

TEST(CopsExam, PassesOneThatNamesTheCatcherInWordsOfItsOwn) {
  expect_all_pass(run_cops_exam("NamesByColour"));
}

TEST(CopsExam, PassesOneThatAsksEverythingFromOneLine) { expect_all_pass(run_cops_exam("AsksFromOneLine")); }

const Check& check_named(const std::vector<Check>& checks, const std::string& name) {
  return *std::ranges::find(checks, name, &Check::name);
}

// Each of `names` fails, and every other check passes.
std::vector<Check> expect_failures(const std::string& mistakes, const std::vector<std::string>& names) {
  const std::vector<Check> checks = run_cops_exam(mistakes);
  const Messages failed = with_outcome(Outcome::fail, checks);
  EXPECT_THAT(mapped(failed, [](const auto& one) { return one.first; }),
              testing::UnorderedElementsAreArray(names))
      << testing::PrintToString(failed);
  EXPECT_EQ(with_outcome(Outcome::unknown, checks), Messages{});
  return checks;
}

TEST(CopsExam, JudgesEachOfSeveralMistakesByItself) {
  expect_failures("EastAndWestAreSwapped CrashAtAnEdge NobodyGetsTheCredit", {"moves", "edges", "caught_by"});
  expect_failures("OwnValues NoMarks", {"matrix", "possible_moves"});
  expect_failures("RobberStandsStill NoHistogram", {"robber_moves", "skill", "histogram"});
}

TEST(CopsExam, DoesNotLookForARobberWhoSteppedOntoACopUnderAMark) {
  const Messages failed = with_outcome(Outcome::fail, run_cops_exam("RobberStepsOntoCops"));
  EXPECT_TRUE(failed.contains("robber_moves"));
  for (const char* name : {"possible_moves", "catch", "histogram"})
    EXPECT_FALSE(failed.contains(name)) << name;
}

TEST(CopsExam, FailsWhatUnfinishedWorkNeverShowsAsNotThereYet) {
  const std::vector<Check> checks = expect_failures(
      "StopsAfterTheBoard", {"moves", "bad_input", "edges", "collision", "quit", "robber_moves", "catch",
                             "caught_by", "histogram", "replay", "skill"});
  EXPECT_THAT(check_named(checks, "catch").message.key(), testing::StartsWith("Not there yet: "));
}

TEST(CopsExam, TellsASkippedReplayFromAWrongOne) {
  EXPECT_TRUE(check_named(expect_failures("NoReplay", {"replay"}), "replay").is_skipped);
  EXPECT_FALSE(check_named(run_cops_exam("ReplayRunsBackwards"), "replay").is_skipped);
}

using CopsMistake = testing::TestWithParam<Mistake>;

TEST_P(CopsMistake, FailsItsOwnCheck) {
  const std::vector<Check> checks = run_cops_exam(GetParam().name);
  expect_only(GetParam(), checks);
  Messages unknown = with_outcome(Outcome::unknown, checks);
  if (GetParam().name == "CrashAtTheHistogram") unknown.erase("replay");
  EXPECT_EQ(unknown, Messages{});
  // Its case, run again, uses each of its inputs.
  const std::optional<Case>& game = check_named(checks, GetParam().check).to_run;
  ASSERT_TRUE(game);
  const Submission source;
  CaseInputs inputs(game.value(), source);
  FakeStudent([](Computer& computer) {
    CopsProgram(computer, GetParam().name, Language::english).play();
  }).play({}, inputs);
  EXPECT_GT(inputs.served().size(), 0);
  EXPECT_EQ(inputs.served().size(), game.value().inputs.size());
}

INSTANTIATE_TEST_SUITE_P(CopsExam, CopsMistake,
                         testing::ValuesIn(std::vector<Mistake>{
                             {"StartIsTooNear", "start"},
                             {"EmptyCellsAreFifty", "matrix"},
                             {"StartIsFixed", "start"},
                             {"EmptyCellsAreZero", "matrix"},
                             {"OwnValues", "matrix"},
                             {"CopsLookAlike", "matrix"},
                             {"CopIsNotErased", "matrix"},
                             {"MarkCoversTheRobber", "possible_moves"},
                             {"NoMarks", "possible_moves"},
                             {"EastAndWestAreSwapped", "moves"},
                             {"EastGoesWest", "moves"},
                             {"SecondLetterMovesTheFirstCop", "moves"},
                             {"RobberRepliesToEachCop", "robber_moves"},
                             {"NobodyGetsTheCredit", "caught_by"},
                             {"NoHistogram", "histogram"},
                             {"CrashAtAnEdge", "edges", true},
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
