#include "render/trace.h"

#include "render/face.h"
#include "render/window.h"

#define LEAST_DEPTH 1e-4f /* an eye exactly on a grid line must not divide by zero */
#define LEAST_STEP 1e-3f  /* a smaller difference in height is rounding, not a step */

typedef struct {
    const TraceInput *input;
    float eye_height, horizon, focal;
    Window window;
    float ground_height; /* where the ground has been drawn up to */
    bool unbroken;       /* ground drawn next continues the last span from below */
} Tracer;

/* The row where a point of this height and depth is seen: height is inverse to depth. */
static inline float project(const Tracer *tracer, float height, float depth) {
    return tracer->horizon -
           (height - tracer->eye_height) * tracer->focal / max_float(depth, LEAST_DEPTH);
}

/* A pixel's ray climbs (horizon - y) / focal a cell, and meets the line base + rise * depth at
 *     1 / depth = ((horizon - y) / focal - rise) / (base - eye height).
 * Returns that for the centre of `row`, and sets how it changes a row. */
static inline float plane_nearness(const Tracer *tracer, float base, float rise, int row,
                                   float *step) {
    *step = 1 / (tracer->focal * (tracer->eye_height - base));
    return ((float)row + 0.5f - tracer->horizon + rise * tracer->focal) * *step;
}

static inline void draw_ground_piece(Tracer *tracer, const Cell *cell, GroundPiece piece) {
    Window *window = &tracer->window;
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
    window_extend_below(window, row, nearness, step);
    tracer->unbroken = true;
}

/* Draws a ceiling from wherever the last one ended out to `depth`. Sky is a ceiling too, at the
 * height where the walls end, but infinitely far away. */
static void draw_ceiling(Tracer *tracer, const Cell *cell, float depth) {
    Window *window = &tracer->window;
    int row = window_row(window, project(tracer, cell->ceiling, depth));
    if (row == window->top || cell->ceiling <= tracer->eye_height) return;
    float step = 0,
          nearness = cell->sky ? 0 : plane_nearness(tracer, cell->ceiling, 0, window->top, &step);
    Span *span = window_cover_above(window, row, nearness, step);
    span->kind = cell->sky ? SPAN_SKY : SPAN_CEILING;
    span->texture = cell->ceiling_texture;
    span->steep_texture = TEXTURE_NONE;
}

static void draw_face_above(Tracer *tracer, int row, TextureId texture, Face face) {
    if (row == tracer->window.top) return;
    Span *span =
        window_cover_above(&tracer->window, row, 1 / max_float(face.depth, LEAST_DEPTH), 0);
    span->kind = SPAN_WALL;
    span->texture = texture;
    span->face = face;
}

/* A wall, a door or a pillar: it takes all that is left of the window. */
static void finish_at(Tracer *tracer, const Cell *cell, TextureId texture, Face face) {
    draw_ceiling(tracer, cell, face.depth);
    draw_face_above(tracer, tracer->window.bottom, texture, face);
}

static void finish_in_haze(Tracer *tracer, const Cell *cell) {
    Window *window = &tracer->window;
    if (cell->sky)
        window_cover_above(window, window->bottom, 0, 0)->kind = SPAN_SKY;
    else
        finish_at(tracer, cell, cell->ceiling_texture,
                  (Face){.depth = CAMERA_FAR, .patch = tracer->input->lightmap->patches});
}

/* The ground beyond an edge is at another height. Only a rise shows its face. */
static void draw_step(Tracer *tracer, Walk walk, const Cell *from, float height) {
    Window *window = &tracer->window;
    int row = window_row(window, project(tracer, height, walk.enter));
    tracer->unbroken = false;
    if (height < tracer->ground_height || row == window->bottom) return;
    Span *span = window_begin_below(window);
    span->kind = SPAN_WALL;
    span->texture = walk.cell->side_texture;
    span->face = face_of_edge(tracer->input, &walk, from);
    if (walk.cell->flat)
        span->face.anchor = height; /* so that a block's texture starts at its top */
    window_extend_below(window, row, 1 / max_float(walk.enter, LEAST_DEPTH), 0);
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
    int row = window_row(&tracer->window, project(tracer, walk.cell->ceiling, walk.enter));
    draw_face_above(tracer, row, lintel_texture(tracer->input->level, walk.cell),
                    face_of_edge(tracer->input, &walk, from));
}

