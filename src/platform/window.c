#include "platform/window.h"

#include "base/utf8.h"
#include "platform/files.h"

#include <SDL.h>
#include <string.h>

#define FRAME_FORMAT SDL_PIXELFORMAT_RGB888 /* 0x??RRGGBB */
enum { USUAL_REFRESH_RATE = 60, LEAST_WIDTH = 160, LEAST_HEIGHT = 90 };
enum { LONGEST_TITLE = 1024 }; /* bytes */

struct Window {
    Arena arena;
    SDL_Window *handle;
    int longest_side;
    /* These are unused when frames go straight into the window. */
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    Arena frame_arena;
    Image frame;
    bool vsync;
};

static bool driver_is(const char *name) { return strcmp(SDL_GetCurrentVideoDriver(), name) == 0; }

static bool is_chosen(const char *variable) {
    const char *value = SDL_getenv(variable);
    return value && *value;
}

static const char *start_video(void) {
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return is_chosen("SDL_VIDEODRIVER") ? SDL_GetError() : "there is no display";
    /* With no display SDL settles for a driver that shows nothing, and the game would run unseen.
     */
    bool unseen = driver_is("offscreen") || driver_is("dummy") || driver_is("evdev");
    if (!unseen || is_chosen("SDL_VIDEODRIVER")) return NULL;
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    return "there is no display";
}

/* X11 without a graphics card still offers OpenGL, done in software. Only to copy a frame, that
 * loads a compiler larger than the whole game, so it must be ruled out before it is tried. */
static bool should_draw_straight(void) {
    if (is_chosen("SDL_RENDER_DRIVER"))
        return SDL_strcasecmp(SDL_getenv("SDL_RENDER_DRIVER"), "software") == 0 &&
               !driver_is("wayland");
    if (driver_is("offscreen") || driver_is("dummy")) return true;
    return driver_is("x11") && !file_exists("/dev/dri/renderD128") &&
           !file_exists("/dev/nvidiactl") && !file_exists("/dev/dxg");
}

static bool prepare_to_present(Window *window, bool straight) {
    if (straight && SDL_GetWindowPixelFormat(window->handle) == FRAME_FORMAT) return true;
    window->renderer = SDL_CreateRenderer(
        window->handle, -1, straight ? SDL_RENDERER_SOFTWARE : SDL_RENDERER_PRESENTVSYNC);
    SDL_RendererInfo info;
    if (!window->renderer || SDL_GetRendererInfo(window->renderer, &info) != 0) return false;
    window->vsync = info.flags & SDL_RENDERER_PRESENTVSYNC;
    return true;
}

static SDL_Window *create_window(WindowOptions options) {
    SDL_Rect room;
    if (options.fit && SDL_GetDisplayUsableBounds(0, &room) == 0) {
        options.width = SDL_clamp(options.width, LEAST_WIDTH, room.w);
        options.height = SDL_clamp(options.height, LEAST_HEIGHT, room.h);
    }
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    if (options.fullscreen) flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
    SDL_Window *handle =
        SDL_CreateWindow(options.title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                         options.width, options.height, flags);
    if (handle)
        SDL_SetWindowMinimumSize(handle, SDL_min(options.width, LEAST_WIDTH),
                                 SDL_min(options.height, LEAST_HEIGHT));
    SDL_StopTextInput(); /* or an input method would take the keys that walk */
    return handle;
}

const char *window_open(WindowOptions options, Window **result) {
    const char *problem = start_video();
    if (problem) return problem;
    bool straight = should_draw_straight();
    if (straight) SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    Arena arena = {0};
    Window *window = ARENA_NEW(&arena, Window, 1);
    *window = (Window){arena, create_window(options), options.longest_side, .renderer = NULL};
    if (window->handle && prepare_to_present(window, straight)) {
        *result = window;
        return NULL;
    }
    char reason[256]; /* closing may leave an error of its own */
    SDL_GetErrorMsg(reason, sizeof reason);
    window_close(window);
    SDL_SetError("%s", reason);
    return SDL_GetError();
}

