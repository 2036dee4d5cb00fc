#include "front/cli/help.hpp"

#include "text/phrases.hpp"

namespace recreo::cli {
namespace {

void add_flags(Report& report, const Text& heading, const std::vector<Setting>& flags) {
  if (flags.empty()) return;
  Table table;
  for (const Setting& setting : flags) table.rows.push_back({flag_of(setting), meaning_of(setting)});
  report.insert(report.end(), {Heading{heading}, std::move(table)});
}

void add_examples(Report& report, const std::vector<Text>& examples) {
  Table table;
  for (const Text& example : examples) table.rows.push_back({joined({verbatim("recreo"), example}, " ")});
  report.insert(report.end(), {Heading{say("Examples", "Ejemplos")}, std::move(table)});
}

Text placeholder_for(const Setting& setting) {
  switch (setting.kind) {
    case Kind::toggle: return {};
    case Kind::seconds: return say("SECONDS", "SEGUNDOS");
    case Kind::list: return say("LIST", "LISTA");
    case Kind::choice: return say("NAME", "NOMBRE");
    case Kind::file:
      return setting.choices.empty() ? say("FILE", "ARCHIVO") : say("NAME|FILE", "NOMBRE|ARCHIVO");
    default: return verbatim("N");
  }
}

Report overview() {
  std::vector<Text> examples;
  Table listed;
  for (const Command& command : commands()) {
    examples.push_back(command.examples.front());
    listed.rows.push_back({usage_of(command), command.summary});
  }
  Table played;
  for (const GameEntry& game : games()) played.rows.push_back({game.about.name, game.about.title});
  Report report{Paragraph{about_recreo()}};
  add_examples(report, examples);
  report.insert(report.end(), {Heading{say("Commands", "Comandos")}, std::move(listed),
                               Heading{say("Games", "Juegos")}, std::move(played)});
  add_flags(report, say("Options", "Opciones"), commands().front().flags + flag::general);
  report.insert(report.end(), {Heading{say("More help", "Más ayuda")},
                               Table{.rows = {{say("recreo COMMAND --help", "recreo COMANDO --ayuda")}}}});
  return report;
}

}  // namespace

Text about_recreo() {
  return say("Recreo: Cops and Robber, Snakes and Ladders and Penalties, to play and to study.",
             "Recreo: Policía-Ladrón, Escaleras y Serpientes y Penales, para jugar y estudiar.");
}

Text usage_of(const Command& command) {
  return joined({verbatim("recreo"), command.name, command.operands}, " ");
}

Text flag_of(const Setting& setting) {
  const Text value = setting.placeholder.empty() ? placeholder_for(setting) : setting.placeholder;
  const bool has_two_names = setting.name.in(Language::spanish) != setting.key();
  const std::string english = "--" + setting.key();
  const Text names{english,
                   has_two_names ? "--" + setting.name.in(Language::spanish) + ", " + english : english};
  return joined({names, value}, " ");
}

Text meaning_of(const Setting& setting) {
  const auto [least, most] = setting.range;
  Text values = one_of(setting.names());
  if (setting.kind == Kind::number || setting.kind == Kind::count) {
    values = most == Range::endless ? Text{}
             : most == least + 1    ? one_of({whole(least), whole(most)})
                                    : say("{} to {}", "de {} a {}", least, most);
  }
  Text usual = setting.usual.empty() ? Text{} : verbatim(setting.usual);
  for (const Text& name : setting.names()) {
    if (name.key() == setting.usual) usual = name;
  }
  const Text facts =
      joined({values, usual.empty() ? usual : say("default {}", "{} si se omite", usual)}, "; ");
  return facts.empty() ? setting.help : say("{} ({})", "{} ({})", setting.help, facts);
}

Report help_of(const Command& command, const Subject* subject) {
  if (command.name.empty()) return overview();
  Report report{Heading{usage_of(command)}, Paragraph{command.summary}, Paragraph{command.details}};
  add_examples(report, command.examples);
  for (const Subject& one : command.subjects) {
    if (subject == nullptr || subject == &one)
      add_flags(report, say("{} ({})", "{} ({})", one.title, one.name), one.flags);
  }
  add_flags(report, say("Options", "Opciones"), command.flags + flag::general);
  return report;
}

}  // namespace recreo::cli
