// The checks that make up a robber's mark.
#include <algorithm>

#include "games/cops/notation.hpp"
#include "games/cops/picture.hpp"
#include "games/cops/words.hpp"
#include "grade/exercises/cops/statement.hpp"
#include "grade/exercises/robber/feedback.hpp"
#include "grade/exercises/robber/likely_bugs.hpp"
#include "grade/exercises/robber/positions.hpp"
#include "text/phrases.hpp"

namespace recreo::grade::robber {
namespace {

// Skill and safety are not judged on fewer legal moves.
constexpr std::int64_t least_legal_moves = 20;

Check passed(const Text& message) { return {.outcome = Outcome::pass, .message = message}; }
Check undecided(const Text& message) { return {.outcome = Outcome::unknown, .message = message}; }

Case case_at(const cops::Rules& rules, const cops::Position& position) {
  const cops::State state{position, cops::Mover::robber};
  std::vector<Text> legal;
  std::vector<Text> safe;
  for (const cops::Direction move : cops::legal_moves(rules, state)) {
    legal.push_back(quote(cops::code_of(move)));
    if (!is_within_reach(position, cops::moved(position.robber, move))) safe.push_back(legal.back());
  }
  const Text safety = safe.empty()
                          ? say("None keeps away from the cops.", "Ninguna lo aparta de los policías.")
                          : say("Not next to a cop: {}.", "Sin quedar junto a un policía: {}.", one_of(safe));
  return {.arguments = arguments_of(rules, position),
          .start = {.says = {say("He may answer {}.", "Puede responder {}.", one_of(legal)), safety},
                    .picture = [=] { return cops::grid_of(rules, state); }}};
}

// `usual` names the mistake where the answers show no cause.
Check failed_by_move(const cops::Rules& rules, const RobberAnswer& answer, const Text& fault,
                     const LikelyBug& bug, const Text& usual) {
  const cops::State state{answer.position, cops::Mover::robber};
  Grid grid = cops::grid_of(rules, state);
  grid.title = say("Played: {}.", "Jugó: {}.", name_of(*answer.played));
  if (rules.board.contains(cops::moved(answer.position.robber, *answer.played)))
    grid.arrows.push_back(cops::arrow_of(state, *answer.played, false));
  const Text named = bug.mistake.empty() ? Text{} : say("{}.", "{}.", bug.mistake);
  const Text example = say("{}, it answers {}.", "{}, responde {}.",
                           cops_exam::with_position(rules, answer.position), name_of(*answer.played));
  return {.outcome = Outcome::fail,
          .message = joined({named, example, fault, bug.advice}, " "),
          .mistake = bug.mistake.empty() ? usual : bug.mistake,
          .example = {Picture(std::move(grid))},
          .to_run = case_at(rules, answer.position)};
}

Check failed_by_illegal_move(const cops::Rules& rules, const IllegalMove& illegal, const LikelyBug& bug,
                             const Text& usual) {
  const Text fault = illegal.cop == 0
                         ? say("That is off the board.", "Eso queda fuera del tablero.")
                         : say("Cop {} is on that cell.", "En esa casilla está el policía {}.", illegal.cop);
  return failed_by_move(rules, illegal.answer, fault, bug, usual);
}

// Not so for a lack of time, memory or a library, which depends on the machine, nor for a script, which may
// be right but cannot be called.
bool is_surely_wrong(Ending::Cause fault) {
  if (fault == Ending::Cause::syntax || fault == Ending::Cause::exit || fault == Ending::Cause::signal)
    return true;
  return !ends_run(fault) || status_after(fault) == Status::garbled;
}

Check check_of_failure(const QuizRound& round, const RobberFailure& failure, const Text& mistake) {
  const Text position = failure.position ? say("Position: {}", "Posición: {}", failure.as_asked) : Text{};
  const bool fails = is_surely_wrong(failure.cause);
  return {.outcome = fails ? Outcome::fail : Outcome::unknown,
          .message = joined({explanation(round.run, failure), position}, " — "),
          .mistake = fails ? mistake : Text{},
          .site = failure.site,
          .to_run = failure.position ? std::optional(case_at(round.rules, *failure.position)) : std::nullopt};
}

class RobberJudge {
 public:
  RobberJudge(const RobberExam& exam, const QuizRound& own)
      : exam_(exam), own_(own), bug_(bug_behind_illegal_moves(own)), meant_(bug_.as_meant(own.answers)) {}

