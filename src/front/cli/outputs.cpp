#include "front/cli/outputs.hpp"

#include <filesystem>

#include "core/csv.hpp"
#include "front/canvas/figure.hpp"
#include "front/play/show_in_window.hpp"
#include "games/findings.hpp"
#include "grade/languages/runner.hpp"
#include "scene/layout.hpp"
#include "system/files.hpp"
#include "text/strings.hpp"

namespace recreo::cli {
namespace {

namespace fs = std::filesystem;

bool are_one_file(const std::string& first, const std::string& second) {
  std::error_code error;
  return fs::equivalent(first, second, error) || resolved(first) == resolved(second);
}

void refuse_double_use(const Invocation& invocation, const Setting& output) {
  const Settings& settings = invocation.settings;
  const std::string& path = settings.text(output);
  std::vector<std::string> others = invocation.operands;
  for (const Setting& other : all_flags(*invocation.command, invocation.game)) {
    if (other.kind == Kind::file && other.key() != output.key() && settings.has(other))
      others.push_back(settings.text(other));
  }
  for (const std::string& other : others) {
    if (!are_one_file(path, other)) continue;
    throw BadInput(say("This command already uses \"{}\" for something else. Choose another name.",
                       "Este comando ya usa «{}» para otra cosa. Elige otro nombre.", path),
                   output.key());
  }
}

// `--csv *.m` would otherwise overwrite the first student's work.
void refuse_as_spreadsheet(const std::string& path) {
  const std::string extension = folded(fs::path(path).extension().string());
  if (extension != ".jsonl" && extension != ".toml" && !grade::could_be_program(path)) return;
  throw BadInput(
      say("\"{}\" looks like a submission, a board or a saved game. Name the spreadsheet to write, as in: --csv results.csv",
          "«{}» parece una entrega, un tablero o una partida. Indica la hoja de cálculo que quieres crear, como en: --csv resultados.csv",
          path),
      flag::csv.key());
}

Error no_picture() {
  return Error(say(
      "That picture cannot be drawn, as this result lacks its figures. The report says which it has.",
      "No se puede hacer ese dibujo porque a este resultado le faltan sus cifras. El informe dice cuáles tiene."));
}

}  // namespace

void check_outputs(const Invocation& invocation) {
  const Settings& settings = invocation.settings;
  if (settings.has(flag::out)) {
    refuse_double_use(invocation, flag::out);
    check_figure_path(settings.text(flag::out));
  }
  if (settings.has(flag::csv)) {
    refuse_as_spreadsheet(settings.text(flag::csv));
    refuse_double_use(invocation, flag::csv);
    check_writable(settings.text(flag::csv));
  }
}

void present(const Invocation& invocation, const std::function<Findings(const Work&)>& find) {
  const Settings& settings = invocation.settings;

  Findings findings = invocation.with_progress(find);
  // First, so that a reader that closes the pipe does not cost the files.
  if (settings.has(flag::csv))
    write_file(settings.text(flag::csv), to_csv(findings.spreadsheet, invocation.language));
  const bool out = settings.has(flag::out);
  if (out && !findings.pictures.empty())
    write_figure(settings.text(flag::out), draw(findings.pictures[0].picture, invocation.language));
  if (invocation.wants_json()) {
    invocation.print_json(findings.json);
  } else {
    for (const NamedPicture& named : findings.pictures) findings.report.emplace_back(named.picture);
    invocation.out().print(findings.report);
  }
  if ((out || settings.has(flag::window)) && findings.pictures.empty()) throw no_picture();
  if (settings.has(flag::window))
    play::show_in_window(draw(findings.pictures[0].picture, invocation.language), invocation.errors());
}

}  // namespace recreo::cli
