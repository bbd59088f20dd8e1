/* The keys of the selected piece, and the settings of the level. Both are words in the map's text,
 * so one table says how each is shown; any that it lacks is a field to type in. */
#include "editor/parts.h"

#include "base/names.h"
#include "base/number.h"
#include "world/ground.h"

#include <stdio.h>
#include <string.h>

typedef enum { FORM_TEXT, FORM_LINE, FORM_NUMBER, FORM_SWITCH, FORM_COLOR, FORM_CHOICE } Form;

typedef struct {
    const char *key;
    Slider slider; /* the label and hint serve every form */
    float usual;   /* what is shown while the map does not say */
    Form form;
} Property;

static const Property properties[] = {
    {"facing", {"Facing", "Degrees: 0 is east and 90 is south", 0, 345, 15}, 0, FORM_NUMBER},
    {"radius", {"Radius", "In cells", 0.05f, 2, 0.05f}, NAN, FORM_NUMBER},
    {"hold", {"Hold", .hint = "It turns and attacks, but never walks"}, 0, FORM_SWITCH},
    {"alert", {"Alert", .hint = "It knows where the player starts"}, 0, FORM_SWITCH},
    {"passive", {"Passive", .hint = "It never attacks"}, 0, FORM_SWITCH},
    {"patrol", {"Patrol", .hint = "It moves about until it notices the player"}, 0, FORM_SWITCH},
    {"pitch", {"Pitch", "Degrees, nose up", -90, 90, 5}, 0, FORM_NUMBER},
    {"roll", {"Roll", "Degrees, right side down", -180, 180, 5}, 0, FORM_NUMBER},
    {"reach", {"Reach", "In cells", 1, 5, 0.1f}, NAN, FORM_NUMBER},
    {"to_x", {"To x", .hint = "Where the crane sets its load down"}, 0, FORM_TEXT},
    {"to_y", {"To y", .hint = "Where the crane sets its load down"}, 0, FORM_TEXT},
    {"color", {"Colour", .hint = "Click a swatch, or type a name or #rrggbb"}, 0, FORM_COLOR},
    {"range", {"Range", "How far the light reaches, in cells", 0.5f, 16, 0.5f}, NAN, FORM_NUMBER},
    {"strength", {"Strength", "1 is an ordinary lamp", 0, 4, 0.1f}, 1, FORM_NUMBER},
    {"flicker", {"Flicker", "0 is steady", 0, 1, 0.05f}, NAN, FORM_NUMBER},
    {"height", {"Height", "Above the ground, in cells", 0, 4, 0.05f}, NAN, FORM_NUMBER},
    {"fixture", {"Fixture", .hint = "Whether the lamp itself is seen"}, 1, FORM_SWITCH},
    {"texture", {"Texture", .hint = "A stock name, or an image file beside the map"}, 0, FORM_TEXT},
    {"sends",
     {"Sends", .hint = "A signal of your own naming. It fires when all its senders are done"},
     0,
     FORM_TEXT},
    {"waits", {"Waits for", .hint = "A signal. Until it fires, this does nothing"}, 0, FORM_TEXT},
    {"text",
     {"Text", .hint = "A line to show. {use} and its like become the player's own keys"},
     0,
     FORM_LINE},
    {"width", {"Width", "Of its box, west to east", 0.5f, 16, 0.5f}, NAN, FORM_NUMBER},
    {"depth", {"Depth", "Of its box, north to south", 0.5f, 16, 0.5f}, NAN, FORM_NUMBER},
    {"par", {"Par time", .hint = "As 1:30, or in seconds"}, 0, FORM_TEXT},
    {"mode", {"Mode", .hint = "level, or arena for endless waves"}, 0, FORM_TEXT},
    {"name", {"Name", .hint = "What players see"}, 0, FORM_TEXT},
    {"ambient",
     {"Ambient light", "The light that reaches everywhere", 0, 1, 0.05f},
     NAN,
     FORM_NUMBER},
    {"ambient_color",
     {"Its colour", .hint = "Click a swatch, or type a name or #rrggbb"},
     0,
     FORM_COLOR},
    {"haze", {"Haze", "0 is clear and 1 is thick", 0, 1, 0.05f}, NAN, FORM_NUMBER},
    {"haze_color",
     {"Its colour", .hint = "A name or #rrggbb; empty suits the level"},
     0,
     FORM_TEXT},
    {"ceiling_height",
     {"Ceiling height", "Wherever the ceiling has no height of its own", 0.75f, 6, 0.125f},
     NAN,
     FORM_NUMBER},
    {"height_step",
     {"Step", .hint = "What one step of height comes to, in cells; empty is 0.125"},
     0,
     FORM_TEXT},
    {"music", {"Music", .hint = "Click for the next"}, 0, FORM_CHOICE},
    {"ambience", {"Ambience", .hint = "Click for the next"}, 0, FORM_CHOICE},
};

