/* The top view's picture: the plan, and all that the editor marks on it. */
#include "editor/parts.h"
#include "math/angle.h"
#include "ui/shapes.h"

#include <stdio.h>

#define INK_SKY 0xff4a5f96
#define INK_CAMERA 0xffffffff
#define LEAST_CELL_FOR_CEILINGS 5.0f /* points */
#define LEAST_CELL_FOR_DOTS 10.0f
#define LEAST_CELL_FOR_NUMBERS 26.0f
#define LEAST_COVER_SQUARE 2.0f
#define OUTLINE 2.0f
#define GHOST 0.35f /* the opacity of what a stroke is about to cover */
#define CAMERA_RADIUS 4.0f
#define CAMERA_CONE 44.0f
#define FINDING_RADIUS 8.0f

static void outline(const Canvas *canvas, Box box, Ink ink) {
    canvas_fill(canvas, (Box){box.x, box.y, box.width, OUTLINE}, ink);
    canvas_fill(canvas, (Box){box.x, box.y + box.height - OUTLINE, box.width, OUTLINE}, ink);
    canvas_fill(canvas, (Box){box.x, box.y, OUTLINE, box.height}, ink);
    canvas_fill(canvas, (Box){box.x + box.width - OUTLINE, box.y, OUTLINE, box.height}, ink);
}

static Span cells_in_sight(const Editor *editor) {
    const Level *level = editor_level(editor);
    Box box = editor->view.box;
    Vec2 low = plan_place(editor->view, vec2(box.x, box.y));
    Vec2 high = plan_place(editor->view, vec2(box.x + box.width, box.y + box.height));
    return (Span){{max_int(floor_to_int(low.x), 0), max_int(floor_to_int(low.y), 0)},
                  {min_int(floor_to_int(high.x), level->width - 1),
                   min_int(floor_to_int(high.y), level->height - 1)}};
}

/* Dots carry the grid on over the void, to show that floor may be drawn there too. */
static void draw_beyond(const Editor *editor, const Canvas *canvas) {
    PlanView view = editor->view;
    if (view.cell < LEAST_CELL_FOR_DOTS) return;
    Vec2 low = plan_place(view, vec2(view.box.x, view.box.y));
    Vec2 high = plan_place(view, vec2(view.box.x + view.box.width, view.box.y + view.box.height));
    for (int row = floor_to_int(low.y); row <= floor_to_int(high.y); row++)
        for (int column = floor_to_int(low.x); column <= floor_to_int(high.x); column++) {
            Box cell = plan_cell_box(view, column, row);
            if (column < 0 || row < 0 || (float)column > editor->size.x ||
                (float)row > editor->size.y)
                canvas_fill(canvas, (Box){cell.x - 1, cell.y - 1, 2, 2}, INK_WIDGET_HOVERED);
        }
}

static void draw_ceiling(const Editor *editor, const Canvas *canvas, const Cell *cell, Box box) {
    if (cell->sky) {
        canvas_fill(canvas, box, INK_SKY);
        return;
    }
    thumbnails_draw_texture(&editor->thumbnails, canvas, cell->ceiling_texture, box);
    if (box.width < LEAST_CELL_FOR_NUMBERS) return;
    char height[16];
    TextStyle style = widget_style(INK_TEXT, ALIGN_CENTER);
    style.limit = box.width - WIDGET_GAP;
    snprintf(height, sizeof height, "%.3g", (double)cell->ceiling);
    canvas_fill(canvas, box, ink_faded(INK_NIGHT, GHOST));
    font_draw(editor->widgets.font, canvas, box_center(box), height, style);
}

static void draw_ceilings(const Editor *editor, const Canvas *canvas) {
    Span span = cells_in_sight(editor);
    if (editor->view.cell < LEAST_CELL_FOR_CEILINGS) return;
    for (int row = span.low.row; row <= span.high.row; row++)
        for (int column = span.low.column; column <= span.high.column; column++) {
            const Cell *cell = level_cell(editor_level(editor), column, row);
            if (cell->kind != CELL_WALL)
                draw_ceiling(editor, canvas, cell, plan_cell_box(editor->view, column, row));
        }
    for (int pillar = 1; pillar <= editor_level(editor)->pillar_count; pillar++)
        shape_disc(canvas, piece_circle(editor, pillar), INK_BOARD);
}

static const struct {
    const char *label;
    Ink ink;
    float opacity;
} exposures[] = {[EXPOSURE_SAFE] = {"Safe", INK_GREEN, 0.22f},
                 [EXPOSURE_TANGENT] = {"Hit past an edge", INK_HAZARD, 0.7f},
                 [EXPOSURE_DIRECT] = {"In plain sight", INK_DANGER, 0.42f}};

