/* The panel on the left: the modes, and under them the tools and pictures of the one that is up. */
#include "editor/parts.h"

#include <string.h>

enum { TEXTURE_COLUMNS = 6, THING_COLUMNS = 4, WIDEST_BRUSH = 9, MOST_STEPS = 8 };
#define THING_TILE_SHAPE 0.86f /* height over width */
#define DOOR_ROW_HEIGHT 32.0f

static const PushButton mode_buttons[MODE_COUNT] = {
    {"Walls", .hint = "Build and paint walls"},
    {"Floors", .hint = "Dig out rooms and paint their floors"},
    {"Doors, lifts", .hint = "Place the exit, doors, gates, push walls, lifts and hazard floors"},
    {"Ceilings", .hint = "Paint, raise and lower ceilings, or open them to the sky"},
    {"Ground", .hint = "Make steps, ramps and hills"},
    {"Things",
     .hint = "Place the player, pillars, lamps, machines, pickups, props, switches and triggers"},
    {"Select", .hint = "Move, turn and resize things without placing more"},
    {"Level", .hint = "Its name, light, sound and size"},
};

static const PushButton shape_buttons[SHAPE_COUNT] = {
    {"Brush", "Paints where you drag", .key = 'b'},
    {"Line", "Drag from one end to the other", .key = 'l'},
    {"Rectangle", "Drag from corner to corner; with Shift, only the rim", .key = 'r'},
    {"Fill", "Spreads over all that is alike and touches", .key = 'f'},
};

static const PushButton snap_buttons[SNAP_COUNT] = {
    {"Cell", .hint = "Things stand in the middles of cells"},
    {"1/2", .hint = "Things stand on edges and corners too"},
    {"1/4", .hint = "Things snap to quarters of a cell"},
    {"Free", .hint = "Things go anywhere, as they do with Shift"},
};

/* Buttons in rows, of which one is lit. Returns the one that is lit now. */
static int run_choice(Widgets *widgets, Box *rest, const PushButton *buttons, int count,
                      int columns, int chosen) {
    Box row = {0};
    int picked = chosen;
    for (int index = 0; index < count; index++) {
        PushButton button = buttons[index];
        button.lit = index == chosen;
        if (index % columns == 0) row = box_cut_top(rest, WIDGET_HEIGHT);
        Box box = box_cut_share(&row, min_int(columns - index % columns, count - index));
        if (widget_button(widgets, box, button)) picked = index;
    }
    return picked;
}

static void run_modes(Editor *editor, Box *rest) {
    Toolbox *toolbox = &editor->toolbox;
    PushButton buttons[MODE_COUNT];
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        buttons[mode] = mode_buttons[mode];
        buttons[mode].key = '1' + mode;
    }
    toolbox->mode =
        (Mode)run_choice(&editor->widgets, rest, buttons, MODE_COUNT, 2, (int)toolbox->mode);
}

static void run_count(Widgets *widgets, Box box, Slider slider, int *count) {
    float value = (float)*count;
    if (widget_slider(widgets, box, slider, &value)) *count = (int)value;
}

static void run_shapes(Editor *editor, Box *rest) {
    Widgets *widgets = &editor->widgets;
    Toolbox *toolbox = &editor->toolbox;
    widget_heading(widgets, rest, "TOOL", INK_QUIET);
    int shape = run_choice(widgets, rest, shape_buttons, SHAPE_COUNT, 2,
                           toolbox->picking ? -1 : (int)toolbox->shape);
    if (shape >= 0) toolbox->shape = (Shape)shape;
    toolbox->picking = shape < 0;
    Box row = box_cut_top(rest, WIDGET_HEIGHT);
    if (widget_button(widgets, box_cut_share(&row, 2),
                      (PushButton){"Pick", "Click a cell to paint more like it", 'i',
                                   .lit = toolbox->picking}))
        toolbox->picking = !toolbox->picking;
    if (toolbox->mode != MODE_DOORS)
        run_count(widgets, row,
                  (Slider){"Width", "Of the brush and the line, in cells", 1, WIDEST_BRUSH, 1},
                  &toolbox->width);
}

