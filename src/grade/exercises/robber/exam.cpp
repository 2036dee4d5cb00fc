#include "grade/exercises/robber/exam.hpp"

#include <algorithm>

#include "games/cops/setup.hpp"
#include "games/cops/solver/table.hpp"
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

}  // namespace

RobberExam::RobberExam(const Settings& settings, Seed seed)
    : rules{{settings.number(rows_setting), settings.number(cols_setting)},
            settings.number(cops::setting::cops)},
      terms{{function, seed, Allowance(settings)}},
      settings_(settings) {
  cops::require_room(rules);
  terms.questions = questions_from(settings, count_positions(rules));
  cops::require_table(rules, settings);
}

void RobberExam::prepare(const Work& work) { oracle = cops::solve(rules, work); }

Exercise exercise() {
  // The protocol cannot describe walls or waiting, so neither is among the settings.
  return {say("robber", "ladron"),
          say("The robber's move", "La jugada del ladrón"),
          {rows_setting, cols_setting, cops::setting::cops, cops::setting::memory, sample_setting},
          make_exam<RobberExam>,
          "cops"};
}

}  // namespace recreo::grade::robber
