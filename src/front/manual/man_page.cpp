#include <fmt/format.h>

#include "front/cli/help.hpp"
#include "front/manual/manual.hpp"
#include "text/strings.hpp"

namespace recreo::manual {
namespace {

std::string escaped(char32_t letter) {
  switch (letter) {
    case U'-': return "\\-";
    case U'"': return "\\(dq";
    case U'\\': return "\\e";
    case U'…': return "...";  // roff has none for an ASCII terminal
    default: break;
  }
  return letter < 0x80 ? std::string(1, static_cast<char>(letter))
                       : fmt::format("\\[u{:04X}]", static_cast<unsigned>(letter));
}

class Page {
 public:
  explicit Page(Language language) : language_(language) {}

  [[nodiscard]] const std::string& roff() const { return roff_; }

  void section(const Text& title) { request(".SH", title); }
  void subsection(const Text& title) { request(".SS", title); }
  void line(const Text& text) { roff_ += "\\&" + roff_of(text) + '\n'; }

  void paragraph(const Text& text) {
    if (text.empty()) return;
    roff_ += ".PP\n";
    line(text);
  }

  void item(const Text& term, const Text& meaning) {
    roff_ += ".TP\n";
    request(".B", term);
    line(meaning);
  }

  void flags(const std::vector<Setting>& listed) {
    for (const Setting& setting : listed) item(cli::flag_of(setting), cli::meaning_of(setting));
  }

  void example(const Text& arguments) {
    roff_ += ".PP\n.EX\n";
    line(joined({verbatim("$ recreo"), arguments}, " "));
    roff_ += ".EE\n.nh\n";  // an example turns hyphenation back on, which would split flags
  }

 private:
  void request(const char* name, const Text& text) {
    roff_ += fmt::format("{} \"{}\"\n", name, roff_of(text));
  }

  [[nodiscard]] std::string roff_of(const Text& text) const {
    std::string roff;
    for (const char32_t letter : code_points(text.in(language_))) roff += escaped(letter);
    return roff;
  }

  Language language_;
  std::string roff_ = ".TH RECREO 1 \"\" \"Recreo " RECREO_VERSION "\"\n.ad l\n.nh\n";
};

void add_command(Page& page, const cli::Command& command) {
  page.subsection(cli::usage_of(command));
  page.paragraph(joined({command.summary, command.details}, " "));
  for (const Text& example : command.examples) page.example(example);
  page.flags(command.flags);
  for (const cli::Subject& subject : command.subjects) {
    page.paragraph(say("With {}:", "Con {}:", subject.name));
    page.flags(subject.flags);
  }
}

}  // namespace

std::string man_page(Language language) {
  Page page(language);
  page.section(say("NAME", "NOMBRE"));
  page.line(say("recreo - three games to play and to study", "recreo - tres juegos para jugar y estudiar"));
  page.section(say("SYNOPSIS", "SINOPSIS"));
  page.line(say("recreo [COMMAND] [OPTIONS]", "recreo [COMANDO] [OPCIONES]"));
  page.section(say("DESCRIPTION", "DESCRIPCIÓN"));
  page.line(cli::about_recreo());
  for (const GameEntry& game : games())
    page.item(game.about.name, say("{}. {}", "{}. {}", game.about.title, game.about.rules));
  page.section(say("COMMANDS", "COMANDOS"));
  for (const cli::Command& command : cli::commands()) add_command(page, command);
  page.section(say("OPTIONS", "OPCIONES"));
  page.flags(cli::flag::general);
  page.section(say("EXIT STATUS", "CÓDIGO DE SALIDA"));
  page.item(verbatim("0"), say("Done, also after q.", "Hecho, también después de q."));
  page.item(verbatim("1"), say("Any other failure.", "Cualquier otro fallo."));
  page.item(verbatim("2"),
            say("Bad arguments or a bad input file.", "Argumentos o archivo de entrada incorrectos."));
  page.section(say("ENVIRONMENT", "ENTORNO"));
  page.item(verbatim("LC_ALL, LC_MESSAGES, LANG"),
            say("The language, unless --lang is given.", "El idioma, salvo que se use --lang."));
  page.item(verbatim("NO_COLOR"), say("Turns colours off.", "Quita los colores."));
  page.item(verbatim("XDG_DATA_HOME"),
            say("Saved games go in its folder recreo.", "Las partidas se guardan en su carpeta recreo."));
  return page.roff();
}

}  // namespace recreo::manual
