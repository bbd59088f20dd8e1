/* The options, and the bindings. Both only change the session's Settings: app/rig.h sees to it that
 * a change is carried out and stored. */
#include "app/menu_input.h"
#include "app/screens/screen.h"
#include "app/settings/settings_table.h"
#include "ui/theme.h"

#include <string.h>

#define PREVIEW_SHAPE (9.0f / 16)
#define LINE_HEIGHT 30.0f
#define PATIENCE_SECONDS 6.0f /* of waiting for a control */
#define PROMPT_HEIGHT 130.0f

/* Other rows have the index of their setting, or their Action. */
enum { ROW_CONTROLS = -1, ROW_RESET = -2 };

static void print_value(char text[LIST_TEXT_BYTES], const Settings *settings,
                        const SettingType *type) {
    float value = setting_get(settings, type);
    if (type->kind == SETTING_NUMBER)
        snprintf(text, LIST_TEXT_BYTES, "%.*f%s", type->decimals, (double)value, type->unit);
    else if (type->kind == SETTING_CHOICE)
        snprintf(text, LIST_TEXT_BYTES, "%s", type->choices[setting_choice(settings, type)].label);
    else
        snprintf(text, LIST_TEXT_BYTES, "%s", value != 0 ? "On" : "Off");
}

static void add_setting(List *list, const Settings *settings, int index) {
    const SettingType *type = &setting_types[index];
    bool slides = type->kind == SETTING_NUMBER;
    if (type->section) list_add_heading(list, type->section);
    ListRow *row = list_add(list, slides ? ROW_SLIDER : ROW_CHOICE, index, type->label, "%s", "");
    print_value(row->value, settings, type);
    row->help = type->help;
    if (slides) row->share = (setting_get(settings, type) - type->low) / (type->high - type->low);
}

static void describe_options(const Session *session, List *list) {
    list_add(list, ROW_BUTTON, ROW_CONTROLS, "Controls", "Keys and buttons")->help =
        "Choose the key, mouse button or controller button for each action.";
    for (int index = 0; index < setting_count; index++)
        if (setting_types[index].label) add_setting(list, &session->settings, index);
    list_add_heading(list, "DEFAULTS");
    list_add(list, ROW_BUTTON, ROW_RESET, "Reset all options", "%s", "")->help =
        "Your controls stay as they are.";
}

static void reset_setting(Settings *settings, const SettingType *type) {
    setting_set(settings, type, setting_get(&default_settings, type));
}

static void reset_options(Session *session) {
    for (int index = 0; index < setting_count; index++)
        if (setting_types[index].label) reset_setting(&session->settings, &setting_types[index]);
}

static void act_on_option(Session *session, ListEvent event) {
    if (event.id == ROW_CONTROLS && event.deed == LIST_PICK) session_open(session, SCREEN_BINDINGS);
    if (event.id == ROW_RESET && event.deed == LIST_PICK)
        session_ask(session, "RESET", reset_options, "Set every option to its default?");
    if (event.id < 0) return;
    const SettingType *type = &setting_types[event.id];
    if (event.deed == LIST_STEP) setting_step(&session->settings, type, event.step);
    if (event.deed == LIST_SLIDE) setting_slide(&session->settings, type, event.share);
    if (event.deed == LIST_CLEAR) reset_setting(&session->settings, type);
}

static void draw_fact(const Session *session, const Canvas *canvas, Box *box, const char *name,
                      const char *value) {
    const Font *font = &session->play.stage->font;
    float middle = box->y + LINE_HEIGHT / 2;
    font_draw(font, canvas, vec2(box->x, middle), name, theme_body(INK_QUIET, ALIGN_LEFT));
    font_draw(font, canvas, vec2(box->x + box->width, middle), value,
              theme_body(INK_TEXT, ALIGN_RIGHT));
    box->y += LINE_HEIGHT;
}

/* The view behind the list is dimmed, so this is where the picture can be judged. */
static void draw_preview(const Session *session, const Canvas *canvas, Box box) {
    Image pane = canvas_picture(canvas, box);
    if (!pane.pixels || demo_is_loading(&session->demo)) return;
    stage_draw(session->play.stage, play_view(&session->play, &session->settings), pane);
}

static void draw_option_side(const Session *session, const Canvas *canvas, Box box, int id) {
    const Settings *settings = &session->settings;
    Box preview = {box.x, box.y, box.width, box.width * PREVIEW_SHAPE};
    draw_preview(session, canvas, preview);
    box.y += preview.height + LINE_HEIGHT / 2;
    if (id >= 0) {
        char usual[LIST_TEXT_BYTES];
        print_value(usual, &default_settings, &setting_types[id]);
        draw_fact(session, canvas, &box, "Default", usual);
        draw_fact(session, canvas, &box, "Back to the default", menu_prompt(settings, MENU_CLEAR));
    } else {
        draw_fact(session, canvas, &box, "Choose", menu_prompt(settings, MENU_CONFIRM));
    }
    draw_fact(session, canvas, &box, "Leave", menu_prompt(settings, MENU_BACK));
}

const ScreenType screen_options = {.heading = "OPTIONS",
                                   .accent = INK_CYAN,
                                   .describe = describe_options,
                                   .act = act_on_option,
                                   .draw_side = draw_option_side};

/* Elsewhere both Shift keys are just "Shift", but here they must be told apart. */
static void append_cell(ListRow *row, const Settings *settings, Control control, int slot) {
    size_t length = strlen(row->value);
    bool is_right = control >= CONTROL_RIGHT_CTRL && control <= CONTROL_RIGHT_ALT;
    snprintf(row->value + length, sizeof row->value - length, "%s%s%.20s", slot > 0 ? "\t" : "",
             is_right ? "Right " : "", control ? binding_name(settings, control) : "-");
}

