#include "render/trace.h"

#include "render/face.h"
#include "render/window.h"

#define LEAST_STEP 1e-3f /* a smaller difference in height is rounding, not a step */

/* For what runs in every cell of every ray. Inlined, the walk stays in registers. */
#define HOT static inline __attribute__((always_inline))

typedef struct {
    const TraceInput *input;
    float eye_height, horizon, focal, inverse_focal;
    RowWindow window;
    float finest;
    float ground_height; /* where the ground has been drawn up to */
    bool unbroken;       /* ground drawn next continues the last span from below */
} Tracer;

/* The row where a point of this height and depth is seen: height is inverse to depth. */
HOT float project(const Tracer *tracer, float height, float depth) {
    return tracer->horizon -
           (height - tracer->eye_height) * tracer->focal / max_float(depth, LEAST_DEPTH);
}

/* A pixel's ray climbs (horizon - y) / focal a cell, and meets the line base + rise * depth at
 *     1 / depth = ((horizon - y) / focal - rise) / (base - eye height).
 * Returns that for the centre of `row`, and sets how it changes a row. */
HOT float plane_nearness(const Tracer *tracer, float base, float rise, int row, float *step) {
    *step = 1 / (tracer->focal * (tracer->eye_height - base));
    return ((float)row + 0.5f - tracer->horizon + rise * tracer->focal) * *step;
}

HOT void draw_ground_piece(Tracer *tracer, const Cell *cell, GroundPiece piece) {
    RowWindow *window = &tracer->window;
    tracer->ground_height = piece.base + piece.rise * piece.until;
    float y = project(tracer, tracer->ground_height, piece.until);
    int row = window_row(window, y);
    if (row == window->bottom || piece.base >= tracer->eye_height) {
        if (y > (float)window->bottom + 1)
            tracer->unbroken = false; /* it has dipped out of sight */
        return;
    }
    Span *span = window->lower_span;
    if (!tracer->unbroken || span->texture != cell->texture ||
        span->steep_texture != cell->steep_texture) {
        span = window_begin_below(window);
        span->kind = SPAN_GROUND;
        span->texture = cell->texture;
        span->steep_texture = cell->steep_texture;
    }
    float step, nearness = plane_nearness(tracer, piece.base, piece.rise, row, &step);
    window_extend_below(window, y, nearness, step);
    tracer->unbroken = true;
}

/* Draws a ceiling from wherever the last one ended out to `depth`. Sky is a ceiling too, at the
 * height where the walls end, but infinitely far away. */
static void draw_ceiling(Tracer *tracer, const Cell *cell, float depth) {
    RowWindow *window = &tracer->window;
    float y = project(tracer, cell->ceiling, depth);
    if (window_row(window, y) == window->top || cell->ceiling <= tracer->eye_height) return;
    float step = 0,
          nearness = cell->sky ? 0 : plane_nearness(tracer, cell->ceiling, 0, window->top, &step);
    Span *span = window_cover_above(window, y, nearness, step);
    span->kind = cell->sky ? SPAN_SKY : SPAN_CEILING;
    span->texture = cell->ceiling_texture;
    span->steep_texture = TEXTURE_NONE;
}

static void draw_face_above(Tracer *tracer, float y, TextureId texture, Face face) {
    if (window_row(&tracer->window, y) == tracer->window.top) return;
    Span *span = window_cover_above(&tracer->window, y, 1 / face.depth, 0);
    span->kind = SPAN_WALL;
    span->texture = texture;
    span->face = face;
}

/* A wall, a door or a pillar: it takes all that is left of the window. */
static void finish_at(Tracer *tracer, const Cell *cell, TextureId texture, Face face) {
    draw_ceiling(tracer, cell, face.depth);
    draw_face_above(tracer, INFINITY, texture, face);
}

static void finish_in_haze(Tracer *tracer, const Cell *cell) {
    RowWindow *window = &tracer->window;
    if (cell->sky)
        window_cover_above(window, INFINITY, 0, 0)->kind = SPAN_SKY;
    else
        finish_at(tracer, cell, cell->ceiling_texture,
                  (Face){.depth = CAMERA_FAR, .patch = tracer->input->lightmap->patches});
}

