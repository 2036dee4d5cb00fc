// Counts how often a correct program fails a check of a teacher's own exercise. Each round records three
// models anew, and checks programs that follow their rules but use their draws in other ways. None agrees
// with its model in every game, so all are judged by the evidence.
//
//     bench_false_failures [ROUNDS] [FIRST_ROUND]
#include <fmt/format.h>

#include <random>

#include "grade/exercises/own/checker.hpp"
#include "grade/exercises/own/recording.hpp"
#include "reference/fake_computer.hpp"

namespace {

using namespace recreo;
using namespace recreo::grade;
using fake::Computer;

// Serves even quantiles that differ with `salt`, so that no two rounds share their games.
class Salted final : public Student, Examiner {
 public:
  Salted(fake::Program program, double salt) : program_(std::move(program)), salt_(salt) {}

  [[nodiscard]] std::vector<std::string> parameters() const override { return {}; }
  Trace play(const std::vector<int>& arguments, Examiner& examiner) override {
    examiner_ = &examiner;
    return program_.play(arguments, *this);
  }

 private:
  std::optional<double> quantile(const Draw& draw, const Trace& so_far) override {
    const std::optional<double> served = examiner_->quantile(draw, so_far);
    return served ? std::optional(std::fmod(*served * salt_, 1.0)) : served;
  }
  std::optional<std::string> answer(const Prompt& prompt, const Trace& so_far) override {
    return examiner_->answer(prompt, so_far);
  }

  fake::FakeStudent program_;
  double salt_;
  Examiner* examiner_ = nullptr;
};

// The ways in which a program may throw a fair die. The first is the model's.
enum class Way { same, other_faces, rarely_other, own_generator, half_own, turned };

int die(Computer& computer, Way way, std::mt19937& own, Computer::Here here = Computer::Here::current()) {
  const double quantile = computer.real(here);
  const int face = static_cast<int>(6 * quantile);
  const double within = 6 * quantile - face;
  switch (way) {
    case Way::other_faces: return 1 + std::array{2, 0, 5, 1, 4, 3}[face];
    case Way::rarely_other: return 1 + (within < 0.01 ? 5 - face : face);
    case Way::own_generator: return 1 + static_cast<int>(own() % 6);
    case Way::half_own: return 1 + (within < 0.1 ? static_cast<int>(own() % 6) : face);
    case Way::turned: return 1 + (within < 0.02 && face < 3 ? (face + 1) % 3 : face);
    case Way::same: break;
  }
  return 1 + face;
}

void well(Computer& computer, Way way, std::mt19937& own) {
  const int depth = computer.ask_number("Depth: ");
  int days = 0;
  int falls = 0;
  int longest = 0;
  for (int height = 0; height < depth; ++days) {
    const int jump = die(computer, way, own);
    longest = std::max(longest, jump);
    height += jump;
    if (height >= depth || die(computer, way, own) > 1) continue;
    ++falls;
    height = std::max(0, height - 3);
  }
  computer.print(fmt::format("Days: {}\nFalls: {}\nLongest: {}\nSpeed: {:.2f}\n", days, falls, longest,
                             1.0 * depth / days));
}

void craps(Computer& computer, Way way, std::mt19937& own) {
  const auto roll = [&] { return die(computer, way, own) + die(computer, way, own); };
  const int first = roll();
  int rolls = 1;
  int last = first;
  if (first > 3 && first < 11 && first != 7) {
    for (last = 0; last != first && last != 7; ++rolls) last = roll();
  }
  const bool wins = rolls == 1 ? first == 7 || first == 11 : last == first;
  computer.print(fmt::format("Result: {}\nRolls: {}\nFirst: {}\n", wins ? "won" : "lost", rolls, first));
}

// Its prize is rare and large, which is where a test of the mean is least safe.
void slots(Computer& computer, Way way, std::mt19937& own) {
  int coins = 0;
  int pairs = 0;
  for (int spins = computer.ask_number("Spins: "); spins > 0; --spins) {
    const std::array reels{die(computer, way, own), die(computer, way, own), die(computer, way, own)};
    const bool is_pair = reels[0] == reels[1];
    pairs += is_pair ? 1 : 0;
    coins += !is_pair ? -1 : reels[1] != reels[2] ? 2 : reels[0] == 1 ? 500 : 10;
  }
  computer.print(fmt::format("Coins: {}\nPairs: {}\nMood: {}\n", coins, pairs,
                             coins > 100 ? "rich"
                             : coins > 0 ? "glad"
                                         : "sad"));
}

}  // namespace

int main(int count, char** arguments) {
  constexpr int seeds_per_round = 4;
  const int rounds = count > 1 ? std::stoi(arguments[1]) : 20;
  const int first = count > 2 ? std::stoi(arguments[2]) : 0;
  const std::array games{std::pair(&well, "6..14"), std::pair(&craps, ""), std::pair(&slots, "1..4")};
  std::map<Outcome, int> outcomes;
  for (int round = first; round < first + rounds; ++round) {
    std::mt19937 own(round);
    const double salt = 1001 + 2 * round;
    for (const auto& [game, inputs] : games) {
      const auto program = [&, play = game](Way way) {
        return Salted([&own, play, way](Computer& computer) { play(computer, way, own); }, salt);
      };
      Salted model = program(Way::same);
      const own::Definition definition{
          "Title", {}, {own::record(model, own::parse_inputs(inputs), {}).reading}};
      const Checklist blank(mapped(definition.readings[0].results, [](const own::Result& one) {
        return Criterion{one.name, one.name};
      }));
      for (const Way way :
           {Way::other_faces, Way::rarely_other, Way::own_generator, Way::half_own, Way::turned}) {
        // Another seed changes only the games that are not the model's.
        for (Seed seed = 0; seed < (way == Way::own_generator || way == Way::half_own ? seeds_per_round : 1);
             ++seed) {
          Salted student = program(way);
          for (const Check& check : own::check_program(student, definition, {}, seed, blank).close({})) {
            ++outcomes[check.outcome];
            if (check.outcome == Outcome::fail)
              fmt::print("Round {}, way {}: {}\n", round, static_cast<int>(way), check.message.key());
          }
        }
      }
    }
  }
  fmt::print("Checks of results in correct programs: {} passed, {} unknown and {} failed.\n",
             outcomes[Outcome::pass], outcomes[Outcome::unknown], outcomes[Outcome::fail]);
}
