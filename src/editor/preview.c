#include "editor/preview.h"

#include "math/angle.h"
#include "world/ground.h"

#include <string.h>

#define WIDE_SHAPE (16.0f / 9)
#define WIDEST_FIELD_OF_VIEW 120.0f
#define CLEARANCE 0.05f /* that the eye keeps from the ground, the ceiling and the grid's edge */

void preview_free(Preview *preview) {
    chore_free(&preview->lighting);
    renderer_destroy(preview->renderer);
    game_free(&preview->game);
    level_free(&preview->level);
    arena_free(&preview->picture_arena);
}

static void light(void *context, Level level, Diagnostics *diagnostics) {
    Preview *preview = context;
    Level old = preview->level;
    AssetFolders *folders = &preview->options.folders;
    preview->level = level;
    folders->own = arena_print(&preview->level.arena, "%s/assets", level.folder);
    game_free(&preview->game);
    game_start(&preview->game, &preview->level, GAME_DEFAULT_OPTIONS);
    if (preview->renderer)
        renderer_change_level(preview->renderer, &preview->level, *folders, diagnostics);
    else
        preview->renderer = renderer_create(&preview->level, preview->options, diagnostics);
    level_free(&old);
}

bool preview_update(Preview *preview, const Document *document, Errands errands, bool may) {
    Chore *chore = &preview->lighting;
    if (chore_collect(chore)) {
        preview->pictured = (View){0};
        return true;
    }
    if (chore_is_running(chore) || !may || !chore_is_behind(chore, document)) return false;
    /* Each level is shown before the next is lit, or steady painting would freeze the picture. */
    if (preview->renderer && preview->pictured.field_of_view == 0) return false;
    chore_begin(chore, document, errands, light, preview);
    return false;
}

static float eye_height(const Level *level, Viewpoint camera) {
    float ground = ground_height(level, camera.place);
    float ceiling = level_cell_at(level, camera.place)->ceiling;
    return max_float(min_float(ground + PLAYER_EYE_HEIGHT + camera.lift, ceiling - CLEARANCE),
                     ground + CLEARANCE);
}

void preview_move(Preview *preview, const Level *level, Vec3 travel, Vec2 turn) {
    Viewpoint *camera = &preview->camera;
    camera->facing = angle_wrap(camera->facing + turn.x);
    camera->pitch = clamp_float(camera->pitch + turn.y, -PLAYER_MAX_PITCH, PLAYER_MAX_PITCH);
    Vec2 place =
        vec2_add(camera->place, vec2_rotate(vec3_plan(travel), angle_direction(camera->facing)));
    camera->place = vec2(clamp_float(place.x, CLEARANCE, (float)level->width - CLEARANCE),
                         clamp_float(place.y, CLEARANCE, (float)level->height - CLEARANCE));
    if (travel.z == 0) return;
    camera->lift += travel.z;
    camera->lift =
        eye_height(level, *camera) - ground_height(level, camera->place) - PLAYER_EYE_HEIGHT;
}

static bool is_same_view(View a, View b) {
    return vec3_distance(a.eye, b.eye) == 0 && a.facing == b.facing && a.pitch == b.pitch &&
           a.field_of_view == b.field_of_view;
}

/* The renderer's angle is that of a 16:9 picture, of which a narrower one would show too little. */
static float field_of_view_for(int width, int height) {
    Vec2 edge = angle_direction(PREVIEW_FIELD_OF_VIEW / 2);
    edge.y *= WIDE_SHAPE * (float)height / (float)max_int(width, 1);
    return min_float(2 * angle_of(edge), WIDEST_FIELD_OF_VIEW);
}

static void take_picture(Preview *preview, int width, int height) {
    Viewpoint camera = preview->camera;
    View view = {.eye = vec3_at(camera.place, eye_height(&preview->level, camera)),
                 .facing = camera.facing,
                 .pitch = camera.pitch,
                 .field_of_view = field_of_view_for(width, height),
                 .blend = 1};
    if (width != preview->picture.width || height != preview->picture.height) {
        arena_free(&preview->picture_arena);
        preview->picture = image_create(&preview->picture_arena, width, height);
    } else if (is_same_view(view, preview->pictured)) {
        return;
    }
    preview->pictured = view;
    renderer_draw(preview->renderer, &preview->game, view, preview->picture);
}

bool preview_draw(Preview *preview, const Canvas *canvas, Box box) {
    PixelBox area = canvas_clipped(canvas, box).clip;
    int width = area.right - area.left, height = area.bottom - area.top;
    if (!chore_is_running(&preview->lighting) && preview->renderer)
        take_picture(preview, width, height);
    Image picture = preview->picture;
    if (picture.width != width || picture.height != height) return false;
    for (int y = 0; y < height; y++)
        memcpy(image_at(canvas->image, area.left, area.top + y), image_at(picture, 0, y),
               (size_t)width * sizeof(uint32_t));
    return true;
}
