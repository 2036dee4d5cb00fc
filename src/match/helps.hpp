// The two kinds of help that a game of skill gives, with their keys.
#pragma once

#include "games/game.hpp"

namespace recreo {

inline const Control hint_control{
    .answer = "hint", .label = say("Hint", "Pista"), .letters = {say("h", "p"), verbatim("h")}};

inline const Control undo_control{
    .answer = "undo", .label = say("Undo", "Deshacer"), .letters = {say("u", "d"), verbatim("u")}};

}  // namespace recreo