static void draw_wall(Tracer *tracer, Walk walk, const Cell *from) {
    Face face = face_of_edge(tracer->input, &walk, from);
    bool is_jamb = from->kind == CELL_DOOR &&
                   tracer->input->level->doors[from->door].along_x == walk.crossed_x;
    if (is_jamb) face.anchor = ground_lowest(from);
    finish_at(tracer, from, is_jamb ? TEXTURE_JAMB : walk.cell->texture, face);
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

/* `from` is the cell before this one, or NULL in the eye's own. */
static inline void draw_ground(Tracer *tracer, const Walk *walk, const Cell *from, float until) {
    GroundPiece pieces[2];
    int count = walk_ground(walk, until, pieces);
    float height = pieces[0].base + pieces[0].rise * walk->enter;
    if (from && fabsf(height - tracer->ground_height) > LEAST_STEP)
        draw_step(tracer, *walk, from, height);
    draw_ground_piece(tracer, walk->cell, pieces[0]);
    if (count == 2) draw_ground_piece(tracer, walk->cell, pieces[1]);
}

static inline bool same_ceiling(const Cell *a, const Cell *b) {
    return a->ceiling == b->ceiling && a->sky == b->sky && a->ceiling_texture == b->ceiling_texture;
}

/* Once the ground has climbed to where the ceiling is seen, nothing farther can show. */
static inline bool ground_meets_ceiling(const Tracer *tracer, const Cell *cell, float depth) {
    return (tracer->horizon - (float)tracer->window.bottom) * depth >=
           (cell->ceiling - tracer->eye_height) * tracer->focal;
}

static void follow_ray(Tracer *tracer, Walk walk) {
    for (const Cell *from = NULL; !window_is_shut(&tracer->window);) {
        const Cell *cell = walk.cell;
        if (cell->pillar_count > 0 || cell->kind == CELL_DOOR) {
            Obstacle obstacle = find_obstacle(tracer->input, walk);
            if (obstacle.face.depth < INFINITY) {
                draw_ground(tracer, &walk, from, obstacle.face.depth);
                finish_at(tracer, cell, obstacle.texture, obstacle.face);
                return;
            }
        }
        draw_ground(tracer, &walk, from, walk.leave);
        if (ground_meets_ceiling(tracer, cell, walk.leave)) draw_ceiling(tracer, cell, walk.leave);
        from = cell;
        walk_step(&walk);
        if (window_is_shut(&tracer->window)) return;
        if (walk.enter >= CAMERA_FAR)
            finish_in_haze(tracer, from);
        else if (walk.cell->kind == CELL_WALL)
            draw_wall(tracer, walk, from);
        else if (!same_ceiling(from, walk.cell))
            draw_ceiling_edge(tracer, walk, from);
    }
}

Trace trace_column(const TraceInput *input, Vec2 ray, Slice *slices, Span *spans) {
    const Camera *camera = input->camera;
    Tracer tracer = {.input = input,
                     .eye_height = camera->eye.z,
                     .horizon = camera->horizon,
                     .focal = camera->focal,
                     .window = window_open(camera->height, slices, spans)};
    Walk walk = walk_start(input->level, vec3_plan(camera->eye), ray);
    if (walk.cell->kind == CELL_WALL) /* from inside a wall there is nothing to see */
        draw_face_above(&tracer, camera->height, walk.cell->texture,
                        (Face){.depth = CAMERA_FAR, .patch = input->lightmap->patches});
    follow_ray(&tracer, walk);
    return window_close(tracer.window);
}
