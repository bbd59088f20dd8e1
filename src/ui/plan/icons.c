/* The pictures of things. A machine has no one sprite, so its icon is pasted up from its parts. */
#include "math/angle.h"
#include "ui/plan/thumbnails.h"
#include "ui/shapes.h"
#include "ui/theme.h"

/* Places are in a square that runs from -1 to 1, with y downward. */
typedef struct {
    SpriteId sprite;
    float size; /* half of its longer side; 0 ends the list */
    int view, row;
    Vec2 center;
    float turn; /* degrees clockwise */
} Part;

#define ARM_PARTS(upper, boom, hub, claw, turret)                                                  \
    {                                                                                              \
        {upper, 0.6f, 0, 2, {-0.5f, -0.1f}, 5}, {boom, 0.55f, 0, 2, {0.05f, -0.55f}, 105},         \
            {hub, 0.24f, 0, 4, {-0.45f, -0.68f}, 0}, {claw, 0.42f, 0, 13, {0.58f, -0.1f}, 180},    \
            {turret, 0.5f, 3, 0, {-0.42f, 0.56f}, 0},                                              \
    }

static const Part collages[THING_KIND_COUNT][ICON_MAX_PARTS] = {
    [THING_LIGHT] = {{SPRITE_LAMP, .size = 0.9f}},
    [THING_GUNNER] = {{SPRITE_GUNNER_TORSO, 1, 0, 0, {0, 0.28f}, 0},
                      {SPRITE_GUNNER_HEAD, 0.46f, 0, 0, {0, -0.54f}, 0}},
    [THING_HOUND] = {{SPRITE_HOUND_HEAD, 1, .view = 3, .row = 1}},
    [THING_ROVER] = {{SPRITE_ROVER_TURRET, 0.55f, 3, 0, {0, -0.45f}, 0},
                     {SPRITE_ROVER_HULL, 1, 5, 0, {0, 0.12f}, 0},
                     {SPRITE_ROVER_WHEEL, 0.36f, 4, 0, {-0.58f, 0.52f}, 0},
                     {SPRITE_ROVER_WHEEL, 0.36f, 4, 0, {0.58f, 0.52f}, 0}},
    [THING_DRONE] = {{SPRITE_DRONE_DUCT, 0.42f, 0, 14, {-0.55f, -0.55f}, 0},
                     {SPRITE_DRONE_DUCT, 0.42f, 0, 14, {0.55f, -0.55f}, 0},
                     {SPRITE_DRONE_DUCT, 0.42f, 0, 14, {-0.55f, 0.55f}, 0},
                     {SPRITE_DRONE_DUCT, 0.42f, 0, 14, {0.55f, 0.55f}, 0},
                     {SPRITE_DRONE_HULL, 0.7f, .row = 5}},
    [THING_ARM] = ARM_PARTS(SPRITE_ARM_UPPER, SPRITE_ARM_BOOM, SPRITE_ARM_HUB, SPRITE_ARM_CLAW,
                            SPRITE_ARM_TURRET),
    [THING_CRANE] = ARM_PARTS(SPRITE_CRANE_UPPER, SPRITE_CRANE_BOOM, SPRITE_CRANE_HUB,
                              SPRITE_CRANE_CLAW, SPRITE_CRANE_TURRET),
    [THING_FOREMAN] = {{SPRITE_FOREMAN_HEAD, 1, .view = 1}},
    [THING_HEALTH] = {{SPRITE_HEALTH, .size = 0.9f}},
    [THING_RED_KEY] = {{SPRITE_KEY, 1, .row = 0}},
    [THING_YELLOW_KEY] = {{SPRITE_KEY, 1, .row = 1}},
    [THING_BLUE_KEY] = {{SPRITE_KEY, 1, .row = 2}},
    [THING_ARMOUR] = {{SPRITE_ARMOUR, .size = 0.9f}},
    [THING_SCATTERGUN] = {{SPRITE_SCATTERGUN_PICKUP, .size = 1}},
    [THING_RIVETER] = {{SPRITE_RIVETER_PICKUP, .size = 1}},
    [THING_SLING] = {{SPRITE_SLING_PICKUP, .size = 1}},
    [THING_SHELLS] = {{SPRITE_SHELLS, .size = 0.85f}},
    [THING_RIVETS] = {{SPRITE_RIVETS, .size = 0.9f}},
    [THING_CHARGES] = {{SPRITE_CHARGES, .size = 0.8f}},
    [THING_TANK] = {{SPRITE_TANK_SHELL, .size = 1}, {SPRITE_TANK_FITTING, .size = 0.3f}},
    [THING_BARREL] = {{SPRITE_BARREL, .size = 1}},
    [THING_CRATE] = {{SPRITE_CRATE, .size = 0.85f}},
    [THING_DRUM] = {{SPRITE_DRUM, .size = 1}},
    [THING_CONE] = {{SPRITE_CONE, .size = 0.85f}},
    [THING_BOLLARD] = {{SPRITE_BOLLARD, .size = 1}},
    [THING_BOTTLES] = {{SPRITE_BOTTLES, .size = 1}},
    [THING_TERMINAL] = {{SPRITE_TERMINAL, 1, .view = 1}},
    [THING_GENERATOR] = {{SPRITE_GENERATOR, 1, .view = 2}},
    [THING_VALVE] = {{SPRITE_VALVE, 1, .view = 1}},
    [THING_SCRAP] = {{SPRITE_SCRAP, .size = 1}},
    [THING_SPAWN] = {{SPRITE_GUNNER_HEAD, .size = 0.9f}},
};

