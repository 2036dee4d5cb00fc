#include "front/cli/arguments.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "front/cli/help.hpp"
#include "grade/exercises/own/exam.hpp"
#include "system/environment.hpp"
#include "system/files.hpp"
#include "system/free_memory.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo::cli {
namespace {

using Words = std::vector<std::string>;

std::string take_first(Words& operands) {
  std::string first = std::move(operands.front());
  operands.erase(operands.begin());
  return first;
}

// The flags of the command and the game that the arguments seem to name. It is a guess, made before parsing.
std::vector<Setting> flags_in_view(Words::const_iterator next, Words::const_iterator end) {
  const Command* command = nullptr;
  for (; next != end; ++next) {
    const std::string word = folded(*next);
    if (word.empty()) continue;
    if (command == nullptr) {
      command = first_where(commands(), [&](const Command& one) { return one.name.is_spelled(word); });
      continue;
    }
    for (const Subject& subject : command->subjects) {
      if (subject.name.is_spelled(word)) return all_flags(*command, &subject);
    }
  }
  return all_flags(command != nullptr ? *command : commands().front());
}

const Setting* flag_named(std::string_view typed, const std::vector<Setting>& known) {
  return typed.starts_with("--") ? setting_named(known, typed.substr(2)) : nullptr;
}

Text nearest_flag(const std::string& typed, const std::vector<Setting>& in_view) {
  const std::string word = typed.substr(std::min(typed.find_first_not_of('-'), typed.size()));
  Words names;
  for (const Language language : {Language::english, Language::spanish}) {
    for (const Setting& setting : in_view) names.push_back(setting.name.in(language));
  }
  // The dashes would make any two short words look alike.
  if (suggestion(word, names).empty()) return {};
  return suggestion("--" + word, mapped(names, [](const std::string& name) { return "--" + name; }));
}

// The command as parsed so far: "recreo play cops".
Text typed_command(const Invocation& invocation) {
  return joined({verbatim("recreo"), invocation.command->name,
                 invocation.subject != nullptr ? invocation.subject->name : Text{}},
                " ");
}

Text see_help(const Invocation& invocation) {
  return say("See {} --help.", "Consulta {} --help.", typed_command(invocation));
}

bool looks_like_flag(const std::string& word) {
  return word.size() > 1 && word[0] == '-' && (word[1] < '0' || word[1] > '9');
}

// Takes a flag's value, and the rest of a list that was typed with spaces and no quotes.
std::string take_value(const Setting& setting, const std::string& argument, Words::const_iterator& next,
                       Words::const_iterator end) {
  const std::size_t equals = argument.find('=');
  if (setting.kind == Kind::toggle) {
    if (equals == argument.npos) return {};
    throw BadInput(say("--{} takes no value.", "--{} no lleva ningún valor.", setting.key()));
  }
  if (equals == argument.npos && (next == end || next->starts_with("--")))
    throw BadInput(
        say("--{} needs a value: {}", "--{} necesita un valor: {}", setting.key(), flag_of(setting)));
  std::string value = equals == argument.npos ? *next++ : argument.substr(equals + 1);
  while (setting.kind == Kind::list && next != end && next->find_first_of("0123456789,;:") == 0)
    value += ' ' + *next++;
  return value;
}

// Gives the flags' values, and adds the other arguments to `operands`.
Settings::Values take_flags(Words::const_iterator next, Words::const_iterator end, Words& operands) {
  const std::vector<Setting> in_view = flags_in_view(next, end);
  std::vector<Setting> known = in_view;
  for (const Command& command : commands()) known = std::move(known) + all_flags(command);
  Settings::Values flags;
  while (next != end) {
    const std::string argument = *next == "-h" ? "--help" : *next;
    ++next;
    if (!looks_like_flag(argument)) {
      operands.push_back(argument);
      continue;
    }
    const std::string name = argument.substr(0, argument.find('='));
    const Setting* const setting = flag_named(name, known);
    if (setting == nullptr) {
      throw BadInput(
          joined({say("{} is not an option.", "{} no es una opción.", quote(name)),
                  nearest_flag(name, in_view), say("See recreo --help.", "Consulta recreo --help.")},
                 " "));
    }
    const std::string value = take_value(*setting, argument, next, end);
    if (const std::string& first = flags.emplace(setting->key(), value).first->second; first != value) {
      throw BadInput(say("It is given as both {} and {}. Keep one.",
                         "Aparece como {} y como {}. Deja solo uno.", quote(first), quote(value)),
                     setting->key());
    }
  }
  return flags;
}

const Command& command_named(const std::string& typed) {
  std::vector<Text> names;
  for (const Command& command : commands()) {
    if (!command.name.empty()) names.push_back(command.name);
  }
  for (const GameEntry& game : games()) {
    const Text& name = game.about.name;
    if (!name.is_spelled(folded(typed))) continue;
    throw BadInput(say("Say what to do with that game, as in: recreo play {}",
                       "Indica qué hacer con ese juego, por ejemplo: recreo jugar {}", name));
  }
  return commands()[1 + parse_name(typed, names)];
}

void take_exercise_file(Invocation& invocation, const std::string& path) {
  const std::string text = read_existing_text(path, limits::exercise_bytes);
  try {
    invocation.defaults = grade::own::settings_in(text);
  } catch (const BadInput& error) {
    throw error.in_file(path);
  }
  auto definition = invocation.defaults.extract(grade::own::definition_setting.key());
  invocation.settings.set(definition.key(), std::move(definition.mapped()));
  invocation.exercise_file = path;
}

void take_subject(Invocation& invocation) {
  const Command& command = *invocation.command;
  const std::vector<Text> names = mapped(command.subjects, &Subject::name);
  const Text choose =
      say("{} needs a game: {}.", "{} necesita un juego: {}.", typed_command(invocation), one_of(names));
  if (invocation.operands.empty()) throw BadInput(choose);
  const std::string typed = take_first(invocation.operands);
  const Subject* const own = first_where(
      command.subjects, [](const Subject& one) { return one.name == grade::own::exercise().name; });
  if (own != nullptr && extension_of(typed) == ".json") {
    invocation.subject = own;
    return take_exercise_file(invocation, typed);
  }
  if (command.most_operands > 0 && typed.find_first_of("./") != typed.npos) {
    throw BadInput(say("{0} It comes before the files, as in: recreo {1} {2} FILE",
                       "{0} Va antes de los archivos, como en: recreo {1} {2} ARCHIVO", choose, command.name,
                       names[names.size() - (own != nullptr ? 2 : 1)]));
  }
  for (const GameEntry& game : games()) {
    if (!game.about.name.is_spelled(folded(typed)) || has_item(names, game.about.name)) continue;
    throw BadInput(
        say("That cannot be done with {}. {}", "Eso no se puede hacer con {}. {}", game.about.title, choose));
  }
  invocation.subject = &command.subjects[parse_name(typed, names)];
}

void refuse_what_does_not_apply(const Invocation& invocation, const Settings::Values& flags) {
  const std::vector<Setting> taken = all_flags(*invocation.command, invocation.subject);
  for (const auto& [name, value] : flags) {
    if (find_setting(taken, name) != nullptr) continue;
    throw BadInput(say("--{} does not apply to {}. {}", "--{} no se aplica a {}. {}", name,
                       typed_command(invocation), see_help(invocation)));
  }
  const std::size_t most = invocation.command->most_operands;
  if (invocation.operands.size() > most) {
    throw BadInput(say("{} is one argument too many. {}", "Sobra el argumento {}. {}",
                       quote(invocation.operands[most]), see_help(invocation)));
  }
}

}  // namespace

