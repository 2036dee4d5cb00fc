// A program's own figures as pictures.
#pragma once

#include "grade/running/trace.hpp"
#include "scene/picture.hpp"

namespace recreo::grade {

// What a program has said about one canvas, besides its values.
struct FigureStyle {
  Text title{};
  Text x_title{};
  Text y_title{};
  std::vector<Text> ticks{};
  std::vector<double> limits{};  // the values at the two ends of the colours

  void apply(const Styling& styling);
};

// Of a Matrix, as imagesc shows it in the jet colours, or of Bars. Nothing for another event, or for one with
// more than `most_values`.
std::optional<Picture> figure_in(const Event& event, std::size_t most_values, const FigureStyle& style = {});

}  // namespace recreo::grade