static void draw_cover(const Editor *editor, const Canvas *canvas) {

    Span span = cells_in_sight(editor);
    int across = clamp_int((int)(editor->view.cell / LEAST_COVER_SQUARE), 1, COVER_POINTS_PER_CELL);
    float step = 1 / (float)across, side = step * editor->view.cell;
    for (int y = span.low.row * across; y < (span.high.row + 1) * across; y++)
        for (int x = span.low.column * across; x < (span.high.column + 1) * across; x++) {
            Vec2 middle = vec2(((float)x + 0.5f) * step, ((float)y + 0.5f) * step);
            Exposure exposure = cover_at(editor->review.cover, middle);
            Vec2 point = plan_point(editor->view, middle);
            if (exposure != EXPOSURE_UNKNOWN)
                canvas_fill(canvas, (Box){point.x - side / 2, point.y - side / 2, side, side},
                            ink_faded(exposures[exposure].ink, exposures[exposure].opacity));
        }
    Circle gunner = {plan_point(editor->view, editor->review.gunner), editor->view.cell / 2};
    shape_ring(canvas, gunner, OUTLINE, INK_DANGER);
}

static void draw_cover_key(const Editor *editor, const Canvas *canvas) {
    Box rest = editor->view.box, bar = box_cut_bottom(&rest, WIDGET_HEIGHT);
    TextStyle style = widget_style(INK_TEXT, ALIGN_LEFT);
    canvas_fill(canvas, bar, INK_PANEL);
    for (int exposure = EXPOSURE_SAFE; exposure < COUNT_OF(exposures); exposure++) {
        const char *label = exposures[exposure].label;
        Box swatch = box_cut_left(&bar, bar.height - WIDGET_PADDING);
        shape_disc(canvas, (Circle){vec2_add(box_center(swatch), vec2(WIDGET_GAP, 0)), WIDGET_GAP},
                   exposures[exposure].ink);
        widget_text(&editor->widgets,
                    box_cut_left(&bar, widget_text_width(&editor->widgets, label, style)), label,
                    style);
    }
}

static void draw_route(const Editor *editor, const Canvas *canvas) {
    const CheckReport *report = &editor->review.report;
    for (int index = 1; index < report->route_count; index++)
        shape_line(canvas, plan_point(editor->view, vec3_plan(report->route[index - 1])),
                   plan_point(editor->view, vec3_plan(report->route[index])), OUTLINE,
                   ink_faded(INK_GREEN, 0.7f));
}

static void draw_camera(const Editor *editor, const Canvas *canvas) {
    Viewpoint camera = editor->preview.camera;
    Vec2 eye = plan_point(editor->view, camera.place);
    Vec2 left =
        vec2_along(eye, angle_direction(camera.facing - PREVIEW_FIELD_OF_VIEW / 2), CAMERA_CONE);
    Vec2 right =
        vec2_along(eye, angle_direction(camera.facing + PREVIEW_FIELD_OF_VIEW / 2), CAMERA_CONE);
    Vec2 cone[] = {eye, left, vec2_along(eye, angle_direction(camera.facing), CAMERA_CONE), right};
    shape_polygon(canvas, cone, COUNT_OF(cone), ink_faded(INK_CAMERA, GHOST / 2));
    shape_line(canvas, eye, left, OUTLINE / 2, INK_CAMERA);
    shape_line(canvas, eye, right, OUTLINE / 2, INK_CAMERA);
    shape_disc(canvas, (Circle){eye, CAMERA_RADIUS + 1}, INK_NIGHT);
    shape_disc(canvas, (Circle){eye, CAMERA_RADIUS}, INK_CAMERA);
}

/* Findings about one place take turns round its ring. */
static float badge_angle(const Finding *findings, int index) {
    const float first = -45, apart = 50;
    float angle = first;
    for (int earlier = 0; earlier < index; earlier++)
        if (findings[earlier].x == findings[index].x && findings[earlier].y == findings[index].y)
            angle += apart;
    return angle;
}

static void draw_findings(const Editor *editor, const Canvas *canvas) {
    const Diagnostics *findings = &editor->review.findings;
    for (int index = findings->count - 1; index >= 0; index--) {
        const Finding *finding = &findings->findings[index];
        if (!finding->is_located) continue;
        Vec2 point = plan_point(editor->view, vec2(finding->x, finding->y));
        Circle ring = {point, max_float(editor->view.cell / 2, FINDING_RADIUS)};
        shape_ring(canvas, ring, OUTLINE, finding_ink(finding));
        Vec2 corner =
            vec2_along(point, angle_direction(badge_angle(findings->findings, index)), ring.radius);
        finding_draw_badge(editor, canvas, index, (Circle){corner, FINDING_RADIUS});
    }
}