/* The ground beyond an edge is at another height. Only a rise shows its face. */
HOT void draw_step(Tracer *tracer, Walk walk, const Cell *from, float height) {
    RowWindow *window = &tracer->window;
    float y = project(tracer, height, walk.enter);
    tracer->unbroken = false;
    if (height < tracer->ground_height || window_row(window, y) == window->bottom) return;
    Span *span = window_begin_below(window);
    span->kind = SPAN_WALL;
    span->texture = walk.cell->side_texture;
    span->face = face_of_edge(tracer->input, &walk, from);
    if (walk.cell->flat)
        span->face.anchor = height; /* so that a block's texture starts at its top */
    window_extend_below(window, y, 1 / span->face.depth, 0);
}

/* Above a door, the wall that it is set in carries on. */
static TextureId lintel_texture(const Level *level, const Cell *cell) {
    if (cell->kind != CELL_DOOR) return cell->side_texture;
    int sideways = level->doors[cell->door].along_x ? 1 : level_stride(level);
    const Cell *beside = cell[-sideways].kind == CELL_WALL ? cell - sideways : cell + sideways;
    return beside->kind == CELL_WALL ? beside->texture : cell->side_texture;
}

/* The ceiling beyond an edge differs, so the one before it ends here. */
static void draw_ceiling_edge(Tracer *tracer, Walk walk, const Cell *from) {
    draw_ceiling(tracer, from, walk.enter);
    if (walk.cell->ceiling >= from->ceiling) return;
    draw_face_above(tracer, project(tracer, walk.cell->ceiling, walk.enter),
                    lintel_texture(tracer->input->level, walk.cell),
                    face_of_edge(tracer->input, &walk, from));
}

static void draw_wall(Tracer *tracer, Walk walk, const Cell *from) {
    const Door *doors = tracer->input->level->doors;
    Face face = face_of_edge(tracer->input, &walk, from);
    bool is_jamb = from->kind == CELL_DOOR && doors[from->door].along_x == walk.crossed_x &&
                   !doors[from->door].is_push_wall;
    if (is_jamb) face.anchor = ground_lowest(from);
    TextureId own =
        walk.cell->kind == CELL_DOOR ? doors[walk.cell->door].texture : walk.cell->texture;
    finish_at(tracer, from, is_jamb ? TEXTURE_JAMB : own, face);
}

typedef struct {
    Face face; /* its depth is INFINITY if the ray passes through the cell */
    TextureId texture;
} Obstacle;

static Obstacle find_obstacle(const TraceInput *input, Walk walk) {
    const Pillar *pillar = NULL;
    float depth = walk_pillar(&walk, input->level, &pillar), along = 0;
    if (walk.cell->kind == CELL_DOOR) {
        const Door *door = &input->level->doors[walk.cell->door];
        float door_depth = walk_door(&walk, door, input->door_openings[walk.cell->door], &along);
        if (door_depth < depth)
            return (Obstacle){face_of_door(input, &walk, door_depth, along), door->texture};
    }
    if (pillar)
        return (Obstacle){face_of_pillar(input, walk.direction, depth, pillar), pillar->texture};
    return (Obstacle){.face.depth = INFINITY};
}

/* `from` is the cell before this one. */
HOT void draw_ground(Tracer *tracer, const Walk *walk, const Cell *from, float until) {
    GroundPiece near = walk_near_ground(walk, until);
    float height = near.base + near.rise * walk->enter;
    if (fabsf(height - tracer->ground_height) > LEAST_STEP) draw_step(tracer, *walk, from, height);
    draw_ground_piece(tracer, walk->cell, near);
    if (near.until < until)
        draw_ground_piece(tracer, walk->cell, walk_ground_piece(walk, !near.north_east, until));
}

static bool meets_obstacle(Tracer *tracer, Walk walk, const Cell *from) {
    for (int index = 0; index < walk.cell->pillar_count; index++) {
        float width = 2 * level_cell_pillar(tracer->input->level, walk.cell, index)->circle.radius;
        tracer->finest = min_float(tracer->finest, width * tracer->focal / walk.leave);
    }
    Obstacle obstacle = find_obstacle(tracer->input, walk);
    if (obstacle.face.depth == INFINITY) return false;
    draw_ground(tracer, &walk, from, obstacle.face.depth);
    finish_at(tracer, walk.cell, obstacle.texture, obstacle.face);
    return true;
}

