#include "grade/exercises/robber/exam.hpp"

#include <algorithm>
#include <mutex>

#include "games/cops/setup.hpp"
#include "games/cops/solver/table.hpp"
#include "grade/comparing/checklist.hpp"
#include "grade/exercises/robber/feedback.hpp"
#include "grade/exercises/robber/positions.hpp"
#include "text/phrases.hpp"

namespace recreo::grade::robber {
namespace {

constexpr std::int64_t most_without_sampling = 200'000;
constexpr std::int64_t usual_sample = 50'000;

const Setting rows_setting = cops::setting::rows.usually(6);
const Setting cols_setting = cops::setting::cols.usually(6);
const Setting sample_setting{
    .kind = Kind::number,
    .name = say("sample", "muestra"),
    .help = say("how many positions to ask; by default all, or {} if there are over {}",
                "cuántas posiciones preguntar; si se omite, todas, o {} si hay más de {}",
                whole(usual_sample), whole(most_without_sampling)),
    .range = {1},
    .label = say("Positions to ask (empty for the default)", "Posiciones que se preguntan (opcional)"),
    .placeholder = say("N|all", "N|todas"),
    .choices = {{say("all", "todas")}}};

std::int64_t questions_from(const Settings& settings, std::int64_t positions) {
  if (!settings.has(sample_setting)) return positions > most_without_sampling ? usual_sample : positions;
  if (settings.built_in(sample_setting)) return positions;
  const std::string& typed = settings.text(sample_setting);
  try {
    return std::min(positions, parse_whole(typed, sample_setting.range));
  } catch (const BadInput&) {
    throw BadInput(
        say("{} is not valid. Give a number of positions, 1 or more, or the word all.",
            "{} no es válido. Escribe un número de posiciones, 1 o más, o la palabra todas.", quote(typed)),
        sample_setting.key());
  }
}

// One side is shorter than the usual board's, and one is longer.
constexpr int short_side = 4;
constexpr int long_side = 7;
constexpr std::int64_t further_questions = 200;
constexpr int parts_of_budget = 6;
constexpr std::uint64_t steps_for_a_question = 500;

// Each further round starts the program anew, as a robber may rightly keep a table for the first board that
// it sees.
QuizRound further_round(Runner& robber, const cops::Rules& rules) {
  const Allowance& allowance = robber.task().allowance;
  const Seconds budget =
      std::max(allowance.budget / parts_of_budget, std::min(allowance.budget, allowance.for_answer(0)));
  return play_round(robber, rules, std::min(further_questions, count_positions(rules)), budget);
}

Quiz quiz_of(const RobberExam& exam, Runner& robber, const Progress& progress) {
  const QuizRound round =
      play_round(robber, exam.rules, exam.questions, exam.task().allowance.budget, progress);
  const std::vector<SubmittedFile>& files = robber.submission().files;
  const RobberResult result{round.run, tally_of(exam, round.answers),
                            !files.empty() && is_example(files[0].content)};
  QuizRounds rounds{round};
  if (result.has_score() && result.tally.errors < result.tally.asked) {
    if (exam.questions < std::min(further_questions, count_positions(exam.rules)))
      rounds.own_board = further_round(robber, exam.rules);
    rounds.oblong = {further_round(robber, {{short_side, long_side}, exam.rules.cops}),
                     further_round(robber, {{long_side, short_side}, exam.rules.cops})};
    rounds.one_cop = {exam.rules.cops == 1 ? rounds.own_board : further_round(robber, {exam.rules.board, 1})};
  }
  return {result, checks_of(exam, rounds)};
}

Baselines baselines_for(const RobberExam& exam, std::int64_t answers, const Work& work) {
  constexpr std::int64_t between_checks = 4096;
  Baselines baselines;
  Deck deck(exam.rules, exam.task().seed);
  for (std::int64_t number = 0; number < answers; ++number) {
    // The random robber draws by the number of the turn.
    const cops::State state{deck.next(), cops::Mover::robber, static_cast<int>(number % cops::never)};
    const auto move = [&](cops::Level level) {
      return cops::robber_move(level, exam.rules, exam.oracle, state, exam.task().seed);
    };
    baselines.greedy.add(exam, state.position, move(cops::Level::greedy));
    baselines.random.add(exam, state.position, move(cops::Level::random));
    if (number % between_checks == 0 && !work.progress(1)) throw Interrupted();
  }
  return baselines;
}

}  // namespace

Quiz take_quiz(const RobberExam& exam, Runner& robber, const StepLimit& limit, const Progress& progress) {
  try {
    const StepCounter counter(
        {limit.go_on, limit.most + steps_for_a_question * static_cast<std::uint64_t>(exam.questions)});
    Quiz first = quiz_of(exam, robber, progress);
    const RobberResult& result = first;
    if (result.tally.errors == 0 || result.run.status() == Status::unknown || !robber.use_second_reading())
      return first;
    // A file that has errors as MATLAB and none as Octave was written for Octave.
    const Quiz second = quiz_of(exam, robber, progress);
    return second.tally.errors == 0 && !second.run.failed() ? second : first;
  } catch (const OutOfSteps& reason) {
    const RobberRun run{.stop = RobberFailure{{Ending::Cause::checker_limit, {}, reason.message()}}};
    return {{run}, Checklist(exam.criteria()).close(reason.message())};
  }
}

struct RobberExam::KnownBaselines {
  std::mutex lock;
  std::map<std::int64_t, Baselines> by_answers;
};

RobberExam::RobberExam(const Settings& settings, Seed seed)
    : rules{{settings.number(rows_setting), settings.number(cols_setting)},
            settings.number(cops::setting::cops)},
      settings_(settings),
      task_{function, seed, Allowance(settings)},
      baselines_(std::make_shared<KnownBaselines>()) {
  cops::require_room(rules);
  questions = questions_from(settings, count_positions(rules));
  cops::require_table(rules, settings);
}

void RobberExam::prepare(const Work& work) { oracle = cops::solve(rules, work); }

Text RobberExam::title() const { return exercise().title; }

Exercise exercise() {
  // A robber's arguments cannot describe walls or waiting, so neither is among the settings.
  return {say("robber", "ladron"),
          say("The robber's move", "La jugada del ladrón"),
          {rows_setting, cols_setting, cops::setting::cops, cops::setting::memory, sample_setting},
          make_exam<RobberExam>,
          "cops",
          {cops::setting::memory.key()}};
}

Attempt RobberExam::examine(const Submission& submission, const Host& host, const StepLimit& limit,
                            const Progress& progress) const {
  Runner robber(submission, task_, host);
  const Quiz quiz = take_quiz(*this, robber, limit, progress);
  const Work work{.progress = [&](double /*share*/) { return !limit.go_on || limit.go_on(); }};
  return attempt_from(*this, quiz, work);
}

const Baselines& RobberExam::baselines(std::int64_t answers, const Work& work) const {
  const std::lock_guard held(baselines_->lock);
  auto& known = baselines_->by_answers;
  if (!known.contains(answers)) known.emplace(answers, baselines_for(*this, answers, work));
  return known.at(answers);
}

}  // namespace recreo::grade::robber
