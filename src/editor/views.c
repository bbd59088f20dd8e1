/* The two views: their buttons, and what the pointer and keys do on them. */
#include "editor/parts.h"
#include "math/angle.h"
#include "ui/shapes.h"

#include <stdio.h>

#define LEAST_CELL 0.5f /* points */
#define LARGEST_CELL 200.0f
#define LARGEST_FITTED_CELL 50.0f /* so that a small level has room round it to grow into */
#define LEAST_CELL_TO_LOOK_AT 24.0f
#define FIT_MARGIN 24.0f
#define ZOOM_PER_NOTCH 1.2f
#define FLYING_SPEED 3.0f /* cells a second */
#define HURRY 3.0f
#define TURNING_SPEED 110.0f /* degrees a second */
#define DEGREES_PER_POINT 0.3f
#define CELLS_PER_NOTCH 0.5f
#define LONGEST_FLIGHT_SECONDS 0.05f /* in one update, which may follow a long sleep */
#define LEAST_AIM 8.0f               /* points from the camera, before a drag turns it */

static void zoom(Editor *editor, Vec2 point, float notches) {
    float cell = editor->view.cell * powf(ZOOM_PER_NOTCH, notches);
    editor->view = plan_zoomed(editor->view, point, clamp_float(cell, LEAST_CELL, LARGEST_CELL));
    editor->view_fits = false;
}

void views_look_at(Editor *editor, Vec2 place) {
    editor->view.center = place;
    editor->view.cell = max_float(editor->view.cell, LEAST_CELL_TO_LOOK_AT);
    editor->view_fits = false;
}

static void place_view(Editor *editor, Box box) {
    PlanView *view = &editor->view;
    if (editor->view_fits) *view = plan_fit(box_inset(box, FIT_MARGIN), editor_level(editor));
    if (editor->view_fits) view->cell = clamp_float(view->cell, LEAST_CELL, LARGEST_FITTED_CELL);
    view->box = box;
    view->center = vec2(clamp_float(view->center.x, -LEVEL_MAX_SIDE, 2 * LEVEL_MAX_SIDE),
                        clamp_float(view->center.y, -LEVEL_MAX_SIDE, 2 * LEVEL_MAX_SIDE));
}

static bool button_on_left(Editor *editor, Box *bar, PushButton button) {
    Box box = box_cut_left(bar, widget_button_width(&editor->widgets, button));
    return widget_button(&editor->widgets, box, button);
}

static void toggle_cover(Editor *editor) {
    Review *review = &editor->review;
    review->shows_cover = !review->shows_cover;
    review_restart_cover(review, editor_level(editor));
    if (review->shows_cover && !review->cover)
        editor_remark(editor, INK_HAZARD, "Place a gunner to see where it can hit");
}

static void run_top_bar(Editor *editor, Box bar) {
    Vec2 middle = box_center(editor->view.box);
    if (button_on_left(editor, &bar, (PushButton){"-", .hint = "Zoom out, as the wheel does"}))
        zoom(editor, middle, -2);
    if (button_on_left(editor, &bar, (PushButton){"+", .hint = "Zoom in, as the wheel does"}))
        zoom(editor, middle, 2);
    if (button_on_left(editor, &bar,
                       (PushButton){"Fit", "Show the whole level", .key = PRESS_HOME}))
        editor->view_fits = true;
    if (button_on_left(editor, &bar,
                       (PushButton){"Route", "Show a way from the start to the exit", 'o',
                                    .lit = editor->shows_route}))
        editor->shows_route = !editor->shows_route;
    if (button_on_left(editor, &bar,
                       (PushButton){"Cover", "Show where the gunner that was last selected can hit",
                                    'c', .lit = editor->review.shows_cover}))
        toggle_cover(editor);
}

static void draw_notice(const Editor *editor, Box box, const char *text) {
    const Widgets *widgets = &editor->widgets;
    TextStyle style = widget_style(INK_QUIET, ALIGN_CENTER);
    style.limit = box.width - 2 * WIDGET_PADDING;
    canvas_fill(&widgets->canvas, box, INK_NIGHT);
    widget_text(widgets, box, text, style);
}

static void draw_preview(Editor *editor, Box box) {
    const Level *level = editor_level(editor);
    bool readable = document_is_readable(editor->document);
    bool pictured = preview_draw(&editor->preview, &editor->widgets.canvas, box);
    if (!readable)
        draw_notice(editor, box, "The 3D view waits until the map can be read");
    else if (!pictured)
        draw_notice(editor, box, "Lighting the level...");
    else if (level_cell_at(level, editor->preview.camera.place)->kind == CELL_WALL)
        draw_notice(editor, box, "The camera is in a wall: Ctrl+drag to place it");
}

static void run_preview(Editor *editor, Box box) {
    Widgets *widgets = &editor->widgets;
    Box bar = box_cut_bottom(&box, WIDGET_HEIGHT);
    PushButton swap = {"Swap", "Trade the places of the two views", .key = PRESS_TAB};
    if (widgets->canvas.image.pixels) draw_preview(editor, box);
    if (widget_button(widgets, box_cut_right(&bar, widget_button_width(widgets, swap)), swap))
        editor->views_swapped = !editor->views_swapped;
    widget_key_hint(widgets, &bar, editor->options.flying_keys, "fly");
    widget_key_hint(widgets, &bar, editor->options.rising_keys, "down, up");
    widget_key_hint(widgets, &bar, "Drag", "look");
}