HOT bool same_ceiling(const Cell *a, const Cell *b) {
    return a->ceiling == b->ceiling && a->sky == b->sky && a->ceiling_texture == b->ceiling_texture;
}

HOT bool is_bare(const Cell *cell) { return cell->kind == CELL_FLOOR && cell->pillar_count == 0; }

/* Most floors are level for many cells on end, and all of that is one slice. */
HOT void cross_level_floor(Walk *walk) {
    const Cell *first = walk->cell;
    if (!first->flat || !is_bare(first)) return;
    for (const Cell *next = walk_next_cell(walk);
         walk->leave < CAMERA_FAR && next->flat && is_bare(next) &&
         next->corner[NORTH_WEST] == first->corner[NORTH_WEST] && next->texture == first->texture &&
         next->steep_texture == first->steep_texture && same_ceiling(first, next);
         next = walk_next_cell(walk))
        walk_step(walk);
}

/* The height that the lowest open row's ray has reached at some depth. */
HOT float window_sill(const Tracer *tracer, float depth) {
    return tracer->eye_height +
           (tracer->horizon - (float)tracer->window.bottom) * tracer->inverse_focal * depth;
}

/* Draws the ground of the walk's cell, and of any after it that are just the same. False if
 * something in the cell stops the ray. */
HOT bool cross_cell(Tracer *tracer, Walk *walk, const Cell *from) {
    const Cell *cell = walk->cell;
    if (!is_bare(cell) && meets_obstacle(tracer, *walk, from)) return false;
    if (ground_highest(cell) <
        min_float(window_sill(tracer, walk->enter), window_sill(tracer, walk->leave))) {
        tracer->ground_height = -INFINITY; /* hidden behind a hill, and not worth working out */
        tracer->unbroken = false;
    } else if (cell->flat) {
        float height = cell->corner[NORTH_WEST];
        if (fabsf(height - tracer->ground_height) > LEAST_STEP)
            draw_step(tracer, *walk, from, height);
        cross_level_floor(walk);
        draw_ground_piece(tracer, cell, (GroundPiece){walk->leave, height, 0, false});
    } else {
        draw_ground(tracer, walk, from, walk->leave);
    }
    /* Once the ground has climbed to where the ceiling is seen, nothing farther can show. */
    if (window_sill(tracer, walk->leave) >= cell->ceiling) draw_ceiling(tracer, cell, walk->leave);
    return !window_is_shut(&tracer->window);
}

static void follow_ray(Tracer *tracer, Walk start) {
    Walk walk = start;
    for (const Cell *from = walk.cell; cross_cell(tracer, &walk, from);) {
        from = walk.cell;
        walk_step(&walk);
        if (walk.enter >= CAMERA_FAR) {
            finish_in_haze(tracer, from);
            return;
        }
        if (walk.cell->kind != CELL_FLOOR &&
            cell_looks_solid(tracer->input->level, walk.cell, tracer->input->door_openings)) {
            draw_wall(tracer, walk, from);
            return;
        }
        if (!same_ceiling(from, walk.cell)) draw_ceiling_edge(tracer, walk, from);
    }
}

Trace trace_column(const TraceInput *input, Vec2 ray, Slice *slices, Span *spans) {
    const Camera *camera = input->camera;
    Tracer tracer = {.input = input,
                     .eye_height = camera->eye.z,
                     .horizon = camera->horizon,
                     .focal = camera->focal,
                     .inverse_focal = 1 / camera->focal,
                     .ground_height = ground_height(input->level, vec3_plan(camera->eye)),
                     .finest = camera->focal / CAMERA_FAR, /* a cell, as small as one can be */
                     .window = window_open(camera->height, slices, spans)};
    Walk walk = walk_start(input->level, vec3_plan(camera->eye), ray);
    if (walk.cell->kind == CELL_WALL) /* from inside a wall there is nothing to see */
        draw_face_above(&tracer, INFINITY, walk.cell->texture,
                        (Face){.depth = CAMERA_FAR, .patch = input->lightmap->patches});
    else
        follow_ray(&tracer, walk);
    Trace trace = window_close(tracer.window);
    trace.finest = tracer.finest;
    return trace;
}
