/* From a grid to a picture, one idea at a time. */
#include "lab/diorama.h"
#include "lab/feeler.h"
#include "lab/lesson.h"
#include "math/angle.h"
#include "render/light/bake.h"

#define ROOM_SIDE 8.0f
#define EYE_HEIGHT 0.6f
#define PERCENT 100.0f
#define WIDE_SHAPE (16.0f / 9)
#define UPPER_SHARE 0.77f
#define PLAN_SHARE 0.425f

#define ROOM                                                                                       \
    "ceiling_height = 1.5\nhaze = 0\n%s[grid]\n"                                                   \
    "########\n"                                                                                   \
    "#......#\n"                                                                                   \
    "#...2..#\n"                                                                                   \
    "#......#\n"                                                                                   \
    "#......#\n"                                                                                   \
    "#@.....#\n"                                                                                   \
    "#..3...#\n"                                                                                   \
    "########\n"                                                                                   \
    "[legend]\n# = wall texture=firebrick\n2 = wall texture=plate\n. = floor texture=slab\n"
#define HILL                                                                                       \
    "[terrain]\n"                                                                                  \
    "000000000\n"                                                                                  \
    "000000000\n"                                                                                  \
    "000000000\n"                                                                                  \
    "000000000\n"                                                                                  \
    "000013200\n"                                                                                  \
    "000024300\n"                                                                                  \
    "000001100\n"                                                                                  \
    "000000000\n"                                                                                  \
    "000000000\n"
#define PILLARS "pillar 3.1 3.1 radius=0.3\npillar 6 4.4\n"
#define LAMPS                                                                                      \
    "light 5.9 2.9 color=#ffb060 strength=0.7\n"                                                   \
    "light 1.8 3.6 color=#80e0ff strength=0.7\n"

typedef enum { SEARCH_DDA, SEARCH_STEPS } RaySearch;
typedef enum { RAYS_15, RAYS_60, RAYS_120, RAYS_240, RAYS_ALL } RayCount;
static const int ray_counts[] = {15, 60, 120, 240, RENDER_MAX_SIDE};

typedef struct {
    Vec2 eye;
    float facing, field_of_view, followed, stride;
    RayCount count;
    RaySearch search;
    Fisheye fisheye;
    bool textures, mipmaps, floors, pillars, slopes, light, game;

    size_t topic; /* the field of the knob that the caption is about */
    int steps;    /* since the latest change */
    Diorama diorama;
    Art art;
    Lightmap lightmap;
} Rays;

#define FIELD(name) offsetof(Rays, name)

static const Knob knobs[] = {
    {"eye", "Eye", "Where every ray starts.", KNOB_POINT, FIELD(eye), .step = 0.1f,
     .range = {1.05f, 1.05f, 5.9f, 5.9f}},
    {"facing", "Facing", "0 is east, and 90 is south.", KNOB_SLIDER, FIELD(facing), .high = 360,
     .step = 1, .unit = "°", .wraps = true, .sweep = SWEEP_ACROSS},
    {"fov", "Field of view", "The angle from one side of the picture to the other.", KNOB_SLIDER,
     FIELD(field_of_view), .low = 60, .high = 120, .step = 30, .unit = "°"},
    {"rays", "Rays", "Each paints one strip. In the game a strip is one pixel wide.", KNOB_CHOICE,
     FIELD(count), .choices = {"15", "60", "120", "240", "all"}},
    {"ray", "Ray to follow", "How far across the picture the yellow ray is.", KNOB_SLIDER,
     FIELD(followed), .high = PERCENT, .step = 1, .unit = "%", .ink = INK_HAZARD},
    {"search", "Search", "From one grid line to the next, or by small steps of one length.",
     KNOB_CHOICE, FIELD(search), .choices = {"dda", "steps"}},
    {"stride", "Small step", "How long each is, in cells, when the search is by steps.",
     KNOB_SLIDER, FIELD(stride), .low = 0.02f, .high = 0.5f, .step = 0.02f},
    {"fisheye", "Fisheye cure", "None; distance times a cosine; or rays through a camera plane.",
     KNOB_CHOICE, FIELD(fisheye), .choices = {"none", "cosine", "plane"}},
    {"textures", "Textures", "Where a ray lands picks one column of a picture.", KNOB_SWITCH,
     .offset = FIELD(textures)},
    {"mipmaps", "Mip-maps",
     "Far textures come from smaller copies. Turn with this off, and they sparkle.", KNOB_SWITCH,
     .offset = FIELD(mipmaps)},
    {"floors", "Floors", "Each row above and below the wall has a depth too.", KNOB_SWITCH,
     .offset = FIELD(floors)},
    {"pillars", "Pillars", "True circles, which need not keep to the grid.", KNOB_SWITCH,
     .offset = FIELD(pillars)},
    {"slopes", "Slopes", "Every corner of the grid has a height.", KNOB_SWITCH,
     .offset = FIELD(slopes)},
    {"light", "Light", "Lamps and their shadows, worked out once.", KNOB_SWITCH,
     .offset = FIELD(light)},
    {"game", "Game's renderer", "The same room, drawn by the game itself.", KNOB_SWITCH,
     .offset = FIELD(game)},
};