static void draw_remark(const Editor *editor, Box box) {
    const Remark *remark = &editor->remark;
    if (editor->seconds >= remark->until) return;
    TextStyle style = widget_style(INK_TEXT, ALIGN_LEFT);
    Box panel = box_inset(box, WIDGET_PADDING);
    float width = widget_text_width(&editor->widgets, remark->text, style) + 1;
    panel.width = min_float(panel.width, width + 3 * WIDGET_PADDING);
    Box text = {panel.x + 2 * WIDGET_PADDING, panel.y + WIDGET_PADDING,
                panel.width - 3 * WIDGET_PADDING, box.height};
    panel.height = widget_paragraph_height(&editor->widgets, text.width, remark->text, style) +
                   1.5f * WIDGET_PADDING;
    shape_panel(&editor->widgets.canvas, panel, WIDGET_CHAMFER, INK_BOARD);
    canvas_fill(&editor->widgets.canvas,
                (Box){panel.x, panel.y, WIDGET_GAP, panel.height - WIDGET_CHAMFER}, remark->ink);
    widget_paragraph(&editor->widgets, &text, remark->text, style);
}

void views_run(Editor *editor) {
    Box top = editor->layout.top_view, bar = box_cut_bottom(&top, WIDGET_HEIGHT);
    if (editor_level(editor)) {
        place_view(editor, top);
        if (editor->widgets.canvas.image.pixels) views_draw_top(editor, &editor->widgets.canvas);
        run_top_bar(editor, bar);
    } else {
        draw_notice(editor, top, "This file has no grid to show");
    }
    run_preview(editor, editor->layout.preview);
    draw_remark(editor, editor->views_swapped ? editor->layout.preview : top);
}

static Drag press_with_tool(Editor *editor, const Gesture *gesture, Vec2 place) {
    Toolbox *toolbox = &editor->toolbox;
    bool opposite = gesture->pressed == MOUSE_RIGHT;
    if (!toolbox_makes_strokes(toolbox) && opposite) {
        handling_delete(editor, piece_under(editor, gesture->pointer));
        return DRAG_NONE;
    }
    if (!toolbox_makes_strokes(toolbox))
        return handling_press(editor, gesture->pointer) ? DRAG_PIECE : DRAG_NONE;
    if (toolbox->picking) {
        toolbox_pick(toolbox, editor->document,
                     (Spot){floor_to_int(place.x), floor_to_int(place.y)});
        return DRAG_NONE;
    }

    stroke_aim(&editor->stroke, toolbox, place, opposite);
    stroke_begin(editor);
    return DRAG_STROKE;
}

static Drag press(Editor *editor, const Gesture *gesture) {
    Vec2 place = plan_place(editor->view, gesture->pointer);
    editor->last_pointer = gesture->pointer;
    if (box_contains(editor->layout.preview, gesture->pointer)) return DRAG_LOOK;
    if (!box_contains(editor->view.box, gesture->pointer)) return DRAG_NONE;
    if (gesture->pressed == MOUSE_MIDDLE) return DRAG_PAN;
    if (!gesture->ctrl) return press_with_tool(editor, gesture, place);
    editor->preview.camera = (Viewpoint){.place = place, .facing = editor->preview.camera.facing};
    return DRAG_CAMERA;
}

static void aim_camera(Editor *editor, Vec2 point) {
    Viewpoint *camera = &editor->preview.camera;
    Vec2 way = vec2_subtract(point, plan_point(editor->view, camera->place));
    if (vec2_length(way) >= LEAST_AIM) camera->facing = angle_of(way);
}

static void drag(Editor *editor, const Gesture *gesture) {
    Vec2 moved = vec2_subtract(gesture->pointer, editor->last_pointer);
    Box box = editor->view.box;
    /* A stroke stops at the view's edge, so nothing is painted unseen. */
    Vec2 point = vec2(clamp_float(gesture->pointer.x, box.x, box.x + box.width),
                      clamp_float(gesture->pointer.y, box.y, box.y + box.height));
    switch (editor->drag) {
    case DRAG_STROKE:
        stroke_continue(editor, plan_place(editor->view, point), gesture->shift);
        if (!gesture->held) stroke_end(editor);
        break;
    case DRAG_PIECE: handling_drag(editor, point); break;
    case DRAG_PAN:
        editor->view.center = vec2_along(editor->view.center, moved, -1 / editor->view.cell);
        editor->view_fits = false;
        break;
    case DRAG_CAMERA: aim_camera(editor, point); break;
    case DRAG_LOOK:
        preview_move(&editor->preview, editor_level(editor), vec3(0, 0, 0),
                     vec2_scale(vec2(moved.x, -moved.y), DEGREES_PER_POINT));
        break;
    case DRAG_NONE: break;
    }
}

void views_update(Editor *editor, float seconds) {
    const Gesture *gesture = &editor->widgets.gesture;
    float flight = min_float(seconds, LONGEST_FLIGHT_SECONDS);
    Vec3 travel = vec3_scale(gesture->fly, FLYING_SPEED * flight * (gesture->shift ? HURRY : 1));
    if (box_contains(editor->layout.preview, gesture->pointer))
        travel.x += gesture->wheel * CELLS_PER_NOTCH;
    if (gesture->wheel != 0 && box_contains(editor->view.box, gesture->pointer))
        zoom(editor, gesture->pointer, gesture->wheel);
    if (gesture->key == PRESS_ESCAPE) {
        editor->handling.piece = PIECE_NONE;
        editor->toolbox.picking = false;
    }
    if (gesture->pressed && editor->drag == DRAG_NONE) editor->drag = press(editor, gesture);
    drag(editor, gesture);
    preview_move(&editor->preview, editor_level(editor), travel,
                 vec2_scale(gesture->turn, TURNING_SPEED * flight));
}
