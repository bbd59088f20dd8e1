#include "ui/minimap.h"

#include "math/angle.h"
#include "sim/use.h"
#include "ui/minimap_signs.h"
#include "ui/shapes.h"
#include "ui/theme.h"
#include "world/door.h"
#include "world/walk.h"

#define INK_WALL_EDGE 0xff8fc4c8
#define INK_STEP_EDGE 0x80040c0f
#define INK_PILLAR 0xffc4dcdc
#define INK_TANK 0xff7fa8ac
#define LOW_GROUND 0x12333b
#define HIGH_GROUND 0x62a098
#define SHADED_HEIGHT 1.0f /* cells above and below the player's start that span those colours */
#define EDGE_WIDTH 1.5f
#define SMALLEST_SIGN 14.0f /* points */
#define SIGN_CELLS 0.7f
#define CONE_REACH 4.5f /* cells */
#define CONE_OPACITY 0.26f
enum { MOST_CELLS = 14, FEWEST_CELLS = 8, SLOPE_PATCHES = 3, CONE_SLICES = 24 };

static Box chart_box(const Chart *chart, Vec2 corner, float cells) {
    Vec2 point = chart_point(chart, corner);
    return (Box){point.x, point.y, cells * chart->cell, cells * chart->cell};
}

/* The coordinate at the chart's middle: the player's, until the level's edge comes into view. */
static float middle_of(float player, int level_side, int shown) {
    if (level_side <= shown) return (float)level_side / 2;
    return clamp_float(player, (float)shown / 2, (float)level_side - (float)shown / 2);
}

Chart chart_around(const Canvas *canvas, Box box, const Level *level, Vec2 middle, float cell) {
    Vec2 origin = vec2_along(box_center(box), middle, -cell);
    return (Chart){canvas_clipped(canvas, box), level, box,
                   vec2(canvas_snap(canvas, origin.x), canvas_snap(canvas, origin.y)),
                   .cell = cell};
}

Chart minimap_chart(const Canvas *canvas, Box box, const Level *level, Vec2 player) {
    int shown = clamp_int(max_int(level->width, level->height), FEWEST_CELLS, MOST_CELLS);
    Vec2 middle =
        vec2(middle_of(player.x, level->width, shown), middle_of(player.y, level->height, shown));
    return chart_around(canvas, box, level, middle, box.width / (float)shown);
}

static bool is_seen(const Chart *chart, Vec2 place) {
    return !chart->explored ||
           explored_has(chart->explored, floor_to_int(place.x), floor_to_int(place.y));
}

/* A push wall keeps its secret until it has begun to move. */
static bool looks_like_wall(const Game *game, const Cell *cell) {
    return cell_looks_solid(game->level, cell, game->door_openings);
}

static Ink ground_ink(const Chart *chart, float height) {
    float rise = (height - chart->level->start.z) / SHADED_HEIGHT;
    float share = 0.25f + 0.8f * rise / (1 + fabsf(rise) / 2);
    return 0xff000000 |
           color_to_hex(color_lerp(color_from_hex(LOW_GROUND), color_from_hex(HIGH_GROUND),
                                   clamp_float(share, 0, 1)));
}

static void draw_ground(const Chart *chart, const Cell *cell, Vec2 corner) {
    int patches = cell->flat ? 1 : SLOPE_PATCHES;
    float size = 1 / (float)patches;
    for (int row = 0; row < patches; row++) {
        for (int column = 0; column < patches; column++) {
            Vec2 within = vec2((float)column * size, (float)row * size);
            float height = ground_height_in(cell, vec2_along(within, vec2(0.5f, 0.5f), size));
            Box patch = chart_box(chart, vec2_add(corner, within), size);
            /* A hair larger, so that rounding cannot open a seam between neighbours. */
            canvas_fill(&chart->canvas, box_inset(patch, -0.01f), ground_ink(chart, height));
        }
    }
}

