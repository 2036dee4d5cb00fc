#include "front/canvas/figure.hpp"
#include "front/cli/saves.hpp"
#include "front/play/slides.hpp"
#include "front/terminal/pictures.hpp"
#include "games/cops/settings.hpp"
#include "games/findings.hpp"
#include "scene/layout.hpp"
#include "system/interrupt.hpp"
#include "text/phrases.hpp"

namespace recreo::cli {
namespace {

// The last slide, which sums up, always has its picture.
void print_slides(const Slides& slides, bool with_boards, const terminal::Printer& out) {
  for (int i = 0; i < slides.count; ++i) {
    if (interruption() != 0) throw Interrupted();
    const View view = slides.at(i);
    const bool is_last = i + 1 == slides.count;
    Report report{with_boards || is_last ? Block{view.picture} : Heading{terminal::title_of(view.picture)}};
    report.emplace_back(Paragraph{joined(view.lines, " ")});
    out.print(report);
    if (!is_last) out.write("\n");
  }
}

void write_slides(const Slides& slides, const Invocation& invocation) {
  const std::string& path = invocation.settings.text(flag::out);
  if (const int mistakes = slides.count - 1; holds_pages(path) && mistakes > limits::pdf_turns) {
    throw BadInput(
        say("The limit for a review in a PDF is {} mistakes, and this game has {}. A .png or .svg file takes only the chart.",
            "El límite de una revisión en PDF es de {} errores, y esta partida tiene {}. Un archivo .png o .svg guarda solo el gráfico.",
            whole(limits::pdf_turns), whole(mistakes)),
        flag::out.key());
  }
  invocation.with_progress([&](const Work& work) {
    write_figure(path, slides.count, [&](int page) {
      if (!work.progress(static_cast<double>(page) / slides.count)) throw Interrupted();
      return draw(slides.at(page).picture, invocation.language);
    });
  });
}

void review_game(const Invocation& invocation) {
  const SaveFilter reviewable{say("game of Cops and Robber", "partida de Policía-Ladrón"),
                              [](const Match& match) { return match.can_review(); }};
  const Save save = chosen_save(invocation, reviewable);

  invocation.with_progress([&](const Work& work) { save.match->prepare(invocation.settings, work); });
  save.match->set_look(invocation.settings);
  const Review review = save.match->review();
  if (invocation.settings.has(flag::out)) write_slides(review.slides, invocation);
  if (invocation.wants_json()) return invocation.print_json(review.json);
  if (review.json["solved"] == false) return invocation.out().print(joined(review.slides.at(0).lines, " "));
  // With nobody to press Enter, the whole review is printed.
  if (!play::is_interactive() && !invocation.presentation().window)
    return print_slides(review.slides, true, invocation.out());
  bool was_full_screen = false;
  {
    play::UserInterface ui(invocation.presentation());
    was_full_screen = ui.is_full_screen();
    play::step_through(review.slides, ui);
  }
  if (was_full_screen && interruption() == 0) print_slides(review.slides, false, invocation.out());
}

}  // namespace

Command review_command() {
  return {.name = say("review", "revisar"),
          .operands = say("[SAVE]", "[PARTIDA]"),
          .summary = say("Compare a game of cops with perfect play.",
                         "Compara una partida de policía con el juego perfecto."),
          .details = what_save_means(),
          .examples = {say("review", "revisar"),
                       say("review 3 --out mistakes.pdf", "revisar 3 --imagen errores.pdf")},
          .flags = {flag::window, flag::fullscreen, flag::out, flag::json, cops::setting::look,
                    cops::setting::memory},
          .run = review_game};
}

}  // namespace recreo::cli
