// The connection to the desktop: SDL's set-up, and the X11 calls that SDL lacks.
#pragma once

#include <string>

union SDL_Event;
struct SDL_Window;

namespace recreo::display {

// Whether the environment names a display. It may still turn out not to answer.
bool is_named();

// False if there is no display. Only the first call does any work.
bool connect();

// Under X11, keeps the program alive when a window or the whole connection is destroyed from outside.
void watch(SDL_Window* window);
bool is_lost();
bool destroys(const SDL_Event& event, SDL_Window* window);

void set_title(SDL_Window* window, const std::string& title);

// Readable when there are events to fetch; -1 where they have to be polled for.
int descriptor();

}  // namespace recreo::display