void window_close(Window *window) {
    if (window->renderer) SDL_DestroyRenderer(window->renderer);
    if (window->handle) SDL_DestroyWindow(window->handle);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    arena_free(&window->frame_arena);
    Arena arena = window->arena;
    arena_free(&arena);
}

static Image frame_in_window(const Window *window) {
    SDL_Surface *surface = SDL_GetWindowSurface(window->handle);
    if (!surface || surface->format->BytesPerPixel != sizeof(uint32_t)) return (Image){0};
    return (Image){surface->pixels, SDL_min(surface->w, window->longest_side),
                   SDL_min(surface->h, window->longest_side),
                   surface->pitch / (int)sizeof(uint32_t)};
}

static Image frame_in_memory(Window *window) {
    int width = 0, height = 0;
    SDL_GetRendererOutputSize(window->renderer, &width, &height);
    width = SDL_min(width, window->longest_side);
    height = SDL_min(height, window->longest_side);
    if (width == window->frame.width && height == window->frame.height) return window->frame;
    if (window->texture) SDL_DestroyTexture(window->texture);
    arena_free(&window->frame_arena);
    window->texture = SDL_CreateTexture(window->renderer, FRAME_FORMAT, SDL_TEXTUREACCESS_STREAMING,
                                        width, height);
    window->frame =
        window->texture ? image_create(&window->frame_arena, width, height) : (Image){0};
    return window->frame;
}

Image window_frame(Window *window) {
    if (SDL_GetWindowFlags(window->handle) & SDL_WINDOW_MINIMIZED) return (Image){0};
    return window->renderer ? frame_in_memory(window) : frame_in_window(window);
}

void window_present(Window *window) {
    if (!window->renderer) {
        SDL_UpdateWindowSurface(window->handle);
        return;
    }
    SDL_UpdateTexture(window->texture, NULL, window->frame.pixels,
                      window->frame.stride * (int)sizeof(uint32_t));
    SDL_RenderClear(window->renderer);
    SDL_RenderCopy(window->renderer, window->texture, NULL, NULL);
    SDL_RenderPresent(window->renderer);
}

double window_frame_seconds(const Window *window) {
    SDL_DisplayMode mode;
    bool known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode) == 0 &&
                 mode.refresh_rate > 0;
    /* Vsync sets the pace by itself, but not for a covered window: a looser limit stands behind it.
     */
    return (window->vsync ? 0.5 : 1.0) / (known ? mode.refresh_rate : USUAL_REFRESH_RATE);
}

void window_set_vsync(Window *window, bool vsync) {
    SDL_RendererInfo info;
    if (!window->renderer || SDL_GetRendererInfo(window->renderer, &info) != 0) return;
    if (info.flags & SDL_RENDERER_ACCELERATED && SDL_RenderSetVSync(window->renderer, vsync) == 0)
        window->vsync = vsync;
}

bool window_is_fullscreen(const Window *window) {
    return SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN;
}

void window_toggle_fullscreen(Window *window) {
    SDL_SetWindowFullscreen(window->handle,
                            window_is_fullscreen(window) ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void window_measure(const Window *window, int *width, int *height) {
    const Uint32 imposed = SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED | SDL_WINDOW_MINIMIZED;
    if (!(SDL_GetWindowFlags(window->handle) & imposed))
        SDL_GetWindowSize(window->handle, width, height);
}

void window_set_title(Window *window, const char *title) {
    char shown[LONGEST_TITLE];
    SDL_strlcpy(shown, title, sizeof shown);
    utf8_blank_controls(shown);
    if (strcmp(shown, SDL_GetWindowTitle(window->handle)) != 0)
        SDL_SetWindowTitle(window->handle, shown);
}

void window_capture_mouse(bool captured) {
    SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);
}

void window_show_pointer(bool shown) { SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE); }
