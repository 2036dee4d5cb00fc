#include "grade/classroom/class_settings.hpp"

#include "grade/classroom/candidates.hpp"
#include "grade/comparing/keyboard.hpp"
#include "text/strings.hpp"

namespace recreo::grade {
namespace {

bool is_option(const Exercise& exercise, const Setting& setting) {
  return setting.key() == answers_setting.key() || has_item(exercise.options, setting.key());
}

std::vector<Setting> rule_settings(const Exercise& exercise) {
  std::vector<Setting> rules = exercise.settings + std::vector{exam_seed_setting()};
  std::erase_if(rules, [&](const Setting& one) { return is_option(exercise, one); });
  return rules;
}

std::vector<Setting> option_settings(const Exercise& exercise) {
  std::vector options{timeout_setting, budget_setting, program_memory_setting, main_setting};
  std::copy_if(exercise.settings.begin(), exercise.settings.end(), std::back_inserter(options),
               [&](const Setting& one) { return is_option(exercise, one); });
  return options;
}

std::vector<Setting> all_settings(const Exercise& exercise) {
  return rule_settings(exercise) + option_settings(exercise) + std::vector{weights_setting, out_of_setting};
}

// They are given once, when the exam is made for the grading.
Settings without_warnings(Settings settings) {
  settings.report_unused = Settings{}.report_unused;
  return settings;
}

Settings::Values unusual(const std::vector<Setting>& wanted, const Settings& settings) {
  Settings::Values values;
  for (const Setting& setting : wanted) {
    const std::string value(trimmed(settings.text(setting)));
    if (value != setting.usual) values[setting.key()] = value;
  }
  return values;
}

}  // namespace

Settings::Values rules_in(const Exercise& exercise, const Settings& settings) {
  if (exercise.spell_out == nullptr) return unusual(rule_settings(exercise), settings);
  Settings::Values rules = exercise.spell_out(without_warnings(settings));
  rules.merge(unusual({exam_seed_setting()}, settings));
  return rules;
}

Settings::Values options_in(const Exercise& exercise, const Settings& settings) {
  return unusual(option_settings(exercise), settings);
}

Settings::Values lasting_settings(const Exercise& exercise, const Settings& settings) {
  Settings::Values values = rules_in(exercise, settings);
  values.merge(options_in(exercise, settings));
  values.merge(unusual({weights_setting, out_of_setting}, settings));
  return values;
}

bool has_options(const Exercise& exercise, const Settings& settings) {
  return has_any(option_settings(exercise), [&](const Setting& option) { return settings.has(option); });
}

Settings::Values with_options_of(const Exercise& exercise, Settings::Values values,
                                 const Settings::Values& other) {
  for (const Setting& option : option_settings(exercise)) values.erase(option.key());
  values.merge(options_in(exercise, Settings(other)));
  return values;
}

void keep_highest_mark(const Rubric& rubric, Settings::Values& values) {
  const auto whole = static_cast<std::int64_t>(rubric.out_of);
  if (static_cast<double>(whole) != rubric.out_of || whole > out_of_setting.range.most) return;
  values[out_of_setting.key()] = std::to_string(whole);
  if (values[out_of_setting.key()] == out_of_setting.usual) values.erase(out_of_setting.key());
}

bool may_be_stored(const Exercise& exercise, const std::string& key) {
  return has_any(all_settings(exercise),
                 [&](const Setting& one) { return one.key() == key && one.kind != Kind::file; });
}

Settings with_stored(const Exercise& exercise, Settings given, const Settings::Values& stored) {
  const bool has_new_file = has_any(
      exercise.settings, [&](const Setting& one) { return one.kind == Kind::file && given.has(one); });
  const bool has_both_weights = given.has(weights_setting) && stored.contains(weights_setting.key());
  for (const Setting& setting : all_settings(exercise)) {
    const auto value = stored.find(setting.key());
    const bool is_replaced = has_new_file && find_setting(exercise.in_its_file, setting.key()) != nullptr;
    if (value != stored.end() && !given.has(setting) && !is_replaced) given.set(value->first, value->second);
  }
  if (has_both_weights) {
    const auto criteria = exercise.set(without_warnings(given), exam_seed(given))->criteria();
    given.set(weights_setting.key(),
              both_weights(stored.at(weights_setting.key()), given.text(weights_setting), criteria));
  }
  return given;
}

}  // namespace recreo::grade
