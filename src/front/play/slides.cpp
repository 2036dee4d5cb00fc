#include "front/play/slides.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "scene/layout.hpp"
#include "text/strings.hpp"

namespace recreo::play {
namespace {

// The slide that `input` leads to from slide `at`, or last + 1 to leave. Throws BadInput.
int destination(const Input& input, int at, int first, int last) {
  const std::string word = folded(input.text);
  const auto is = [&](std::initializer_list<Key> keys, std::initializer_list<std::string_view> names) {
    return input.kind == Input::Kind::key ? has_item(keys, input.key) : has_item(names, word);
  };
  if (asks_to_leave(input)) return last + 1;
  if (is({}, {"", "next", "siguiente"})) return at + 1;
  if (input.kind == Input::Kind::click || is({Key::right, Key::down}, {"right", "down"}))
    return std::min(at + 1, last);
  if (is({Key::left, Key::up}, {"b", "back", "a", "atras", "left", "up"})) return std::max(at - 1, first);
  if (is({Key::home}, {"f", "first", "p", "primero", "home"})) return first;
  if (is({Key::end}, {"l", "last", "u", "ultimo", "end"})) return last;
  try {
    return static_cast<int>(parse_whole(word, {first, last}));
  } catch (const BadInput&) {
    throw BadInput(say("Press Enter, or type b, f, l, q or a number from {} to {}.",
                       "Pulsa Enter o escribe a, p, u, q o un número de {} a {}.", first, last));
  }
}

void browse(int first, int last, UserInterface& ui, const std::function<void(int)>& show) {
  std::optional<int> shown;
  for (int at = first; at <= last;) {
    if (shown != at) {
      ui.forget_messages();
      show(at);
      shown = at;
    }
    const Text enter = at == last ? say("end", "terminar") : say("next", "seguir");
    const Input input =
        ui.ask(say("{}/{} (Enter: {} · b: back · f: first · l: last · q: quit) ",
                   "{}/{} (Enter: {} · a: atrás · p: primero · u: último · q: salir) ", at, last, enter));
    try {
      at = destination(input, at, first, last);
    } catch (const BadInput& error) {
      ui.tell({error.message()}, styles::warning);
    }
  }
}

}  // namespace

void show_moment(const Match& match, int moment, UserInterface& ui) {
  Screen screen{.picture = match.grid(moment), .status = match.status(moment)};
  if (std::get<Grid>(*screen.picture).look == Grid::Look::street) return ui.show_street(std::move(screen));
  ui.show(std::move(screen), [&](Language language) { return match.drawing(moment, language); });
}

void replay(const Match& match, UserInterface& ui) {
  browse(0, match.last_moment(), ui, [&](int moment) {
    show_moment(match, moment, ui);
    ui.tell({joined(match.narration(moment), " ")});
  });
}

void step_through(const Slides& slides, UserInterface& ui) {
  browse(1, slides.count, ui, [&](int number) {
    const View view = slides.at(number - 1);
    ui.show({.picture = view.picture}, [&](Language language) { return draw(view.picture, language); });
    ui.tell(view.lines);
  });
}

}  // namespace recreo::play