  Check legal() {
    const std::vector<IllegalMove> illegals = illegal_moves_in(own_.rules, own_.answers);
    learn(own_);
    if (own_.run.status() == Status::unknown) return *cut_short(own_);
    if (!illegals.empty()) {
      const auto unforced = std::find_if(illegals.begin(), illegals.end(),
                                         [](const IllegalMove& illegal) { return !illegal.is_cornered; });
      Check check =
          failed_by_illegal_move(own_.rules, unforced == illegals.end() ? illegals.front() : *unforced, bug_,
                                 say("It makes illegal moves", "Hace jugadas ilegales"));
      check.message = say("{} Illegal moves: {} of {}.", "{} Jugadas ilegales: {} de {}.", check.message,
                          whole(std::ssize(illegals)), whole(std::ssize(own_.answers)));
      return check;
    }
    const Text no_move = say("It fails to give a move", "No logra dar una jugada");
    if (!own_.run.failures().empty()) return check_of_failure(own_, own_.run.failures().front(), no_move);
    return cut_short(own_).value_or(
        passed(say("It made a legal move in all {} positions.", "Hizo una jugada legal en las {} posiciones.",
                   whole(std::ssize(own_.answers)))));
  }

  // The check on other boards. It fails only for a kind of mistake that no earlier check has reported.
  Check elsewhere(const std::vector<QuizRound>& rounds, const Text& mistake, const Text& success) {
    if (rounds.empty()) return not_reached();
    bool repeats = false;
    std::optional<Check> check;
    for (const QuizRound& round : rounds) {
      if (!check || check->outcome == Outcome::unknown) {
        if (auto found = new_fault(round, rounds, mistake)) check = std::move(found);
      }
      repeats |= !round.run.errors.empty() || !illegal_moves_in(round.rules, round.answers).empty();
      learn(round);
    }
    return check.value_or(passed(!repeats
                                     ? success
                                     : say("It makes no mistakes there apart from those already reported.",
                                           "Ahí no comete otros errores que los ya indicados.")));
  }

  [[nodiscard]] Check safe() const {
    if (!has_moves_to_judge()) return not_reached();
    const std::vector<RobberAnswer> risks = needless_risks(own_.rules, meant_, bug_);
    if (risks.empty()) {
      return passed(apart_from_bug(say("It never stepped next to a cop when it had a safe move.",
                                       "Nunca se puso junto a un policía cuando tenía una jugada segura.")));
    }
    const RobberAnswer& risk = risks.front();
    const auto answered =
        std::find_if(own_.answers.begin(), own_.answers.end(),
                     [&](const RobberAnswer& answer) { return answer.position == risk.position; });
    const Text fault =
        answered->played == risk.played
            ? say("That cell is next to a cop, and another move was safe.",
                  "Esa casilla está junto a un policía, y había otra jugada segura.")
            : say("Even read as {}, that is next to a cop, and another move was safe.",
                  "Aun entendido como {}, eso queda junto a un policía, y había otra jugada segura.",
                  name_of(*risk.played));
    return failed_by_move(
        own_.rules, *answered, fault, bug_behind_risks(risks),
        say("It steps next to a cop needlessly", "Se pone junto a un policía sin necesidad"));
  }

