#include "bake/texture/skyline.h"

#include "bake/texture/grain.h"
#include "bake/texture/shape.h"
#include "base/random.h"

enum {
    HAZE = 0x4a3c50,
    SMOKE = 0x84687c,
    SHEEN = 0x34181c,
    WINDOW_LIGHT = 0xffb860,
    BEACON_LIGHT = 0xff5040,
    SUN_GAP = 50
};

typedef struct {
    float scale;      /* pixels to a unit of the buildings' drawings */
    float hill;       /* how high its ground stands, in pixels */
    float tall_share; /* of its plots, that hold a landmark */
    float clarity;    /* 0 is lost in the sky behind it */
    uint32_t color;
    uint64_t seed;
} Rank;

static const Rank RANKS[] = {
    {0.62f, 42, 0.45f, 0.42f, 0x54446c, 5},
    {0.88f, 24, 0.33f, 0.7f, 0x3c3454, 11},
    {1.15f, 0, 0.33f, 0.95f, 0x24263c, 23},
};

/* One rank while it is drawn. A building is drawn in its own units, with y up from its foot. */
typedef struct {
    float cover[SKY_HEIGHT][SKY_WIDTH], smoke[SKY_HEIGHT][SKY_WIDTH];
    float sheen[SKY_HEIGHT][SKY_WIDTH]; /* how much of the sunset it catches */
    Color light[SKY_HEIGHT][SKY_WIDTH];
    Random random;
    float foot, ground, scale;
    float sun_side; /* 1 if the sun is to the right, or else -1 */
    float paint;    /* how pale the next shapes are */
} Site;

static float pick(Site *site, float low, float high) {
    return random_between(&site->random, low, high);
}
static int wrap(int x) { return x & (SKY_WIDTH - 1); }

static Vec2 to_pixels(const Site *site, float x, float y) {
    return vec2(site->foot + x * site->scale, site->ground - y * site->scale);
}

static void fill(Site *site, Shape shape) {
    Vec2 reach = vec2_add(shape_reach(shape), vec2(1, 1));
    int bottom = min_int((int)(shape.center.y + reach.y), SKY_HEIGHT - 1);
    for (int y = (int)(shape.center.y - reach.y); y <= bottom; y++)
        for (int x = floor_to_int(shape.center.x - reach.x); x <= (int)(shape.center.x + reach.x);
             x++) {
            float depth = shape_depth(&shape, vec2((float)x + 0.5f, (float)y + 0.5f));
            site->cover[y][wrap(x)] =
                max_float(site->cover[y][wrap(x)], min_float(depth + 0.5f, 1));
            float sunward = site->sun_side * ((float)x + 0.5f - shape.center.x) / reach.x;
            float sheen = site->paint + square(smoothstep(-0.6f, 1.1f, sunward));
            site->sheen[y][wrap(x)] =
                lerp(site->sheen[y][wrap(x)], sheen, clamp_float(depth + 0.5f, 0, 1));
        }
}

static void beam(Site *site, float x0, float y0, float x1, float y1, float width) {
    fill(site,
         shape_line(to_pixels(site, x0, y0), to_pixels(site, x1, y1), width * site->scale / 2));
}

static void block(Site *site, float middle, float width, float top) {
    Vec2 corner = to_pixels(site, middle - width / 2, top);
    fill(site, shape_box(corner.x, corner.y, width * site->scale, SKY_HEIGHT));
}

static void lamp(Site *site, float x, float y, uint32_t color, float strength) {
    Vec2 at = to_pixels(site, x, y);
    for (int down = -3; down <= 3; down++)
        for (int across = -3; across <= 3; across++) {
            Color *light = &site->light[(int)at.y + down][wrap((int)at.x + across)];
            float falloff = square(1 / (1 + 1.1f * (float)(across * across + down * down)));
            *light = color_add(*light, color_scale(color_from_hex(color), strength * falloff));
        }
}

/* Smoke that widens and bends with the wind as it climbs. */
static void plume(Site *site, float x, float y, float width) {
    Vec2 mouth = to_pixels(site, x, y);
    for (int climb = 0; climb < 70; climb++) {
        float age = (float)climb / 70, radius = width * site->scale + 26 * age;
        float middle = mouth.x + 25 * age + 70 * square(age);
        int row = (int)mouth.y - climb;
        for (int column = (int)(middle - 2 * radius); column < (int)(middle + 2 * radius);
             column++) {
            float billow = grain_noise(vec2((float)column, (float)row), 9, 12, 3, 4);
            float body = 1 - fabsf((float)column - middle) / radius + billow * (0.25f + 0.6f * age);
            site->smoke[row][wrap(column)] +=
                1.1f * smoothstep(0, 0.9f, body) * (1 - age) * (1 - age / 2);
        }
    }
}