static void draw_selection(const Editor *editor, const Canvas *canvas, int piece) {
    Circle body = piece_circle(editor, piece), knob = piece_knob(editor, piece);
    Thing thing = piece_thing(editor->document, piece);
    float reach = thing.kind == THING_LIGHT ? thing.lamp.range : 0;
    if (thing.kind == THING_ARM || thing.kind == THING_CRANE) reach = thing.reach;
    if (reach > 0)
        shape_ring(canvas, (Circle){body.center, reach * editor->view.cell}, 1,
                   ink_faded(INK_SODIUM, 0.6f));
    shape_ring(canvas, (Circle){body.center, body.radius + 2 * OUTLINE}, OUTLINE, INK_SODIUM);
    if (knob.radius == 0) return;
    Vec2 way = vec2_normalize(vec2_subtract(knob.center, body.center));
    shape_line(canvas, vec2_along(body.center, way, body.radius + OUTLINE), knob.center, OUTLINE,
               INK_SODIUM);
    shape_disc(canvas, (Circle){knob.center, knob.radius + 1}, INK_NIGHT);
    shape_disc(canvas, knob, INK_SODIUM);
}

static Box span_box(const Editor *editor, const Stroke *stroke, Span span) {
    PlanView view = editor->view;
    Box low = plan_cell_box(view, span.low.column, span.low.row);
    Box high = plan_cell_box(view, span.high.column + 1, span.high.row + 1);
    float shift = job_types[stroke->job].on_corners ? view.cell / 2 : 0;
    return (Box){low.x - shift, low.y - shift, high.x - low.x, high.y - low.y};
}

static void draw_stroke(const Editor *editor, const Canvas *canvas, Vec2 place) {
    Stroke stroke = editor->stroke;
    if (editor->drag != DRAG_STROKE) stroke_aim(&stroke, &editor->toolbox, place, false);
    if (stroke.shape == SHAPE_BRUSH) stroke.from = stroke.to;
    Ink ink = editor->toolbox.picking ? INK_CYAN : INK_SODIUM;
    for (int index = 0; index < stroke_span_count(&stroke); index++) {
        Box box = span_box(editor, &stroke, stroke_span(&stroke, index));
        if (stroke.shape != SHAPE_BRUSH && editor->drag == DRAG_STROKE)
            canvas_fill(canvas, box, ink_faded(ink, GHOST));
        outline(canvas, box, ink);
    }
}

/* What a click would do. */
static void draw_pointer(const Editor *editor, const Canvas *canvas, Vec2 point) {
    Vec2 place = plan_place(editor->view, point);
    if (toolbox_makes_strokes(&editor->toolbox)) {
        draw_stroke(editor, canvas, place);
        return;
    }
    int piece = piece_under(editor, point);
    ThingKind kind = editor->toolbox.thing;
    Thing ghost = {.kind = kind,
                   .position = vec3_at(handling_snap(editor, place), 0),
                   .radius = thing_types[kind].radius};
    if (piece == PIECE_NONE && editor->toolbox.mode != MODE_THINGS) return;
    Circle circle =
        piece != PIECE_NONE ? piece_circle(editor, piece) : plan_thing_circle(editor->view, &ghost);
    Box box = {circle.center.x, circle.center.y, 0, 0};
    if (piece == PIECE_NONE)
        thumbnails_draw_thing(&editor->thumbnails, canvas, kind, box_inset(box, -circle.radius));
    shape_ring(canvas, (Circle){circle.center, circle.radius + 2 * OUTLINE}, 1, INK_TEXT);
}

void views_draw_top(const Editor *editor, const Canvas *whole) {
    Canvas canvas = canvas_clipped(whole, editor->view.box);
    Plan plan = {editor_level(editor), &editor->thumbnails, editor->widgets.font, editor->view,
                 true};
    Gesture gesture = editor->widgets.gesture;
    bool overhead = editor->toolbox.mode == MODE_CEILINGS;
    bool covered = editor->review.cover && !overhead;
    plan_draw_ground(&plan, &canvas);
    draw_beyond(editor, &canvas);
    if (overhead) draw_ceilings(editor, &canvas);
    if (covered) draw_cover(editor, &canvas);
    if (editor->shows_route) draw_route(editor, &canvas);
    plan_draw_things(&plan, &canvas);
    draw_camera(editor, &canvas);
    draw_findings(editor, &canvas);
    if (editor->drag == DRAG_STROKE ||
        (box_contains(editor->view.box, gesture.pointer) && !gesture.ctrl))
        draw_pointer(editor, &canvas, gesture.pointer);
    if (editor->handling.piece != PIECE_NONE)
        draw_selection(editor, &canvas, editor->handling.piece);
    if (covered) draw_cover_key(editor, &canvas);
}