/* What has no picture is drawn in strokes: a lever, a lightning bolt and lines of text. */
enum { ICON_STROKES = 3 };
typedef struct {
    Vec2 from, to;
    float width;
} Stroke;

static const Stroke symbols[THING_KIND_COUNT][ICON_STROKES] = {
    [THING_SWITCH] = {{{-0.65f, 0.55f}, {0.65f, 0.55f}, 0.35f},
                      {{-0.1f, 0.5f}, {0.35f, -0.5f}, 0.2f},
                      {{0.27f, -0.35f}, {0.47f, -0.8f}, 0.48f}},
    [THING_TRIGGER] = {{{0.3f, -0.85f}, {-0.35f, 0.1f}, 0.24f},
                       {{-0.4f, 0.05f}, {0.4f, -0.05f}, 0.24f},
                       {{0.35f, -0.1f}, {-0.3f, 0.85f}, 0.24f}},
    [THING_MESSAGE] = {{{-0.65f, -0.45f}, {0.65f, -0.45f}, 0.22f},
                       {{-0.65f, 0}, {0.65f, 0}, 0.22f},
                       {{-0.65f, 0.45f}, {0.15f, 0.45f}, 0.22f}},
};

static Picture load_part(const Part *part, Arena *arena, AssetFolders folders,
                         ImageLoader *load_image) {
    const SpriteSheet *sheet = &stock_sprites[part->sprite];
    Arena scratch = {0};
    const char *file = arena_print(&scratch, "sprites/%s.png", sheet->name);
    Image image = {0};
    Picture picture = {0};
    if (!load_image(asset_path(folders, file, &scratch), &scratch, &image))
        picture = picture_create(arena, image, (Image){0}, sheet->views,
                                 sheet->frames * sheet->elevations,
                                 part->row * sheet->views + part->view);
    arena_free(&scratch);
    return picture;
}

void icons_load(Icons *icons, AssetFolders folders, ImageLoader *load_image) {
    for (int kind = 0; kind < THING_KIND_COUNT; kind++)
        for (int part = 0; part < ICON_MAX_PARTS && collages[kind][part].size > 0; part++)
            icons->parts[kind][part] =
                load_part(&collages[kind][part], &icons->arena, folders, load_image);
}

/* Each byte `share` out of 256 of the way from one to the other. */
static uint32_t mix_texels(uint32_t from, uint32_t to, uint32_t share) {
    const uint32_t even = 0x00ff00ff;
    return (((from & even) * (256 - share) + (to & even) * share) >> 8 & even) |
           (((from >> 8 & even) * (256 - share) + (to >> 8 & even) * share) & ~even);
}

/* One mip-map of a picture. */
typedef struct {
    const uint32_t *texels;
    int width, height;
} Cutout;

