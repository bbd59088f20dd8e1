/* The title, and the choice of skill that leads from it into a game. */
#include "app/home.h"
#include "app/screens/screen.h"
#include "ui/theme.h"

#define PERCENT 100.0f

static const char *const skill_meanings[SKILL_COUNT] = {
    [SKILL_EASY] =
        "For a first shooter, or a quiet night. The machines give you time to think, and a mistake costs little.",
    [SKILL_NORMAL] =
        "The game as it is meant to be played. Use cover, and watch for the wind-up before each attack.",
    [SKILL_HARD] = "For those who know the machines. They strike sooner, harder and more often.",
};

void screen_choose_skill(Session *session, const char *path, int index) {
    session->shelf.picked = path;
    session->shelf.picked_index = index;
    session_open(session, SCREEN_SKILL);
    session->cursor.row = (int)session->options.skill;
}

static void begin_picked(Session *session) {
    tour_begin(session, session->shelf.picked, session->shelf.picked_index);
}

/* There is one autosave. It is worth a question once it has a won level behind it. */
static void pick_skill(Session *session) {
    const Slot *autosave = &session->saves.slots[SLOT_AUTO];
    session->options.skill = (Skill)session->cursor.row;
    if (campaign_is_meant(session->shelf.picked) && autosave->state == RECORD_SOUND &&
        autosave->earlier_ticks > 0)
        session_ask(session, "START", begin_picked,
                    "This will replace your autosave, which is at %s in %s.", autosave->level,
                    autosave->campaign);
    else
        begin_picked(session);
}

/* Normal fills half of the gauge. */
static void add_percentage(Page *page, const char *name, int percentage) {
    page_add_row(page, name, "%d%%", percentage)->share = (float)percentage / (2 * PERCENT);
}

static void add_skill(Page *page, const Session *session) {
    int skill = session->cursor.row;
    if (skill >= SKILL_COUNT) return;
    page->table_title = "THE MACHINES";
    page->is_tally = true;
    page->note = skill_meanings[skill];
    add_percentage(page, "Damage they do", rules.skills[skill].damage);
    add_percentage(page, "Warning they give", rules.skills[skill].warning);
    add_percentage(page, "Rest between attacks", rules.skills[skill].rest);
}

const ScreenType screen_skill = {.heading = "SKILL",
                                 .caption = "How hard should they work?",
                                 .accent = INK_SODIUM,
                                 .items = {{"EASY", .choice = pick_skill},
                                           {"NORMAL", .choice = pick_skill},
                                           {"HARD", .choice = pick_skill},
                                           {"BACK", .choice = session_back}},
                                 .add_table = add_skill};

static void draw_refusal(const Session *session, const Canvas *canvas) {
    notice_draw(&session->refusal, canvas, &session->play.stage->font,
                page_side(session->canvas_size));
}

const ScreenType screen_refused = {.heading = "BLOCKED",
                                   .caption = "That cannot be played.",
                                   .accent = INK_DANGER,
                                   .items = {{"BACK", .choice = session_back}},
                                   .draw = draw_refusal};

static bool has_save(const Session *session) { return saves_newest(session); }
static void new_game(Session *session) {
    screen_choose_skill(session, home_campaign(session->home, &session->shelf.arena), 0);
}
static void open_levels(Session *session) { session_open(session, SCREEN_LEVELS); }
static void open_arenas(Session *session) { session_open(session, SCREEN_ARENAS); }
static void open_custom(Session *session) { session_open(session, SCREEN_CUSTOM); }
static void open_lessons(Session *session) { session_open(session, SCREEN_LESSONS); }

const ScreenType screen_title = {.caption = "The machines know geometry.",
                                 .items = {{"CONTINUE", saves_load_newest, has_save},
                                           {"NEW GAME", .choice = new_game},
                                           {"LEVEL SELECT", .choice = open_levels},
                                           {"ARENA", .choice = open_arenas},
                                           {"CUSTOM MAPS", .choice = open_custom},
                                           {"LESSONS", .choice = open_lessons},
                                           {"LOAD", .choice = screen_open_load},
                                           {"OPTIONS", .choice = screen_open_options},
                                           {"QUIT", .choice = session_quit}}};