  [[nodiscard]] Check skill() const {
    if (!has_moves_to_judge()) return not_reached();
    const MoveTally tally = tally_of(exam_, meant_);
    const RandomPlay& random_play = tally.random_where_legal;
    const auto optimal = static_cast<double>(tally.decisive_optimal);
    if (random_play.choices < least_legal_moves) {
      return undecided(
          say("The choice matters in too few of these positions. Choose a larger board.",
              "La elección importa en muy pocas de estas posiciones. Elige un tablero más grande."));
    }
    const auto choices = static_cast<double>(random_play.choices);
    const Text figures = apart_from_bug(say(
        "Where the choice matters, {} of its legal moves are optimal. Moving at random gives {} on average.",
        "Donde la elección importa, el {} de sus jugadas legales son óptimas. Al azar se logra el {} en promedio.",
        percent(shown_score(optimal / choices, 0.999)), percent(random_play.expected / choices)));
    if (random_play.is_clearly_beaten_by(optimal)) {
      // An illegal move has already cost the check `legal`, so here it counts as a random move.
      const double share = (optimal - random_play.expected) /
                           (static_cast<double>(tally.decisive) - tally.random_play.expected);
      return {.outcome = Outcome::pass, .message = figures, .share = std::min(share, 1.0)};
    }
    const Text mistake =
        say("It does not clearly beat a random robber", "No supera con claridad a un ladrón al azar");
    if (tally.costliest.empty()) return undecided(figures);
    const WrongMove& worst = tally.costliest.front();
    const Text best = say("The best move is {}.", "La mejor jugada es {}.", name_of(worst.best));
    Check check = failed_by_move(own_.rules, {worst.position, worst.played}, best, {}, mistake);
    check.message = joined({figures, check.message}, " ");
    check.to_run.value().start.says.push_back(best);
    return check;
  }

 private:
  // An unknown check, if the round ended too early to judge.
  static std::optional<Check> cut_short(const QuizRound& round) {
    const RobberRun& run = round.run;
    const bool too_few = run.status() == Status::partial && std::ssize(round.answers) < least_answers;
    if (!too_few && !run.failed()) return std::nullopt;
    return undecided(explanation(run, *run.stop));
  }

  [[nodiscard]] Check not_reached() const {
    if (own_.run.status() == Status::unknown || own_.run.status() == Status::partial) {
      if (const auto check = cut_short(own_)) return *check;
    }
    return undecided(say(
        "It gave too few moves to tell. Fix the problem that the first check reports, and grade it again.",
        "Dio muy pocas jugadas para saberlo. Corrige lo que indica la primera comprobación y evalúalo de nuevo."));
  }

  [[nodiscard]] bool has_moves_to_judge() const {
    const auto moves =
        std::count_if(meant_.begin(), meant_.end(), [](const RobberAnswer& answer) { return answer.played; });
    return own_.run.status() != Status::unknown &&
           std::ssize(meant_) >= std::min(least_answers, own_.run.questions) &&
           moves - std::ssize(illegal_moves_in(own_.rules, meant_)) >=
               std::min(least_legal_moves, own_.run.questions);
  }

  [[nodiscard]] Text apart_from_bug(const Text& message) const {
    if (bug_.meant == cops::compass && bug_.ignored_cop == 0 && !bug_.area) return message;
    return say("{} This does not count the mistake already reported.",
               "{} Aquí no se cuenta el error ya indicado.", message);
  }

  void learn(const QuizRound& round) {
    for (const IllegalMove& illegal : illegal_moves_in(round.rules, bug_.as_meant(round.answers))) {
      if (!is_known(illegal)) illegals_.push_back(illegal);
    }
    has_broken_rules_ |= !illegal_moves_in(round.rules, round.answers).empty();
    errors_ = std::move(errors_) + round.run.failures();
  }

  [[nodiscard]] bool is_known(const IllegalMove& illegal) const {
    // An illegal move when cornered is put down to the mistake already reported: such positions are too rare
    // for the earlier sample to have shown it.
    if (illegal.is_cornered && has_broken_rules_) return true;
    return has_any(illegals_, [&](const IllegalMove& known) { return known.is_like(illegal); });
  }