static uint32_t cutout_texel(Cutout cutout, int u, int v) {
    bool inside = u >= 0 && v >= 0 && u < cutout.width && v < cutout.height;
    return inside ? cutout.texels[u * cutout.height + v] : 0;
}

/* Blends the four texels round a place that is measured from the cutout's middle. */
static uint32_t cutout_sample(Cutout cutout, Vec2 place) {
    place = vec2_along(place, vec2((float)cutout.width - 1, (float)cutout.height - 1), 0.5f);
    int u = floor_to_int(place.x), v = floor_to_int(place.y);
    uint32_t across = (uint32_t)((place.x - (float)u) * 256);
    return mix_texels(
        mix_texels(cutout_texel(cutout, u, v), cutout_texel(cutout, u + 1, v), across),
        mix_texels(cutout_texel(cutout, u, v + 1), cutout_texel(cutout, u + 1, v + 1), across),
        (uint32_t)((place.y - (float)v) * 256));
}

static int longer_side(const Picture *picture, int level) {
    return max_int(picture->levels[level].width, picture->levels[level].height);
}

/* A sprite's colour is already weighed by its coverage; rounding may carry a channel past 255. */
static uint32_t laid_over(uint32_t pixel, uint32_t texel) {
    uint32_t coverage = (texel >> 24 & SPRITE_COVERAGE_MASK) * 256 / SPRITE_COVERAGE_MASK;
    uint32_t under = mix_texels(pixel, 0, coverage), sum = 0;
    for (int shift = 0; shift < 24; shift += 8)
        sum |= (uint32_t)min_int((int)((under >> shift & 255) + (texel >> shift & 255)), 255)
               << shift;
    return sum;
}

/* The circle is in pixels. */
static void draw_picture(const Canvas *canvas, const Picture *picture, Circle circle, float turn) {
    int level = 0;
    while (level + 1 < PICTURE_LEVELS && (float)longer_side(picture, level) > 3 * circle.radius)
        level++;
    Cutout cutout = {picture->levels[level].texels, picture->levels[level].width,
                     picture->levels[level].height};
    Vec2 to_texels =
        vec2_scale(angle_direction(-turn), (float)longer_side(picture, level) / 2 / circle.radius);
    Vec2 reach = vec2(circle.radius + 1, circle.radius + 1);
    PixelBox area = canvas_pixels_between(canvas, vec2_subtract(circle.center, reach),
                                          vec2_add(circle.center, reach));
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            Vec2 offset = vec2_subtract(vec2((float)x + 0.5f, (float)y + 0.5f), circle.center);
            uint32_t texel = cutout_sample(cutout, vec2_rotate(offset, to_texels));
            uint32_t *pixel = image_at(canvas->image, x, y);
            if (texel) *pixel = laid_over(*pixel, texel);
        }
    }
}

void thumbnails_draw_thing(const Thumbnails *thumbnails, const Canvas *canvas, ThingKind kind,
                           Box box) {
    Circle whole = {box_center(box), min_float(box.width, box.height) / 2};
    if (kind == THING_PLAYER) shape_dart(canvas, whole, 0, INK_CYAN);
    if (kind == THING_PILLAR)
        thumbnails_draw_texture(thumbnails, canvas, TEXTURE_COLUMN,
                                (Box){whole.center.x - whole.radius / 2,
                                      whole.center.y - whole.radius, whole.radius,
                                      2 * whole.radius});
    for (int index = 0; index < ICON_STROKES && symbols[kind][index].width > 0; index++) {
        Stroke stroke = symbols[kind][index];
        shape_line(canvas, vec2_along(whole.center, stroke.from, whole.radius),
                   vec2_along(whole.center, stroke.to, whole.radius), stroke.width * whole.radius,
                   INK_TEXT);
    }
    for (int index = 0; index < ICON_MAX_PARTS; index++) {
        const Part *part = &collages[kind][index];
        const Picture *picture = &thumbnails->icons.parts[kind][index];
        if (picture->size.x == 0) continue;
        Vec2 center = vec2_along(whole.center, part->center, whole.radius);
        Circle pixels = {vec2_scale(center, canvas->scale),
                         part->size * whole.radius * canvas->scale};
        draw_picture(canvas, picture, pixels, part->turn);
    }
}