static const char *const sounds[] = {"yard", "foundry", "core", "none"};

static const struct {
    const char *name;
    Ink ink;
} swatches[] = {{"white", 0xffffffff},  {"warm", 0xffffe2b8},  {"amber", 0xffffb060},
                {"orange", 0xffff8830}, {"red", 0xffff3020},   {"pink", 0xffff80c0},
                {"purple", 0xffa050ff}, {"blue", 0xff4070ff},  {"cool", 0xffcfe4ff},
                {"cyan", 0xff40e8ff},   {"green", 0xff40ff60}, {"yellow", 0xffffe040}};

#define LABEL_WIDTH 70.0f
#define SWATCH_HEIGHT 16.0f
#define HIGHEST_LIFT 6.0f
#define LIFT_STEP 0.125f
#define HARM_STEP 5.0f
#define MOST_HARM 255.0f
#define QUARTER_TURN 90.0f

/* A key of the selected piece, or else a setting. */
typedef struct {
    Property property;
    bool of_piece;
    Value value;
} Row;

static void set(Editor *editor, const Row *row, const char *text) {
    Document *document = editor->document;
    const char *key = row->property.key;
    if (editor->widgets.dragged.x > 0) editor_open_step(editor);
    editor_edited(editor, row->of_piece
                              ? document_set_key(document, &editor->handling.piece, key, text)
                              : document_set_setting(document, key, text));
}

/* What the reader made of a number that has no fixed default. */
static float number_in_effect(const Editor *editor, const Row *row) {
    const Level *level = editor_level(editor);
    Thing thing =
        row->of_piece ? piece_thing(editor->document, editor->handling.piece) : (Thing){0};
    float hung = thing.position.z - ground_height(level, vec3_plan(thing.position));
    const struct {
        const char *key;
        float value;
    } effects[] = {{"facing", thing.facing},
                   {"radius", thing.radius},
                   {"reach", thing.reach},
                   {"width", thing.size.x},
                   {"depth", thing.size.y},
                   {"range", thing.lamp.range},
                   {"flicker", thing.lamp.flicker},
                   {"height", thing.kind == THING_LIGHT ? hung : thing.height},
                   {"ambient", color_brightest(level->ambient)},
                   {"haze", level->haze},
                   {"ceiling_height", level_cell_at(level, vec3_plan(level->start))->ceiling}};
    int index = names_find(NAMES_OF(effects), row->property.key);
    return index >= 0 ? effects[index].value : row->property.usual;
}

static void run_number(Editor *editor, Box box, const Row *row) {
    const Gesture *gesture = &editor->widgets.gesture;
    if (gesture->pressed == MOUSE_RIGHT && box_contains(box, gesture->pointer))
        set(editor, row, NULL);
    double given = 0;
    float value =
        number_parse(row->value.text, &given) ? (float)given : number_in_effect(editor, row);
    if (!widget_slider(&editor->widgets, box, row->property.slider, &value)) return;
    Value text;
    snprintf(text.text, sizeof text.text, "%.4g", (double)value);
    set(editor, row, text.text);
}

static void run_switch(Editor *editor, Box box, const Row *row) {
    static const char *const ways_to_agree[] = {"yes", "true", "on", "1"};
    bool usual = row->property.usual > 0;
    bool on = *row->value.text ? names_find(NAMES_OF(ways_to_agree), row->value.text) >= 0 : usual;
    Slider words = row->property.slider;
    PushButton button = {words.label, words.hint, .state = on ? "yes" : "no", .lit = on};
    if (!widget_button(&editor->widgets, box, button)) return;
    const char *other = on ? "no" : "yes";
    set(editor, row, on == usual ? other : NULL);
}

/* Returns the rest of the box. */
static Box draw_label(const Widgets *widgets, Box box, const char *label) {
    widget_text(widgets, box_cut_left(&box, LABEL_WIDTH), label,
                widget_style(INK_QUIET, ALIGN_LEFT));
    return box;
}