static void chimneys(Site *site) {
    int count = 1 + random_below(&site->random, 3);
    float tallest = pick(site, 100, 126);
    for (int index = 0; index < count; index++) {
        float x = 15 * (float)index - 12, top = tallest - 11 * (float)index;
        for (int course = 0; course < (int)top; course++) {
            float y = (float)course, radius = lerp(4, 1.8f, y / top);
            site->paint = y > top * 0.6f && (int)(top - y) / 8 % 2 ? 0.7f : 0;
            beam(site, x - radius, y, x + radius, y, 2);
        }
        beam(site, x - 3.5f, top - 8, x + 3.5f, top - 8, 1.5f);
        beam(site, x - 4.5f, top * 0.6f, x + 4.5f, top * 0.6f, 1.5f);
        lamp(site, x, top - 5, BEACON_LIGHT, 1);
        if (index == 0) plume(site, x, top, 3);
    }
}

/* Its outline is a hyperbola. */
static void cooling_tower(Site *site) {
    float top = pick(site, 72, 96);
    for (int course = 0; course < 2 * (int)top; course++) {
        float y = (float)course / 2;
        float radius = top * 0.21f * sqrtf(1 + square((y / top - 0.78f) * 2));
        site->paint = y > top - 11 && y < top - 6 ? 0.45f : 0.07f * (float)(course / 10 % 2);
        beam(site, -radius, y, radius, y, 2);
    }
    site->paint = 0;
    for (int deck = 1; deck < 5; deck++)
        lamp(site, top * 0.08f, top * (float)deck / 6, WINDOW_LIGHT, 0.5f);
    plume(site, 0, top, top * 0.24f);
    lamp(site, -top * 0.2f, top, BEACON_LIGHT, 0.8f);
    lamp(site, top * 0.2f, top, BEACON_LIGHT, 0.8f);
}

/* Two chords with a zigzag between them. */
static void truss(Site *site, Vec2 from, Vec2 to, float width) {
    Vec2 side = vec2_scale(vec2_right(vec2_normalize(vec2_subtract(to, from))), width / 2);
    int bays = (int)(vec2_distance(from, to) / width);
    for (int bay = 0; bay < bays; bay++) {
        Vec2 a = vec2_lerp(from, to, (float)bay / (float)bays);
        Vec2 b = vec2_lerp(from, to, (float)(bay + 1) / (float)bays);
        beam(site, a.x + side.x, a.y + side.y, b.x + side.x, b.y + side.y, 1.2f);
        beam(site, a.x - side.x, a.y - side.y, b.x - side.x, b.y - side.y, 1.2f);
        beam(site, a.x + side.x, a.y + side.y, b.x - side.x, b.y - side.y, 0.7f);
        side = vec2_scale(side, -1);
    }
}

static void crane(Site *site) {
    float top = pick(site, 84, 108), way = pick(site, -1, 1) < 0 ? -1 : 1;
    float hook = way * pick(site, 25, 48);
    truss(site, vec2(0, 0), vec2(0, top), 6);
    truss(site, vec2(-20 * way, top), vec2(56 * way, top), 4.5f);
    beam(site, 0, top, 0, top + 15, 2);
    beam(site, 0, top + 15, 42 * way, top + 2, 0.6f);
    beam(site, 0, top + 15, -18 * way, top + 2, 0.6f);
    beam(site, -17 * way, top - 4, -13 * way, top - 4, 6);
    beam(site, hook, top, hook, top - 24, 0.6f);
    beam(site, hook - 4, top - 25, hook + 4, top - 25, 3);
    lamp(site, 0, top + 16, BEACON_LIGHT, 1);
    lamp(site, 4 * way, top - 5, WINDOW_LIGHT, 0.9f);
}

