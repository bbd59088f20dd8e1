#include "editor/parts.h"
#include "editor/text/image_paths.h"

#include <stdarg.h>
#include <stdio.h>

#define HEADER_HEIGHT 42.0f
#define FOOTER_HEIGHT 26.0f
#define PALETTE_WIDTH 246.0f
#define SIDE_SHARE 0.34f /* of the width, for the small view and what is under it */
#define WIDEST_SIDE 560.0f
#define SMALL_VIEW_SHAPE 0.72f /* height over width */
#define TALLEST_SMALL_VIEW 330.0f
#define REMARK_SECONDS 5.0
/* A large level is lit and checked only once the edits have paused for this long. */
#define PAUSE_SECONDS 0.25
enum { LARGE_LEVEL_CELLS = 64 * 64 };

static Layout lay_out(Vec2 size, bool views_swapped) {
    Box rest = {0, 0, size.x, size.y};
    Layout layout = {.header = box_cut_top(&rest, HEADER_HEIGHT)};
    layout.footer = box_cut_bottom(&rest, FOOTER_HEIGHT);
    layout.palette = box_cut_left(&rest, PALETTE_WIDTH);
    layout.details = box_cut_right(&rest, min_float(roundf(SIDE_SHARE * size.x), WIDEST_SIDE));
    Box small =
        box_cut_top(&layout.details,
                    min_float(roundf(SMALL_VIEW_SHAPE * layout.details.width), TALLEST_SMALL_VIEW));
    layout.top_view = views_swapped ? small : rest;
    layout.preview = views_swapped ? rest : small;
    return layout;
}

/* A grid that grows or shrinks at its north or west carries all in it along. The player's start
 * tells how far, so that the views can stay on the same spot, through undoing too. */
static void follow_grid(Editor *editor, const Level *level) {
    Vec2 size = vec2((float)level->width, (float)level->height), start = vec3_plan(level->start);
    Vec2 shift = vec2_subtract(start, editor->start);
    Viewpoint *camera = &editor->preview.camera;
    if (editor->size.x == 0) {
        *camera = (Viewpoint){.place = start, .facing = level->start_facing};
    } else if (vec2_distance(size, editor->size) > 0) {
        editor->view.center = vec2_add(editor->view.center, shift);
        editor->review.gunner = vec2_add(editor->review.gunner, shift);
        camera->place = vec2_add(camera->place, shift);
    }
    editor->size = size;
    editor->start = start;
}

/* The pictures in hand stay the same files when the map moves to another folder, or back. */
static void follow_home(Editor *editor) {
    const char *home = document_home(editor->document);
    if (home == editor->home) return;
    Arena scratch = {0};
    for (int job = 0; job < TEXTURED_JOBS; job++) {
        Value *texture = &editor->toolbox.textures[job], old = *texture;
        snprintf(texture->text, sizeof texture->text, "%s",
                 image_paths_rename(&scratch, old.text, editor->home, home));
    }
    arena_free(&scratch);
    editor->home = home;
}

void editor_catch_up(Editor *editor) {
    const Level *level = editor_level(editor);
    if (editor->revision == document_revision(editor->document)) return;
    editor->revision = document_revision(editor->document);
    editor->changed_at = editor->seconds;
    editor->drawn = false;
    follow_home(editor);
    if (!level) return;
    if (editor->handling.piece >= document_piece_count(editor->document))
        editor->handling.piece = PIECE_NONE;
    Arena scratch = {0};
    AssetFolders folders = {arena_print(&scratch, "%s/assets", level->folder),
                            editor->options.stock_assets};
    thumbnails_load(&editor->thumbnails, level, folders, editor->options.load_image);
    arena_free(&scratch);
    follow_grid(editor, level);
    review_restart_cover(&editor->review, level);
}

/* The first walls and floors that are painted match those round the start. */
static void match_toolbox(Editor *editor, const Level *level) {
    toolbox_pick(&editor->toolbox, editor->document,
                 (Spot){(int)level->start.x, (int)level->start.y});
    toolbox_pick(&editor->toolbox, editor->document, (Spot){-1, -1});
}

Editor *editor_open(Document *document, bool has_file, EditorOptions options) {
    Arena arena = {0};
    Editor *editor = ARENA_NEW(&arena, Editor, 1);
    editor->stroke = stroke_create(&arena);
    editor->arena = arena;
    editor->options = options;
    editor->document = document;
    editor->home = document_home(document);
    editor->filing.has_file = has_file;
    editor->revision = document_revision(document) - 1;
    editor->preview.options = (RendererOptions){.folders.stock = options.stock_assets,
                                                .load_image = options.load_image,
                                                .workers = options.workers};
    editor->toolbox = default_toolbox;
    editor->handling.piece = PIECE_NONE;
    editor->widgets = (Widgets){.font = options.font, .canvas.scale = 1};
    editor->view_fits = editor->shows_route = true;
    editor_catch_up(editor);
    if (editor_level(editor)) match_toolbox(editor, editor_level(editor));
    recovery_offer(editor);
    return editor;
}

void editor_close(Editor *editor) {
    preview_free(&editor->preview);
    review_free(&editor->review);
    thumbnails_free(&editor->thumbnails);
    document_free(editor->document);
    Arena arena = editor->arena;
    arena_free(&arena);
}

void editor_remark(Editor *editor, Ink ink, const char *format, ...) {
    editor->remark = (Remark){.ink = ink, .until = editor->seconds + REMARK_SECONDS};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(editor->remark.text, sizeof editor->remark.text, format, arguments);
    va_end(arguments);
    editor->drawn = false;
}

bool editor_edited(Editor *editor, bool accepted) {
    if (!accepted)
        editor_remark(editor, INK_HAZARD, "Not done: %s", document_refusal(editor->document));
    editor_catch_up(editor);
    return accepted;
}

