// Words and pictures as JSON, in both languages, so that the page changes language without asking again.
// web/src/protocol.ts has the same shapes as types.
#pragma once

#include <functional>

#include "core/json.hpp"
#include "scene/drawing.hpp"
#include "scene/report.hpp"

namespace recreo {

// How the JSON library writes a Text.
inline void to_json(Json& json, const Text& text) {
  json = {{"en", text.in(Language::english)}, {"es", text.in(Language::spanish)}};
}

}  // namespace recreo

namespace recreo::wasm {

// What a screen reader says of a picture besides its title: where the pieces are, or the bars of a small
// chart.
Text description_of(const Picture& picture);

Json figure_json(const std::function<Drawing(Language)>& drawing, const Text& description);
Json figure_json(const Picture& picture);
Json report_json(const Report& report);

// The SVG of a drawing's board alone.
Text boards_of(const std::function<Drawing(Language)>& drawing);

// Everything on the home page (catalogue.cpp).
Json catalogue_json();
Json form_json(const std::vector<Setting>& settings);

}  // namespace recreo::wasm