Language language_of(const Words& arguments) {
  // As in gettext, the list in LANGUAGE comes before any locale but the plain C.
  const std::string locale = environment({"LC_ALL", "LC_MESSAGES", "LANG"});
  std::string wanted = locale == "C" || locale == "POSIX" ? "" : environment({"LANGUAGE"}) + ':' + locale;
  for (auto argument = arguments.begin(); argument != arguments.end() && *argument != "--"; ++argument) {
    std::string_view value = *argument;
    if (flag_named(take_word(value, "="), {flag::lang}) == nullptr) continue;
    if (value.empty() && argument + 1 != arguments.end()) value = argument[1];
    wanted.insert(0, std::string(value) + ':');
  }
  for (std::string_view name : words(wanted, ":")) {
    const std::string code = folded(take_word(name, "_.-@"));
    if (code == "es" || code == "en") return code == "es" ? Language::spanish : Language::english;
  }
  return Language::english;
}

Invocation parse_arguments(const Words& arguments) {
  const auto dashes = std::ranges::find(arguments, "--");
  Invocation invocation{language_of(arguments), &commands().front()};
  Words& operands = invocation.operands;
  const Settings::Values flags = take_flags(arguments.begin(), dashes, operands);
  Settings& settings = invocation.settings = Settings(flags);
  settings.read_text = [](const std::string& path) { return read_text(path, limits::board_file_bytes); };
  settings.free_bytes = free_memory();
  settings.report_unused = [errors = invocation.errors()](const std::string& key, const Text& reason) {
    errors.print(say("Warning: --{}: {}", "Aviso: --{}: {}", key, reason));
  };
  if (settings.has(flag::lang)) static_cast<void>(settings.choice(flag::lang));
  if (!operands.empty() && flag::help.name.is_spelled(folded(operands[0])))
    settings.set(flag::help.key(), take_first(operands));
  if (!operands.empty()) invocation.command = &command_named(take_first(operands));

  const Command& command = *invocation.command;
  Words& after_dashes = command.takes_program ? invocation.program : operands;
  if (dashes != arguments.end()) after_dashes.insert(after_dashes.end(), dashes + 1, arguments.end());
  const bool only_asks = settings.has(flag::help) || settings.has(flag::version);
  if (!command.subjects.empty() && !(only_asks && operands.empty())) take_subject(invocation);
  if (only_asks) return invocation;
  refuse_what_does_not_apply(invocation, flags);
  static_cast<void>(invocation.threads());  // a bad number is refused even where no work comes to use it
  return invocation;
}

}  // namespace recreo::cli