void editor_open_step(Editor *editor) {
    if (!editor->step_is_open) document_begin_step(editor->document);
    editor->step_is_open = true;
}

static void let_go(Editor *editor) {
    if (editor->step_is_open) document_end_step(editor->document);
    editor->step_is_open = false;
    editor->drag = DRAG_NONE;
    editor->widgets.dragged = vec2(0, 0);
}

static bool is_dragging(const Editor *editor) {
    return editor->drag != DRAG_NONE || editor->widgets.dragged.x > 0;
}

static void run_panels(Editor *editor) {
    Layout layout = editor->layout;
    Box details = box_inset(layout.details, WIDGET_PADDING);
    palette_run(editor, box_inset(layout.palette, WIDGET_PADDING));
    views_run(editor);
    inspector_run_piece(editor, &details);
    inspector_run_mechanism(editor, &details);
    findings_run(editor, details);
    header_run(editor, layout.header); /* last, so that Save finds what was being typed */
}

/* A dialog, a field or a drag keeps the keys from everything else, and a dialog the pointer too. */
static void run_screen(Editor *editor) {
    Widgets *widgets = &editor->widgets;
    Gesture whole = widgets->gesture;
    bool asking = editor->dialog != DIALOG_NONE;
    widgets->hovered = widgets->hint = NULL;
    if (asking || editor->drag != DRAG_NONE) widgets->gesture = (Gesture){.pointer = {-1, -1}};
    if (is_dragging(editor)) widgets->gesture.key = 0;
    run_panels(editor);
    if (asking || editor->drag != DRAG_NONE) widgets->gesture = whole;
    if (asking) dialog_run(editor);
    footer_run(editor, editor->layout.footer);
}

static void cancel_drag(Editor *editor) {
    if (editor->step_is_open) document_rewind_step(editor->document);
    editor->handling.piece = PIECE_NONE;
    let_go(editor);
    editor_catch_up(editor);
}

static bool is_idle(Gesture now, Gesture before) {
    return !now.pressed && !now.key && !now.text && now.wheel == 0 && now.held == before.held &&
           now.shift == before.shift && now.ctrl == before.ctrl && vec3_length(now.fly) == 0 &&
           vec2_length(now.turn) == 0 && vec2_distance(now.pointer, before.pointer) == 0;
}

static void follow_document(Editor *editor) {
    bool may = editor->size.x * editor->size.y <= LARGE_LEVEL_CELLS || editor->changed_at == 0 ||
               editor->seconds - editor->changed_at >= PAUSE_SECONDS;
    Errands errands = editor->options.errands;
    if (preview_update(&editor->preview, editor->document, errands, may)) editor->drawn = false;
    if (review_update(&editor->review, editor->document, errands, may)) editor->drawn = false;
}

void editor_update(Editor *editor, Gesture gesture, Vec2 size, double seconds) {
    Widgets *widgets = &editor->widgets;
    bool had_remark = editor->seconds < editor->remark.until;
    editor->seconds += seconds;
    if (gesture.pressed) editor->remark.until = 0;
    if (!is_idle(gesture, widgets->gesture) ||
        had_remark != (editor->seconds < editor->remark.until))
        editor->drawn = false;
    editor->last_pointer = widgets->gesture.pointer;
    if (size.x != widgets->canvas.width || size.y != widgets->canvas.height)
        widgets->focused = vec2(0, 0); /* that field may be elsewhere now */
    editor->layout = lay_out(size, editor->views_swapped);
    widgets->canvas = (Canvas){.scale = widgets->canvas.scale, .width = size.x, .height = size.y};
    widgets->gesture = gesture;
    if (is_dragging(editor) && gesture.key == PRESS_ESCAPE) cancel_drag(editor);
    bool is_free = editor->dialog == DIALOG_NONE && !widgets_are_typing(widgets);
    run_screen(editor);
    if (is_free && editor_level(editor)) views_update(editor, (float)seconds);
    if (!gesture.held || !is_dragging(editor)) let_go(editor);
    if (!gesture.held) filing_watch(editor);
    editor_catch_up(editor);
    follow_document(editor);
    recovery_update(editor);
    widgets->gesture = (Gesture){.pointer = gesture.pointer,
                                 .held = gesture.held,
                                 .shift = gesture.shift,
                                 .ctrl = gesture.ctrl};
}

static void draw_backdrop(const Canvas *canvas, Layout layout) {
    canvas_fill(canvas, (Box){0, 0, canvas->width, canvas->height}, INK_NIGHT);
    canvas_fill(canvas, layout.header, INK_BOARD);
    canvas_fill(canvas, layout.palette, INK_BOARD);
    canvas_fill(canvas, layout.details, INK_BOARD);
}

void editor_draw(Editor *editor, Image frame) {
    Canvas canvas = canvas_of(frame);
    editor->layout = lay_out(vec2(canvas.width, canvas.height), editor->views_swapped);
    editor->widgets.canvas = canvas;
    draw_backdrop(&canvas, editor->layout);
    run_screen(editor);
    editor->drawn = true;
}

bool editor_is_busy(const Editor *editor) {
    const Chore *lighting = &editor->preview.lighting, *checking = &editor->review.checking;
    return chore_is_running(lighting) || chore_is_running(checking) ||
           editor->review.cover_is_growing || chore_is_behind(checking, editor->document);
}

void editor_yield_workers(Editor *editor) { task_await(&editor->preview.lighting.task); }

void editor_ask_to_quit(Editor *editor) {
    let_go(editor);
    editor->widgets.focused = vec2(0, 0);
    editor->drawn = false;
    if (editor_has_unsaved_work(editor))
        editor->dialog = DIALOG_QUIT;
    else
        editor->wish = WISH_QUIT;
}
