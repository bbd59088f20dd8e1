#include "editor/stroke.h"

#include "editor/parts.h"

#include <stdlib.h>

enum { CORNERS_ACROSS = LEVEL_MAX_SIDE + 1, MOST_SPOTS = CORNERS_ACROSS * CORNERS_ACROSS };
enum { SIDES_OF_A_RECTANGLE = 4 };

Stroke stroke_create(Arena *arena) {
    return (Stroke){.spots = ARENA_NEW(arena, Spot, MOST_SPOTS),
                    .visits = ARENA_NEW(arena, uint32_t, MOST_SPOTS)};
}

static Spot spot_at(Job job, Vec2 place) {
    float nearest = job_types[job].on_corners ? 0.5f : 0;
    return (Spot){floor_to_int(place.x + nearest), floor_to_int(place.y + nearest)};
}

void stroke_aim(Stroke *stroke, const Toolbox *toolbox, Vec2 place, bool opposite) {
    Job job = opposite ? job_types[toolbox_job(toolbox)].opposite : toolbox_job(toolbox);
    stroke->job = job;
    stroke->shape = job == JOB_RAMP ? SHAPE_RECTANGLE : toolbox->shape;
    stroke->width = toolbox->mode == MODE_DOORS || toolbox->picking ? 1 : toolbox->width;
    stroke->hollow = false;
    stroke->from = stroke->to = spot_at(job, place);
}

static int steps_between(Spot from, Spot to) {
    return max_int(abs(to.column - from.column), abs(to.row - from.row));
}

/* A line takes each diagonal step as two straight ones, since nothing can squeeze between corners.
 */
int stroke_span_count(const Stroke *stroke) {
    if (stroke->shape == SHAPE_RECTANGLE) return stroke->hollow ? SIDES_OF_A_RECTANGLE : 1;
    return 2 * steps_between(stroke->from, stroke->to) + 1;
}

static Span span_between(Spot a, Spot b) {
    return (Span){{min_int(a.column, b.column), min_int(a.row, b.row)},
                  {max_int(a.column, b.column), max_int(a.row, b.row)}};
}

static int along(int from, int to, int step, int steps) {
    return steps == 0 ? from
                      : (int)roundf(lerp((float)from, (float)to, (float)step / (float)steps));
}

static Span dab(const Stroke *stroke, Spot middle) {
    int before = (stroke->width - 1) / 2, after = stroke->width / 2;
    return (Span){{middle.column - before, middle.row - before},
                  {middle.column + after, middle.row + after}};
}

Span stroke_span(const Stroke *stroke, int index) {
    Spot from = stroke->from, to = stroke->to;
    if (stroke->shape == SHAPE_FILL) return (Span){to, to};
    if (stroke->shape == SHAPE_RECTANGLE) {
        Spot corners[] = {from, {to.column, from.row}, to, {from.column, to.row}, from};
        return stroke->hollow ? span_between(corners[index], corners[index + 1])
                              : span_between(from, to);
    }
    int steps = steps_between(from, to);
    return dab(stroke, (Spot){along(from.column, to.column, (index + 1) / 2, steps),
                              along(from.row, to.row, index / 2, steps)});
}

/* Heights and ceilings pass over walls, but a hill's corners are shared with them. */
static bool may_touch(const Editor *editor, Spot spot) {
    const Level *level = editor_level(editor);
    Job job = editor->stroke.job;
    int corners = job_types[job].on_corners;
    if (spot.column < 0 || spot.column >= level->width + corners || spot.row < 0 ||
        spot.row >= level->height + corners)
        return false;
    CellKind kind = level_cell(level, spot.column, spot.row)->kind;
    if (toolbox_only_repaints(&editor->toolbox) && job <= JOB_FLOOR)
        return kind == (job == JOB_WALL ? CELL_WALL : CELL_FLOOR);
    return corners || job == JOB_WALL || job_types[job].opens || kind != CELL_WALL;
}

static void take(Editor *editor, Spot spot) {
    Stroke *stroke = &editor->stroke;
    if (!may_touch(editor, spot)) return;
    uint32_t *visit = &stroke->visits[spot.row * CORNERS_ACROSS + spot.column];
    if (*visit != stroke->pass) stroke->spots[stroke->count++] = spot;
    *visit = stroke->pass;
}

static void take_span(Editor *editor, Span span) {
    Spot high = {min_int(span.high.column, LEVEL_MAX_SIDE), min_int(span.high.row, LEVEL_MAX_SIDE)};
    for (int row = max_int(span.low.row, 0); row <= high.row; row++)
        for (int column = max_int(span.low.column, 0); column <= high.column; column++)
            take(editor, (Spot){column, row});
}