/* A bright line where a wall begins, and a shadow at the foot of a step. */
static void draw_edge(const Chart *chart, const Game *game, const Cell *cell, Vec2 corner,
                      Vec2 outward) {
    Vec2 within = vec2_along(vec2(0.5f, 0.5f), outward, 0.5f);
    const Cell *next =
        level_cell_at(chart->level, vec2_along(vec2_add(corner, within), outward, 0.5f));
    float rise =
        ground_height_in(next, vec2_subtract(within, outward)) - ground_height_in(cell, within);
    bool wall = looks_like_wall(game, next);
    if (!wall && rise < 0.01f) return;
    float width = max_float(canvas_snap(&chart->canvas, EDGE_WIDTH), 1 / chart->canvas.scale);
    Box edge = chart_box(chart, corner, 1);
    if (outward.x > 0) edge.x += edge.width - width;
    if (outward.y > 0) edge.y += edge.height - width;
    *(outward.x != 0 ? &edge.width : &edge.height) = width;
    canvas_fill(&chart->canvas, edge, wall ? INK_WALL_EDGE : INK_STEP_EDGE);
}

static void draw_floor(const Chart *chart, const Game *game, const Cell *cell, Vec2 corner) {
    static const Vec2 sides[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    Box box = chart_box(chart, corner, 1);
    draw_ground(chart, cell, corner);
    if (cell->harm) minimap_draw_sign(&chart->canvas, SIGN_HAZARD, box);
    if (cell->lift) minimap_draw_sign(&chart->canvas, SIGN_LIFT, box);
    if (cell->kind == CELL_EXIT) minimap_draw_sign(&chart->canvas, SIGN_EXIT, box);
    for (int side = 0; side < COUNT_OF(sides); side++)
        draw_edge(chart, game, cell, corner, sides[side]);
}

/* Each cell draws its own part of the pillars that overlap it. */
static void draw_pillars(const Chart *chart, const Cell *cell, Vec2 corner) {
    Canvas within = canvas_clipped(&chart->canvas, chart_box(chart, corner, 1));
    for (int index = 0; index < cell->pillar_count; index++) {
        Circle circle = level_cell_pillar(chart->level, cell, index)->circle;
        shape_disc(&within,
                   (Circle){chart_point(chart, circle.center), circle.radius * chart->cell},
                   INK_PILLAR);
    }
}

static void draw_cell(const Chart *chart, const Game *game, const Cell *cell, Vec2 corner) {
    draw_floor(chart, game, cell, corner);
    draw_pillars(chart, cell, corner);
}

static void draw_door(const Chart *chart, const Game *game, const Cell *cell, Vec2 corner) {
    if (cell->kind != CELL_DOOR) return;
    const Door *door = &chart->level->doors[cell->door];
    Box box = chart_box(chart, corner, 1);
    if (door->is_push_wall)
        minimap_draw_sign(&chart->canvas, SIGN_SECRET, box);
    else
        minimap_draw_door(&chart->canvas, door, game->door_openings[cell->door], box);
}

typedef void CellDrawer(const Chart *chart, const Game *game, const Cell *cell, Vec2 corner);

static void draw_seen_cells(const Chart *chart, const Game *game, CellDrawer *draw) {
    Vec2 first =
        vec2_scale(vec2_subtract(vec2(chart->box.x, chart->box.y), chart->origin), 1 / chart->cell);
    Vec2 last = vec2_along(first, vec2(chart->box.width, chart->box.height), 1 / chart->cell);
    for (int row = floor_to_int(first.y); row <= floor_to_int(last.y); row++) {
        for (int column = floor_to_int(first.x); column <= floor_to_int(last.x); column++) {
            const Cell *cell = level_cell(chart->level, column, row);
            Vec2 corner = vec2((float)column, (float)row);
            if (is_seen(chart, corner) && !looks_like_wall(game, cell))
                draw(chart, game, cell, corner);
        }
    }
}

static const Sign switch_signs[] = {
    [SWITCH_DEAD] = SIGN_DEAD, [SWITCH_READY] = SIGN_SWITCH, [SWITCH_THROWN] = SIGN_THROWN};

static void draw_items(const Chart *chart, const Game *game) {
    float size = max_float(SIGN_CELLS * chart->cell, SMALLEST_SIGN);
    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        if (item->gone || !is_seen(chart, vec3_plan(item->position))) continue;
        Vec2 center = chart_point(chart, vec3_plan(item->position));
        Box box = {center.x - size / 2, center.y - size / 2, size, size};
        if (item->kind == THING_TANK)
            shape_disc(&chart->canvas, (Circle){center, item->thing->radius * chart->cell},
                       INK_TANK);
        if (item->kind == THING_SWITCH)
            minimap_draw_sign(&chart->canvas, switch_signs[switch_state(game, item)], box);
        if (thing_key(item->kind)) minimap_draw_key(&chart->canvas, thing_key(item->kind), box);
    }
}