static void run_jobs(Editor *editor, Box *rest, int columns) {
    Toolbox *toolbox = &editor->toolbox;
    PushButton buttons[JOB_COUNT];
    Job jobs[JOB_COUNT];
    int count = 0, chosen = 0;
    for (int job = 0; job < JOB_COUNT; job++) {
        if (job_types[job].mode != toolbox->mode) continue;
        if ((Job)job == toolbox_job(toolbox)) chosen = count;
        jobs[count] = (Job)job;
        buttons[count++] = (PushButton){job_types[job].label, .hint = job_types[job].hint};
    }
    int picked = run_choice(&editor->widgets, rest, buttons, count, columns, chosen);
    if (picked != chosen) toolbox_choose_job(toolbox, jobs[picked]);
}

static void run_steps(Editor *editor, Box *rest) {
    run_count(&editor->widgets, box_cut_top(rest, WIDGET_HEIGHT),
              (Slider){"Steps a stroke", "How far one stroke raises or lowers", 1, MOST_STEPS, 1},
              &editor->toolbox.steps);
}

static void run_keeping(Editor *editor, Box *rest) {
    bool *keeps = &editor->toolbox.keeps_layout;
    PushButton button = {"Repaint only", "Walls stay walls and floors stay floors", 'k',
                         .lit = *keeps};
    if (widget_button(&editor->widgets, box_cut_top(rest, WIDGET_HEIGHT), button)) *keeps = !*keeps;
}

typedef void TileRunner(Editor *editor, Box box, int index);

static void run_tiles(Editor *editor, Box rest, int count, int columns, float shape,
                      TileRunner *run) {
    float height = shape * ((rest.width + WIDGET_GAP) / (float)columns - WIDGET_GAP);
    int rows = (count + columns - 1) / columns;
    int shown = (int)((rest.height + WIDGET_GAP) / (height + WIDGET_GAP));
    widget_scroll(&editor->widgets, rest, shown, rows, &editor->first_tile_row);
    int first = editor->first_tile_row * columns;
    Box row = {0};
    for (int index = first; index < min_int(count, first + shown * columns); index++) {
        if (index % columns == 0) row = box_cut_top(&rest, height);
        run(editor, box_cut_share(&row, columns - index % columns), index);
    }
}

static const char *texture_in_hand(const Toolbox *toolbox) {
    return toolbox->textures[toolbox_job(toolbox)].text;
}

/* The level's own pictures come after the stock ones. */
static void run_texture(Editor *editor, Box box, int index) {
    TextureId texture = (TextureId)(index + (index >= STOCK_TEXTURE_COUNT));
    const char *name = document_texture_name(editor->document, texture);
    PushButton tile = {name, "Paint with this",
                       .lit = strcmp(name, texture_in_hand(&editor->toolbox)) == 0};
    if (widget_tile(&editor->widgets, box, tile)) toolbox_choose_texture(&editor->toolbox, name);
    thumbnails_draw_texture(&editor->thumbnails, &editor->widgets.canvas, texture, box);
}

static void run_textures(Editor *editor, Box rest) {
    Widgets *widgets = &editor->widgets;
    PushButton field = {
        "Texture",
        .hint = "Type a stock name, or an image file beside the map, such as art/brick.png"};
    if (widget_field(widgets, box_cut_top(&rest, WIDGET_HEIGHT), field,
                     texture_in_hand(&editor->toolbox)))
        toolbox_choose_texture(&editor->toolbox, widgets->typing.text);
    box_cut_top(&rest, 0);
    run_tiles(editor, rest, STOCK_TEXTURE_COUNT + editor_level(editor)->own_texture_count,
              TEXTURE_COLUMNS, 1, run_texture);
}