static void load_art(Rays *rays) {
    RendererOptions options = rays->diorama.options;
    Diagnostics diagnostics = {0};
    art_load(&rays->art, &rays->diorama.level, options.folders, options.load_image, options.workers,
             &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
}

static void build_room(Rays *rays, RendererOptions options) {
    Arena arena = {0};
    diorama_load(&rays->diorama, &options,
                 arena_print(&arena, ROOM "%s[things]\n%s%s",
                             rays->light ? "ambient = 0.25\n" : "ambient = 1\n",
                             rays->slopes ? HILL : "", rays->pillars ? PILLARS : "",
                             rays->light ? LAMPS : ""));
    arena_free(&arena);
    lightmap_free(&rays->lightmap);
    lightmap_lay_out(&rays->lightmap, &rays->diorama.level);
    if (rays->light) lightmap_bake(&rays->lightmap, &rays->diorama.level, options.workers);
}

static void start(void *state, const RendererOptions *options) {
    Rays *rays = state;
    *rays = (Rays){.eye = {1.6f, 5.3f},
                   .facing = 335,
                   .field_of_view = 60,
                   .followed = 50,
                   .stride = 0.3f,
                   .count = RAYS_60,
                   .fisheye = FISHEYE_PLANE,
                   .mipmaps = true};
    build_room(rays, *options);
}

static void stop(void *state) {
    Rays *rays = state;
    lightmap_free(&rays->lightmap);
    art_free(&rays->art);
    diorama_free(&rays->diorama);
}

static void change(void *state, const Knob *knob) {
    Rays *rays = state;
    size_t field = knob->offset;
    bool reshapes = field == FIELD(pillars) || field == FIELD(slopes) || field == FIELD(light);
    if (reshapes) build_room(rays, rays->diorama.options);
    if (rays->textures && (reshapes || field == FIELD(textures))) load_art(rays);
    if (field != FIELD(eye) && field != FIELD(facing)) rays->topic = field;
    rays->steps = 0;
}

static void step(void *state) { ((Rays *)state)->steps++; }

static PlanView board(const void *state, Box area) {
    (void)state;
    Box upper = sheet_cut_top(&area, UPPER_SHARE);
    return sketch_fit(sheet_cut_left(&upper, PLAN_SHARE), (Box){0, 0, ROOM_SIDE, ROOM_SIDE});
}

/* The game's field of view is that of a 16:9 picture, and the knob's is that of this one. */
static View view_of(const Rays *rays, Image picture) {
    Vec2 edge = angle_direction(rays->field_of_view / 2);
    edge.y *= WIDE_SHAPE * (float)picture.height / (float)picture.width;
    return (View){vec3_along(ground_point(&rays->diorama.level, rays->eye), VEC3_UP, EYE_HEIGHT),
                  rays->facing, .field_of_view = 2 * angle_of(edge), .blend = 1};
}

static Easel easel_of(const Rays *rays, View view, Image picture) {
    return (Easel){
        &rays->diorama.level,
        rays->textures ? &rays->art : NULL,
        &rays->lightmap,
        camera_create(view.eye, view.facing, 0, view.field_of_view, picture.width, picture.height),
        min_int(ray_counts[rays->game ? RAYS_ALL : rays->count], picture.width),
        rays->game ? FISHEYE_PLANE : rays->fisheye,
        rays->search == SEARCH_STEPS && !rays->game ? rays->stride : 0,
        rays->floors,
        rays->light,
        rays->mipmaps};
}

static bool is_in_the_open(const Level *level, Vec2 place) {
    for (const Pillar *pillar = level->pillars; pillar < level->pillars + level->pillar_count;
         pillar++)
        if (vec2_distance(place, pillar->circle.center) <= pillar->circle.radius) return false;
    return level_cell_at(level, place)->kind != CELL_WALL;
}

/* It shows the whole ray, and then takes it one look at a time, over and over. */
static Feeler feeler_of(const Rays *rays, const Easel *easel, int index) {
    Vec2 ray = easel_ray(easel, index);
    Sighting end = easel_look(easel, ray);
    int looks = rays->steps % (end.looks + 1);
    if (looks == 0) return (Feeler){easel, ray, end, end.looks, true};
    return (Feeler){easel, ray, end, looks,
                    looks == end.looks && (!end.pillar || easel->stride > 0)};
}

static void give_crossing(Sheet *sheet, const char *label, Ink ink, float t) {
    sheet_number(sheet, label, ink, isinf(t) ? "never" : "%.2f", (double)t);
}

static void give_numbers(const Feeler *feeler, Sheet *sheet) {
    const Easel *easel = feeler->easel;
    float t = feeler_t(feeler),
          ceiling = level_cell_at(easel->level, vec3_plan(easel->camera.eye))->ceiling;
    sheet_number(sheet, "Looks at the map", INK_TEXT, "%d of %d", feeler->looks, feeler->end.looks);
    if (easel->stride == 0) {
        Walk walk = feeler_walk(feeler, feeler->looks);
        give_crossing(sheet, "Next vertical, t", INK_VERTICAL, walk.next.x);
        give_crossing(sheet, "Next horizontal, t", INK_HORIZONTAL, walk.next.y);
    } else {
        Easel exact = *easel;
        exact.stride = 0;
        float error =
            (feeler->end.t - easel_look(&exact, feeler->ray).t) * vec2_length(feeler->ray);
        sheet_number(sheet, "Too far by", INK_DANGER, "%.2f", (double)error);
    }
    sheet_number(sheet, "Distance", INK_HAZARD, "%.2f", (double)(t * vec2_length(feeler->ray)));
    sheet_number(sheet, "Depth, t", INK_CYAN, "%.2f", (double)t);
    sheet_number(sheet, "Wall, in rows", INK_TEXT, "%.0f",
                 (double)(ceiling * easel->camera.focal / max_float(feeler->end.t, CAMERA_NEAR)));
}

static const char *const fisheye_captions[] = {
    [FISHEYE_NONE] =
        "Rays at the sides have further to go to a flat wall, so it is drawn smaller there and seems to bulge. That is the fisheye.",
    [FISHEYE_COSINE] =
        "Distance times the cosine is depth, and a wall seen square on is flat. But the rays are still at even angles, so in a wide view a wall seen at a slant is bent.",
    [FISHEYE_PLANE] =
        "The rays go through even places on the cyan line. Each goes 1 ahead for each 1 of t, so t is depth already, and every straight edge stays straight."};

/* For a switch that is on. */
static const struct {
    size_t field;
    const char *text;
} switch_captions[] = {
    {FIELD(textures),
     "How far along its cell a ray lands picks a column of the texture, and the height of each row picks a texel in that column."},
    {FIELD(floors),
     "A row that looks down by some slope meets the ground at a depth of the eye's height over that slope. That depth along the ray is a place on the floor."},
    {FIELD(pillars),
     "In each cell that a pillar overlaps, the ray is tried against its circle. The nearer root of a quadratic is the depth, so it is round from any distance."},
    {FIELD(slopes),
     "Under a ray, each triangle of ground is a straight line. They are painted from near to far and from the bottom up, so a hill hides what is behind it."},
    {FIELD(light),
     "The light on every surface was worked out once, shadows and all. A pixel only looks it up, and multiplies."},
};

static const char *caption_of(const Rays *rays, const Feeler *feeler) {
    size_t topic = rays->topic;
    if (rays->game)
        return "The game's own renderer: the same walk and the same sums, in every column and with every cure at once.";
    for (int index = 0; index < COUNT_OF(switch_captions); index++)
        if (topic == switch_captions[index].field && *(const bool *)((const char *)rays + topic))
            return switch_captions[index].text;
    if (topic == FIELD(mipmaps) && rays->textures)
        return rays->mipmaps
                   ? "Where one pixel covers many texels, it is taken from a smaller copy in which they are averaged already."
                   : "A far pixel covers many texels but shows just one of them, so fine patterns break up, and sparkle as you turn.";
    if (rays->search == SEARCH_STEPS)
        return "Small steps stop somewhere inside the wall, so its edges are ragged, and they can hop over a corner. Shorter steps hide that, at the cost of many more looks.";
    if (topic == FIELD(fisheye) || topic == FIELD(field_of_view) || rays->fisheye != FISHEYE_PLANE)
        return fisheye_captions[rays->fisheye];
    if (topic == FIELD(count))
        return "Each ray paints one strip, as tall as the wall over its depth. The more rays, the finer the stairs along each edge.";
    return feeler->is_whole
               ? "The yellow ray looks at the map only where it crosses a grid line: red for a vertical one, green for a horizontal. Where it stops gives the height of its strip."
               : "The yellow ray looks at the map only where it crosses a grid line: red for a vertical one, green for a horizontal. Of the two rings ahead, it always takes the nearer.";
}

static void mark_strip(const Easel *easel, int index, const Sheet *sheet, Box box) {
    const float size = 7;
    float columns = (float)(easel_column(easel, index) + easel_column(easel, index + 1)) / 2;
    float x = box.x + columns / sheet->canvas->scale;
    shape_dart(sheet->canvas, (Circle){{x, box.y + size}, size}, 90, INK_HAZARD);
    shape_dart(sheet->canvas, (Circle){{x, box.y + box.height - size}, size}, -90, INK_HAZARD);
}

static void draw(void *state, Sheet *sheet) {
    Rays *rays = state;
    Box below = sheet->area, right = sheet_cut_top(&below, UPPER_SHARE);
    sheet_cut_left(&right, PLAN_SHARE);
    Sketch top = sketch_top(sheet, board(rays, sheet->area));
    Image picture = canvas_picture(sheet->canvas, right);
    sketch_level(&top, &rays->diorama.level);
    if (!picture.pixels || !is_in_the_open(&rays->diorama.level, rays->eye)) {
        sheet_pane(sheet, right);
        sheet_pane(sheet, below);
        sheet_caption(sheet,
                      "The eye is inside something solid, so every ray ends where it begins.");
        return;
    }
    View view = view_of(rays, picture);
    Easel easel = easel_of(rays, view, picture);
    int index =
        min_int((int)(rays->followed / PERCENT * (float)easel.ray_count), easel.ray_count - 1);
    Feeler feeler = feeler_of(rays, &easel, index);
    if (rays->game)
        diorama_draw(&rays->diorama, sheet->canvas, right, view);
    else
        easel_paint(&easel, picture);
    mark_strip(&easel, index, sheet, right);
    feeler_draw_above(&feeler, &top);
    feeler_draw_side(&feeler, sheet, below);
    sheet_title(sheet, top.view.box, "FROM ABOVE");
    sheet_title(sheet, below, "FROM THE SIDE");
    give_numbers(&feeler, sheet);
    sheet_caption(sheet, "%s", caption_of(rays, &feeler));
}

const Lesson lesson_rays = {"rays",
                            "RAYS",
                            "From a grid to a picture, one ray at a time.",
                            knobs,
                            COUNT_OF(knobs),
                            sizeof(Rays),
                            .ticks_per_step = 40,
                            .start = start,
                            .stop = stop,
                            .change = change,
                            .step = step,
                            .board = board,
                            .draw = draw};