  [[nodiscard]] bool is_known(const RobberFailure& error) const {
    return (bug_.swaps_axes && error.cause == Ending::Cause::no_value) ||
           has_any(errors_, [&](const RobberFailure& known) { return known.is_like(error); });
  }

  [[nodiscard]] std::optional<Check> new_fault(const QuizRound& round, std::vector<QuizRound> all,
                                               const Text& mistake) const {
    if (round.run.status() == Status::unknown) return cut_short(round);
    for (QuizRound& one : all) one.answers = bug_.as_meant(one.answers);
    std::vector<IllegalMove> illegals = illegal_moves_in(round.rules, bug_.as_meant(round.answers));
    // One who swaps rows and columns also swaps the board's sides.
    if (bug_.swaps_axes && round.rules.board.rows() != round.rules.board.cols()) illegals.clear();
    // A move off the board is the clearest example, so those go first.
    std::stable_partition(illegals.begin(), illegals.end(), [](const IllegalMove& illegal) {
      return illegal.cop == 0 && !illegal.is_cornered;
    });
    for (const IllegalMove& illegal : illegals) {
      if (is_known(illegal)) continue;
      Check check =
          failed_by_illegal_move(round.rules, illegal, mistaken_size(all, own_.rules.board), mistake);
      if (bug_.meant != cops::compass) check.message = apart_from_bug(check.message);
      return check;
    }
    for (const RobberFailure& error : round.run.failures()) {
      if (!is_known(error)) return check_of_failure(round, error, mistake);
    }
    return cut_short(round);
  }

  const RobberExam& exam_;
  const QuizRound& own_;
  LikelyBug bug_;
  std::vector<RobberAnswer> meant_;
  bool has_broken_rules_ = false;
  // One of each kind that has been met.
  std::vector<IllegalMove> illegals_;
  std::vector<RobberFailure> errors_;
};

}  // namespace

std::vector<Criterion> RobberExam::criteria() const {
  return {
      {say("legal", "legal"),
       say("It always gives a move that stays on the board and does not run into a cop.",
           "Siempre da una jugada que no sale del tablero ni choca con un policía."),
       3},
      {say("any_board", "cualquier_tablero"),
       say("It also does so on boards that are wider than they are tall, and the other way round.",
           "También lo hace en tableros más anchos que altos, y al revés."),
       1},
      {say("one_cop", "un_policia"),
       say("It also does so against a single cop.", "También lo hace contra un solo policía."), 1},
      {say("safe", "seguro"),
       say("It never steps next to a cop when it has a safe move.",
           "Nunca se pone junto a un policía cuando tiene una jugada segura."),
       2},
      {say("skill", "habilidad"),
       say("It clearly beats a robber who moves at random, and earns more the nearer it comes to perfect play.",
           "Supera con claridad a un ladrón que se mueve al azar, y gana más cuanto más se acerca al juego perfecto."),
       3}};
}

std::vector<Check> checks_of(const RobberExam& exam, const QuizRounds& rounds) {
  RobberJudge judge(exam, rounds.own_board);
  std::vector<Check> checks{
      judge.legal(),
      judge.elsewhere(rounds.oblong,
                      say("It fails on a board that is not square", "Falla en un tablero que no es cuadrado"),
                      say("Its moves are legal on a wide board and on a tall one.",
                          "Sus jugadas son legales en un tablero ancho y en uno alto.")),
      judge.elsewhere(
          rounds.one_cop, say("It fails when there is one cop", "Falla cuando hay un solo policía"),
          say("Its moves are legal against one cop.", "Sus jugadas son legales contra un solo policía.")),
      judge.safe(), judge.skill()};
  const std::vector<Criterion> all = exam.criteria();
  for (std::size_t i = 0; i < checks.size(); ++i) checks[i].name = all[i].name.key();
  return checks;
}

}  // namespace recreo::grade::robber