static const char *slot_help(PadLook pad) {
    if (!pad.in_hand) return "Enter or a click changes a slot, and Delete empties it.";
    return pad.family == PAD_PLAYSTATION ? "Cross changes a slot, and Square empties it."
                                         : "A changes a slot, and X empties it.";
}

static void add_action(List *list, const Settings *settings, Action action) {
    ListRow *row = list_add(list, ROW_CELLS, (int)action, action_names[action].label, "%s", "");
    bool bound = false, shared = false;
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        Control control = settings->bindings[action][slot];
        append_cell(row, settings, control, slot);
        bound |= control != CONTROL_NONE;
        shared |= action_of_control(settings, control, action) != ACTION_COUNT;
    }
    row->help = !bound   ? "Nothing is bound to this."
                : shared ? "Another action has one of these too. Bind it again to settle which."
                         : slot_help(settings->pad);
    if (bound && !shared) return;
    row->ink = INK_DANGER;
    snprintf(row->label, sizeof row->label, "%s (%s)", action_names[action].label,
             bound ? "shared" : "unbound");
}

static void describe_bindings(const Session *session, List *list) {
    static const char *const sections[ACTION_COUNT] = {[ACTION_FORWARD] = "MOVE AND ACT",
                                                       [ACTION_TURN_LEFT] = "AIM",
                                                       [ACTION_WEAPON_1] = "WEAPONS",
                                                       [ACTION_MAP] = "GAME"};
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (sections[action]) list_add_heading(list, sections[action]);
        add_action(list, &session->settings, action);
    }
    list_add_heading(list, "DEFAULTS");
    list_add(list, ROW_BUTTON, ROW_RESET, "Reset all controls", "%s", "");
}

static void reset_bindings(Session *session) {
    memcpy(session->settings.bindings, default_settings.bindings, sizeof default_settings.bindings);
}

static void act_on_binding(Session *session, ListEvent event) {
    if (event.id == ROW_RESET && event.deed == LIST_PICK)
        session_ask(session, "RESET", reset_bindings, "Set every control to its default?");
    if (event.id < 0) return;
    Control *control = &session->settings.bindings[event.id][event.column];
    if (binding_is_fixed(*control))
        session_tell(session, INK_HAZARD,
                     "%s always pauses, so that the menus are never out of reach.",
                     binding_name(&session->settings, *control));
    else if (event.deed == LIST_CLEAR)
        *control = CONTROL_NONE;
    else
        session->rebinding = (Rebinding){(Action)event.id, event.column, PATIENCE_SECONDS};
}

static void bind(Session *session, Control control) {
    Rebinding wish = session->rebinding;
    Action loser = action_of_control(&session->settings, control, wish.action);
    binding_set(&session->settings, wish.action, wish.slot, control);
    speaker_play(session->speaker, SOUND_MENU_SELECT);
    if (loser != ACTION_COUNT)
        session_tell(session, INK_HAZARD, "%s was taken from %s.",
                     binding_name(&session->settings, control), action_names[loser].label);
}

/* Esc, Start or a press on the wrong device gives up, as does waiting. */
static bool await_control(Session *session, const Input *input, double seconds) {
    Rebinding *wish = &session->rebinding;
    if (wish->seconds_left <= 0) return false;
    Control pressed = CONTROL_A;
    while (pressed < CONTROL_COUNT && !input->events.pressed[pressed]) pressed++;
    if (pressed < CONTROL_COUNT && !binding_is_fixed(pressed) &&
        control_is_on_pad(pressed) == (wish->slot == PAD_SLOT))
        bind(session, pressed);
    wish->seconds_left -= (float)seconds;
    if (pressed < CONTROL_COUNT || input->events.focus_lost) wish->seconds_left = 0;
    session->drawn = false;
    return true;
}

static void draw_wish(const Session *session, const Canvas *canvas) {
    const Font *font = &session->play.stage->font;
    Rebinding wish = session->rebinding;
    Box band = {0, (canvas->height - PROMPT_HEIGHT) / 2, canvas->width, PROMPT_HEIGHT};
    Vec2 middle = box_center(band);
    char text[LIST_TEXT_BYTES];
    canvas_fill(canvas, band, INK_NIGHT);
    canvas_fill(
        canvas,
        (Box){0, band.y + band.height, band.width * wish.seconds_left / PATIENCE_SECONDS, 3},
        INK_SODIUM);
    font_draw(font, canvas, vec2(middle.x, middle.y - LINE_HEIGHT * 0.7f),
              action_names[wish.action].label, theme_heading(26, INK_SODIUM, ALIGN_CENTER));
    snprintf(text, sizeof text, "%s. %s cancels.",
             wish.slot == PAD_SLOT ? "Press a button on the controller, or push a stick"
                                   : "Press a key or a mouse button, or turn the wheel",
             action_hint(&session->settings, ACTION_PAUSE));
    font_draw(font, canvas, vec2(middle.x, middle.y + LINE_HEIGHT * 0.8f), text,
              theme_body(INK_TEXT, ALIGN_CENTER));
}

static void begin_bindings(Session *session) {
    session->rebinding = (Rebinding){0};
    session->cursor.column = session->settings.pad.in_hand ? PAD_SLOT : 0;
}

static void draw_over_bindings(const Session *session, const Canvas *canvas) {
    if (session->rebinding.seconds_left > 0) draw_wish(session, canvas);
}

const ScreenType screen_bindings = {.heading = "CONTROLS",
                                    .caption = "Three for keys and mouse, one for the controller",
                                    .accent = INK_CYAN,
                                    .enter = begin_bindings,
                                    .describe = describe_bindings,
                                    .act = act_on_binding,
                                    .update = await_control,
                                    .draw = draw_over_bindings};
