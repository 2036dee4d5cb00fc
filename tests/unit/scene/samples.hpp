// Pictures of every kind, at any size, for the layout to be tried on.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/settings.hpp"
#include "games/penalties/rules.hpp"
#include "scene/layout.hpp"

namespace recreo::samples {

constexpr Language english = Language::english;

// Two cops in opposite corners and a robber in the middle.
Grid chase(int rows, int cols);
// Every tile has a colour of its own, and answers its index.
Grid mosaic(int rows, int cols);
Chart histogram(std::vector<double> counts);

// A bell of `bars` bars that add up to about `total`, with its curve.
Chart bell(int bars, double total);

// A game of snakes after `throws` throws, the first by player 1.
Drawing race(Settings::Values settings, int throws, Language language = Language::english);

// The goal after `kicks` of a series, as a game of penalties draws it.
Drawing goal(const std::vector<penalties::Kick>& kicks, int kicks_in_all, bool takes_kick,
             Language language = english);

// The usual pictures and the extreme ones, by name.
std::map<std::string, Drawing> gallery(Language language);

}  // namespace recreo::samples