/* A fill spreads over what looks the same to the page of the palette that is up. */
static bool is_alike(const Editor *editor, Spot first, Spot second) {
    const Cell *a = level_cell(editor_level(editor), first.column, first.row);
    const Cell *b = level_cell(editor_level(editor), second.column, second.row);
    if (editor->toolbox.mode == MODE_CEILINGS)
        return b->kind != CELL_DOOR && a->sky == b->sky && a->ceiling == b->ceiling &&
               a->ceiling_texture == b->ceiling_texture;
    if (editor->toolbox.mode != MODE_GROUND)
        return a->kind == b->kind && a->texture == b->texture && a->lift == b->lift &&
               a->harm == b->harm;
    return (a->kind == CELL_WALL) == (b->kind == CELL_WALL) &&
           max_int(document_steps_at(editor->document, LAYER_FLOOR, first), 0) ==
               max_int(document_steps_at(editor->document, LAYER_FLOOR, second), 0);
}

/* The list of spots is its own queue. */
static void take_region(Editor *editor) {
    static const Spot ways[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    Stroke *stroke = &editor->stroke;
    take(editor, stroke->from);
    for (int next = 0; next < stroke->count; next++)
        for (const Spot *way = ways; way < ways + COUNT_OF(ways); way++) {
            Spot spot = {stroke->spots[next].column + way->column,
                         stroke->spots[next].row + way->row};
            if (is_alike(editor, stroke->from, spot)) take(editor, spot);
        }
}

/* Grows the grid until there is a wall all round the shape. */
static void make_room(Editor *editor) {
    Stroke *stroke = &editor->stroke;
    const Level *level = editor_level(editor);
    Span span = span_between(stroke->from, stroke->to);
    if (stroke->shape != SHAPE_RECTANGLE)
        span = (Span){dab(stroke, span.low).low, dab(stroke, span.high).high};
    int west = max_int(1 - span.low.column, 0), north = max_int(1 - span.low.row, 0);
    int east = max_int(span.high.column + 2 - level->width, 0);
    int south = max_int(span.high.row + 2 - level->height, 0);
    if (west + north + east + south == 0) return;
    editor->view_fits = false; /* or the level would slide away from under the pointer */
    if (!editor_edited(editor, document_resize(editor->document, west, north, east, south))) return;
    stroke->from = (Spot){stroke->from.column + west, stroke->from.row + north};
    stroke->to = (Spot){stroke->to.column + west, stroke->to.row + north};
    stroke->pass++;
}

static void apply(Editor *editor, Spot origin) {
    Stroke *stroke = &editor->stroke;
    bool filling = stroke->shape == SHAPE_FILL;
    if (job_types[stroke->job].opens && !filling && !toolbox_only_repaints(&editor->toolbox))
        make_room(editor);
    stroke->count = 0;
    if (filling) take_region(editor);
    for (int index = 0; !filling && index < stroke_span_count(stroke); index++)
        take_span(editor, stroke_span(stroke, index));
    if (stroke->count == 0) return;
    editor_edited(editor, toolbox_apply(&editor->toolbox, stroke->job, editor->document,
                                        (Spots){stroke->spots, stroke->count}, origin, stroke->to));
}

static bool acts_at_once(const Stroke *stroke) {
    return stroke->shape == SHAPE_BRUSH || stroke->shape == SHAPE_FILL;
}

void stroke_begin(Editor *editor) {
    Stroke *stroke = &editor->stroke;
    editor_open_step(editor);
    stroke->pass++;
    if (acts_at_once(stroke)) apply(editor, stroke->from);
}

void stroke_continue(Editor *editor, Vec2 place, bool hollow) {
    Stroke *stroke = &editor->stroke;
    Spot to = spot_at(stroke->job, place), origin = stroke->from;
    stroke->hollow = hollow && stroke->job != JOB_RAMP;
    if (steps_between(stroke->to, to) == 0 || stroke->shape == SHAPE_FILL) return;
    if (stroke->shape != SHAPE_BRUSH) {
        stroke->to = to;
        return;
    }
    stroke->from = stroke->to;
    stroke->to = to;
    apply(editor, origin);
    stroke->from = origin;
}

void stroke_end(Editor *editor) {
    if (!acts_at_once(&editor->stroke)) apply(editor, editor->stroke.from);
}
