#include "app/screens/screen.h"

#include "app/menu_input.h"

static const ScreenType bare = {0};

const ScreenType *const screen_types[SCREEN_COUNT] = {
    [SCREEN_TITLE] = &screen_title,       [SCREEN_PLAYING] = &bare,
    [SCREEN_PAUSED] = &screen_paused,     [SCREEN_WATCHING] = &bare,
    [SCREEN_DEAD] = &screen_dead,         [SCREEN_WON] = &screen_won,
    [SCREEN_ONWARD] = &screen_onward,     [SCREEN_BLOCKED] = &screen_blocked,
    [SCREEN_FINISHED] = &screen_finished, [SCREEN_ACT] = &screen_act,
    [SCREEN_ENDING] = &screen_ending,     [SCREEN_SKILL] = &screen_skill,
    [SCREEN_LEVELS] = &screen_levels,     [SCREEN_ARENAS] = &screen_arenas,
    [SCREEN_CUSTOM] = &screen_custom,     [SCREEN_REFUSED] = &screen_refused,
    [SCREEN_OPTIONS] = &screen_options,   [SCREEN_BINDINGS] = &screen_bindings,
    [SCREEN_SAVE] = &screen_save,         [SCREEN_LOAD] = &screen_load,
    [SCREEN_LESSONS] = &screen_lessons,   [SCREEN_LAB] = &screen_lab,
};

void screen_open_options(Session *session) { session_open(session, SCREEN_OPTIONS); }
void screen_open_load(Session *session) { session_open(session, SCREEN_LOAD); }

/* Also gives what each of its items does. */
static Page page_of(const Session *session, Choice *choices[PAGE_MAX_ITEMS]) {
    const ScreenType *type = screen_types[session->screen];
    Page page = {.heading = type->heading,
                 .caption = type->caption ? type->caption : session->play.stage->level.name,
                 .accent = type->accent};
    for (const MenuItem *item = type->items; item < type->items + PAGE_MAX_ITEMS; item++) {
        if (!item->label || (item->is_offered && !item->is_offered(session))) continue;
        choices[page.item_count] = item->choice;
        page.labels[page.item_count++] = item->label;
    }
    /* Errors take the place of the table. */
    if (type->add_table && session->file_notice.findings.errors == 0)
        type->add_table(&page, session);
    return page;
}

static void list_of(const Session *session, List *list) {
    const ScreenType *type = screen_types[session->screen];
    list_begin(list, (ListFrame){type->heading, type->caption, type->accent, type->draw_side});
    type->describe(session, list);
}

static void choose(Session *session, Choice *choice) {
    session->drawn = false;
    choice(session);
    speaker_play(session->speaker, SOUND_MENU_SELECT);
}

static void go_back(Session *session) {
    Choice *back = screen_types[session->screen]->back;
    if (back || session->trail_length > 0) choose(session, back ? back : session_back);
}

static void note_move(Session *session) {
    session->drawn = false;
    speaker_play(session->speaker, SOUND_MENU_MOVE);
}

static void update_question(Session *session, MenuInput asked) {
    bool leaned = session->question.leans_to_yes;
    Answer answer = question_update(&session->question, asked, session->canvas_size);
    if (answer == ANSWER_YES)
        choose(session, session->if_yes);
    else if (answer == ANSWER_NO || session->question.leans_to_yes != leaned)
        note_move(session);
}

static void update_page(Session *session, MenuInput asked) {
    Choice *choices[PAGE_MAX_ITEMS];
    Page page = page_of(session, choices);
    int before = session->cursor.row;
    int picked = menu_update(page_menu(&page, session->canvas_size), asked, &session->cursor.row);
    if (asked.back)
        go_back(session);
    else if (picked != MENU_NOTHING)
        choose(session, choices[picked]);
    else if (session->cursor.row != before)
        note_move(session);
}

static void update_list(Session *session, MenuInput asked) {
    const ScreenType *type = screen_types[session->screen];
    List list;
    list_of(session, &list);
    ListEvent event = list_update(&list, asked, session->canvas_size, &session->cursor);
    const ListRow *row = list_chosen(&list, session->cursor);
    if (type->prepare_side && row) type->prepare_side(session, row->id);
    if (event.deed == LIST_NOTHING) return;
    session->drawn = false;
    if (event.deed == LIST_BACK) go_back(session);
    if (event.deed == LIST_MOVE || event.deed == LIST_STEP) note_move(session);
    if (event.deed >= LIST_PICK) type->act(session, event);
    if (event.deed == LIST_PICK) speaker_play(session->speaker, SOUND_MENU_SELECT);
}

void screen_update(Session *session, const Input *input, double seconds) {
    const ScreenType *type = screen_types[session->screen];
    MenuInput asked = menu_input_of(input, session->canvas_size);
    if (session->question.yes)
        update_question(session, asked);
    else if (type->update && type->update(session, input, seconds))
        return;
    else if (type->describe)
        update_list(session, asked);
    else if (type->items[0].label)
        update_page(session, asked);
}

static void draw_list(const Session *session, const Canvas *canvas) {
    const ScreenType *type = screen_types[session->screen];
    List list;
    list_of(session, &list);
    list_draw(&list, session->cursor, canvas, &session->play.stage->font);
    const ListRow *row = list_chosen(&list, session->cursor);
    if (type->draw_side && row)
        type->draw_side(session, canvas, list_side(session->canvas_size), row->id);
}

void screen_draw(const Session *session, const Canvas *canvas) {
    const ScreenType *type = screen_types[session->screen];
    if (type->describe) {
        draw_list(session, canvas);
    } else if (type->items[0].label) {
        Choice *choices[PAGE_MAX_ITEMS];
        Page page = page_of(session, choices);
        page_draw(&page, session->cursor.row, canvas, &session->play.stage->font);
    }
    if (type->draw) type->draw(session, canvas);
}
