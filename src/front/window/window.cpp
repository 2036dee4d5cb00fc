#include "front/window/window.hpp"

#include <SDL.h>

#include <algorithm>
#include <cmath>

#include "scene/geometry.hpp"
#include "text/lists.hpp"

namespace recreo {
namespace {

// How a window is shared between the drawing and the words.
struct Arrangement {
  Placement drawing;
  std::optional<Box> panel{};  // without one, the words are in a strip at the foot
};

// The drawing is as large as fits. A wide window has room for the words beside it.
Arrangement arranged(const Drawing& drawing, int width, int height) {
  const auto centred = [&](double room_width, double tall) {
    const double scale = std::min(room_width / drawing.width, height / tall);
    return Placement{scale, Point{room_width - scale * drawing.width, height - scale * tall} * 0.5};
  };
  const double split = std::round(0.64 * width);
  const Placement above = centred(width, drawing.height + Footer::height);
  const Placement beside = centred(split, drawing.height);
  if (width < 1.25 * height || beside.scale < 0.7 * above.scale) return {above};
  return {beside, Box{split, 0, width - split, static_cast<double>(height)}};
}

// Sizes are shares of the screen's, which suits any density and a projector.
SDL_Rect opening_place(const Drawing& drawing, Window::Size size) {
  SDL_Rect screen{0, 0, 1280, 800};
  SDL_GetDisplayUsableBounds(0, &screen);
  if (size == Window::Size::full_screen) return screen;
  const double tall = drawing.height + Footer::height;
  const double most_width = (size == Window::Size::aside ? 0.36 : 0.94) * screen.w;
  const double scale = std::min(most_width / drawing.width, 0.9 * screen.h / tall);
  const bool wide = size == Window::Size::wide;
  const int height = static_cast<int>(wide ? 0.9 * screen.h : scale * tall);
  const int width = static_cast<int>(wide ? std::min(most_width, 1.7 * height) : scale * drawing.width);
  if (size == Window::Size::aside)
    return {screen.x + screen.w - width, screen.y + screen.h - height, width, height};
  return {screen.x + (screen.w - width) / 2, screen.y + (screen.h - height) / 2, width, height};
}

std::optional<WindowInput> named_key(SDL_Keycode key) {
  const auto named = [](Key name) { return WindowInput{WindowInput::Kind::keystroke, name}; };
  switch (key) {
    case SDLK_UP: return named(Key::up);
    case SDLK_DOWN: return named(Key::down);
    case SDLK_LEFT: return named(Key::left);
    case SDLK_RIGHT: return named(Key::right);
    case SDLK_RETURN:
    case SDLK_KP_ENTER: return named(Key::enter);
    case SDLK_HOME: return named(Key::home);
    case SDLK_END: return named(Key::end);
    case SDLK_BACKSPACE: return named(Key::backspace);
    case SDLK_ESCAPE: return named(Key::escape);
    default: return std::nullopt;
  }
}

// F11 goes in and out, and Escape only out.
void switch_full_screen(SDL_Window* window, SDL_Keycode key) {
  const bool is_full = (SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN) != 0;
  if (key == SDLK_F11 || (key == SDLK_ESCAPE && is_full))
    SDL_SetWindowFullscreen(window, is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void point_with_hand(bool hand) {
  static SDL_Cursor* const hand_cursor = SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_HAND);
  SDL_Cursor* const wanted = hand && hand_cursor != nullptr ? hand_cursor : SDL_GetDefaultCursor();
  if (wanted != SDL_GetCursor()) SDL_SetCursor(wanted);
}

}  // namespace

std::unique_ptr<Window> Window::open(const Drawing& drawing, Size size) {
  if (!display::connect()) return nullptr;
  const SDL_Rect place = opening_place(drawing, size);
  SDL_Window* window = SDL_CreateWindow("Recreo", place.x, place.y, place.w, place.h,
                                        SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                                            (size == Size::full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0));
  if (window == nullptr) return nullptr;
  display::watch(window);
  auto opened = std::make_unique<Window>(window);
  opened->show(drawing);
  return opened;
}

void Window::close() {
  if (is_open()) SDL_DestroyWindow(window_);
  window_ = nullptr;
}

void Window::show(const Drawing& drawing) {
  if (!is_open()) return;
  // The same moment, shown again with a hint or after a remark, does not move again.
  if (drawing.title != drawing_.title) shown_at_ = Clock::now();
  drawing_ = drawing;
  background_.reset();
  stale_ = true;
  refresh();
  display::set_title(window_, drawing.title + " - Recreo");
}

void Window::show(const Footer& footer) {
  stale_ = stale_ || footer != footer_;
  footer_ = footer;
}

std::chrono::milliseconds Window::motion_left() const {
  if (!is_open()) return {};
  const auto left = std::chrono::duration<double>(seconds_of_motion(drawing_)) - (Clock::now() - shown_at_);
  return std::max(std::chrono::ceil<std::chrono::milliseconds>(left), std::chrono::milliseconds(0));
}

std::optional<WindowInput> Window::handle(const SDL_Event& event) {
  if (display::destroys(event, window_)) return WindowInput{WindowInput::Kind::closed};
  // Every event that has a window keeps its id in the same place.
  if (event.window.windowID != SDL_GetWindowID(window_)) return std::nullopt;
  switch (event.type) {
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_CLOSE) return WindowInput{WindowInput::Kind::closed};
      stale_ |=
          event.window.event == SDL_WINDOWEVENT_EXPOSED || event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED;
      break;
    case SDL_KEYDOWN:
      switch_full_screen(window_, event.key.keysym.sym);
      return named_key(event.key.keysym.sym);
    case SDL_TEXTINPUT: return WindowInput{WindowInput::Kind::keystroke, event.text.text};
    case SDL_MOUSEMOTION: point_with_hand(target_at(event.motion.x, event.motion.y) != nullptr); break;
    case SDL_MOUSEBUTTONDOWN: {
      const Target* target = target_at(event.button.x, event.button.y);
      if (target == nullptr || event.button.button != SDL_BUTTON_LEFT) break;
      return WindowInput{WindowInput::Kind::click, {}, target->answer};
    }
    default: break;
  }
  return std::nullopt;
}

const Target* Window::target_at(int x, int y) const {
  // The pointer moves in the window's own units, which on a dense screen are not pixels.
  int width = 0;
  int height = 0;
  SDL_GetWindowSize(window_, &width, &height);
  const Placement placement = arranged(drawing_, width, height).drawing;
  const Point point = (Point{x + 0.5, y + 0.5} - placement.origin) * (1 / placement.scale);
  return first_where(drawing_.targets, [&](const Target& target) { return contains(target.box, point); });
}

bool Window::refresh() {
  const Clock::time_point now = Clock::now();
  if (!stale_ && !(moving_ && now - painted_at_ >= frame_time)) return false;
  const double seconds = std::chrono::duration<double>(now - shown_at_).count();
  stale_ = false;
  moving_ = seconds < seconds_of_motion(drawing_);
  painted_at_ = now;

  SDL_Surface* screen = SDL_GetWindowSurface(window_);
  if (screen == nullptr) return true;
  const auto [placement, panel] = arranged(drawing_, screen->w, screen->h);
  const auto blank = [&] {
    return Surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24, screen->w, screen->h));
  };
  if (!background_ || cairo_image_surface_get_width(background_.get()) != screen->w ||
      cairo_image_surface_get_height(background_.get()) != screen->h) {
    background_ = blank();
    Painter(background_.get(), placement).paint_background(drawing_);
  }
  const Surface frame = blank();
  Painter painter(frame.get(), placement);
  painter.paint_copy(background_.get());
  painter.paint_sprites(drawing_, seconds);
  if (painter.status() != CAIRO_STATUS_SUCCESS) return true;
  if (panel) {
    Painter(frame.get(), {}).paint(panel_shapes(footer_, *panel));
  } else {
    Painter(frame.get(), {placement.scale, {0, screen->h - placement.scale * Footer::height}})
        .paint(strip_shapes(footer_, screen->w / placement.scale));
  }
  cairo_surface_flush(frame.get());
  SDL_ConvertPixels(screen->w, screen->h, SDL_PIXELFORMAT_RGB888, cairo_image_surface_get_data(frame.get()),
                    cairo_image_surface_get_stride(frame.get()), screen->format->format, screen->pixels,
                    screen->pitch);
  SDL_UpdateWindowSurface(window_);
  return true;
}

}  // namespace recreo
