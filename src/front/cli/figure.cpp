#include "front/canvas/figure.hpp"

#include "core/error.hpp"
#include "core/limits.hpp"
#include "front/cli/saves.hpp"
#include "games/cops/settings.hpp"
#include "scene/layout.hpp"
#include "text/phrases.hpp"

namespace recreo::cli {
namespace {

void write_chart(const Invocation& invocation, const std::string& path) {
  const SaveFilter charted{say("game with a chart", "partida con gráfico"),
                           [](const Match& match) { return match.chart().has_value(); }};
  const Save save = chosen_save(invocation, charted);
  const std::optional<Chart> chart = save.match->chart();
  if (!chart) {
    throw BadInput(
        say("A game of {} has no chart. Draw its board with --turn.",
            "Una partida de {} no tiene gráfico. Dibuja su tablero con --turn.", save.match->about().title),
        flag::histogram.key());
  }
  write_figure(path, draw(*chart, invocation.language));
}

void write_whole_game(const Match& match, const Invocation& invocation, const std::string& path) {
  const std::optional<Chart> chart = match.chart();
  const int moments = match.last_moment() + 1;
  if (match.last_moment() > limits::pdf_turns) {
    throw BadInput(
        say("The limit for a whole game in a PDF is {}, and this one has {}. Choose one with --turn.",
            "El límite de una partida entera en PDF es de {}, y esta tiene {}. Elige uno con --turn.",
            counted_turns(limits::pdf_turns), whole(match.last_moment())));
  }
  invocation.with_progress([&](const Work& work) {
    write_figure(path, moments + (chart ? 1 : 0), [&](int page) {
      if (!work.progress(static_cast<double>(page) / moments)) throw Interrupted();
      return page < moments ? match.drawing(page, invocation.language) : draw(*chart, invocation.language);
    });
  });
}

void draw_game(const Invocation& invocation) {
  const Settings& settings = invocation.settings;
  const bool has_turn = settings.has(flag::turn);
  if (!settings.has(flag::out)) {
    throw BadInput(say("Name the picture to write, as in --out game.png (or .svg, or .pdf).",
                       "Indica la imagen que se va a guardar, como en --out partida.png (o .svg, o .pdf)."));
  }
  const std::string& path = settings.text(flag::out);
  if (settings.has(flag::histogram)) return write_chart(invocation, path);
  const Save save = chosen_save(invocation);
  save.match->set_look(settings);
  const Match& match = *save.match;
  if (!has_turn && holds_pages(path)) return write_whole_game(match, invocation, path);
  const int turn = has_turn ? settings.number(flag::turn.up_to(match.last_moment())) : match.last_moment();
  write_figure(path, match.drawing(turn, invocation.language));
}

}  // namespace

Command figure_command() {
  return {
      .name = say("figure", "figura"),
      .operands = say("[SAVE]", "[PARTIDA]"),
      .summary = say("Draw a saved game into a picture file.", "Dibuja una partida guardada en una imagen."),
      .details =
          joined({say("A PDF with no --turn is the whole game: a page for each turn, then its chart.",
                      "Un PDF sin --turn es la partida entera: una página por turno y luego su gráfico."),
                  what_save_means()},
                 " "),
      .examples = {say("figure --turn 0 --out start.png", "figura --turno 0 --imagen inicio.png"),
                   say("figure 3 --histogram --out histogram.svg",
                       "figura 3 --histograma --imagen histograma.svg"),
                   say("figure game.jsonl --out game.pdf", "figura partida.jsonl --imagen partida.pdf")},
      .flags = {flag::out, flag::turn, flag::histogram, cops::setting::look},
      .run = draw_game};
}

}  // namespace recreo::cli