/* Left empty, these have no value at all, where the others have a default. */
static const char *const optional_keys[] = {"sends", "waits", "text", "to_x", "to_y", "par"};

static void run_text(Editor *editor, Box box, const Row *row) {
    Widgets *widgets = &editor->widgets;
    Slider words = row->property.slider;
    box = draw_label(widgets, box, words.label);
    PushButton field = {words.label, .hint = words.hint};
    if (names_find(NAMES_OF(optional_keys), row->property.key) >= 0) field.state = "none";
    if (widget_field(widgets, box, field, row->value.text)) set(editor, row, widgets->typing.text);
}

static void run_sound(Editor *editor, Box box, const Row *row) {
    const Level *level = editor_level(editor);
    const char *playing = strcmp(row->property.key, "music") == 0 ? level->music : level->ambience;
    Slider words = row->property.slider;
    int chosen = playing ? names_find(NAMES_OF(sounds), playing) : COUNT_OF(sounds) - 1;
    box = draw_label(&editor->widgets, box, words.label);
    if (widget_button(&editor->widgets, box,
                      (PushButton){chosen >= 0 ? sounds[chosen] : "title", .hint = words.hint}))
        set(editor, row, sounds[(chosen + 1) % COUNT_OF(sounds)]);
}

static void run_swatches(Editor *editor, Box box, const Row *row) {
    box = (Box){box.x, box_center(box).y - SWATCH_HEIGHT / 2, box.width, SWATCH_HEIGHT};
    for (int index = 0; index < COUNT_OF(swatches); index++) {
        const char *name = swatches[index].name;
        Box swatch = box_cut_share(&box, COUNT_OF(swatches) - index);
        if (widget_tile(&editor->widgets, swatch,
                        (PushButton){name, "Light of this colour",
                                     .lit = names_equal(name, row->value.text)}))
            set(editor, row, name);
        canvas_fill(&editor->widgets.canvas, swatch, swatches[index].ink);
    }
}

/* Hands out boxes from left to right, in rows off the top of `rest`. */
typedef struct {
    Box *rest, row;
    int columns, left;
} Flow;

static Box flow_next(Flow *flow) {
    if (flow->left == 0) {
        flow->row = box_cut_top(flow->rest, WIDGET_HEIGHT);
        flow->left = flow->columns;
    }
    return box_cut_share(&flow->row, flow->left--);
}

static void run_row(Editor *editor, Flow *flow, const char *key, bool of_piece) {
    static void (*const runners[])(Editor *, Box, const Row *) = {
        [FORM_TEXT] = run_text,     [FORM_LINE] = run_text,  [FORM_NUMBER] = run_number,
        [FORM_SWITCH] = run_switch, [FORM_COLOR] = run_text, [FORM_CHOICE] = run_sound};
    int index = names_find(NAMES_OF(properties), key);
    Row row = {index >= 0 ? properties[index] : (Property){key, .slider.label = key}, of_piece,
               of_piece ? document_key(editor->document, editor->handling.piece, key)
                        : document_setting(editor->document, key)};
    runners[row.property.form](
        editor,
        row.property.form == FORM_LINE ? box_cut_top(flow->rest, WIDGET_HEIGHT) : flow_next(flow),
        &row);
    if (row.property.form == FORM_COLOR) run_swatches(editor, flow_next(flow), &row);
}

static void run_piece_buttons(Editor *editor, Box row, ThingKind kind) {
    Widgets *widgets = &editor->widgets;
    bool is_player = kind == THING_PLAYER;
    if (widget_button(widgets, box_cut_share(&row, 3),
                      (PushButton){"Turn", "By 45 degrees; or drag its knob", 't',
                                   .disabled = !piece_turns(kind)}))
        handling_turn(editor, QUARTER_TURN / 2);
    if (widget_button(widgets, box_cut_share(&row, 2),
                      (PushButton){"Copy", "Another like it, under the pointer", 'd' | WITH_CTRL,
                                   .disabled = is_player}))
        handling_copy(editor);
    if (widget_button(widgets, row,
                      (PushButton){"Delete", "Take it out of the level", PRESS_DELETE,
                                   .disabled = is_player}) ||
        widget_shortcut(widgets, PRESS_BACKSPACE))
        handling_delete(editor, editor->handling.piece);
}

