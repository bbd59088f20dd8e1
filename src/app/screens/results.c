#include "app/screens/screen.h"

#include "ui/theme.h"

#include <string.h>

enum { MOST_ACTIONS_IN_ROW = 4, SECONDS_PER_MINUTE = 60 };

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
    {"Weapon", "Wheel  ", 4, {ACTION_WEAPON_1, ACTION_WEAPON_2, ACTION_WEAPON_3, ACTION_WEAPON_4}},
    {"Last weapon", "", 1, {ACTION_LAST_WEAPON}},
    {"Open door", "", 1, {ACTION_USE}},
    {"Pause", "", 1, {ACTION_PAUSE}},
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

static void add_controls(Page *page, const Session *session) {
    page->table_title = "CONTROLS";
    for (const ControlsRow *row = controls_rows; row < controls_rows + COUNT_OF(controls_rows);
         row++) {
        char text[PAGE_VALUE_BYTES] = "";
        int slots = row->count == 1 ? CONTROLS_PER_ACTION : 1;
        for (int index = 0; index < row->count; index++)
            for (int slot = 0; slot < slots; slot++)
                append_control(text, slot > 0 ? " or " : "  ",
                               session->settings.bindings[row->actions[index]][slot]);
        page_add_row(page, row->name, "%s%s", row->lead, text);
    }
}

static void add_scores(Page *page, Tour sum) {
    int seconds = sum.ticks / TICKS_PER_SECOND;
    page_add_row(page, "Time", "%d:%02d", seconds / SECONDS_PER_MINUTE,
                 seconds % SECONDS_PER_MINUTE);
    if (sum.machines > 0) page_add_row(page, "Machines", "%d of %d", sum.kills, sum.machines);
    page_add_row(page, "Shots fired", "%d", sum.shots);
    if (sum.shots > 0) page_add_row(page, "Accuracy", "%d%%", 100 * sum.hits / sum.shots);
}

static void add_tally(Page *page, const Session *session) {
    const Tour *tour = &session->tour;
    int health = session->play.tally.player.health;
    page->table_title = "SHIFT REPORT";
    if (tour->campaign)
        page_add_row(page, "Level", "%d of %d", tour->index + 1, tour->campaign->map_count);
    add_scores(page, tour_with((Tour){0}, &session->play));
    if (health > 0) page_add_row(page, "Health left", "%d", health);
}

static void add_final_tally(Page *page, const Session *session) {
    Tour sum = tour_with(session->tour, &session->play);
    page->caption = sum.campaign->name;
    page->table_title = "FINAL REPORT";
    page_add_row(page, "Levels cleared", "%d of %d", sum.levels, sum.campaign->map_count);
    add_scores(page, sum);
}

static void open_options(Session *session) { session_open(session, SCREEN_OPTIONS); }
static void open_save(Session *session) { session_open(session, SCREEN_SAVE); }
static void open_load(Session *session) { session_open(session, SCREEN_LOAD); }
const ScreenType screen_title = {.caption = "The machines know geometry.",
                                 .items = {{"PLAY", session_restart},
                                           {"LOAD", open_load},
                                           {"OPTIONS", open_options},
                                           {"QUIT", session_quit}}};
const ScreenType screen_paused = {.heading = "PAUSED",
                                  .accent = INK_HAZARD,
                                  .items = {{"RESUME", session_resume},
                                            {"RESTART", session_restart},
                                            {"SAVE", open_save},
                                            {"LOAD", open_load},
                                            {"OPTIONS", open_options},
                                            {"QUIT", session_quit}},
                                  .back = session_resume,
                                  .add_table = add_controls};

const ScreenType screen_dead = {.heading = "YOU DIED",
                                .accent = INK_DANGER,
                                .items = {{"TRY AGAIN", session_restart}, {"QUIT", session_quit}},
                                .add_table = add_tally};
const ScreenType screen_won = {.heading = "CLEARED",
                               .accent = INK_GREEN,
                               .items = {{"PLAY AGAIN", session_restart}, {"QUIT", session_quit}},
                               .add_table = add_tally};
const ScreenType screen_onward = {
    .heading = "CLEARED",
    .accent = INK_GREEN,
    .items = {{"NEXT LEVEL", tour_go_on}, {"PLAY AGAIN", session_restart}, {"QUIT", session_quit}},
    .add_table = add_tally};
const ScreenType screen_blocked = {
    .heading = "BLOCKED",
    .caption = "The next map cannot be read.",
    .accent = INK_DANGER,
    .items = {{"TRY AGAIN", tour_go_on}, {"SKIP IT", tour_skip}, {"QUIT", session_quit}}};
const ScreenType screen_finished = {
    .heading = "THE END",
    .accent = INK_CYAN,
    .items = {{"START OVER", tour_start_over}, {"QUIT", session_quit}},
    .add_table = add_final_tally};
