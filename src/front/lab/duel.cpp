#include "front/lab/duel.hpp"

#include "front/wasm/link.hpp"
#include "front/wasm/to_json.hpp"
#include "games/cops/settings.hpp"
#include "grade/exercises/robber/opponent.hpp"
#include "match/games.hpp"
#include "text/phrases.hpp"

namespace recreo::lab {

Duel::Duel(const grade::robber::RobberExam& exam, const grade::Submission& submission,
           const Interpreter& interpreter, Seed seed, bool is_watched, const Work& work) {
  namespace setting = cops::setting;
  Settings settings = wasm::page_settings();
  settings.set(setting::rows.key(), std::to_string(exam.rules.board.rows()));
  settings.set(setting::cols.key(), std::to_string(exam.rules.board.cols()));
  settings.set(setting::cops.key(), std::to_string(exam.rules.cops));
  settings.set(seed_setting.key(), std::to_string(seed));
  settings.set(setting::play_as.key(), is_watched ? "nobody" : "cops");
  settings.set(setting::robber.key(), submission.main().name);
  settings.open_program = [&](const std::string& /*path*/, Seed /*seed*/) {
    return grade::robber::opponent(submission, exam.task().seed, exam.task().allowance,
                                   lab_host(interpreter));
  };
  std::unique_ptr<Match> match = game_named("cops").create(settings, work, "");
  match_ = match.get();
  page_.emplace(std::move(match));
}

Json Duel::opening() {
  Json opening = page_->opening({}, {});
  return {{"controls", opening["controls"]}, {"helps", opening["helps"]}, {"round", round(opening["frame"])}};
}

Json Duel::round(Json frame) const {
  const std::optional<int> par = match_->par();
  const Text best = !par ? say("A perfect robber would never be caught from this start.",
                               "Desde este inicio, a un ladrón perfecto nunca lo atraparían.")
                         : say("Against perfect cops, a perfect robber lasts {} from this start.",
                               "Contra policías perfectos, un ladrón perfecto dura {} desde este inicio.",
                               counted_turns(*par));
  frame["result"] = match_->is_over() ? match_->result() : Text{};
  frame["best"] = best;
  return frame;
}

}  // namespace recreo::lab