void inspector_run_piece(Editor *editor, Box *rest) {
    if (editor->handling.piece == PIECE_NONE) return;
    Piece piece = document_piece(editor->document, editor->handling.piece);
    char heading[80];
    snprintf(heading, sizeof heading, "%s  %g  %g", thing_types[piece.kind].name,
             (double)piece.position.x, (double)piece.position.y);
    widget_heading(&editor->widgets, rest, heading, INK_SODIUM);
    Flow flow = {.rest = rest, .columns = 2};
    for (int index = 0;
         document_key_name(piece.kind, index) && editor->handling.piece != PIECE_NONE; index++)
        run_row(editor, &flow, document_key_name(piece.kind, index), true);
    run_piece_buttons(editor, box_cut_top(rest, WIDGET_HEIGHT), piece.kind);
}

static void run_signal(Widgets *widgets, Box box, Value *signal) {
    PushButton field = {"Waits for",
                        .hint = "The signal that a switch, a trigger or a machine sends",
                        .state = "none"};
    box = draw_label(widgets, box, field.label);
    if (widget_field(widgets, box, field, signal->text))
        snprintf(signal->text, sizeof signal->text, "%.*s", (int)sizeof signal->text - 1,
                 widgets->typing.text);
}

static void run_lift(Widgets *widgets, Flow *flow, Toolbox *toolbox) {
    widget_slider(
        widgets, flow_next(flow),
        (Slider){"To", "The height that it goes to, in cells", 0, HIGHEST_LIFT, LIFT_STEP},
        &toolbox->lift_to);
    toolbox->lift_once ^= widget_button(widgets, flow_next(flow),
                                        (PushButton){"Once", "It goes there and stays",
                                                     .state = toolbox->lift_once ? "yes" : "no",
                                                     .lit = toolbox->lift_once});
    run_signal(widgets, flow_next(flow), &toolbox->lift_waits);
}

void inspector_run_mechanism(Editor *editor, Box *rest) {
    Toolbox *toolbox = &editor->toolbox;
    Widgets *widgets = &editor->widgets;
    Job job = toolbox->jobs[MODE_DOORS];
    if (toolbox->mode != MODE_DOORS || job < JOB_GATE || job == JOB_PUSH_WALL) return;
    widget_heading(widgets, rest, job_types[job].label, INK_SODIUM);
    Flow flow = {.rest = rest, .columns = 2};
    if (job == JOB_GATE)
        run_signal(widgets, flow_next(&flow), &toolbox->gate_waits);
    else if (job == JOB_LIFT)
        run_lift(widgets, &flow, toolbox);
    else
        widget_slider(widgets, flow_next(&flow),
                      (Slider){"Harm", "Health a second", HARM_STEP, MOST_HARM, HARM_STEP},
                      &toolbox->harm);
}

static void run_side(Editor *editor, Box box, int side) {
    static const struct {
        const char *name, *shrink, *grow;
    } sides[] = {{"West", "Take a column off the west", "Add a column on the west"},
                 {"North", "Take a row off the north", "Add a row on the north"},
                 {"East", "Take a column off the east", "Add a column on the east"},
                 {"South", "Take a row off the south", "Add a row on the south"}};
    Widgets *widgets = &editor->widgets;
    int change[COUNT_OF(sides)] = {0};
    change[side] += widget_button(widgets, box_cut_right(&box, box.height),
                                  (PushButton){"+", .hint = sides[side].grow});
    change[side] -= widget_button(widgets, box_cut_right(&box, box.height),
                                  (PushButton){"-", .hint = sides[side].shrink});
    widget_text(widgets, box_inset(box, WIDGET_GAP), sides[side].name,
                widget_style(INK_QUIET, ALIGN_RIGHT));
    if (change[side] != 0)
        editor_edited(
            editor, document_resize(editor->document, change[0], change[1], change[2], change[3]));
}

void inspector_run_level(Editor *editor, Box *rest) {
    enum { SIDES = 4 };
    Flow settings = {.rest = rest, .columns = 1}, sides = {.rest = rest, .columns = 2};
    widget_heading(&editor->widgets, rest, "SETTINGS", INK_QUIET);
    for (int index = 0; document_setting_name(index); index++)
        run_row(editor, &settings, document_setting_name(index), false);
    char heading[40];
    snprintf(heading, sizeof heading, "GRID: %d BY %d", editor_level(editor)->width,
             editor_level(editor)->height);
    widget_heading(&editor->widgets, rest, heading, INK_QUIET);
    for (int side = 0; side < SIDES; side++) run_side(editor, flow_next(&sides), side);
}