static void blast_furnace(Site *site) {
    float top = pick(site, 76, 100);
    beam(site, 0, 0, 0, top - 26, 20);
    for (int deck = 1; deck < 4; deck++)
        beam(site, -13, (top - 22) * (float)deck / 3, 13, (top - 22) * (float)deck / 3, 1.2f);
    block(site, 0, 9, top);
    beam(site, -8, top - 6, 8, top - 6, 1.5f);
    beam(site, 0, top, 9, top + 6, 3);
    beam(site, 9, top + 6, 26, top - 26, 3);
    beam(site, 26, 0, 26, top - 32, 13);
    truss(site, vec2(-52, 14), vec2(-4, top - 12), 4);
    for (int deck = 1; deck < 4; deck++)
        lamp(site, pick(site, -8, 8), top * (float)deck / 4, WINDOW_LIGHT, 0.9f);
}

static void shed(Site *site) {
    float width = pick(site, 30, 64), top = pick(site, 14, 42);
    bool saw_toothed = pick(site, 0, 1) < 0.5f;
    block(site, 0, width, top);
    for (int bay = 0; bay < (int)(width / 10); bay++) {
        float x = 10 * (float)bay - width / 2;
        if (saw_toothed)
            beam(site, x + 2, top - 2, x + 9, top + 2, 4);
        else if (pick(site, 0, 1) < 0.4f)
            block(site, x + 5, 2 + (float)(bay % 3) * 3, top + pick(site, 3, 11));
        for (int window = 0; window < 2; window++)
            if (pick(site, 0, 1) < 0.3f)
                lamp(site, x + 3 + 4 * (float)window, top - 7, WINDOW_LIGHT,
                     pick(site, 0.3f, 0.9f));
    }
}

static void build_rank(Site *site, const Rank *rank, float sun_x) {
    static void (*const landmarks[])(Site *) = {
        chimneys, crane, cooling_tower, blast_furnace, chimneys, cooling_tower, crane};
    int count = (int)(SKY_WIDTH / (38 * site->scale)), next = 0;
    float due = 0; /* landmarks are spread out, so that every view has one */
    for (int plot = 0; plot < count; plot++) {
        site->foot = ((float)plot + pick(site, 0, 0.7f)) * SKY_WIDTH / (float)count;
        float from_sun = fabsf(site->foot - sun_x);
        site->sun_side = wrap((int)(sun_x - site->foot)) < SKY_WIDTH / 2 ? 1 : -1;
        site->ground =
            SKY_HORIZON - rank->hill * lerp(0.45f, 1, smoothstep(0, 4 * SUN_GAP, from_sun));
        block(site, 0, 90, 9);
        if (from_sun < SUN_GAP * site->scale) continue;
        shed(site);
        due += rank->tall_share * pick(site, 0.3f, 1.7f);
        if (due < 1) continue;
        due--;
        landmarks[next++ % COUNT_OF(landmarks)](site);
    }
}

static void lay_over(SkyPicture sky, const Site *site, const Rank *rank) {
    for (int y = 0; y < SKY_HEIGHT; y++) {
        float mist = smoothstep(SKY_HORIZON - 45, SKY_HORIZON, (float)y);
        Color body = color_lerp(color_from_hex(rank->color), color_from_hex(HAZE), mist);
        float clarity = lerp(rank->clarity, 1, square(square(mist)));
        for (int x = 0; x < SKY_WIDTH; x++) {
            Color *pixel = &sky.pixels[y * SKY_WIDTH + x];
            *pixel = color_lerp(*pixel, color_from_hex(SMOKE),
                                min_float(site->smoke[y][x], 1) * rank->clarity);
            float sheen = site->sheen[y][x] * (1 - mist);
            Color lit = color_add(body, color_scale(color_from_hex(SHEEN), sheen));
            Color hazy = color_lerp(sky.air[y * SKY_WIDTH + x], lit, clarity);
            *pixel = color_lerp(*pixel, hazy, site->cover[y][x]);
            *pixel = color_add(*pixel, color_scale(site->light[y][x], rank->clarity));
        }
    }
}

void skyline_paint(SkyPicture sky, float sun_x) {
    for (int index = 0; index < COUNT_OF(RANKS); index++) {
        Arena arena = {0};
        Site *site = ARENA_NEW(&arena, Site, 1);
        site->random = (Random){RANKS[index].seed};
        site->scale = RANKS[index].scale;
        build_rank(site, &RANKS[index], sun_x);
        lay_over(sky, site, &RANKS[index]);
        arena_free(&arena);
    }
}
