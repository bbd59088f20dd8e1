/* The pause menu, over the frozen level. */
#include "app/screens/screen.h"

#include "ui/theme.h"

#include <string.h>

enum { MOST_ACTIONS_IN_ROW = 4 };

/* One action lists all its controls. Several list the first of each. */
typedef struct {
    const char *name;
    const char *lead; /* a way that is not a binding */
    int count;
    Action actions[MOST_ACTIONS_IN_ROW];
} ControlsRow;

static const ControlsRow controls_rows[] = {
    {"Move", "", 4, {ACTION_FORWARD, ACTION_STRAFE_LEFT, ACTION_BACK, ACTION_STRAFE_RIGHT}},
    {"Aim", "Mouse", 0, {0}},
    {"Turn", "", 2, {ACTION_TURN_LEFT, ACTION_TURN_RIGHT}},
    {"Run", "", 1, {ACTION_RUN}},
    {"Fire", "", 1, {ACTION_FIRE}},
    {"Weapon", "", 4, {ACTION_WEAPON_1, ACTION_WEAPON_2, ACTION_WEAPON_3, ACTION_WEAPON_4}},
    {"Next weapon", "", 1, {ACTION_NEXT_WEAPON}},
    {"Last weapon", "", 1, {ACTION_LAST_WEAPON}},
    {"Use", "", 1, {ACTION_USE}},
    {"Map", "", 1, {ACTION_MAP}},
    {"Quick save, load", "", 2, {ACTION_QUICK_SAVE, ACTION_QUICK_LOAD}},
    {"Screenshot", "", 1, {ACTION_SCREENSHOT}},
    {"Full screen", "", 1, {ACTION_FULLSCREEN}},
    {"Debug view", "", 1, {ACTION_DEBUG_VIEW}},
};

/* Both Shift keys are just "Shift", which is said once. */
static void append_control(char text[PAGE_VALUE_BYTES], const char *separator, Control control) {
    if (control == CONTROL_NONE) return;
    const char *name = control_name(control);
    size_t length = strlen(text), name_length = strlen(name);
    if (length >= name_length && strcmp(text + length - name_length, name) == 0) return;
    snprintf(text + length, PAGE_VALUE_BYTES - length, "%s%s", length ? separator : "", name);
}

static void add_pad_controls(Page *page, const Settings *settings) {
    page_add_row(page, "Move", "Left stick");
    page_add_row(page, "Aim", "Right stick");
    for (const ControlsRow *row = controls_rows; row < controls_rows + COUNT_OF(controls_rows);
         row++) {
        Control control = settings->bindings[row->actions[0]][PAD_SLOT];
        if (row->count == 1 && control != CONTROL_NONE)
            page_add_row(page, row->name, "%s", binding_name(settings, control));
    }
}

static void add_controls(Page *page, const Session *session) {
    page->table_title = "CONTROLS";
    if (session->settings.pad.in_hand) {
        add_pad_controls(page, &session->settings);
        return;
    }
    for (const ControlsRow *row = controls_rows; row < controls_rows + COUNT_OF(controls_rows);
         row++) {
        char text[PAGE_VALUE_BYTES] = "";
        int slots = row->count == 1 ? PAD_SLOT : 1;
        for (int index = 0; index < row->count; index++)
            for (int slot = 0; slot < slots; slot++)
                append_control(text, slot > 0 ? " or " : "  ",
                               session->settings.bindings[row->actions[index]][slot]);
        page_add_row(page, row->name, "%s%s", row->lead, text);
    }
}

static void open_save(Session *session) { session_open(session, SCREEN_SAVE); }
static void restart(Session *session) { session_give_up(session, "RESTART", session_restart); }
static void leave(Session *session) { session_give_up(session, "QUIT TO TITLE", session_leave); }
static void quit(Session *session) { session_give_up(session, "QUIT", session_quit); }

const ScreenType screen_paused = {.heading = "PAUSED",
                                  .accent = INK_HAZARD,
                                  .items = {{"RESUME", .choice = session_resume},
                                            {"SAVE", .choice = open_save},
                                            {"LOAD", .choice = screen_open_load},
                                            {"OPTIONS", .choice = screen_open_options},
                                            {"RESTART", .choice = restart},
                                            {"QUIT TO TITLE", .choice = leave},
                                            {"QUIT", .choice = quit}},
                                  .back = session_resume,
                                  .add_table = add_controls};
