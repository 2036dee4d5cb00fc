// What a student's program writes in each game, events and closing text alike. The first byte picks the
// exercise, and a `$` stands for the last answer, so that a report can depend on the game.
#include <array>

#include "fuzz.hpp"
#include "grade/exercises/game_exam.hpp"
#include "grade/running/listener.hpp"

namespace recreo::fuzz {
namespace {

class Recording : public grade::Student {
 public:
  explicit Recording(std::string_view text) : lines_(split(text, "\n")) {}

  [[nodiscard]] std::vector<std::string> parameters() const override { return {}; }

  grade::Trace play(const std::vector<int>& /*arguments*/, grade::Examiner& examiner) override {
    const grade::FileNames names{{"a", "a.m"}};
    grade::Listener listener(names, &examiner);
    std::string answer;
    for (std::size_t i = 0; i < lines_.size() && !listener.is_over() && answer != "!"; ++i) {
      std::string line(lines_[i]);
      if (const std::size_t mark = line.find('$'); mark != std::string::npos) line.replace(mark, 1, answer);
      heard_ += line.size() + 1;
      if (heard_ > most_heard) throw grade::CannotCheck(verbatim("Too long."));
      if (const auto reply = listener.hear(line)) answer = reply->substr(reply->starts_with('=') ? 1 : 0, 3);
    }
    if (!listener.is_over()) listener.end({});
    return std::move(listener.trace());
  }

 private:
  static constexpr std::size_t most_heard = 100'000;

  std::vector<std::string_view> lines_;
  std::size_t heard_ = 0;
};

}  // namespace

void read_program(std::string_view text) {
  if (text.empty()) return;
  // Short games, so that a short input can get to their ends.
  const Settings settings(
      {{"kicks", "3"}, {"squares", "8"}, {"prizes", "2"}, {"setbacks", "6"}, {"rows", "4"}, {"cols", "4"}});
  constexpr std::array names{"cops", "snakes", "penalties"};
  const auto exam =
      grade::exercise_named(names[static_cast<unsigned char>(text[0]) % names.size()]).set(settings, 1);
  Recording student(text.substr(1));
  const std::vector<grade::Check> checks =
      dynamic_cast<const grade::GameExam&>(*exam).attempt_of(student).checks;
  require(checks.size() == exam->criteria().size());
  for (const grade::Check& check : checks) {
    require(!check.message.empty() && check.share >= 0 && check.share <= 1);
    require(check.outcome != grade::Outcome::fail || !check.mistake.empty());
    require_harmless(check.message);
  }
}

}  // namespace recreo::fuzz
