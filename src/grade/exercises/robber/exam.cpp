#include "grade/exercises/robber/exam.hpp"

#include <algorithm>

#include "games/cops/setup.hpp"
#include "games/cops/solver/table.hpp"
#include "grade/comparing/checklist.hpp"
#include "grade/exercises/robber/positions.hpp"
#include "grade/exercises/robber/result.hpp"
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

Attempt attempt_of(const RobberExam& exam, Runner& robber, const Progress& progress) {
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
  return {checks_of(exam, rounds), {}, result};
}

}  // namespace

RobberExam::RobberExam(const Settings& settings, Seed seed)
    : rules{{settings.number(rows_setting), settings.number(cols_setting)},
            settings.number(cops::setting::cops)},
      settings_(settings),
      task_{function, seed, Allowance(settings)} {
  cops::require_room(rules);
  questions = questions_from(settings, count_positions(rules));
  cops::require_table(rules, settings);
}

void RobberExam::prepare(const Work& work) { oracle = cops::solve(rules, work); }

Exercise exercise() {
  // A robber's arguments cannot describe walls or waiting, so neither is among the settings.
  return {say("robber", "ladron"),
          say("The robber's move", "La jugada del ladrón"),
          {rows_setting, cols_setting, cops::setting::cops, cops::setting::memory, sample_setting},
          make_exam<RobberExam>,
          "cops"};
}

Attempt RobberExam::examine(const Submission& submission, const Host& host, const StepLimit& limit,
                            const Progress& progress) const {
  Runner robber(submission, task_, host);
  try {
    const StepCounter counter(
        {limit.go_on, limit.most + steps_for_a_question * static_cast<std::uint64_t>(questions)});
    Attempt first = attempt_of(*this, robber, progress);
    const auto& result = std::any_cast<const RobberResult&>(first.details);
    if (result.tally.errors == 0 || result.run.status() == Status::unknown || !robber.use_second_reading())
      return first;
    // A file that has errors as MATLAB and none as Octave was written for Octave.
    const Attempt second = attempt_of(*this, robber, progress);
    const auto& other = std::any_cast<const RobberResult&>(second.details);
    return other.tally.errors == 0 && !other.run.failed() ? second : first;
  } catch (const OutOfSteps& reason) {
    const RobberRun run{.stop = RobberFailure{{Ending::Cause::checker_limit, {}, reason.message()}}};
    return {Checklist(criteria()).close(reason.message()), {}, RobberResult{run}};
  }
}

}  // namespace recreo::grade::robber