/* Where a ray ends in the plan, whatever the heights. */
static Vec2 sight_end(const Game *game, Vec2 eye, float angle) {
    Walk walk = walk_start(game->level, eye, angle_direction(angle));
    float reach = CONE_REACH, along = 0;
    for (; !looks_like_wall(game, walk.cell) && walk.enter < reach; walk_step(&walk)) {
        const Pillar *pillar = NULL;
        reach = min_float(reach, walk_pillar(&walk, game->level, &pillar));
        if (walk.cell->kind != CELL_DOOR) continue;
        int door = walk.cell->door;
        reach = min_float(
            reach, walk_door(&walk, &game->level->doors[door], game->door_openings[door], &along));
    }
    return vec2_along(eye, walk.direction, min_float(reach, walk.enter));
}

static void draw_sight(const Chart *chart, const Game *game, View view) {
    Vec2 eye = vec3_plan(view.eye), slice[3] = {chart_point(chart, eye)};
    for (int ray = 0; ray <= CONE_SLICES; ray++) {
        float angle = view.facing + view.field_of_view * ((float)ray / CONE_SLICES - 0.5f);
        slice[1] = slice[2];
        slice[2] = chart_point(chart, sight_end(game, eye, angle));
        if (ray > 0) shape_polygon(&chart->canvas, slice, 3, ink_faded(INK_CYAN, CONE_OPACITY));
    }
}

static void draw_arrow(const Chart *chart, Vec2 place, float facing, float size, Ink ink) {
    static const Vec2 dart[] = {{1.25f, 0}, {-0.7f, 0.8f}, {-0.7f, -0.8f}};
    const float rim = 2.2f;
    Vec2 center = chart_point(chart, place), turn = angle_direction(facing), outer[3], inner[3];
    for (int index = 0; index < COUNT_OF(dart); index++) {
        outer[index] = vec2_along(center, vec2_rotate(dart[index], turn), size + rim);
        inner[index] = vec2_along(center, vec2_rotate(dart[index], turn), size);
    }
    shape_polygon(&chart->canvas, outer, COUNT_OF(dart), INK_NIGHT);
    shape_polygon(&chart->canvas, inner, COUNT_OF(dart), ink);
}

/* A ring that closes on the spawn where a machine is about to arrive. */
static void draw_inbound(const Chart *chart, const Waves *waves) {
    const float least = 3, most = 11, thickness = 2;
    if (waves->inbound_ticks == 0) return;
    Vec2 center = chart_point(chart, vec3_plan(waves->spawns[waves->inbound_spawn]->position));
    float radius =
        lerp(least, most, min_float((float)waves->inbound_ticks / WAVES_ANNOUNCE_TICKS, 1));
    shape_ring(&chart->canvas, (Circle){center, radius}, thickness, INK_DANGER);
}

static void draw_awake_machines(const Chart *chart, const Game *game, float blend) {
    const float size = 4.5f;
    for (int index = 0; index < game->actor_count; index++) {
        const Actor *actor = &game->actors[index];
        if (actor->state == STATE_IDLE || actor->state == STATE_DEAD) continue;
        Vec2 place =
            vec3_plan(vec3_lerp(actor->previous_pose.position, actor->pose.position, blend));
        if (is_seen(chart, place) &&
            box_contains(box_inset(chart->box, -2 * size), chart_point(chart, place)))
            draw_arrow(chart, place, actor->pose.facing, size,
                       actor->kind == THING_CRANE ? INK_GREEN : INK_DANGER);
    }
}

void minimap_draw(const Chart *chart, const Game *game, View view) {
    const float smallest_player = 5.5f, player_cells = 0.25f;
    draw_seen_cells(chart, game, draw_cell);
    draw_sight(chart, game, view);
    draw_seen_cells(chart, game, draw_door);
    draw_items(chart, game);
    draw_inbound(chart, &game->waves);
    draw_awake_machines(chart, game, view.blend);
    draw_arrow(chart, vec3_plan(view.eye), view.facing,
               max_float(smallest_player, player_cells * chart->cell), INK_CYAN);
}
