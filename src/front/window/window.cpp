#include "front/window/window.hpp"

#include <SDL.h>

#include <algorithm>
#include <utility>

#include "scene/geometry.hpp"

namespace recreo {
namespace {

int open_windows = 0;

// As large as fits, in the middle of the room above the footer.
Placement fitted(const Drawing& drawing, int width, int height) {
  const double tall = drawing.height + Footer::height;
  const double scale = std::min(width / drawing.width, height / tall);
  return {scale, Point{width - scale * drawing.width, height - scale * tall} * 0.5};
}

// Two windows fit side by side. Their size is a share of the screen's, which suits any density.
SDL_Rect opening_place(const Drawing& drawing) {
  SDL_Rect screen{0, 0, 1280, 800};
  SDL_GetDisplayUsableBounds(0, &screen);
  const double tall = drawing.height + Footer::height;
  const double scale = std::min(0.47 * screen.w / drawing.width, 0.86 * screen.h / std::max(tall, 840.0));
  const int width = static_cast<int>(scale * drawing.width);
  const int height = static_cast<int>(scale * tall);
  const int gap = screen.w / 100;
  const int x = screen.w / 2 + (open_windows % 2 == 0 ? gap : -gap - width);
  return {screen.x + x, screen.y + (screen.h - height) / 2, width, height};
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

void point_with_hand(bool hand) {
  static SDL_Cursor* const hand_cursor = SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_HAND);
  SDL_Cursor* const wanted = hand && hand_cursor != nullptr ? hand_cursor : SDL_GetDefaultCursor();
  if (wanted != SDL_GetCursor()) SDL_SetCursor(wanted);
}

}  // namespace

std::unique_ptr<Window> Window::open(const Drawing& drawing) {
  if (!display::connect()) return nullptr;
  const SDL_Rect place = opening_place(drawing);
  SDL_Window* window = SDL_CreateWindow("Recreo", place.x, place.y, place.w, place.h,
                                        SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  if (window == nullptr) return nullptr;
  ++open_windows;
  display::watch(window);
  auto opened = std::make_unique<Window>(window);
  opened->show(drawing);
  return opened;
}

void Window::close() {
  if (is_open()) SDL_DestroyWindow(window_);
  if (std::exchange(window_, nullptr) != nullptr) --open_windows;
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
    case SDL_KEYDOWN: return named_key(event.key.keysym.sym);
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
  const Placement placement = fitted(drawing_, width, height);
  const Point point = (Point{x + 0.5, y + 0.5} - placement.origin) * (1 / placement.scale);
  const auto found = std::find_if(drawing_.targets.begin(), drawing_.targets.end(),
                                  [&](const Target& target) { return contains(target.box, point); });
  return found == drawing_.targets.end() ? nullptr : &*found;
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
  const Placement placement = fitted(drawing_, screen->w, screen->h);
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
  Painter(frame.get(), {placement.scale, {0, screen->h - placement.scale * Footer::height}})
      .paint(footer_shapes(footer_, screen->w / placement.scale));
  cairo_surface_flush(frame.get());
  SDL_ConvertPixels(screen->w, screen->h, SDL_PIXELFORMAT_RGB888, cairo_image_surface_get_data(frame.get()),
                    cairo_image_surface_get_stride(frame.get()), screen->format->format, screen->pixels,
                    screen->pitch);
  SDL_UpdateWindowSurface(window_);
  return true;
}

}  // namespace recreo
