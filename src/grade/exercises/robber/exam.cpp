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

std::vector<Setting> exam_settings() {
  return {rows_setting,    cols_setting,   cops::setting::cops,    cops::setting::memory, sample_setting,
          timeout_setting, budget_setting, program_memory_setting, no_sandbox_setting};
}

Exam exam_from(const Settings& settings, const Work& work) {
  const cops::Rules rules{{settings.number(rows_setting), settings.number(cols_setting)},
                          settings.number(cops::setting::cops)};
  cops::require_room(rules);
  const Terms terms{function, settings.seed(), questions_from(settings, count_positions(rules)),
                    Allowance(settings)};
  cops::require_table(rules, settings);
  return {rules, cops::solve(rules, work), terms};
}

}  // namespace recreo::grade::robber