static void run_doors(Editor *editor, Box rest) {
    Widgets *widgets = &editor->widgets;
    for (Job job = JOB_EXIT; job <= JOB_HAZARD; job++) {
        const JobType *type = &job_types[job];
        Box row = box_cut_top(&rest, DOOR_ROW_HEIGHT);
        if (widget_tile(
                widgets, row,
                (PushButton){type->label, type->hint, .lit = job == toolbox_job(&editor->toolbox)}))
            toolbox_choose_job(&editor->toolbox, job);
        thumbnails_draw_texture(&editor->thumbnails, &widgets->canvas, type->picture,
                                box_cut_left(&row, row.height));
        widget_text(widgets, box_inset(row, WIDGET_PADDING), type->label,
                    widget_style(INK_TEXT, ALIGN_LEFT));
    }
}

static void run_thing(Editor *editor, Box box, int kind) {
    Toolbox *toolbox = &editor->toolbox;
    const char *name = thing_types[kind].name;
    PushButton tile = {name,
                       "Click on the top view to place one; drag as you do to turn or size it",
                       .lit = toolbox->mode == MODE_THINGS && (int)toolbox->thing == kind};
    if (widget_tile(&editor->widgets, box, tile)) {
        toolbox->mode = MODE_THINGS;
        toolbox->thing = (ThingKind)kind;
    }
    TextStyle style = {.size = WIDGET_PADDING - 1,
                       .ink = INK_QUIET,
                       .align = ALIGN_CENTER,
                       .weight = 0.1f,
                       .limit = box.width - WIDGET_GAP};
    box = box_inset(box, WIDGET_GAP / 2);
    widget_text(&editor->widgets, box_cut_bottom(&box, WIDGET_PADDING), name, style);
    thumbnails_draw_thing(&editor->thumbnails, &editor->widgets.canvas, (ThingKind)kind, box);
}

static void run_things(Editor *editor, Box rest) {
    Widgets *widgets = &editor->widgets;
    widget_heading(widgets, &rest, "SNAP", INK_QUIET);
    editor->toolbox.snap = (Snap)run_choice(widgets, &rest, snap_buttons, SNAP_COUNT, SNAP_COUNT,
                                            (int)editor->toolbox.snap);
    widget_heading(widgets, &rest, "THING", INK_QUIET);
    run_tiles(editor, rest, THING_KIND_COUNT, THING_COLUMNS, THING_TILE_SHAPE, run_thing);
}

static void run_painting(Editor *editor, Box rest, Mode mode) {
    static const int job_columns[MODE_THINGS] = {
        [MODE_FLOORS] = 3, [MODE_CEILINGS] = 3, [MODE_GROUND] = 2};
    editor->handling.piece = PIECE_NONE; /* painting may renumber the pieces */
    run_shapes(editor, &rest);
    if (mode <= MODE_FLOORS) run_keeping(editor, &rest);
    widget_heading(&editor->widgets, &rest, mode == MODE_GROUND ? "HEIGHT" : "PAINT", INK_QUIET);
    if (job_columns[mode] > 0) run_jobs(editor, &rest, job_columns[mode]);
    if (job_types[toolbox_job(&editor->toolbox)].rise != 0) run_steps(editor, &rest);
    if (mode == MODE_DOORS)
        run_doors(editor, rest);
    else if ((int)toolbox_job(&editor->toolbox) >= TEXTURED_JOBS)
        widget_paragraph(&editor->widgets, &rest, job_types[toolbox_job(&editor->toolbox)].hint,
                         widget_style(INK_QUIET, ALIGN_LEFT));
    else
        run_textures(editor, rest);
}

void palette_run(Editor *editor, Box box) {
    run_modes(editor, &box);
    if (!editor_level(editor)) return;

    if (toolbox_makes_strokes(&editor->toolbox))
        run_painting(editor, box, editor->toolbox.mode);
    else if (editor->toolbox.mode == MODE_LEVEL)
        inspector_run_level(editor, &box);
    else
        run_things(editor, box);
}
