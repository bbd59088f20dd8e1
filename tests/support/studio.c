#include "support/studio.h"

#include "platform/image_file.h"

#include <string.h>

Studio *studio_open(Level level, RendererOptions options) {
    Arena arena = {0};
    Studio *studio = ARENA_NEW(&arena, Studio, 1);
    studio->arena = arena;
    studio->level = level;
    game_start(&studio->game, &studio->level, GAME_DEFAULT_OPTIONS);
    options.folders.stock = "assets";
    if (!options.load_image) options.load_image = image_file_read;
    studio->renderer = renderer_create(&studio->level, options, &studio->diagnostics);
    return studio;
}

void studio_close(Studio *studio) {
    renderer_destroy(studio->renderer);
    game_free(&studio->game);
    level_free(&studio->level);
    diagnostics_free(&studio->diagnostics);
    Arena arena = studio->arena;
    arena_free(&arena);
}

void studio_play(Studio *studio, int ticks, Command command) {
    for (int tick = 0; tick < ticks; tick++) {
        game_tick(&studio->game, command);
        renderer_observe(studio->renderer, &studio->game);
    }
}

View studio_view(const Studio *studio) {
    View view = view_of_player(&studio->game, 1, 90);
    view.weapon = false;
    return view;
}

Image studio_draw(Studio *studio, View view, int width, int height) {
    Image frame = image_create(&studio->arena, width, height);
    renderer_draw(studio->renderer, &studio->game, view, frame);
    return frame;
}

Vec2 studio_project(View view, Image frame, Vec3 point) {
    const double radians = acos(-1) / 180;
    double focal = frame.height * 8.0 / 9 / tan(view.field_of_view / 2 * radians);
    double east = point.x - view.eye.x, south = point.y - view.eye.y;
    double bearing = atan2(south, east) - view.facing * radians;
    double depth = hypot(east, south) * cos(bearing);
    return vec2(frame.width / 2.0 + focal * tan(bearing),
                frame.height / 2.0 +
                    focal * (tan(view.pitch * radians) - (point.z - view.eye.z) / depth));
}

Image picture_of_one_color(Arena *arena, int width, int height, uint32_t pixel) {
    Image image = image_create(arena, width, height);
    for (int index = 0; index < width * height; index++) image.pixels[index] = pixel;
    return image;
}

const SpriteSheet *sheet_at_path(const char *path) {
    for (int id = 0; id < SPRITE_COUNT; id++) {
        char name[128];
        snprintf(name, sizeof name, "assets/sprites/%s.png", stock_sprites[id].name);
        if (strcmp(path, name) == 0) return &stock_sprites[id];
    }
    return NULL;
}
