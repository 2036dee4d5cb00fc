#include "front/window/display.hpp"

#include <SDL.h>
#include <SDL_syswm.h>
#include <X11/Xutil.h>

#include <optional>

#include "system/environment.hpp"

namespace recreo::display {
namespace {

// Global, because Xlib's error handlers are.
Display* x_connection = nullptr;
bool lost = false;

bool is_set(const char* variable) { return !environment({variable}).empty(); }

bool start_video() {
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_PING, "0");  // a long solve is not a hang
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");
  // Left to choose, SDL complains about each driver that it tries and ends on one that shows nothing.
  if (is_set("DISPLAY") && SDL_VideoInit("x11") == 0) {
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");  // OpenGL is slow to load, and only copies pixels
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
    return true;
  }
  return is_set("WAYLAND_DISPLAY") && is_set("XDG_RUNTIME_DIR") && SDL_VideoInit("wayland") == 0;
}

std::optional<SDL_SysWMinfo> x11_details(SDL_Window* window) {
  SDL_SysWMinfo details;
  SDL_VERSION(&details.version);
  if (SDL_GetWindowWMInfo(window, &details) == SDL_FALSE || details.subsystem != SDL_SYSWM_X11) return {};
  return details;
}

}  // namespace

bool is_named() { return is_set("DISPLAY") || is_set("WAYLAND_DISPLAY"); }

bool connect() {
  static const bool connected = start_video();
  return connected && !lost;
}

void watch(SDL_Window* window) {
  const auto details = x11_details(window);
  if (!details) return;
  x_connection = details->info.x11.display;
  XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
  XSetIOErrorHandler([](Display*) { return 0; });
  XSetIOErrorExitHandler(
      x_connection, [](Display*, void*) { lost = true; }, nullptr);
}

void set_title(SDL_Window* window, const std::string& title) {
  SDL_SetWindowTitle(window, title.c_str());
  const auto details = x11_details(window);
  if (!details) return;
  // In a UTF-8 locale, SDL gives WM_NAME an encoding that X clients do not know.
  const auto& x11 = details->info.x11;
  Xutf8SetWMProperties(x11.display, x11.window, title.c_str(), nullptr, nullptr, 0, nullptr, nullptr,
                       nullptr);
  XFlush(x11.display);
}

bool is_lost() { return lost; }

bool destroys(const SDL_Event& event, SDL_Window* window) {
  if (event.type != SDL_SYSWMEVENT) return false;
  const auto details = x11_details(window);
  const XEvent& x_event = event.syswm.msg->msg.x11.event;
  return details && x_event.type == DestroyNotify &&
         x_event.xdestroywindow.window == details->info.x11.window;
}

int descriptor() { return x_connection == nullptr || lost ? -1 : ConnectionNumber(x_connection); }

}  // namespace recreo::display
